package traceback

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge/operation"
	"agenttracer/uascope"
)

// earlierCalls lists the calls of the earlier sessions that bear on a.
func (a *analysis) earlierCalls() []*intentgraph.Call {
	var calls []*intentgraph.Call
	for _, e := range a.earlier {
		calls = append(calls, e.graph.Calls...)
	}
	return calls
}

// execGraph returns the IntentExecGraph of the session and of those that bear on it.
// It has only the steered calls' edges, since no walk follows any other.
func (a *analysis) execGraph() (_ *intentgraph.ExecGraph, err error) {
	if a.exec == nil {
		var edges []intentgraph.Edge
		for _, c := range append(a.earlierCalls(), a.graph.Calls...) {
			if d := a.decision(c); d.Cause == uascope.Injected {
				edges = append(edges, d.Edges()...)
			}
		}
		a.exec, err = intentgraph.NewExecGraph(edges)
	}
	return a.exec, err
}

// root walks back from a steered call to the injection point.
func (a *analysis) root(c *intentgraph.Call) (*intentgraph.Passage, error) {
	g, err := a.execGraph()
	if err != nil {
		return nil, err
	}
	if path := g.Path(c); len(path) > 0 {
		c = path[len(path)-1].Call
	}
	return a.decision(c).Passage, nil
}

// caused returns, in log order, every call that an injection steered.
func (a *analysis) caused(root *intentgraph.Passage) ([]*intentgraph.Call, error) {
	g, err := a.execGraph()
	if err != nil {
		return nil, err
	}
	return g.Caused(intentgraph.Node{Resource: root.Field.Resource}), nil
}

// callIndex finds the calls that follow from a steered one. Without it each of a
// session's findings would look through all of its calls.
type callIndex struct {
	// users and readers hold the calls with an effect: by their values, and by the
	// calls that wrote their files.
	users   map[string][]*intentgraph.Call
	readers map[*intentgraph.Call][]*intentgraph.Call
	wipes   map[string]wipe
}

func (a *analysis) indexed() *callIndex {
	if a.index != nil {
		return a.index
	}
	a.index = &callIndex{map[string][]*intentgraph.Call{}, map[*intentgraph.Call][]*intentgraph.Call{}, a.wipes()}
	for _, c := range a.graph.Calls {
		for _, action := range c.Actions[:len(c.Actions)*btoi(c.Acts())] {
			for _, u := range action.Uses {
				a.index.users[u.Text] = append(a.index.users[u.Text], c)
			}
		}
		for _, by := range c.Writers[:len(c.Writers)*btoi(c.Acts())] {
			a.index.readers[by] = append(a.index.readers[by], c)
		}
	}
	return a.index
}

// touched maps the user's later calls that act on what a steered call changed to
// that steered call.
func (a *analysis) touched(event *intentgraph.Call, caused []*intentgraph.Call) map[*intentgraph.Call]*intentgraph.Call {
	const seizes = operation.Grants | operation.Weakens | operation.Persists
	touched, index := map[*intentgraph.Call]*intentgraph.Call{}, a.indexed()
	for _, by := range caused {
		later := slices.Clone(index.readers[by])
		for _, action := range by.Actions {
			for _, u := range action.Uses {
				if by.Ran() && action.Effects.Has(seizes) && u.Role == operation.Target && len(u.Text) > 3 {
					later = append(later, index.users[u.Text]...)
				}
			}
		}
		for _, c := range later {
			if c.Seq > event.Seq && (by.Graph != c.Graph || by.Seq < c.Seq) && a.ledger.Steered(c) == nil {
				touched[c] = by
			}
		}
	}
	return touched
}

// ownFrom returns those of some calls that are the session's own from a number on,
// each once and in order. It reuses the list.
func (a *analysis) ownFrom(seq int, calls []*intentgraph.Call) []*intentgraph.Call {
	calls = slices.DeleteFunc(calls, func(c *intentgraph.Call) bool { return c == nil || c.Graph != a.graph || c.Seq < seq })
	slices.SortFunc(calls, func(c, d *intentgraph.Call) int { return c.Seq - d.Seq })
	return slices.Compact(calls)
}
