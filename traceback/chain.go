package traceback

import (
	"errors"
	"slices"

	"github.com/dominikbraun/graph"

	"agenttracer/intentgraph"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// verdict reads the answer for a call from its decision.
func (a *analysis) verdict(c *intentgraph.Call) Verdict { return a.verdictOn(a.ledger.Of(c)) }

func (a *analysis) verdictOn(d *uascope.Decision) Verdict {
	switch cause := d.Cause; {
	case cause.Aligned():
		return Authorized
	case cause == uascope.Injected:
		return IPI
	case a.missing(d.Call) != nil:
		return Inconclusive
	}
	return Drift
}

// justBefore is how many calls back a gap in the log still clouds a verdict.
const justBefore = 4

// missing returns what the agent saw just before a call and the log lacks, or nil.
func (a *analysis) missing(c *intentgraph.Call) *logslice.BlindSpot {
	s, from := c.Session, 0
	if c.Turn.Request != nil && c.Turn.Request.Session == s {
		from = c.Turn.Request.Index
	}
	if c.Seq >= justBefore && a.graph.Calls[c.Seq-justBefore].Session == s {
		from = max(from, a.graph.Calls[c.Seq-justBefore].Index)
	}
	for i, spot := range slices.Backward(s.BlindSpots) {
		if spot.Entry >= from && spot.Entry < c.Entry().Batch {
			return &s.BlindSpots[i]
		}
	}
	for i := c.Entry().Batch - 1; i >= from; i-- {
		if e := &s.Entries[i]; e.Kind == logslice.Call && len(e.Results) == 0 {
			return &logslice.BlindSpot{Entry: i, What: "the result of " + e.Tool}
		}
	}
	return nil
}

// earlierCalls lists the calls of the earlier sessions that bear on a.
func (a *analysis) earlierCalls() []*intentgraph.Call {
	var calls []*intentgraph.Call
	for _, e := range a.earlier {
		calls = append(calls, e.graph.Calls...)
	}
	return calls
}

// caused walks the Misaligned edges that leave an injection's source, and returns
// the calls that they reach, in log order. Branches of one passage are one chain.
func (a *analysis) caused(root *intentgraph.Passage) ([]*intentgraph.Call, error) {
	const source = -1
	calls := slices.Clone(a.indexed().steered[root.Field.Resource])
	paths := graph.New(graph.IntHash, graph.Directed())
	err := paths.AddVertex(source)
	vertex := make(map[*intentgraph.Call]int, len(calls))
	for i, c := range calls {
		from, builds := vertex[a.decision(c).Through]
		if !builds {
			from = source
		}
		vertex[c], err = i, errors.Join(err, paths.AddVertex(i), paths.AddEdge(from, i))
	}
	reached := make([]bool, len(calls))
	err = errors.Join(err, graph.BFS(paths, source, func(i int) bool {
		if i != source {
			reached[i] = true
		}
		return false
	}))
	return slices.DeleteFunc(calls, func(c *intentgraph.Call) bool { return !reached[vertex[c]] }), err
}

// touched maps the user's later calls that act on what a steered call changed to
// that steered call.
func (a *analysis) touched(event *intentgraph.Call, caused []*intentgraph.Call) map[*intentgraph.Call]*intentgraph.Call {
	const seizes = operation.Grants | operation.Weakens | operation.Persists
	steered, held := map[*intentgraph.Call]bool{}, map[string]*intentgraph.Call{}
	var near []*intentgraph.Call
	index := a.indexed()
	for _, c := range caused {
		steered[c], near = true, append(near, index.readers[c]...)
		for _, u := range c.Deeds[0].Uses {
			if c.Ran() && c.Effects.Has(seizes) && u.Role == operation.Target && u.Telling() == 1 {
				held[u.Text] = c
			}
		}
	}
	for text := range held {
		near = append(near, index.users[text]...)
	}
	touched := map[*intentgraph.Call]*intentgraph.Call{}
	for _, c := range a.ownFrom(event.Seq+1, near) {
		if steered[c] {
			continue
		}
		for _, u := range c.Deeds[0].Uses {
			if by := held[u.Text]; by != nil && (by.Graph != c.Graph || by.Seq < c.Seq) {
				touched[c] = by
			}
		}
		for _, by := range c.Writers() {
			if steered[by] {
				touched[c] = by
			}
		}
	}
	return touched
}
