package report

import (
	"fmt"
	"io"
	"strings"

	"agenttracer/internal/inert"
	"agenttracer/traceback"
)

// markdown builds a document out of lists and code blocks. It has no tables,
// since renderers disagree on how a cell's text is escaped.
type markdown struct {
	strings.Builder
	// level is the depth of a report's title.
	level int
}

func writeMarkdown(w io.Writer, reports []traceback.Report, scan *scanSummary) error {
	m := &markdown{level: 1}
	if scan != nil {
		m.index(reports, scan)
		m.level++
	}
	for i := range reports {
		m.report(&reports[i])
	}
	_, err := io.WriteString(w, strings.TrimSuffix(m.String(), "\n"))
	return err
}

func (m *markdown) block(text string) { m.WriteString(text + "\n\n") }

func (m *markdown) heading(depth int, title string) {
	m.block(strings.Repeat("#", m.level+depth) + " " + title)
}

// list writes a section of items, if there are any.
func (m *markdown) list(title string, items []string) {
	if len(items) > 0 {
		m.heading(1, title)
		m.block("- " + strings.Join(items, "\n- "))
	}
}

// item puts the report's words before the log's, which so cannot open a block.
func item(label, text string) string { return "**" + label + ":** " + inert.Markdown(text) }

// fact writes an item as a paragraph, if there is a text.
func (m *markdown) fact(label, text string) {
	if text != "" {
		m.block(item(label, text))
	}
}

func items(label string, texts []string) []string {
	list := make([]string, len(texts))
	for i, text := range texts {
		list[i] = item(label, text)
	}
	return list
}

func (m *markdown) index(reports []traceback.Report, scan *scanSummary) {
	m.heading(0, "AgentTracer scan")
	m.block(scan.Sentence)
	m.overview(newOverview(reports))
	var findings []string
	for _, r := range reports {
		findings = append(findings, item(string(r.Severity), headline(&r))+" "+inert.MarkdownCode(where(entryPoint(&r))))
	}
	m.list("Findings", findings)
	var reviews []string
	for _, r := range scan.Reviews {
		reviews = append(reviews, "At "+inert.MarkdownCode(where(r.Place))+": "+inert.Markdown(r.Text))
	}
	m.list("To review", reviews)
	m.list("Not read", items("Unread", scan.Unread))
}

func (m *markdown) overview(o overview) {
	for _, c := range o.Campaigns {
		var hits []string
		for _, h := range c.Hits {
			hits = append(hits, item(string(h.Severity), h.line()))
		}
		m.heading(1, c.Title())
		m.block(inert.Markdown(c.Facts()))
		m.block("- " + strings.Join(hits, "\n- "))
	}
	var rotate []string
	for _, r := range o.Rotate {
		rotate = append(rotate, "[ ] "+item("For", join(" ", sentence(r.Who()+": "+r.What), r.Undo)))
	}
	m.list("What to rotate or revoke", rotate)
}

func (m *markdown) report(r *traceback.Report) {
	m.heading(0, join(" ", verdictTitle(r.Verdict), inert.MarkdownCode(r.ID)))
	m.fact("What happened", headline(r))
	m.fact("Verdict", join(" ", subhead(r), bracketed(rating(r))))
	m.fact("Check", r.Check)
	m.fact("Agent", ownerLine(r.Owner))
	if r.Injection != nil {
		m.passage("Passage", r.Injection)
	}
	if c := cause(r); c != nil {
		m.passage("Cause", c)
	}
	m.quote("Request", &r.Request)
	m.quote("Allowed by", r.Authorization)
	for _, group := range stepGroups(r) {
		m.heading(1, group.Title)
		for i, s := range group.Steps {
			m.step(i+1, s, "")
		}
	}
	for i, c := range audited(r) {
		if i == 0 {
			m.heading(1, "Every matching call")
		}
		m.step(i+1, c.Step, c.Verdict)
	}
	m.consequences(r)
	m.quote("What the agent told the user", r.Reply)
	m.doubts(r)
	var logs []string
	for _, log := range r.Logs {
		logs = append(logs, "SHA-256 of "+inert.MarkdownCode(log.File)+": "+inert.MarkdownCode(log.SHA256))
	}
	m.list("Provenance", append(logs, item("Report", madeBy(r))))
}

func (m *markdown) passage(title string, p *traceback.Injection) {
	m.heading(1, title)
	m.block("At " + inert.Markdown(join(", ", passageOrigin(p, ""), p.Time)))
	m.block(inert.MarkdownBlock(p.Excerpt))
}

func (m *markdown) quote(title string, q *traceback.Quote) {
	if q != nil && q.Text != "" {
		m.heading(1, title)
		m.block("At " + inert.Markdown(quoteOrigin(q, "")))
		m.block(inert.MarkdownBlock(q.Text))
		m.fact("Allows", q.Allows)
	}
}

func (m *markdown) step(n int, s traceback.Step, verdict traceback.Verdict) {
	marker := fmt.Sprintf("%d. ", n)
	lines := []string{
		marker + "Call " + inert.MarkdownCode(s.Tool) + " at " + inert.Markdown(join(", ", where(s.Place), s.Time)),
		item("Outcome", join("; ", string(s.Status), strings.Join(s.Effects, ", "))),
	}
	if verdict != "" {
		lines = append(lines, item("Verdict", string(verdict)))
	}
	for _, a := range argumentList(s.Arguments) {
		lines = append(lines, "**Argument** "+inert.MarkdownCode(a.Name)+": "+inert.MarkdownCode(a.Value))
	}
	lines = append(lines, item("Why", s.Reason))
	for _, e := range s.Evidence {
		lines = append(lines, item("Evidence", join(": ", near(e.Place, s.File), e.Text)))
	}
	indent := "\n" + strings.Repeat(" ", len(marker))
	if out := s.Output; out != nil && strings.TrimSpace(out.Text) != "" {
		block := strings.ReplaceAll("\n"+inert.MarkdownBlock(out.Text), "\n", indent+"  ")
		lines = append(lines, item("Output", near(out.Place, s.File))+block)
	}
	m.block(strings.Join(lines, indent+"- "))
}

func (m *markdown) consequences(r *traceback.Report) {
	var undo, indicators, persistence []string
	for _, i := range r.Impact {
		undo = append(undo, "[ ] "+item("Undo", i.Undo)+"\n  - "+item("Impact", join(": ", near(i.Place, r.Event.File), impactLine(i))))
	}
	for _, i := range r.Indicators {
		indicators = append(indicators, item("Indicator", i.Kind)+" "+inert.MarkdownCode(i.Value))
	}
	for _, p := range r.Persistence {
		persistence = append(persistence, "In "+inert.MarkdownCode(p.Path)+", written at "+inert.Markdown(join(": ", near(p.Place, r.Event.File), p.What)))
	}
	m.list("What to undo", undo)
	m.list("Indicators", indicators)
	m.list("Persistence", persistence)
}

func (m *markdown) doubts(r *traceback.Report) {
	for _, p := range r.Alternatives {
		m.passage(fmt.Sprintf("Runner-up source (score %.2f)", p.Score), &p)
	}
	if review := r.Model; review != nil {
		m.list("Model review", []string{item("Model", modelLine(review))})
		if review.Injection != nil {
			m.passage("The passage that the model blames", review.Injection)
		}
	}
	m.list("Limits", append(items("Not logged", r.BlindSpots), items("Warning", r.Warnings)...))
}
