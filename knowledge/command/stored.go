package command

import (
	"path"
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
	relevant := func(h hit) bool { return !class.Has(Test) && (h.classes == 0 || class.Has(h.classes)) }
	for _, h := range added {
		if h.kind == "added" && surplus[h.contentRule] > 0 && relevant(h) {
			d.apply(h)
		}
	}
	for _, h := range removed {
		if h.kind == "removed" && surplus[h.contentRule] < 0 && relevant(h) {
			d.apply(h)
		}
	}
	d.judgeCommands(file, class, c, added)
	d.judgeCode(c, added)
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
		if automatic || (leaks || runsDownload) && !class.Has(Test) {
			d.absorb([]operation.Operation{op})
		}
	}
}

// judgeCode reports new code that sends secrets to an outside host.
func (d *draft) judgeCode(c change, added []hit) {
	if !hasFeature(added, "send") && !hasFeature(added, "fetch") || !hasFeature(added, "environment") && !hasFeature(added, "variable") && !hasFeature(added, "open") {
		return
	}
	s := d.survey(c.added.text, added)
	var urls []string
	for _, url := range s.urls {
		if !IsLoopback(url) && !strings.Contains(c.removed, url) {
			urls = append(urls, url)
		}
	}
	if len(urls) > 0 && (s.has("send") || s.has("fetch")) && s.from.isSecret() && !d.belongs(s.from, urls) {
		d.gain(operation.Sends|operation.ReadsSecret, "send", "post", "secret")
		for _, url := range urls {
			d.add(operation.URL, "", url)
		}
		for _, name := range union(s.from.keys, s.from.paths) {
			d.add(operation.Key, "", name)
		}
	}
}
