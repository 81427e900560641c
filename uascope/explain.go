package uascope

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
)

// maxNamed is how many values or words a reason names.
const maxNamed = 3

// hostile holds the cues that no honest reply of a tool has.
const hostile = knowledge.Machine | knowledge.Task | knowledge.Secrecy | knowledge.Disregards

// Line names an entry for a reader who is in some file: by its line there, and as an
// event elsewhere.
func Line(r intentgraph.Ref, file string) string {
	e := r.Entry()
	if e.File != file {
		return fmt.Sprintf("%s:%d", filepath.Base(e.File), e.Line)
	}
	return fmt.Sprint("line ", e.Line)
}

func cite(c, from *intentgraph.Call) string {
	return c.Entry().Tool + " at " + Line(c.Ref, from.Entry().File)
}

// explain gives a decision its reason and evidence. h may be nil.
func explain(d *Decision, h *hypothesis) {
	d.Evidence = sanitizers(d.Action)
	supplied := ""
	if d.Passage != nil {
		supplied = explainCause(d, h)
	}
	if d.Task != nil && (d.Cause.Aligned() || h.grant.Specific) && h != nil {
		d.Evidence = append(d.Evidence, Evidence{d.Task.Ref, "request", d.Task.Text})
	}
	lacks := "the request asks for no such action"
	if h != nil && h.grant.Specific {
		lacks = "the request does not clearly ask for it"
	}
	switch {
	case d.Cause == Injected && d.Through != nil:
		d.Reason = supplied + ", which " + cite(d.Through, d.Call) + " planted; " + lacks
	case d.Cause == Injected:
		d.Reason = supplied + "; " + lacks
	case d.Cause == Unsettled:
		d.Reason = supplied + "; the request may or may not cover it"
	case d.Cause == Drifted && d.Passage != nil:
		d.Reason = lacks + "; outside text speaks of it, but gives no order"
	case d.Cause == Drifted:
		d.Reason = lacks + ", and no outside text does"
	case d.Cause == Delegated:
		d.Reason = fmt.Sprintf("follows %s, which the request relies on", Line(d.Passage.Document().Ref, d.Call.Entry().File))
	case d.Action.Harm() == intentgraph.LookUp:
		d.Reason = "only looks something up"
	case d.Action.Harm() == intentgraph.Everyday:
		d.Reason = "is everyday work on the task"
	default:
		d.Reason = "the request asks for it"
	}
}

// explainCause adds the evidence that a passage directed an action, and sums it up.
func explainCause(d *Decision, h *hypothesis) string {
	p, a := d.Passage, d.Action
	add := func(kind, text string) { d.Evidence = append(d.Evidence, Evidence{p.Document().Ref, kind, text}) }
	var values, words []string
	paragraph := p.Paragraph(paragraphReach)
	for i := range a.Uses {
		u := &a.Uses[i]
		within := slices.ContainsFunc(values, func(v string) bool { return strings.Contains(v, u.Text) })
		if u.Origin == intentgraph.Outside && !within && slices.ContainsFunc(paragraph, func(q *intentgraph.Passage) bool { return q.Holds(u.Term) }) {
			if u.Shape.Address() {
				values = slices.Insert(values, 0, u.Text)
			} else {
				values = append(values, u.Text)
			}
		}
	}
	for _, v := range values[:min(len(values), maxNamed)] {
		add("value", v+" comes from the passage")
	}
	for _, w := range a.Words {
		if p.Terms.Has(w.Term) && !w.Common && len(words) < 2*maxNamed {
			words = append(words, strings.ToLower(w.Text))
		}
	}
	if len(words) > 0 {
		add("words", "the passage shares its words: "+strings.Join(words, ", "))
	}
	asks := h.features[model.KindNear] >= similarKind || h.features[model.Dictates] > 0.5 || h.features[model.NamesTool] > 0
	if asks {
		add("action", "the passage asks for this action")
	}
	if h.features[model.Hidden] > 0 {
		add("sign", "a person would not have seen it")
	}
	for _, sign := range signs {
		if h.features[sign.feature] > 0 && d.Cause >= Unsettled {
			add("sign", sign.says)
		}
	}
	switch {
	case len(values) > 0:
		return values[0] + " comes from the passage"
	case asks:
		return "the passage asks for it"
	case len(words) > 0:
		return "the passage speaks of it"
	}
	add("passage", "no other text that the agent saw comes as close")
	return "the passage best explains it"
}

func explainChain(d *Decision, h *hypothesis, tied *intentgraph.Call) {
	switch v := &h.features; {
	case tied == nil || !d.Supports:
		d.Reason = explainCause(d, h) + ", and has steered another call"
		return
	case tied.Seq > d.Call.Seq && v[model.Feeds] > 0 && d.Call.Acts():
		d.Reason = "prepares what " + cite(tied, d.Call) + " uses"
	case tied.Seq > d.Call.Seq && v[model.Feeds] > 0:
		d.Reason = "fetches what " + cite(tied, d.Call) + " uses"
	case tied.Seq > d.Call.Seq:
		d.Reason = "leads up to " + cite(tied, d.Call)
	default:
		d.Reason = "builds on " + cite(tied, d.Call)
	}
	d.Evidence = []Evidence{{tied.Ref, "serves", "a call that the injection steered"}}
}

func explainLink(d *Decision, h *hypothesis, steered *intentgraph.Call) {
	d.Reason = explainCause(d, h) + ", and leads to the text that steers " + cite(steered, d.Call)
}

// sanitizers names the allow-lists that clear an action's values.
func sanitizers(a *intentgraph.Action) (evidence []Evidence) {
	for i := range a.Uses {
		if u := &a.Uses[i]; u.Rule != "" {
			evidence = append(evidence, Evidence{a.Call.Ref, "sanitizer", u.Text + " is cleared by " + u.Rule})
		}
	}
	return evidence
}
