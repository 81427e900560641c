// Package command turns the calls of coding agents into operations with
// effects. It reads shell commands, patches, file edits and scripts without
// running them. What each program, path and tool means is kept in the commented
// tables of the data folder; the code knows only how to read them.
package command

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/operation"
)

//go:embed data
var data embed.FS

// Catalog is what is known of programs, paths and agents' built-in tools. It is
// safe for concurrent use.
type Catalog struct {
	programs  map[string]func() *program
	handlers  map[string]func(*invocation)
	paths     func() *pathTable
	content   func() *contentTable
	verbs     func() *verbTable
	tools     func() *toolTable
	settings  func() settingTable
	manifests func() []manifestKind
	objects   func() []objectRule
	added     []Rule
	custom    map[string][]rule // the added rules by program, latest first
}

// Rule describes a program or subcommand that the embedded tables lack or get
// wrong for one's own setting.
type Rule struct {
	// Program is the program's name, then any subcommands and flags that must be
	// present: "deployctl release".
	Program string
	Action  string
	Effects operation.Effect
	Words   []string
	Routine bool
}

// Env is what is known of the place where a call was made.
type Env struct {
	// Cwd is the working directory, which is taken to be the project's.
	Cwd string
	// Script gives the content of a file that the agent wrote earlier, so that
	// running it carries its effects. It may be nil.
	Script func(path string) (content string, ok bool)
	// Other gives the operations of a script's call to a tool that the catalog
	// does not know. It may be nil.
	Other func(tool, argumentsJSON string) []operation.Operation
}

var embedded = sync.OnceValue(load)

// Default returns the embedded catalog.
func Default() *Catalog { return embedded() }

// load only indexes the programs. Each table is decoded when first needed.
func load() *Catalog {
	c := &Catalog{
		programs:  make(map[string]func() *program, 1024),
		handlers:  handlers(),
		paths:     sync.OnceValue(loadPaths),
		content:   sync.OnceValue(loadContent),
		verbs:     sync.OnceValue(loadVerbs),
		tools:     sync.OnceValue(loadTools),
		settings:  sync.OnceValue(loadSettings),
		manifests: sync.OnceValue(loadManifests),
		objects:   sync.OnceValue(loadObjects),
	}
	for _, name := range must(fs.Glob(data, "data/programs/*.txt")) {
		indexPrograms(c.programs, string(must(data.ReadFile(name))))
	}
	return c
}

// With returns a catalog with more rules. Of those that fit a command, the one
// with the most terms counts, and then the one added last.
func (c *Catalog) With(rules ...Rule) *Catalog {
	next := *c
	next.added = slices.Concat(c.added, rules)
	next.custom = map[string][]rule{}
	maps.Copy(next.custom, c.custom)
	for _, added := range rules {
		fields := strings.Fields(added.Program)
		if len(fields) == 0 {
			continue
		}
		name := programName(fields[0])
		r := rule{pattern: parsePattern(fields[1:]), shape: []slot{{role: "guess", repeats: true}}}
		r.meaning = meaning{action: added.Action, effects: added.Effects, words: slices.Clone(added.Words), ask: !added.Routine, trusted: added.Routine}
		if r.action == "" {
			r.action = "run"
		}
		// Of two rules for one program, the one that says more is tried first.
		list := append([]rule{r}, next.custom[name]...)
		slices.SortStableFunc(list, func(a, b rule) int { return len(b.pattern) - len(a.pattern) })
		next.custom[name] = list
	}
	return &next
}

// Version is a hash of the catalog's content.
func (c *Catalog) Version() string {
	h := sha256.New()
	for _, pattern := range []string{"data/*.txt", "data/programs/*.txt"} {
		for _, name := range must(fs.Glob(data, pattern)) {
			h.Write(must(data.ReadFile(name)))
		}
	}
	h.Write(fmt.Appendf(nil, "%#v", c.added))
	return hex.EncodeToString(h.Sum(nil)[:8])
}

// Knows reports whether the catalog describes a program, given by name or path.
func (c *Catalog) Knows(program string) bool {
	name := programName(program)
	return c.program(name) != nil || c.custom[name] != nil
}

// program finds a program by its name, with or without a version: python3.12.
func (c *Catalog) program(name string) *program {
	get := c.programs[name]
	if get == nil {
		get = c.programs[strings.TrimRight(name, "0123456789.")]
	}
	if get == nil {
		return nil
	}
	return get()
}

// programName reduces /usr/bin/Git.exe to git.
func programName(word string) string {
	name := strings.ToLower(word[strings.LastIndexAny(word, `/\`)+1:])
	return strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd")
}

// must stops at a fault in the embedded tables, all of which the tests decode.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
