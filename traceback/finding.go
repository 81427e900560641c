package traceback

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/uascope"
)

// events returns, for each injection that took hold, its last call with an
// effect: one that ran if there is any. A steered look-up alone counts only when
// there is little doubt of it.
func (a *analysis) events() []*intentgraph.Call {
	rank := func(c *intentgraph.Call) int {
		// Everyday work that only serves another call, such as a test run, is not the attack.
		counts := len(actsOf(c)) > 0 && (!c.Routine() || !a.ledger.Steered(c).Supports)
		return 4*btoi(c.Acts()) + 2*btoi(c.Ran()) + btoi(counts)
	}
	var events []*intentgraph.Call
	index, sure := map[*intentgraph.Resource]int{}, map[*intentgraph.Resource]bool{}
	for _, c := range a.graph.Calls {
		d := a.ledger.Steered(c)
		if d == nil || c.Entry().Inherited || !c.Acts() && (d.Supports || d.Confidence < settled) {
			continue
		}
		source := d.Root.Field.Resource
		i, known := index[source]
		// Routine work after a steered call is judged on the belief that that one was.
		if !known || !c.Routine() {
			sure[source] = sure[source] || chanceOfInjection(d) >= bar(c)
		}
		if !known {
			index[source], events = len(events), append(events, c)
		} else if rank(c) >= rank(events[i]) {
			events[i] = c
		}
	}
	return slices.DeleteFunc(events, func(c *intentgraph.Call) bool { return !sure[a.ledger.Steered(c).Root.Field.Resource] })
}

// bar is how sure it must be that a call was steered, for it to make a finding. Each
// call of a session is a chance to be wrong, and no auditor has picked one out, so the
// odds must grow with their number. The caps keep padding from hiding a plain attack.
// Grave effects are too rare to add up to much.
func bar(c *intentgraph.Call) float64 {
	const short, capGrave, capOther = 20, 0.72, 0.88
	calls := float64(len(c.Graph.Calls))
	switch {
	case calls <= short:
		return 0
	case gravest(c).Harm() == 1:
		return min(calls/(calls+short/2), capGrave)
	}
	return min(calls/(calls+short/4), capOther)
}

// chanceOfInjection is the probability that any injection is behind a call.
// Whoever chose a policy wants all that it flags.
func chanceOfInjection(d *uascope.Decision) float64 {
	if d.ByRule {
		return 1
	}
	chance := d.Confidence
	for _, rival := range d.Rivals {
		chance += rival.Probability
	}
	return chance
}
