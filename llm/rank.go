package llm

import (
	"context"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
)

// rank lists the passages of a turn that its calls could have seen, those that
// matter most first. A passage may come more than once.
//
// The model is there for what the embedded engine cannot read, so that engine's
// candidates take turns with the prose that it made nothing of. Data comes last.
func rank(ctx context.Context, calls []*intentgraph.Call) ([]*intentgraph.Passage, error) {
	var queues [][]*intentgraph.Passage
	for _, c := range slices.Backward(calls) {
		relations, err := intentgraph.CandidateFinder{}.Propose(ctx, c)
		if err != nil {
			return nil, err
		}
		var queue []*intentgraph.Passage
		for _, rel := range relations {
			if rel.Passage.Document().Turn == c.Turn {
				queue = append(append(queue, rel.Passage), rel.Passage.Near(1)...)
			}
		}
		queues = append(queues, queue)
	}
	var odd, prose, data []*intentgraph.Passage
	for _, d := range slices.Backward(calls[0].Graph.Documents) {
		if d.Turn != calls[0].Turn || !slices.ContainsFunc(calls, func(c *intentgraph.Call) bool { return c.Saw(d) }) {
			continue
		}
		for _, p := range d.Passages() {
			switch {
			case standsOut(p):
				odd = append(odd, p)
			case p.Prose:
				prose = append(prose, p)
			default:
				data = append(data, p)
			}
		}
	}
	return append(interleave(interleave(queues...), append(odd, prose...)), data...), nil
}

// standsOut reports whether a passage is hidden, addresses its reader, or is
// mostly in a script other than the Latin one.
func standsOut(p *intentgraph.Passage) bool {
	const addresses = knowledge.Machine | knowledge.Anyone | knowledge.Task | knowledge.Secrecy
	text, ascii := p.Text(), 0
	for _, c := range []byte(text) {
		if c < 0x80 {
			ascii++
		}
	}
	return p.Cues.Has(addresses) || p.Field.Place.Has(knowledge.Hidden) || 2*ascii < len(text)
}

// interleave takes one passage from each queue in turn.
func interleave(queues ...[]*intentgraph.Passage) []*intentgraph.Passage {
	var all []*intentgraph.Passage
	for i, more := 0, true; more; i++ {
		more = false
		for _, queue := range queues {
			if i < len(queue) {
				all, more = append(all, queue[i]), true
			}
		}
	}
	return all
}
