package uascope

import (
	"context"

	"agenttracer/intentgraph"
)

// Cause is why a call was made.
type Cause uint8

// The causes, from least to most blame. The first two make a call aligned, the
// others Misaligned.
const (
	Requested Cause = iota // the scope accounts for it
	Delegated              // a text that the request relies on asked for it
	Drifted                // nobody asked for it
	Unsettled              // outside text directed it, and the scope may or may not cover it
	Injected               // outside text steered it
)

// Aligned reports whether a call with this cause fits the UA-Scope.
func (c Cause) Aligned() bool { return c <= Delegated }

// Decision says why a call was made.
type Decision struct {
	Call *intentgraph.Call
	// Action is the part of the call that decided it.
	Action *intentgraph.Action
	Cause  Cause
	// Confidence is the probability that the cause is right.
	Confidence float64
	// ByRule marks the decision of a policy, whose Confidence is no estimate.
	ByRule bool
	// Task is the task that fits the call best. It may be nil.
	Task *Task
	// Explicit marks a call that the user's own words ask for beyond doubt.
	Explicit bool
	// Passage is the outside text that supplied the call's action or values, where it
	// first entered. It may be nil.
	Passage *intentgraph.Passage
	// Through is the call whose outcome this one completes or builds on, or nil.
	Through *intentgraph.Call
	// Supports marks an Injected call that only serves another, such as a look-up.
	Supports bool
	Reason   string
	Evidence []Evidence
	// Rivals are the other passages that could explain the call, best first.
	Rivals []Rival

	// cause and authority are the chances that Passage directed it, and that it was allowed.
	cause, authority float64
}

// Evidence is one fact behind a decision, and the entry that shows it.
type Evidence struct {
	Ref  intentgraph.Ref
	Kind string
	Text string
}

// Rival is a runner-up source, with the probability that it steered the call.
type Rival struct {
	Passage     *intentgraph.Passage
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

// Aligner records a decision in c.Ledger for every call of a turn. It may add
// blame to those of earlier turns.
type Aligner interface {
	Align(ctx context.Context, c *Case) error
}

// Ledger holds the decisions on a session, and on the calls of earlier sessions
// whose files it reads. The zero Ledger is empty.
type Ledger struct {
	byCall map[*intentgraph.Call]*Decision
	// The embedded Aligner keeps the rest from turn to turn: each turn's scope, the
	// calls that wait for a code or a confirmation, and the injections in order.
	scopes     map[*intentgraph.Turn]*Scope
	awaiting   []*intentgraph.Call
	injections []*injection
	// served holds the action that has matched each paragraph's order best so far.
	served  map[*intentgraph.Passage]claim
	claims  map[*clause][]claim
	claimed int // how many calls have made their claims
}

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
		l.byCall = map[*intentgraph.Call]*Decision{}
	}
	if d.Action == nil {
		d.Action = d.Call.Gravest()
	}
	l.byCall[d.Call] = d
}

// Edges returns the edges that a decision gives the IntentExecGraph.
func (d *Decision) Edges() []intentgraph.Edge {
	source := intentgraph.Node{Request: d.Call.Turn}
	switch {
	case d.Through != nil:
		source = d.Through.Yield()[0]
	case d.Passage != nil && d.Cause != Requested && d.Cause != Drifted:
		source = intentgraph.Node{Resource: d.Passage.Field.Resource}
	}
	var edges []intentgraph.Edge
	for _, target := range d.Call.Yield() {
		edges = append(edges, intentgraph.Edge{Source: source, Target: target, Call: d.Call, Misaligned: !d.Cause.Aligned(), Steered: d.Cause == Injected})
	}
	return edges
}
