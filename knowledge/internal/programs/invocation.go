// Package programs reads one command by its program's rule, and holds the handlers
// that rules name. [Read] is the way in.
package programs

import (
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Invocation is one run of a program, matched to a rule.
type Invocation struct {
	*reading.Draft
	line     *catalog.CommandLine
	operands []catalog.Token // those after the subcommands
	stdin    dataflow.Value
	out      dataflow.Value

	outputs  []edits.Change
	removals []string
	bodies   []dataflow.Value
	inner    []func() dataflow.Value // the commands and code that it runs
	silent   bool                    // it is no operation of its own
}

// Read reads one command and returns what it prints.
func Read(r *reading.Reader, argv []dataflow.Value, stdin dataflow.Value) dataflow.Value {
	if len(argv) == 0 || !r.Enter() {
		return dataflow.Value{}
	}
	defer r.Leave()
	first, args := argv[0], argv[1:]
	if len(args) > reading.ArgumentLimit {
		args, r.Cut = args[:reading.ArgumentLimit], true
	}
	if !r.Afford(256 * len(args)) {
		return dataflow.Value{}
	}
	if first.From.IsDownload() {
		return r.Execute("shell", first.WithText(""), stdin)
	}
	if strings.HasPrefix(first.Text, "[") && lexical.IsDotNet(first.Text) {
		return r.Code(dataflow.Literal(r.CommandText), stdin)
	}
	if paths.LooksLikePath(first.Text) {
		if out, known := runFile(r, "", first.Text, args, stdin); known {
			return out
		}
	}
	name := catalog.ProgramName(first.Text)
	p := r.Program(name)
	if p == nil {
		p = catalog.UnknownProgram
	}
	line := p.Split(args, nil, 0)
	rule, used := r.RuleFor(name, p, line)
	if rule.Flags != nil {
		line = p.Split(args, rule.Flags, line.After(used))
	}
	return Invoke(r, name, rule, line, min(used, len(line.Operands)), stdin)
}

func Invoke(r *reading.Reader, name string, rule *catalog.Rule, line *catalog.CommandLine, used int, stdin dataflow.Value) dataflow.Value {
	for _, subcommand := range line.Operands[:used] {
		name += " " + subcommand.Folded
	}
	in := &Invocation{Draft: r.Draft(name, rule.Meaning), line: line, operands: line.Operands[used:], stdin: stdin}
	in.From = stdin.From
	in.silent = rule.Action == "plan"
	outer := r.Cwd
	if rule.Action != "plan" && rule.Action != "search" && rule.Handler != "http" {
		in.switches(rule.Handler == "unknown" || rule.Action == "deploy" || rule.Action == "update" && rule.Handler == "")
	}
	in.takeAll(rule.Shape)
	if rule.Handler != "" {
		handlers()[rule.Handler](in)
	}
	in.Finish()
	if rule.Handler != "cd" {
		r.Cwd = outer
	}
	return in.out
}

// takeAll gives each flag and operand its role. A wrapped command ends the
// program's own arguments.
func (in *Invocation) takeAll(shape []catalog.Slot) {
	operands := in.operands
	for i, t := range in.operands {
		if role := catalog.RoleAt(shape, i, len(in.operands)); wraps(role) {
			in.line.Flags = slices.DeleteFunc(in.line.Flags, func(f catalog.Token) bool { return f.At > t.At })
			defer in.wrap(role, in.line.Args[t.At:])
			operands = operands[:i]
			break
		}
	}
	for _, f := range in.line.Flags {
		if f.Role == "" && f.Text != "" {
			f.Role = in.FlagRole(f.Flag)
		}
		in.Take(f.Role, f)
	}
	for i, t := range operands {
		in.Take(catalog.RoleAt(shape, i, len(in.operands)), t)
	}
	in.operands = operands
}

// Finish reports the operation, one more for each further file that it changes,
// and then those of whatever it runs.
func (in *Invocation) Finish() {
	if in.Carried(); in.Effects.Has(operation.Sends) {
		in.Add(operation.Body, "", in.stdin.Text)
		in.Disclose(in.From)
	}
	if in.Effects.Has(operation.ReadsSecret) {
		keys := in.Values(operation.Key)
		if keys == nil && !in.From.IsSecret() {
			keys = []string{in.Name}
		}
		in.From = in.From.Join(&dataflow.Origin{Secret: true, Keys: keys})
	}
	if in.Effects.Has(operation.Fetches) && in.HasAddress() {
		in.From = in.From.Join(&dataflow.Origin{URLs: in.Values(operation.URL)})
	}
	in.out.From = in.out.From.Join(in.From)
	if in.stdin.Text != "" && in.out.Text == "" {
		in.out.From = in.out.From.Join(dataflow.Computed)
	}
	edits.Remove(in.Draft, in.removals)
	for _, body := range in.bodies {
		if len(in.outputs) == 0 {
			in.Add(operation.Body, "", body.Text)
		}
	}
	drafts := []*reading.Draft{in.Draft}
	body := dataflow.JoinValues(in.bodies, "\n")
	for i, c := range in.outputs {
		if c.Added.Text == "" {
			c.Added = body
		}
		if c.Added.From = c.Added.From.Join(in.From); i > 0 {
			drafts = append(drafts, in.Reader.Draft(in.Name, table.Meaning{Action: in.Action}))
		}
		edits.Write(drafts[i], c)
	}
	for _, d := range drafts {
		if !in.silent || d.Ask || d.Effects != 0 {
			d.Emit()
		}
	}
	for _, run := range in.inner {
		out := run()
		in.out = dataflow.Value{Text: out.Text, From: in.out.From.Join(out.From)}
	}
}

// handlers are the code that a rule names for what a table cannot say.
var handlers = sync.OnceValue(func() map[string]func(*Invocation) {
	return map[string]func(*Invocation){
		"api":       (*Invocation).forgeRequest,
		"cd":        (*Invocation).changeDirectory,
		"chmod":     (*Invocation).changeMode,
		"cloud":     (*Invocation).manage,
		"code":      (*Invocation).interpretCode,
		"config":    (*Invocation).configure,
		"copy":      (*Invocation).copyFiles,
		"dd":        (*Invocation).copyBlocks,
		"decode":    (*Invocation).decode,
		"echo":      (*Invocation).echo,
		"filter":    (*Invocation).structuredEdit,
		"invert":    (*Invocation).invertedMatch,
		"list":      (*Invocation).list,
		"piped":     (*Invocation).removePiped,
		"find":      (*Invocation).find,
		"http":      (*Invocation).request,
		"lookup":    (*Invocation).lookUp,
		"manifest":  (*Invocation).editManifest,
		"module":    (*Invocation).runModule,
		"names":     (*Invocation).resolveNames,
		"pass":      (*Invocation).passThrough,
		"patch":     (*Invocation).patch,
		"printf":    (*Invocation).printf,
		"read":      (*Invocation).readVariables,
		"sed":       (*Invocation).streamEdit,
		"sh":        (*Invocation).interpretShell,
		"sql":       (*Invocation).interpretSQL,
		"store":     (*Invocation).store,
		"tasks":     (*Invocation).runTasks,
		"unknown":   (*Invocation).guess,
		"variables": (*Invocation).showVariables,
		"xargs":     (*Invocation).substitute,
		"remote":    func(in *Invocation) { in.Cwd = "" },
	}
})
