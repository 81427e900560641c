package report

import (
	"fmt"
	"slices"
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
	argumentLines = 3
)

// longestCitedPath is the longest path that the text report repeats.
const longestCitedPath = 32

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
	t.headline(verdictStyle(r.Verdict), strings.ToUpper(verdictTitle(r.Verdict))+".", r.Summary)
	t.paragraph(faint, "("+rating(r)+")")
	t.gap()
	// A long path is given once, with its SHA-256.
	implied := ""
	if len(home) > longestCitedPath && slices.ContainsFunc(r.Logs, func(l traceback.LogDigest) bool { return l.File == home }) {
		implied = home
	}
	if r.Injection != nil {
		t.passage("Passage", r.Injection, implied, passageLines)
	}
	t.quote("Request", &r.Request, implied)
	if a := r.Authorization; a != nil && *a == r.Request {
		t.list("Allowed by", []string{"that request"})
	} else {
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
	t.provenance(r.Logs, madeBy(r))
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
		others = append(others, t.body(fmt.Sprintf("%s (score %.2f)", passageOrigin(&p, r.Event.File), p.Score), unlimited)...)
		others = append(others, t.quoted(plain, p.Excerpt, 1)...)
	}
	t.labelled("Runner-up", others...)
	t.model(r)
	t.list("Not logged", r.BlindSpots)
	t.list("Warning", r.Warnings)
}

// model writes a language model's answer beside the embedded engine's.
func (t *terminal) model(r *traceback.Report) {
	if m := r.Model; m != nil {
		t.list("Model", []string{modelLine(m)})
		if m.Injection != nil && (r.Injection == nil || m.Injection.Place != r.Injection.Place) {
			t.passage("It blames", m.Injection, r.Event.File, quoteLines)
		}
	}
}

func (t *terminal) provenance(logs []traceback.LogDigest, versions string) {
	for _, log := range logs {
		t.paragraph(faint, "SHA-256 of "+log.File+": "+log.SHA256)
	}
	t.paragraph(faint, versions)
}

func (t *terminal) steps(group stepGroup, home string) {
	entries := make([]entry, len(group.Steps))
	for i, s := range group.Steps {
		entries[i] = entry{s.Line, string(s.Status), statusStyle(s.Status), t.describe(s, home, "")}
	}
	t.table("Outcome", group.Title, entries)
}

func (t *terminal) candidates(candidates []traceback.Candidate, home string) {
	entries := make([]entry, len(candidates))
	for i, c := range candidates {
		outcome := ""
		if c.Status != logslice.OK {
			outcome = "(" + string(c.Status) + ")"
		}
		entries[i] = entry{c.Line, string(c.Verdict), verdictStyle(c.Verdict), t.describe(c.Step, home, outcome)}
	}
	t.table("Verdict", "Every matching call", entries)
}

// describe gives a call with its arguments, then the reason for it.
func (t *terminal) describe(s traceback.Step, home, note string) func(int) []string {
	return func(width int) []string {
		call := join(" ", s.Tool, note, fitArguments(s, width*argumentLines-width/2-len(s.Tool)))
		lines := t.leading(bold, inert.Line(s.Tool), wrap(call, width, argumentLines))
		if s.File != home {
			lines = append(lines, t.paintAll(faint, wrap("in "+s.File, width, unlimited))...)
		}
		return append(lines, t.why(join(" ", s.Reason, citations(s)), width)...)
	}
}

// why is indented, so that a call's arguments cannot pass for its reason.
func (t *terminal) why(reason string, width int) []string {
	return t.leading(faint, "  why:", hang("  why: ", "       ", reason, width, unlimited))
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
		place := near(e.Place, s.File)
		_, after, cited := strings.Cut(s.Reason, place)
		cited = cited && strings.TrimLeft(after, "0123456789") == after
		if e.Line > 0 && e.Place != s.Place && !cited && !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	if len(places) == 0 {
		return ""
	}
	return "(see " + strings.Join(places, ", ") + ")"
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
			calls = append(calls, t.hanging("- ", "  ", call+fitArguments(s, t.width+t.width/2-len(call)), 2)...)
		}
	}
	t.labelled("Calls", calls...)
	t.consequences(r)
	if r.Reply != nil {
		t.labelled("Agent said", t.body(join(": ", near(r.Reply.Place, home), r.Reply.Text), 1)...)
	}
	t.model(r)
	t.list("Warning", r.Warnings)
	t.labelled("Finding", t.body(fmt.Sprintf("%s, confidence %.2f", r.ID, r.Confidence), unlimited)...)
	t.gap()
}
