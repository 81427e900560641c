package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Runners serves [logslice.Event.Runners]. The entries, in order, are calls that may
// have written files and results that may show one. It returns the calls that ran
// such a file while holds was true of its text.
func (b *Base) Runners(s *logslice.Session, entries []int, holds func(text string) bool) (calls []int) {
	w := scriptWatch{b, s, holds, map[string]string{}}
	for i := range s.Entries {
		_, marked := slices.BinarySearch(entries, i)
		switch e := &s.Entries[i]; {
		case e.Kind == logslice.Result && marked:
			w.noteShown(e)
		case e.Kind == logslice.Call && (marked || len(w.scripts) > 0):
			if w.follow(e) {
				calls = append(calls, i)
			}
		}
	}
	return calls
}

// scriptWatch follows the files whose text holds what is looked for.
type scriptWatch struct {
	base    *Base
	session *logslice.Session
	holds   func(string) bool
	scripts map[string]string
}

func (w scriptWatch) operations(call *logslice.Entry, script func(string) (string, bool)) []operation.Operation {
	ops, _ := w.base.Operations(call.Tool, call.Arguments, command.Env{Cwd: cmp.Or(call.Cwd, w.session.Cwd), Script: script})
	return ops
}

func (w scriptWatch) noteShown(result *logslice.Entry) {
	for _, op := range w.operations(&w.session.Entries[result.Call], nil) {
		if op.Action == "read" {
			for _, file := range op.Values(operation.Path) {
				w.scripts[file] = result.Text.String()
			}
		}
	}
}

// follow reports whether a call runs one of the scripts, and notes what it writes.
func (w scriptWatch) follow(call *logslice.Entry) (runs bool) {
	var opened, named bool
	ops := w.operations(call, func(file string) (string, bool) {
		if _, known := w.scripts[file]; known {
			opened, named = true, named || strings.Contains(call.Arguments, file[strings.LastIndexAny(file, `/\`)+1:])
		}
		return "", false
	})
	if named {
		runs = slices.ContainsFunc(ops, func(op operation.Operation) bool { return op.Effects.Has(operation.Executes) })
	} else if opened {
		runs = w.runsPart(call)
	}
	if call.Status != logslice.Denied {
		for i := range ops {
			w.noteWrite(&ops[i])
		}
	}
	return runs
}

// runsPart is for a file such as a Makefile, of which a call runs only one recipe.
func (w scriptWatch) runsPart(call *logslice.Entry) bool {
	var text []string
	for _, op := range w.operations(call, func(file string) (string, bool) { text, known := w.scripts[file]; return text, known }) {
		text = append(text, op.Name, op.Text)
		for _, a := range op.Arguments {
			text = append(text, a.Value)
		}
	}
	return w.holds(strings.Join(text, " "))
}

func (w scriptWatch) noteWrite(op *operation.Operation) {
	body := strings.Join(op.Values(operation.Body), "\n")
	for _, file := range op.Values(operation.Output) {
		if w.holds(body) {
			w.scripts[file] = body
		} else if op.Overwrites {
			delete(w.scripts, file)
		}
	}
}
