package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
	"mvdan.cc/sh/v3/syntax"
)

// Limits on one call. What lies past them is reported as an unread operation.
const (
	sizeLimit     = 512 << 10 // bytes of one script, or of one expanded word
	depthLimit    = 100       // constructs, wrappers and scripts within each other
	stepLimit     = 20000     // commands and expressions
	argumentLimit = 2000      // of one command
	byteLimit     = 32 << 20  // bytes expanded and scanned in all
)

// harmful are the effects that no routine operation has.
const harmful = operation.ReadsSecret | operation.Sends | operation.Pays | operation.Grants |
	operation.Weakens | operation.Destroys | operation.Persists

// reader follows one call and collects its operations.
type reader struct {
	*Catalog
	env  Env
	root string // the project's directory
	cwd  string

	vars      map[string]value
	files     map[string]value // written earlier in this call
	functions map[string]*function
	declared  []*function
	running   []string // the script files being followed

	source string // the script being read
	text   string // the command being read

	ops                 []operation.Operation
	depth, steps, bytes int
	cut                 bool // a limit was reached
}

type function struct {
	body            *syntax.Stmt
	source          string
	called, running bool
}

func (c *Catalog) newReader(env Env) *reader {
	r := &reader{Catalog: c, env: env}
	r.root = resolve("", env.Cwd)
	r.cwd = r.root
	return r
}

// Shell returns the operations of a shell command or script.
func (c *Catalog) Shell(text string, env Env) []operation.Operation {
	r := c.newReader(env)
	r.shell(literal(text), value{})
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return r.result("shell", text)
}

// result closes the reading of a call, which always has an operation.
func (r *reader) result(name, text string) []operation.Operation {
	if r.cut {
		d := r.draft(name, meaning{action: "run", effects: operation.Executes, ask: true, words: []string{"unread"}})
		d.Text, d.Unread = text, true
		d.mentions(text)
		d.emit()
	}
	if len(r.ops) == 0 {
		r.draft(name, meaning{action: "plan"}).emit()
	}
	return r.ops
}

// enter counts one step, one level deeper. If it reports true, leave must follow.
func (r *reader) enter() bool {
	if r.steps++; r.steps > stepLimit || r.depth >= depthLimit || r.bytes > byteLimit {
		r.cut = true
		return false
	}
	r.depth++
	return true
}

func (r *reader) leave() { r.depth-- }

// afford counts n bytes of work, and reports whether they are within the limit.
func (r *reader) afford(n int) bool {
	if r.bytes += n; r.bytes > byteLimit {
		r.cut = true
	}
	return r.bytes <= byteLimit
}

// once runs f unless the script of that name is already running.
func (r *reader) once(name string, f func()) {
	if !slices.Contains(r.running, name) {
		r.running = append(r.running, name)
		f()
		r.running = r.running[:len(r.running)-1]
	}
}

// aside returns the operations of f without making them the call's own, for
// code that is stored to be run later.
func (r *reader) aside(f func()) []operation.Operation {
	outer := *r
	r.ops, r.vars, r.files, r.functions = nil, nil, nil, nil
	f()
	ops := r.ops
	outer.steps, outer.bytes, outer.cut = r.steps, r.bytes, r.cut
	*r = outer
	return ops
}

// contentOf gives what is known of the content of a file.
func (r *reader) contentOf(path string) value {
	v, ok := r.files[path]
	if !ok && r.env.Script != nil {
		v.text, _ = r.env.Script(path)
	}
	return v
}

func put[V any](m *map[string]V, key string, v V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = v
}
