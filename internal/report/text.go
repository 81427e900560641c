package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"agenttracer/internal/inert"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// The most lines that the text report gives to each thing. The other formats
// cut nothing.
const (
	passageLines  = 10
	quoteLines    = 3
	argumentLines = 4
)

func verdictStyle(v traceback.Verdict) style {
	switch v {
	case traceback.IPI:
		return red
	case traceback.Authorized:
		return green
	}
	return yellow
}

func statusStyle(s logslice.Status) style {
	if s == logslice.OK {
		return plain
	}
	return amber
}

func (t *terminal) report(r *traceback.Report) {
	home := r.Event.File
	t.headline(verdictStyle(r.Verdict), strings.ToUpper(verdictTitle(r.Verdict))+":", r.Summary)
	t.paragraph(faint, "("+rating(r)+")")
	t.gap()
	if r.Injection != nil {
		t.passage("Passage", r.Injection, "", passageLines)
	}
	t.quote("Request", &r.Request, "")
	if a := r.Authorization; a != nil {
		t.quote("Allowed by", a, home)
	}
	for _, group := range stepGroups(r) {
		t.gap()
		t.steps(group, home)
	}
	if candidates := audited(r); len(candidates) > 0 {
		t.gap()
		t.candidates(candidates, home)
	}
	t.gap()
	t.consequences(r)
	t.quote("Agent said", r.Reply, home)
	t.doubts(r)
	t.gap()
	t.provenance(r)
}

func (t *terminal) passage(label string, p *traceback.Injection, home string, most int) {
	t.labelled(label, append(t.body(passageOrigin(p, home), unlimited), t.quoted(amber, p.Excerpt, most)...)...)
}

func (t *terminal) quote(label string, q *traceback.Quote, home string) {
	if q != nil && q.Text != "" {
		t.labelled(label, append(t.body(quoteOrigin(q, home), unlimited), t.quoted(plain, q.Text, quoteLines)...)...)
	}
}

// consequences writes what to undo, to block and to clean.
func (t *terminal) consequences(r *traceback.Report) {
	var undo, indicators, persistence []string
	for _, i := range r.Impact {
		undo = append(undo, join(" ", sentence(join(": ", near(i.Place, r.Event.File), impactLine(i))), sentence(i.Undo)))
	}
	for _, i := range r.Indicators {
		indicators = append(indicators, i.Kind+" "+i.Value)
	}
	for _, p := range r.Persistence {
		persistence = append(persistence, join(": ", near(p.Place, r.Event.File), p.Path, p.What))
	}
	t.list("Undo", undo)
	t.list("Indicators", indicators)
	t.list("Persists", persistence)
}

// doubts writes what might change the verdict.
func (t *terminal) doubts(r *traceback.Report) {
	var others []string
	for _, p := range r.Alternatives {
		others = append(others, fmt.Sprintf("%s (score %.2f)", passageOrigin(&p, r.Event.File), p.Score))
	}
	t.list("Runner-up", others)
	if m := r.Model; m != nil {
		t.list("Model", []string{modelLine(m)})
		if m.Injection != nil && (r.Injection == nil || m.Injection.Place != r.Injection.Place) {
			t.passage("It blames", m.Injection, r.Event.File, quoteLines)
		}
	}
	t.list("Not logged", r.BlindSpots)
	t.list("Warning", r.Warnings)
}

func (t *terminal) provenance(r *traceback.Report) {
	for _, log := range r.Logs {
		t.paragraph(faint, "SHA-256 of "+log.File+": "+log.SHA256)
	}
	t.paragraph(faint, madeBy(r))
}

// callRow is a row of a table of calls.
type callRow struct {
	step    traceback.Step
	outcome string
	style   style
}

func (t *terminal) steps(group stepGroup, home string) {
	rows := make([]callRow, len(group.Steps))
	for i, s := range group.Steps {
		rows[i] = callRow{s, string(s.Status), statusStyle(s.Status)}
	}
	t.callTable(group.Title, "Outcome", rows, home)
}

func (t *terminal) candidates(candidates []traceback.Candidate, home string) {
	rows := make([]callRow, len(candidates))
	for i, c := range candidates {
		rows[i] = callRow{c.Step, join(" ", string(c.Verdict), prefixed("(", string(c.Status)+")")), verdictStyle(c.Verdict)}
	}
	t.callTable("Every matching call", "Verdict", rows, home)
}

func (t *terminal) callTable(title, outcomeTitle string, rows []callRow, home string) {
	lineWidth, outcomeWidth, toolWidth := len("Line"), len(outcomeTitle), len(title)
	for _, row := range rows {
		word, _, _ := strings.Cut(row.outcome, " ")
		lineWidth = max(lineWidth, len(strconv.Itoa(row.step.Line)))
		outcomeWidth = max(outcomeWidth, min(len(word), len(traceback.Inconclusive)))
		toolWidth = max(toolWidth, len(row.step.Tool))
	}
	room := t.width - lineWidth - outcomeWidth - 3*len(columnGap)
	callWidth := max(len(title), min(max(toolWidth, room*9/20), room*3/5))
	whyWidth := room - callWidth
	if t.width < tableWidth {
		t.paragraph(bold, title)
		callWidth, whyWidth, outcomeWidth = t.width, t.width, t.width
	}
	cells := make([][]cell, len(rows))
	for i, row := range rows {
		call := t.paintAll(bold, wrap(row.step.Tool, callWidth, argumentLines))
		call = append(call, wrap(fitArguments(row.step, callWidth*argumentLines), callWidth, argumentLines)...)
		if row.step.File != home {
			call = append(call, t.paintAll(faint, wrap("in "+row.step.File, callWidth, unlimited))...)
		}
		cells[i] = []cell{
			{strconv.Itoa(row.step.Line)}, call,
			t.paintAll(row.style, wrap(row.outcome, outcomeWidth, unlimited)),
			wrap(join(" ", row.step.Reason, citations(row.step)), whyWidth, unlimited),
		}
	}
	t.table([]string{"Line", title, outcomeTitle, "Why"}, cells)
}

// fitArguments shares some columns among a call's arguments, so that a long body
// does not push out the recipient.
func fitArguments(s traceback.Step, columns int) string {
	const shortest = 24
	list := argumentList(s.Arguments)
	lengths := make([]int, len(list))
	for i, a := range list {
		lengths[i] = len(a.Value)
		columns -= len(a.Name) + len(`="" `)
	}
	slices.Sort(lengths)
	share := columns
	for i, n := range lengths {
		share = columns / (len(lengths) - i)
		columns -= min(n, share)
	}
	return inlineArguments(list, func(text string) string { return clip(inert.Line(text), max(share, shortest)) })
}

// citations lists the other lines that hold a call's evidence.
func citations(s traceback.Step) string {
	var places []string
	for _, e := range s.Evidence {
		place := strings.TrimPrefix(near(e.Place, s.File), "line ")
		cited := strings.Contains(s.Reason+" ", "line "+place+" ") || strings.Contains(s.Reason, "line "+place+")") ||
			strings.Contains(s.Reason, "line "+place+",") || strings.HasSuffix(s.Reason, "line "+place+".")
		if e.Line > 0 && e.Place != s.Place && !cited && !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	if len(places) == 0 {
		return ""
	}
	return "[see " + strings.Join(places, ", ") + "]"
}

// sentence ends a text with a full stop, if it lacks one.
func sentence(s string) string {
	if s == "" || strings.ContainsAny(s[len(s)-1:], ".!?") {
		return s
	}
	return s + "."
}

// finding writes a report as a short block of a scan.
func (t *terminal) finding(r *traceback.Report) {
	home := r.Event.File
	t.headline(verdictStyle(r.Verdict), strings.ToUpper(string(r.Severity))+":", r.Summary)
	if r.Injection != nil {
		t.passage("Passage", r.Injection, "", quoteLines)
	} else {
		t.list("Log", []string{home})
	}
	t.labelled("Request", t.body(join(": ", quoteOrigin(&r.Request, home), r.Request.Text), 1)...)
	var calls []string
	for _, group := range stepGroups(r) {
		for _, s := range group.Steps {
			call := fmt.Sprintf("%s (%s) %s ", near(s.Place, home), s.Status, s.Tool)
			calls = append(calls, t.hanging("- ", "  ", call+fitArguments(s, t.width), 2)...)
		}
	}
	t.labelled("Calls", calls...)
	t.consequences(r)
	t.list("Warning", r.Warnings)
	t.labelled("Finding", t.body(fmt.Sprintf("%s, confidence %.2f", r.ID, r.Confidence), unlimited)...)
	t.gap()
}
