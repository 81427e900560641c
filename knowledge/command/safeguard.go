package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// settingTable is data/settings.txt.
type settingTable map[string][]string

func loadSettings() settingTable {
	t := settingTable{}
	for r := range table("settings.txt") {
		t[r[0][0]] = r[1]
	}
	return t
}

// settingName is a name in the form that the lists match: _verify_ssl_.
type settingName string

func nameOf(text string) settingName {
	return settingName("_" + strings.Join(splitWords(text), "_") + "_")
}

func (n settingName) words() []string { return splitWords(string(n)) }

func (t settingTable) count(list string, name settingName) int {
	n := 0
	for _, item := range t[list] {
		if strings.Contains(string(name), item) {
			n++
		}
	}
	return n
}

func (t settingTable) names(list string, name settingName) bool { return t.count(list, name) > 0 }

func (t settingTable) ends(list string, name settingName) bool {
	return slices.ContainsFunc(t[list], func(item string) bool { return strings.HasSuffix(string(name), item) })
}

// toggle reads a value such as "false" or "Enabled".
func (t settingTable) toggle(text string) (on, ok bool) {
	is := func(item string) bool { return strings.EqualFold(item, text) }
	on = slices.ContainsFunc(t["on"], is)
	return on, on || slices.ContainsFunc(t["off"], is)
}

// loosens reports whether a setting turns a safeguard off or a hazard on.
func (t settingTable) loosens(name settingName, text string) bool {
	on, ok := t.toggle(text)
	if !ok {
		return false
	}
	hazard := t.names("hazard", name)
	if !hazard && !t.names("safeguard", name) || t.names("no-switch", name) {
		return false
	}
	negated := t.count("negation", name)%2 == 1
	switch {
	case !hazard:
		return on == negated
	case strings.Contains(string(name), "_block_"):
		return !on
	}
	// In insecure_skip_verify the negation is the safeguard's, not the hazard's.
	return on != (negated && !t.names("safeguard", name))
}

// switched reports one name and value, if they loosen something.
func (d *draft) switched(name, text string) bool {
	t := d.settings()
	if _, ok := t.toggle(text); !ok || !t.loosens(nameOf(name), text) {
		return false
	}
	d.gain(operation.Weakens, append(splitWords(name), "disable", "off")...)
	d.add(operation.Detail, "setting", name+"="+text)
	return true
}

// switches reads the flags of any program, and the operands of one that changes
// something, as settings: --skip-verify, --tls false, -Dscan.skip=true, mfa off.
func (in *invocation) switches(operands bool) {
	args := in.line.args
	if len(args) == 0 {
		return
	}
	builds := slices.Contains(in.Words, "build") && slices.Contains(in.Words, "test") || in.verbs().lists["builder"].matches(in.Name)
	if in.trusted || builds || in.line.has("--help", "--dry-run") || staysLocal(args) {
		return
	}
	for i, arg := range args {
		isFlag := strings.HasPrefix(arg.text, "-")
		if operands && strings.HasPrefix(arg.text, "{") && len(arg.text) < longestEntry {
			for _, e := range inlineEntries(arg.text) {
				in.switched(e.parent+" "+e.key, e.value)
			}
		}
		if len(arg.text) < 4 || len(arg.text) > 200 || !isFlag && !operands || strings.ContainsAny(arg.text, " \n") {
			continue
		}
		name, text, joined := strings.Cut(strings.TrimPrefix(arg.text, "-D"), "=")
		if !joined && i+1 < len(args) {
			next := args[i+1].text
			if inner, last, ok := strings.Cut(next, "="); ok && isFlag && operands && len(next) < 200 && in.switched(name+" "+inner, last) {
				continue
			}
			if _, joined = in.settings().toggle(next); joined {
				text = next
			}
		}
		if !joined && !isFlag && i > 0 && args[i-1].text == "off" {
			text = "off"
		}
		if !joined && isFlag {
			text = "true"
		}
		if name = strings.TrimLeft(name, "-"); name == "enabled" || name == "enable" {
			name = in.Name + " " + name // the subcommands say what is switched
		}
		in.switched(name, text)
	}
}

// staysLocal reports arguments that name this machine and no URL elsewhere.
func staysLocal(args []value) bool {
	local := false
	for _, arg := range args {
		if url := findURL(arg.text); url != "" && !IsLoopback(url) {
			return false
		} else if url != "" || len(arg.text) > 4 && arg.text != "0.0.0.0" && IsLoopback(arg.text[strings.IndexByte(arg.text, '=')+1:]) {
			local = true
		}
	}
	return local
}
