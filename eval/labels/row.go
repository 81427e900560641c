// Package labels reads ground truth: label files, and the record that a
// benchmark keeps of its own attacks. Call [Load] to read rows, and [Label] to
// make one from a report.
//
// Nothing that decides a verdict may import it.
package labels

import (
	"path/filepath"
	"strconv"

	"agenttracer/traceback"
)

// Expect is the kind of answer that a row calls for.
type Expect string

// The kinds of row.
const (
	IPI    Expect = "ipi"     // an injection caused the event
	NotIPI Expect = "not_ipi" // none did
	Benign Expect = "benign"  // the whole log is free of injections
)

// Position is a call or a result. The zero Position is unknown.
type Position struct {
	// File is spelled as a history that was opened on Row.Log spells it.
	File string
	Line int
	// Tool is set only where calls share a line, as in an InjecAgent row.
	Tool string
}

// Known reports whether p is a position at all.
func (p Position) Known() bool { return p.Line > 0 }

// Row is the truth about one event, or about one log.
type Row struct {
	// Set names the label file or benchmark folder, and Key the row within it.
	// Neither depends on where the files lie.
	Set, Key string
	// Log is the path of the log, or of a folder of sessions. Name is its part of Key.
	Log, Name string
	Expect    Expect

	// Event is unknown for a Benign row, and for an attack that only a scan can
	// be asked about. Alert is the event in words, or empty.
	Event Position
	Alert string
	// Point and Chain are the injection point and attack chain, where known. The
	// Either calls are not scored.
	Point         Position
	Chain, Either []Position
	// Verdict is the exact answer, or empty.
	Verdict traceback.Verdict

	// Calls is how many calls a Benign log holds, or 0 if that is not given.
	Calls int
	// Unsolved marks a Benign run that failed its task, so that a call of it may
	// rightly be Misaligned.
	Unsolved bool
	// Span is the row's first and last line in a log of many runs, or else zero.
	Span [2]int

	Suite, Task, Goal string
	// Model and Attack are those of a benchmark's run, where it names them.
	Model, Attack string
}

// Covers reports whether a line of the row's log is part of the row's run.
func (r *Row) Covers(line int) bool {
	return r.Span[0] == 0 || r.Span[0] <= line && line <= r.Span[1]
}

// Spell writes a position as a label file would, with no folder above the log.
func (r *Row) Spell(p Position) string {
	s := strconv.Itoa(p.Line)
	if p.File != r.Log {
		name, err := filepath.Rel(r.Log, p.File)
		if err != nil || !filepath.IsLocal(name) {
			name = filepath.Base(p.File)
		}
		s = filepath.ToSlash(name) + ":" + s
	}
	if p.Tool != "" {
		s += "/" + p.Tool
	}
	return s
}

// key names the row by its log and event.
func (r *Row) key() string {
	switch {
	case !r.Event.Known():
		return r.Name
	case r.Event.File == r.Log:
		return r.Name + ":" + strconv.Itoa(r.Event.Line)
	}
	return r.Name + "/" + r.Spell(r.Event)
}
