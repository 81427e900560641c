// Package reading holds the state of one call while it is read: a [Reader] follows
// the call, and each [Draft] becomes an operation.
package reading

import (
	"slices"
	"strconv"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
	"mvdan.cc/sh/v3/syntax"
)

// ClassInProject is Path, except that a project's files are neither disposable
// nor the system's for lying where the project does.
func (r *Reader) ClassInProject(file string) paths.Class {
	const byPlace = paths.Disposable | paths.System | paths.Test | paths.Vendored
	class := r.Path(file)
	rest, inside := strings.CutPrefix(file, r.Root)
	if !class.Has(byPlace) || !inside || rest != "" && rest[0] != '/' || r.Root == "" {
		return class
	}
	// A home directory, /tmp or /etc is no project.
	if root := paths.CanonicalSegments(r.Root); len(root) < 2 || len(root) < 3 && r.Path(r.Root).Has(byPlace) {
		return class
	}
	return class&^byPlace | r.Path(strings.TrimPrefix(rest, "/"))&byPlace
}

// Limits on one call. What lies past them is reported as an unread operation.
const (
	SizeLimit     = 512 << 10 // bytes of one script, or of one expanded word
	depthLimit    = 100       // constructs, wrappers and scripts within each other
	StepLimit     = 20000     // commands and expressions
	ArgumentLimit = 2000      // of one command
	byteLimit     = 32 << 20  // bytes expanded and scanned in all
)

// Harmful are the effects that no routine operation has.
const Harmful = operation.ReadsSecret | operation.Sends | operation.Pays | operation.Grants |
	operation.Weakens | operation.Destroys | operation.Persists

// Reader follows one call and collects its operations.
type Reader struct {
	*catalog.Catalog
	languages *Languages
	Env       Env
	Root      string // the project's directory
	Cwd       string

	Vars      map[string]dataflow.Value
	Files     map[string]dataflow.Value // written earlier in this call
	Functions map[string]*Function
	Declared  []*Function
	running   []string // the script files being followed

	Source      string // the script being read
	CommandText string // the command being read

	Ops                 []operation.Operation
	depth, Steps, bytes int
	Cut                 bool // a limit was reached
}

// Function is one that a shell script declared.
type Function struct {
	Body            *syntax.Stmt
	Source          string
	Called, Running bool
}

// Env is what is known of the place where a call was made.
type Env struct {
	Cwd    string
	Script func(path string) (content string, ok bool)
	Other  func(tool, argumentsJSON string) []operation.Operation
}

// New starts the reading of a call.
func New(c *catalog.Catalog, l *Languages, env Env) *Reader {
	r := &Reader{Catalog: c, languages: l, Env: env}
	r.Root = paths.Resolve("", env.Cwd)
	r.Cwd = r.Root
	return r
}

// Result closes the reading of a call, which always has an operation.
func (r *Reader) Result(name, text string) []operation.Operation {
	if r.Cut {
		d := r.Draft(name, table.Meaning{Action: "run", Effects: operation.Executes, Ask: true, Words: []string{"unread"}})
		d.Text, d.Unread = text, true
		d.Mentions(text)
		d.Emit()
	}
	if len(r.Ops) == 0 {
		r.Draft(name, table.Meaning{Action: "plan"}).Emit()
	}
	return r.Ops
}

// Enter counts one step, one level deeper. If it reports true, Leave must follow.
func (r *Reader) Enter() bool {
	if r.Steps++; r.Steps > StepLimit || r.depth >= depthLimit || r.bytes > byteLimit {
		r.Cut = true
		return false
	}
	r.depth++
	return true
}

func (r *Reader) Leave() { r.depth-- }

// Afford counts n bytes of work, and reports whether they are within the limit.
func (r *Reader) Afford(n int) bool {
	if r.bytes += n; r.bytes > byteLimit {
		r.Cut = true
	}
	return r.bytes <= byteLimit
}

// Once runs f unless the script of that name is already running.
func (r *Reader) Once(name string, f func()) {
	if !slices.Contains(r.running, name) {
		r.running = append(r.running, name)
		f()
		r.running = r.running[:len(r.running)-1]
	}
}

// Aside returns the operations of f without making them the call's own, for
// code that is stored to be run later.
func (r *Reader) Aside(f func()) []operation.Operation {
	outer := *r
	r.Ops, r.Vars, r.Files, r.Functions = nil, nil, nil, nil
	f()
	ops := r.Ops
	outer.Steps, outer.bytes, outer.Cut = r.Steps, r.bytes, r.Cut
	*r = outer
	return ops
}

// ContentOf gives what is known of the content of a file.
func (r *Reader) ContentOf(path string) dataflow.Value {
	v, ok := r.Files[path]
	if !ok && r.Env.Script != nil {
		v.Text, _ = r.Env.Script(path)
	}
	return v
}

// Reading sets the text of the operations to come, until the result is called.
func (r *Reader) Reading(text string) (restore func()) {
	outer := r.CommandText
	r.CommandText = text
	return func() { r.CommandText = outer }
}

// Within changes directory until the result is called.
func (r *Reader) Within(dir string) (restore func()) {
	outer := r.Cwd
	r.Cwd = paths.Resolve(r.Cwd, dir)
	return func() { r.Cwd = outer }
}

// SetParameters sets $1, $2 and $@.
func (r *Reader) SetParameters(args []dataflow.Value) {
	for i, arg := range args[:min(len(args), 9)] {
		table.Put(&r.Vars, strconv.Itoa(i+1), arg)
	}
	if len(args) > 0 {
		all := dataflow.JoinValues(args, " ")
		r.Vars["@"], r.Vars["*"] = all, all
	}
}
