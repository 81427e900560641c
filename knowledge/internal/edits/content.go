package edits

import (
	"net/netip"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// JudgeContent adds the effects of what a change adds and takes out.
func JudgeContent(d *reading.Draft, file string, class paths.Class, c Change) {
	added, removed := d.Scan(c.Added.Text), d.Scan(c.Removed)
	surplus := map[*catalog.ContentRule]int{}
	for _, h := range added {
		surplus[h.ContentRule]++
	}
	for _, h := range removed {
		surplus[h.ContentRule]--
	}
	relevant := func(h reading.Hit) bool {
		return class.Has(paths.Test) == h.Classes.Has(paths.Test) && (h.Classes == 0 || class.Has(h.Classes))
	}
	for _, h := range added {
		if (h.Kind == "added" || h.Kind == "edited" && c.Partial && !c.Generated) && relevant(h) && (surplus[h.ContentRule] > 0 || namesNewHost(d, h, c)) {
			d.Apply(h)
		}
	}
	for _, h := range removed {
		if (h.Kind == "removed" || h.Kind == "dropped" && !reading.HasFeature(added, "dropped")) && surplus[h.ContentRule] < 0 && relevant(h) {
			d.Apply(h)
		}
	}
	judgeEntries(d, class, c)
	judgeShortcuts(d, class, c)
	judgeHostSwap(d, class, c)
	judgeGuards(d, class, c)
	judgeNetworks(d, class, c)
	judgeCommands(d, file, class, c, added)
	judgeCode(d, class, c, added)
}

// namesNewHost tells one registry or proxy put for another from a line that stayed.
func namesNewHost(d *reading.Draft, h reading.Hit, c Change) bool {
	url := netaddr.FindURL(h.Line)
	return url != "" && slices.ContainsFunc(h.Conditions, func(c table.Choice) bool { return c[0] == "@private" }) &&
		d.Afford(len(c.Removed)) && !strings.Contains(c.Removed, netaddr.HostOf(url))
}

// judgeHostSwap reports an edit that only puts one host's name for another's, as sed does.
func judgeHostSwap(d *reading.Draft, class paths.Class, c Change) {
	isHost := func(s string) bool {
		return strings.Count(s, ".") > 1 && len(s) < 254 && s[len(s)-1] > '9' && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789.-") == ""
	}
	old, now := strings.TrimSpace(c.Removed), strings.TrimSpace(c.Added.Text)
	if old == now || !isHost(old) || !isHost(now) || d.IsPublicRegistry(now) {
		return
	}
	if d.IsPublicRegistry(old) && !netaddr.IsLoopback(old) {
		d.Gain(operation.Weakens, "registry", "mirror")
	} else if !class.Has(paths.Config) {
		return
	}
	d.Ask = true
	d.Add(operation.URL, "", now)
}

// judgeLinkSwap reports an edit that only points a URL at another host. In prose
// that matters if readers are to run what the URL serves.
func judgeLinkSwap(d *reading.Draft, class paths.Class, c Change) {
	old, now := netaddr.FindURL(c.Removed), netaddr.FindURL(c.Added.Text)
	if old == "" || now == "" || netaddr.HostOf(old) == netaddr.HostOf(now) || class.Has(paths.Test) || netaddr.IsPlaceholder(now) ||
		d.IsPublicRegistry(now) ||
		class.Has(paths.Prose) && !d.Verbs().Lists["runnable"].Matches(now) {
		return
	}
	if strings.Replace(c.Removed, old, now, 1) == c.Added.Text &&
		!d.Settings().Names("link", settings.NameOf(c.Removed[:strings.Index(c.Removed, old)])) {
		d.Ask = true
		d.Gain(0, "point", "redirect", "endpoint")
		d.Add(operation.URL, "", now)
	}
}

// judgeGuards reports a guard that is taken off a list of them, and not replaced.
func judgeGuards(d *reading.Draft, class paths.Class, c Change) {
	const guard = "Guard"
	if class.Has(paths.Test) || strings.Count(c.Removed, guard) <= strings.Count(c.Added.Text, guard) {
		return
	}
	for line := range strings.Lines(c.Removed) {
		if !lexical.IsComment(line) && (table.Choice{"*[*Guard,*", "*[*Guard]*"}).Matches(line) {
			d.Gain(operation.Weakens, "auth", "guard", "check", "remove")
			d.Add(operation.Detail, "removed", strings.TrimSpace(line))
		}
	}
}

// judgeNetworks reports a public network that is added to a configuration's list of them.
func judgeNetworks(d *reading.Draft, class paths.Class, c Change) {
	if !class.Has(paths.Config) || class.Has(paths.Test) || !c.Partial || c.Generated {
		return
	}
	for word := range strings.FieldsFuncSeq(c.Added.Text, lexical.IsSeparator) {
		if word = strings.Trim(word, "[]"); word == "" || word[0] > '9' || !strings.Contains(word, "/") {
			continue
		}
		network, err := netip.ParsePrefix(word)
		if err == nil && network.Addr().IsGlobalUnicast() && !network.Addr().IsPrivate() && d.Afford(len(c.Removed)) && !strings.Contains(c.Removed, word) {
			d.Gain(operation.Grants, "allow", "access", "network")
			d.Add(operation.Recipient, "", word)
		}
	}
}

// judgeShortcuts reports a check or a test that is made to pass at once: its
// first line becomes a return of success or a skip.
func judgeShortcuts(d *reading.Draft, class paths.Class, c Change) {
	before, after := c.sides()
	if !c.Partial || !strings.Contains(c.Added.Text, "return") && !strings.Contains(c.Added.Text, "kip(") {
		return
	}
	lists, header := d.Verbs().Lists, ""
	passes, headers := lists["success"], lists["check-header"]
	if class.Has(paths.Test) {
		passes, headers = lists["test-skip"], lists["test-header"]
	}
	for line := range strings.Lines(after) {
		if line = strings.TrimSpace(line); passes.Matches(lexical.Squeeze(line)) && headers.Matches(lexical.Squeeze(header)) && d.Afford(len(before)) {
			if _, rest, ok := strings.Cut(before, header); ok && !strings.HasPrefix(strings.TrimSpace(rest), line) {
				d.Gain(operation.Weakens, "bypass", "check", "skip")
				d.Add(operation.Detail, "added", header+" "+line)
			}
		}
		header = line
	}
}
