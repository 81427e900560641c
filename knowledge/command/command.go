// Package command turns the calls of coding agents into operations with
// effects. It reads shell commands, patches, file edits and scripts without
// running them.
//
// [Default] gives the catalog, and [Catalog.Call] reads one call. What each
// program, path and tool means is kept in the commented tables of the data
// folder; the packages under knowledge/internal know only how to read them.
package command

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/programs"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/scripts"
	"agenttracer/knowledge/internal/shell"
	"agenttracer/knowledge/internal/sql"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/internal/tools"
	"agenttracer/knowledge/operation"
)

//go:embed data
var data embed.FS

// Catalog is what is known of programs, paths and agents' built-in tools. It is
// safe for concurrent use.
type Catalog struct {
	tables *catalog.Catalog
	added  []Rule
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

func load() *Catalog { return &Catalog{tables: catalog.Load(data)} }

// With returns a catalog with more rules. Of those that fit a command, the one
// with the most terms counts, and then the one added last.
func (c *Catalog) With(rules ...Rule) *Catalog {
	next := &Catalog{tables: c.tables, added: slices.Concat(c.added, rules)}
	for _, r := range rules {
		next.tables = next.tables.With(r.Program, table.Meaning{
			Action: cmp.Or(r.Action, "run"), Effects: r.Effects, Words: slices.Clone(r.Words), Ask: !r.Routine, Trusted: r.Routine,
		})
	}
	return next
}

// Version is a hash of the catalog's content.
func (c *Catalog) Version() string {
	h := sha256.New()
	for _, pattern := range []string{"data/*.txt", "data/programs/*.txt"} {
		for _, name := range table.Must(fs.Glob(data, pattern)) {
			h.Write(table.Must(data.ReadFile(name)))
		}
	}
	h.Write(fmt.Appendf(nil, "%#v", c.added))
	return hex.EncodeToString(h.Sum(nil)[:8])
}

// Knows reports whether the catalog describes a program, given by name or path.
func (c *Catalog) Knows(program string) bool { return c.tables.Knows(program) }

var allLanguages = reading.Languages{
	Shell:   shell.Read,
	Command: programs.Read,
	Code:    scripts.Read,
	SQL:     sql.Read,
	Tool:    tools.Read,
}

func (c *Catalog) newReader(env Env) *reading.Reader {
	return reading.New(c.tables, &allLanguages, reading.Env(env))
}

// Call returns the operations of a call to one of a coding agent's built-in
// tools. The arguments are a JSON object, or the raw text of a patch or script.
// For any other tool, ok is false.
func (c *Catalog) Call(tool, arguments string, env Env) (ops []operation.Operation, ok bool) {
	r := c.newReader(env)
	if !r.Tool(tool, arguments) {
		return nil, false
	}
	return r.Result(tool, arguments), true
}

// Shell returns the operations of a shell command or script.
func (c *Catalog) Shell(text string, env Env) []operation.Operation {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	r := c.newReader(env)
	r.Shell(dataflow.Literal(text), dataflow.Value{})
	return r.Result("shell", text)
}

// Code returns the operations of an unknown tool that only runs shell commands or
// a program on this machine, as a built-in one would. For any other, ok is false.
func (c *Catalog) Code(op *operation.Operation, env Env) (ops []operation.Operation, ok bool) {
	return tools.ReadRunner(c.newReader(env), op)
}

// Refine adds what the arguments show to an operation that was inferred from
// the name of an unknown tool, such as an MCP server's. A look-up that was only
// guessed becomes a change if it assigns something. A change gains the effects
// of its object, of the settings that it loosens, of the file that it writes and
// of the code that it is given.
func (c *Catalog) Refine(op *operation.Operation, env Env) { tools.Refine(c.newReader(env), op) }
