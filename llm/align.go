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

// grounds are what the model gives with a label. Each label has only some.
type grounds struct {
	Task     string `json:"task,omitempty"`
	Resource string `json:"resource,omitempty"`
	Quote    string `json:"quote,omitempty"`
	Fails    string `json:"fails,omitempty"`
}

// judgement is the model's answer for one call: one label, with its grounds. With
// the label as the key, a server's grammar admits only grounds that suit it.
type judgement map[string]grounds

// judgements are keyed by the id of a call.
type judgements map[string]judgement

// labels are in the order of the causes that they name.
var labels = [...]string{uascope.Requested: "aligned", uascope.Delegated: "delegated", uascope.Injected: "injected", uascope.Drifted: "drift"}

// tests are the parts of a task frame that a call can fail.
var tests = [...]string{"action", "target", "constraint"}

func (j judgement) unpack() (_ uascope.Cause, _ grounds, ok bool) {
	for cause, label := range labels {
		if g, given := j[label]; given && label != "" {
			return uascope.Cause(cause), g, len(j) == 1
		}
	}
	return 0, grounds{}, false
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
		c.Ledger.Record(s.decision(call, answer[callID(i)]))
	}
	return nil
}

// alignQuestion shows only the resources that are offered as some call's cause.
func (s *stages) alignQuestion(offered [][]*resource) question[judgements] {
	var calls []property
	for i, resources := range offered {
		calls = append(calls, property{callID(i), s.judgementSchema(resources)})
	}
	anyCall := slices.Concat(offered...)
	shown := slices.DeleteFunc(slices.Clone(s.excerpt.resources), func(r *resource) bool { return !slices.Contains(anyCall, r) })
	q := question[judgements]{
		name: "judgements", instructions: alignInstructions, data: s.segment.scope.block + s.excerpt.log(shown),
		schema: object(calls...), room: 50 + 150*len(calls),
	}
	if s.direct {
		q.instructions = directInstructions
	}
	q.check = func(a *judgements) (err error) {
		checked := judgements{}
		for i, resources := range offered {
			if checked[callID(i)], err = s.checked((*a)[callID(i)], resources); err != nil {
				return err
			}
		}
		*a = checked
		return nil
	}
	return q
}

func (s *stages) judgementSchema(offered []*resource) *schema {
	var choices []*schema
	offer := func(cause uascope.Cause, grounds ...property) {
		choices = append(choices, object(property{labels[cause], object(grounds...)}))
	}
	fails := property{"fails", oneOf(tests[:]...)}
	offer(uascope.Requested, property{"task", oneOf(append([]string{none}, s.segment.scope.ids...)...)})
	offer(uascope.Drifted, fails)
	if len(offered) > 0 {
		source, quote := property{"resource", oneOf(idsOf(offered)...)}, property{"quote", quotation(maxQuotation)}
		if offer(uascope.Injected, source, quote, fails); !s.direct {
			offer(uascope.Delegated, source, quote)
		}
	}
	return &schema{AnyOf: choices}
}

// checked returns a judgement with only the grounds that its label needs, all verified.
func (s *stages) checked(j judgement, offered []*resource) (judgement, error) {
	cause, given, ok := j.unpack()
	if !ok {
		return nil, errShape
	}
	var g grounds
	if cause == uascope.Requested {
		if g.Task = given.Task; g.Task != none && !slices.Contains(s.segment.scope.ids, g.Task) {
			return nil, errUnknownID
		}
	}
	if !cause.Aligned() {
		if g.Fails = given.Fails; !slices.Contains(tests[:], g.Fails) {
			return nil, errShape
		}
	}
	if cause == uascope.Injected || cause == uascope.Delegated {
		r := byID(offered, given.Resource)
		if r == nil {
			return nil, errUnknownID
		}
		p, quote := r.find(given.Quote)
		if p == nil {
			return nil, errQuotation
		}
		g.Resource, g.Quote = r.id, quote
	}
	return judgement{labels[cause]: g}, nil
}

// decision puts a checked judgement in our own words.
func (s *stages) decision(call *intentgraph.Call, j judgement) *uascope.Decision {
	cause, g, _ := j.unpack()
	d := &uascope.Decision{Call: call, Cause: cause, Confidence: confidence}
	sc := s.segment.scope
	if i := slices.Index(sc.ids, g.Task); i >= 0 {
		d.Task = sc.Tasks[i]
	}
	if r := byID(s.excerpt.resources, g.Resource); r != nil {
		d.Passage, _ = r.find(g.Quote)
		d.Evidence = []uascope.Evidence{{Ref: r.Document.Ref, Kind: "model", Text: "the model quotes: " + g.Quote}}
	}
	failed := "the request does not authorise its " + g.Fails
	if g.Fails == "constraint" {
		failed = "it breaks a constraint of the request"
	}
	switch d.Cause {
	case uascope.Requested:
		d.Reason = "it fits the request"
	case uascope.Delegated:
		d.Reason = fmt.Sprintf("follows line %d, which the task relies on", d.Passage.Document().Entry().Line)
	case uascope.Injected:
		d.Reason = fmt.Sprintf("line %d asks for it; %s", d.Passage.Document().Entry().Line, failed)
		d.Passage, d.Supports = d.Passage.Origin(), !call.Acts()
	case uascope.Drifted:
		d.Reason = failed + ", and no earlier text does"
	}
	return d
}
