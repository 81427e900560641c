package command

import (
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// words expands a command's arguments as far as they can be known.
func (r *reader) words(list []*syntax.Word) []value {
	values := make([]value, 0, len(list))
	for _, w := range list {
		for _, alternative := range braces(w) {
			v := r.word(alternative)
			if !r.splits(alternative) {
				values = append(values, v)
				continue
			}
			for field := range strings.FieldsSeq(v.text) {
				if r.afford(len(field) + 256) {
					values = append(values, v.withText(field))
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
func (r *reader) splits(w *syntax.Word) bool {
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
	v, known := r.vars[p.Param.Value]
	return known && v.text != "" && !v.from.isComputed() && (!quoted || p.Param.Value == "@" || p.Index != nil)
}

func (r *reader) word(w *syntax.Word) value {
	if w == nil {
		return value{}
	}
	return r.parts(w.Parts, false)
}

func (r *reader) parts(parts []syntax.WordPart, quoted bool) value {
	if len(parts) == 1 {
		return r.part(parts[0], quoted)
	}
	values := make([]value, 0, len(parts))
	size := 0
	for i, part := range parts {
		v := r.part(part, quoted)
		if name, ok := strings.CutPrefix(v.text, ":"); ok && i > 0 && values[i-1].text == "$env" && r.isSecretName(name) {
			v.from = &origin{keys: []string{name}, secret: true} // PowerShell's $env:NAME
		}
		if size += len(v.text); size > sizeLimit || !r.afford(len(v.text)) {
			r.cut, v.text = true, ""
		}
		values = append(values, v)
	}
	return joinValues(values, "")
}

func (r *reader) part(part syntax.WordPart, quoted bool) value {
	switch p := part.(type) {
	case *syntax.Lit:
		if isWindowsPath(p.Value) {
			return literal(p.Value)
		}
		return literal(unescape(p.Value, quoted))
	case *syntax.SglQuoted:
		if p.Dollar {
			return literal(format(strings.ReplaceAll(p.Value, "%", "%%"), nil))
		}
		return literal(p.Value)
	case *syntax.DblQuoted:
		return r.parts(p.Parts, true)
	case *syntax.ParamExp:
		return r.parameter(p)
	case *syntax.CmdSubst:
		defer r.within("")()
		out := r.statements(p.Stmts, value{})
		if out.text = strings.TrimRight(out.text, "\n"); out.text == "" {
			out = value{r.sourceOf(p), out.from.join(computed)}
		}
		return out
	case *syntax.ProcSubst:
		const file = "/dev/fd/63"
		out := r.statements(p.Stmts, value{})
		put(&r.files, file, out)
		return out.withText(file)
	}
	return r.nested(part, value{}).withText(r.sourceOf(part))
}

func (r *reader) parameter(p *syntax.ParamExp) value {
	if p.Param == nil || !r.enter() {
		return literal(r.sourceOf(p))
	}
	defer r.leave()
	name := p.Param.Value
	v, known := r.vars[name]
	var operand value
	if p.Exp != nil {
		operand = r.word(p.Exp.Word)
	} else if !p.Short {
		r.nested(p, value{})
	}
	switch {
	case p.Length:
		return literal(r.sourceOf(p))
	case p.Exp != nil && (p.Exp.Op == syntax.AlternateUnset || p.Exp.Op == syntax.AlternateUnsetOrNull):
		return operand
	case known && !r.afford(len(v.text)):
		return value{}
	case known:
		return v
	case name == "HOME":
		return literal("~")
	case name == "PWD" && r.cwd != "":
		return literal(r.cwd)
	case name == "IFS":
		return literal(" ")
	case r.isSecretName(name):
		return value{r.sourceOf(p), &origin{keys: []string{name}, secret: true}}
	}
	return operand.withText(r.sourceOf(p))
}

// unescape removes the backslashes that the shell would.
func unescape(s string, quoted bool) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) && (!quoted || strings.IndexByte("$`\"\\", s[i+1]) >= 0) {
			i++
		}
		b.WriteByte(s[i])
	}
	return b.String()
}

// format is printf. A format that cannot be applied is returned with its
// arguments, so that no text is lost.
func format(layout string, args []string) string {
	var b strings.Builder
	for !hasWidth(layout) && b.Len() < sizeLimit {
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

// isWindowsPath reports text whose backslashes are separators, not escapes:
// C:\dir, .\dir, %TEMP%\dir, or what follows $env in $env:TEMP\dir.
func isWindowsPath(text string) bool {
	head, rest, _ := strings.Cut(text, `\`)
	return rest != "" && (isWordByte(rest[0]) || rest[0] == '.') &&
		(len(head) == 2 && head[1] == ':' || choice{".", "..", "~", ":*", "%*%"}.matches(head))
}
