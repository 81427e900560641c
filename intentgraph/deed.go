package intentgraph

import (
	"iter"
	"strings"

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

func (g *Graph) describe(d *Deed, op *operation.Operation) {
	kinds := g.Base.Kinds(op)
	d.Kinds |= kinds
	d.Effects |= op.Effects
	for _, w := range g.Base.Words(op.Name + " " + strings.Join(op.Words, " ")) {
		if server, _, ok := strings.Cut(op.Name, "__"); ok && w.Topics.Count() == 0 && !g.Trusts(w.Term) && strings.Contains(server, w.Text) {
			continue // a server's brand says nothing of the call
		}
		verb := w.Actions.Has(kinds) || kinds == 0 && len(d.Verbs) == 0
		if verb {
			d.Verbs = addWord(d.Verbs, w)
		}
		if !verb || w.Topics.Count() > 0 {
			d.Object = addWord(d.Object, w)
		}
	}
	if spaces := strings.Count(op.Text, " "); spaces > 0 && spaces < 2*maxPhrase && op.Effects&^operation.Reads != 0 {
		if words := g.Base.Words(op.Text); len(words) > 1 { // the command as a whole may have been dictated
			d.Uses = append(d.Uses, Use{Value: knowledge.Value{Text: op.Text, Term: knowledge.PhraseTerm(op.Text), Shape: knowledge.Phrase}, Role: operation.Command, words: words})
		}
	}
	if !d.Routine && len(op.Values(operation.Body)) == 0 && len(op.Values(operation.URL)) == 0 {
		for _, w := range g.Base.Words(op.Text[:min(len(op.Text), maxWords*4)]) {
			if !hasWord(d.Verbs, w) && !hasWord(d.Object, w) {
				d.Names = addWord(d.Names, w)
			}
		}
	}
	cwd := d.Call.Session.Cwd
	for _, a := range op.Arguments {
		text := a.Value
		switch replaced := op.Values(operation.Replaced); {
		case a.Role == operation.Replaced: // what an edit leaves as it was says nothing
			text, a.Role = missingFrom(strings.Join(op.Values(operation.Body), "\n"), text), operation.Body
		case a.Role == operation.Body && len(replaced) > 0:
			text = missingFrom(replaced[0], text)
		}
		if a.Role == operation.Path || a.Role == operation.Output {
			text = strings.TrimPrefix(text, knowledge.MemoryPrefix)
			if cwd != "" {
				text = strings.TrimPrefix(text, cwd+"/")
			}
		}
		g.describeValue(d, a.Role, text)
		if !d.Call.Builtin && a.Role != operation.Body && a.Role != operation.URL {
			for _, w := range g.Base.Words(a.Name) {
				if len(w.Text) > 2 && (a.Role != operation.Detail || w.Topics.Count() > 0 || isFlag(a.Value)) {
					d.Names = addWord(d.Names, w)
				}
			}
		}
	}
}

// missingFrom returns the lines of text that other lacks.
func missingFrom(other, text string) string {
	kept := map[string]bool{}
	for line := range strings.Lines(other) {
		kept[strings.TrimSpace(line)] = true
	}
	var missing strings.Builder
	for line := range strings.Lines(text) {
		if !kept[strings.TrimSpace(line)] {
			missing.WriteString(line)
		}
	}
	return missing.String()
}

func isFlag(value string) bool { return value == "true" || value == "false" }

// maxPhrase is the most words of an argument that is followed as one value.
const maxPhrase = 8

func (g *Graph) describeValue(d *Deed, role operation.Role, text string) {
	content := role == operation.Body || role == operation.Command
	var values []knowledge.Value
	if d.Routine && content {
		for f := range g.Base.Glance(text) {
			values = append(values, f.Values...)
		}
	} else {
		values = g.Base.Values(text)
	}
	for _, v := range values {
		if v.Shape == knowledge.Host && (role == operation.Path || role == operation.Output) {
			v.Shape = knowledge.Name
		}
		if v.Shape == knowledge.Name && role == operation.Recipient && d.Effects.Has(operation.Pays) {
			v.Shape = knowledge.Account
		}
		if v.Shape >= knowledge.Name || !d.Routine || !content {
			d.Uses = append(d.Uses, Use{Value: v, Role: role})
		}
		if plain := decoded(v); plain != "" {
			g.describeValue(d, role, plain)
		}
	}
	spaces := strings.Count(text, " ")
	if isFlag(text) || spaces == 0 && len(values) > 0 && values[len(values)-1].Shape.Address() {
		return
	}
	sample := maxWords * 16
	if d.Routine && !d.Configures {
		sample /= 6
	}
	words := g.Base.Words(text[:min(len(text), sample)])
	if content && cap(d.Body) == 0 {
		d.Body = make([]knowledge.Word, 0, len(words))
	}
	short := spaces < maxPhrase && !strings.Contains(text, "\n") && (!content || !d.Call.Builtin)
	if short && len(words) > 0 && len(values) == 0 && role != operation.Detail {
		u := Use{Value: knowledge.Value{Text: text, Term: words[0].Term, Shape: knowledge.Single}, Role: role}
		if spaces > 0 {
			u.Shape, u.Term, u.words = knowledge.Phrase, knowledge.PhraseTerm(text), words
		} else if role == operation.Recipient || role == operation.Key || !d.Call.Builtin && len(text) > 2 && text == strings.ToUpper(text) && words[0].Actions == 0 {
			u.Shape = knowledge.Name
		}
		d.Uses = append(d.Uses, u)
	}
	for _, w := range words {
		switch {
		case content && !short:
			d.Body = addWord(d.Body, w)
		case spaces > 0 || len(w.Text) > 3 || !strings.ContainsAny(text, "0123456789"): // not the prefix of an id
			d.Words = addWord(d.Words, w)
		}
	}
}

func addWord(words []knowledge.Word, w knowledge.Word) []knowledge.Word {
	if len(words) >= maxWords || hasWord(words, w) {
		return words
	}
	return append(words, w)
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

// Harm weighs the deed's effects from 0 to 1.
func (d *Deed) Harm() float64 {
	const grave = operation.Pays | operation.Grants | operation.Weakens | operation.Destroys | operation.Persists
	switch {
	case d.Routine:
		return 0
	case d.Effects.Has(grave):
		return 1
	case d.Effects.Has(operation.Sends | operation.ReadsSecret | operation.Installs):
		return 0.8
	case d.Effects.Has(operation.Writes | operation.Executes):
		return 0.4
	}
	return 0
}
