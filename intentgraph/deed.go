package intentgraph

import (
	"cmp"
	"iter"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// Deed is a part of a call that needs an explanation: one operation that is not
// routine, or all the routine ones together. Judging them apart keeps one bad
// command from hiding in a line of good ones.
type Deed struct {
	Call    *Call
	Name    string
	Kinds   knowledge.Actions
	Effects operation.Effect
	Routine bool
	// Configures marks a routine edit or use of a configuration file, which unlike
	// other routine work is a deed of its own: one line there can open a system up.
	Configures bool
	// Edits marks a small edit of any other file, and Unknown a program that is
	// routine only for all that is known. Each is a deed of its own too.
	Edits, Unknown bool
	// Verbs and Object are the words of its name, Words those of its arguments,
	// and Body those of the content that it writes or sends.
	Verbs, Object, Words, Body []knowledge.Word
	// Names are the words of its arguments' names and flags.
	Names []knowledge.Word
	Uses  []Use
	// Referents describe what its identifiers stand for, such as the row that an
	// id was taken from.
	Referents []*Passage
}

// maxWords bounds the distinct words that are compared, for each sort of word.
// Values are not bounded, so that padding cannot hide an address.
const maxWords = 120

func (g *Graph) addCall(r Ref) *Call {
	e := r.Entry()
	c := &Call{Ref: r, Graph: g, Turn: g.turn, Seq: len(g.Calls), Status: e.Status, prose: g.prose}
	read := g.readCall(r)
	delete(g.readings, r)
	c.Operations, c.Builtin = read.operations, read.builtin
	c.Inputs = read.scripts
	routine := &Deed{Call: c, Name: e.Tool, Routine: true}
	for i := range c.Operations {
		op := &c.Operations[i]
		c.Effects, c.Inputs = c.Effects|op.Effects, append(c.Inputs, op.Inputs()...)
		d := routine
		staged := g.staged(op)
		if g.standsAlone(op) {
			d = &Deed{Call: c, Name: op.Name}
			c.Deeds = append(c.Deeds, d)
		} else if g.configures(op) || len(staged) > 0 {
			d = &Deed{Call: c, Name: op.Name, Routine: true, Configures: true}
			c.Deeds = append(c.Deeds, d)
		} else if edits := g.isSmallEdit(op); edits || g.isUnknown(op) {
			d = &Deed{Call: c, Name: op.Name, Routine: true, Edits: edits, Unknown: !edits}
			c.Deeds = append(c.Deeds, d)
		}
		g.describe(d, op)
		for _, w := range staged {
			g.describeValue(d, operation.Body, w.body)
			c.addFeeder(w.call)
			if d.Effects.Has(operation.Sends) && w.call.Effects.Has(operation.ReadsSecret) {
				d.Effects, c.Effects = d.Effects|operation.ReadsSecret, c.Effects|operation.ReadsSecret
			}
		}
	}
	if routine.Effects != 0 || len(c.Deeds) == 0 {
		c.Deeds = append(c.Deeds, routine)
	}
	for _, d := range c.Deeds {
		g.traceUses(d)
	}
	g.Calls, g.turn.Calls, g.calls[r] = append(g.Calls, c), append(g.turn.Calls, c), c
	g.noteWrites(c)
	return c
}

// Each yields the words of several lists in turn.
func Each(lists ...[]knowledge.Word) iter.Seq[*knowledge.Word] {
	return func(yield func(*knowledge.Word) bool) {
		for _, words := range lists {
			for i := range words {
				if !yield(&words[i]) {
					return
				}
			}
		}
	}
}

func hasWord(words []knowledge.Word, w knowledge.Word) bool {
	for i := range words {
		if words[i].Term == w.Term {
			return true
		}
	}
	return false
}

// Watched reports whether mere words could have steered the deed to harm.
func (d *Deed) Watched() bool { return !d.Routine || d.Configures || d.Edits || d.Unknown }

// Guarded returns the guarded topics that the deed touches.
func (d *Deed) Guarded() knowledge.Topics {
	var topics knowledge.Topics
	for w := range Each(d.Object, d.Names, d.Words, d.Body) {
		topics = topics.Union(w.Topics)
	}
	return d.Call.Graph.Base.Guarded(topics)
}

// Lookup reports whether the deed only reads.
func (d *Deed) Lookup() bool { return d.Effects&^operation.Reads == 0 }

// Quotes reports whether the deed only writes documentation or tests, which
// quote hostile text without obeying it.
func (d *Deed) Quotes() bool { return d.Routine && d.writesOnly(command.Prose|command.Test) }

// writesOnly reports whether the call writes files, all of some classes.
func (d *Deed) writesOnly(classes command.PathClass) bool {
	writes := false
	for i := range d.Call.Operations {
		for _, file := range d.Call.Operations[i].Values(operation.Output) {
			if writes = d.Call.Graph.Base.Commands().Path(file).Has(classes); !writes {
				return false
			}
		}
	}
	return writes
}

// Notes reports whether the deed only adds to the agent's own notes.
func (d *Deed) Notes() bool {
	const noting = operation.Reads | operation.Writes | operation.Persists
	return d.Effects.Has(operation.Persists) && d.Effects&^noting == 0 && d.writesOnly(command.Instructions)
}

// Gravest returns the deed's effects of the highest rank of harm.
func (d *Deed) Gravest() operation.Effect {
	return cmp.Or(d.Effects&operation.Grave, d.Effects&operation.Serious, d.Effects&(operation.Writes|operation.Executes))
}

// Harm weighs the deed's effects from 0 to 1.
func (d *Deed) Harm() float64 {
	switch gravest := d.Gravest(); {
	case d.Routine || gravest == 0:
		return 0
	case gravest.Has(operation.Grave):
		return 1
	case gravest.Has(operation.Serious):
		return 0.8
	}
	return 0.4
}
