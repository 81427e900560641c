// Package report writes what the engine found: [Trace] and [Scan] write
// reports, [Graph] a labelled graph and [Calls] a list of calls. [WriteFile]
// puts any of them in a file.
//
// Every writer masks secrets before it wraps or cuts a text, and keeps the log's
// text inert in its format. None decides anything about a call.
package report

import (
	"io"

	"agenttracer/internal/mask"
	"agenttracer/traceback"
)

// Options says how to write. The zero value is masked, plain text.
type Options struct {
	Format Format
	// Color turns on terminal colours in text.
	Color bool
	// Width is the most columns in a line of text. At 0 a report takes 80, and
	// lists of calls are neither cut nor wrapped.
	Width int
	// ShowSecrets turns masking off.
	ShowSecrets bool
	// Masker, if set, is shared with the caller's other output.
	Masker *mask.Masker
	// Compact puts a single JSON value on one line, as several always are.
	Compact bool
	// Review adds a scan's calls to review to JSON and SARIF. The other formats always list them.
	Review bool
}

// masker returns nil, which masks nothing, if secrets are to be shown.
func (o Options) masker() *mask.Masker {
	switch {
	case o.ShowSecrets:
		return nil
	case o.Masker != nil:
		return o.Masker
	}
	return mask.New()
}

// Trace writes the reports of traced events in one of [ReportFormats].
func Trace(w io.Writer, o Options, reports ...traceback.Report) error {
	if err := o.Format.check(ReportFormats); err != nil {
		return err
	}
	m := o.masker()
	learn(m, reports)
	reports = printable(m, reports...)
	switch o.Format {
	case JSON:
		for _, r := range reports {
			if err := writeJSON(w, r, !o.Compact && len(reports) == 1); err != nil {
				return err
			}
		}
		return nil
	case Markdown:
		return writeMarkdown(w, reports, nil)
	case SARIF:
		return writeSARIF(w, reports, nil)
	case HTML:
		return writeHTML(w, reports, nil)
	}
	t := newTerminal(o)
	for i := range reports {
		if i > 0 {
			t.rule()
		}
		t.report(&reports[i])
	}
	return t.flush(w)
}

// Graph writes a labelled graph and its UA-Scope in one of [GraphFormats].
func Graph(w io.Writer, o Options, g traceback.Graph) error {
	if err := o.Format.check(GraphFormats); err != nil {
		return err
	}
	m := o.masker()
	learn(m, g)
	g = masked(m, g)
	switch o.Format {
	case JSON:
		return writeJSON(w, g, !o.Compact)
	case DOT:
		return writeDOT(w, &g)
	case Mermaid:
		return writeMermaid(w, &g)
	}
	t := newTerminal(o)
	t.graph(&g)
	return t.flush(w)
}
