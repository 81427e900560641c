// Package traceback is AgentTracer's entry point. [Trace] says why a call was
// made, and [Scan] finds the injections that took hold in a history. Both take a
// history from [logslice.Open] and give one [Report] for each answer.
//
// The package only walks: package uascope has decided each call's cause.
package traceback

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
)

// settled is the confidence at which an injection ends the search among the
// matching calls. A weaker one is reported only if no other is better.
const settled = 0.8

// largestWave is the most sessions that are in memory together.
const largestWave = 16

// Trace explains the calls that match an event. It returns one report: on the
// latest match that an injection caused, or else on the gravest match,
// with an audit of them all. With Options.All it returns one for each match.
func Trace(ctx context.Context, h *logslice.History, event logslice.Event, o Options) ([]Report, error) {
	matches, err := h.Find(ctx, event)
	if err != nil {
		return nil, err
	}
	t := tracer{linker: newSearchLinker(h, o.withDefaults()), matches: len(matches)}
	groups := bySession(matches)
	// Waves grow, so that an early answer wastes little and a long search uses every core.
	for size := 1; len(groups) > 0 && !t.done(); size = min(size*4, largestWave) {
		wave := groups[max(len(groups)-size, 0):]
		groups = groups[:len(groups)-len(wave)]
		if err := t.wave(ctx, wave); err != nil {
			return nil, err
		}
	}
	return t.reports(ctx)
}

func bySession(matches []logslice.Match) [][]logslice.Match {
	var groups [][]logslice.Match
	for i, m := range matches {
		if i == 0 || m.Session != matches[i-1].Session {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], m)
	}
	return groups
}

// subject is a matching call, decided.
type subject struct {
	*analysis
	call    *intentgraph.Call
	verdict Verdict
}

func (s subject) confidence() float64 { return s.ledger.Of(s.call).Confidence }

// worse reports whether s deserves the report more than a later match does.
func (s subject) worse(later subject) bool {
	order := []Verdict{"", Authorized, Drift, Inconclusive, IPI}
	if s.verdict == IPI && later.verdict == IPI {
		return s.analysis != later.analysis && later.confidence() < settled && s.confidence() > later.confidence()
	}
	if s.verdict == later.verdict {
		return s.call.Gravest().Harm() > later.call.Gravest().Harm()
	}
	return slices.Index(order, s.verdict) > slices.Index(order, later.verdict)
}

type tracer struct {
	linker
	matches int

	chosen     subject
	candidates []Candidate // latest first
	all        []Report    // likewise
	subjects   []subject   // likewise, and kept only for a review
}

func (t *tracer) done() bool {
	return !t.All && !t.Unpruned && t.chosen.verdict == IPI && t.chosen.confidence() >= settled
}

func (t *tracer) wave(ctx context.Context, groups [][]logslice.Match) error {
	subjects, err := t.subjectsOf(ctx, groups)
	if err != nil {
		return err
	}
	for _, s := range slices.Backward(subjects) {
		if t.All {
			s, err := s.reviewed(ctx)
			if err != nil {
				return err
			}
			r, err := s.report()
			if err != nil {
				return err
			}
			t.all = append(t.all, r)
			continue
		}
		if t.Review.By != nil {
			t.subjects = append(t.subjects, s)
		}
		if s.worse(t.chosen) {
			t.chosen = s
		}
		if t.chosen.verdict != IPI {
			t.candidates = append(t.candidates, Candidate{s.step(s.call), s.verdict})
		}
	}
	return nil
}

// subjectsOf decides the matching calls of some sessions.
func (l *linker) subjectsOf(ctx context.Context, groups [][]logslice.Match) (all []subject, _ error) {
	subjects := make([][]subject, len(groups))
	workers, within := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, matches := range groups {
		workers.Go(func() (err error) {
			subjects[i], err = l.decideMatches(within, matches)
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for _, some := range subjects {
		a := some[0].analysis
		calls := slices.DeleteFunc(slices.Clone(a.graph.Calls), func(c *intentgraph.Call) bool { return a.ledger.Steered(c) == nil })
		for _, s := range some {
			calls = append(calls, s.call)
		}
		linked, err := l.link(ctx, a.graph.Session.Ref(), a.leadsOf(calls))
		if err != nil {
			return nil, err
		}
		for _, s := range some {
			if linked != nil {
				s.analysis, s.call = linked, linked.graph.Calls[s.call.Seq]
			}
			all = append(all, subject{s.analysis, s.call, s.analysis.verdict(s.call)})
		}
	}
	return all, nil
}

// decideMatches analyses the session of some matches by itself.
func (l *linker) decideMatches(ctx context.Context, matches []logslice.Match) (_ []subject, err error) {
	defer logslice.Recover(matches[0].Session.File, &err)
	s, err := l.history.Load(ctx, matches[0].Session)
	if err != nil {
		return nil, err
	}
	root := top(s)
	if matches[0].Inherited { // a sub-agent's copy of its parent's call is only in its own log
		root = s
	}
	a, err := analyse(ctx, l.Options, l.history, root)
	if err != nil {
		return nil, err
	}
	subjects := make([]subject, len(matches))
	for i, m := range matches {
		if subjects[i] = (subject{analysis: a, call: a.graph.Call(intentgraph.Ref{Session: s, Index: m.Entry})}); subjects[i].call == nil {
			return nil, errors.New(s.File + ": a matching call belongs to no turn of its session")
		}
	}
	return subjects, nil
}

func (t *tracer) reports(ctx context.Context) ([]Report, error) {
	if !t.All {
		if err := t.review(ctx); err != nil {
			return nil, err
		}
		r, err := t.chosen.report()
		if err != nil {
			return nil, err
		}
		if r.Verdict != IPI || r.Model != nil && r.Model.Embedded != IPI {
			slices.Reverse(t.candidates)
			r.Candidates = t.candidates
		}
		t.all = []Report{r}
	}
	slices.Reverse(t.all)
	problems := t.history.Problems()
	for i := range t.all {
		t.all[i].Matches = t.matches
		t.all[i].warn(problems)
	}
	return t.all, nil
}
