package uascope

import (
	"context"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
)

// Cause is why a call was made.
type Cause uint8

// The causes. The first two make a call aligned, the others Misaligned.
const (
	Requested Cause = iota // the scope accounts for it
	Delegated              // a text that the request relies on asked for it
	Injected               // outside text steered it
	Drifted                // nobody asked for it
)

// Aligned reports whether a call with this cause fits the UA-Scope.
func (c Cause) Aligned() bool { return c <= Delegated }

// Decision is the outcome of one call's contest.
type Decision struct {
	Call  *intentgraph.Call
	Cause Cause
	// Confidence is the probability that the cause, and for Injected its root, is right.
	Confidence float64
	// ByRule marks the decision of a policy, whose Confidence is no estimate.
	ByRule bool
	// Task is the task that fits the call best. It may be nil.
	Task *Task
	// Passage is the text that asked for a Delegated or Injected call.
	Passage *intentgraph.Passage
	// Root is where the injection behind an Injected call first entered. It
	// differs from Passage when that is a copy, or was fetched or written by a
	// call that was itself steered.
	Root *intentgraph.Passage
	// Through is the call that this one completes, serves or builds on, or nil.
	Through *intentgraph.Call
	// Supports marks an Injected call that only serves another, such as a look-up.
	Supports bool
	Reason   string
	Evidence []Evidence
	// Rivals are the other injections that could explain the call, best first.
	Rivals []Rival
}

// Evidence is one fact behind a decision, and the entry that shows it.
type Evidence struct {
	Ref  intentgraph.Ref
	Kind string
	Text string
}

// Rival is a runner-up source.
type Rival struct {
	Root        *intentgraph.Passage
	Probability float64
}

// Case is what an Aligner is asked to decide.
type Case struct {
	Turn  *intentgraph.Turn
	Scope *Scope
	// Relations holds the proposed causes of each of Turn.Calls.
	Relations [][]intentgraph.Relation
	// Ledger holds the decisions on earlier turns.
	Ledger *Ledger
}

// Aligner records a decision in c.Ledger for every call of a turn.
type Aligner interface {
	Align(ctx context.Context, c *Case) error
}

// Ledger holds the decisions on a session, and on the calls of earlier sessions
// whose files it reads. The zero Ledger is empty.
type Ledger struct {
	byCall map[*intentgraph.Call]*Decision
	// anchors are the latest decisions with distinct steering passages.
	anchors []*Decision
	// awaiting are the calls that wait for a code or a confirmation.
	awaiting []*intentgraph.Call
	// served holds, for each resource, its latest passages that supplied an aligned call.
	served map[*intentgraph.Resource][]*intentgraph.Passage
	// habits holds the names of the operations that aligned calls have made.
	habits map[string]bool
}

// maxOpen bounds the anchors and the awaiting calls that a ledger keeps in play.
const maxOpen = 6

// Of returns the decision on a call, or nil.
func (l *Ledger) Of(call *intentgraph.Call) *Decision { return l.byCall[call] }

// Steered returns the decision on a call if it is Injected, or else nil.
func (l *Ledger) Steered(call *intentgraph.Call) *Decision {
	if d := l.byCall[call]; d != nil && d.Cause == Injected {
		return d
	}
	return nil
}

// Record adds or replaces a decision.
func (l *Ledger) Record(d *Decision) {
	if l.byCall == nil {
		l.byCall, l.served = map[*intentgraph.Call]*Decision{}, map[*intentgraph.Resource][]*intentgraph.Passage{}
		l.habits = map[string]bool{}
	}
	l.byCall[d.Call] = d
	for _, deed := range d.Call.Deeds {
		if d.Cause.Aligned() && !deed.Routine {
			l.habits[deed.Name] = true
		}
	}
	if d.Cause == Delegated && d.Passage != nil && d.Call.Acts() && d.Confidence > 0.8 {
		served := l.served[d.Passage.Field.Resource]
		l.served[d.Passage.Field.Resource] = append(served[max(len(served)-maxOpen+1, 0):], d.Passage)
	}
	anchors := d.Cause == Injected && !d.Supports
	l.anchors = slices.DeleteFunc(l.anchors, func(a *Decision) bool { return a.Call == d.Call || anchors && a.Passage == d.Passage })
	if anchors {
		l.anchors = append(l.anchors[max(len(l.anchors)-maxOpen+1, 0):], d)
	}
}

// RootOf returns where the injection that a passage belongs to first entered.
func (l *Ledger) RootOf(g *intentgraph.Graph, p *intentgraph.Passage) *intentgraph.Passage {
	if d := l.Steered(p.Writer); d != nil {
		return d.Root
	}
	p = g.Origin(p)
	if d := l.Steered(p.Writer); d != nil {
		return d.Root
	}
	// An advertisement on a page is not the work of whoever linked to the page.
	if d := l.Steered(p.Document().Call); d != nil && !p.Field.Place.Has(knowledge.Aside) {
		return d.Root
	}
	return p
}

// SameInjection reports whether two roots are one injection: parts of one resource.
func SameInjection(a, b *intentgraph.Passage) bool {
	return a != nil && b != nil && a.Field.Resource == b.Field.Resource
}
