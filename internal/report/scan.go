package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"agenttracer/internal/mask"
	"agenttracer/traceback"
)

// Scan writes the findings of a scan. Text and JSON go out as they are added;
// the other formats are sorted by severity, and go out on Close.
type Scan struct {
	w       io.Writer
	options Options
	masker  *mask.Masker
	held    []traceback.Report
	found   int
	// reviews holds the calls to review, without the parts that their lines do not show.
	reviews []traceback.Report
	// ignored holds the findings that a rule hid, for SARIF.
	ignored []suppressed
}

// Coverage is what a scan read, so that its report never calls clean what it
// did not see.
type Coverage struct {
	// Logs is the number of logs that were read.
	Logs int
	// Unread describes each log or line that could not be read.
	Unread []string
	// LeftOut is the number of findings that were too old, or in a baseline.
	LeftOut int
	// Ignored is the number that ignore rules hid.
	Ignored int
}

// scanSummary heads or ends a scan's report.
type scanSummary struct {
	Sentence string
	Unread   []string
	Reviews  []review
	Ignored  []suppressed
}

// suppressed is a finding that a rule hid, with the rule's reason.
type suppressed struct {
	Report traceback.Report
	Reason string
}

// review is a line on a call that is no finding, and deserves a look.
type review struct {
	traceback.Place
	Text string
	// Unread is as in a report.
	Unread bool
}

func reviewOf(r *traceback.Report) review {
	text := headline(r)
	if p := cmp.Or(r.Injection, r.Cause); p != nil {
		text = strings.TrimSuffix(text, ".") + " (see " + near(p.Place, r.Event.File) + ")."
	}
	if r.Unread { // what to check of a close call is always the same
		text = join(" ", text, sentence(r.Check))
	}
	return review{r.Event.Place, text, r.Unread}
}

// NewScan starts a scan's report in one of [ReportFormats].
func NewScan(w io.Writer, o Options) (*Scan, error) {
	if err := o.Format.check(ReportFormats); err != nil {
		return nil, err
	}
	return &Scan{w: w, options: o, masker: o.masker()}, nil
}

// Add takes one finding, or one call to review.
func (s *Scan) Add(r traceback.Report) error {
	learn(s.masker, r)
	forPrograms := s.options.Format == JSON || s.options.Format == SARIF
	if r.ToReview {
		s.reviews = append(s.reviews, masked(nil, traceback.Report{
			Headline: r.Headline, Summary: r.Summary, Event: traceback.Step{Place: r.Event.Place},
			Injection: r.Injection, Cause: r.Cause, Check: r.Check, Unread: r.Unread,
		}))
		if !s.options.Review || !forPrograms {
			return nil
		}
	} else {
		s.found++
	}
	if !forPrograms {
		r.Matches = 0 // a scan has no event to match
	}
	switch s.options.Format {
	case Markdown, SARIF, HTML:
		// A later finding may name more secrets, so this only copies.
		s.held = append(s.held, masked(nil, r))
		return nil
	}
	r = printable(s.masker, r)[0]
	if s.options.Format == JSON {
		return writeJSON(s.w, r, false)
	}
	s.held = append(s.held, forOverview(&r))
	t := newTerminal(s.options)
	t.report(&r)
	t.rule()
	return t.flush(s.w)
}

// Suppress takes a finding that an ignore rule hid. Only SARIF shows it, since its
// readers take a result that has gone for one that was fixed.
func (s *Scan) Suppress(r traceback.Report, reason string) {
	if s.options.Format == SARIF && (s.options.Review || !r.ToReview) {
		learn(s.masker, r)
		s.ignored = append(s.ignored, suppressed{masked(nil, r), reason})
	}
}

// Close ends the report. It does not close the writer.
func (s *Scan) Close(c Coverage) error {
	reports := printable(s.masker, bySeverity(s.held)...)
	summary := &scanSummary{Unread: masked(s.masker, c.Unread)}
	for _, r := range masked(s.masker, s.reviews) {
		summary.Reviews = append(summary.Reviews, reviewOf(&r))
	}
	for _, hidden := range s.ignored {
		summary.Ignored = append(summary.Ignored, suppressed{printable(s.masker, hidden.Report)[0], s.masker.String(hidden.Reason)})
	}
	summary.Sentence = join(" ", c.sentence(s.found), reviewSentence(summary.Reviews))
	switch s.options.Format {
	case JSON:
		return nil
	case Markdown:
		return writeMarkdown(s.w, reports, summary)
	case SARIF:
		return writeSARIF(s.w, reports, summary)
	case HTML:
		return writeHTML(s.w, reports, summary)
	}
	t := newTerminal(s.options)
	t.campaigns(newOverview(reports).Campaigns)
	t.reviews(summary.Reviews, s.options.Width > 0)
	t.paragraph(bold, summary.Sentence)
	return t.flush(s.w)
}

func (c Coverage) sentence(found int) string {
	s := Count(found, "finding") + " in " + Count(c.Logs, "log") + "."
	if found == 0 {
		s = "No" + strings.TrimPrefix(s, "0")
	}
	if c.LeftOut > 0 {
		s += " That leaves out " + Count(c.LeftOut, "earlier finding") + "."
	}
	if c.Ignored > 0 {
		s += " Ignore rules hid " + Count(c.Ignored, "finding") + "."
	}
	switch n := len(c.Unread); {
	case n == 1:
		s += " 1 log or line could not be read, and was not checked."
	case n > 1:
		s += " " + Count(n, "log") + " or lines could not be read, and were not checked."
	}
	return s
}

func reviewSentence(reviews []review) string {
	unread := 0
	for _, r := range reviews {
		if r.Unread {
			unread++
		}
	}
	switch {
	case len(reviews) == 0:
		return ""
	case unread == 0:
		return Count(len(reviews), "call") + " to review."
	}
	return fmt.Sprintf("%s to review, of which %d could not be checked: the log lacks something that the agent saw.", Count(len(reviews), "call"), unread)
}
