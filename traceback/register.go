package traceback

import (
	"context"
	"path"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
)

// register notes which sessions wrote which files, as a pass over a history
// meets them. It spares that pass a search of the history for every lead.
type register struct {
	base     *knowledge.Base
	sessions map[string][]logslice.SessionRef
}

func newRegister(base *knowledge.Base) *register {
	return &register{base, map[string][]logslice.SessionRef{}}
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
	return strings.Clone(file) // so that the session's text can be let go
}

func (r *register) add(ref logslice.SessionRef, files []string) {
	for _, file := range files {
		keys := []string{registerKey(file)}
		if dir := path.Dir(file); intentgraph.LoadedIn(r.base, file, dir) {
			keys = append(keys, dir+"/")
		}
		for _, key := range keys {
			if refs := r.sessions[key]; len(refs) == 0 || refs[len(refs)-1] != ref {
				r.sessions[key] = append(refs, ref)
			}
		}
	}
}

func (r *register) writers(l lead) []logslice.SessionRef {
	if l.file == "" {
		return r.sessions[l.dir+"/"]
	}
	return r.sessions[registerKey(l.file)]
}

func (r *register) find(_ context.Context, l lead) ([]logslice.SessionRef, error) {
	return r.writers(l), nil
}
