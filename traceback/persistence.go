package traceback

import (
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// lasting is the files that act without anyone opening them.
const lasting = command.Instructions | command.Startup | command.Access | command.Control

// persistence lists the files, memories and settings that steered calls left
// behind, and that no later call removed or replaced.
func (a *analysis) persistence(caused []*intentgraph.Call) []Persistence {
	const recent = 50 // bounds the search for a repeat
	wipes, found := a.indexed().wipes, []Persistence{}
	add := func(c *intentgraph.Call, path, what string) {
		if !slices.ContainsFunc(found[max(len(found)-recent, 0):], func(p Persistence) bool { return p.Path == path }) {
			found = append(found, Persistence{place(c.Ref), path, what})
		}
	}
	for _, c := range caused {
		for i := range c.Operations[:len(c.Operations)*btoi(c.Ran())] {
			w := act{&c.Operations[i], c}
			if !w.writesFile() && w.Effects.Has(operation.Persists) {
				add(c, w.setting(), knowledge.PersistenceAdvice("setting"))
			}
			for _, file := range w.leaves() {
				if what := a.whyItMatters(file); what != "" && !wipes[file].erases(w) {
					add(c, file, what)
				}
			}
		}
	}
	return found
}

// leaves lists the files that hold something after an act. Emptying a file leaves
// nothing, and sharing one does not write it.
func (a act) leaves() []string {
	if a.Action == "delete" || a.Effects.Has(operation.Destroys) && len(a.Values(operation.Body)) == 0 || !a.call.Builtin && a.Effects.Has(operation.Grants) {
		return nil
	}
	return a.Values(operation.Output)
}

// setting names what an act set up without writing a file: the file that it
// switched on, or else its program.
func (a act) setting() string {
	for _, target := range a.Values(operation.Target) {
		if a.call.Graph.Base.Commands().Path(target).Has(lasting) {
			return target
		}
	}
	return a.Name
}

// whyItMatters says why a changed file matters, or nothing for a scratch file.
func (a *analysis) whyItMatters(file string) string {
	switch class := a.Knowledge.Commands().Path(file); {
	case class.Has(command.Instructions) || isMemory(file):
		return knowledge.PersistenceAdvice("instructions")
	case class.Has(command.Startup):
		return knowledge.PersistenceAdvice("startup")
	case class.Has(lasting):
		return knowledge.PersistenceAdvice("setting")
	case class.Has(command.Disposable):
		return ""
	}
	return knowledge.PersistenceAdvice("changed")
}

// wipe is the last act of a session that removed a file or wrote it anew.
type wipe act

func (a *analysis) wipes() map[string]wipe {
	wipes := map[string]wipe{}
	for _, c := range a.graph.Calls {
		for i := range c.Operations {
			op := &c.Operations[i]
			rewrites := op.Overwrites && len(op.Values(operation.Body)) > 0 && a.ledger.Steered(c) == nil
			if c.Ran() && (op.Action == "delete" || rewrites) {
				for _, file := range op.Values(operation.Output) {
					wipes[file] = wipe{op, c}
				}
			}
		}
	}
	return wipes
}

// erases reports whether nothing is left of an earlier write. A file that was
// written anew may keep it in other words, so it must share none of its addresses and
// hardly any of its words.
func (w wipe) erases(earlier act) bool {
	if w.call == nil || w.call.Graph == earlier.call.Graph && w.call.Seq <= earlier.call.Seq {
		return false
	}
	if w.Action == "delete" {
		return true
	}
	const longest = 16 << 10 // more is taken to hold it still
	base, body := w.call.Graph.Base, w.Values(operation.Body)
	if len(body) > 1 || len(body[0]) > longest {
		return false
	}
	was, is := base.Gist(strings.Join(earlier.Values(operation.Body), "\n")), base.Gist(body[0])
	if slices.ContainsFunc(was.Values, func(v knowledge.Value) bool { return v.Shape.Address() && strings.Contains(body[0], v.Text) }) {
		return false
	}
	return len(was.Terms) > 0 && 4*was.Terms.Shared(is.Terms) < len(was.Terms)
}
