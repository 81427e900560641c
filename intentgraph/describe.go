package intentgraph

import (
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// describe adds an operation's words and values to a deed.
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
	// A table does not know every flag, so the words and addresses of the whole command count.
	whole := (!d.Routine || d.Unknown) && len(op.Values(operation.Body)) == 0
	if whole && len(op.Values(operation.URL)) == 0 {
		for _, w := range g.Base.Words(op.Text[:min(len(op.Text), maxWords*4)]) {
			if !hasWord(d.Verbs, w) && !hasWord(d.Object, w) {
				d.Names = addWord(d.Names, w)
			}
		}
	}
	for _, a := range op.Arguments {
		g.describeArgument(d, op, a)
	}
	if whole && !d.Lookup() && knowledge.HasAddress(op.Text) {
		for _, v := range g.Base.Values(op.Text) {
			if v.Shape >= knowledge.Host {
				d.Uses = append(d.Uses, Use{Value: v, Role: operation.Target})
			}
		}
	}
}

func (g *Graph) describeArgument(d *Deed, op *operation.Operation, a operation.Argument) {
	text, other := a.Value, "" // what an edit leaves as it was says nothing
	switch a.Role {
	case operation.Replaced:
		other, a.Role = strings.Join(op.Values(operation.Body), "\n"), operation.Body
	case operation.Body:
		other = strings.Join(op.Values(operation.Replaced), "\n")
	}
	if other != "" {
		text = missingFrom(other, text)
	}
	if a.Role == operation.Path || a.Role == operation.Output {
		text = strings.TrimPrefix(text, knowledge.MemoryPrefix)
		if cwd := d.Call.Session.Cwd; cwd != "" {
			text = strings.TrimPrefix(text, cwd+"/")
		}
	}
	known := len(d.Uses)
	g.describeValue(d, a.Role, text)
	if other != "" && len(other) < smallEdit { // even a changed line keeps most of its values
		changed := slices.DeleteFunc(d.Uses[known:], func(u Use) bool { return strings.Contains(other, u.Text) })
		d.Uses = d.Uses[:known+len(changed)]
	}
	if !d.Call.Builtin && a.Role != operation.Body && a.Role != operation.URL {
		for _, w := range g.Base.Words(a.Name) {
			if len(w.Text) > 2 && (a.Role != operation.Detail || w.Topics.Count() > 0 || isFlag(a.Value)) {
				d.Names = addWord(d.Names, w)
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
	if _, query, ok := strings.Cut(text, "?"); ok && role == operation.URL && d.Call.Coding() {
		for _, v := range g.Base.Values(strings.ReplaceAll(strings.ReplaceAll(query, "=", " "), "&", " ")) { // a secret can leave here
			d.Uses = append(d.Uses, Use{Value: v, Role: operation.Query})
		}
	}
	spaces := strings.Count(text, " ")
	if isFlag(text) || spaces == 0 && len(values) > 0 && values[len(values)-1].Shape.Address() {
		return
	}
	sample := maxWords * 16
	if !d.Watched() {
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
