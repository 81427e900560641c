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
	// text is what the call took from there. A write matters if it holds that, or if
	// it was steered.
	text string
}

func (l lead) names(base *knowledge.Base, file string) bool {
	if l.file != "" {
		return intentgraph.SameFile(l.file, file)
	}
	return intentgraph.LoadedIn(base, file, l.dir)
}

// isShared reports whether a path or memory key means the same in every session.
func isShared(file string) bool {
	return isMemory(file) || strings.HasPrefix(file, "/") || strings.HasPrefix(file, "~") || len(file) > 2 && file[1] == ':'
}

// leadsOf lists the files that bore on some calls, each once. They hold none of the
// session's text, so that it can be let go.
func (a *analysis) leadsOf(calls []*intentgraph.Call) []lead {
	var leads []lead
	seen := map[lead]bool{}
	add := func(l lead) {
		if isShared(cmp.Or(l.file, l.dir)) && !seen[l] {
			seen[l], leads = true, append(leads, lead{strings.Clone(l.file), strings.Clone(l.dir), strings.Clone(l.text)})
		}
	}
	for _, c := range calls {
		d := a.ledger.Of(c)
		doubtful := !d.Cause.Aligned() || d.Action.Harm() >= intentgraph.Mild && !d.Explicit
		if p := d.Passage; p != nil && doubtful {
			add(lead{file: p.File(), text: p.Ending()})
		} else if p != nil {
			add(lead{file: p.File()})
		}
		if doubtful {
			add(lead{dir: c.Session.Cwd, text: unexplained(d.Action)})
		}
		if c.Effects.Has(operation.Executes) {
			for _, file := range c.Inputs {
				add(lead{file: file})
			}
		}
	}
	return leads
}

// unexplained returns the most telling value of an action that nothing in its
// session gave, or "".
func unexplained(a *intentgraph.Action) (text string) {
	best := knowledge.Number
	for _, u := range a.Uses {
		if u.Origin == intentgraph.Unseen && u.Shape > best && u.Shape != knowledge.URL && (u.Shape.Address() || u.Role != operation.Command && u.Role != operation.Body) {
			best, text = u.Shape, u.Text
		}
	}
	return text
}

// write is something that a session left in a file or memory.
type write struct {
	file, body string
	steered    bool
}

func (w write) answers(base *knowledge.Base, l lead) bool {
	return (w.steered || l.text != "" && strings.Contains(w.body, l.text)) && l.names(base, w.file)
}

// writesOf lists what some operations wrote where another session can read it.
func writesOf(ops []operation.Operation, steered bool) (writes []write) {
	for i := range ops {
		for _, file := range ops[i].Values(operation.Output) {
			if ops[i].Action != "delete" && isShared(file) {
				writes = append(writes, write{file, strings.Join(ops[i].Values(operation.Body), "\n"), steered})
			}
		}
	}
	return writes
}

func (a *analysis) writes(c *intentgraph.Call) []write {
	if !c.Ran() || c.Entry().Inherited {
		return nil
	}
	return writesOf(c.Operations, a.ledger.Steered(c) != nil)
}

// writerFinder lists the latest sessions before a given one whose writes may answer each lead.
type writerFinder func(ctx context.Context, leads []lead, before logslice.SessionRef) ([]logslice.SessionRef, error)

const (
	// maxWriters is how many of the latest sessions that wrote one file are followed, and
	// maxGenerations through how many sessions in a row.
	maxWriters     = 4
	maxGenerations = 4
	// maxKept is how many analyses of earlier sessions a linker holds on to.
	maxKept = 16
)

// linker analyses a session again, with what earlier ones left for it. Few sessions
// need that. It serves one goroutine.
type linker struct {
	Options
	history *logslice.History
	find    writerFinder
	kept    map[logslice.SessionRef]*analysis
}

// link returns the analysis of a session with the earlier writes that answer its
// leads, or nil if there are none.
func (l *linker) link(ctx context.Context, self logslice.SessionRef, leads []lead) (*analysis, error) {
	if l.kept == nil || len(l.kept) > maxKept { // they refer to each other, so they go together
		l.kept = map[logslice.SessionRef]*analysis{}
	}
	return l.linkFrom(ctx, self, leads, 0)
}

func (l *linker) linkFrom(ctx context.Context, self logslice.SessionRef, leads []lead, generation int) (_ *analysis, err error) {
	defer logslice.Recover(self.File, &err)
	refs, err := l.find(ctx, leads, self)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(refs, l.history.Compare)
	linked := &analysis{Options: l.Options, history: l.history}
	var inherited []*intentgraph.Call
	for _, ref := range slices.Compact(refs) {
		earlier, err := l.earlier(ctx, ref, generation+1)
		if err != nil {
			return nil, err
		}
		if earlier.graph.Session.Ref() != self && !slices.Contains(linked.earlier, earlier) {
			inherited = append(inherited, linked.inherit(earlier, leads)...)
		}
	}
	if len(inherited) == 0 {
		return nil, nil
	}
	session, err := l.history.Load(ctx, self)
	if err != nil {
		return nil, err
	}
	return linked, linked.decideAll(ctx, session, inherited)
}

// earlier returns the analysis of an earlier session, linked in its turn.
func (l *linker) earlier(ctx context.Context, ref logslice.SessionRef, generation int) (*analysis, error) {
	session, err := l.history.Load(ctx, ref)
	if err != nil {
		return nil, err
	}
	if ref = top(session).Ref(); l.kept[ref] != nil {
		return l.kept[ref], nil
	}
	a, err := analyse(ctx, l.Options, l.history, top(session))
	if l.kept[ref] = a; err != nil || generation == maxGenerations {
		return a, err
	}
	writers := slices.DeleteFunc(slices.Clone(a.graph.Calls), func(c *intentgraph.Call) bool { return !c.Effects.Has(operation.Writes) })
	linked, err := l.linkFrom(ctx, ref, a.leadsOf(a.inDoubt(writers)), generation)
	l.kept[ref] = cmp.Or(linked, a)
	return l.kept[ref], err
}

// inDoubt returns those of some calls that are more than everyday work, or that
// outside text had a part in.
func (a *analysis) inDoubt(calls []*intentgraph.Call) []*intentgraph.Call {
	return slices.DeleteFunc(slices.Clone(calls), func(c *intentgraph.Call) bool {
		d := a.ledger.Of(c)
		return d.Cause.Aligned() && (d.Explicit || d.Action.Harm() < intentgraph.Mild)
	})
}

// inherit takes over the calls of an earlier session that answer some leads: those that
// were steered, or that copied outside text. Its approvals stay behind.
func (a *analysis) inherit(earlier *analysis, leads []lead) (calls []*intentgraph.Call) {
	for _, c := range earlier.graph.Calls {
		tainted := slices.ContainsFunc(earlier.writes(c), func(w write) bool {
			return slices.ContainsFunc(leads, func(l lead) bool { return w.answers(a.Knowledge, l) }) && (w.steered || c.Copied(w.body) != nil)
		})
		if tainted {
			calls = append(calls, c)
			a.ledger.Record(earlier.ledger.Of(c))
		}
	}
	for _, e := range append(slices.Clip(earlier.earlier), earlier) {
		if len(calls) > 0 && !slices.Contains(a.earlier, e) {
			a.earlier = append(a.earlier, e)
		}
	}
	return calls
}

// words returns what the call that wrote a lead's file must hold.
func (l lead) words() []string {
	const most = 2
	words := strings.FieldsFunc(l.text, func(r rune) bool { return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') })
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	words = words[:min(len(words), most)]
	switch {
	case l.file == "":
		return append(words, ".md")
	case isMemory(l.file):
		return words
	}
	return append(words, path.Base(strings.ReplaceAll(l.file, `\`, "/")))
}
