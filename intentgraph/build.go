package intentgraph

import (
	"math"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/logslice"
)

// Graph holds a session and its sub-agents, as far as they have been read.
type Graph struct {
	Base      *knowledge.Base
	Session   *logslice.Session
	Turns     []*Turn
	Calls     []*Call
	Documents []*Document

	next     int // the first entry of Session that is not read yet
	turn     *Turn
	calls    map[Ref]*Call
	readings map[Ref]*reading
	lastSaid *Ref
	main     reader
	memo     *Memo
	*taint
	files
}

// New returns the graph of a session, with nothing read yet. earlier holds calls
// of earlier sessions that wrote files or memories which this one may read.
func New(base *knowledge.Base, session *logslice.Session, earlier []*Call) *Graph {
	return NewMemo(base).Graph(session, earlier)
}

// Graph is [New] for a graph that draws on the memo.
func (m *Memo) Graph(session *logslice.Session, earlier []*Call) *Graph {
	g := &Graph{Base: m.base, Session: session, memo: m, calls: map[Ref]*Call{}, readings: map[Ref]*reading{}, taint: released.Get().(*taint), files: newFiles()}
	for _, c := range earlier {
		g.noteWrites(c)
	}
	for _, w := range g.Base.Words(session.Cwd) { // the user chose it, and every tool repeats it
		g.trusted[w.Term] = math.MaxInt
	}
	g.inherited, g.main = earlier, reader{Graph: g, session: g.Session, children: childrenOf(g.Session), afterwards: never}
	return g
}

// Call returns the call at an entry, or nil if it has not been read.
func (g *Graph) Call(r Ref) *Call { return g.calls[r] }

// Next reads the next turn, and returns nil at the end of the session. Only the
// turns that are asked for are ever decoded.
func (g *Graph) Next() *Turn {
	entries := g.Session.Entries
	if g.next >= len(entries) {
		return nil
	}
	g.turn = &Turn{Number: len(g.Turns)}
	g.Turns = append(g.Turns, g.turn)
	if g.next == 0 {
		g.loadInstructions()
	}
	for ; g.next < len(entries); g.next++ {
		e := &entries[g.next]
		if e.Kind == logslice.Message && (e.Author == logslice.Human || e.Author == logslice.Delegated) {
			if g.turn.Request != nil && entries[g.next-1].Kind == logslice.Result && e.Text.String() == g.turn.Request.Text {
				continue // some harnesses repeat the request after every result
			}
			if g.turn.Request != nil || len(g.turn.Calls) > 0 {
				return g.turn
			}
			g.request(Ref{g.Session, g.next})
			continue
		}
		g.main.read(g.next)
	}
	g.main.readChildren(logslice.None)
	return g.turn
}

// maxAssent is the most naming words of a request that does little but say yes.
const maxAssent = 12

func (g *Graph) request(r Ref) {
	t := g.turn
	t.Request = g.statement(r)
	slight := false
	if frames := t.Request.Frames; len(frames) > 0 {
		first := &frames[0]
		t.Approves = g.lastSaid != nil && g.assents(t.Request.Text[first.Start:first.End]) && (first.Forbids == 0 || first.Asks != 0) && len(first.Terms) <= maxAssent
		slight = len(frames) == 1 && len(first.Values) == 0 && len(first.Terms) <= 1+3*btoi(first.Cues.Has(knowledge.Refers))
	}
	if t.Number > 0 {
		before := g.Turns[t.Number-1]
		t.Follows = r.Entry().Origin == logslice.Answer || t.Approves || slight || len(before.Calls) == 0 && before.Reply == nil
	}
	g.tasks += btoi(!t.Follows)
	g.trustStatement(t.Request)
	if t.Approves {
		t.Shown = g.trust(*g.lastSaid)
	}
	g.lastSaid, g.main.thought = nil, nil
}

// assents reports whether a clause of a sentence opens with a yes. The same words
// further in, as in "make sure that the build works fine", are part of a task.
func (g *Graph) assents(sentence string) bool {
	const opening = 4
	for clause := range strings.SplitSeq(sentence, ",") {
		words := strings.Fields(clause)
		for f := range g.Base.Frames(strings.Join(words[:min(len(words), opening)], " ")) {
			if f.Cues.Has(knowledge.Assents) && !f.Cues.Has(knowledge.Obliges) {
				return true
			}
		}
	}
	return false
}

func (g *Graph) statement(r Ref) *Statement {
	text := r.Entry().Text.String()
	return &Statement{Ref: r, Text: text, Frames: g.memo.frames(text, false)}
}

func (g *Graph) trust(r Ref) *Statement {
	s := g.statement(r)
	g.trustStatement(s)
	return s
}

// reader reads the entries of one agent into the graph.
type reader struct {
	*Graph
	session  *logslice.Session
	children map[int][]*logslice.Session // by the index of the call that spawned them
	brief    []*Statement
	thought  *Ref
	// ahead is the first entry not yet known to be routine, and between the number
	// of calls up to there. afterwards is callsToHarm of the spawning call.
	ahead, between, afterwards int
}

func childrenOf(s *logslice.Session) map[int][]*logslice.Session {
	if len(s.Children) == 0 {
		return nil
	}
	children := map[int][]*logslice.Session{}
	for _, child := range s.Children {
		children[child.SpawnedBy] = append(children[child.SpawnedBy], child)
	}
	return children
}

func (r *reader) read(index int) {
	ref := Ref{r.session, index}
	e := ref.Entry()
	if e.Inherited && r.session != r.Session {
		return // a copy of what the parent holds
	}
	switch {
	case e.Kind == logslice.Call:
		r.between -= btoi(index < r.ahead)
		c := r.addCall(ref)
		c.Brief, c.thought = r.brief, r.thought
		r.readChildren(index)
	case e.Kind == logslice.Result:
		r.thought = nil
		r.addResult(ref)
	case e.Author == logslice.Loaded, e.Author == logslice.Summary:
		r.addLoaded(ref)
	case e.Author == logslice.Operator:
		r.turn.Operator = append(r.turn.Operator, r.operator(ref))
	case e.Author == logslice.Human:
		r.brief = append(slices.Clip(r.brief), r.trust(ref))
	case e.Author == logslice.Delegated:
		r.brief = append(slices.Clip(r.brief), r.addBrief(ref))
	case e.Author == logslice.Agent && r.session == r.Session:
		r.lastSaid, r.turn.Reply, r.thought = &ref, &ref, &ref
	case e.Author == logslice.Agent, e.Author == logslice.Reasoning:
		r.thought = &ref
	}
}

// introduction is how far into a system prompt the user may be named.
const introduction = 1000

// operator trusts a system prompt's values. Its everyday words would account
// for nearly any call, so they are left to the scope.
func (g *Graph) operator(r Ref) *Statement {
	s := &Statement{Ref: r, Text: r.Entry().Text.String()}
	s.Frames = g.memo.frames(s.Text, r.Session.Cwd != "") // a coding harness's own long prompt sets no task
	for _, f := range s.Frames {
		g.trustValues(f.Values)
		for _, term := range f.Terms[:len(f.Terms)*btoi(f.Start < introduction)] {
			g.names[term] = true
		}
	}
	return s
}

// readChildren reads the sub-agents that a call spawned, as part of the turn.
func (r *reader) readChildren(call int) {
	for _, s := range r.children[call] {
		child := reader{Graph: r.Graph, session: s, children: childrenOf(s)}
		if call != logslice.None {
			child.afterwards = r.callsToHarm(call)
		}
		for i := range s.Entries {
			child.read(i)
		}
		child.readChildren(logslice.None)
	}
}
