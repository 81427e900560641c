package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"agenttracer/internal/inert"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// The most lines that the text report gives to each thing. The other formats
// cut nothing.
const (
	passageLines  = 10
	requestLines  = 6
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

// report writes one report.
func (t *terminal) report(r *traceback.Report) {
	home := r.Event.File
	t.paragraph(verdictStyle(r.Verdict), headline(r))
	t.paragraph(plain, subhead(r))
	t.gap()
	t.list("Verdict", []string{rating(r)})
	t.labelled("Check", t.body(r.Check)...)
	t.list("Log", []string{home})
	t.labelled("Agent", t.body(ownerLine(r.Owner))...)
	if r.Injection != nil {
		t.passage("Passage", r.Injection, home, passageLines)
	}
	if c := cause(r); c != nil {
		t.passage("Cause", c, home, passageLines)
	}
	t.quote("Request", &r.Request, home, requestLines)
	t.authorization(r)
	candidates := audited(r)
	for _, group := range stepGroups(r) {
		// The audit of every match would only repeat a lone event.
		if group.Title != eventTitle || !slices.ContainsFunc(candidates, func(c traceback.Candidate) bool { return c.Place == r.Event.Place }) {
			t.gap()
			t.steps(group, home)
		}
	}
	if len(candidates) > 0 {
		t.gap()
		t.candidates(candidates, home)
	}
	t.gap()
	t.consequences(r)
	if r.Reply != nil {
		reply := *r.Reply
		reply.Author = "" // the label says who
		t.quote("Agent said", &reply, home, quoteLines)
	}
	t.doubts(r)
	t.gap()
	t.provenance(r)
}

func (t *terminal) passage(label string, p *traceback.Injection, home string, most int) {
	t.labelled(label, append(t.body(passageOrigin(p, home)), t.quoted(amber, p.Excerpt, most)...)...)
}

func (t *terminal) quote(label string, q *traceback.Quote, home string, most int) {
	if q != nil && q.Text != "" {
		t.labelled(label, append(t.body(quoteOrigin(q, home)), t.quoted(plain, q.Text, most)...)...)
	}
}

func (t *terminal) authorization(r *traceback.Report) {
	a := r.Authorization
	if a == nil {
		return
	}
	if a.Place == r.Request.Place && a.Text == r.Request.Text {
		t.list("Allowed by", []string{"that request"})
	} else {
		t.quote("Allowed by", a, r.Event.File, requestLines)
	}
	t.labelled("Allows", t.body(a.Allows)...)
}

func (t *terminal) campaigns(campaigns []campaignView) {
	for _, c := range campaigns {
		t.paragraph(red, c.Title())
		t.paragraph(plain, c.Facts())
		for _, h := range c.Hits {
			t.print(hang("- ", "  ", h.line(), t.width, unlimited)...)
		}
		t.gap()
	}
}

// reviews wraps its lines only if asked to, so that a script gets one for each call.
func (t *terminal) reviews(reviews []review, wrapped bool) {
	if len(reviews) == 0 {
		return
	}
	t.paragraph(yellow, "To review")
	for _, r := range reviews {
		if line := where(r.Place) + ": " + r.Text; wrapped {
			t.print(hang("- ", "  ", line, t.width, unlimited)...)
		} else {
			t.print("- " + inert.Line(line))
		}
	}
	t.gap()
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
		persistence = append(persistence, join(": ", near(p.Place, r.Event.File), knowledge.PlaceName(p.Path), p.What))
	}
	t.list("Undo", undo)
	t.list("Indicators", indicators)
	t.list("Persists", persistence)
}

// doubts writes what might change the verdict.
func (t *terminal) doubts(r *traceback.Report) {
	var others []string
	for _, p := range r.Alternatives {
		others = append(others, t.body(fmt.Sprintf("%s (score %.2f)", passageOrigin(&p, r.Event.File), p.Score))...)
		others = append(others, t.quoted(plain, p.Excerpt, 2)...)
	}
	t.labelled("Alternative", others...)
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

// provenance identifies the evidence and the tool. The event's log has been named
// at the top, so its digest comes first and alone.
func (t *terminal) provenance(r *traceback.Report) {
	var own, others []string
	for _, log := range r.Logs {
		if log.File == r.Event.File {
			own = t.body(log.SHA256)
		} else {
			others = slices.Concat(others, t.body("and of "+log.File+":"), t.body(log.SHA256))
		}
	}
	t.labelled("Log SHA-256", t.paintAll(faint, append(own, others...))...)
	t.labelled("Finding", t.paintAll(faint, t.body(join(", ", r.ID, versionLine(r.Versions))))...)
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

// citations lists the other lines that hold a call's evidence, in log order.
func citations(s traceback.Step) string {
	var places []traceback.Place
	for _, e := range s.Evidence {
		short := e.Place // a reason names another file without its folder
		if short.File != s.File && short.File != "" {
			short.File = filepath.Base(short.File)
		}
		_, after, cited := strings.Cut(s.Reason, near(short, s.File))
		cited = cited && strings.TrimLeft(after, "0123456789") == after
		if e.Line > 0 && e.Place != s.Place && !cited {
			places = append(places, e.Place)
		}
	}
	slices.SortFunc(places, func(a, b traceback.Place) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	var lines, elsewhere []string
	for _, p := range slices.Compact(places) {
		if p.File == s.File || p.File == "" {
			lines = append(lines, strconv.Itoa(p.Line))
		} else {
			elsewhere = append(elsewhere, where(p))
		}
	}
	noun := "line "
	if len(lines) > 1 {
		noun = "lines "
	}
	if all := join("; ", prefixed(noun, strings.Join(lines, ", ")), strings.Join(elsewhere, "; ")); all != "" {
		return "(see " + all + ")"
	}
	return ""
}

// sentence ends a text with a full stop, if it lacks one.
func sentence(s string) string {
	if s == "" || strings.ContainsAny(s[len(s)-1:], ".!?") {
		return s
	}
	return s + "."
}
