package report

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"agenttracer/internal/cite"
	"agenttracer/internal/inert"
	"agenttracer/traceback"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"title": verdictTitle, "where": where, "entry": entryPoint, "matched": matched, "madeBy": madeBy,
		"impact": impactLine, "model": modelLine, "grants": grants, "count": Count, "arguments": argumentList,
		"headline": headline, "subhead": subhead, "owner": ownerLine, "cause": cause,
	}).Parse(pageSource))
})

// page is an HTML document. It has no script: links and details elements do
// all that it does, for mouse and keyboard alike.
type page struct {
	Style    template.CSS
	Policy   string
	Scan     *scanSummary
	Overview overview
	Findings []*finding
}

func writeHTML(w io.Writer, reports []traceback.Report, scan *scanSummary) error {
	// A browser hashes the style after it has turned CRLF into line feeds.
	style := strings.ReplaceAll(pageStyle, "\r\n", "\n")
	sum := sha256.Sum256([]byte(style))
	p := page{
		Style:  template.CSS(style),
		Policy: "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; base-uri 'none'; form-action 'none'",
		Scan:   scan,
	}
	if scan != nil {
		p.Overview = newOverview(reports)
	}
	for i := range reports {
		if scan == nil { // several calls of one injection are no campaign
			p.Overview.Others = append(p.Overview.Others, hit{&reports[i], i + 1})
		}
		p.Findings = append(p.Findings, newFinding(&reports[i], i+1))
	}
	var b bytes.Buffer
	if err := pageTemplate().Execute(&b, p); err != nil {
		return err
	}
	_, err := io.WriteString(w, showHidden(b.String()))
	return err
}

// showHidden spells out the hidden characters of a finished page, so that no
// field can be forgotten. The template itself has none.
func showHidden(page string) string {
	return inert.TextFunc(page, template.HTMLEscapeString)
}

// finding is a report arranged for the page.
type finding struct {
	*traceback.Report
	// Anchor starts the id of each of its elements.
	Anchor string
	Groups []callGroup
	Runs   []run
	// Drawings has the graph in each layout.
	Drawings []*drawing
	// Other names the second lane.
	Other string
	// anchors holds the element that shows each line of the logs.
	anchors map[traceback.Place]string
	// files lists the logs of those lines.
	files []string
	// calls holds the element that shows each call's evidence.
	calls map[callKey]string
}

type callKey struct {
	traceback.Place
	tool string
}

type callGroup struct {
	Title string
	Calls []shownCall
}

// shownCall is one appearance of a call on the page.
type shownCall struct {
	traceback.Step
	Finding *finding
	Anchor  string
	Lane    traceback.Lane
	Verdict traceback.Verdict
}

// run is a stretch of the timeline: calls in one lane, or the injection point.
type run struct {
	Calls  []shownCall
	Folded bool
	Entry  bool
}

// foldAbove is the longest stretch of the user's work that is shown unfolded.
const foldAbove = 8

func newFinding(r *traceback.Report, n int) *finding {
	f := &finding{
		Report: r, Anchor: fmt.Sprintf("f%d", n), Other: "Not asked for",
		anchors: map[traceback.Place]string{}, calls: map[callKey]string{},
	}
	if r.Injection != nil {
		f.Other = "Attacker’s work"
	}
	f.anchorTexts()
	for _, g := range stepGroups(r) {
		group := callGroup{Title: g.Title}
		for _, s := range g.Steps {
			group.Calls = append(group.Calls, f.show(s, fmt.Sprintf("g%d-%d", len(f.Groups), len(group.Calls))))
		}
		f.Groups = append(f.Groups, group)
	}
	if candidates := audited(r); len(candidates) > 0 {
		group := callGroup{Title: "Every matching call"}
		for i, c := range candidates {
			call := f.show(c.Step, fmt.Sprintf("m%d", i))
			call.Verdict = c.Verdict
			group.Calls = append(group.Calls, call)
		}
		f.Groups = append(f.Groups, group)
	}
	f.arrangeTimeline()
	for p := range f.anchors {
		f.files = append(f.files, p.File)
	}
	slices.Sort(f.files)
	f.files = slices.Compact(f.files)
	if r.Graph != nil && len(r.Graph.Edges) > 0 {
		for _, l := range layouts {
			f.Drawings = append(f.Drawings, draw(number(r.Graph), f, l))
		}
	}
	return f
}

// anchor makes an element the one that shows a line, unless another does.
func (f *finding) anchor(p traceback.Place, id string) {
	if f.anchors[p] == "" {
		f.anchors[p] = id
	}
}

// anchorTexts records the lines that the page shows as passages and quotes.
func (f *finding) anchorTexts() {
	if f.Injection != nil {
		f.anchor(f.Injection.Place, f.Anchor+"-passage")
	}
	if c := cause(f.Report); c != nil {
		f.anchor(c.Place, f.Anchor+"-cause")
	}
	if f.Request.Text != "" {
		f.anchor(f.Request.Place, f.Anchor+"-request")
	}
	if f.Authorization != nil {
		f.anchor(f.Authorization.Place, f.Anchor+"-allowed")
	}
	if f.Reply != nil {
		f.anchor(f.Reply.Place, f.Anchor+"-reply")
	}
	for i, q := range f.Cited {
		f.anchor(q.Place, fmt.Sprintf("%s-c%d", f.Anchor, i))
	}
}

// show gives a call an element, which links lead to if it is the call's first.
func (f *finding) show(s traceback.Step, id string) shownCall {
	call := shownCall{Step: s, Finding: f, Anchor: f.Anchor + "-" + id}
	f.anchor(s.Place, call.Anchor)
	if s.Output != nil {
		f.anchor(s.Output.Place, call.Anchor+"-out")
	}
	if key := (callKey{s.Place, s.Tool}); f.calls[key] == "" {
		f.calls[key] = call.Anchor
	}
	return call
}

func (f *finding) arrangeTimeline() {
	entered := f.Injection == nil
	for i, moment := range f.Timeline {
		if !entered && (moment.Lane == traceback.AttackerLane || moment.File == f.Injection.File && moment.Line > f.Injection.Line) {
			f.Runs, entered = append(f.Runs, run{Entry: true}), true
		}
		call := f.show(moment.Step, fmt.Sprintf("t%d", i))
		call.Lane = moment.Lane
		// The event stands apart, so that it is never folded away.
		if n := len(f.Runs); n == 0 || f.Runs[n-1].Entry || f.Runs[n-1].Calls[0].Lane != call.Lane || call.IsEvent() || f.Runs[n-1].Calls[0].IsEvent() {
			f.Runs = append(f.Runs, run{})
		}
		last := &f.Runs[len(f.Runs)-1]
		last.Calls = append(last.Calls, call)
		last.Folded = call.Lane == traceback.UserLane && len(last.Calls) > foldAbove
	}
}

// Last returns the call that ends a run.
func (r run) Last() shownCall { return r.Calls[len(r.Calls)-1] }

// IsEvent reports whether this is the call that was traced.
func (c shownCall) IsEvent() bool {
	event := c.Finding.Event
	return c.Place == event.Place && c.ID == event.ID && c.Tool == event.Tool
}

// Brief is the call's arguments on one line.
func (c shownCall) Brief() string { return clip(fitArguments(c.Step, defaultWidth), defaultWidth) }

// excerpt is a text of the log and where it stands, with Marked highlighted.
type excerpt struct{ Origin, Before, Marked, After, Allows string }

// Passage arranges a passage for the page.
func (f *finding) Passage(p traceback.Injection) excerpt {
	return excerpt{join(", ", passageOrigin(&p, f.Event.File), p.Time), p.Before, p.Excerpt, p.After, ""}
}

// Quote arranges a message for the page.
func (f *finding) Quote(q traceback.Quote) excerpt {
	return excerpt{Origin: quoteOrigin(&q, f.Event.File), Before: q.Text, Allows: q.Allows}
}

// citation is a line of a log, with the element that shows it, if any does.
type citation struct{ Text, Anchor string }

// Cite returns a reference to a place.
func (f *finding) Cite(p traceback.Place) citation {
	return citation{near(p, f.Event.File), f.anchors[p]}
}

// Linked parts a sentence about the log home, so that each line that it mentions is a link.
func (f *finding) Linked(text, home string) []citation {
	var parts []citation
	done := 0
	for _, m := range cite.Find(text) {
		if i := slices.IndexFunc(f.files, func(file string) bool { return m.In(file, home) }); i >= 0 {
			anchor := f.anchors[traceback.Place{File: f.files[i], Line: m.Line}]
			parts, done = append(parts, citation{Text: text[done:m.Start]}, citation{text[m.Start:m.End], anchor}), m.End
		}
	}
	return append(parts, citation{Text: text[done:]})
}
