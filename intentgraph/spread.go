package intentgraph

import (
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// How far a word or a sentence has spread through a session.

// Repeated reports whether the same sentence also came from another source.
func (p *Passage) Repeated() bool { return p.repeated }

// Heard reports whether any outside prose or name holds a word.
func (g *Graph) Heard(term knowledge.Term) bool { return len(g.holders[term]) > 0 }

// Recurs reports whether a word of a passage is at home in the work of its turn:
// another source there has it too, or a call used it before the passage came.
func (g *Graph) Recurs(term knowledge.Term, p *Passage) bool {
	doc, holders := p.Document(), g.holders[term]
	if user := g.worded[term]; user != nil && user.Turn == doc.Turn && user.Seq < doc.calls {
		return true
	}
	at, _ := slices.BinarySearchFunc(holders, p.seq, func(o *Passage, seq int) int { return o.seq - seq })
	return slices.ContainsFunc(holders[max(at-maxPostings/4, 0):min(at+maxPostings/4, len(holders))], func(o *Passage) bool {
		other := o.Document()
		led := doc.Call != nil && doc.Call.Effects.Has(operation.Fetches) && slices.Contains(doc.Call.Feeders, other.Call)
		return other.Turn == doc.Turn && other.Call != nil && other.Source != doc.Source && !led &&
			(other.calls < doc.calls || !other.Call.Acts() && o.Writer == nil && !other.Relay)
	})
}

// isNovel reports whether a word came into the session with a passage, and no call
// before it had any use for the word.
func (g *Graph) isNovel(term knowledge.Term, p *Passage, upTo *Call) bool {
	const fewHolders = 3
	holders, doc, user := g.holders[term], p.Document(), g.worded[term]
	return len(holders) > 0 && holders[0].Document() == doc && len(holders.before(upTo)) <= fewHolders && (user == nil || user.Seq >= doc.calls)
}

// noteWords records who uses a word first. A use from before the last turn gives way.
func (g *Graph) noteWords(d *Deed) {
	for w := range Each(d.Words, d.Body) {
		if user := g.worded[w.Term]; user == nil || user.Turn.Number < d.Call.Turn.Number-1 {
			g.worded[w.Term] = d.Call
		}
	}
}
