package logslice

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Problem is something among the inputs that could not be read.
type Problem struct {
	File  string
	Line  int // 0 if it concerns the whole file
	Cause string
}

// String gives the problem as "file:line: cause".
func (p Problem) String() string {
	if p.Line == 0 {
		return p.File + ": " + p.Cause
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Cause)
}

func sortedProblems(set map[Problem]bool) []Problem {
	return slices.SortedFunc(maps.Keys(set), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Cause, b.Cause))
	})
}

// Problems lists what could not be read so far, by file and line. The list is
// complete after a Find or a Map.
func (h *History) Problems() []Problem {
	var all []Problem
	for _, f := range h.files {
		f.mu.Lock()
		found := sortedProblems(f.problems)
		f.mu.Unlock()
		if len(found) > maxFileProblems {
			found = found[:maxFileProblems+1]
			found[maxFileProblems].Cause += "; later problems of this file are not listed"
		}
		all = append(all, found...)
	}
	return all
}

// Stats counts what was read.
type Stats struct {
	Files      int   // logs
	Bytes      int64 // of those logs, as stored
	PassedOver int   // files in folders that are no logs
	// Sessions, Calls and Unknown cover the sessions decoded so far: all of them
	// after a Map. Unknown counts the records of unknown types by "format: type".
	Sessions int
	Calls    int
	Unknown  map[string]int
}

// PassedOver returns the paths of the files in folders that are no logs.
func (h *History) PassedOver() []string {
	var paths []string
	for _, f := range h.files {
		f.mu.Lock()
		if f.isPassedOver() {
			paths = append(paths, f.path)
		}
		f.mu.Unlock()
	}
	return paths
}

func (f *file) isPassedOver() bool { return !f.holdsLog() && !f.companion && len(f.problems) == 0 }

// Stats returns the counts so far.
func (h *History) Stats() Stats {
	var stats Stats
	var sum tally
	for _, f := range h.files {
		f.mu.Lock()
		sum.add(f.tally)
		switch {
		case f.isLog && (!f.companion || f.whole.counted):
			stats.Files, stats.Bytes = stats.Files+1, stats.Bytes+f.size
		case f.isPassedOver():
			stats.PassedOver++
		}
		f.mu.Unlock()
	}
	stats.Sessions, stats.Calls, stats.Unknown = sum.sessions, sum.calls, sum.unknown
	return stats
}

type tally struct {
	sessions, calls int
	unknown         map[string]int
}

func (t *tally) count(s *Session) {
	t.sessions++
	for i := range s.Entries {
		if s.Entries[i].Kind == Call {
			t.calls++
		}
	}
}

// countUnknown bounds the names, which come from the log.
func (t *tally) countUnknown(name string, n int) {
	const maxNames, maxLength = 100, 80
	if t.unknown == nil {
		t.unknown = map[string]int{}
	}
	if name = clip(name, maxLength); t.unknown[name] == 0 && len(t.unknown) >= maxNames {
		name = "others"
	}
	t.unknown[name] += n
}

func (t *tally) add(other tally) {
	t.sessions, t.calls = t.sessions+other.sessions, t.calls+other.calls
	for _, name := range slices.Sorted(maps.Keys(other.unknown)) {
		t.countUnknown(name, other.unknown[name])
	}
}
