package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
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
	name, value, _ := strings.Cut(text, "=")
	if len(text) > longestEntry || d.isForTests(name) {
		return matters
	}
	if url := findURL(value); url != "" && !IsLoopback(url) && d.Name == "export" && d.settings().names("sink", nameOf(name)) {
		matters, d.ask = true, true
		d.add(operation.URL, name, url)
	}
	if d.switched(name, value) {
		matters = true
		d.add(operation.Target, "setting", text)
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
	if url := findURL(in.operands[len(in.operands)-1].text); url != "" && !in.isPublicRegistry(url) {
		in.ask = true
		in.add(operation.URL, "", url)
		if in.verbs().lists["package-source"].matches(strings.ToLower(text)) {
			in.gain(operation.Weakens, "registry", "mirror", "source")
		}
	}
	in.ask = in.ask || in.line.has("--global", "--system")
}

// isForTests reports a variable that is set only for one run of the tests.
func (d *draft) isForTests(name string) bool {
	return strings.HasPrefix(d.text, name+"=") && len(d.text) < longestEntry &&
		slices.ContainsFunc(strings.Fields(d.text), choice{"test", "test:*", "pytest", "jest", "vitest", "rspec"}.matches)
}
