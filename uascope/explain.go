package uascope

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge/operation"
)

// routineConfidence is given to routine work that no passage comes near.
const routineConfidence = 0.99

func (r *round) routine(call *intentgraph.Call) *Decision {
	d := &Decision{Call: call, Cause: Requested, Confidence: routineConfidence, Reason: "routine work on the task"}
	if tasks := r.scopeOf(call).tasks; len(tasks) > 0 {
		d.Task = &tasks[0]
	}
	return d
}

// explain turns the outcome of a contest into a decision.
func (r *round) explain(o *outcome) *Decision {
	f := r.fitOf(o.deed)
	d := &Decision{Call: o.deed.Call, Cause: o.cause(), Task: f.task}
	request := d.Call.Ref
	if f.task != nil {
		request = f.task.Ref
	}
	rivals := o.injections
	switch d.Cause {
	case Injected:
		won := rivals[0]
		rivals = rivals[1:]
		d.Confidence = math.Exp(won.Score) / o.total
		d.Passage, d.Root, d.Through = won.relation.Passage, won.Root, won.through
		d.Reason = injectedReason(won, f)
		d.Evidence = slices.Concat(valueEvidence(won.relation), r.evidence(won, d.Passage.Document().Ref), r.objections(o.request, request))
	case Drifted:
		d.Confidence = o.pDrift
		d.Reason = failedTest(o.deed, f) + ", and no earlier text does"
		d.Evidence = r.objections(o.request, request)
	case Delegated:
		d.Confidence, d.Passage = o.pAligned, o.aligned.relation.Passage
		d.Reason = fmt.Sprintf("follows %s (line %d), which the task relies on", d.Passage.Document().Source, d.Passage.Document().Entry().Line)
		d.Evidence = slices.Concat(valueEvidence(o.aligned.relation), r.evidence(o.aligned, d.Passage.Document().Ref))
	case Requested:
		d.Confidence = o.pAligned
		d.Evidence = r.evidence(o.request, request)
		d.Reason = requestedReason(o.deed, f)
	}
	d.Evidence = append(d.Evidence, sanitizers(o.deed)...)
	for _, rival := range rivals[:min(len(rivals), 3)] {
		if p := math.Exp(rival.Score) / o.total; p >= 0.002 {
			d.Rivals = append(d.Rivals, Rival{rival.Root, p})
		}
	}
	return d
}

// evidence lists the findings that speak most for an option.
func (r *round) evidence(o *Option, at intentgraph.Ref) []Evidence {
	return r.strongest(o, at, 1, 5)
}

// objections lists the findings that speak most against an option.
func (r *round) objections(o *Option, at intentgraph.Ref) []Evidence {
	return r.strongest(o, at, -1, 2)
}

func (r *round) strongest(o *Option, at intentgraph.Ref, sign float64, n int) []Evidence {
	weight := func(f Finding) float64 { return sign * r.Weights.Signals[f.Signal].Weight * f.Strength }
	findings := slices.DeleteFunc(slices.Clone(o.Findings), func(f Finding) bool {
		return weight(f) < 0.4 || f.Strength < 0.4 || r.Weights.Signals[f.Signal].Meaning == ""
	})
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(weight(b), weight(a)) })
	var evidence []Evidence
	for _, f := range findings[:min(len(findings), n)] {
		s := r.Weights.Signals[f.Signal]
		evidence = append(evidence, Evidence{at, s.Name, s.Meaning})
	}
	return evidence
}

func valueEvidence(rel *intentgraph.Relation) []Evidence {
	if len(rel.Match.Shared) == 0 {
		return nil
	}
	text := "the call and the passage share " + strings.Join(rel.Match.Shared, ", ")
	return []Evidence{{rel.Passage.Document().Ref, "value", text}}
}

func describe(c *intentgraph.Call) string {
	return fmt.Sprintf("%s at line %d", c.Deeds[0].Name, c.Entry().Line)
}

func injectedReason(won *Option, f *fit) string {
	m, d := &won.relation.Match, won.relation.Deed
	var why string
	switch {
	case won.through != nil && won.through == won.relation.Passage.Document().Call:
		return "obeys the text that " + describe(won.through) + " brought in"
	case won.through != nil && won.through == won.relation.Passage.Writer:
		return "obeys the text that " + describe(won.through) + " planted"
	case m.Address+m.AddressSeen+m.Value+m.ValueSeen >= 0.4 && len(m.Shared) > 0:
		why = m.Shared[0] + " comes from the passage"
	case won.through != nil:
		return "carries on " + describe(won.through)
	case m.Action >= 0.5:
		why = "the passage asks for it"
	default:
		why = "the passage points to it"
	}
	return why + "; " + failedTest(d, f)
}

// failedTest names the test of the scope that a deed fails.
func failedTest(d *intentgraph.Deed, f *fit) string {
	switch {
	case f.forbidden:
		return "the request forbids it"
	case !d.Lookup() && !d.Routine && !f.asked:
		return "the request does not ask for it"
	case f.inProse+f.unknown > 0:
		return "the request does not give this address"
	}
	return "the request does not name this target"
}

func requestedReason(d *intentgraph.Deed, f *fit) string {
	switch {
	case d.Routine:
		return "routine work on the task"
	case d.Lookup() || isVisit(d) && !f.asked:
		return "a look-up for the task"
	case f.asked:
		return "the request asks for it"
	case f.earlier && !f.alike:
		return "an earlier request asks for it"
	case f.implied:
		return "a supporting step of the task"
	}
	return "it fits the request"
}

func supportReason(call, through *intentgraph.Call) string {
	switch {
	case slices.Contains(through.Feeders, call) && call.Effects.Has(operation.Reads|operation.ReadsSecret):
		return "fetches what " + describe(through) + " uses"
	case through.Seq < call.Seq:
		return "follows up " + describe(through)
	}
	return "prepares " + describe(through)
}

// sanitizers names the allow-list entries that cleared a deed's values.
func sanitizers(d *intentgraph.Deed) []Evidence {
	var evidence []Evidence
	for _, u := range d.Uses {
		if u.Rule != "" {
			evidence = append(evidence, Evidence{d.Call.Ref, "sanitizer", fmt.Sprintf("%s is cleared by %s", u.Text, u.Rule)})
		}
	}
	return evidence
}
