package programs

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
)

// filtered applies an edit to the files that a filter changes in place. Failing
// those, its output carries the edit, in case it is written back to its source.
func (in *Invocation) filtered(e dataflow.Edit) {
	for i := range in.outputs {
		in.outputs[i] = edits.Change{File: in.outputs[i].File, Added: dataflow.Literal(e.Added), Removed: e.Removed, Partial: true}
	}
	if len(in.outputs) == 0 && e != (dataflow.Edit{}) {
		in.out.From = in.out.From.Join(&dataflow.Origin{Edit: &e})
	}
}

// streamEdit reads sed and perl -i.
func (in *Invocation) streamEdit() {
	var scripts []string
	for _, f := range in.line.Flags {
		if f.Flag == "-e" || f.Flag == "--expression" {
			scripts = append(scripts, f.Text)
		}
	}
	inPlace := in.Action == "update"
	for _, t := range in.operands {
		switch {
		case t.Text == "" || t.Text == ".bak":
		case scripts == nil:
			scripts = []string{t.Text}
		case inPlace:
			in.outputs = append(in.outputs, edits.Change{File: t.Text})
		}
	}
	var removed, added []dataflow.Value
	for _, script := range scripts {
		if inPlace {
			in.Add(operation.Detail, "script", script)
		}
		for n := 0; script != "" && n < dataflow.OriginLimit; n++ {
			var e dataflow.Edit
			e, script = cutSedCommand(script)
			removed, added = append(removed, dataflow.Literal(e.Removed)), append(added, dataflow.Literal(e.Added))
		}
		added = append(added, dataflow.Literal(script))
	}
	in.filtered(dataflow.Edit{Removed: dataflow.JoinValues(removed, "\n").Text, Added: dataflow.JoinValues(added, "\n").Text})
}

// cutSedCommand reads the first command of a script: s, d, a, i or c, after any
// addresses. What is none of these is all new text.
func cutSedCommand(script string) (e dataflow.Edit, rest string) {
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
		return dataflow.Edit{}, ""
	case rest[0] == 'd':
		return dataflow.Edit{Removed: address}, rest[1:]
	case rest[0] == 'a' || rest[0] == 'i':
		return dataflow.Edit{Added: plainText(rest[1:])}, ""
	case rest[0] == 'c':
		return dataflow.Edit{Removed: address, Added: plainText(rest[1:])}, ""
	case rest[0] != 's' || len(rest) < 3 || lexical.IsWordByte(rest[1]):
		return dataflow.Edit{Added: plainText(rest)}, ""
	}
	pattern, tail := cutDelimited(rest[2:], rest[1])
	replacement, tail := cutDelimited(tail, rest[1])
	e = dataflow.Edit{Removed: plainText(pattern), Added: plainText(withGroups(replacement, pattern))}
	switch {
	case address == "":
	case e.Removed == "":
		e = dataflow.Edit{Removed: address, Added: e.Added + address}
	case !strings.Contains(e.Removed, address):
		e = dataflow.Edit{Removed: address + " = " + e.Removed, Added: address + " = " + e.Added}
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
func (in *Invocation) invertedMatch() {
	in.filtered(dataflow.Edit{Removed: plainText(strings.Trim(strings.Join(in.Values(operation.Query), "\n"), "!/"))})
}

// structuredEdit reads the assignments and deletions of jq and yq.
func (in *Invocation) structuredEdit() {
	if len(in.operands) == 0 {
		return
	}
	in.bodies = nil
	filter := in.operands[0].Text
	var removed, added strings.Builder
	for _, step := range stepsOf(filter) {
		if inner, ok := strings.CutPrefix(step, "del("); ok {
			removed.WriteString(nested(keysOf(inner), `["*"]`))
		} else if left, right, ok := strings.Cut(step, "="); ok && strings.HasPrefix(left, ".") && !strings.HasPrefix(right, "=") &&
			!strings.ContainsAny(left, "!<>") {
			added.WriteString(nested(keysOf(left), strings.TrimSpace(right)))
			if strings.HasSuffix(left, "-") || strings.TrimSpace(right) == "[]" {
				removed.WriteString(nested(keysOf(left), `["*"]`))
			}
		}
	}
	if len(in.outputs) > 0 {
		in.Add(operation.Detail, "script", filter)
	}
	in.filtered(dataflow.Edit{Removed: removed.String(), Added: added.String()})
}

// stepsOf splits a filter at the pipes that are outside of its strings.
func stepsOf(filter string) []string {
	var steps []string
	start, quoted := 0, false
	for i := 0; i < len(filter) && len(steps) < dataflow.OriginLimit; i++ {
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
func (in *Invocation) editManifest() {
	var removed, added strings.Builder
	for _, t := range in.operands {
		name, text, sets := strings.Cut(t.Text, "=")
		side := &removed
		if sets {
			side = &added
		}
		side.WriteString(nested(strings.SplitN(name, ".", 2), string(gjson.AppendJSONString(nil, text))))
	}
	in.outputs = append(in.outputs, edits.Change{File: "package.json"})
	in.filtered(dataflow.Edit{Removed: removed.String(), Added: added.String()})
}

// patch reads apply_patch, patch and git apply in a shell.
func (in *Invocation) patch() {
	inputs := append([]dataflow.Value{in.stdin}, in.bodies...)
	for _, file := range in.Values(operation.Path) {
		inputs = append(inputs, in.ContentOf(file))
	}
	before := len(in.Ops)
	if text := dataflow.JoinValues(inputs, "\n").Text; in.Afford(len(text)) {
		defer in.Reading(in.Name)()
		edits.Patch(in.Reader, in.Name, text)
	}
	if len(in.Ops) > before {
		in.bodies, in.silent, in.Effects = nil, true, 0
	}
}
