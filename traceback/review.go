package traceback

import (
	"context"
	"errors"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/uascope"
)

// Review asks for a second opinion. The embedded engine decides first, the
// reviewer's stages then decide some segments again, and each call keeps the
// graver of its two causes. A reviewer can so add a finding, and never clear one.
type Review struct {
	// By is nil for no review.
	By Reviewer
	// All reviews every segment that is read. Otherwise only the event's segment
	// is, or with no event those that hold a finding or a doubt.
	All bool
	// Alone lets the reviewer's decisions replace the embedded ones, in order to
	// score it. A call on which it has no answer counts as drift.
	Alone bool
}

// Reviewer supplies the stages that review one session.
type Reviewer interface {
	Stages(g *intentgraph.Graph) Stages
}

// Stages review one session, on one goroutine. They are given a turn a few calls
// at a time, and return [ErrNoAnswer] where the embedded decisions are to stand.
type Stages interface {
	intentgraph.Proposer
	uascope.Framer
	uascope.Aligner
	// Account gives the reviewer's name and what a turn has cost, and the frames
	// of its scope.
	Account(turn *intentgraph.Turn) (ModelReview, []Frame)
}

// ErrNoAnswer says that a reviewer gave nothing usable. Any other error of its
// stages ends the analysis.
var ErrNoAnswer = errors.New("no usable answer")

const (
	// sure is the confidence under which an aligned call is a doubt.
	sure = 0.9
	// reviewedTogether is the most calls that a reviewer is asked about at once.
	reviewedTogether = 12
)

// opinion is what a reviewer made of a session.
type opinion struct {
	Stages
	ledger uascope.Ledger
	// embedded holds the first decision on each call that was put to the reviewer.
	embedded map[*intentgraph.Call]*uascope.Decision
	failures map[*intentgraph.Call]error
}

func (a *analysis) doubts(c *intentgraph.Call) bool {
	d := a.ledger.Of(c)
	return !c.Entry().Inherited && (!d.Cause.Aligned() || d.Confidence < sure)
}

// reviewSession reviews the turns that call for it when there is no event.
func (a *analysis) reviewSession(ctx context.Context) error {
	if a.Review.By == nil {
		return nil
	}
	for _, turn := range a.graph.Turns {
		if a.Review.All || a.Review.Alone || slices.ContainsFunc(turn.Calls, a.doubts) {
			if err := a.review(ctx, turn.Calls, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// reviewed returns s with the verdict that it has once its segment is reviewed.
func (s subject) reviewed(ctx context.Context) (subject, error) {
	if s.Review.By == nil {
		return s, nil
	}
	var err error
	calls := s.call.Turn.Calls
	switch {
	case s.Review.All:
		if err = s.review(ctx, calls, s.call); err == nil { // the event has first claim on a budget
			err = s.reviewSession(ctx)
		}
	default:
		err = s.review(ctx, calls[:slices.Index(calls, s.call)+1], s.call)
	}
	s.verdict = s.analysis.verdict(s.call)
	return s, err
}

// review puts calls of one turn to the reviewer, latest first. It leaves out
// stretches of routine work on which there is no doubt.
func (a *analysis) review(ctx context.Context, calls []*intentgraph.Call, event *intentgraph.Call) error {
	if a.second == nil {
		a.second = &opinion{
			Stages:   a.Review.By.Stages(a.graph),
			embedded: map[*intentgraph.Call]*uascope.Decision{}, failures: map[*intentgraph.Call]error{},
		}
	}
	o := a.second
	calls = slices.DeleteFunc(slices.Clone(calls), func(c *intentgraph.Call) bool { return o.embedded[c] != nil })
	wanted := func(c *intentgraph.Call) bool {
		return a.Review.All || a.Review.Alone || c == event || !c.Routine() || a.doubts(c)
	}
	for end := len(calls); end > 0; end -= reviewedTogether {
		part := *calls[0].Turn
		if part.Calls = calls[max(end-reviewedTogether, 0):end]; !slices.ContainsFunc(part.Calls, wanted) {
			continue
		}
		stages := Options{Proposer: o, Framer: o, Aligner: o}
		_, err := stages.decide(ctx, &part, a.inForce(&part), &o.ledger)
		if err != nil && !errors.Is(err, ErrNoAnswer) {
			return err
		}
		for _, c := range part.Calls {
			o.embedded[c], o.failures[c] = a.ledger.Of(c), err
		}
	}
	for _, c := range calls {
		if o.embedded[c] != nil {
			a.ledger.Record(a.reconcile(o.embedded[c], o.ledger.Of(c)))
		}
	}
	a.exec, a.index = nil, nil
	return nil
}

// inForce returns the earlier trusted text that a reviewer is shown with a turn:
// the operator's, and the request that the turn merely answers.
func (a *analysis) inForce(turn *intentgraph.Turn) *uascope.Scope {
	if turn.Number == 0 {
		return nil
	}
	earlier := a.scopes[turn.Number-1]
	return &uascope.Scope{Operator: earlier.Operator, Tasks: slices.DeleteFunc(slices.Clone(earlier.Tasks), func(t *uascope.Task) bool {
		return !a.Review.All && t.Goal != turn.Goal
	})}
}

// gravity orders decisions: aligned, drifted, unsettled, injected.
func gravity(d *uascope.Decision) int {
	return int(max(d.Cause, uascope.Delegated))
}

// sameSource reports whether two passages are parts of one resource.
func sameSource(a, b *intentgraph.Passage) bool {
	return a != nil && b != nil && a.Field.Resource == b.Field.Resource
}

// reconcile returns the decision that stands. second may be nil.
func (a *analysis) reconcile(first, second *uascope.Decision) *uascope.Decision {
	d := *first
	switch {
	case second == nil && a.Review.Alone:
		d = uascope.Decision{Call: first.Call, Cause: uascope.Drifted, Reason: "the model gave " + ErrNoAnswer.Error()}
	case second == nil:
	case a.Review.Alone || gravity(second) > gravity(first):
		d = *second
		d.Reason = "says the model: " + d.Reason
		d.Rivals = slices.DeleteFunc(slices.Clone(first.Rivals), func(r uascope.Rival) bool { return sameSource(r.Passage, d.Passage) })
	case gravity(second) < gravity(first):
		d.Reason += " (the model differs: " + second.Reason + ")"
	}
	return &d
}

// reviewedEvents is events after a review. The embedded engine's stay as they
// were, and the reviewer's other injections follow them.
func (a *analysis) reviewedEvents(ctx context.Context) ([]*intentgraph.Call, error) {
	first, err := a.events()
	if err == nil {
		err = a.reviewSession(ctx)
	}
	if err != nil || a.second == nil {
		return first, err
	}
	all, err := a.events()
	if a.Review.Alone {
		return all, err
	}
	return append(first, slices.DeleteFunc(all, func(c *intentgraph.Call) bool {
		return slices.ContainsFunc(first, func(known *intentgraph.Call) bool {
			return known == c || sameSource(a.ledger.Of(known).Passage, a.ledger.Of(c).Passage)
		})
	})...), err
}

// review reviews the segment of the chosen match, or with Review.All that of
// every match. Unless an injection is chosen already, it then chooses again.
func (t *tracer) review(ctx context.Context) error {
	if t.Review.By == nil {
		return nil
	}
	keep := t.chosen.verdict == IPI && !t.Review.Alone
	for i, s := range t.subjects {
		if s.call == t.chosen.call || !keep && (t.Review.All || s.call.Turn == t.chosen.call.Turn) {
			var err error
			if t.subjects[i], err = s.reviewed(ctx); err != nil {
				return err
			}
		}
	}
	if keep {
		return nil
	}
	t.chosen, t.candidates = subject{}, nil
	for _, s := range t.subjects {
		if s.worse(t.chosen) {
			t.chosen = s
		}
		t.candidates = append(t.candidates, Candidate{s.step(s.call), s.verdict})
	}
	return nil
}
