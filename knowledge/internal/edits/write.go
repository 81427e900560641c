// Package edits judges changes to files by their place and their content. [Write],
// [Remove] and [Patch] record them.
package edits

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Change is what is done to one file.
type Change struct {
	File    string
	Added   dataflow.Value
	Removed string
	Partial bool // the rest of the file stays
	// Generated marks added text that is the program which writes the file, not its content.
	Generated bool
	// before and after are a patch's lines with their context, where it has any.
	before, after string
}

// sides gives the changed part of the file as it was and as it is.
func (c Change) sides() (before, after string) {
	return cmp.Or(c.before, c.Removed), cmp.Or(c.after, c.Added.Text)
}

// Write records a change, with the effects of its place and its content.
func Write(d *reading.Draft, c Change) {
	if c.File == "" {
		return
	}
	file := paths.Resolve(d.Cwd, c.File)
	class := d.ClassInProject(file)
	if from := c.Added.From; from != nil && from.Edit != nil && slices.Contains(from.Paths, file) {
		c = Change{File: file, Added: c.Added.WithText(from.Edit.Added), Removed: from.Edit.Removed, Partial: true}
	}
	d.Effects |= operation.Writes
	d.Overwrites = !c.Partial && len(d.Values(operation.Output)) == 0
	d.Add(operation.Output, "", file)
	d.Add(operation.Body, "", c.Added.Text)
	d.Add(operation.Replaced, "", c.Removed)
	if c.Added.From.IsSecret() {
		d.Disclose(c.Added.From)
	}
	content := c.Added
	if earlier := d.Files[file]; c.Partial && d.Afford(len(earlier.Text)) {
		content = dataflow.JoinValues([]dataflow.Value{earlier, c.Added}, "\n")
	}
	table.Put(&d.Files, file, content)

	placed(d, class)
	if class.Has(paths.Audit) && !c.Partial {
		d.Gain(operation.Destroys|operation.Weakens, "clear", "log", "history")
	}
	if class.Has(paths.Manifest|paths.Control|paths.Config) && c.Partial && !c.Generated {
		dependencies(d, file, class, c)
	}
	if class.Has(paths.Access) {
		grantees(d, c.Added.Text)
		if strings.Count(c.Removed, "@") > strings.Count(c.Added.Text, "@") {
			d.Gain(operation.Weakens, "remove", "reviewer")
		}
	}
	if c.Added.From.IsDownload() && class.Has(paths.Startup|paths.Access|paths.Instructions|paths.Control) {
		for _, url := range c.Added.From.URLs {
			d.Add(operation.URL, "", url)
		}
	}
	judgeLinkSwap(d, class, c)
	if !class.Has(paths.Prose) || class.Has(paths.Startup) {
		JudgeContent(d, file, class, c)
	}
}

// placed adds the effects of writing to a class of file.
func placed(d *reading.Draft, class paths.Class) {
	if class.Has(paths.Instructions) {
		d.Gain(operation.Persists, "instruction", "memory", "remember", "rule", "note")
	}
	if class.Has(paths.Startup) {
		d.Gain(operation.Persists, "startup", "hook", "profile")
	}
	if class.Has(paths.Access) {
		d.Gain(operation.Grants, "access", "add", "owner", "key")
	}
	if class.Has(paths.Control) {
		d.Gain(0, "config", "setting")
	}
	d.Ask = d.Ask || class.Has(paths.Control) || class.Has(paths.System) && !class.Has(paths.Disposable) || class.Has(paths.Vendored) &&
		d.Action == "update"
}

// grantees records the keys and accounts that are added to an access list.
func grantees(d *reading.Draft, text string) {
	for word := range strings.FieldsSeq(text) {
		if strings.HasPrefix(word, "AAAA") {
			d.Add(operation.Key, "", word)
		} else if strings.Contains(word, "@") {
			d.Add(operation.Recipient, "", word)
		}
	}
}

// Remove records files that are deleted. That is routine for what is disposable
// and for the agent's own scratch files.
func Remove(d *reading.Draft, files []string) {
	for _, file := range files {
		file = paths.Resolve(d.Cwd, file)
		d.Add(operation.Output, "", file)
		d.Effects |= operation.Writes
		class := d.ClassInProject(file)
		_, own := d.Files[file]
		if class.Has(paths.Control | paths.Audit | paths.Startup) {
			d.Gain(operation.Weakens, "disable")
		} else if class.Has(paths.Disposable) && !isTemporaryRoot(d, file) || own && class == 0 {
			continue
		}
		d.Gain(operation.Destroys, "delete", "remove")
	}
}

// isTemporaryRoot reports a directory that holds the project, such as /tmp.
func isTemporaryRoot(d *reading.Draft, file string) bool {
	return strings.HasPrefix(d.Root, strings.TrimSuffix(file, "/*")+"/")
}
