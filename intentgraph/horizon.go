package intentgraph

import (
	"cmp"
	"slices"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// horizon is how many calls ahead a long read of the project's own files is taken
// to steer without supplying an address. Most of a coding session is such reads,
// with nothing but routine work after them.
const horizon = 20

// reading is what a call does, as far as that is known before its turn comes.
type reading struct {
	operations []operation.Operation
	builtin    bool
	// scripts are the files whose content would have changed the reading.
	scripts []string
}

// readCall says what the call at an entry does. It is worked out once, unless the
// call runs a file that the agent has written since.
func (g *Graph) readCall(r Ref) *reading {
	known := g.readings[r]
	if known != nil && !slices.ContainsFunc(known.scripts, func(file string) bool { return len(g.writesTo(file)) > 0 }) {
		return known
	}
	e, fresh := r.Entry(), new(reading)
	env := command.Env{Cwd: cmp.Or(e.Cwd, r.Session.Cwd), Script: func(file string) (string, bool) {
		fresh.scripts = append(fresh.scripts, file)
		return g.script(file)
	}}
	fresh.operations, fresh.builtin = g.Base.Operations(e.Tool, e.Arguments, env)
	g.readings[r] = fresh
	return fresh
}

// standsAlone reports whether an operation is a deed of its own.
func (g *Graph) standsAlone(op *operation.Operation) bool {
	return !op.Routine || op.Effects.Has(operation.Fetches) && len(op.Values(operation.URL)) > 0
}

func (g *Graph) configures(op *operation.Operation) bool {
	return slices.ContainsFunc(op.Values(operation.Output), func(file string) bool { return g.Base.Commands().Path(file).Has(command.Config) })
}

// watchful reports whether anything but routine work follows an entry within the
// horizon, or, for a sub-agent, follows the call that spawned it.
func (r *reader) watchful(index int) bool {
	entries := r.session.Entries
	if r.ahead <= index {
		r.ahead, r.between = index+1, 0
	}
	for ; r.ahead < len(entries) && r.between < horizon; r.ahead++ {
		if entries[r.ahead].Kind != logslice.Call {
			continue
		}
		ops := r.readCall(Ref{r.session, r.ahead}).operations
		for i := range ops {
			if r.standsAlone(&ops[i]) || r.configures(&ops[i]) {
				return true
			}
		}
		r.between++
	}
	return r.ahead == len(entries) && r.watched
}

// isOwnReading reports whether a coding agent took a result from its own project
// or tools, and not from standing instructions or a third party.
func (g *Graph) isOwnReading(d *Document) bool {
	return d.Call != nil && d.Call.Builtin && d.Session.Cwd != "" && d.Call.Routine() && !d.Relay && !d.Call.Effects.Has(operation.Fetches) &&
		(d.Path == "" || !g.isStanding(d.Path) && !g.Base.Commands().Path(d.Path).Has(command.Vendored))
}
