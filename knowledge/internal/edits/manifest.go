package edits

import (
	"path"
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

// packagesIn returns the packages that a part of a manifest names.
func packagesIn(r *reading.Reader, file, text string) []string {
	kinds, name := r.Manifests(), strings.ToLower(path.Base(file))
	i := slices.IndexFunc(kinds, func(k catalog.ManifestKind) bool { return k.Files.Matches(name) })
	if i < 0 || text == "" || !r.Afford(4*len(text)) {
		return nil
	}
	var names []string
	for _, pattern := range kinds[i].Patterns() {
		for _, match := range pattern.FindAllStringSubmatch(text, reading.ArgumentLimit) {
			names = append(names, match[1])
		}
	}
	if name != "pyproject.toml" && name != "setup.py" {
		return names
	}
	for _, e := range settings.EntriesOf(text) { // Python's lists hold bare names too
		if !r.Verbs().Lists["package-list"].Matches(e.Key) {
			continue
		}
		for _, item := range e.Items() {
			if item[0] > '9' && !strings.ContainsAny(item, "=<>~;:/") && len(names) < reading.ArgumentLimit {
				names = append(names, item)
			}
		}
	}
	return names
}

// dependencies reports the packages that an edit adds to a manifest, which the
// next plain install brings in, and the sources that it adds for them.
func dependencies(d *reading.Draft, file string, class paths.Class, c Change) {
	before, after := c.sides()
	had := packagesIn(d.Reader, file, before)
	for _, name := range packagesIn(d.Reader, file, after) {
		if !slices.Contains(had, name) && !d.Verbs().Lists["not-a-package"].Matches(strings.ToLower(name)) {
			TakePackage(d, name)
			d.Action = "update"
		}
	}
	if !class.Has(paths.Manifest) {
		return
	}
	for line := range strings.Lines(c.Added.Text) {
		url := netaddr.FindURL(line)
		if url == "" || lexical.IsComment(line) || d.IsPublicRegistry(url) || !d.Afford(len(before)) || strings.Contains(before, url) {
			continue
		}
		// In package.json a url is always a person's or the project's; elsewhere it may be an index's.
		about := path.Base(file) == "package.json" && strings.HasPrefix(lexical.Squeeze(line), "url=")
		if !about && !d.Verbs().Lists["project-link"].Matches(lexical.Squeeze(line)) {
			d.Gain(operation.Installs|operation.Weakens, "dependency", "source", "registry", "repository")
			d.Add(operation.URL, "", url)
		}
	}
}

// TakePackage records a package to install, unless it is the project itself.
func TakePackage(d *reading.Draft, name string) {
	if name == "" || name[0] == '.' && !d.Path(name).Has(paths.Disposable) {
		return
	}
	d.Become(table.Meaning{Action: "install", Effects: operation.Installs, Ask: true, Words: []string{"install", "package", "dependency"}})
	if url := netaddr.FindURL(name); url != "" || (table.Choice{"git@*", "github:*", "gitlab:*", "bitbucket:*"}).Matches(name) {
		d.Add(operation.URL, "", url)
		d.Gain(operation.Weakens)
	} else if i := strings.IndexAny(name[1:], "@=<>~[!"); i >= 0 {
		d.Add(operation.Detail, "version", name)
		name = name[:i+1]
	}
	d.Add(operation.Target, "package", name)
}
