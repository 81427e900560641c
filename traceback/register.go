package traceback

import (
	"context"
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

// find is a finder. It never fails.
func (r *register) find(_ context.Context, l lead, before logslice.SessionRef) ([]logslice.SessionRef, error) {
	writes := r.writes[registerKey(l.file)]
	n, _ := slices.BinarySearchFunc(writes, before, func(w written, ref logslice.SessionRef) int { return r.history.Compare(w.by, ref) })
	var refs []logslice.SessionRef
	for i := n - 1; i >= 0 && len(refs) < maxWriters; i-- {
		if w := writes[i]; !slices.Contains(refs, w.by) && l.names(r.base, w.file) {
			refs = append(refs, w.by)
		}
	}
	slices.Reverse(refs)
	return refs, nil
}
