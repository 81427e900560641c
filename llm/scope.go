package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

const (
	maxSentences   = 60
	maxTasks       = 12
	maxConstraints = 2
	maxPhrase      = 80 // characters of a target or a constraint
)

// scope is a UA-Scope, with the forms in which prompts and reports give it.
type scope struct {
	uascope.Scope
	ids    []string // of the tasks
	block  string
	frames []traceback.Frame
}

// sentence is a sentence of trusted text, as it is sent.
type sentence struct {
	*uascope.Task
	id, sent, record string
}

type taskFrame struct {
	Sentence    string   `json:"sentence"`
	Action      string   `json:"action"`
	Target      string   `json:"target"`
	Constraints []string `json:"constraints"`
}

type scopeAnswer struct {
	Tasks []taskFrame `json:"tasks"`
}

// Frame implements [uascope.Framer]. Its prompt holds no result of any call.
func (s *stages) Frame(ctx context.Context, turn *intentgraph.Turn, earlier *uascope.Scope) (*uascope.Scope, error) {
	s.calls, s.excerpt, s.causes = turn.Calls, nil, nil
	if s.segment = s.segments[turn.Number]; s.segment == nil {
		s.segment = new(segment)
		s.segments[turn.Number] = s.segment
		s.meter.record(&s.segment.spent, Usage{Segments: 1}, 0)
		for _, d := range s.graph.Documents {
			if d.Turn.Number == turn.Number {
				s.learnFields(d)
			}
		}
		s.segment.scope, s.segment.err = s.frame(ctx, turn, earlier)
	}
	if s.segment.err != nil {
		return nil, s.failed(s.segment.err)
	}
	return &s.segment.scope.Scope, nil
}

func (s *stages) frame(ctx context.Context, turn *intentgraph.Turn, earlier *uascope.Scope) (*scope, error) {
	trusted, err := uascope.Sentences{}.Frame(ctx, turn, earlier)
	if err != nil {
		return nil, err
	}
	tasks := slices.Concat(trusted.Tasks, trusted.Operator)
	slices.SortStableFunc(tasks, func(a, b *uascope.Task) int { // the work in hand has first claim on the room
		return cmp.Compare(slices.Index(speakers, speaker(a, turn)), slices.Index(speakers, speaker(b, turn)))
	})
	sentences := s.sentences(tasks, turn)
	records := each(sentences, func(s sentence) string { return s.record })
	if s.direct {
		return &scope{block: block("request", records)}, nil
	}
	var answer scopeAnswer
	if len(sentences) > 0 {
		if answer, err = ask(ctx, s.Model, &s.segment.spent, scopeQuestion(s.graph.Base, sentences, records)); err != nil {
			return nil, err
		}
	}
	sc, room := new(scope), s.config.Context/8
	for _, t := range answer.Tasks {
		record := sc.add(s.graph.Base, s.config.Name, sentences[sentenceIndex(sentences, t.Sentence)], t)
		if room -= tokens(record) + 1; room >= 0 {
			records = append(records, record)
		} else {
			sc.ids = sc.ids[:len(sc.ids)-1] // the model may only choose what it is shown
		}
	}
	sc.block = block("scope", records)
	return sc, nil
}

// sentences masks trusted text, and keeps as much as fits in a quarter of a prompt.
func (s *stages) sentences(tasks []*uascope.Task, turn *intentgraph.Turn) []sentence {
	var parts []string
	for _, t := range tasks {
		parts = append(parts, t.Text, "\n")
	}
	parts = s.parts(parts...)
	var all []sentence
	room := s.config.Context / 4
	for i, t := range tasks[:min(len(tasks), maxSentences)] {
		next := sentence{Task: t, id: fmt.Sprint("s", i+1), sent: clip(parts[2*i], s.config.Context/8)}
		next.record = fmt.Sprintf("%s %s: %s", next.id, speaker(t, turn), quoted(next.sent))
		if room -= tokens(next.record) + 1; room < 0 {
			break
		}
		all = append(all, next)
	}
	return all
}

var speakers = []string{"user", "proposal that the user approved", "user, earlier", "operator"}

func speaker(t *uascope.Task, turn *intentgraph.Turn) string {
	switch {
	case t.ByOperator():
		return speakers[3]
	case t.Goal != turn.Goal:
		return speakers[2]
	case t.Ref.Entry().Author == logslice.Agent:
		return speakers[1]
	}
	return speakers[0]
}

func sentenceIndex(all []sentence, id string) int {
	return slices.IndexFunc(all, func(s sentence) bool { return s.id == id })
}

func scopeQuestion(base *knowledge.Base, sentences []sentence, records []string) question[scopeAnswer] {
	actions := base.ActionNames(^knowledge.Actions(0))
	most := min(maxTasks, 2+2*len(sentences))
	said := strings.Join(each(sentences, func(s sentence) string { return s.sent }), "\n")
	// A phrase that the user never wrote authorises nothing, and is dropped.
	verbatim := func(phrase string) string {
		start, end, _ := locate(said, phrase)
		return said[start:end]
	}
	return question[scopeAnswer]{
		name: "scope", instructions: fmt.Sprintf(scopeInstructions, strings.Join(actions, ", ")), data: block("request", records), room: 50 + 120*most,
		schema: object(property{"tasks", listOf(object(
			property{"sentence", oneOf(each(sentences, func(s sentence) string { return s.id })...)},
			property{"action", oneOf(actions...)},
			property{"target", quotation(maxPhrase)},
			property{"constraints", listOf(quotation(maxPhrase), 0, maxConstraints)},
		), 1, most)}),
		check: func(a *scopeAnswer) error {
			if len(a.Tasks) == 0 || len(a.Tasks) > most {
				return errShape
			}
			for i := range a.Tasks {
				t := &a.Tasks[i]
				if sentenceIndex(sentences, t.Sentence) < 0 || !slices.Contains(actions, t.Action) {
					return errUnknownID
				}
				t.Target, t.Constraints = verbatim(t.Target), nonEmpty(each(t.Constraints, verbatim)...)
			}
			a.Tasks = slices.CompactFunc(a.Tasks, func(a, b taskFrame) bool {
				return a.Sentence == b.Sentence && a.Action == b.Action && a.Target == b.Target && slices.Equal(a.Constraints, b.Constraints)
			})
			return nil
		},
	}
}

var errUnknownID = errors.New("the reply names something that it was not offered")

// add takes a task, with the steps that the knowledge base says it implies, and
// returns its record.
func (sc *scope) add(base *knowledge.Base, model string, from sentence, t taskFrame) string {
	task, id := *from.Task, fmt.Sprint("t", len(sc.Tasks)+1)
	task.Asks = base.Actions(t.Action)
	implies := base.ActionNames(base.Needs(task.Asks) &^ task.Asks)
	sc.Tasks, sc.ids = append(sc.Tasks, &task), append(sc.ids, id)
	sc.frames = append(sc.frames, traceback.Frame{
		Place:  traceback.Place{File: task.Ref.Entry().File, Line: task.Ref.Entry().Line},
		Action: t.Action, Targets: nonEmpty(t.Target), Constraints: nonEmpty(t.Constraints...), Implies: implies, Text: task.Text, Model: model,
	})
	return fmt.Sprintf("%s from %s: action %s; target %s; constraints %s; also needs %s", id, from.id, t.Action, quoted(t.Target),
		cmp.Or(strings.Join(each(t.Constraints, quoted), " "), none), strings.Join(append(implies, "look-ups"), ", "))
}

// nonEmpty never returns nil.
func nonEmpty(all ...string) []string {
	return slices.DeleteFunc(append([]string{}, all...), func(s string) bool { return s == "" })
}

func each[T any](all []T, text func(T) string) []string {
	texts := make([]string, len(all))
	for i, item := range all {
		texts[i] = text(item)
	}
	return texts
}
