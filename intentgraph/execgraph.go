package intentgraph

import (
	"errors"
	"slices"

	"github.com/dominikbraun/graph"
)

// Node is a request, or an object that a call brought into context or changed.
// One of its fields is set: a Call stands for the outcome of one with no result.
type Node struct {
	Request  *Turn
	Resource *Resource
	Call     *Call
}

// Yield returns the nodes that a call yielded. Every call has at least one.
func (c *Call) Yield() []Node {
	var nodes []Node
	for _, d := range c.Results {
		for _, r := range d.Resources {
			nodes = append(nodes, Node{Resource: r})
		}
	}
	if len(nodes) == 0 {
		return []Node{{Call: c}}
	}
	return nodes
}

// Edge says that Source is why the agent made a call, which yielded Target.
type Edge struct {
	Source, Target Node
	Call           *Call
	// Misaligned marks a call that is outside the UA-Scope, and Steered one of those
	// that outside text caused.
	Misaligned, Steered bool
}

// ExecGraph is the IntentExecGraph: who or what caused each call, and with what label.
type ExecGraph struct {
	graph graph.Graph[Node, Node]
	edges []Edge
	// The library builds its maps anew on each call, so they are kept.
	before, after map[Node]map[Node]graph.Edge[Node]
}

// NewExecGraph makes a graph of some edges, which come in the order of their calls.
func NewExecGraph(edges []Edge) (*ExecGraph, error) {
	g := &ExecGraph{graph: graph.New(func(n Node) Node { return n }, graph.Directed()), edges: edges}
	for i, e := range edges {
		for _, n := range []Node{e.Source, e.Target} {
			if err := g.graph.AddVertex(n); err != nil && !errors.Is(err, graph.ErrVertexAlreadyExists) {
				return nil, err
			}
		}
		if err := g.graph.AddEdge(e.Source, e.Target, graph.EdgeData(i)); err != nil && !errors.Is(err, graph.ErrEdgeAlreadyExists) {
			return nil, err
		}
	}
	before, err := g.graph.PredecessorMap()
	after, err2 := g.graph.AdjacencyMap()
	g.before, g.after = before, after
	return g, errors.Join(err, err2)
}

// steered returns the indexes of the steered edges among some, in order.
func (g *ExecGraph) steered(edges map[Node]graph.Edge[Node]) (indexes []int) {
	for _, e := range edges {
		if i, ok := e.Properties.Data.(int); ok && g.edges[i].Steered {
			indexes = append(indexes, i)
		}
	}
	slices.Sort(indexes)
	return indexes
}

// Path walks Misaligned edges back from a call, as far as outside text caused them.
// The source of the last is the injection source. It is empty for a call that no
// outside text steered.
func (g *ExecGraph) Path(c *Call) (path []Edge) {
	for at := c.Yield()[0]; len(path) < len(g.edges); {
		incoming := g.steered(g.before[at])
		if len(incoming) == 0 {
			break
		}
		e := g.edges[incoming[0]]
		path, at = append(path, e), e.Source
	}
	return path
}

// Caused returns, in order, the calls on every Misaligned path from a node: the
// branches of one passage are one chain.
func (g *ExecGraph) Caused(source Node) []*Call {
	var reached []int
	seen := map[Node]bool{source: true}
	for queue := []Node{source}; len(queue) > 0; queue = queue[1:] {
		for _, i := range g.steered(g.after[queue[0]]) {
			if target := g.edges[i].Target; !seen[target] {
				seen[target], reached, queue = true, append(reached, i), append(queue, target)
			}
		}
	}
	slices.Sort(reached)
	calls := make([]*Call, len(reached))
	for i, edge := range reached {
		calls[i] = g.edges[edge].Call
	}
	return slices.Compact(calls)
}
