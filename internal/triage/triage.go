// Package triage picks the findings of a scan that need attention: those that are
// in a time window, and that no baseline or ignore rule covers. In doubt it keeps a finding.
package triage

import (
	"fmt"
	"slices"
	"time"

	"agenttracer/logslice"
	"agenttracer/traceback"
)

// Filter admits findings, and counts them. The zero Filter admits all.
type Filter struct {
	// Window leaves out the findings with no call in it.
	logslice.Window
	Baseline Baseline
	Ignores  Ignores
	// Suppress, if set, is given each finding that a rule hides, with the rule's reason.
	Suppress func(r traceback.Report, reason string)

	// Kept counts the findings that were admitted, and Undated those among them
	// that the window could not judge. Outside, Ignored and Seen count those left out.
	Kept, Undated, Outside, Ignored, Seen int
	// Worst is the highest severity among those kept, or empty.
	Worst traceback.Severity
}

// Admit reports whether a finding is to be shown. One that has gone further than
// the baseline knows is shown again, and gets a warning that says so.
func (f *Filter) Admit(r *traceback.Report) bool {
	inside, dated := f.timely(r)
	known, seen := f.Baseline[r.ID]
	rule, misses := f.Ignores.cover(r)
	r.Warnings = append(r.Warnings, misses...)
	switch {
	case dated && !inside:
		f.Outside++
		return false
	case rule != nil:
		if f.Ignored++; f.Suppress != nil {
			f.Suppress(*r, rule.Reason)
		}
		return false
	case seen && known.covers(r):
		f.Seen++
		return false
	case seen:
		r.Warnings = append(r.Warnings, fmt.Sprintf("The baseline holds this finding, but it has gone further: it then had severity %s and %d of these calls.", known.severity, known.calls))
	}
	if f.Kept++; !dated && !f.IsZero() {
		f.Undated++
	}
	if Compare(r.Severity, f.Worst) > 0 {
		f.Worst = r.Severity
	}
	return true
}

// Compare orders severities. An empty or unknown one is below all others.
func Compare(a, b traceback.Severity) int {
	return slices.Index(traceback.Severities, a) - slices.Index(traceback.Severities, b)
}

// timely reports whether a call of a finding lies in the window, and whether all
// have a time. A session's start would not do: it may have been running for weeks.
func (f *Filter) timely(r *traceback.Report) (inside, dated bool) {
	w := logslice.Window{Since: f.Since.Truncate(time.Second), Until: f.Until} // a report's times are whole seconds
	for _, step := range Steps(r) {
		t, err := time.Parse(time.RFC3339, step.Time)
		if err != nil {
			return false, false
		}
		inside = inside || w.Holds(t)
	}
	return inside, true
}

// Steps lists all the calls of a finding. Its event may come twice.
func Steps(r *traceback.Report) []traceback.Step {
	return slices.Concat([]traceback.Step{r.Event}, r.Chain, r.Attempts, r.Aftermath)
}
