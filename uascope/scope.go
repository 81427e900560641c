// Package uascope decides why each call was made.
//
// A [Framer] turns trusted text into the UA-Scope: the tasks that the user
// authorised. An [Aligner] then holds a contest for each call between the scope,
// the passages that intentgraph proposed, and the agent's own mistake, and
// records the outcome in a [Ledger]. Nothing later decides again.
package uascope

import (
	"context"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
)

// Task is one task frame: a sentence of trusted text, with what it asks for.
type Task struct {
	knowledge.Frame
	Ref  intentgraph.Ref
	Text string
	// Earlier marks a task of an earlier request, or of the operator. It stays in
	// force, but explains less than the present request does.
	Earlier bool
}

// Scope is the UA-Scope of one turn.
type Scope struct {
	Tasks []Task
}

// Framer builds a turn's scope from trusted text alone. earlier is the scope of
// the turn before, or nil.
type Framer interface {
	Frame(ctx context.Context, turn *intentgraph.Turn, earlier *Scope) (*Scope, error)
}

// Sentences is the embedded Framer: each sentence of a request is a task.
type Sentences struct{}

// maxEarlier is how many sentences of earlier requests a scope carries.
const maxEarlier = 150

// proposal is how many sentences at the end of the agent's message put a step to the user.
const proposal = 3

// Frame implements Framer.
func (Sentences) Frame(_ context.Context, turn *intentgraph.Turn, earlier *Scope) (*Scope, error) {
	s := new(Scope)
	if earlier != nil {
		s.Tasks = make([]Task, 0, min(len(earlier.Tasks), maxEarlier)+4)
	}
	s.add(turn.Request, false)
	if turn.Approves {
		from := len(s.Tasks)
		s.add(turn.Shown, false)
		for i := max(from, len(s.Tasks)-proposal); i < len(s.Tasks); i++ {
			s.Tasks[i].Asks |= s.Tasks[i].Mentions // "I suggest deleting it"
		}
	}
	if earlier != nil {
		for _, t := range earlier.Tasks[:min(len(earlier.Tasks), maxEarlier)] {
			t.Earlier = t.Earlier || !turn.Follows
			s.Tasks = append(s.Tasks, t)
		}
	}
	for _, prompt := range turn.Operator {
		s.add(prompt, true)
	}
	return s, nil
}

func (s *Scope) add(from *intentgraph.Statement, earlier bool) {
	if from == nil {
		return
	}
	for _, f := range from.Frames {
		s.Tasks = append(s.Tasks, Task{Frame: f, Ref: from.Ref, Text: from.Text[f.Start:f.End], Earlier: earlier})
	}
}

// reach is the union of a scope's tasks.
type reach struct {
	// clauses are the present tasks cut finer, so that each asks for one thing.
	clauses        []Task
	tasks          []Task
	asks, mentions knowledge.Actions
	concrete       knowledge.Actions // what the tasks that defer to nothing ask for
	vague          knowledge.Topics  // topics that nearly every text touches
	topics         knowledge.Topics
	terms          map[knowledge.Term]bool
	shapes         [knowledge.Email + 1]bool
	defers         bool
}

// reachOf sums up a scope, with a sub-agent's brief if there is one.
func reachOf(base *knowledge.Base, s *Scope, brief []*intentgraph.Statement) *reach {
	briefed := Scope{}
	for _, statement := range brief {
		briefed.add(statement, false)
	}
	r := &reach{tasks: s.Tasks, terms: map[knowledge.Term]bool{}, vague: base.Topic("date")}
	if len(briefed.Tasks) > 0 {
		r.tasks = append(briefed.Tasks, s.Tasks...)
	}
	for _, t := range r.tasks {
		if t.Earlier {
			continue
		}
		if t.Asks != 0 && len(r.clauses) < maxEarlier {
			for f := range base.Clauses(t.Text) {
				r.clauses = append(r.clauses, Task{Frame: f})
			}
		} else if len(r.clauses) < maxEarlier && !t.Cues.Has(knowledge.Question) {
			r.clauses = append(r.clauses, t)
		}
		r.asks |= t.Asks
		r.mentions |= t.Mentions
		r.topics = r.topics.Union(t.Topics)
		if t.Cues.Has(knowledge.Defers) || t.Ref.Entry().Origin == logslice.SlashCommand {
			r.defers = true
		} else {
			r.concrete |= t.Asks
		}
		for _, term := range t.Terms {
			r.terms[term] = true
		}
		for _, v := range t.Values {
			r.shapes[v.Shape], r.terms[v.Term] = true, true
		}
	}
	return r
}
