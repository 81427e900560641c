// Package triage picks the findings of a scan that need attention: those that are
// recent, and that a baseline does not hold already. In doubt it keeps a finding.
package triage

import (
	"fmt"
	"slices"
	"time"

	"agenttracer/traceback"
)

// Filter admits findings, and counts them. The zero Filter admits all.
type Filter struct {
	// Since leaves out the findings whose calls were all made before it.
	Since    time.Time
	Baseline Baseline

	// Kept counts the findings that were admitted, and Undated those among them
	// whose age Since could not judge. Old and Seen count those left out.
	Kept, Undated, Old, Seen int
	// Worst is the highest severity among those kept, or empty.
	Worst traceback.Severity
}

// Admit reports whether a finding is to be shown. One that has gone further than
// the baseline knows is shown again, and gets a warning that says so.
func (f *Filter) Admit(r *traceback.Report) bool {
	last, dated := lastCall(r)
	known, seen := f.Baseline[r.ID]
	switch {
	case dated && last.Before(f.Since.Truncate(time.Second)): // a report's times are whole seconds
		f.Old++
		return false
	case seen && known.covers(r):
		f.Seen++
		return false
	case seen:
		r.Warnings = append(r.Warnings, fmt.Sprintf("The baseline holds this finding, but it has gone further: it then had severity %s and %d of these calls.", known.severity, known.calls))
	}
	if f.Kept++; !dated && !f.Since.IsZero() {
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

// lastCall returns the time of a finding's latest call, if all its calls have one.
// A session's start would not do: it may have been running for weeks.
func lastCall(r *traceback.Report) (last time.Time, dated bool) {
	for _, step := range slices.Concat([]traceback.Step{r.Event}, r.Chain, r.Attempts, r.Aftermath) {
		t, err := time.Parse(time.RFC3339, step.Time)
		if err != nil {
			return time.Time{}, false
		}
		if t.After(last) {
			last = t
		}
	}
	return last, true
}
