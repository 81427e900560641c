package traceback

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unique"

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
	// write is held once, however many sessions made it.
	write unique.Handle[write]
	by    logslice.SessionRef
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

// keeper picks the writes of one session that an index holds.
type keeper struct {
	base   *knowledge.Base
	isNote map[string]bool // by file
	kept   []write
}

func newKeeper(base *knowledge.Base) *keeper { return &keeper{base: base, isNote: map[string]bool{}} }

func (k *keeper) add(writes []write) {
	for _, w := range writes {
		note, known := k.isNote[w.file]
		if !known && !w.steered {
			note = isMemory(w.file) || k.base.Commands().Path(w.file).Has(command.Instructions|command.Prose)
			k.isNote[w.file] = note
		}
		if note || w.steered { // with no tie to the session's text
			k.kept = append(k.kept, write{strings.Clone(w.file), strings.Clone(w.body[:min(len(w.body), maxNote)]), w.steered})
		}
	}
}

func (x *writeIndex) add(by logslice.SessionRef, writes []write) {
	for _, w := range writes {
		keys := []string{indexKey(w.file)}
		if x.base.Commands().Path(w.file).Has(command.Instructions) {
			keys = append(keys, instructionsKey)
		}
		for _, key := range keys {
			all := append(x.byFile[key], indexedWrite{unique.Make(w), by})
			if oldest := len(all) - maxNotes - 1; oldest >= 0 && !all[oldest].write.Value().steered && key != instructionsKey && key != knowledge.MemoryPrefix {
				all = slices.Delete(all, oldest, oldest+1)
			}
			x.byFile[key] = all
		}
	}
}

// find is a writerFinder. It never fails.
func (x *writeIndex) find(_ context.Context, leads []lead, before logslice.SessionRef) (refs []logslice.SessionRef, _ error) {
	for _, l := range leads {
		refs = append(refs, x.latest(l, before, func(w write) bool { return w.answers(x.base, l) })...)
	}
	return refs, nil
}

// latest returns the latest sessions before a given one with a write to a lead's file that answers it.
func (x *writeIndex) latest(l lead, before logslice.SessionRef, answers func(write) bool) (refs []logslice.SessionRef) {
	missed := map[unique.Handle[write]]bool{}
	for _, w := range slices.Backward(x.byFile[indexKey(l.file)]) {
		switch {
		case missed[w.write] || slices.Contains(refs, w.by):
		case !answers(w.write.Value()):
			missed[w.write] = true
		case x.history.Compare(w.by, before) < 0:
			if refs = append(refs, w.by); len(refs) == maxWriters {
				return refs
			}
		}
	}
	return refs
}

// maxSearches is about how many searches of a history for words cost as much as
// listing every file that its calls wrote. Most sessions of a project name its files.
const maxSearches = 2

// writerSearch finds a lead's writers with no analysis of the whole history, by the
// words that their calls must hold.
type writerSearch struct {
	history *logslice.History
	base    *knowledge.Base
	// found holds the writes of the calls with some words, or of all calls.
	found map[string]*writeIndex
}

func newSearchLinker(h *logslice.History, o Options) linker {
	return linker{Options: o, history: h, find: (&writerSearch{h, o.Knowledge, map[string]*writeIndex{}}).find}
}

// allCalls is the key in writerSearch.found of the list of all writes.
const allCalls = ""

// find is a writerFinder. A few sets of words get a search each. A search for every one
// of many would take quadratic time, so those share a list of all writes.
func (s *writerSearch) find(ctx context.Context, leads []lead, before logslice.SessionRef) (refs []logslice.SessionRef, err error) {
	keys, searches := make([]string, len(leads)), map[string][]string{}
	for i, l := range leads {
		if keys[i] = fmt.Sprintf("%q", l.words()); s.found[keys[i]] == nil && s.found[allCalls] == nil {
			searches[keys[i]] = l.words()
		}
	}
	if len(searches) > 0 && len(s.found)+len(searches) > maxSearches {
		searches = map[string][]string{allCalls: nil}
	}
	for key, words := range searches {
		if s.found[key], err = s.search(ctx, words); err != nil {
			return nil, err
		}
	}
	for i, l := range leads {
		// Only its analysis shows whether a write was steered. One that holds the text is enough.
		refs = append(refs, cmp.Or(s.found[allCalls], s.found[keys[i]]).latest(l, before, func(w write) bool {
			return strings.Contains(w.body, l.text) && l.names(s.base, w.file)
		})...)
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
		writes := newKeeper(s.base)
		for _, call := range session.Matching(logslice.WordEvent(words...)) {
			if e := &session.Entries[call]; !e.Inherited {
				ops, _ := s.base.Operations(e.Tool, e.Arguments, command.Env{Cwd: cmp.Or(e.Cwd, session.Cwd)})
				writes.add(writesOf(ops, true))
			}
		}
		return listed{session.Ref(), writes.kept}, nil
	}, func(l listed) error {
		index.add(l.by, l.writes)
		return nil
	}, logslice.WithCompanions(), logslice.WithWords(words...))
	return index, err
}
