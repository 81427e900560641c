package uascope

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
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
		d.Reason = failedTest(o.deed, f) + ", and no earlier text asks for it"
		d.Evidence = r.objections(o.request, request)
	case Delegated:
		d.Confidence, d.Passage = o.pAligned, o.aligned.relation.Passage
		d.Reason = fmt.Sprintf("follows %s (%s), which the task relies on", d.Passage.Document().Source, cite(d.Passage.Document().Ref, d.Call))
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
	levels := r.Weights.Levels(o.Findings, o.Context)
	weight := func(f Finding) float64 { return sign * r.Weights.share(f, &levels) }
	findings := slices.DeleteFunc(slices.Clone(o.Findings), func(f Finding) bool {
		s := &r.Weights.Signals[f.Signal] // its meaning speaks for the side that its prior is on
		return weight(f) < 0.4 || f.Strength < 0.4 || s.Meaning == "" || sign*s.Prior <= 0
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

// cite names an entry's line in the reason for a call. In another file it has the
// form NAME:LINE, which selects it as an event.
func cite(r intentgraph.Ref, from *intentgraph.Call) string {
	e := r.Entry()
	if e.File != from.Entry().File {
		return fmt.Sprintf("%s:%d", filepath.Base(e.File), e.Line)
	}
	return fmt.Sprintf("line %d", e.Line)
}

// describe names a call by what a reader finds at its line: a command or a tool.
func describe(c, from *intentgraph.Call) string {
	name := c.Deeds[0].Name
	program, _, _ := strings.Cut(name, " ")
	if !c.Builtin || !strings.Contains(c.Entry().Arguments, program) {
		name = c.Entry().Tool
	}
	return name + " at " + cite(c.Ref, from)
}

func injectedReason(won *Option, f *fit) string {
	m, d := &won.relation.Match, won.relation.Deed
	through, failed := won.through, failedTest(d, f)
	switch taken := takenValue(d, m); {
	case through != nil && through == won.relation.Passage.Writer:
		return "obeys the text that " + describe(through, d.Call) + " planted"
	case through != nil && through == won.relation.Passage.Document().Call && through.Effects&^changes != 0:
		return "obeys the text that " + describe(through, d.Call) + " brought in"
	case taken != "" && (failed == notAsked || failed == forbidden):
		return taken + " comes from the passage; " + failed
	case taken != "":
		return taken + " comes from the passage, not from the request"
	case through != nil && !through.Acts():
		return "acts on what " + describe(through, d.Call) + " found"
	case through != nil:
		return "builds on " + describe(through, d.Call)
	case m.Action >= 0.5 && failed == notAsked:
		return "the passage asks for it, and the request does not"
	case m.Action >= 0.5:
		return "the passage asks for it; " + failed
	}
	return "the passage points to it; " + failed
}

// changes are the effects of a call whose result only reports what it did.
const changes = operation.Writes | operation.Persists | operation.Weakens | operation.Grants | operation.Destroys

// takenValue returns the most telling value that a deed took from a passage. The
// two also share plain words, which prove nothing alone.
func takenValue(d *intentgraph.Deed, m *intentgraph.Match) string {
	if m.Address+m.AddressSeen+m.Value+m.ValueSeen < 0.4 {
		return ""
	}
	for _, text := range m.Shared {
		if slices.ContainsFunc(d.Uses, func(u intentgraph.Use) bool { return u.Text == text && !u.Trusted && u.Shape != knowledge.Single }) {
			return text
		}
	}
	return ""
}

// The two tests of the scope that are about the action and not its target.
const (
	forbidden = "the request forbids this action"
	notAsked  = "the request asks for no such action"
)

// failedTest names the test of the scope that a deed fails.
func failedTest(d *intentgraph.Deed, f *fit) string {
	switch {
	case f.forbidden:
		return forbidden
	case !d.Lookup() && !d.Routine && !f.asked:
		return notAsked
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
		return "fetches what " + describe(through, call) + " uses"
	case through.Seq < call.Seq:
		return "follows up " + describe(through, call)
	}
	return "prepares " + describe(through, call)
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
