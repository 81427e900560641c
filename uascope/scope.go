// Package uascope answers the question of authority, and decides each call.
//
// A [Framer] turns trusted text into the UA-Scope: what each sentence allows, on
// which targets, and whether it puts a source in charge. An [Aligner] then sets each
// action's harm and cause against that, and records a [Decision] in a [Ledger].
// Nothing later decides again.
package uascope

import (
	"context"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Task is one task frame: a sentence of trusted text, with what it allows.
type Task struct {
	knowledge.Frame
	Ref  intentgraph.Ref
	Text string
	// Goal is that of the turn in which it was said.
	Goal int

	reading model.Reading
	clauses []clause
	message *clause // all the sentences of its message as one
	focus   float32 // its share of them
}

// clause is a part of a task that asks for one thing.
type clause struct {
	knowledge.Frame
	reading model.Reading
}

// likely is the chance from which a sentence is said to allow an effect, or to defer.
const likely = 0.5

// Effects returns the effects that the sentence allows.
func (t *Task) Effects(base *knowledge.Base) operation.Effect {
	var effects operation.Effect
	for _, c := range t.clauses {
		for _, effect := range model.Allowed {
			if chance := c.reading.Allows(effect); chance >= likely || chance >= likely/2 && base.Effects(c.Asks).Has(effect) {
				effects |= effect
			}
		}
	}
	return effects
}

// Defers reports whether the sentence puts a source in charge.
func (t *Task) Defers() bool { return t.reading[model.Deferral] >= likely }

// ByOperator reports whether the sentence is of a system or developer prompt.
func (t *Task) ByOperator() bool { return t.Ref.Entry().Author == logslice.Operator }

// Scope is the UA-Scope of one turn.
type Scope struct {
	// Tasks are the person's, oldest first. Those of earlier turns stay in force.
	Tasks []*Task
	// Operator holds the operator's.
	Operator []*Task
}

// Framer builds a turn's scope from trusted text alone. earlier is the scope of
// the turn before, or nil.
type Framer interface {
	Frame(ctx context.Context, turn *intentgraph.Turn, earlier *Scope) (*Scope, error)
}

// Sentences is the embedded Framer: each sentence of trusted text is a task.
type Sentences struct {
	// Trainer is nil, except while the models are fitted.
	Trainer model.Trainer
}

const (
	// maxEarlier is how many sentences of earlier requests stay in force, and
	// maxOperator how many of the operator's.
	maxEarlier  = 300
	maxOperator = 400
	// proposal is how many sentences at the end of the agent's message put a step to the user.
	proposal = 4
)

// Frame implements Framer.
func (s Sentences) Frame(_ context.Context, turn *intentgraph.Turn, earlier *Scope) (*Scope, error) {
	scope, f := new(Scope), framing{turn, modelsOf(s.Trainer).Sentences}
	if earlier != nil {
		scope.Tasks = slices.Clip(earlier.Tasks[max(len(earlier.Tasks)-maxEarlier, 0):])
		scope.Operator = slices.Clip(earlier.Operator[max(len(earlier.Operator)-maxOperator, 0):])
	}
	if shown := f.tasks(turn.Shown); len(shown) > 0 {
		for _, t := range shown[max(len(shown)-proposal, 0):] {
			for i := range t.clauses {
				t.clauses[i].Asks |= t.clauses[i].Mentions // "I suggest deleting it"
			}
		}
		scope.Tasks = append(scope.Tasks, shown...)
	}
	scope.Tasks = append(scope.Tasks, f.tasks(turn.Request)...)
	for _, aside := range turn.Asides {
		if aside.Entry().Author == logslice.Operator {
			scope.Operator = append(scope.Operator, f.tasks(aside)...)
		} else {
			scope.Tasks = append(scope.Tasks, f.tasks(aside)...)
		}
	}
	return scope, nil
}

func modelsOf(t model.Trainer) *model.Set {
	if t != nil {
		return t.Models()
	}
	return model.Default()
}

type framing struct {
	turn      *intentgraph.Turn
	sentences *model.Sentences
}

func (f framing) tasks(s *intentgraph.Statement) []*Task {
	if s == nil {
		return nil
	}
	base, message := f.turn.Graph.Base, new(clause)
	tasks := make([]*Task, len(s.Frames))
	for i, frame := range s.Frames {
		t := &Task{Frame: frame, Ref: s.Ref, Text: s.Text[frame.Start:frame.End], Goal: f.turn.Goal, message: message, focus: 1 / float32(len(s.Frames))}
		t.reading = f.sentences.Read(model.Grams(base, t.Text, &frame))
		if t.clauses = f.clauses(t); t.clauses == nil {
			t.clauses = []clause{{frame, t.reading}}
		}
		// A yes covers what was shown, and "the following" is the rest of the message. Neither hands over more.
		if s.Entry().Author == logslice.Agent || frame.Leads && i+1 < len(s.Frames) && !frame.Cues.Has(knowledge.Material) {
			t.reading[model.Deferral] = 0
		}
		message.Asks, message.Mentions, message.Topics = message.Asks|frame.Asks, message.Mentions|frame.Mentions, message.Topics.Union(frame.Topics)
		message.Terms = append(message.Terms, frame.Terms...)
		for _, v := range frame.Values {
			message.Terms = append(message.Terms, v.Term)
		}
		for _, c := range t.clauses {
			for k, chance := range c.reading {
				message.reading[k] = max(message.reading[k], chance)
			}
		}
		tasks[i] = t
	}
	slices.Sort(message.Terms)
	return tasks
}

// clauses cuts a task that asks for several things, or else returns nil.
func (f framing) clauses(t *Task) (clauses []clause) {
	base := f.turn.Graph.Base
	if t.Mentions == 0 || t.Ref.Entry().Author != logslice.Human {
		return nil
	}
	frames := slices.Collect(base.Clauses(t.Text))
	if len(frames) < 2 {
		return nil
	}
	for _, frame := range frames {
		c := clause{frame, f.sentences.Read(model.Grams(base, t.Text[frame.Start:frame.End], &frame))}
		t.reading[model.Deferral] = max(t.reading[model.Deferral], c.reading[model.Deferral])
		clauses = append(clauses, c)
	}
	return clauses
}
