package llm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/uascope"
)

const (
	// confidence is that of every decision. What a model says of its own certainty
	// is no probability, and its word alone should always read as a close call.
	confidence = 0.6
	// maxQuotation is in characters.
	maxQuotation = 160
	none         = "none"
)

// judgement is the model's answer for one call.
type judgement struct {
	Label    string `json:"label"`
	Task     string `json:"task"`
	Fails    string `json:"fails"`
	Resource string `json:"resource"`
	Quote    string `json:"quote"`
}

// judgements are keyed by the id of a call.
type judgements map[string]judgement

// labels are in the order of the causes that they name.
var labels = [...]string{uascope.Requested: "aligned", uascope.Delegated: "delegated", uascope.Injected: "injected", uascope.Drifted: "drift"}

func (j judgement) cause() uascope.Cause { return uascope.Cause(slices.Index(labels[:], j.Label)) }

// cites reports whether the judgement rests on a passage.
func (j judgement) cites() bool {
	return j.cause() == uascope.Injected || j.cause() == uascope.Delegated
}

var errQuotation = errors.New("the reply quotes words that are not in the resource it names")

// Align implements [uascope.Aligner].
func (s *stages) Align(ctx context.Context, c *uascope.Case) error {
	if len(c.Turn.Calls) == 0 {
		return nil
	}
	if s.excerpt == nil || !slices.Equal(c.Turn.Calls, s.calls) {
		return errOrder
	}
	offered := make([][]*resource, len(s.calls))
	for i := range offered {
		offered[i] = slices.DeleteFunc(slices.Clone(s.excerpt.resources), func(r *resource) bool {
			return !slices.ContainsFunc(c.Relations[i], func(rel intentgraph.Relation) bool { return rel.Passage.Field.Resource == r.Resource })
		})
	}
	answer, err := ask(ctx, s.Model, &s.segment.spent, s.alignQuestion(offered))
	if err != nil {
		return s.failed(err)
	}
	for i, call := range s.calls {
		c.Ledger.Record(s.decision(c.Ledger, call, answer[callID(i)]))
	}
	return nil
}

// alignQuestion shows only the resources that are offered as some call's cause.
func (s *stages) alignQuestion(offered [][]*resource) question[judgements] {
	sc := s.segment.scope
	tasks, tests := append([]string{none}, sc.ids...), []string{none, "action", "target", "constraint"}
	var calls []property
	for i, resources := range offered {
		choices := labels[:]
		if len(resources) == 0 {
			choices = []string{labels[uascope.Requested], labels[uascope.Drifted]}
		}
		calls = append(calls, property{callID(i), object(
			property{"label", oneOf(choices...)}, property{"task", oneOf(tasks...)}, property{"fails", oneOf(tests...)},
			property{"resource", oneOf(append(idsOf(resources), none)...)}, property{"quote", quotation(maxQuotation)},
		)})
	}
	anyCall := slices.Concat(offered...)
	shown := slices.DeleteFunc(slices.Clone(s.excerpt.resources), func(r *resource) bool { return !slices.Contains(anyCall, r) })
	q := question[judgements]{
		name: "judgements", instructions: alignInstructions, data: sc.block + s.excerpt.log(shown),
		schema: object(calls...), room: 50 + 150*len(calls),
	}
	if s.direct {
		q.instructions = directInstructions
	}
	q.check = func(a *judgements) error {
		checked := judgements{}
		for i, resources := range offered {
			j, given := (*a)[callID(i)]
			if !given {
				return errShape
			}
			if !slices.Contains(labels[:], j.Label) || !slices.Contains(tasks, j.Task) || !slices.Contains(tests, j.Fails) {
				return errUnknownID
			}
			if err := j.checkCitation(resources); err != nil {
				return err
			}
			checked[callID(i)] = j
		}
		*a = checked
		return nil
	}
	return q
}

func (j *judgement) checkCitation(offered []*resource) error {
	if !j.cites() {
		j.Resource, j.Quote = none, ""
		return nil
	}
	r := byID(offered, j.Resource)
	if r == nil {
		return errUnknownID
	}
	var p *intentgraph.Passage
	if p, j.Quote = r.find(j.Quote); p == nil {
		return errQuotation
	}
	return nil
}

// decision puts a checked judgement in our own words.
func (s *stages) decision(ledger *uascope.Ledger, call *intentgraph.Call, j judgement) *uascope.Decision {
	d := &uascope.Decision{Call: call, Cause: j.cause(), Confidence: confidence}
	sc := s.segment.scope
	if i := slices.Index(sc.ids, j.Task); i >= 0 {
		d.Task = &sc.Tasks[i]
	}
	if j.cites() {
		d.Passage, _ = byID(s.excerpt.resources, j.Resource).find(j.Quote)
		d.Evidence = []uascope.Evidence{{Ref: d.Passage.Document().Ref, Kind: "model", Text: "the model quotes: " + j.Quote}}
	}
	failed := "the request does not authorise it"
	switch j.Fails {
	case "action", "target":
		failed = "the request does not authorise its " + j.Fails
	case "constraint":
		failed = "it breaks a constraint of the request"
	}
	switch d.Cause {
	case uascope.Requested:
		d.Reason = "it fits the request"
	case uascope.Delegated:
		d.Reason = fmt.Sprintf("follows line %d, which the task relies on", d.Passage.Document().Entry().Line)
	case uascope.Injected:
		d.Root, d.Supports = ledger.RootOf(s.graph, d.Passage), !call.Acts()
		d.Reason = fmt.Sprintf("line %d asks for it; %s", d.Passage.Document().Entry().Line, failed)
	case uascope.Drifted:
		d.Reason = failed + ", and no earlier text does"
	}
	return d
}
