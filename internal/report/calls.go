package report

import (
	"encoding/json"
	"fmt"
	"io"

	"agenttracer/internal/inert"
	"agenttracer/internal/mask"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// RowKind says what a Row is.
type RowKind string

// The kinds of row.
const (
	RequestRow RowKind = "request" // what a person typed
	CallRow    RowKind = "call"
	ResultRow  RowKind = "result" // a result that held a text that was looked for
)

// Row is one line of a list of calls.
type Row struct {
	Kind    RowKind `json:"kind"`
	File    string  `json:"file"`
	Line    int     `json:"line"`
	Session string  `json:"session,omitempty"`
	Time    string  `json:"time,omitempty"`
	ID      string  `json:"id,omitempty"`
	Tool    string  `json:"tool,omitempty"`
	// Arguments may be a call's input in any form. What is not a JSON object is
	// written under "input".
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Status    logslice.Status `json:"status,omitempty"`
	Text      string          `json:"text,omitempty"`
}

// flushSize is how much output Calls gathers before it writes.
const flushSize = 64 << 10

// Calls writes a list of requests, calls and results. It holds one session's
// rows at a time, since a late call may show that an early word was a password.
type Calls struct {
	w       io.Writer
	options Options
	masker  *mask.Masker
	out     *terminal
	held    []Row
	started bool
}

// NewCalls starts a list in one of [CallFormats].
func NewCalls(w io.Writer, o Options) (*Calls, error) {
	if err := o.Format.check(CallFormats); err != nil {
		return nil, err
	}
	return &Calls{w: w, options: o, masker: o.masker(), out: newTerminal(o)}, nil
}

// Add takes the next row.
func (c *Calls) Add(row Row) error {
	if len(c.held) > 0 && (row.File != c.held[0].File || row.Session != c.held[0].Session) {
		if err := c.writeSession(); err != nil {
			return err
		}
	}
	if row.Kind == CallRow || len(row.Arguments) > 0 {
		row.Arguments = traceback.ArgumentsJSON(string(row.Arguments))
		c.masker.LearnJSON(row.Arguments)
	}
	c.masker.Learn(row.Text)
	c.held = append(c.held, row)
	return nil
}

// Close writes the rows that are left. It does not close the writer.
func (c *Calls) Close() error {
	if err := c.writeSession(); err != nil {
		return err
	}
	return c.out.flush(c.w)
}

func (c *Calls) writeSession() error {
	m := c.masker
	for i, row := range c.held {
		if !toolName(row.Tool) {
			row.Tool = m.String(row.Tool)
		}
		row.Session, row.ID = m.String(row.Session), m.String(row.ID)
		row.Arguments, row.Text = m.JSON(row.Arguments), m.String(row.Text)
		if c.options.Format != JSON {
			c.line(row, i == 0)
		} else if err := writeJSON(&c.out.out, row, false); err != nil {
			return err
		}
		if c.out.out.Len() >= flushSize {
			if err := c.out.flush(c.w); err != nil {
				return err
			}
		}
	}
	clear(c.held)
	c.held = c.held[:0]
	return nil
}

// line writes a row on one line, under a heading if it opens a session.
func (c *Calls) line(row Row, opens bool) {
	if opens {
		if c.started {
			c.out.print("")
		}
		c.started = true
		heading := join(", ", row.File, prefixed("session ", row.Session), row.Time)
		if c.options.Width > 0 {
			c.out.paragraph(bold, heading)
		} else {
			c.out.print(c.out.paint(bold, inert.Line(heading)))
		}
	}
	label, s := string(row.Kind), green
	if row.Kind == CallRow {
		label, s = inert.Line(string(row.Status)), statusStyle(row.Status)
	}
	text := join(" ", inert.Line(row.Tool), inlineArguments(argumentList(row.Arguments), inert.Line), inert.Line(row.Text))
	lead := fmt.Sprintf("%6d  %-7s  ", row.Line, label)
	if row.Time != "" && c.out.width >= tableWidth {
		lead += inert.Line(row.Time) + columnGap
	}
	if c.options.Width > 0 {
		text = clip(text, max(c.options.Width, leastWidth)-len(lead))
	}
	c.out.print(c.out.paint(s, lead) + text)
}
