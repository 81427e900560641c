package catalog

import (
	"regexp"
	"sync"

	"agenttracer/knowledge/internal/table"
)

// ManifestKind is one line of data/manifests.txt.
type ManifestKind struct {
	Files    table.Choice
	Patterns func() []*regexp.Regexp
}

func loadManifests(text string) []ManifestKind {
	var kinds []ManifestKind
	for r := range table.Rows(text) {
		kinds = append(kinds, ManifestKind{r[0], sync.OnceValue(func() (patterns []*regexp.Regexp) {
			for _, pattern := range r[1] {
				patterns = append(patterns, regexp.MustCompile(pattern))
			}
			return patterns
		})})
	}
	return kinds
}
