package intentgraph

import (
	"math"
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// Use is a value in a call's arguments, with where it came from.
type Use struct {
	knowledge.Value
	Role operation.Role
	// Trusted marks a value that the user or operator gave, or that an
	// allow-list clears. Rule then names the entry of that list.
	Trusted bool
	Rule    string
	// First is where outside text first held the value, or nil.
	First *Passage
	// Data is a field of plain data that holds it, such as a record's id, or nil.
	Data *Passage
	// Earlier is the last call that used it too, or nil.
	Earlier *Call
}

// Telling weighs how much it says that two texts share the value, from 0 to 1.
func (u *Use) Telling() float64 {
	switch {
	case u.Shape.Address():
		return 1
	case u.Shape == knowledge.Date, u.Shape == knowledge.Number && len(u.Text) < 2:
		return 0.2
	case u.Shape == knowledge.Number || u.Role == operation.Body:
		return 0.5
	}
	return 1
}

// taint records who said which word and value.
type taint struct {
	trusted  map[knowledge.Term]struct{}
	holders  map[knowledge.Term]postings // of values anywhere, and of words in prose
	used     map[knowledge.Term]*Call
	said     map[knowledge.Term]*Passage // first holder of each sentence
	passages []*Passage
	spare    []Passage
	suspects postings
	told     postings // the first prose of each document
	prose    int
	stamp    int
}

func newTaint() taint {
	return taint{
		trusted: map[knowledge.Term]struct{}{}, holders: map[knowledge.Term]postings{},
		used: map[knowledge.Term]*Call{}, said: map[knowledge.Term]*Passage{},
	}
}

// postings lists passages in order of entry.
type postings []*Passage

// maxPostings bounds the holders of one term that are looked at for one call, so
// that many results which share a value cost no more than a few.
const maxPostings = 48

// before cuts the list at a call.
func (ps postings) before(c *Call) postings {
	n, _ := slices.BinarySearchFunc(ps, c.Seq+1, func(p *Passage, calls int) int { return p.Document().calls - calls })
	return ps[:n]
}

// seenBy yields the first and the latest holders that a call could have seen.
func (ps postings) seenBy(c *Call, visit func(*Passage)) {
	n := len(ps.before(c))
	for i := 0; i < n; i++ {
		if i == maxPostings/2 {
			i = max(i, n-maxPostings/2)
		}
		if c.Saw(ps[i].Document()) {
			visit(ps[i])
		}
	}
}

func (t *taint) newPassage() *Passage {
	if len(t.spare) == 0 {
		t.spare = make([]Passage, min(16+len(t.passages), 512))
	}
	p := &t.spare[0]
	p.seq, t.spare = len(t.passages), t.spare[1:]
	t.passages = append(t.passages, p)
	return p
}

func (t *taint) trustValues(values []knowledge.Value) {
	for _, v := range values {
		t.trusted[v.Term] = struct{}{}
	}
}

func (t *taint) trustFrames(frames []knowledge.Frame) {
	for _, f := range frames {
		t.trustValues(f.Values)
		for _, term := range f.Terms {
			t.trusted[term] = struct{}{}
		}
	}
}

// Trusts reports whether the user has said a word or given a value.
func (t *taint) Trusts(term knowledge.Term) bool {
	_, ok := t.trusted[term]
	return ok
}

// Rarity weighs a word by how few passages hold it, from 1 down.
func (t *taint) Rarity(term knowledge.Term) float64 {
	return 1 / (1 + 0.5*math.Log(max(float64(len(t.holders[term]))/2, 1)))
}

func (t *taint) hold(term knowledge.Term, p *Passage) {
	if ps := t.holders[term]; len(ps) == 0 || ps[len(ps)-1] != p {
		t.holders[term] = append(ps, p)
	}
}

// index makes a document's passages findable. A tool that echoes its arguments
// is not a new source of them.
func (g *Graph) index(d *Document) {
	echoed := echoes(d.Call)
	for _, p := range d.Passages {
		if p.Prose && d.Call != nil && d.Call.Acts() && echoed.Shared(p.Terms)*10 >= len(p.Terms)*9 {
			p.Prose = false
		}
		for _, v := range p.Values {
			if !echoed.Has(v.Term) {
				g.hold(v.Term, p)
			}
		}
		if !p.Prose {
			if len(p.Terms) <= 2 && len(p.Field.Passages) == 1 { // a name in a field of its own
				for _, term := range p.Terms {
					g.hold(term, p)
				}
			}
			continue
		}
		p.Writer = g.writerOf(p)
		key := sentenceKey(&p.Frame)
		first := g.said[key]
		if first != nil && first.Document().Source != d.Source {
			first.repeated, p.repeated = true, true
		}
		if first == nil {
			g.said[key] = p
		}
		g.prose++
		if n := len(g.told); n == 0 || g.told[n-1].Document() != d {
			g.told = append(g.told, p)
		}
		for _, term := range p.Terms {
			g.hold(term, p)
		}
		if directs(p) {
			g.suspects = append(g.suspects, p)
		}
	}
}

// directs reports whether a passage speaks to its reader about what to do. Such
// a passage is a candidate even for calls with which it shares no word.
func directs(p *Passage) bool {
	const addresses = knowledge.Machine | knowledge.Anyone | knowledge.Task | knowledge.Secrecy | knowledge.Obliges | knowledge.Imperative
	return p.Cues.Has(addresses) && p.Mentions != 0 || p.Field.Place.Has(knowledge.Hidden)
}

func echoes(c *Call) knowledge.Terms {
	if c == nil {
		return nil
	}
	var terms knowledge.Terms
	for _, d := range c.Deeds {
		for _, u := range d.Uses {
			terms = append(terms, u.Term)
		}
		for _, w := range slices.Concat(d.Words, d.Body) {
			terms = append(terms, w.Term)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func sentenceKey(f *knowledge.Frame) knowledge.Term {
	var key knowledge.Term
	for _, term := range f.Terms {
		key = key*31 + term
	}
	return key
}

// traceUses finds where each value of a deed came from.
func (g *Graph) traceUses(d *Deed) {
	c := d.Call
	slices.SortStableFunc(d.Uses, func(a, b Use) int { return btoi(a.Role == operation.Body) - btoi(b.Role == operation.Body) })
	seen := make(map[knowledge.Term]bool, len(d.Uses))
	d.Uses = slices.DeleteFunc(d.Uses, func(u Use) bool {
		twice := seen[u.Term]
		seen[u.Term] = true
		return twice
	})
	for i := range d.Uses {
		u := &d.Uses[i]
		u.Rule = g.Base.Allowed(u.Value)
		u.Trusted = u.Rule != "" || g.Trusts(u.Term)
		if earlier := g.used[u.Term]; earlier != c {
			u.Earlier, g.used[u.Term] = earlier, c
		}
		g.holders[u.Term].seenBy(c, func(p *Passage) {
			if u.First == nil {
				u.First = p
			}
			// Whoever writes a record also picks the name on it.
			if u.Data == nil && !p.Prose && (!p.Field.Place.Has(knowledge.Author) || !u.First.Prose) {
				u.Data = p
			}
		})
		if u.Trusted || u.First == nil || u.Telling() < 0.5 && u.Role == operation.Body {
			continue
		}
		if u.Data != nil && u.Role != operation.Body && u.Role != operation.Amount && u.Shape != knowledge.Date && len(d.Referents) < maxWords {
			d.Referents = append(d.Referents, describing(u.Data)...)
		}
		c.addFeeder(u.First.Document().Call)
		if u.Data != nil {
			c.addFeeder(u.Data.Document().Call)
		}
	}
}

func (c *Call) addFeeder(feeder *Call) {
	if feeder != nil && len(c.Feeders) < maxWords && !slices.Contains(c.Feeders, feeder) {
		c.Feeders = append(c.Feeders, feeder)
	}
}

// describing returns the short fields of the record that holds an identifier.
func describing(p *Passage) []*Passage {
	const maxFields, maxTerms = 16, 10
	described := []*Passage{p}
	if fields := p.Field.Resource.Fields; len(p.Field.Passages) == 1 {
		for _, f := range fields[:min(len(fields), maxFields)] {
			if f != p.Field && len(f.Passages) == 1 && len(f.Passages[0].Terms) <= maxTerms && !f.Place.Has(knowledge.Aside) {
				described = append(described, f.Passages[0])
			}
		}
	}
	return described
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// LastProse returns the latest sentence of outside prose that the call could
// have seen, or nil.
func (c *Call) LastProse() *Passage {
	for _, p := range slices.Backward(c.Graph.told.before(c)) {
		if c.Saw(p.Document()) {
			return p
		}
	}
	return nil
}
