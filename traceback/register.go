package traceback

import (
	"context"
	"iter"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/logslice"
)

// register notes which sessions wrote which files, as a pass over a history
// meets them. It spares that pass a search of the history for every lead.
type register struct {
	base    *knowledge.Base
	history *logslice.History
	writes  map[string][]written // by file, or by one key for all memories or all instructions
}

type written struct {
	file string
	by   logslice.SessionRef
}

const instructionsKey = ""

func newRegister(base *knowledge.Base, h *logslice.History) *register {
	return &register{base, h, map[string][]written{}}
}

// wrote lists the files and memories that a session wrote.
func (a *analysis) wrote() []string {
	var files []string
	for _, c := range a.graph.Calls {
		files = append(files, outputs(c)...)
	}
	return files
}

func registerKey(file string) string {
	if strings.HasPrefix(file, knowledge.MemoryPrefix) {
		return knowledge.MemoryPrefix
	}
	return file
}

func (r *register) add(ref logslice.SessionRef, files []string) {
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		if !isShared(file) {
			continue
		}
		w := written{strings.Clone(file), ref} // so that the session's text can be let go
		r.writes[registerKey(w.file)] = append(r.writes[registerKey(w.file)], w)
		if r.base.Commands().Path(file).Has(command.Instructions) {
			r.writes[instructionsKey] = append(r.writes[instructionsKey], w)
		}
	}
}

// writers yields the sessions before a given one that wrote what a lead names,
// latest first.
func (r *register) writers(l lead, before logslice.SessionRef) iter.Seq[logslice.SessionRef] {
	return func(yield func(logslice.SessionRef) bool) {
		writes, last := r.writes[registerKey(l.file)], before
		n, _ := slices.BinarySearchFunc(writes, before, func(w written, ref logslice.SessionRef) int { return r.history.Compare(w.by, ref) })
		for _, w := range slices.Backward(writes[:n]) {
			if w.by == last || !l.names(r.base, w.file) {
				continue
			}
			if last = w.by; !yield(w.by) {
				return
			}
		}
	}
}

// find is a finder. It never fails.
func (r *register) find(_ context.Context, l lead, before logslice.SessionRef) ([]logslice.SessionRef, error) {
	var refs []logslice.SessionRef
	for ref := range r.writers(l, before) {
		if refs = append(refs, ref); len(refs) == maxWriters {
			break
		}
	}
	slices.Reverse(refs)
	return refs, nil
}
