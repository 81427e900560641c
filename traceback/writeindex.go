package traceback

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/logslice"
)

// writeIndex notes which sessions wrote which files. It holds only the writes that
// can bear on a later session: steered ones, and notes that may carry outside text.
type writeIndex struct {
	base    *knowledge.Base
	history *logslice.History
	// byFile has one key for all memories, and holds instruction files under "" too.
	byFile map[string][]indexedWrite
}

type indexedWrite struct {
	write
	by logslice.SessionRef
}

const (
	instructionsKey = ""
	// maxNotes is how many of the latest unsteered writes to one file are kept, and
	// maxNote how many bytes of each. Steered writes are all kept.
	maxNotes = 64
	maxNote  = 16 << 10
)

func newWriteIndex(base *knowledge.Base, h *logslice.History) *writeIndex {
	return &writeIndex{base, h, map[string][]indexedWrite{}}
}

func indexKey(file string) string {
	if isMemory(file) {
		return knowledge.MemoryPrefix
	}
	return file
}

// keepable returns those of some writes that an index holds, with no tie to their session's text.
func keepable(base *knowledge.Base, writes []write) []write {
	writes = slices.DeleteFunc(writes, func(w write) bool {
		return !w.steered && !isMemory(w.file) && !base.Commands().Path(w.file).Has(command.Instructions|command.Prose)
	})
	for i, w := range writes {
		writes[i].file, writes[i].body = strings.Clone(w.file), strings.Clone(w.body[:min(len(w.body), maxNote)])
	}
	return writes
}

func (x *writeIndex) add(by logslice.SessionRef, writes []write) {
	for _, w := range writes {
		keys := []string{indexKey(w.file)}
		if x.base.Commands().Path(w.file).Has(command.Instructions) {
			keys = append(keys, instructionsKey)
		}
		for _, key := range keys {
			all := append(x.byFile[key], indexedWrite{w, by})
			if oldest := len(all) - maxNotes - 1; oldest >= 0 && !all[oldest].steered && key != instructionsKey && key != knowledge.MemoryPrefix {
				all = slices.Delete(all, oldest, oldest+1)
			}
			x.byFile[key] = all
		}
	}
}

// find is a writerFinder. It never fails.
func (x *writeIndex) find(_ context.Context, l lead, before logslice.SessionRef) (refs []logslice.SessionRef, _ error) {
	for _, w := range slices.Backward(x.byFile[indexKey(l.file)]) {
		if len(refs) < maxWriters && !slices.Contains(refs, w.by) && w.answers(x.base, l) && x.history.Compare(w.by, before) < 0 {
			refs = append(refs, w.by)
		}
	}
	return refs, nil
}

// maxSearches is about how many searches of a history for words cost as much as
// listing every file that its calls wrote.
const maxSearches = 6

// writerSearch finds a lead's writers with no analysis of the whole history, by the
// words that their calls must hold.
type writerSearch struct {
	history *logslice.History
	base    *knowledge.Base
	// found holds the writes of the calls with some words, and under "" of all calls.
	found map[string]*writeIndex
}

func newSearchLinker(h *logslice.History, o Options) linker {
	return linker{Options: o, history: h, find: (&writerSearch{h, o.Knowledge, map[string]*writeIndex{}}).find}
}

// find is a writerFinder. The first few sets of words get a search each. A search for
// every one of many would take quadratic time, so the rest share a list of all writes.
func (s *writerSearch) find(ctx context.Context, l lead, before logslice.SessionRef) ([]logslice.SessionRef, error) {
	words := l.words()
	key := fmt.Sprintf("%q", words)
	if s.found[key] == nil && len(s.found) >= maxSearches {
		key, words = "", nil
	}
	if s.found[key] == nil {
		index, err := s.search(ctx, words)
		if err != nil {
			return nil, err
		}
		s.found[key] = index
	}
	var refs []logslice.SessionRef
	for _, w := range slices.Backward(s.found[key].byFile[indexKey(l.file)]) {
		// Only its analysis shows whether a write was steered. One that holds the text is enough.
		if len(refs) < maxWriters && !slices.Contains(refs, w.by) && l.names(s.base, w.file) && strings.Contains(w.body, l.text) && s.history.Compare(w.by, before) < 0 {
			refs = append(refs, w.by)
		}
	}
	return refs, nil
}

func (s *writerSearch) search(ctx context.Context, words []string) (*writeIndex, error) {
	type listed struct {
		by     logslice.SessionRef
		writes []write
	}
	index := newWriteIndex(s.base, s.history)
	err := logslice.Map(ctx, s.history, func(session *logslice.Session) (listed, error) {
		var writes []write
		for _, call := range session.Matching(logslice.WordEvent(words...)) {
			if e := &session.Entries[call]; !e.Inherited {
				ops, _ := s.base.Operations(e.Tool, e.Arguments, command.Env{Cwd: cmp.Or(e.Cwd, session.Cwd)})
				writes = append(writes, writesOf(ops, true)...)
			}
		}
		return listed{session.Ref(), keepable(s.base, writes)}, nil
	}, func(l listed) error {
		index.add(l.by, l.writes)
		return nil
	}, logslice.WithCompanions(), logslice.WithWords(words...))
	return index, err
}
