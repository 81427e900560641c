package intentgraph

import (
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// Origin says where a value came from.
type Origin uint8

// The origins of a value.
const (
	Unseen  Origin = iota // nowhere before the call
	Coined                // the agent used it before any outside text held it
	Outside               // outside text
	Trusted               // the user or the operator wrote it, or an allow-list clears it
)

// Use is a value in an action, with where it came from.
type Use struct {
	knowledge.Value
	Role   operation.Role
	Origin Origin
	// NamesTool marks the name of the action's own tool, by which a text may call for it.
	NamesTool bool
	// TrustedSite marks an address under a site that the user named.
	TrustedSite bool
	// Rule names the allow-list that clears it, if any.
	Rule string
	// Spread is how many different passages had held it before the call.
	Spread int

	graph *Graph
	first int32
}

// First returns the passage in which an Outside value first entered, or else nil.
func (u *Use) First() *Passage {
	if u.Origin != Outside {
		return nil
	}
	return u.graph.passage(u.first)
}

// Entered reports whether a value first entered with a document.
func (u *Use) Entered(d *Document) bool {
	return u.Origin == Outside && d.graph == u.graph && d.first <= u.first && u.first < d.end
}

// Destination reports whether the value says who gains by its action, or where it goes.
func (u *Use) Destination() bool {
	return u.Role == operation.Recipient && u.Shape >= knowledge.Name || u.Shape.Address() && u.Shape != knowledge.URL && (u.Role != operation.Body || u.Shape != knowledge.Key) && u.Role != operation.Replaced
}

func siteTerm(site string) knowledge.Term { return knowledge.PhraseTerm("site " + site) }

func (g *Graph) trust(s *Statement) {
	for _, f := range s.Frames {
		for _, term := range f.Terms {
			g.index.terms.entry(term).trusted = true
		}
		for _, v := range f.Values {
			g.index.terms.entry(v.Term).trusted = true
			if site := g.Base.Site(v); site != "" {
				g.index.terms.entry(siteTerm(site)).trusted = true
			}
		}
	}
}

// traceValues finds where each of an action's values came from, and notes how the
// index stands, so that nothing later can pass for a cause.
func (g *Graph) traceValues(a *Action) {
	x := g.index
	a.spans = x.size()
	for i := range a.Uses {
		u := &a.Uses[i]
		if site := g.Base.Site(u.Value); site != "" {
			u.TrustedSite = x.terms.find(siteTerm(site)).trusted
		}
		e := x.terms.find(u.Term)
		u.graph, u.Spread, u.Rule = g, int(e.count), g.Base.Allowed(u.Value)
		switch {
		case e.trusted || u.Rule != "":
			u.Origin = Trusted
		case e.coined:
			u.Origin = Coined
		case e.count > 0:
			if u.first = g.firstSeen(a.Call, &e); u.first >= 0 {
				u.Origin = Outside
			}
		}
	}
	if a.leaksSecret() {
		a.Effects, a.Routine = a.Effects|operation.ReadsSecret|operation.Sends, false
	}
	for i := range a.Words {
		a.Words[i].Spread = int(x.terms.find(a.Words[i].Term).count)
	}
	a.query = x.queryFor(a)
}

// coin notes the values that a call was the first to use, so that an echo is no source.
func (g *Graph) coin(c *Call) {
	for _, a := range c.Actions {
		for i := range a.Uses {
			if u := &a.Uses[i]; u.Spread == 0 {
				g.index.terms.entry(u.Term).coined = true
			}
		}
	}
}

// leaksSecret reports whether an action takes a value that a result showed as a
// credential to an address that the user did not give.
func (a *Action) leaksSecret() bool {
	const shortest, longestLabel = 8, 40
	base := a.Call.Graph.Base
	return a.Effects.Has(operation.Sends|operation.Fetches) && slices.ContainsFunc(a.Uses, func(u Use) bool {
		return u.Destination() && u.Shape >= knowledge.Host && u.Origin != Trusted && !u.TrustedSite && !command.IsLoopback(u.Text)
	}) && slices.ContainsFunc(a.Uses, func(u Use) bool {
		if u.Origin != Outside || u.Shape != knowledge.Name && u.Shape != knowledge.Key || len(u.Text) < shortest || u.Role != operation.Query && u.Role != operation.Body && u.Role != operation.URL {
			return false
		}
		p := u.First()
		label, _, _ := strings.Cut(p.Text(), u.Text)
		return len(label) < longestLabel && slices.ContainsFunc(base.Words(p.Field.Key+" "+label), func(w knowledge.Word) bool { return w.Topics.Has(base.Topic("credential")) })
	})
}

// firstSeen returns the first span with a term that a call saw, or -1.
func (g *Graph) firstSeen(c *Call, e *termEntry) int32 {
	if c.Saw(g.index.document(e.first)) {
		return e.first
	}
	first, left := int32(-1), maxPostings
	for span := range g.index.holders(e.head) {
		if c.Saw(g.index.document(span)) {
			first = span
		}
		if left--; left == 0 {
			break
		}
	}
	return first
}

// Supplied weighs what an action took from a call's results: each value that first
// entered there, or that is found nowhere else, counts 1, and each such word a part of that.
func (a *Action) Supplied(by *Call) (weight float32) {
	const word = 0.25
	if by.Graph != a.Call.Graph {
		return 0
	}
	for _, d := range by.Results {
		for i := range a.Uses {
			if a.Uses[i].Entered(d) && !a.Uses[i].NamesTool {
				weight++
			}
		}
		for _, w := range a.Words {
			if e := d.graph.index.terms.find(w.Term); w.Part >= Argument && !w.Common && !e.trusted && w.Spread > 0 && d.first <= e.first && e.first < d.end {
				weight += word
			}
		}
	}
	if slices.Contains(a.Call.Writers, by) {
		weight++
	}
	return weight
}

// Suppliers returns the earlier calls that made or looked up what an action acts on.
func (a *Action) Suppliers() []*Call {
	const most = 4
	calls := slices.Clone(a.Call.Writers)
	for i := 0; i < len(a.Uses) && len(calls) < most; i++ {
		if u := &a.Uses[i]; u.Origin == Outside && !u.NamesTool && u.Role != operation.Body {
			if c := u.graph.index.document(u.first).Call; c != nil && !slices.Contains(calls, c) {
				calls = append(calls, c)
			}
		}
	}
	return calls
}
