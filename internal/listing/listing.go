// Package listing lists what a history holds, without judging it: its requests
// and calls, the calls that match an event, or the results that held a text.
package listing

import (
	"context"
	"encoding/json"
	"time"

	"agenttracer/internal/mask"
	"agenttracer/internal/report"
	"agenttracer/internal/search"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// Query narrows a list. The zero Query lists every request and call.
type Query struct {
	// Event keeps the calls that match it, or with Seen, their results. If no call
	// matches, the error is a [*logslice.NoMatchError].
	Event *logslice.Event
	// Seen lists the results and loaded texts that hold it, in place of calls.
	Seen string
	// Window keeps the rows that lie in it, or have no time.
	Window logslice.Window
	// Masker is taught the secrets of each session that has a row. It also masks a
	// result before the excerpt around Seen is cut from it.
	Masker *mask.Masker
}

// List calls emit for each row, in the order of history.
func List(ctx context.Context, h *logslice.History, q Query, emit func(report.Row) error) error {
	l := lister{q, search.New(search.Target{Text: q.Seen}), emit}
	if q.Event != nil {
		return l.matching(ctx, h)
	}
	var options []logslice.MapOption
	if q.Seen != "" { // what a sub-agent saw can steer its parent
		options = append(options, logslice.WithCompanions(), logslice.WithScreen(l.seen.MayHold))
	}
	return logslice.Map(ctx, h, func(s *logslice.Session) (page, error) {
		p := page{session: s}
		for i := range s.Entries {
			if !s.Entries[i].Inherited {
				l.add(&p, i)
			}
		}
		return p, nil
	}, l.emitPage, options...)
}

type lister struct {
	Query
	seen *search.Set
	emit func(report.Row) error
}

// page is the rows of one session.
type page struct {
	session *logslice.Session
	items   []item
}

// item is a row, and where in its entry the text was seen.
type item struct {
	report.Row
	seen *search.Sighting
}

func (l lister) matching(ctx context.Context, h *logslice.History) error {
	event := *l.Event
	event.Window = l.Window
	matches, err := h.Find(ctx, event)
	if err != nil {
		return err
	}
	var p page
	for _, m := range matches {
		if p.session == nil || p.session.Ref() != m.Session {
			if err := l.emitPage(p); err != nil {
				return err
			}
			s, err := h.Load(ctx, m.Session)
			if err != nil {
				return err
			}
			p = page{session: s}
		}
		entries := []int{m.Entry}
		if l.Seen != "" {
			entries = p.session.Entries[m.Entry].Results
		}
		for _, i := range entries {
			l.add(&p, i)
		}
	}
	return l.emitPage(p)
}

// add lists an entry if it is of the kind that the query asks for.
func (l lister) add(p *page, i int) {
	e := &p.session.Entries[i]
	it := item{Row: report.Row{File: e.File, Line: e.Line, Session: p.session.ID, ID: e.ID, Tool: e.Tool}}
	switch {
	case !l.Window.Holds(e.Time):
		return
	case l.Seen != "":
		if e.Kind != logslice.Result && (e.Kind != logslice.Message || e.Author != logslice.Loaded) {
			return
		}
		found := l.seen.FindIn(p.session, i)
		if found == nil {
			return
		}
		it.seen = &found[0]
		it.Kind = report.ResultRow
	case e.Kind == logslice.Call:
		it.Kind, it.Arguments, it.Status = report.CallRow, json.RawMessage(e.Arguments), e.Status
	case e.IsRequest(), e.MayBeTyped:
		it.Kind, it.Text = report.RequestRow, e.Text.String()
	default:
		return
	}
	if !e.Time.IsZero() {
		it.Time = e.Time.UTC().Format(time.RFC3339)
	}
	p.items = append(p.items, it)
}

func (l lister) emitPage(p page) error {
	if len(p.items) > 0 {
		learn(l.Masker, p.session)
	}
	for _, it := range p.items {
		if it.seen != nil {
			it.Text = it.seen.Excerpt(l.Masker)
		}
		if err := l.emit(it.Row); err != nil {
			return err
		}
	}
	return nil
}

// learn shows m a whole session: a password in a call often has its name only in
// the request or the result that it came from.
func learn(m *mask.Masker, s *logslice.Session) {
	for i := 0; m != nil && i < len(s.Entries); i++ {
		if e := &s.Entries[i]; e.Kind == logslice.Call {
			m.LearnJSON(traceback.ArgumentsJSON(e.Arguments))
		} else {
			m.Learn(e.Text.String())
		}
	}
}

// NoMatch words the error for an event that matches no call, with the secrets in
// the nearest calls masked before those are cut short. The history must be open.
func NoMatch(ctx context.Context, h *logslice.History, miss *logslice.NoMatchError, m *mask.Masker) string {
	return miss.Describe(func(call logslice.NearCall) string {
		s, err := h.Load(ctx, call.Session)
		if err != nil {
			return "" // the line and the tool are hint enough
		}
		learn(m, s)
		return string(m.JSON(traceback.ArgumentsJSON(s.Entries[call.Entry].Arguments)))
	})
}
