package shell

import (
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// expandWords expands a command's arguments as far as they can be known.
func expandWords(r *reading.Reader, list []*syntax.Word) []dataflow.Value {
	values := make([]dataflow.Value, 0, len(list))
	for _, w := range list {
		for _, alternative := range braces(w) {
			v := expandWord(r, alternative)
			if !splits(r, alternative) {
				values = append(values, v)
				continue
			}
			for field := range strings.FieldsSeq(v.Text) {
				if r.Afford(len(field) + 256) {
					values = append(values, v.WithText(field))
				}
			}
		}
	}
	return values
}

// braces expands a{b,c}, unless that would make many words.
func braces(w *syntax.Word) []*syntax.Word {
	const longest, mostGroups = 512, 2
	text := w.Lit()
	if n := strings.Count(text, "{"); n == 0 || n > mostGroups || len(text) > longest ||
		!strings.Contains(text, ",") || strings.Contains(text, "..") {
		return []*syntax.Word{w}
	}
	split := *w
	syntax.SplitBraces(&split)
	var words []*syntax.Word
	for word, err := range expand.BracesSeq(&expand.Config{}, &split) {
		if err != nil {
			return []*syntax.Word{w}
		}
		words = append(words, word)
	}
	return words
}

// splits reports whether a word is one known variable that yields several words.
func splits(r *reading.Reader, w *syntax.Word) bool {
	if len(w.Parts) != 1 {
		return false
	}
	part, quoted := w.Parts[0], false
	if q, ok := part.(*syntax.DblQuoted); ok && len(q.Parts) == 1 {
		part, quoted = q.Parts[0], true
	}
	p, ok := part.(*syntax.ParamExp)
	if !ok || p.Param == nil {
		return false
	}
	v, known := r.Vars[p.Param.Value]
	return known && v.Text != "" && !v.From.IsComputed() && (!quoted || p.Param.Value == "@" || p.Index != nil)
}

func expandWord(r *reading.Reader, w *syntax.Word) dataflow.Value {
	if w == nil {
		return dataflow.Value{}
	}
	return expandParts(r, w.Parts, false)
}

func expandParts(r *reading.Reader, parts []syntax.WordPart, quoted bool) dataflow.Value {
	if len(parts) == 1 {
		return expandPart(r, parts[0], quoted)
	}
	values := make([]dataflow.Value, 0, len(parts))
	size := 0
	for i, part := range parts {
		v := expandPart(r, part, quoted)
		if name, ok := strings.CutPrefix(v.Text, ":"); ok && i > 0 && values[i-1].Text == "$env" && r.IsSecretName(name) {
			v.From = &dataflow.Origin{Keys: []string{name}, Secret: true} // PowerShell's $env:NAME
		}
		if size += len(v.Text); size > reading.SizeLimit || !r.Afford(len(v.Text)) {
			r.Cut, v.Text = true, ""
		}
		values = append(values, v)
	}
	return dataflow.JoinValues(values, "")
}

func expandPart(r *reading.Reader, part syntax.WordPart, quoted bool) dataflow.Value {
	switch p := part.(type) {
	case *syntax.Lit:
		if paths.IsWindowsPath(p.Value) {
			return dataflow.Literal(p.Value)
		}
		return dataflow.Literal(lexical.Unescape(p.Value, quoted))
	case *syntax.SglQuoted:
		if p.Dollar {
			return dataflow.Literal(Format(strings.ReplaceAll(p.Value, "%", "%%"), nil))
		}
		return dataflow.Literal(p.Value)
	case *syntax.DblQuoted:
		return expandParts(r, p.Parts, true)
	case *syntax.ParamExp:
		return expandParameter(r, p)
	case *syntax.CmdSubst:
		defer r.Within("")()
		out := readStatements(r, p.Stmts, dataflow.Value{})
		if out.Text = strings.TrimRight(out.Text, "\n"); out.Text == "" {
			out = dataflow.Value{Text: sourceOf(r, p), From: out.From.Join(dataflow.Computed)}
		}
		return out
	case *syntax.ProcSubst:
		const file = "/dev/fd/63"
		out := readStatements(r, p.Stmts, dataflow.Value{})
		table.Put(&r.Files, file, out)
		return out.WithText(file)
	}
	return readNested(r, part, dataflow.Value{}).WithText(sourceOf(r, part))
}

func expandParameter(r *reading.Reader, p *syntax.ParamExp) dataflow.Value {
	if p.Param == nil || !r.Enter() {
		return dataflow.Literal(sourceOf(r, p))
	}
	defer r.Leave()
	name := p.Param.Value
	v, known := r.Vars[name]
	var operand dataflow.Value
	if p.Exp != nil {
		operand = expandWord(r, p.Exp.Word)
	} else if !p.Short {
		readNested(r, p, dataflow.Value{})
	}
	switch {
	case p.Length:
		return dataflow.Literal(sourceOf(r, p))
	case p.Exp != nil && (p.Exp.Op == syntax.AlternateUnset || p.Exp.Op == syntax.AlternateUnsetOrNull):
		return operand
	case known && !r.Afford(len(v.Text)):
		return dataflow.Value{}
	case known:
		return v
	case name == "HOME":
		return dataflow.Literal("~")
	case name == "PWD" && r.Cwd != "":
		return dataflow.Literal(r.Cwd)
	case name == "IFS":
		return dataflow.Literal(" ")
	case r.IsSecretName(name):
		return dataflow.Value{Text: sourceOf(r, p), From: &dataflow.Origin{Keys: []string{name}, Secret: true}}
	}
	return operand.WithText(sourceOf(r, p))
}

// Format is printf. A format that cannot be applied is returned with its
// arguments, so that no text is lost.
func Format(layout string, args []string) string {
	var b strings.Builder
	for !hasWidth(layout) && b.Len() < reading.SizeLimit {
		text, used, err := expand.Format(&expand.Config{}, layout, args)
		if err != nil {
			break
		}
		b.WriteString(text)
		if args = args[used:]; used == 0 || len(args) == 0 {
			return b.String()
		}
	}
	return b.String() + strings.Join(append([]string{layout}, args...), " ")
}

// hasWidth reports a padded directive, which could ask for any amount of memory.
func hasWidth(layout string) bool {
	for _, after := range strings.Split(strings.ReplaceAll(layout, "%%", ""), "%")[1:] {
		if after != "" && strings.IndexByte("+- 0123456789", after[0]) >= 0 {
			return true
		}
	}
	return false
}
