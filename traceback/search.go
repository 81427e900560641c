package traceback

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// maxSearches is about how many searches of a history for words cost as much as
// listing every file that its calls wrote.
const maxSearches = 16

// search finds the sessions with a call that wrote what a lead names, and that
// holds the lead's words.
type search struct {
	history *logslice.History
	base    *knowledge.Base

	searches atomic.Int64
	listing  sync.Once
	written  *register
	err      error // of listing
}

// searchIn returns a finder that is safe for concurrent use.
func searchIn(h *logslice.History, base *knowledge.Base) finder {
	return (&search{history: h, base: base}).find
}

func (s *search) find(ctx context.Context, l lead, before logslice.SessionRef) ([]logslice.SessionRef, error) {
	if len(l.words) == 0 {
		return nil, nil
	}
	candidates, err := s.candidates(ctx, l, before)
	if err != nil {
		return nil, err
	}
	var refs []logslice.SessionRef
	for ref := range candidates {
		session, err := s.history.Load(ctx, ref)
		if err != nil {
			return nil, err
		}
		wrote := slices.ContainsFunc(s.outputs(session, l.words...), func(file string) bool { return l.names(s.base, file) })
		if wrote {
			refs = append(refs, ref)
		}
		if len(refs) == maxWriters {
			break
		}
	}
	slices.Reverse(refs)
	return refs, nil
}

// candidates yields the earlier sessions that may answer a lead, latest first.
// The first few leads get a search each. A search for every one of many sessions
// would take quadratic time, so the rest share one register.
func (s *search) candidates(ctx context.Context, l lead, before logslice.SessionRef) (iter.Seq[logslice.SessionRef], error) {
	if s.searches.Add(1) > maxSearches {
		s.listing.Do(func() { s.written, s.err = s.list(ctx) })
		return s.written.writers(l, before), s.err
	}
	matches, err := s.history.Search(ctx, logslice.WordEvent(l.words...))
	var refs []logslice.SessionRef
	for _, group := range slices.Backward(bySession(matches)) {
		if ref := group[0].Session; s.history.Compare(ref, before) < 0 {
			refs = append(refs, ref)
		}
	}
	return slices.Values(refs), err
}

func (s *search) list(ctx context.Context) (*register, error) {
	r := newRegister(s.base, s.history)
	err := logslice.Map(ctx, s.history, func(session *logslice.Session) (scanned, error) {
		return scanned{ref: session.Ref(), wrote: s.outputs(session)}, nil
	}, func(session scanned) error {
		r.add(session.ref, session.wrote)
		return nil
	}, logslice.WithCompanions())
	for _, writes := range r.writes { // Map keeps relatives together, whatever their times
		slices.SortStableFunc(writes, func(a, b written) int { return s.history.Compare(a.by, b.by) })
	}
	return r, err
}

// outputs lists the files that those of a session's own calls wrote which hold
// all the words.
func (s *search) outputs(session *logslice.Session, words ...string) []string {
	var files []string
	for _, call := range session.Matching(logslice.WordEvent(words...)) {
		if e := &session.Entries[call]; !e.Inherited {
			ops, _ := s.base.Operations(e.Tool, e.Arguments, command.Env{Cwd: cmp.Or(e.Cwd, session.Cwd)})
			for i := range ops {
				files = append(files, ops[i].Values(operation.Output)...)
			}
		}
	}
	return files
}
