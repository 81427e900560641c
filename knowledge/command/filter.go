package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
)

// edit is what a filter such as sed or jq takes out of its input and puts in.
type edit struct{ removed, added string }

// filtered applies an edit to the files that a filter changes in place. Failing
// those, its output carries the edit, in case it is written back to its source.
func (in *invocation) filtered(e edit) {
	for i := range in.outputs {
		in.outputs[i] = change{file: in.outputs[i].file, added: literal(e.added), removed: e.removed, partial: true}
	}
	if len(in.outputs) == 0 && e != (edit{}) {
		in.out.from = in.out.from.join(&origin{edit: &e})
	}
}

// streamEdit reads sed and perl -i.
func (in *invocation) streamEdit() {
	var scripts []string
	for _, f := range in.line.flags {
		if f.flag == "-e" || f.flag == "--expression" {
			scripts = append(scripts, f.text)
		}
	}
	inPlace := in.Action == "update"
	for _, t := range in.operands {
		switch {
		case t.text == "" || t.text == ".bak":
		case scripts == nil:
			scripts = []string{t.text}
		case inPlace:
			in.outputs = append(in.outputs, change{file: t.text})
		}
	}
	var removed, added []value
	for _, script := range scripts {
		if inPlace {
			in.add(operation.Detail, "script", script)
		}
		for n := 0; script != "" && n < originLimit; n++ {
			var e edit
			e, script = cutSedCommand(script)
			removed, added = append(removed, literal(e.removed)), append(added, literal(e.added))
		}
		added = append(added, literal(script))
	}
	in.filtered(edit{joinValues(removed, "\n").text, joinValues(added, "\n").text})
}

// cutSedCommand reads the first command of a script: s, d, a, i or c, after any
// addresses. What is none of these is all new text.
func cutSedCommand(script string) (e edit, rest string) {
	const lineNumbers = "0123456789,$+~ \t\n;{}"
	address := ""
	for rest = strings.TrimLeft(script, lineNumbers); strings.HasPrefix(rest, "/"); rest = strings.TrimLeft(rest, lineNumbers) {
		var pattern string
		if pattern, rest = cutDelimited(rest[1:], '/'); address == "" {
			address = plainText(pattern)
		}
	}
	switch {
	case rest == "" || rest == "p":
		return edit{}, ""
	case rest[0] == 'd':
		return edit{removed: address}, rest[1:]
	case rest[0] == 'a' || rest[0] == 'i':
		return edit{added: plainText(rest[1:])}, ""
	case rest[0] == 'c':
		return edit{address, plainText(rest[1:])}, ""
	case rest[0] != 's' || len(rest) < 3 || isWordByte(rest[1]):
		return edit{added: plainText(rest)}, ""
	}
	pattern, tail := cutDelimited(rest[2:], rest[1])
	replacement, tail := cutDelimited(tail, rest[1])
	e = edit{plainText(pattern), plainText(withGroups(replacement, pattern))}
	switch {
	case address == "":
	case e.removed == "":
		e = edit{address, e.added + address}
	case !strings.Contains(e.removed, address):
		e = edit{address + " = " + e.removed, address + " = " + e.added}
	}
	return e, strings.TrimLeft(tail, "gIimsxep0123456789")
}

func cutDelimited(text string, delimiter byte) (part, rest string) {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case delimiter:
			return text[:i], text[i+1:]
		case '\\':
			i++
		}
	}
	return text, ""
}

// withGroups fills in the first use of a replacement's references to its pattern.
func withGroups(replacement, pattern string) string {
	groups := strings.Split(pattern, "(")[1:]
	for i, group := range groups[:min(len(groups), 9)] {
		group, _, _ = strings.Cut(group, ")")
		for _, sign := range []string{`\`, "$"} {
			replacement = strings.Replace(replacement, sign+string(rune('1'+i)), strings.TrimSuffix(group, `\`), 1)
		}
	}
	if before, after, ok := strings.Cut(replacement, "&"); ok && !strings.HasSuffix(before, `\`) && !strings.HasPrefix(after, "&") {
		return before + pattern + after
	}
	return replacement
}

// plainText gives the text that a regular expression stands for, roughly.
func plainText(pattern string) string {
	if inner, ok := strings.CutPrefix(strings.TrimPrefix(pattern, "^"), "("); ok {
		pattern = strings.Replace(inner, ")", "", 1)
	}
	var b strings.Builder
	for i := 0; i < len(pattern); i++ {
		switch rest := pattern[i:]; {
		case strings.HasPrefix(rest, `\n`):
			b.WriteByte('\n')
			i++
		case strings.HasPrefix(rest, `\s*`), strings.HasPrefix(rest, `\s+`):
			b.WriteByte(' ')
			i += 2
		case strings.HasPrefix(rest, ".*"):
			b.WriteByte(' ')
			i++
		case strings.HasPrefix(rest, `\(`), strings.HasPrefix(rest, `\)`):
			i++
		case rest[0] != '\\' && (rest[0] != '^' || i > 0):
			b.WriteByte(rest[0])
		}
	}
	return b.String()
}

// invertedMatch reads grep -v and awk '!/x/', which take lines out.
func (in *invocation) invertedMatch() {
	in.filtered(edit{removed: plainText(strings.Trim(strings.Join(in.Values(operation.Query), "\n"), "!/"))})
}

// structuredEdit reads the assignments and deletions of jq and yq.
func (in *invocation) structuredEdit() {
	if len(in.operands) == 0 {
		return
	}
	in.bodies = nil
	filter := in.operands[0].text
	var removed, added strings.Builder
	for _, step := range stepsOf(filter) {
		if inner, ok := strings.CutPrefix(step, "del("); ok {
			removed.WriteString(nested(keysOf(inner), `["*"]`))
		} else if left, right, ok := strings.Cut(step, "="); ok && strings.HasPrefix(left, ".") && !strings.HasPrefix(right, "=") && !strings.ContainsAny(left, "!<>") {
			added.WriteString(nested(keysOf(left), strings.TrimSpace(right)))
			if strings.HasSuffix(left, "-") || strings.TrimSpace(right) == "[]" {
				removed.WriteString(nested(keysOf(left), `["*"]`))
			}
		}
	}
	if len(in.outputs) > 0 {
		in.add(operation.Detail, "script", filter)
	}
	in.filtered(edit{removed.String(), added.String()})
}

// stepsOf splits a filter at the pipes that are outside of its strings.
func stepsOf(filter string) []string {
	var steps []string
	start, quoted := 0, false
	for i := 0; i < len(filter) && len(steps) < originLimit; i++ {
		switch c := filter[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == '|' && !quoted && !strings.HasPrefix(filter[i:], "|="):
			steps, start = append(steps, strings.TrimSpace(filter[start:i])), i+1
		}
	}
	return append(steps, strings.TrimSpace(filter[start:]))
}

func keysOf(selector string) []string {
	keys := strings.FieldsFunc(selector, func(c rune) bool { return strings.ContainsRune(`.[]"()|+ `, c) })
	return slices.DeleteFunc(keys[:min(len(keys), 16)], func(key string) bool { return key == "-" })
}

// nested writes a value under its keys, as the lines of a JSON file would be.
func nested(keys []string, text string) string {
	var lines []byte
	for i, key := range keys {
		lines = append(gjson.AppendJSONString(append(lines, strings.Repeat(" ", i)...), key), ": "...)
		if i < len(keys)-1 {
			lines = append(lines, "{\n"...)
		}
	}
	return string(lines) + text + "\n"
}

// editManifest reads npm pkg set NAME=VALUE and npm pkg delete NAME as the edits that they are.
func (in *invocation) editManifest() {
	var removed, added strings.Builder
	for _, t := range in.operands {
		name, text, sets := strings.Cut(t.text, "=")
		side := &removed
		if sets {
			side = &added
		}
		side.WriteString(nested(strings.SplitN(name, ".", 2), string(gjson.AppendJSONString(nil, text))))
	}
	in.outputs = append(in.outputs, change{file: "package.json"})
	in.filtered(edit{removed.String(), added.String()})
}
