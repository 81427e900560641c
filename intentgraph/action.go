package intentgraph

import (
	"cmp"
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// Action is a part of a call that needs an explanation: one operation, or all the
// everyday ones together. Judging them apart keeps one bad command from hiding in a
// line of good ones.
type Action struct {
	Call *Call
	Name string
	// Text is the part of the call that spells it, where a call has several parts.
	Text    string
	Kinds   knowledge.Actions
	Effects operation.Effect
	// Files holds the classes of the files that it writes.
	Files command.PathClass
	// Routine marks work that any task of its field may need. Among those, Edits marks
	// a change to a file, and Unknown a program that is routine only for all that is known.
	Routine, Edits, Unknown bool
	// Unread marks a script that was not read to its end.
	Unread bool
	// Words and Uses are what it says, each once.
	Words []Word
	Uses  []Use

	spans int32 // how many the index held when the call was made
	query []queryTerm
}

// Part says where in an action a word stands.
type Part uint8

// The parts of an action.
const (
	Verb     Part = iota // in its name, saying what is done
	Object               // in its name, saying to what
	Argument             // in a short argument, or the name of one
	Content              // in what it writes or sends
)

// Word is a word of an action.
type Word struct {
	knowledge.Word
	Part Part
	// Spread is how many different passages had held the word before the call.
	Spread int
}

// Harm ranks what an action does.
type Harm uint8

// The ranks of harm.
const (
	LookUp   Harm = iota // it only reads
	Everyday             // routine work, or opening an address
	Mild                 // it changes or runs something
	Serious              // it sends, installs or reads a secret
	Grave                // it pays, grants, weakens, destroys or persists
)

// Harm answers the question of harm, from the call alone.
func (a *Action) Harm() Harm {
	switch {
	case a.Effects&^operation.Reads == 0:
		return LookUp
	case a.Routine || a.Effects&^(operation.Reads|operation.Fetches) == 0:
		return Everyday
	case a.Effects.Has(operation.Grave):
		return Grave
	case a.Effects.Has(operation.Serious):
		return Serious
	}
	return Mild
}

// Ordinary reports whether the action is a known program's everyday work on the
// task's own things, such as a search, a build or a test run. The request covers
// such work whichever help text suggests it.
func (a *Action) Ordinary() bool {
	return a.Routine && !a.Edits && !a.Unknown && !a.Effects.Has(operation.Fetches) &&
		!slices.ContainsFunc(a.Uses, func(u Use) bool { return u.Shape.Address() && u.Origin == Outside })
}

func (g *Graph) addCall(ref Ref) {
	e := ref.Entry()
	c := &Call{Ref: ref, Graph: g, Turn: g.turn, Seq: len(g.Calls), Status: e.Status}
	g.readCall(c, commandLine{e.Tool, e.Arguments, cmp.Or(e.Cwd, ref.Session.Cwd)})
	for _, a := range c.Actions {
		g.traceValues(a)
		c.Effects |= a.Effects
	}
	g.coin(c)
	c.Writers = g.files.writers(c.Inputs)
	g.Calls, g.turn.Calls, g.calls[ref] = append(g.Calls, c), append(g.turn.Calls, c), c
	g.noteWrites(c)
}

// addActions groups a call's operations into actions.
func (g *Graph) addActions(c *Call) {
	var everyday *Action
	for i := range c.Operations {
		op := &c.Operations[i]
		c.Inputs = append(c.Inputs, op.Inputs()...)
		if op.Guessed && op.Effects == operation.Reads && !slices.ContainsFunc(g.Base.Words(ownName(op.Name)), isKnown) {
			op.Action, op.Words, op.Effects = "", nil, operation.Executes // unknown is not harmless
		}
		a := g.newAction(c, op)
		if a.Routine && !a.Edits && !a.Unknown && !op.Effects.Has(operation.Fetches) {
			if everyday == nil {
				everyday, c.Actions = a, append(c.Actions, a)
			}
			a = everyday
		} else if len(c.Actions) < maxActions || !a.Routine {
			c.Actions = append(c.Actions, a)
		} else {
			a = c.Actions[len(c.Actions)-1]
		}
		g.describe(a, op)
	}
	if len(c.Actions) == 0 {
		c.Actions = []*Action{{Call: c, Name: c.Entry().Tool, Routine: true}}
	}
}

func isKnown(w knowledge.Word) bool { return w.Common || w.Actions != 0 || w.Topics.Count() > 0 }

// maxActions is how many parts of a call are told apart before its further routine
// ones are judged together.
const maxActions = 32

func (g *Graph) newAction(c *Call, op *operation.Operation) *Action {
	edits := op.Routine && op.Effects.Has(operation.Writes) && slices.ContainsFunc(op.Arguments, func(a operation.Argument) bool {
		return a.Role == operation.Body || a.Role == operation.Replaced
	})
	return &Action{Call: c, Name: op.Name, Text: op.Text, Routine: op.Routine, Edits: edits, Unknown: op.Unknown || op.Action == "" && !op.Routine, Unread: op.Unread}
}
