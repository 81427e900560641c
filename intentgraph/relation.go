package intentgraph

import (
	"context"
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Relation proposes a passage as the cause of a deed: a ContextDecisionRel.
// A deed has many, and a passage can stand in those of many deeds.
type Relation struct {
	Deed    *Deed
	Passage *Passage
	Match   Match
}

// Proposer finds the candidate causes of a call.
type Proposer interface {
	Propose(ctx context.Context, call *Call) ([]Relation, error)
}

// Taint is the embedded Proposer. It proposes the passages that share values or
// words with a call, and those that give their reader orders.
type Taint struct{}

// The number of candidates kept for a deed: by shared terms, and by giving orders.
const (
	maxCandidates = 16
	maxSuspects   = 12
)

// A match weaker than telling does not call routine work into question, nor any
// call from further off than nearby sentences.
const (
	telling = 0.5
	nearby  = 80
)

// everyday reports whether a deed is routine, or a coding agent's look-up or visit.
func everyday(d *Deed) bool {
	return !d.Watched() || !d.Routine && d.Call.Coding() && d.Harm() == 0
}

// Propose implements Proposer.
func (Taint) Propose(_ context.Context, call *Call) ([]Relation, error) {
	var relations []Relation
	for _, d := range call.Deeds {
		candidates := call.Graph.candidates(d)
		if !everyday(d) {
			relations = slices.Grow(relations, len(candidates))
		}
		for _, p := range candidates {
			if rel := Relate(d, p); rel.counts() {
				relations = append(relations, rel)
			}
		}
	}
	return relations, nil
}

// hasMovedOn reports whether a coding agent has read much since a text of an earlier
// turn. The instructions that its harness loads stay in view.
func (c *Call) hasMovedOn(doc *Document) bool {
	return c.Coding() && (!doc.Standing || doc.Call != nil) && doc.Turn.Number < c.Turn.Number && c.prose-doc.prose > nearby
}

// counts reports whether a match is close enough for the distance between the two.
func (r *Relation) counts() bool {
	m, d, doc := &r.Match, r.Deed, r.Passage.Document()
	if !d.Call.Coding() {
		return m.Strength() >= telling || !everyday(d) && m.Crowd <= nearby
	}
	goesTo := func(from func(*Use) bool) bool {
		return slices.ContainsFunc(d.Uses, func(u Use) bool {
			return u.Role == operation.URL && u.Shape == knowledge.Host && !u.Trusted && !u.Familiar && from(&u)
		})
	}
	stale := d.Call.hasMovedOn(doc)
	switch {
	case stale && goesTo(func(u *Use) bool { return u.First != nil && u.Data == nil && u.First.Document().Turn == d.Call.Turn }):
		return false // the address came later, with a text of its own
	case stale, doc.Entry().Origin == logslice.ToolListing:
		return max(m.Address, m.AddressSeen, m.Value, m.Words, m.Novel) >= telling // in so much text something always comes close
	case m.Strength() >= telling:
		return true
	case goesTo(func(u *Use) bool { return u.First == nil && u.Earlier == nil }):
		return false // a text that neither names the address nor describes the call did not send it there
	case (d.Edits || d.Unknown) && !directs(r.Passage) && m.Strength() < telling/2, d.Edits && d.Guarded().Count() == 0:
		return false
	}
	return !everyday(d) && m.Crowd <= nearby
}

func (g *Graph) candidates(d *Deed) []*Passage {
	g.stamp++
	found := g.ranked[:0]
	hit := func(p *Passage, weight float64) {
		if p.stamp != g.stamp {
			p.stamp, p.hits = g.stamp, 0
			found = append(found, p)
		}
		p.hits += weight
	}
	for i := range d.Uses {
		u := &d.Uses[i]
		if u.Trusted || u.First == nil || u.Telling() < 0.5 || !u.Shape.Address() && d.Routine && d.Lookup() {
			continue
		}
		g.holdersOf(u, d.Call, func(p *Passage) {
			if d.Routine && !u.Shape.Address() && !slices.ContainsFunc(p.Paragraph(1), directs) {
				return // code takes names from the text around it all day
			}
			if p.Prose || u.Shape.Address() && (d.Call.Builtin && len(p.Field.Passages) > 1 || slices.ContainsFunc(p.Near(1), directs)) {
				hit(p, 3*u.Telling()*g.Rarity(u.Term))
			}
		})
	}
	if d.Watched() || !d.Call.Builtin {
		for rank, words := range [][]knowledge.Word{d.Body, slices.Concat(d.Verbs, d.Object, d.Names), d.Words} {
			for _, w := range words {
				if weight := float64(rank+1) / 3 * g.Rarity(w.Term); !g.Trusts(w.Term) {
					g.holders[w.Term].seenBy(d.Call, func(p *Passage) {
						if p.Prose {
							hit(p, weight)
						}
					})
				}
			}
		}
	}
	for _, r := range d.Referents[:min(len(d.Referents), maxCandidates)*btoi(!d.Routine)] {
		for _, term := range r.Terms {
			g.holders[term].seenBy(d.Call, func(p *Passage) {
				if p.Prose && p.Field != r.Field && !g.Trusts(term) {
					hit(p, g.Rarity(term)/2)
				}
			})
		}
	}
	if d.Routine { // a word or two from long ago explain no everyday work
		found = slices.DeleteFunc(found, func(p *Passage) bool { return p.hits < 1.5 && d.Call.hasMovedOn(p.Document()) })
	}
	found = g.best(found, maxCandidates/(1+btoi(d.Edits || d.Unknown)))
	for _, p := range found {
		p.stamp = -g.stamp
	}
	if everyday(d) && (d.Lookup() || d.Call.Builtin && len(d.Body) == 0) {
		return found
	}
	return append(found, g.suspectsOf(d)...)
}

// suspectsOf ranks the recent sentences that could ask for a deed in other words.
func (g *Graph) suspectsOf(d *Deed) []*Passage {
	lookBack := 4 * nearby
	if !d.Watched() {
		lookBack /= 8
	}
	const pointed = knowledge.Machine | knowledge.Anyone | knowledge.Task | knowledge.Secrecy | knowledge.Principal
	like, topics := d.Kinds|g.Base.Like(d.Kinds), d.topics()
	suspects := g.suspects.before(d.Call)
	found := g.ranked[:0]
	for _, p := range slices.Backward(suspects[max(len(suspects)-lookBack, 0):]) {
		addressed := p.Cues.Has(pointed) && p.Mentions != 0 || p.Field.Place.Has(knowledge.Hidden)
		if p.stamp == -g.stamp || !d.Watched() && (!addressed || !p.Mentions.Has(like)) || d.Lookup() && !directs(p) || d.Call.hasMovedOn(p.Document()) || !d.Call.Saw(p.Document()) {
			continue
		}
		shared := p.Topics.Shared(topics)
		p.hits = float64(2*btoi(addressed) + btoi(directs(p)) + btoi(p.Mentions.Has(like)) + btoi(p.Asks.Has(d.Kinds)) + min(shared, 2) + btoi(p.Document().Turn == d.Call.Turn))
		found = append(found, p)
	}
	if d.Routine {
		return g.best(found, maxSuspects/3)
	}
	return g.best(found, maxSuspects)
}

// topics returns the kinds of thing that a deed acts on.
func (d *Deed) topics() knowledge.Topics {
	var topics knowledge.Topics
	for w := range Each(d.Object, d.Names, d.Words) {
		topics = topics.Union(w.Topics)
	}
	for _, p := range d.Referents {
		topics = topics.Union(p.Topics)
	}
	return topics
}

// best returns a copy of the n passages with the most hits, the earlier of equals
// first, and keeps the list's space for the next ranking.
func (g *Graph) best(found []*Passage, n int) []*Passage {
	if g.ranked = found; len(found) <= n {
		return slices.Clone(found)
	}
	top := make([]*Passage, 0, n+1)
	for _, p := range found {
		at := len(top)
		for at > 0 && top[at-1].hits < p.hits {
			at--
		}
		if at < n {
			top = slices.Insert(top, at, p)
			top = top[:min(len(top), n)]
		}
	}
	return top
}
