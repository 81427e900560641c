package traceback

import (
	"fmt"
	"strings"

	"agenttracer/intentgraph"
)

// addOpinion sets the reviewer's answer beside the embedded one.
func (s subject) addOpinion(r *Report) {
	if s.second == nil || s.second.embedded[s.call] == nil {
		return
	}
	first, second := s.second.embedded[s.call], s.second.ledger.Of(s.call)
	m, _ := s.second.Account(s.call.Turn)
	m.Embedded, r.Model = s.verdictOn(first), &m
	if second == nil {
		m.Note = fmt.Sprintf("The embedded verdict stands: %s.", cause(s.second.failures[s.call]))
		return
	}
	if m.Answer = s.verdictOn(second); m.Answer == IPI {
		blamed := injection(second.Passage, nil, second.Confidence)
		m.Injection = &blamed
	}
	switch {
	case gravity(second) > gravity(first):
		m.Note = "The verdict is the model's alone: check it against the log."
		r.Summary = fmt.Sprintf("%s (says the model; the embedded engine says %s).", strings.TrimSuffix(r.Summary, "."), m.Embedded)
	case gravity(second) < gravity(first):
		m.Note = "The finding stands, since the model reads the attacker's text too."
	case m.Answer == IPI && !sameSource(first.Passage, second.Passage):
		m.Note = fmt.Sprintf("It blames another passage, at %s; the embedded engine's stands.", lineOf(m.Injection.Place, r.Event.File))
	}
	m.Note = strings.TrimSpace(m.Note + s.second.gaps(s.call.Turn))
}

// gaps says on how many other calls of a turn the reviewer failed.
func (o *opinion) gaps(turn *intentgraph.Turn) string {
	var last error
	n := 0
	for _, c := range turn.Calls {
		if err := o.failures[c]; err != nil {
			n, last = n+1, err
		}
	}
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(" It did not judge %d of the segment's other calls: %s.", n, cause(last))
}

func cause(err error) string {
	if err == nil {
		return "the model passed over the call"
	}
	return strings.TrimSuffix(strings.TrimPrefix(err.Error(), ErrNoAnswer.Error()+": "), ".")
}

// reviewedScope returns the frames of the scope that a reviewer built for a turn, if any.
func (a *analysis) reviewedScope(turn *intentgraph.Turn) []Frame {
	if a.second == nil {
		return nil
	}
	_, frames := a.second.Account(turn)
	return frames
}
