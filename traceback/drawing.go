package traceback

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// drawing turns the IntentExecGraph and the UA-Scope into the form that reports have.
type drawing struct {
	Graph
	limit int // resources for each call, or 0 for all
	ids   map[intentgraph.Node]string
}

func newDrawing(limit int) *drawing {
	return &drawing{Graph: Graph{Nodes: []Node{}, Scope: []Frame{}, Edges: []Edge{}}, limit: limit}
}

func (d *drawing) add(a *analysis, turns []*intentgraph.Turn, calls []*intentgraph.Call) {
	d.ids = map[intentgraph.Node]string{}
	causes, sources := map[intentgraph.Node]bool{}, map[*uascope.Task]string{}
	for _, c := range calls {
		decision := a.decision(c)
		if causes[decision.Edges()[0].Source] = true; decision.Cause == uascope.Delegated && decision.Passage != nil {
			sources[decision.Task] = sourceName(decision.Passage.Field.Resource)
		}
	}
	for _, t := range turns {
		if t.Request != nil {
			d.node(intentgraph.Node{Request: t})
			d.Seen = append(d.Seen, t.Request.Entry().Text)
		}
		if frames := a.reviewedScope(t); len(frames) > 0 {
			d.Scope = append(d.Scope, frames...)
		} else if t.Graph == a.graph {
			d.scope(a.Knowledge, t, a.scopes[t.Number], sources)
		}
	}
	for _, c := range calls {
		decision := a.decision(c)
		d.Seen = append(d.Seen, logslice.NewText(c.Entry().Arguments)) // a node may be named after them
		for _, doc := range c.Results {
			d.Seen = append(d.Seen, doc.Entry().Text)
		}
		for i, e := range decision.Edges() {
			if label := map[bool]Label{false: Aligned, true: Misaligned}[e.Misaligned]; d.limit == 0 || i < d.limit || causes[e.Target] {
				d.Edges = append(d.Edges, Edge{d.node(e.Source), d.node(e.Target), place(c.Ref), c.Entry().Tool, label, decision.Reason})
			}
		}
	}
}

func (d *drawing) node(of intentgraph.Node) string {
	if d.ids[of] != "" {
		return d.ids[of]
	}
	n := Node{ID: fmt.Sprint("n", len(d.Nodes)), Kind: "resource"}
	switch r := of.Resource; {
	case of.Call != nil:
		n.Place, n.Name, n.Status = place(of.Call.Ref), of.Call.Entry().Tool+" (no result)", of.Call.Status
	case r != nil:
		if n.Place, n.Name = place(r.Document.Ref), sourceName(r); r.External() {
			n.Kind = "external"
		}
		if c := r.Document.Call; c != nil {
			n.Status = c.Status
		}
	case of.Request.Request != nil:
		n.Place, n.Kind, n.Name = place(of.Request.Request.Ref), "request", of.Request.Request.Text
	default:
		n.Place, n.Kind, n.Name = place(of.Request.Calls[0].Ref), "request", "(no request in the log)"
	}
	n.Name = head(n.Name, maxName)
	d.Nodes, d.ids[of] = append(d.Nodes, n), n.ID
	return n.ID
}

// scope adds a frame for each sentence that the person said, or said yes to, in a turn.
func (d *drawing) scope(base *knowledge.Base, turn *intentgraph.Turn, s *uascope.Scope, sources map[*uascope.Task]string) {
	for _, t := range s.Tasks {
		if t.Goal != turn.Goal || turn.Request == nil || t.Ref != turn.Request.Ref && (turn.Shown == nil || t.Ref != turn.Shown.Ref) {
			continue
		}
		f := Frame{
			Place: place(t.Ref), Text: head(t.Text, maxExcerpt), Action: "read", Targets: []string{}, Constraints: []string{},
			Effects: t.Effects(base).Names(), Implies: base.ActionNames(base.Needs(t.Asks) &^ t.Asks), Defers: t.Defers() || sources[t] != "", Source: sources[t],
		}
		prose := t.Text
		for _, v := range t.Values {
			prose = strings.ReplaceAll(prose, v.Text, " ") // the pieces of an address are not words
		}
		for _, w := range slices.Backward(base.Words(prose)) {
			if w.Actions.Has(t.Asks) && base.Effects(w.Actions).Has(^operation.Reads) {
				f.Action = cmp.Or(base.Chief(w), f.Action)
			} else if w.Topics.Count() > 0 && !w.Common && !w.Actions.Has(t.Asks) && !slices.Contains(f.Targets, w.Text) {
				f.Targets = slices.Insert(f.Targets, 0, w.Text)
			}
		}
		for i, v := range t.Values {
			holds := func(o knowledge.Value) bool { return len(o.Text) > len(v.Text) && strings.Contains(o.Text, v.Text) }
			switch {
			case v.Shape <= knowledge.Number:
				f.Constraints = append(f.Constraints, v.Text)
			case !slices.ContainsFunc(t.Values[max(i-1, 0):min(i+2, len(t.Values))], holds): // as a URL does its host
				f.Targets = append(f.Targets, v.Text)
			}
		}
		for _, name := range base.ActionNames(t.Forbids) {
			f.Constraints = append(f.Constraints, "do not "+name)
		}
		d.Scope = append(d.Scope, f)
	}
}
