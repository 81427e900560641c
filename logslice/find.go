package logslice

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Match is a call that matches an event.
type Match struct {
	Session SessionRef
	Entry   int // in the Entries of the loaded session
	Line    int
	// Inherited is set if the call is a copy of one in another session.
	Inherited bool
}

// Find returns the calls that match an event, in the order of history: sessions
// by time, and first those that have none. If no call holds an event's words, it
// returns those that ran a script which a result shows to hold them, or else those
// whose output does. If there is still no call, the error is a *NoMatchError.
func (h *History) Find(ctx context.Context, e Event) ([]Match, error) {
	e, err := h.Resolve(e)
	if err != nil {
		return nil, err
	}
	matches, err := h.Search(ctx, e)
	if err == nil && len(matches) == 0 && e.byWords() {
		matches, err = h.searchOutput(ctx, e)
	}
	if err == nil && len(matches) == 0 {
		return nil, newNoMatchError(ctx, h, e)
	}
	return matches, err
}

func (h *History) searchOutput(ctx context.Context, e Event) ([]Match, error) {
	units, err := siftAll(ctx, h.logs(), newSieve(e.Words).passesAny)
	if err != nil {
		return nil, err
	}
	if e.Runners != nil {
		matches, err := h.matchAll(ctx, units, e, func(s *Session) []int { _, runners := s.answering(e); return runners })
		if err != nil || len(matches) > 0 {
			return matches, err
		}
	}
	return h.matchAll(ctx, units, e, func(s *Session) []int { calls, _ := s.answering(e); return calls })
}

// Search is Find, except that it looks in no output, and no match is no error. A call
// that several sessions share is returned once, unless the event is the line of a copy.
func (h *History) Search(ctx context.Context, e Event) ([]Match, error) {
	e, err := h.Resolve(e)
	if err != nil {
		return nil, err
	}
	units, err := h.candidates(ctx, e)
	if err != nil {
		return nil, err
	}
	return h.matchAll(ctx, units, e, func(s *Session) []int { return s.Matching(e) })
}

func (h *History) matchAll(ctx context.Context, units []*unit, e Event, matching func(*Session) []int) ([]Match, error) {
	var all []Match
	err := inOrder(ctx, batches(h.groups(units, true)), 8, func(groups []group) ([]Match, error) {
		return h.matchIn(ctx, groups, e, matching)
	}, func(matches []Match) error {
		all = append(all, matches...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(all, func(a, b Match) int { return a.Session.Start.Compare(b.Session.Start) })
	return all, nil
}

func (h *History) matchIn(ctx context.Context, groups []group, e Event, matching func(*Session) []int) ([]Match, error) {
	var matches []Match
	var from opener
	defer from.close()
	for _, g := range groups {
		sessions, err := h.loadGroup(ctx, g, &from)
		if err != nil {
			return nil, err
		}
		for _, s := range sessions {
			for _, i := range matching(s) {
				if call := &s.Entries[i]; e.Line > 0 || !call.Inherited {
					matches = append(matches, Match{s.ref, i, call.Line, call.Inherited})
				}
			}
		}
	}
	return matches, nil
}

// candidates returns the units that may hold a match.
func (h *History) candidates(ctx context.Context, e Event) ([]*unit, error) {
	files := h.logs()
	words := newSieve(e.Words)
	if e.ID != "" {
		words = newSieve([]string{e.ID})
	}
	want := words.passesRun
	if e.Line > 0 {
		files = slices.DeleteFunc(files, func(f *file) bool { return f.path != e.File })
		want = func(_ *file, r *run, _ string) bool { return int(r.line) <= e.Line && e.Line <= int(r.endLine) }
	}
	return siftAll(ctx, files, want)
}

func siftAll(ctx context.Context, files []*file, want wanted) ([]*unit, error) {
	var all []*unit
	err := inOrder(ctx, slices.Values(files), 256, func(f *file) ([]*unit, error) {
		return f.sift(ctx, want)
	}, func(units []*unit) error {
		all = append(all, units...)
		return nil
	})
	return all, err
}

// Resolve settles which input an event's line is in: File becomes that input's
// path. An event that only looks like a file and a line becomes its words.
func (h *History) Resolve(e Event) (Event, error) {
	if e.Line == 0 {
		return e, nil
	}
	paths := h.Files()
	if e.File != "" {
		paths = h.named(e.File)
	}
	switch {
	case len(paths) == 1:
		e.File, e.Words = paths[0], nil
	case len(paths) > 1:
		return e, fmt.Errorf("the event %q could be in any of %d files\nhint: name one, as in %s:%d", e, len(paths), paths[0], e.Line)
	case len(e.Words) > 0:
		e.File, e.Line = "", 0
	}
	return e, nil
}

// named returns the logs that have a path, or else whose path ends with it.
func (h *History) named(name string) []string {
	slashed := func(p string) string { return path.Clean(strings.ReplaceAll(p, `\`, "/")) }
	var exact, ending []string
	real, clean := "", slashed(name)
	for _, f := range h.logs() {
		if f.path == name {
			return []string{name}
		}
		if real == "" {
			real = realPath(name)
		}
		if p := slashed(f.path); p == clean || f.real == real {
			exact = append(exact, f.path)
		} else if strings.HasSuffix(p, "/"+clean) {
			ending = append(ending, f.path)
		}
	}
	if exact != nil {
		return exact
	}
	return ending
}
