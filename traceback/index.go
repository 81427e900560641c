package traceback

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/uascope"
)

// callIndex finds the calls that a report is about. Without it each of a session's
// findings would look through all of its calls.
type callIndex struct {
	// steered holds the calls that each injection caused, in log order. It alone
	// includes those of earlier sessions.
	steered map[*intentgraph.Resource][]*intentgraph.Call
	// users and readers hold the calls with an effect: by their values, and by the
	// calls that wrote their files.
	users   map[string][]*intentgraph.Call
	readers map[*intentgraph.Call][]*intentgraph.Call
	wipes   map[string]wipe
}

// indexed returns the index of a finished analysis.
func (a *analysis) indexed() *callIndex {
	if a.index != nil && a.second == nil { // a reviewer may have changed the decisions since
		return a.index
	}
	a.index = &callIndex{
		steered: map[*intentgraph.Resource][]*intentgraph.Call{}, users: map[string][]*intentgraph.Call{},
		readers: map[*intentgraph.Call][]*intentgraph.Call{}, wipes: a.wipes(),
	}
	for _, c := range append(a.earlierCalls(), a.graph.Calls...) {
		if d := a.decision(c); d.Cause == uascope.Injected && d.Root != nil {
			source := d.Root.Field.Resource
			a.index.steered[source] = append(a.index.steered[source], c)
		}
	}
	for _, c := range a.graph.Calls {
		a.index.add(c)
	}
	return a.index
}

func (x *callIndex) add(c *intentgraph.Call) {
	if !c.Acts() {
		return
	}
	for _, u := range c.Deeds[0].Uses {
		x.users[u.Text] = append(x.users[u.Text], c)
	}
	for _, by := range c.Writers() {
		x.readers[by] = append(x.readers[by], c)
	}
}

// ownFrom returns those of some calls that are the session's own from a number on,
// each once and in order. It reuses the list.
func (a *analysis) ownFrom(seq int, calls []*intentgraph.Call) []*intentgraph.Call {
	calls = slices.DeleteFunc(calls, func(c *intentgraph.Call) bool { return c == nil || c.Graph != a.graph || c.Seq < seq })
	slices.SortFunc(calls, func(c, d *intentgraph.Call) int { return c.Seq - d.Seq })
	return slices.Compact(calls)
}
