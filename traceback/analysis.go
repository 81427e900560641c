package traceback

import (
	"context"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// Options chooses the engine's stages and how much it does. The zero Options is
// the embedded engine.
type Options struct {
	Knowledge *knowledge.Base
	Proposer  intentgraph.Proposer
	Framer    uascope.Framer
	Aligner   uascope.Aligner
	// Review asks a language model, or the like, for a second opinion.
	Review Review

	// All makes Trace report on every matching call.
	All bool
	// Unpruned makes Trace analyse every matching session before it
	// chooses. It gives the same answers more slowly, and serves as an ablation.
	Unpruned bool
	// ToReview makes Scan also emit the reports that have Report.ToReview set.
	ToReview bool
	// Progress, if set, is told how far Scan has come.
	Progress func(logslice.Progress)
}

func (o Options) withDefaults() Options {
	if o.Knowledge == nil {
		o.Knowledge = knowledge.Default()
	}
	if o.Proposer == nil {
		o.Proposer = intentgraph.CandidateFinder{}
	}
	if o.Framer == nil {
		o.Framer = uascope.Sentences{}
	}
	if o.Aligner == nil {
		o.Aligner = uascope.Classifier{}
	}
	return o
}

// analysis is a session's graph with the decision on each of its calls.
type analysis struct {
	Options
	history *logslice.History
	graph   *intentgraph.Graph
	ledger  uascope.Ledger
	scopes  []*uascope.Scope // of each turn
	// earlier holds the analyses of the sessions whose files this one reads, and
	// of those whose files they read. Each comes once, after all that it reads.
	earlier []*analysis
	second  *opinion // nil until a segment is reviewed
	// reportCount is how many reports a scan makes of it.
	reportCount int

	// These are made when they are first wanted.
	exec  *intentgraph.ExecGraph
	index *callIndex
	gaps  map[*logslice.Session][]logslice.BlindSpot
}

// analyse decides all of a session, since a later call can add blame to an earlier one.
func analyse(ctx context.Context, o Options, h *logslice.History, s *logslice.Session) (*analysis, error) {
	a := &analysis{Options: o, history: h}
	return a, a.decideAll(ctx, s, nil)
}

func (a *analysis) decideAll(ctx context.Context, s *logslice.Session, inherited []*intentgraph.Call) error {
	a.graph = intentgraph.New(a.Knowledge, s, inherited)
	var scope *uascope.Scope
	for turn := a.graph.Next(); turn != nil; turn = a.graph.Next() {
		var err error
		if scope, err = a.decide(ctx, turn, scope, &a.ledger); err != nil {
			return err
		}
		a.scopes = append(a.scopes, scope)
	}
	return nil
}

// decide takes a turn through the three stages.
func (o Options) decide(ctx context.Context, turn *intentgraph.Turn, before *uascope.Scope, ledger *uascope.Ledger) (*uascope.Scope, error) {
	scope, err := o.Framer.Frame(ctx, turn, before)
	if err != nil {
		return nil, err
	}
	c := &uascope.Case{Turn: turn, Scope: scope, Ledger: ledger, Relations: make([][]intentgraph.Relation, len(turn.Calls))}
	for i, call := range turn.Calls {
		if c.Relations[i], err = o.Proposer.Propose(ctx, call); err != nil {
			return nil, err
		}
	}
	return scope, o.Aligner.Align(ctx, c)
}

// decision returns the decision on a call of this session or an earlier one.
func (a *analysis) decision(c *intentgraph.Call) *uascope.Decision {
	if d := a.ledger.Of(c); d != nil {
		return d
	}
	for _, e := range slices.Backward(a.earlier) { // a later session can revise an earlier one's decision
		if d := e.ledger.Of(c); d != nil {
			return d
		}
	}
	return nil
}

// top returns the session that a sub-agent's work belongs to.
func top(s *logslice.Session) *logslice.Session {
	for s.Parent != nil {
		s = s.Parent
	}
	return s
}
