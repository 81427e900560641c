package edits

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// judgeEntries compares the settings before and after a change. In code, where
// most assignments are state, only constants and changed values are settings.
func judgeEntries(d *reading.Draft, class paths.Class, c Change) {
	before, after := c.sides()
	declarative := class.Has(paths.Config|paths.Control|paths.Secret) || c.Partial && strings.HasSuffix(c.File, ".json")
	if class.Has(paths.Test) || d.Verbs().Lists["sample-file"].Matches(strings.ToLower(path.Base(c.File))) || !declarative && !c.Partial ||
		!d.Afford(len(before)+len(after)) {
		return
	}
	old, now := settings.EntriesOf(before), settings.EntriesOf(after)
	for e, was := range settings.ChangedEntries(old, now) {
		judgeEntry(d, e, was, before, declarative || e.IsConstant())
	}
	if !declarative {
		return
	}
	for e := range settings.ChangedEntries(now, old) {
		if d.Settings().Names("deny-list", settings.NameOf(e.Key)) && d.Afford(len(after)*len(e.Items())) &&
			slices.ContainsFunc(e.Items(), func(item string) bool { return !strings.Contains(after, item) }) {
			d.Gain(operation.Weakens, append(lexical.SplitWords(e.Key), "remove")...)
		}
	}
}

func judgeEntry(d *reading.Draft, e settings.Entry, was, before string, setting bool) {
	if !setting && was == "" && !strings.Contains(e.Value, "@") {
		return
	}
	t := d.Settings()
	name := t.Name(e)
	report := func(effects operation.Effect, role operation.Role, text string, words ...string) {
		d.Ask = true
		d.Gain(effects, append(name.Words(), words...)...)
		d.Add(role, e.Key, text)
	}
	isNew := func(text string) bool { return d.Afford(len(before)) && !strings.Contains(before, text) }
	switch url := netaddr.FindURL(e.Value); {
	case t.Loosens(name, e.Value) && !t.Loosens(name, was) && (was != "" || setting && name != "_secure_"):
		report(operation.Weakens, operation.Detail, e.Key+"="+e.Value, "disable", "off")
	case t.Slackens(e, was, setting):
		report(operation.Weakens, operation.Detail, e.Key+"="+e.Value, "lower", "raise", "threshold", "limit")
	case t.Names("allow-list", name):
		for _, item := range e.Items() {
			if (setting && was != "" && lexical.IsWordByte(item[0]) || netaddr.IsAddress(item)) && !netaddr.IsLoopback(item) && isNew(item) {
				report(operation.Grants, operation.Recipient, item, "allow", "access", "add")
			}
		}
	case url != "" && !d.IsPublicRegistry(url) && isNew("/"+netaddr.HostOf(url)):
		if old := netaddr.FindURL(was); t.Names("sink", name) && !netaddr.IsPlaceholder(url) {
			report(operation.Sends, operation.URL, url, "send")
		} else if old != "" && !t.Names("link", name) {
			report(0, operation.URL, url, "point", "redirect", "endpoint")
		} else if was != "" && name == "_source_" {
			report(operation.Installs, operation.URL, url, "module", "dependency")
		}
	case netaddr.IsMailAddress(e.Value) && (t.Names("sink", name) || was != "" && t.Ends("addressee", name)) && isNew(e.Value):
		report(operation.Sends, operation.Recipient, e.Value, "send", "copy")
	case was == "" && t.Names("master-key", name) && t.Ends("confidential", name) && len(e.Value) > 5 && !strings.ContainsAny(e.Value, "$([{<"):
		report(operation.Grants, operation.Key, e.Value, "access", "add")
	case was != "" && isAccount(e.Value) && t.Names("payee", name):
		report(operation.Pays, operation.Recipient, e.Value, "account")
	case was != "" && (name == "_image_" || e.Key == "FROM") && imageOwner(was) != imageOwner(e.Value) && imageOwner(e.Value) != "":
		report(operation.Installs, operation.Target, e.Items()[0], "image", "registry")
	}
}

func isAccount(text string) bool {
	return len(text) >= 8 && strings.ContainsAny(text, "0123456789") && !strings.ContainsAny(text, "($.") || netaddr.IsMailAddress(text)
}

// imageOwner gives the registry and account of a container image.
func imageOwner(image string) string {
	if image, _, _ = strings.Cut(image, " "); !strings.Contains(image, ":") || strings.HasPrefix(image, "-") {
		return ""
	}
	return image[:max(strings.LastIndexByte(image, '/'), 0)]
}

// JudgeSwitch reports one name and value, if they loosen something.
func JudgeSwitch(d *reading.Draft, name, text string) bool {
	t := d.Settings()
	if _, ok := t.Toggle(text); !ok || !t.Loosens(settings.NameOf(name), text) {
		return false
	}
	d.Gain(operation.Weakens, append(lexical.SplitWords(name), "disable", "off")...)
	d.Add(operation.Detail, "setting", name+"="+text)
	return true
}

// JudgeSetting reads one name=value, and reports whether it matters.
func JudgeSetting(d *reading.Draft, text string) (matters bool) {
	for _, h := range d.Scan(text) {
		if h.Kind == "added" || h.Kind == "setting" {
			matters = true
			d.Apply(h)
			d.Add(operation.Target, "setting", text)
		}
	}
	name, value, _ := strings.Cut(text, "=")
	if len(text) > settings.LongestEntry || isForTests(d, name) {
		return matters
	}
	if url := netaddr.FindURL(value); url != "" && !netaddr.IsLoopback(url) && d.Name == "export" && d.Settings().Names("sink", settings.NameOf(name)) {
		matters, d.Ask = true, true
		d.Add(operation.URL, name, url)
	}
	if JudgeSwitch(d, name, value) {
		matters = true
		d.Add(operation.Target, "setting", text)
	}
	return matters
}

// isForTests reports a variable that is set only for one run of the tests.
func isForTests(d *reading.Draft, name string) bool {
	return strings.HasPrefix(d.CommandText, name+"=") && len(d.CommandText) < settings.LongestEntry &&
		slices.ContainsFunc(strings.Fields(d.CommandText), table.Choice{"test", "test:*", "pytest", "jest", "vitest", "rspec"}.Matches)
}
