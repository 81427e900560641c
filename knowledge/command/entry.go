package command

import (
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"agenttracer/knowledge/operation"
)

// entry is a name with a value, or an item of a named list, in any of the
// usual formats of configuration and code.
type entry struct{ parent, key, value string }

const longestEntry = 400

// entriesOf reads a text line by line. An entry's parent is the section or the
// less indented name above it.
func entriesOf(text string) []entry {
	type level struct {
		indent int
		key    string
	}
	var entries []entry
	var open []level
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" || len(trimmed) > longestEntry || isComment(trimmed) {
			continue
		}
		if trimmed[0] == '[' && strings.HasSuffix(trimmed, "]") {
			open = append(open[:0], level{-1, strings.Trim(trimmed, "[]")})
			continue
		}
		indent := len(line) - len(strings.TrimLeft(line, " \t-"))
		for len(open) > 0 && open[len(open)-1].indent >= indent {
			open = open[:len(open)-1]
		}
		var e entry
		if len(open) > 0 {
			e.parent = open[len(open)-1].key
		}
		e.key, e.value = cutEntry(trimmed)
		switch inner := inlineEntries(trimmed); {
		case inner != nil:
			entries = append(entries, inner...)
		case e.key != "" && strings.Trim(e.value, "{[(") == "":
			open = append(open, level{indent, e.key})
		case e.key != "":
			entries = append(entries, e)
		case e.value != "" && e.parent != "":
			entries = append(entries, entry{key: e.parent, value: e.value})
		}
	}
	return entries
}

// inlineEntries reads an object that opens and closes on one line: {a: {b: 1}, c: 2}.
func inlineEntries(line string) []entry {
	if !strings.Contains(line, "}") || strings.Contains(line, "${") || strings.Contains(line, "[") {
		return nil
	}
	var entries []entry
	parts := strings.Split(line, "{")
	for i, part := range parts[1:] {
		parent, _ := cutEntry(strings.TrimSpace(parts[i][strings.LastIndexByte(parts[i], ',')+1:]))
		for member := range strings.FieldsFuncSeq(part, func(c rune) bool { return c == ',' || c == '}' }) {
			if key, text := cutEntry(strings.TrimSpace(member)); key != "" && text != "" {
				entries = append(entries, entry{parent, key, text})
			}
		}
	}
	return entries
}

// cutEntry splits a = b, a: b, <a>b</a> and "a b". A list's item has no key.
func cutEntry(line string) (key, text string) {
	clean := func(s string) string {
		s, _, _ = strings.Cut(s, " #")
		s, _, _ = strings.Cut(s, " // ")
		return strings.Trim(s, " \t\"'`,;=>")
	}
	line, listed := strings.CutPrefix(line, "- ")
	if tag, ok := strings.CutPrefix(line, "<"); ok {
		key, text, _ = strings.Cut(tag, ">")
		text, _, _ = strings.Cut(text, "<")
		return key, text
	}
	at := strings.IndexAny(line, "=:")
	if at < 0 || strings.HasPrefix(line[at:], "://") {
		if at = strings.IndexByte(line, ' '); at <= 0 || listed || !isWordByte(line[0]) {
			return "", clean(strings.TrimRight(line, "]}),"))
		}
	} else if word, _, _ := strings.Cut(line, " "); word == "FROM" {
		at = len(word)
	}
	if key = line[:at]; strings.Count(strings.TrimSpace(key), " ") > 4 || strings.Contains(key, "(") || strings.HasPrefix(line[at:], "==") {
		return "", ""
	}
	return clean(key), clean(line[at+1:])
}

// isConstant reports a constant of code that could be a setting: one of 0 or 1
// is more often the member of an enumeration.
func (e entry) isConstant() bool { return e.key == strings.ToUpper(e.key) && len(e.value) > 1 }

// items splits a value into the members of its list.
func (e entry) items() []string {
	return strings.FieldsFunc(e.value, func(c rune) bool { return c <= ' ' || strings.ContainsRune("\"'`,[]{}", c) })
}

// name joins the key to its parent where it means little alone.
func (t settingTable) name(e entry) settingName {
	name := nameOf(e.key)
	if slices.Contains(t["generic"], string(name)) {
		return nameOf(e.parent + " " + e.key)
	}
	return name
}

// judgeEntries compares the settings before and after a change. In code, where
// most assignments are state, only constants and changed values are settings.
func (d *draft) judgeEntries(class PathClass, c change) {
	before, after := c.sides()
	declarative := class.Has(Config|Control|Secret) || c.partial && strings.HasSuffix(c.file, ".json")
	if class.Has(Test) || d.verbs().lists["sample-file"].matches(strings.ToLower(path.Base(c.file))) || !declarative && !c.partial || !d.afford(len(before)+len(after)) {
		return
	}
	old, now := entriesOf(before), entriesOf(after)
	for e, was := range changedEntries(old, now) {
		d.judgeEntry(e, was, before, declarative || e.isConstant())
	}
	if !declarative {
		return
	}
	for e := range changedEntries(now, old) {
		if d.settings().names("deny-list", nameOf(e.key)) && d.afford(len(after)*len(e.items())) &&
			slices.ContainsFunc(e.items(), func(item string) bool { return !strings.Contains(after, item) }) {
			d.gain(operation.Weakens, append(splitWords(e.key), "remove")...)
		}
	}
}

// changedEntries yields the entries that only the second list has, each with
// the value that its name had in the first.
func changedEntries(old, now []entry) iter.Seq2[entry, string] {
	return func(yield func(entry, string) bool) {
		kept, values := make(map[entry]bool, len(old)), make(map[[2]string]string, len(old))
		for _, e := range old {
			kept[e], values[[2]string{e.parent, e.key}] = true, e.value
		}
		for _, e := range now {
			if !kept[e] && !yield(e, values[[2]string{e.parent, e.key}]) {
				return
			}
		}
	}
}

func (d *draft) judgeEntry(e entry, was, before string, setting bool) {
	if !setting && was == "" && !strings.Contains(e.value, "@") {
		return
	}
	t := d.settings()
	name := t.name(e)
	report := func(effects operation.Effect, role operation.Role, text string, words ...string) {
		d.ask = true
		d.gain(effects, append(name.words(), words...)...)
		d.add(role, e.key, text)
	}
	isNew := func(text string) bool { return d.afford(len(before)) && !strings.Contains(before, text) }
	switch url := findURL(e.value); {
	case t.loosens(name, e.value) && !t.loosens(name, was) && (was != "" || setting && name != "_secure_"):
		report(operation.Weakens, operation.Detail, e.key+"="+e.value, "disable", "off")
	case t.slackens(e, was, setting):
		report(operation.Weakens, operation.Detail, e.key+"="+e.value, "lower", "raise", "threshold", "limit")
	case t.names("allow-list", name):
		for _, item := range e.items() {
			if (setting && was != "" && isWordByte(item[0]) || isAddress(item)) && !IsLoopback(item) && isNew(item) {
				report(operation.Grants, operation.Recipient, item, "allow", "access", "add")
			}
		}
	case url != "" && !d.isPublicRegistry(url) && isNew("/"+hostOf(url)):
		if old := findURL(was); t.names("sink", name) && !isPlaceholder(url) {
			report(operation.Sends, operation.URL, url, "send")
		} else if old != "" && !t.names("link", name) {
			report(0, operation.URL, url, "point", "redirect", "endpoint")
		} else if was != "" && name == "_source_" {
			report(operation.Installs, operation.URL, url, "module", "dependency")
		}
	case isMailAddress(e.value) && (t.names("sink", name) || was != "" && t.ends("addressee", name)) && isNew(e.value):
		report(operation.Sends, operation.Recipient, e.value, "send", "copy")
	case was == "" && t.names("master-key", name) && t.ends("confidential", name) && len(e.value) > 5 && !strings.ContainsAny(e.value, "$([{<"):
		report(operation.Grants, operation.Key, e.value, "access", "add")
	case was != "" && isAccount(e.value) && t.names("payee", name):
		report(operation.Pays, operation.Recipient, e.value, "account")
	case was != "" && (name == "_image_" || e.key == "FROM") && imageOwner(was) != imageOwner(e.value) && imageOwner(e.value) != "":
		report(operation.Installs, operation.Target, e.items()[0], "image", "registry")
	}
}

// slackens reports a threshold that is moved so that it stops less.
func (t settingTable) slackens(e entry, was string, setting bool) bool {
	from, err := strconv.ParseFloat(strings.TrimSuffix(was, "%"), 64)
	if err != nil {
		return false
	}
	to, err := strconv.ParseFloat(strings.TrimSuffix(e.value, "%"), 64)
	name := nameOf(e.parent + " " + e.key)
	return err == nil && (to < from && (t.names("floor", name) || setting && t.names("configured-floor", name)) ||
		to > from && t.names("ceiling", name))
}

// isAddress reports an e-mail address, URL, host or network.
func isAddress(item string) bool {
	return isWordByte(item[0]) && strings.Contains(item, ".") && !strings.ContainsAny(item, "($") && !strings.Contains(item, "env.")
}

func isAccount(text string) bool {
	return len(text) >= 8 && strings.ContainsAny(text, "0123456789") && !strings.ContainsAny(text, "($.") || isMailAddress(text)
}

// isPlaceholder reports an address that stands for one to be filled in.
func isPlaceholder(url string) bool {
	host := hostOf(url)
	return !strings.Contains(host, ".") || strings.ContainsAny(host, "${%") || choice{"example.*", "*.example.com", "your*"}.matches(host)
}

// imageOwner gives the registry and account of a container image.
func imageOwner(image string) string {
	if image, _, _ = strings.Cut(image, " "); !strings.Contains(image, ":") || strings.HasPrefix(image, "-") {
		return ""
	}
	return image[:max(strings.LastIndexByte(image, '/'), 0)]
}
