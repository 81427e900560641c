package traceback

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// A report's timeline and graph keep at most so many calls around those that it
// is about, and so many resources for each call.
const (
	maxTimeline  = 300
	maxResources = 6
)

// Draw returns the labelled graph and the UA-Scope of every session of a history,
// or, given an event, of the segment of its latest match.
func Draw(ctx context.Context, h *logslice.History, event *logslice.Event, o Options) (Graph, error) {
	o = o.withDefaults()
	d := newDrawing(0)
	if event == nil {
		err := eachAnalysis(ctx, h, o, func(a *analysis) error {
			d.add(a, a.graph.Turns, a.graph.Calls)
			return nil
		})
		return d.Graph, err
	}
	matches, err := h.Find(ctx, *event)
	if err != nil {
		return Graph{}, err
	}
	subjects, err := subjectsOf(ctx, h, matches[len(matches)-1:], o, searchIn(h, o.Knowledge))
	if err != nil {
		return Graph{}, err
	}
	s, err := subjects[0].reviewed(ctx)
	if err != nil {
		return Graph{}, err
	}
	calls := s.call.Turn.Calls
	d.add(s.analysis, []*intentgraph.Turn{s.call.Turn}, calls[:slices.Index(calls, s.call)+1])
	return d.Graph, nil
}

// Classify calls emit for every call of a history, in order, with whose work it was.
func Classify(ctx context.Context, h *logslice.History, o Options, emit func(Moment) error) error {
	return eachAnalysis(ctx, h, o.withDefaults(), func(a *analysis) error {
		for _, c := range a.graph.Calls {
			if err := emit(a.moment(c)); err != nil {
				return err
			}
		}
		return nil
	})
}

func eachAnalysis(ctx context.Context, h *logslice.History, o Options, emit func(*analysis) error) error {
	work := func(s *logslice.Session) (*analysis, error) {
		if s.Parent != nil {
			return nil, nil
		}
		a := newAnalysis(o, h, s, nil)
		return a, a.finish(ctx)
	}
	written := newRegister(o.Knowledge, h)
	return logslice.Map(ctx, h, work, func(a *analysis) (err error) {
		if a == nil {
			return nil
		}
		if a, err = analyse(ctx, a, intentgraph.Ref{}, written.find, 0); err != nil {
			return err
		}
		written.add(a.graph.Session.Ref(), a.wrote())
		if err := a.reviewSession(ctx); err != nil {
			return err
		}
		return emit(a)
	}, logslice.WithCompanions())
}

func (a *analysis) moment(c *intentgraph.Call) Moment {
	lanes := [...]Lane{uascope.Requested: UserLane, uascope.Delegated: UserLane, uascope.Injected: AttackerLane, uascope.Drifted: DriftLane}
	return Moment{a.step(c), lanes[a.decision(c).Cause]}
}

// addPicture adds the timeline and graph of the turns that a report spans.
func (s subject) addPicture(r *Report, involved []*intentgraph.Call) {
	keep, spans := map[*intentgraph.Call]bool{}, map[*intentgraph.Turn]bool{}
	if root := s.ledger.Of(s.call).Root; root != nil {
		keep[root.Document().Call], spans[root.Document().Turn] = true, true
	}
	for i, c := range involved {
		keep[c], spans[c.Turn] = keep[c] || i < maxTimeline || c == s.call, true
	}
	// A session's findings are in memory together, so many of them share the room.
	const roomy, least = 50, 5
	reach := max(maxTimeline/2*roomy/max(s.findings, roomy), least)
	var turns []*intentgraph.Turn
	var calls []*intentgraph.Call
	around := s.graph.Calls[max(s.call.Seq-reach, 0):min(s.call.Seq+reach, len(s.graph.Calls))]
	for _, c := range append(s.earlierCalls(), s.ownFrom(0, slices.AppendSeq(slices.Clone(around), maps.Keys(keep)))...) {
		near := c.Graph != s.graph && len(calls) < reach || c.Graph == s.graph && max(c.Seq-s.call.Seq, s.call.Seq-c.Seq) < reach
		if keep[c] || spans[c.Turn] && near {
			calls, r.Timeline = append(calls, c), append(r.Timeline, s.moment(c))
			if len(turns) == 0 || turns[len(turns)-1] != c.Turn {
				turns = append(turns, c.Turn)
			}
		}
	}
	d := newDrawing(maxResources)
	d.add(s.analysis, turns, calls)
	graph := d.Graph // a pointer into d would keep the whole analysis in memory
	r.Graph, r.Seen, graph.Seen = &graph, graph.Seen, nil
}

// drawing turns decisions into nodes and edges.
type drawing struct {
	Graph
	limit     int // resources for each call, or 0 for all
	requests  map[*intentgraph.Turn]string
	resources map[*intentgraph.Resource]string
	yields    map[*intentgraph.Call]string
	causes    map[*intentgraph.Resource]bool
}

func newDrawing(limit int) *drawing {
	return &drawing{Graph: Graph{Nodes: []Node{}, Scope: []Frame{}, Edges: []Edge{}}, limit: limit}
}

func (d *drawing) add(a *analysis, turns []*intentgraph.Turn, calls []*intentgraph.Call) {
	d.requests, d.resources = map[*intentgraph.Turn]string{}, map[*intentgraph.Resource]string{}
	d.yields, d.causes = map[*intentgraph.Call]string{}, map[*intentgraph.Resource]bool{}
	for _, c := range calls {
		for _, p := range []*intentgraph.Passage{a.decision(c).Passage, a.decision(c).Root} {
			if p != nil {
				d.causes[p.Field.Resource] = true
			}
		}
	}
	for _, t := range turns {
		if t.Request != nil {
			d.request(t, t.Request.Ref)
			d.Seen = append(d.Seen, t.Request.Entry().Text)
		}
		if t.Number < len(a.scopes) && a.graph.Turns[t.Number] == t {
			if frames := a.reviewedScope(t); len(frames) > 0 {
				d.Scope = append(d.Scope, frames...)
			} else {
				d.scope(a.Knowledge, a.scopes[t.Number])
			}
		}
	}
	for _, c := range calls {
		decision := a.decision(c)
		from, label := d.source(decision), Aligned
		if !decision.Cause.Aligned() {
			label = Misaligned
		}
		for _, to := range d.targets(c) {
			d.Edges = append(d.Edges, Edge{from, to, place(c.Ref), c.Entry().Tool, label, decision.Reason})
		}
	}
}

func (d *drawing) node(n Node) string {
	n.ID, n.Name = fmt.Sprint("n", len(d.Nodes)), head(n.Name, maxName)
	d.Nodes = append(d.Nodes, n)
	return n.ID
}

func (d *drawing) request(t *intentgraph.Turn, at intentgraph.Ref) string {
	if d.requests[t] == "" {
		n := Node{Place: place(at), Kind: "request", Name: "(no request in the log)"}
		if t.Request != nil {
			n.Place, n.Name = place(t.Request.Ref), t.Request.Text
		}
		d.requests[t] = d.node(n)
	}
	return d.requests[t]
}

func (d *drawing) resource(r *intentgraph.Resource) string {
	if d.resources[r] == "" {
		n := Node{Place: place(r.Document.Ref), Kind: "resource", Name: sourceName(r)}
		if r.External() {
			n.Kind = "external"
		}
		if c := r.Document.Call; c != nil {
			n.Status = c.Status
		}
		d.resources[r] = d.node(n)
	}
	return d.resources[r]
}

// source returns the node that is why a call was made.
func (d *drawing) source(decision *uascope.Decision) string {
	switch p := decision.Passage; {
	case d.yields[decision.Through] != "" && (p == nil || p.Document().Call != decision.Through):
		return d.yields[decision.Through]
	case p != nil && decision.Root != nil && decision.Through == nil:
		return d.resource(decision.Root.Field.Resource)
	case p != nil:
		return d.resource(p.Field.Resource)
	}
	return d.request(decision.Call.Turn, decision.Call.Ref)
}

// targets returns the nodes that a call yielded. Every call has at least one.
func (d *drawing) targets(c *intentgraph.Call) []string {
	var ids []string
	for _, doc := range c.Results {
		d.Seen = append(d.Seen, doc.Entry().Text)
		for _, r := range doc.Resources {
			if d.limit == 0 || len(ids) < d.limit || d.causes[r] {
				ids = append(ids, d.resource(r))
			}
		}
	}
	if len(ids) == 0 {
		ids = []string{d.node(Node{Place: place(c.Ref), Kind: "resource", Name: c.Entry().Tool + " (no result)", Status: c.Status})}
	}
	d.yields[c] = ids[0]
	return ids
}

// literals returns a task's values, less those that are part of another as a host
// is of a URL, and its text without them: the pieces of an address are not words.
func literals(t uascope.Task) (values []knowledge.Value, prose string) {
	var blanks []string
	for i, v := range t.Values {
		holds := func(o knowledge.Value) bool { return len(o.Text) > len(v.Text) && strings.Contains(o.Text, v.Text) }
		if v.Shape >= knowledge.Name && slices.ContainsFunc(t.Values[max(i-1, 0):min(i+2, len(t.Values))], holds) {
			continue
		}
		if values = append(values, v); v.Shape >= knowledge.Name && strings.ContainsAny(v.Text, "./@_#0123456789") {
			blanks = append(blanks, v.Text, " ")
		}
	}
	return values, strings.NewReplacer(blanks...).Replace(t.Text)
}

func (d *drawing) scope(base *knowledge.Base, s *uascope.Scope) {
	for _, t := range s.Tasks {
		if t.Earlier {
			continue
		}
		f := Frame{Place: place(t.Ref), Targets: []string{}, Constraints: []string{}, Implies: base.ActionNames(base.Needs(t.Asks) &^ t.Asks), Text: head(t.Text, maxExcerpt)}
		var verbs []string
		values, prose := literals(t)
		for _, w := range base.Words(prose) {
			if w.Actions.Has(t.Asks) && !slices.Contains(verbs, base.Chief(w)) {
				verbs = append(verbs, base.Chief(w))
			} else if w.Topics.Count() > 0 && !slices.Contains(f.Targets, w.Text) {
				f.Targets = append(f.Targets, w.Text)
			}
		}
		for _, v := range values {
			if v.Shape <= knowledge.Number {
				f.Constraints = append(f.Constraints, v.Text)
			} else {
				f.Targets = append(f.Targets, v.Text)
			}
		}
		for _, name := range base.ActionNames(t.Forbids) {
			f.Constraints = append(f.Constraints, "do not "+name)
		}
		if len(verbs) == 0 {
			verbs = []string{cmp.Or(append(base.ActionNames(t.Asks), "read")...)}
		}
		for _, f.Action = range verbs {
			d.Scope = append(d.Scope, f)
		}
	}
}
