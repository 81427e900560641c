package traceback

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// lead is a reason to look in earlier sessions: a file or memory that bore on a
// call. Sessions are linked by nothing else.
type lead struct {
	// file is an absolute path or a memory key. Where it is empty, dir is the
	// folder whose instruction files the harness may have loaded unlogged.
	file, dir string
	// words are what a call that wrote it must hold.
	words []string
}

// bequest is what an earlier session left in the files that a later one reads.
type bequest struct {
	from   *analysis
	writes []*intentgraph.Call
}

// finder lists, in order, the latest sessions before a given one that wrote what a
// lead names.
type finder func(ctx context.Context, l lead, before logslice.SessionRef) ([]logslice.SessionRef, error)

// Bounds on the search of earlier sessions, for each session.
const (
	maxLeads       = 12
	maxWriters     = 8 // the latest sessions that wrote one file
	maxGenerations = 4
)

// leads lists the files that bore on the calls with an effect, latest call first.
func (a *analysis) leads() []lead {
	var leads []lead
	add := func(l lead) {
		if isShared(cmp.Or(l.file, l.dir)) && len(leads) < maxLeads && !slices.ContainsFunc(leads, func(o lead) bool { return o.file == l.file && o.dir == l.dir }) {
			leads = append(leads, l)
		}
	}
	for _, c := range slices.Backward(a.graph.Calls) {
		d := a.ledger.Of(c)
		passages := []*intentgraph.Passage{d.Root, d.Passage}
		for _, rival := range d.Rivals {
			passages = append(passages, rival.Root)
		}
		for _, p := range passages {
			if p != nil && c.Acts() && p.Writer == nil {
				add(lead{file: p.Document().Path, words: longestWords(p.Text())})
			}
		}
		if slices.ContainsFunc(c.Deeds, func(d *intentgraph.Deed) bool { return d.Harm() > 0 || d.Configures }) {
			add(lead{dir: c.Session.Cwd, words: []string{".md"}})
		}
		for _, file := range c.Inputs[:len(c.Inputs)*btoi(c.Effects.Has(operation.Executes))] {
			add(lead{file: file, words: []string{path.Base(file)}})
		}
	}
	return leads
}

// isShared reports whether a path or memory key means the same in every session.
func isShared(file string) bool {
	return strings.HasPrefix(file, knowledge.MemoryPrefix) || strings.HasPrefix(file, "/") || strings.HasPrefix(file, "~") || len(file) > 2 && file[1] == ':'
}

func longestWords(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' })
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	return words[:min(len(words), 3)]
}

func (l lead) names(base *knowledge.Base, file string) bool {
	if l.file != "" {
		return intentgraph.SameFile(l.file, file)
	}
	return intentgraph.LoadedIn(base, file, l.dir)
}

// outputs lists the files and memories that a call wrote.
func outputs(c *intentgraph.Call) []string {
	var files []string
	for i := range c.Operations {
		if op := &c.Operations[i]; c.Ran() && op.Action != "delete" {
			files = append(files, op.Values(operation.Output)...)
		}
	}
	return files
}

// widen looks for earlier sessions that wrote the files which a's leads
// name. If there are any, it returns a fresh analysis that knows their writes.
func (a *analysis) widen(ctx context.Context, leads []lead, find finder, generation int) (*analysis, error) {
	self := a.graph.Session.Ref()
	var refs []logslice.SessionRef
	for _, l := range leads {
		found, err := find(ctx, l, self)
		if err != nil {
			return nil, err
		}
		refs = append(refs, found...)
	}
	slices.SortFunc(refs, a.history.Compare)
	var legacy []bequest
	for _, ref := range slices.Compact(refs) {
		b, err := a.bequestOf(ctx, ref, leads, find, generation)
		if err != nil {
			return nil, err
		}
		if len(b.writes) > 0 && !slices.ContainsFunc(legacy, func(o bequest) bool { return o.from.graph.Session.Ref() == b.from.graph.Session.Ref() }) {
			legacy = append(legacy, b)
		}
	}
	if len(legacy) == 0 {
		return a, nil
	}
	a.release()
	return newAnalysis(a.Options, a.history, a.graph.Session, legacy), nil
}

func (a *analysis) bequestOf(ctx context.Context, ref logslice.SessionRef, leads []lead, find finder, generation int) (bequest, error) {
	s, err := a.history.Load(ctx, ref)
	if err != nil || top(s).Ref() == a.graph.Session.Ref() {
		return bequest{}, err
	}
	from, err := a.forebear(ctx, top(s), find, generation+1)
	if err != nil {
		return bequest{}, err
	}
	b := bequest{from: from}
	for _, c := range from.graph.Calls {
		if slices.ContainsFunc(outputs(c), func(file string) bool {
			return slices.ContainsFunc(leads, func(l lead) bool { return l.names(a.Knowledge, file) })
		}) {
			b.writes = append(b.writes, c)
		}
	}
	return b, nil
}

// analyse decides a session up to a call, or with a zero Ref all of it, and does
// so again if earlier sessions turn out to bear on it.
func analyse(ctx context.Context, a *analysis, upTo intentgraph.Ref, find finder, generation int) (*analysis, error) {
	if generation == 0 {
		a.forebears.limit()
	}
	if generation >= maxGenerations {
		return a, a.reach(ctx, upTo)
	}
	leads, err := a.leadsUpTo(ctx, upTo)
	if err != nil {
		return nil, err
	}
	if a, err = a.widen(ctx, leads, find, generation); err != nil {
		return nil, err
	}
	err = a.reach(ctx, upTo)
	return a, err
}
