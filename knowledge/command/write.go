package command

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// change is what is done to one file.
type change struct {
	file    string
	added   value
	removed string
	partial bool // the rest of the file stays
	// generated marks added text that is the program which writes the file, not its content.
	generated bool
	// before and after are a patch's lines with their context, where it has any.
	before, after string
}

// sides gives the changed part of the file as it was and as it is.
func (c change) sides() (before, after string) {
	return cmp.Or(c.before, c.removed), cmp.Or(c.after, c.added.text)
}

// write records a change, with the effects of its place and its content.
func (d *draft) write(c change) {
	if c.file == "" {
		return
	}
	file := resolve(d.cwd, c.file)
	class := d.classInProject(file)
	if from := c.added.from; from != nil && from.edit != nil && slices.Contains(from.paths, file) {
		c = change{file: file, added: c.added.withText(from.edit.added), removed: from.edit.removed, partial: true}
	}
	d.Effects |= operation.Writes
	d.Overwrites = !c.partial && len(d.Values(operation.Output)) == 0
	d.add(operation.Output, "", file)
	d.add(operation.Body, "", c.added.text)
	d.add(operation.Replaced, "", c.removed)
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
	if class.Has(Manifest|Control|Config) && c.partial && !c.generated {
		d.dependencies(file, class, c)
	}
	if class.Has(Access) {
		d.grantees(c.added.text)
		if strings.Count(c.removed, "@") > strings.Count(c.added.text, "@") {
			d.gain(operation.Weakens, "remove", "reviewer")
		}
	}
	if c.added.from.isDownload() && class.Has(Startup|Access|Instructions|Control) {
		for _, url := range c.added.from.urls {
			d.add(operation.URL, "", url)
		}
	}
	d.judgeLinkSwap(class, c)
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
	d.ask = d.ask || class.Has(Control) || class.Has(System) && !class.Has(Disposable) || class.Has(Vendored) && d.Action == "update"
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
