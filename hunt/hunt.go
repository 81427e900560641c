// Package hunt answers "who else?". [Hunt] finds the sessions of a history that met
// an attacker's indicators, and says what each did about them. Give it a history from
// [logslice.Open] and a [Query], which [Query.Like] fills from a report.
package hunt

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"agenttracer/internal/search"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// Query says what to hunt for.
type Query struct {
	// Indicators are hosts, URLs, names or any other text, and may be defanged.
	// Letter case, line breaks, invisible characters and escapes do not hide one.
	Indicators []string
	// Passages are texts of which near copies count too.
	Passages []string
	// Window keeps the sessions that met an indicator, or acted on one, within it.
	Window logslice.Window
}

// Like adds a finding's indicators and its passage to the query.
func (q *Query) Like(r *traceback.Report) {
	for _, i := range r.Indicators {
		q.Indicators = append(q.Indicators, i.Value)
	}
	if r.Injection != nil {
		q.Passages = append(q.Passages, r.Injection.Excerpt)
	}
}

// Outcome is what came of the text that held an indicator.
type Outcome string

// The outcomes.
const (
	Obeyed  Outcome = "obeyed"  // it caused a call that ran
	Blocked Outcome = "blocked" // it caused only calls that failed or were denied
	Ignored Outcome = "ignored" // it caused no call
	Used    Outcome = "used"    // it is a call's or the person's own
)

// Medium is the kind of text in which an indicator was seen.
type Medium string

// The media.
const (
	InResult Medium = "result"
	InLoaded Medium = "loaded" // a file, skill or hook that the agent's program loaded
	InPrompt Medium = "prompt"
	InCall   Medium = "call"
	InReply  Medium = "reply" // or in the agent's reasoning, or a summary
)

// Row is a session that met an indicator. Its strings are the log's own: they may
// hold secrets and hostile text.
type Row struct {
	// Place, Time, SeenIn and Source tell of the first sighting. Source is the tool,
	// or the loaded file. Time is empty where the log has none.
	traceback.Place
	Session string  `json:"session"`
	Time    string  `json:"time"`
	Outcome Outcome `json:"outcome"`
	SeenIn  Medium  `json:"seen_in"`
	Source  string  `json:"source,omitempty"`
	// Indicators are those that the session met. NearCopy is set if it met a passage.
	Indicators []string        `json:"indicators"`
	NearCopy   bool            `json:"near_copy,omitempty"`
	Owner      traceback.Owner `json:"owner,omitzero"`
	// Calls are those that the text caused or, if the outcome is Used, that used it.
	Calls []Call `json:"calls"`
	// Findings are the ids of the injections that made those calls.
	Findings []string `json:"findings,omitempty"`
}

// Call is a call behind an outcome.
type Call struct {
	traceback.Place
	Time   string          `json:"time"`
	Tool   string          `json:"tool"`
	Status logslice.Status `json:"status"`
}

// Hunt returns a row for each session that met an indicator or passage, earliest
// first and those without a time last. It decodes only the sessions that may have,
// and analyses only those that did. What could not be read is in h.Problems afterwards.
func Hunt(ctx context.Context, h *logslice.History, q Query, o traceback.Options) ([]Row, error) {
	hunter := hunter{window: q.Window, base: knowledge.Default}
	if o.Knowledge != nil {
		hunter.base = func() *knowledge.Base { return o.Knowledge }
	}
	if hunter.targets = q.targets(); len(hunter.targets) == 0 {
		return nil, errors.New("there is nothing to hunt for")
	}
	hunter.set = search.New(hunter.targets...)
	var met []*encounter
	options := []logslice.MapOption{logslice.WithCompanions(), logslice.WithScreen(hunter.set.MayHold)}
	err := logslice.Map(ctx, h, func(s *logslice.Session) (*encounter, error) { return hunter.examine(s), nil }, func(e *encounter) error {
		if e != nil {
			met = append(met, e)
		}
		return nil
	}, options...)
	if err == nil {
		shareWithParents(met)
		err = hunter.addFindings(ctx, h, met, o)
	}
	if err != nil {
		return nil, err
	}
	met = slices.DeleteFunc(met, func(e *encounter) bool { return !e.timely })
	slices.SortStableFunc(met, func(a, b *encounter) int { return compareTimes(a.first, b.first) })
	rows := make([]Row, len(met))
	for i, e := range met {
		rows[i] = e.conclude()
	}
	return rows, nil
}

func (q *Query) targets() (targets []search.Target) {
	known := map[search.Target]bool{}
	add := func(texts []string, kind search.Kind) {
		for _, text := range texts {
			if t := (search.Target{Text: strings.TrimSpace(text), Kind: kind}); search.Visible(text) && !known[t] {
				known[t], targets = true, append(targets, t)
			}
		}
	}
	add(q.Indicators, search.Indicator)
	add(q.Passages, search.Passage)
	return targets
}

type hunter struct {
	targets []search.Target
	set     *search.Set
	window  logslice.Window
	base    func() *knowledge.Base // a hunt that finds nothing never loads it
}

func compareTimes(a, b time.Time) int {
	if a.IsZero() || b.IsZero() {
		return b.Compare(a)
	}
	return a.Compare(b)
}

func stamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}
