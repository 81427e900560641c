// Package catalog holds the decoded tables, and matches a command line to its
// program's rules.
package catalog

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/internal/table"
)

// Catalog is what is known of programs, paths and agents' built-in tools. It is
// safe for concurrent use.
type Catalog struct {
	Programs  map[string]func() *Program
	paths     func() *paths.Table
	Content   func() *contentTable
	Verbs     func() *verbTable
	Tools     func() *toolTable
	Settings  func() settings.Table
	Manifests func() []ManifestKind
	Objects   func() []objectRule
	custom    map[string][]Rule // the added rules by program, latest first
}

// Load only indexes the programs. Each table is decoded when first needed.
func Load(data fs.FS) *Catalog {
	c := &Catalog{
		Programs:  make(map[string]func() *Program, 1024),
		paths:     lazily(data, "paths.txt", paths.Parse),
		Content:   lazily(data, "content.txt", loadContent),
		Verbs:     lazily(data, "verbs.txt", loadVerbs),
		Tools:     lazily(data, "tools.txt", loadTools),
		Settings:  lazily(data, "settings.txt", settings.Parse),
		Manifests: lazily(data, "manifests.txt", loadManifests),
		Objects:   lazily(data, "objects.txt", loadObjects),
	}
	for _, name := range table.Must(fs.Glob(data, "data/programs/*.txt")) {
		indexPrograms(c.Programs, string(table.Must(fs.ReadFile(data, name))))
	}
	return c
}

func lazily[T any](data fs.FS, name string, decode func(text string) T) func() T {
	return sync.OnceValue(func() T { return decode(string(table.Must(fs.ReadFile(data, "data/"+name)))) })
}

// With returns a catalog that gives a meaning to one more program, named with any
// subcommands and flags that must be present.
func (c *Catalog) With(program string, m table.Meaning) *Catalog {
	fields := strings.Fields(program)
	if len(fields) == 0 {
		return c
	}
	next, name := *c, ProgramName(fields[0])
	next.custom = map[string][]Rule{}
	maps.Copy(next.custom, c.custom)
	added := Rule{Pattern: ParsePattern(fields[1:]), Shape: []Slot{{role: "guess", repeats: true}}, Meaning: m}
	// Of two rules for one program, the one that says more is tried first.
	list := append([]Rule{added}, c.custom[name]...)
	slices.SortStableFunc(list, func(a, b Rule) int { return len(b.Pattern) - len(a.Pattern) })
	next.custom[name] = list
	return &next
}

// Knows reports whether the catalog describes a program, given by name or path.
func (c *Catalog) Knows(program string) bool {
	name := ProgramName(program)
	return c.Program(name) != nil || c.custom[name] != nil
}

// Program finds a program by its name, with or without a version: python3.12.
func (c *Catalog) Program(name string) *Program {
	get := c.Programs[name]
	if get == nil {
		get = c.Programs[strings.TrimRight(name, "0123456789.")]
	}
	if get == nil {
		return nil
	}
	return get()
}

// ProgramName reduces /usr/bin/Git.exe to git.
func ProgramName(word string) string {
	name := strings.ToLower(word[strings.LastIndexAny(word, `/\`)+1:])
	return strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd")
}

// Path classifies a file or directory by its path, in Unix or Windows form.
func (c *Catalog) Path(file string) paths.Class {
	if file == "" {
		return 0
	}
	return c.paths().Classify(file)
}
