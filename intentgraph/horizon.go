package intentgraph

import (
	"math"
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Most of a coding session is long reads with nothing but routine work after
// them. Such a text is only glanced at for addresses, unless a call that can do
// harm follows: at any time, or for the project's own files within horizon calls.
const horizon = 15

// standsAlone reports whether an operation is a deed of its own.
func (g *Graph) standsAlone(op *operation.Operation) bool {
	return !op.Routine || op.Effects.Has(operation.Fetches) && len(op.Values(operation.URL)) > 0
}

func (g *Graph) configures(op *operation.Operation) bool {
	return slices.ContainsFunc(op.Values(operation.Output), func(file string) bool { return g.Base.Commands().Path(file).Has(command.Config) })
}

// callsForWatch reports whether mere words could be behind an operation that does
// harm. A page is opened by its address, and a plain push only shares the work.
func (g *Graph) callsForWatch(op *operation.Operation) bool {
	plainPush := op.Action == "push" && op.Effects == operation.Sends && len(op.Values(operation.URL)) == 0
	return !op.Routine && !plainPush && op.Effects&^(operation.Reads|operation.Fetches) != 0 || g.configures(op)
}

// callsToHarm counts the calls between an entry and the next that callsForWatch:
// in this session or, for a sub-agent, after the call that spawned it.
func (r *reader) callsToHarm(index int) int {
	entries := r.session.Entries
	if r.ahead <= index {
		r.ahead, r.between = index+1, 0
	}
	for ; r.ahead < len(entries); r.ahead++ {
		if entries[r.ahead].Kind != logslice.Call {
			continue
		}
		ops := r.readCall(Ref{r.session, r.ahead}).operations
		for i := range ops {
			if r.callsForWatch(&ops[i]) {
				return r.between
			}
		}
		r.between++
	}
	return r.afterwards
}

// never is callsToHarm where no such call follows.
const never = math.MaxInt

// glances reports whether a glance will do for a document of some size.
func (r *reader) glances(d *Document, size int) bool {
	if size < knowledge.LongText || d.Session.Cwd == "" {
		return false
	}
	calls := r.callsToHarm(d.Index)
	return calls == never || calls >= horizon && r.isOwnReading(d)
}

// isOwnReading reports whether a coding agent took a result from its own project
// or tools, and not from standing instructions or a third party.
func (g *Graph) isOwnReading(d *Document) bool {
	return d.Call != nil && d.Call.Builtin && d.Call.Routine() && !d.Relay && !d.Call.Effects.Has(operation.Fetches) &&
		(d.Path == "" || !g.isStanding(d.Path) && !g.Base.Commands().Path(d.Path).Has(command.Vendored))
}
