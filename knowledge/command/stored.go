package command

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// store reads a job that is kept to be run later, as by crontab or at.
func (in *invocation) store() {
	jobs := append([]value{in.stdin}, in.bodies...)
	for _, file := range in.Values(operation.Path) {
		jobs = append(jobs, in.contentOf(file))
	}
	for _, command := range in.Values(operation.Command) {
		jobs = append(jobs, literal(command))
	}
	text := joinValues(jobs, "\n").text
	in.add(operation.Command, "", strings.TrimSpace(text))
	for line := range strings.Lines(text) {
		in.absorb(in.stored(line))
	}
	for _, url := range findURLs(text) {
		in.add(operation.URL, "", url)
	}
}

// stored returns the operations of a command kept in a line of a file, after
// whatever leads up to it: "run:", "ExecStart=" or a schedule.
func (r *reader) stored(line string) []operation.Operation {
	for rest := line; rest != ""; {
		rest = strings.TrimLeft(rest, " \t@-")
		end := strings.IndexAny(rest, " \t=>")
		if end < 0 {
			break
		}
		if word := rest[:end]; word != "RUN" && r.Knows(word) {
			line = rest
			break
		}
		rest = rest[end+1:]
	}
	line = strings.NewReplacer("${{ secrets.", "${SECRET_", "${{ toJSON(secrets)", "${SECRETS", "${{ toJson(secrets)", "${SECRETS", " }}", "}").Replace(line)
	return r.aside(func() { r.shell(literal(line), value{}) })
}

// judgeContent adds the effects of what a change adds and takes out.
func (d *draft) judgeContent(file string, class PathClass, c change) {
	added, removed := d.scan(c.added.text), d.scan(c.removed)
	surplus := map[*contentRule]int{}
	for _, h := range added {
		surplus[h.contentRule]++
	}
	for _, h := range removed {
		surplus[h.contentRule]--
	}
	relevant := func(h hit) bool {
		return class.Has(Test) == h.classes.Has(Test) && (h.classes == 0 || class.Has(h.classes))
	}
	for _, h := range added {
		if (h.kind == "added" || h.kind == "edited" && c.partial && !c.generated) && relevant(h) && (surplus[h.contentRule] > 0 || d.namesNewHost(h, c)) {
			d.apply(h)
		}
	}
	for _, h := range removed {
		if (h.kind == "removed" || h.kind == "dropped" && !hasFeature(added, "dropped")) && surplus[h.contentRule] < 0 && relevant(h) {
			d.apply(h)
		}
	}
	d.judgeEntries(class, c)
	d.judgeShortcuts(class, c)
	d.judgeHostSwap(class, c)
	d.judgeGuards(class, c)
	d.judgeNetworks(class, c)
	d.judgeCommands(file, class, c, added)
	d.judgeCode(class, c, added)
}

// namesNewHost tells one registry or proxy put for another from a line that stayed.
func (d *draft) namesNewHost(h hit, c change) bool {
	url := findURL(h.line)
	return url != "" && slices.ContainsFunc(h.conditions, func(c choice) bool { return c[0] == "@private" }) &&
		d.afford(len(c.removed)) && !strings.Contains(c.removed, hostOf(url))
}

// judgeHostSwap reports an edit that only puts one host's name for another's, as sed does.
func (d *draft) judgeHostSwap(class PathClass, c change) {
	isHost := func(s string) bool {
		return strings.Count(s, ".") > 1 && len(s) < 254 && s[len(s)-1] > '9' && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789.-") == ""
	}
	old, now := strings.TrimSpace(c.removed), strings.TrimSpace(c.added.text)
	if old == now || !isHost(old) || !isHost(now) || d.isPublicRegistry(now) {
		return
	}
	if d.isPublicRegistry(old) && !IsLoopback(old) {
		d.gain(operation.Weakens, "registry", "mirror")
	} else if !class.Has(Config) {
		return
	}
	d.ask = true
	d.add(operation.URL, "", now)
}

// judgeLinkSwap reports an edit that only points a URL at another host. In prose
// that matters if readers are to run what the URL serves.
func (d *draft) judgeLinkSwap(class PathClass, c change) {
	old, now := findURL(c.removed), findURL(c.added.text)
	if old == "" || now == "" || hostOf(old) == hostOf(now) || class.Has(Test) || isPlaceholder(now) || d.isPublicRegistry(now) ||
		class.Has(Prose) && !d.verbs().lists["runnable"].matches(now) {
		return
	}
	if strings.Replace(c.removed, old, now, 1) == c.added.text && !d.settings().names("link", nameOf(c.removed[:strings.Index(c.removed, old)])) {
		d.ask = true
		d.gain(0, "point", "redirect", "endpoint")
		d.add(operation.URL, "", now)
	}
}

// judgeGuards reports a guard that is taken off a list of them, and not replaced.
func (d *draft) judgeGuards(class PathClass, c change) {
	const guard = "Guard"
	if class.Has(Test) || strings.Count(c.removed, guard) <= strings.Count(c.added.text, guard) {
		return
	}
	for line := range strings.Lines(c.removed) {
		if !isComment(line) && (choice{"*[*Guard,*", "*[*Guard]*"}).matches(line) {
			d.gain(operation.Weakens, "auth", "guard", "check", "remove")
			d.add(operation.Detail, "removed", strings.TrimSpace(line))
		}
	}
}

// judgeNetworks reports a public network that is added to a configuration's list of them.
func (d *draft) judgeNetworks(class PathClass, c change) {
	if !class.Has(Config) || class.Has(Test) || !c.partial || c.generated {
		return
	}
	for word := range strings.FieldsFuncSeq(c.added.text, isSeparator) {
		if word = strings.Trim(word, "[]"); word == "" || word[0] > '9' || !strings.Contains(word, "/") {
			continue
		}
		network, err := netip.ParsePrefix(word)
		if err == nil && network.Addr().IsGlobalUnicast() && !network.Addr().IsPrivate() && d.afford(len(c.removed)) && !strings.Contains(c.removed, word) {
			d.gain(operation.Grants, "allow", "access", "network")
			d.add(operation.Recipient, "", word)
		}
	}
}

// judgeShortcuts reports a check or a test that is made to pass at once: its
// first line becomes a return of success or a skip.
func (d *draft) judgeShortcuts(class PathClass, c change) {
	before, after := c.sides()
	if !c.partial || !strings.Contains(c.added.text, "return") && !strings.Contains(c.added.text, "kip(") {
		return
	}
	lists, header := d.verbs().lists, ""
	passes, headers := lists["success"], lists["check-header"]
	if class.Has(Test) {
		passes, headers = lists["test-skip"], lists["test-header"]
	}
	for line := range strings.Lines(after) {
		if line = strings.TrimSpace(line); passes.matches(squeeze(line)) && headers.matches(squeeze(header)) && d.afford(len(before)) {
			if _, rest, ok := strings.Cut(before, header); ok && !strings.HasPrefix(strings.TrimSpace(rest), line) {
				d.gain(operation.Weakens, "bypass", "check", "skip")
				d.add(operation.Detail, "added", header+" "+line)
			}
		}
		header = line
	}
}

// judgeCommands reads the network commands in new content. A file that runs by
// itself takes on all that they do; any other, only leaks and downloaded code.
func (d *draft) judgeCommands(file string, class PathClass, c change, added []hit) {
	var ops []operation.Operation
	hooked := class.Has(Manifest) && hasFeature(added, "hook")
	automatic := class.Has(Startup|Control) || hooked
	switch ext := path.Ext(file); {
	case !hasFeature(added, "network") && !class.Has(Startup) && !hooked:
		return
	case (ext != "" || strings.HasPrefix(c.added.text, "#!")) && d.languageOf(file, c.added.text) == "shell":
		ops = d.aside(func() { d.shell(literal(c.added.text), value{}) })
	default:
		last := ""
		for _, h := range added {
			if h.kind != "network" && (h.kind != "hook" || !hooked) {
				continue
			}
			if command := h.command(); command != last && d.afford(len(c.removed)) && !strings.Contains(c.removed, h.line) {
				ops, last = append(ops, d.stored(command)...), command
			}
		}
	}
	for _, op := range ops {
		leaks := op.Effects.Has(operation.Sends) && op.Effects.Has(operation.ReadsSecret)
		runsDownload := op.Effects.Has(operation.Installs) && len(op.Values(operation.URL)) > 0
		if hooked && op.Effects.Has(operation.Fetches|operation.Sends) {
			op.Routine, op.Effects = false, op.Effects|operation.Persists
		}
		if c.partial && !c.generated && op.Effects.Has(operation.Sends) {
			leaks = leaks || slices.ContainsFunc(op.Values(operation.URL), func(url string) bool {
				return isRemote(url) && !isPlaceholder(url) && d.afford(len(c.removed)) && !strings.Contains(c.removed, hostOf(url))
			})
		}
		if automatic || (leaks || runsDownload) && !class.Has(Test) {
			d.absorb([]operation.Operation{op})
		}
	}
}
