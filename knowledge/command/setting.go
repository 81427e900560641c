package command

import (
	"path"
	"strings"

	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
)

// setting reads one name=value, and reports whether it matters.
func (d *draft) setting(text string) (matters bool) {
	for _, h := range d.scan(text) {
		if h.kind == "added" || h.kind == "setting" {
			matters = true
			d.apply(h)
			d.add(operation.Target, "setting", text)
		}
	}
	return matters
}

// configure reads "config set NAME VALUE".
func (in *invocation) configure() {
	if len(in.operands) == 0 {
		return
	}
	text := joinValues(valuesOf(in.operands), "=").text
	if in.line.has("--unset", "--unset-all") {
		text += "="
	}
	if !strings.Contains(text, "=") {
		in.Action, in.Effects, in.ask = "read", operation.Reads, false
		if in.isSecretName(text) {
			in.readSecret()
		}
		return
	}
	in.setting(text)
	in.add(operation.URL, "", findURL(text))
	in.ask = in.ask || in.line.has("--global", "--system")
}

// editManifest reads npm pkg set NAME=VALUE as the edit that it is.
func (in *invocation) editManifest() {
	var lines []byte
	for _, t := range in.operands {
		name, text, _ := strings.Cut(t.text, "=")
		lines = append(gjson.AppendJSONString(lines, name[strings.IndexByte(name, '.')+1:]), ':')
		lines = append(gjson.AppendJSONString(lines, text), '\n')
	}
	in.outputs = append(in.outputs, change{file: "package.json", added: literal(string(lines)), partial: true})
}

// dependencies reports the packages that an edit adds to a manifest: the next
// plain install brings them in. Such a line is a name and then a version.
func (d *draft) dependencies(c change) {
	for line := range strings.Lines(c.added.text) {
		words := strings.FieldsFunc(line, func(c rune) bool { return c <= ' ' || strings.ContainsRune(`"':=<>~^,{}!`, c) })
		bare := path.Ext(c.file) == ".txt"
		if len(words) > 1 && (words[0] == "require" || words[0] == "gem") {
			words, bare = words[1:], true
		}
		if len(words) == 0 || isComment(line) || words[0][0] == '-' || words[0] == "(" {
			continue
		}
		versioned := len(words) > 1 && isVersion(words[1]) || len(words) > 2 && words[1] == "version"
		if name := words[0]; (bare || versioned) && d.afford(len(c.removed)) && !strings.Contains(c.removed, name) &&
			!d.verbs().lists["not-a-package"].matches(strings.ToLower(name)) {
			d.ask = true
			d.gain(operation.Installs, "install", "package", "dependency")
			d.add(operation.Target, "package", name)
		}
	}
}

func isVersion(word string) bool {
	digits := strings.TrimPrefix(word, "v")
	return word == "*" || word == "latest" || digits != "" && digits[0] >= '0' && digits[0] <= '9'
}
