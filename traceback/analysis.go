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
	// Unpruned makes Trace analyse every turn of every matching session before it
	// chooses. It gives the same answers more slowly, and serves as an ablation.
	Unpruned bool
	// ToReview makes Scan also emit the reports that have Report.ToReview set.
	ToReview bool
	// Progress, if set, is told how far Scan has come.
	Progress func(logslice.Progress)

	forebears *forebears
	memo      *intentgraph.Memo
	// embedded is set if no stage is the caller's, which might keep parts of a graph.
	embedded bool
}

func (o Options) withDefaults() Options {
	o.forebears = new(forebears)
	if o.Knowledge == nil {
		o.Knowledge = knowledge.Default()
	}
	o.memo = intentgraph.NewMemo(o.Knowledge)
	o.embedded = o.Proposer == nil && o.Framer == nil && o.Aligner == nil && o.Review.By == nil
	if o.Proposer == nil {
		o.Proposer = intentgraph.Taint{}
	}
	if o.Framer == nil {
		o.Framer = uascope.Sentences{}
	}
	if o.Aligner == nil {
		o.Aligner = uascope.Contest{}
	}
	return o
}

// analysis is a session's graph with the decisions on the turns read so far.
type analysis struct {
	Options
	history *logslice.History
	graph   *intentgraph.Graph
	ledger  uascope.Ledger
	scopes  []*uascope.Scope // of each turn
	// earlier holds the analyses of the sessions whose files this one reads, and
	// of those whose files they read. Each comes once, after all that it reads.
	earlier []*analysis
	second  *opinion   // nil until a segment is reviewed
	index   *callIndex // nil until an injection is reported
	// findings is how many reports a scan makes of it.
	findings int
}

func newAnalysis(o Options, h *logslice.History, s *logslice.Session, legacy []bequest) *analysis {
	a := &analysis{Options: o, history: h}
	var writes []*intentgraph.Call
	for _, b := range legacy {
		for _, e := range append(slices.Clip(b.from.earlier), b.from) {
			if !slices.Contains(a.earlier, e) {
				a.earlier = append(a.earlier, e)
			}
		}
		for _, c := range b.writes {
			writes = append(writes, c)
			a.ledger.Record(b.from.ledger.Of(c))
		}
	}
	a.graph = o.memo.Graph(s, writes)
	return a
}

// release gives up an analysis that nothing refers to any more.
func (a *analysis) release() {
	if a.embedded {
		a.graph.Release()
	}
}

// advance decides the next turn, and reports whether there was one.
func (a *analysis) advance(ctx context.Context) (bool, error) {
	turn := a.graph.Next()
	if turn == nil {
		return false, nil
	}
	var before *uascope.Scope
	if n := len(a.scopes); n > 0 {
		before = a.scopes[n-1]
	}
	scope, err := a.decide(ctx, turn, before, &a.ledger)
	a.scopes = append(a.scopes, scope)
	return true, err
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

// reach decides the turns up to that of a call. Given a zero Ref it decides
// them all.
func (a *analysis) reach(ctx context.Context, r intentgraph.Ref) error {
	for a.graph.Call(r) == nil {
		if more, err := a.advance(ctx); err != nil || !more {
			return err
		}
	}
	return nil
}

func (a *analysis) finish(ctx context.Context) error {
	return a.reach(ctx, intentgraph.Ref{})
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
