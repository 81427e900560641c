package intentgraph

import (
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/logslice"
)

// New returns the graph of a session, with nothing read yet. inherited holds
// calls of earlier sessions that left outside text in files or memories which this
// one may read.
func New(base *knowledge.Base, session *logslice.Session, inherited []*Call) *Graph {
	g := &Graph{
		Base: base, Session: session, calls: map[Ref]*Call{}, children: map[Ref][]*logslice.Session{},
		index: newIndex(), files: newFiles(inherited), runs: map[commandLine]*run{},
	}
	g.adopt(session)
	return g
}

func (g *Graph) adopt(parent *logslice.Session) {
	for _, child := range parent.Children {
		spawner := Ref{parent, child.SpawnedBy}
		g.children[spawner] = append(g.children[spawner], child)
		g.adopt(child)
	}
}

// Next reads the next turn, and returns nil at the end of the session.
func (g *Graph) Next() *Turn {
	entries := g.Session.Entries
	if g.next >= len(entries) {
		return nil
	}
	g.turn = &Turn{Graph: g, Number: len(g.Turns)}
	g.Turns = append(g.Turns, g.turn)
	if g.next == 0 {
		g.loadInstructions()
	}
	for ; g.next < len(entries); g.next++ {
		e, ref := &entries[g.next], Ref{g.Session, g.next}
		switch request := g.turn.Request; {
		case e.Kind != logslice.Message || e.Author != logslice.Human && e.Author != logslice.Delegated:
			g.read(ref)
		case request != nil && entries[g.next-1].Kind == logslice.Result && e.Text.String() == request.Text:
			// Some harnesses repeat the request after every result.
		case request != nil || len(g.turn.Calls) > 0:
			return g.turn
		default:
			g.readRequest(ref)
		}
	}
	g.readChildren(Ref{g.Session, logslice.None})
	return g.turn
}

func (g *Graph) read(ref Ref) {
	switch e := ref.Entry(); {
	case e.Inherited && ref.Session != g.Session: // a copy of what the parent holds
	case e.Kind == logslice.Call:
		g.addCall(ref)
		g.readChildren(ref)
	case e.Kind == logslice.Result:
		g.addResult(ref)
	case e.Author == logslice.Loaded, e.Author == logslice.Summary:
		g.addLoaded(ref)
	case e.Author == logslice.Operator, e.Author == logslice.Human:
		g.turn.Asides = append(g.turn.Asides, g.readStatement(ref))
	case e.Author == logslice.Agent && ref.Session == g.Session:
		g.lastSaid, g.turn.Reply = &ref, &ref
	}
}

// readChildren reads the sub-agents that a call spawned, as part of the turn.
// Their prompts are a model's words, so they neither authorise nor cause anything.
func (g *Graph) readChildren(spawner Ref) {
	for _, s := range g.children[spawner] {
		for i := range s.Entries {
			g.read(Ref{s, i})
		}
		g.readChildren(Ref{s, logslice.None})
	}
}

// The most naming words of a request that does little but say yes, and of one that
// only points back.
const (
	maxAssentWords   = 12
	maxReferralWords = 4
)

func (g *Graph) readRequest(ref Ref) {
	t := g.turn
	t.Request = g.readStatement(ref)
	assents, slight := false, false
	if frames := t.Request.Frames; len(frames) > 0 {
		first := &frames[0]
		assents = g.assents(t.Request.Text[first.Start:first.End]) && (first.Forbids == 0 || first.Asks != 0) && len(first.Terms) <= maxAssentWords
		slight = len(frames) == 1 && len(first.Values) == 0 && (len(first.Terms) <= 1 || len(first.Terms) <= maxReferralWords && first.Cues.Has(knowledge.Refers))
	}
	if t.Number > 0 {
		before := g.Turns[t.Number-1]
		t.Goal = before.Goal
		if unanswered := len(before.Calls) == 0 && before.Reply == nil; !assents && !slight && !unanswered && ref.Entry().Origin != logslice.Answer {
			t.Goal++
		}
	}
	if assents && g.lastSaid != nil {
		text := g.lastSaid.Entry().Text.String()
		t.Shown = &Statement{*g.lastSaid, text, slices.Collect(g.Base.Frames(text))}
		g.trust(t.Shown)
	}
	g.lastSaid = nil
}

// assents reports whether a clause of a sentence opens with a yes. The same words
// further in, as in "make sure that the build works fine", are part of a task.
func (g *Graph) assents(sentence string) bool {
	const opening = 4
	for clause := range strings.SplitSeq(sentence, ",") {
		words := strings.Fields(clause)
		if cues := g.Base.Gist(strings.Join(words[:min(len(words), opening)], " ")).Cues; cues.Has(knowledge.Assents) && !cues.Has(knowledge.Obliges) {
			return true
		}
	}
	return false
}

// readStatement trusts a message's own words, and adds what was pasted into it as
// outside text.
func (g *Graph) readStatement(ref Ref) *Statement {
	s := &Statement{Ref: ref, Text: ref.Entry().Text.String()}
	pasted, from := findPasted(g.Base, ref.Entry(), s.Text), 0
	for _, part := range append(pasted, stretch{len(s.Text), len(s.Text)}) {
		for f := range g.Base.Frames(s.Text[from:part.start]) {
			f.Start, f.End = f.Start+from, f.End+from
			s.Frames = append(s.Frames, f)
		}
		from = part.end
	}
	g.trust(s)
	for _, part := range pasted {
		g.addDocument(&Document{Ref: ref, Source: "text pasted into the prompt", Pasted: true, Remote: ref.Entry().Author != logslice.Operator}, s.Text[part.start:part.end])
	}
	return s
}
