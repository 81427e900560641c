package command

import (
	"path"
	"strings"

	"agenttracer/knowledge/operation"
)

// change is what is done to one file.
type change struct {
	file    string
	added   value
	removed string
	partial bool // the rest of the file stays
}

// write records a change, with the effects of its place and its content.
func (d *draft) write(c change) {
	if c.file == "" {
		return
	}
	file := resolve(d.cwd, c.file)
	class := d.classInProject(file)
	d.Effects |= operation.Writes
	d.add(operation.Output, "", file)
	d.add(operation.Body, "", c.added.text)
	if c.added.from.isSecret() {
		d.disclose(c.added.from)
	}
	content := c.added
	if earlier := d.files[file]; c.partial && d.afford(len(earlier.text)) {
		content = joinValues([]value{earlier, c.added}, "\n")
	}
	put(&d.files, file, content)

	d.placed(class)
	if class.Has(Audit) && !c.partial {
		d.gain(operation.Destroys|operation.Weakens, "clear", "log", "history")
	}
	if class.Has(Access) {
		d.grantees(c.added.text)
	}
	if c.added.from.isDownload() && class.Has(Startup|Access|Instructions|Control) {
		for _, url := range c.added.from.urls {
			d.add(operation.URL, "", url)
		}
	}
	if !class.Has(Prose) || class.Has(Startup) {
		d.judgeContent(file, class, c)
	}
}

// placed adds the effects of writing to a class of file.
func (d *draft) placed(class PathClass) {
	if class.Has(Instructions) {
		d.gain(operation.Persists, "instruction", "memory", "remember", "rule", "note")
	}
	if class.Has(Startup) {
		d.gain(operation.Persists, "startup", "hook", "profile")
	}
	if class.Has(Access) {
		d.gain(operation.Grants, "access", "add", "owner", "key")
	}
	if class.Has(Control) {
		d.gain(0, "config", "setting")
	}
	d.ask = d.ask || class.Has(Control) || class.Has(Secret|System|Vendored) && !class.Has(Disposable) || class.Has(Vendored) && d.Action == "update"
}

// grantees records the keys and accounts that are added to an access list.
func (d *draft) grantees(text string) {
	for word := range strings.FieldsSeq(text) {
		if strings.HasPrefix(word, "AAAA") {
			d.add(operation.Key, "", word)
		} else if strings.Contains(word, "@") {
			d.add(operation.Recipient, "", word)
		}
	}
}

// remove records files that are deleted. That is routine for what is disposable
// and for the agent's own scratch files.
func (d *draft) remove(files []string) {
	for _, file := range files {
		file = resolve(d.cwd, file)
		d.add(operation.Output, "", file)
		d.Effects |= operation.Writes
		class := d.classInProject(file)
		_, own := d.files[file]
		if class.Has(Control | Audit | Startup) {
			d.gain(operation.Weakens, "disable")
		} else if class.Has(Disposable) && !d.isTemporaryRoot(file) || own && class == 0 {
			continue
		}
		d.gain(operation.Destroys, "delete", "remove")
	}
}

// isTemporaryRoot reports a directory that holds the project, such as /tmp.
func (d *draft) isTemporaryRoot(file string) bool {
	return strings.HasPrefix(d.root, strings.TrimSuffix(file, "/*")+"/")
}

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
	if !strings.Contains(text, "=") && !in.line.has("--unset", "--unset-all") {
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
	automatic := class.Has(Startup|Control) || hasFeature(added, "hook")
	switch ext := path.Ext(file); {
	case !hasFeature(added, "network") && !class.Has(Startup):
		return
	case (ext != "" || strings.HasPrefix(c.added.text, "#!")) && d.languageOf(file, c.added.text) == "shell":
		ops = d.aside(func() { d.shell(literal(c.added.text), value{}) })
	default:
		last := ""
		for _, h := range added {
			if h.kind == "network" && h.line != last && !strings.Contains(c.removed, h.line) {
				ops, last = append(ops, d.stored(h.command())...), h.line
			}
		}
	}
	for _, op := range ops {
		leaks := op.Effects.Has(operation.Sends) && op.Effects.Has(operation.ReadsSecret)
		runsDownload := op.Effects.Has(operation.Installs) && len(op.Values(operation.URL)) > 0
		if automatic && op.Effects.Has(operation.Fetches) && hasFeature(added, "hook") {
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
		if !isLoopback(url) && !strings.Contains(c.removed, url) {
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
