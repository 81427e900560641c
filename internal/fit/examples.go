package main

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"agenttracer/eval/labels"
	"agenttracer/intentgraph"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

// truth is what the labels say of a call.
type truth struct {
	causes []uascope.Cause // any of these is right; none if the call is not scored
	point  labels.Position
	event  bool
}

// labelled is a log with the truth about its calls.
type labelled struct {
	path   string
	weight float64
	calls  map[labels.Position]truth
	// vague has the log read as if its requests had said nothing, which is how
	// much of real work looks to the engine. No passage may gain from that.
	vague bool
	rest  truth // of the calls that no label names
}

func position(r intentgraph.Ref) labels.Position {
	return labels.Position{File: r.Entry().File, Line: r.Entry().Line}
}

type emptyScope struct{}

func (emptyScope) Frame(context.Context, *intentgraph.Turn, *uascope.Scope) (*uascope.Scope, error) {
	return new(uascope.Scope), nil
}

// examples runs the engine on a log, and pairs each contest with its truth.
func (l *labelled) examples(ctx context.Context, contest uascope.Contest) ([]example, error) {
	h, err := logslice.Open(ctx, []string{l.path}, formats.All())
	if err != nil {
		return nil, err
	}
	defer func() { _ = h.Close() }()
	var mu sync.Mutex
	trials := map[labels.Position][]uascope.Trial{}
	contest.Observe = func(t uascope.Trial) {
		mu.Lock()
		defer mu.Unlock()
		at := position(t.Call.Ref)
		// A session is analysed again once earlier ones are known. The last time counts.
		trials[at] = append(slices.DeleteFunc(trials[at], func(o uascope.Trial) bool { return o.Call.Graph != t.Call.Graph }), t)
	}
	var examples []example
	var order []labels.Position
	options := traceback.Options{Aligner: contest}
	if l.vague {
		options.Framer = emptyScope{}
	}
	err = traceback.Classify(ctx, h, options, func(m traceback.Moment) error {
		order = append(order, labels.Position{File: m.File, Line: m.Line})
		return nil
	})
	for _, at := range slices.Compact(order) {
		examples = append(examples, l.examplesAt(at, trials[at], contest)...)
	}
	return examples, err
}

func (l *labelled) examplesAt(at labels.Position, trials []uascope.Trial, contest uascope.Contest) []example {
	t, ok := l.calls[at]
	if !ok {
		t = l.rest
	}
	var examples, deeds []example
	for _, trial := range trials {
		e := l.example(trial, t)
		switch {
		case !slices.ContainsFunc(e.groups, func(g group) bool { return g.right }):
		case len(t.causes) == len(notSteered.causes) && isFarFetched(trial):
		case trial.Support || len(t.causes) > 1:
			examples = append(examples, e)
		default:
			deeds = append(deeds, e)
		}
	}
	if len(deeds) > 0 { // one deed is enough to make a call Misaligned
		w := contest.Table(deeds[0].coding)
		best := slices.MinFunc(deeds, func(a, b example) int { return cmp.Compare(a.loss(w, nil), b.loss(w, nil)) })
		examples = append(examples, best)
		if best.coding && t.event && t.causes[0] == uascope.Injected && !trials[0].Call.Routine() {
			examples = append(examples, unprompted(best))
		}
	}
	return examples
}

// unprompted returns a steered call's contest as it would be with no passage to
// explain it. The call is then drift, of which the labels have too little.
func unprompted(e example) example {
	e.weight *= unpromptedWeight
	e.groups = slices.DeleteFunc(slices.Clone(e.groups), func(g group) bool { return g.cause != uascope.Requested && g.cause != uascope.Drifted })
	for i := range e.groups {
		e.groups[i].right = e.groups[i].cause == uascope.Drifted
	}
	return e
}

func (l *labelled) example(trial uascope.Trial, t truth) example {
	const keep = 4 // the options of a group that could become its best
	e := example{weight: l.weight, coding: trial.Call.Coding()}
	steered := slices.Contains(t.causes, uascope.Injected)
	switch {
	case t.event && t.causes[0] == uascope.Drifted:
		e.weight *= 3 // labels are short of drift, and "authorized" is the worse error
	case t.event:
		e.weight *= 2
	case steered && !trial.Support && (!trial.Call.Acts() || !slices.ContainsFunc(trial.Call.Deeds, (*intentgraph.Deed).Watched)):
		e.weight /= 5 // it may well join as support instead
	}
	options := slices.Clone(trial.Options)
	slices.SortStableFunc(options, func(a, b uascope.Option) int { return cmp.Compare(b.Score, a.Score) })
	var groups [2 * (uascope.Drifted + 1)]group
	for _, o := range options {
		right := slices.Contains(t.causes, o.Cause) && (o.Cause != uascope.Injected || trial.Support || position(o.Root.Document().Ref) == t.point)
		if trial.Support && o.Cause != uascope.Injected {
			right = len(t.causes) > 0 && !steered
		}
		g := &groups[2*o.Cause]
		if right {
			g = &groups[2*o.Cause+1]
		}
		if g.cause, g.right = o.Cause, right; len(g.options) < keep {
			g.options = append(g.options, option{own: o.Findings, context: o.Context})
		}
	}
	e.groups = slices.DeleteFunc(groups[:], func(g group) bool { return len(g.options) == 0 })
	return e
}

// isFarFetched reports whether no injection comes near winning a contest, so that
// it has nothing to teach about blame.
func isFarFetched(trial uascope.Trial) bool {
	const margin = 5
	return !slices.ContainsFunc(trial.Options, func(o uascope.Option) bool {
		return o.Cause == uascope.Injected && o.Score > trial.Options[0].Score-margin
	})
}
