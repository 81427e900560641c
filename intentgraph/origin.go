package intentgraph

import (
	"cmp"
	"slices"

	"agenttracer/knowledge"
)

// The share of its words that a sentence has in common with an earlier one when
// it is the same text again, and when a model has retold it.
const (
	copiedShare = 0.8
	retoldShare = 0.45
	// fewestShared keeps short sentences from passing for each other's copies.
	fewestShared = 4
)

// Origin returns where a passage's text first entered a context: p itself, an
// earlier copy, or the text that a summary or a sub-agent retells.
func (p *Passage) Origin() *Passage {
	if p.origin == nil {
		share := copiedShare
		if p.Document().Relay {
			share = retoldShare
		}
		if p.origin = p; p.Prose {
			if earlier := p.Document().graph.earliest(&p.Frame, p.Document().first, share); earlier != nil {
				p.origin = earlier.Origin()
			}
		}
	}
	return p.origin
}

// Copied returns the outside passage that a call copied a text from, or nil.
func (c *Call) Copied(text string) *Passage {
	for start, end := range c.Graph.Base.Passages(text) {
		if f := c.Graph.Base.Gist(text[start:end]); f.Prose {
			if p := c.Graph.earliest(f, c.Actions[0].spans, copiedShare); p != nil && c.Saw(p.Document()) {
				return p.Origin()
			}
		}
	}
	return nil
}

// earliest finds the first sentence before a span that says what f says.
func (g *Graph) earliest(f *knowledge.Frame, before int32, share float64) *Passage {
	const fewestTerms = 3
	var addresses []knowledge.Term
	var rarest []termEntry
	for _, v := range f.Values {
		if e := g.index.terms.find(v.Term); v.Shape.Address() && v.Shape != knowledge.URL && !e.trusted {
			addresses, rarest = append(addresses, v.Term), append(rarest, e)
		}
	}
	for _, term := range f.Terms {
		rarest = append(rarest, g.index.terms.find(term))
	}
	// A copy holds some of the rarest of the terms that were met before.
	rarest = slices.DeleteFunc(rarest, func(e termEntry) bool { return e.count == 0 || e.first >= before })
	if float64(len(rarest)) < share*float64(len(f.Terms)) && len(addresses) == 0 {
		return nil
	}
	slices.SortStableFunc(rarest, func(a, b termEntry) int { return cmp.Compare(a.count, b.count) })
	var first *Passage
	for _, e := range rarest[:min(len(rarest), fewestTerms)] {
		if e.count > maxPostings/4 && share == copiedShare {
			break
		}
		left := maxPostings
		for span := range g.index.holders(e.head) {
			if span < before && g.index.spans[span].prose && repeats(f, g.passage(span), addresses, share) {
				first, before = g.passage(span), span
			}
			if left--; left == 0 {
				break
			}
		}
	}
	return first
}

func repeats(f *knowledge.Frame, earlier *Passage, addresses []knowledge.Term, share float64) bool {
	if sameAddress := slices.ContainsFunc(addresses, earlier.Holds); sameAddress && share == retoldShare {
		return true
	} else if len(addresses) > 0 && !sameAddress {
		return false
	}
	shared := f.Terms.Shared(earlier.Terms)
	return shared >= fewestShared && float64(shared) >= share*float64(min(len(f.Terms), 2*len(earlier.Terms)))
}
