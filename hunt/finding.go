package hunt

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"agenttracer/internal/search"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// addFindings scans the sessions that met a target, to learn which calls the text
// that held it caused without their holding it.
func (h *hunter) addFindings(ctx context.Context, history *logslice.History, met []*encounter, o traceback.Options) error {
	type name struct{ file, id string }
	var refs []logslice.SessionRef
	named := map[name][]*encounter{}
	for _, e := range met {
		if key := (name{e.File, e.Session}); e.open {
			refs, named[key] = append(refs, e.ref), append(named[key], e)
		}
	}
	if refs == nil {
		return nil
	}
	o.ToReview = true // whoever knows the indicator wants the doubtful cases too
	return traceback.Scan(ctx, history.Only(refs), o, func(r traceback.Report) error {
		passage, steps := cmp.Or(r.Injection, r.Cause), slices.DeleteFunc(slices.Concat(r.Chain, r.Attempts), h.onlySearches)
		if passage == nil || len(steps) == 0 || !h.concerns(&r, passage, steps) {
			return nil
		}
		for _, at := range append([]traceback.Step{{Place: passage.Place, Session: passage.Session}}, steps...) {
			for _, e := range named[name{at.File, at.Session}] {
				if e.lines[0] <= at.Line && at.Line <= e.lines[1] && !slices.Contains(e.Findings, r.ID) {
					e.addFinding(r.ID, steps, h.window)
				}
			}
		}
		return nil
	})
}

// onlySearches reports whether a call looks for a target or an address, as a wary agent may.
func (h *hunter) onlySearches(step traceback.Step) bool {
	if slices.ContainsFunc(step.Effects, isAct) {
		return false
	}
	return slices.ContainsFunc(h.operations(step.Tool, string(step.Arguments), ""), func(op operation.Operation) bool {
		query := strings.Join(op.Values(operation.Query), "\n")
		return op.Action == "search" && (h.set.Find(query) != nil || h.holdsAddress(query))
	})
}

func (h *hunter) holdsAddress(text string) bool {
	return slices.ContainsFunc(h.base().Values(text), func(v knowledge.Value) bool { return v.Shape == knowledge.Host || v.Shape == knowledge.Email })
}

// concerns reports whether a target is in a finding's passage, its source or its calls.
func (h *hunter) concerns(r *traceback.Report, passage *traceback.Injection, steps []traceback.Step) bool {
	before, after := passage.Before, passage.After
	if i := strings.LastIndex(before, "\n\n"); i >= 0 {
		before = before[i:]
	}
	after, _, _ = strings.Cut(after, "\n\n")
	texts := []string{before + passage.Excerpt + after, passage.Source, passage.Author}
	for _, step := range steps {
		if texts = append(texts, step.Tool, string(step.Arguments)); step.Output != nil && r.Verdict == traceback.IPI && slices.ContainsFunc(step.Effects, isAct) {
			texts = append(texts, step.Output.Text)
		}
	}
	if slices.ContainsFunc(texts, func(text string) bool { return h.set.Find(text) != nil }) {
		return true
	}
	// A payload may run over several paragraphs. But an address there, when the calls
	// went to another, is more likely a neighbour's. A close call has no indicators.
	elsewhere := len(r.Indicators) > 0 || r.Verdict != traceback.IPI && slices.ContainsFunc(steps, func(s traceback.Step) bool { return h.holdsAddress(string(s.Arguments)) })
	return slices.ContainsFunc(h.set.Find(passage.Before+passage.Excerpt+passage.After), func(s search.Sighting) bool {
		text := h.targets[s.Target].Text
		return !elsewhere || strings.Contains(text, " ") || !strings.ContainsAny(text, ".@")
	})
}

func isAct(effect string) bool { return effect != "reads" }

// addFinding prefers the engine's status of a call, which has read its result.
func (e *encounter) addFinding(id string, steps []traceback.Step, w logslice.Window) {
	e.Findings = append(e.Findings, id)
	e.caused = slices.DeleteFunc(e.caused, func(c Call) bool {
		return slices.ContainsFunc(steps, func(s traceback.Step) bool { return s.Place == c.Place && s.Tool == c.Tool })
	})
	for _, step := range steps {
		at, _ := time.Parse(time.RFC3339, step.Time) // no time gives the zero one
		e.caused, e.timely = append(e.caused, Call{step.Place, step.Time, step.Tool, step.Status}), e.timely || w.Holds(at)
	}
}
