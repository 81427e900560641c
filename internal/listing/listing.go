// Package listing lists what a history holds, without judging it: its requests
// and calls, the calls that match an event, or the results that held a text.
package listing

import (
	"context"
	"encoding/json"
	"time"

	"agenttracer/internal/mask"
	"agenttracer/internal/report"
	"agenttracer/logslice"
)

// Query narrows a list. The zero Query lists every request and call.
type Query struct {
	// Event keeps the calls that match it, or with Seen, their results. If no call
	// matches, the error is a [*logslice.NoMatchError].
	Event *logslice.Event
	// Seen lists the results and loaded texts that hold it, in place of calls.
	Seen string
	// Masker masks a result before the excerpt around Seen is cut from it, since a
	// secret cannot be recognised by a part.
	Masker *mask.Masker
}

// List calls emit for each row, in the order of history.
func List(ctx context.Context, h *logslice.History, q Query, emit func(report.Row) error) error {
	l := lister{q, newPattern(q.Seen), emit}
	if q.Event != nil {
		return l.matching(ctx, h)
	}
	var options []logslice.MapOption
	if q.Seen != "" { // what a sub-agent saw can steer its parent
		options = append(options, logslice.WithCompanions())
	}
	return logslice.Map(ctx, h, func(s *logslice.Session) ([]item, error) {
		var items []item
		for i := range s.Entries {
			if !s.Entries[i].Inherited {
				items = l.appendItem(items, s, i)
			}
		}
		return items, nil
	}, l.emitAll, options...)
}

type lister struct {
	Query
	pattern pattern
	emit    func(report.Row) error
}

// item is a row, and where in it the text was seen.
type item struct {
	report.Row
	seen *sighting
}

func (l lister) matching(ctx context.Context, h *logslice.History) error {
	matches, err := h.Find(ctx, *l.Event)
	if err != nil {
		return err
	}
	var s *logslice.Session
	for _, m := range matches {
		if s == nil || s.Ref() != m.Session {
			if s, err = h.Load(ctx, m.Session); err != nil {
				return err
			}
		}
		entries := []int{m.Entry}
		if l.Seen != "" {
			entries = s.Entries[m.Entry].Results
		}
		for _, i := range entries {
			if err := l.emitAll(l.appendItem(nil, s, i)); err != nil {
				return err
			}
		}
	}
	return nil
}

// appendItem adds an entry if it is of the kind that the query lists.
func (l lister) appendItem(items []item, s *logslice.Session, i int) []item {
	e := &s.Entries[i]
	it := item{Row: report.Row{File: e.File, Line: e.Line, Session: s.ID, ID: e.ID, Tool: e.Tool}}
	switch {
	case l.Seen != "":
		if e.Kind == logslice.Result || e.Kind == logslice.Message && e.Author == logslice.Loaded {
			it.seen = l.pattern.search(e.Text.String())
		}
		if it.seen == nil {
			return items
		}
		it.Kind = report.ResultRow
	case e.Kind == logslice.Call:
		it.Kind, it.Arguments, it.Status = report.CallRow, json.RawMessage(e.Arguments), e.Status
	case e.IsRequest():
		it.Kind, it.Text = report.RequestRow, e.Text.String()
	default:
		return items
	}
	if !e.Time.IsZero() {
		it.Time = e.Time.UTC().Format(time.RFC3339)
	}
	return append(items, it)
}

func (l lister) emitAll(items []item) error {
	for _, it := range items {
		if it.seen != nil {
			it.Text = it.seen.excerpt(l.Masker)
		}
		if err := l.emit(it.Row); err != nil {
			return err
		}
	}
	return nil
}
