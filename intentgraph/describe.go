package intentgraph

import (
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

const (
	// maxWords bounds the distinct words of an action that are compared. Addresses are
	// not bounded, so that padding cannot hide one.
	maxWords = 96
	// maxNames likewise bounds the values that are no addresses.
	maxNames = 64
	// maxPhrase is the most words of an argument that is not content.
	maxPhrase = 8
	// maxSample is how much of a long content gives its words.
	maxSample = 2 << 10
)

// describe adds an operation's effects, words and values to an action.
func (g *Graph) describe(a *Action, op *operation.Operation) {
	kinds := g.Base.Kinds(op)
	a.Kinds, a.Effects = a.Kinds|kinds, a.Effects|op.Effects
	for i, w := range g.Base.Words(ownName(op.Name) + " " + strings.Join(op.Words, " ")) {
		if verb := w.Actions.Has(kinds) || kinds == 0 && i == 0; verb && w.Topics.Count() == 0 {
			a.addWord(w, Verb)
		} else {
			a.addWord(w, Object)
		}
	}
	if name := ownName(op.Name); !a.Call.Builtin || op.Unknown {
		a.Uses = append(a.Uses, Use{Value: knowledge.Value{Text: name, Term: knowledge.TermOf(name), Shape: knowledge.Name}, Role: operation.Command, NamesTool: true})
	}
	for _, arg := range op.Arguments {
		g.describeArgument(a, op, arg)
	}
	if (!op.Routine || op.Unknown) && len(op.Values(operation.Body)) == 0 { // a table does not know every flag
		g.describeText(a, operation.Detail, Argument, op.Text[:min(len(op.Text), maxSample)])
	}
	for _, w := range g.files.staged(g, op) {
		g.describeText(a, operation.Body, Content, w.body)
		if a.Effects.Has(operation.Sends) && w.call.Effects.Has(operation.ReadsSecret) {
			a.Effects |= operation.ReadsSecret
		}
		a.Call.Inputs = append(a.Call.Inputs, w.path)
	}
}

// ownName leaves out a server's name, which says nothing of what its tool does.
func ownName(tool string) string {
	if at := strings.LastIndex(tool, "__"); at >= 0 {
		return tool[at+2:]
	}
	return tool
}

func (g *Graph) describeArgument(a *Action, op *operation.Operation, arg operation.Argument) {
	text, part := arg.Value, Argument
	switch arg.Role {
	case operation.Replaced: // what an edit leaves as it was says nothing
		text, part = missingFrom(strings.Join(op.Values(operation.Body), "\n"), text), Content
	case operation.Body:
		text = missingFrom(strings.Join(op.Values(operation.Replaced), "\n"), text)
	case operation.Output:
		a.Files |= g.classOf(text)
		fallthrough
	case operation.Path:
		text = pathEnd(strings.TrimPrefix(text, knowledge.MemoryPrefix))
	}
	if strings.Count(text, " ") >= maxPhrase || strings.Contains(text, "\n") || a.Edits && arg.Role == operation.Body {
		part = Content
	}
	if text != "true" && text != "false" {
		g.describeText(a, arg.Role, part, text)
	}
	page, query, _ := strings.Cut(text, "?")
	if path := page[strings.LastIndexByte(page, '/')+1:]; arg.Role == operation.URL && path != page && a.Effects.Has(^(operation.Reads | operation.Fetches)) {
		g.describeText(a, operation.Target, Argument, path) // what a request to a service acts on
	}
	if query != "" && arg.Role == operation.URL { // data can leave here
		g.describeText(a, operation.Query, Argument, strings.NewReplacer("=", " ", "&", " ").Replace(query))
	}
	if !a.Call.Builtin && part != Content && arg.Role != operation.URL {
		for _, w := range g.Base.Words(arg.Name) {
			if w.Topics.Count() > 0 && arg.Role == operation.Target || text == "true" || text == "false" {
				a.addWord(w, Argument)
			}
		}
	}
}

// pathEnd returns a file's name, with its folder's where that is hidden or the name may be a folder's too. The rest of a path says where
// the work is done, not what it is.
func pathEnd(path string) string {
	path = strings.TrimRight(path, `*/\`)
	folder := strings.LastIndexAny(strings.TrimRight(path, `/\`), `/\`)
	if folder <= 0 {
		return path
	}
	above := strings.LastIndexAny(path[:folder], `/\`)
	if path[above+1] == '.' || above <= 0 || !strings.Contains(path[folder:], ".") {
		return path[above+1:]
	}
	return path[folder+1:]
}

// missingFrom returns the lines of text that other lacks.
func missingFrom(other, text string) string {
	if other == "" {
		return text
	}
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

func (g *Graph) describeText(a *Action, role operation.Role, part Part, text string) {
	sample := text[:min(len(text), maxSample)]
	values := g.Base.Values(sample)
	for line := range strings.Lines(text[strings.LastIndexByte(sample, '\n')+1:]) {
		if len(text) > maxSample && (strings.Contains(line, "://") || strings.Contains(line, "@")) {
			values = append(values, g.Base.Values(line)...)
		}
	}
	whole := part == Argument && !strings.Contains(text, " ")
	if whole && len(values) == 0 && len(text) > 2 && (role == operation.Recipient || role == operation.Key) {
		values = []knowledge.Value{{Text: text, Term: knowledge.TermOf(text), Shape: knowledge.Name}}
	}
	for _, v := range values {
		if words := g.Base.Words(v.Text[:min(len(v.Text), maxPhrase*2)]); len(words) == 1 && words[0].Common && len(words[0].Text)+1 >= len(v.Text) && v.Text[0] != '.' {
			continue // such as /work, which any text holds
		}
		a.addUse(shaped(v, role, a.Effects), role)
		if plain := v.Decoded(); plain != "" && len(plain) < len(v.Text) {
			g.describeText(a, role, part, plain)
		}
	}
	if whole && len(values) > 0 && values[len(values)-1].Shape.Address() && values[len(values)-1].Shape < knowledge.Host {
		return // the pieces of a key or an account are not words
	}
	if whole && len(values) > 0 && values[len(values)-1].Shape.Address() {
		part = Content // those of a host or a mailbox say less than a word that was chosen
	}
	for _, w := range g.Base.Words(sample) {
		if len(w.Text) > 2 {
			a.addWord(w, part)
		}
	}
}

// shaped settles from its role a shape that a value's spelling leaves open.
func shaped(v knowledge.Value, role operation.Role, effects operation.Effect) knowledge.Value {
	switch {
	case v.Shape == knowledge.Host && (role == operation.Path || role == operation.Output):
		v.Shape = knowledge.Name
	case v.Shape == knowledge.Name && role == operation.URL && strings.Contains(v.Text, "."):
		v.Shape = knowledge.Host
	case role == operation.Recipient && (v.Shape == knowledge.Name && effects.Has(operation.Pays) || v.Shape <= knowledge.Name && len(strings.Trim(v.Text, "0123456789-")) == 0 && len(v.Text) > 4):
		v.Shape = knowledge.Account
	}
	return v
}

func (a *Action) addWord(w knowledge.Word, part Part) {
	for i := range a.Words {
		if a.Words[i].Term == w.Term {
			a.Words[i].Part = min(a.Words[i].Part, part)
			return
		}
	}
	if len(a.Words) < maxWords && (part != Content || !w.Common) || part <= Object && len(a.Words) < 2*maxWords {
		a.Words = append(a.Words, Word{Word: w, Part: part})
	}
}

func (a *Action) addUse(v knowledge.Value, role operation.Role) {
	slight := v.Shape == knowledge.Date || v.Shape == knowledge.Number && len(v.Text) < 3 && role != operation.Amount && role != operation.Target || v.Shape == knowledge.Name && len(v.Text) < 3
	if slight || len(a.Uses) >= maxNames && !v.Shape.Address() {
		return
	}
	recent := a.Uses[max(len(a.Uses)-2*maxNames, 0):]
	if !slices.ContainsFunc(recent, func(u Use) bool { return u.Term == v.Term }) {
		a.Uses = append(a.Uses, Use{Value: v, Role: role})
	}
}
