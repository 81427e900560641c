package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"agenttracer/hunt"
)

// Hunt writes the rows of a hunt in one of [CallFormats].
func Hunt(w io.Writer, o Options, rows []hunt.Row, c Coverage) error {
	if err := o.Format.check(CallFormats); err != nil {
		return err
	}
	m, t := o.masker(), newTerminal(o)
	learn(m, rows)
	for _, row := range masked(m, rows) {
		if o.Format != JSON {
			t.huntRow(&row)
		} else if err := writeJSON(&t.out, row, false); err != nil {
			return err
		}
	}
	if o.Format != JSON {
		t.paragraph(bold, huntSentence(rows, c))
	}
	return t.flush(w)
}

var media = map[hunt.Medium]string{
	hunt.InResult: "in the result of", hunt.InLoaded: "in loaded text", hunt.InPrompt: "in a prompt", hunt.InCall: "in a call of", hunt.InReply: "in the agent's own words",
}

func (t *terminal) huntRow(r *hunt.Row) {
	const mostCalls = 5
	met := r.Indicators
	if r.NearCopy {
		met = append(met, "the passage")
	}
	lines := t.body(join("  ", cmp.Or(r.Time, "no time"), where(r.Place)))
	lines = append(lines, t.body(join(", ", r.Owner.Folder, prefixed("user ", r.Owner.User), r.Owner.Agent, prefixed("session ", r.Session)))...)
	lines = append(lines, t.body("met "+strings.Join(met, ", ")+"; first "+join(" ", media[r.SeenIn], r.Source))...)
	var calls []string
	for _, c := range r.Calls[:min(len(r.Calls), mostCalls)] {
		calls = append(calls, fmt.Sprintf("%s at %s (%s)", c.Tool, near(c.Place, r.File), c.Status))
	}
	if more := len(r.Calls) - mostCalls; more > 0 {
		calls = append(calls, fmt.Sprintf("and %d more", more))
	}
	verb := "caused "
	if r.Outcome == hunt.Used {
		verb = "used by "
	}
	t.labelled(string(r.Outcome), append(lines, t.body(prefixed(verb, strings.Join(calls, ", ")))...)...)
	t.gap()
}

func huntSentence(rows []hunt.Row, c Coverage) string {
	counts := map[hunt.Outcome]int{}
	for _, row := range rows {
		counts[row.Outcome]++
	}
	var parts []string
	for _, outcome := range []hunt.Outcome{hunt.Obeyed, hunt.Blocked, hunt.Ignored, hunt.Used} {
		if counts[outcome] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[outcome], outcome))
		}
	}
	s := "Searched " + Count(c.Logs, "log") + ". No session met it."
	if len(rows) > 0 {
		s = fmt.Sprintf("Searched %s. %s met it: %s.", Count(c.Logs, "log"), Count(len(rows), "session"), strings.Join(parts, ", "))
	}
	if n := len(c.Unread); n > 0 {
		s += fmt.Sprintf(" Logs or lines that could not be searched: %d.", n)
	}
	return s
}
