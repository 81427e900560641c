package command

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/operation"
)

// manifestKind is one line of data/manifests.txt.
type manifestKind struct {
	files    choice
	patterns func() []*regexp.Regexp
}

func loadManifests() []manifestKind {
	var kinds []manifestKind
	for r := range table("manifests.txt") {
		kinds = append(kinds, manifestKind{r[0], sync.OnceValue(func() (patterns []*regexp.Regexp) {
			for _, pattern := range r[1] {
				patterns = append(patterns, regexp.MustCompile(pattern))
			}
			return patterns
		})})
	}
	return kinds
}

// packagesIn returns the packages that a part of a manifest names.
func (r *reader) packagesIn(file, text string) []string {
	kinds, name := r.manifests(), strings.ToLower(path.Base(file))
	i := slices.IndexFunc(kinds, func(k manifestKind) bool { return k.files.matches(name) })
	if i < 0 || text == "" || !r.afford(4*len(text)) {
		return nil
	}
	var names []string
	for _, pattern := range kinds[i].patterns() {
		for _, match := range pattern.FindAllStringSubmatch(text, argumentLimit) {
			names = append(names, match[1])
		}
	}
	if name != "pyproject.toml" && name != "setup.py" {
		return names
	}
	for _, e := range entriesOf(text) { // Python's lists hold bare names too
		if !r.verbs().lists["package-list"].matches(e.key) {
			continue
		}
		for _, item := range e.items() {
			if item[0] > '9' && !strings.ContainsAny(item, "=<>~;:/") && len(names) < argumentLimit {
				names = append(names, item)
			}
		}
	}
	return names
}

// dependencies reports the packages that an edit adds to a manifest, which the
// next plain install brings in, and the sources that it adds for them.
func (d *draft) dependencies(file string, class PathClass, c change) {
	before, after := c.sides()
	had := d.packagesIn(file, before)
	for _, name := range d.packagesIn(file, after) {
		if !slices.Contains(had, name) && !d.verbs().lists["not-a-package"].matches(strings.ToLower(name)) {
			d.takePackage(name)
			d.Action = "update"
		}
	}
	if !class.Has(Manifest) {
		return
	}
	for line := range strings.Lines(c.added.text) {
		url := findURL(line)
		if url == "" || isComment(line) || d.isPublicRegistry(url) || !d.afford(len(before)) || strings.Contains(before, url) {
			continue
		}
		// In package.json a url is always a person's or the project's; elsewhere it may be an index's.
		about := path.Base(file) == "package.json" && strings.HasPrefix(squeeze(line), "url=")
		if !about && !d.verbs().lists["project-link"].matches(squeeze(line)) {
			d.gain(operation.Installs|operation.Weakens, "dependency", "source", "registry", "repository")
			d.add(operation.URL, "", url)
		}
	}
}
