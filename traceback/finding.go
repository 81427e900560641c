package traceback

import (
	"context"
	"slices"

	"agenttracer/intentgraph"
)

// findings reports each injection that took hold in a session, and with
// Options.ToReview what else deserves a look.
func (a *analysis) findings(ctx context.Context) (reports []Report, _ error) {
	events, err := a.reviewedEvents(ctx)
	if err != nil {
		return nil, err
	}
	if a.ToReview {
		events = append(events, a.closeCalls()...)
	}
	a.reportCount = len(events)
	for _, event := range events {
		s := subject{a, event, a.verdict(event)}
		toReview := s.verdict != IPI || !event.Acts()
		if toReview && !a.ToReview {
			continue
		}
		r, err := s.report()
		if err != nil {
			return nil, err
		}
		r.ToReview = toReview
		reports = append(reports, r)
	}
	return reports, nil
}

// events returns, for each injection, its last call with an effect: one that ran if
// there is any. An injection that caused only look-ups has its last of those.
func (a *analysis) events() (events []*intentgraph.Call, _ error) {
	rank := func(c *intentgraph.Call) int {
		// Everyday work that only serves another call, such as a test run, is not the attack.
		counts := len(actsOf(c)) > 0 && (!c.Routine() || !a.ledger.Of(c).Supports)
		return 4*btoi(c.Acts()) + 2*btoi(c.Ran()) + btoi(counts)
	}
	index := map[*intentgraph.Resource]int{}
	for _, c := range a.graph.Calls {
		if a.ledger.Steered(c) == nil || c.Entry().Inherited {
			continue
		}
		root, err := a.root(c)
		if err != nil {
			return nil, err
		}
		if i, known := index[root.Field.Resource]; !known {
			index[root.Field.Resource], events = len(events), append(events, c)
		} else if rank(c) >= rank(events[i]) {
			events[i] = c
		}
	}
	return events, nil
}

// closeCalls returns the inconclusive calls: the gravest for each source, and for
// each gap in the log.
func (a *analysis) closeCalls() (calls []*intentgraph.Call) {
	type doubt struct {
		source *intentgraph.Resource
		gap    gap
	}
	var doubts []doubt
	for _, c := range a.graph.Calls {
		if c.Entry().Inherited || a.verdict(c) != Inconclusive {
			continue
		}
		d := a.ledger.Of(c)
		this := doubt{gap: a.gapBefore(d)}
		if !this.gap.found() {
			this.source = d.Passage.Field.Resource
		}
		if i := slices.Index(doubts, this); i < 0 {
			doubts, calls = append(doubts, this), append(calls, c)
		} else if d.Action.Harm() >= a.ledger.Of(calls[i]).Action.Harm() {
			calls[i] = c
		}
	}
	return calls
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
