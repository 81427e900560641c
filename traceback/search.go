package traceback

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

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

	mu sync.Mutex
	// listings holds the writes of the calls with some words, and under "" of all calls.
	listings map[string]func() (*register, error)
}

// searchIn returns a finder that is safe for concurrent use.
func searchIn(h *logslice.History, base *knowledge.Base) finder {
	return (&search{history: h, base: base, listings: map[string]func() (*register, error){}}).find
}

func (s *search) find(ctx context.Context, l lead, before logslice.SessionRef) ([]logslice.SessionRef, error) {
	if len(l.words) == 0 {
		return nil, nil
	}
	listing, exact := s.listing(ctx, l.words)
	written, err := listing()
	if err != nil {
		return nil, err
	}
	if exact {
		return written.find(ctx, l, before)
	}
	var refs []logslice.SessionRef
	for ref := range written.writers(l, before) {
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

// listing returns what lists the writes of the calls with some words, and exactly
// those if it can. The first few sets of words get a search each. A search for
// every one of many would take quadratic time, so the rest share a list of all writes.
func (s *search) listing(ctx context.Context, words []string) (list func() (*register, error), exact bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := fmt.Sprintf("%q", words)
	if s.listings[key] == nil && len(s.listings) >= maxSearches {
		key, words = "", nil
	}
	if s.listings[key] == nil {
		s.listings[key] = sync.OnceValues(func() (*register, error) { return s.list(ctx, words) })
	}
	return s.listings[key], key != ""
}

func (s *search) list(ctx context.Context, words []string) (*register, error) {
	r := newRegister(s.base, s.history)
	err := logslice.Map(ctx, s.history, func(session *logslice.Session) (scanned, error) {
		return scanned{ref: session.Ref(), wrote: s.outputs(session, words...)}, nil
	}, func(session scanned) error {
		r.add(session.ref, session.wrote)
		return nil
	}, logslice.WithCompanions(), logslice.WithWords(words...))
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
