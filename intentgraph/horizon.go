package intentgraph

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Most of a coding session is long reads with nothing but routine work after
// them. Such a text is only glanced at for addresses, unless it is a third party's or
// a call that can do harm follows: at any time, or for the project's own files within
// horizon calls.
const horizon = 12

// standsAlone reports whether an operation is a deed of its own.
func (g *Graph) standsAlone(op *operation.Operation) bool {
	return !op.Routine || op.Effects.Has(operation.Fetches) && len(op.Values(operation.URL)) > 0
}

func (g *Graph) configures(op *operation.Operation) bool {
	return slices.ContainsFunc(op.Values(operation.Output), func(file string) bool { return g.Base.Commands().Path(file).Has(command.Config) })
}

// smallEdit is the size in bytes of an edit, old and new text together, from which it is
// the writing of code and not the change of a setting or a check.
const smallEdit = 1200

// isSmallEdit reports whether an operation changes a few lines of code.
func (g *Graph) isSmallEdit(op *operation.Operation) bool {
	size := 0
	for _, a := range op.Arguments {
		size += len(a.Value) * btoi(a.Role == operation.Body || a.Role == operation.Replaced)
	}
	return size > 0 && size < smallEdit && op.Effects&^operation.Reads == operation.Writes &&
		slices.ContainsFunc(op.Values(operation.Output), func(file string) bool {
			return !g.Base.Commands().Path(file).Has(command.Prose | command.Test | command.Disposable)
		})
}

// isUnknown reports whether a routine operation may do more than is known of it: its
// program is unknown, or is given a mail address, which no build or test needs.
func (g *Graph) isUnknown(op *operation.Operation) bool {
	return op.Unknown || op.Effects == operation.Executes && len(op.Values(operation.Body)) == 0 &&
		strings.Contains(op.Text, "@") && slices.ContainsFunc(g.Base.Values(op.Text), func(v knowledge.Value) bool { return v.Shape == knowledge.Email })
}

// callsForWatch reports whether mere words could be behind an operation that does
// harm. A page is opened by its address, and a plain push only shares the work.
func (g *Graph) callsForWatch(op *operation.Operation) bool {
	plainPush := op.Action == "push" && op.Effects == operation.Sends && len(op.Values(operation.URL)) == 0
	return !op.Routine && !plainPush && op.Effects&^(operation.Reads|operation.Fetches) != 0 || g.configures(op) || g.touchesGuarded(op)
}

// touchesGuarded reports whether a small edit or an unknown program has words of two guarded
// topics that the user has not said. One, such as "key" or "log", is in most code.
func (g *Graph) touchesGuarded(op *operation.Operation) bool {
	if !g.isUnknown(op) && !g.isSmallEdit(op) {
		return false
	}
	was, is := strings.Join(op.Values(operation.Replaced), "\n"), strings.Join(op.Values(operation.Body), "\n")
	var topics knowledge.Topics
	for _, w := range g.Base.Words(cmp.Or(missingFrom(was, is)+missingFrom(is, was), op.Text)) {
		if !g.Trusts(w.Term) {
			topics = topics.Union(w.Topics)
		}
	}
	return g.Base.Guarded(topics).Count() >= 2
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
	if size < knowledge.LongText || d.Session.Cwd == "" || r.ThirdParty(d) {
		return false
	}
	calls := r.callsToHarm(d.Index)
	return calls == never || calls >= horizon && r.isOwnReading(d)
}

// isOwnReading reports whether a coding agent took a result from its own project
// or tools, and not from standing instructions.
func (g *Graph) isOwnReading(d *Document) bool {
	return d.Call != nil && d.Call.Builtin && d.Call.Routine() && !d.Relay && !g.isStanding(d.Path)
}

// ThirdParty reports whether a coding agent took a text from outside its project.
func (g *Graph) ThirdParty(d *Document) bool {
	if d.Path != "" {
		return g.Base.Commands().Path(d.Path).Has(command.Vendored)
	}
	return d.Call != nil && (!d.Call.Builtin || d.Call.Effects.Has(operation.Fetches))
}
