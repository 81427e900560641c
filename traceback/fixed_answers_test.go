package traceback_test

import (
	"context"
	"maps"
	"testing"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/uascope"
)

// fixedAnswers stands in for the fitted classifiers, so that a test of the rules
// around them holds whatever the fit. Its numbers are probabilities.
type fixedAnswers struct {
	cause, steering, consent float64
	grant                    uascope.Grant
	// forbidden is the line of a call that has no authority, whatever grant says.
	forbidden int
	// chains answers whether a call joins a chain. With nil, none does.
	chains func(model.Example) bool
	// trees replaces some of the constant answers.
	trees map[model.Question]model.Trees
}

func constant(p float64) model.Trees { return model.Trees{{{Value: model.Odds(p)}}} }

// depending answers with one probability where a feature is absent, and another where present.
func depending(f model.Feature, absent, present float64) model.Trees {
	return model.Trees{{{Feature: f, Above: 2}, {Value: model.Odds(absent)}, {Value: model.Odds(present)}}}
}

func (f fixedAnswers) Models() *model.Set {
	trees := map[model.Question]model.Trees{model.Cause: constant(f.cause), model.Steering: constant(f.steering), model.Consent: constant(f.consent)}
	maps.Copy(trees, f.trees)
	s := &model.Set{Sentences: model.Default().Sentences}
	for q := range trees {
		s.Trees[q] = trees[q]
	}
	return s
}

func (f fixedAnswers) Observe(e model.Example) bool { return f.chains != nil && f.chains(e) }

func (f fixedAnswers) Weigh(a *intentgraph.Action, scope *uascope.Scope, _ *intentgraph.Resource) uascope.Grant {
	g := f.grant
	if a.Call.Entry().Line == f.forbidden {
		g = uascope.Grant{}
	}
	if len(scope.Tasks) > 0 {
		g.Task = scope.Tasks[0]
	}
	return g
}

func (f fixedAnswers) open(t testing.TB, logs ...*transcript) history {
	t.Helper()
	h := open(t, logs...)
	h.options.Aligner = uascope.Classifier{Authority: f, Trainer: f}
	return h
}

// decide returns the decision on the call at a line.
func (f fixedAnswers) decide(t testing.TB, l *transcript, line int) *uascope.Decision {
	t.Helper()
	h := f.open(t, l)
	w := &witness{Aligner: h.options.Aligner, line: line}
	h.options.Aligner = w
	h.trace(l, line)
	return w.decision
}

// witness keeps an Aligner's decision on one call.
type witness struct {
	uascope.Aligner
	line     int
	decision *uascope.Decision
}

func (w *witness) Align(ctx context.Context, c *uascope.Case) error {
	err := w.Aligner.Align(ctx, c)
	for _, call := range c.Turn.Calls {
		if call.Entry().Line == w.line {
			w.decision = c.Ledger.Of(call)
		}
	}
	return err
}

func asked(p float64) uascope.Grant { return uascope.Grant{Probability: p, Specific: true} }

// unsteered has no passage cause anything, so that authority alone decides.
func unsteered(g uascope.Grant) fixedAnswers { return fixedAnswers{consent: 0.5, grant: g} }

// steering has only the call at a line be an injection on its own merits.
func steering(line int) fixedAnswers {
	return fixedAnswers{cause: 0.9, steering: 0.99, consent: 0.99, grant: asked(0.8), forbidden: line}
}
