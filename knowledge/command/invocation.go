package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// invocation is one run of a program, matched to a rule.
type invocation struct {
	*draft
	line     *commandLine
	operands []token // those after the subcommands
	stdin    value
	out      value

	outputs  []change
	removals []string
	bodies   []value
	inner    []func() value // the commands and code that it runs
	silent   bool           // it is no operation of its own
}

var unknownProgram = &program{rules: []rule{{
	meaning: meaning{action: "run", effects: operation.Executes, handler: "unknown"},
	shape:   []slot{{role: "guess", repeats: true}},
}}}

// command reads one command and returns what it prints.
func (r *reader) command(argv []value, stdin value) value {
	if len(argv) == 0 || !r.enter() {
		return value{}
	}
	defer r.leave()
	first, args := argv[0], argv[1:]
	if len(args) > argumentLimit {
		args, r.cut = args[:argumentLimit], true
	}
	if !r.afford(256 * len(args)) {
		return value{}
	}
	if first.from.isDownload() {
		return r.execute("shell", first.withText(""), stdin)
	}
	if strings.HasPrefix(first.text, "[") && isDotNet(first.text) {
		return r.code(literal(r.text), stdin)
	}
	if looksLikePath(first.text) {
		if out, known := r.runFile("", first.text, args, stdin); known {
			return out
		}
	}
	name := programName(first.text)
	p := r.program(name)
	if p == nil {
		p = unknownProgram
	}
	line := p.split(args, nil, 0)
	rule, used := r.ruleFor(name, p, line)
	if rule.flags != nil {
		line = p.split(args, rule.flags, line.after(used))
	}
	return r.invoke(name, rule, line, min(used, len(line.operands)), stdin)
}

// ruleFor prefers an added rule, unless the embedded one says more: a rule for
// "git push" does not cover a forced one.
func (c *Catalog) ruleFor(name string, p *program, line *commandLine) (*rule, int) {
	embedded, used := firstMatch(p.rules, line)
	if embedded == nil {
		embedded = &unknownProgram.rules[0]
	}
	added, addedUsed := firstMatch(c.custom[name], line)
	if added == nil || len(added.pattern) < len(embedded.pattern) {
		return embedded, used
	}
	if addedUsed != used || embedded == &unknownProgram.rules[0] || embedded.handler == "cloud" {
		return added, addedUsed
	}
	// The table still knows best what the arguments are.
	merged := *embedded
	merged.meaning, merged.handler = added.meaning, embedded.handler
	return &merged, used
}

func firstMatch(rules []rule, line *commandLine) (*rule, int) {
	for i := range rules {
		if used, ok := rules[i].match(line); ok {
			return &rules[i], used
		}
	}
	return nil, 0
}

func (r *reader) invoke(name string, rule *rule, line *commandLine, used int, stdin value) value {
	for _, subcommand := range line.operands[:used] {
		name += " " + subcommand.folded
	}
	in := &invocation{draft: r.draft(name, rule.meaning), line: line, operands: line.operands[used:], stdin: stdin}
	in.from = stdin.from
	in.silent = rule.action == "plan"
	outer := r.cwd
	if rule.action != "plan" && rule.action != "search" && rule.handler != "http" {
		in.switches(rule.handler == "unknown" || rule.action == "deploy" || rule.action == "update" && rule.handler == "")
	}
	in.takeAll(rule.shape)
	if rule.handler != "" {
		r.handlers[rule.handler](in)
	}
	in.finish()
	if rule.handler != "cd" {
		r.cwd = outer
	}
	return in.out
}

// takeAll gives each flag and operand its role. A wrapped command ends the
// program's own arguments.
func (in *invocation) takeAll(shape []slot) {
	operands := in.operands
	for i, t := range in.operands {
		if role := roleAt(shape, i, len(in.operands)); wraps(role) {
			in.line.flags = slices.DeleteFunc(in.line.flags, func(f token) bool { return f.at > t.at })
			defer in.wrap(role, in.line.args[t.at:])
			operands = operands[:i]
			break
		}
	}
	for _, f := range in.line.flags {
		if f.role == "" && f.text != "" {
			f.role = in.flagRole(f.flag)
		}
		in.take(f.role, f)
	}
	for i, t := range operands {
		in.take(roleAt(shape, i, len(in.operands)), t)
	}
	in.operands = operands
}

// finish reports the operation, one more for each further file that it changes,
// and then those of whatever it runs.
func (in *invocation) finish() {
	if in.carried(); in.Effects.Has(operation.Sends) {
		in.add(operation.Body, "", in.stdin.text)
		in.disclose(in.from)
	}
	if in.Effects.Has(operation.ReadsSecret) {
		keys := in.Values(operation.Key)
		if keys == nil && !in.from.isSecret() {
			keys = []string{in.Name}
		}
		in.from = in.from.join(&origin{secret: true, keys: keys})
	}
	if in.Effects.Has(operation.Fetches) && in.hasAddress() {
		in.from = in.from.join(&origin{urls: in.Values(operation.URL)})
	}
	in.out.from = in.out.from.join(in.from)
	if in.stdin.text != "" && in.out.text == "" {
		in.out.from = in.out.from.join(computed)
	}
	in.remove(in.removals)
	for _, body := range in.bodies {
		if len(in.outputs) == 0 {
			in.add(operation.Body, "", body.text)
		}
	}
	drafts := []*draft{in.draft}
	body := joinValues(in.bodies, "\n")
	for i, c := range in.outputs {
		if c.added.text == "" {
			c.added = body
		}
		if c.added.from = c.added.from.join(in.from); i > 0 {
			drafts = append(drafts, in.reader.draft(in.Name, meaning{action: in.Action}))
		}
		drafts[i].write(c)
	}
	for _, d := range drafts {
		if !in.silent || d.ask || d.Effects != 0 {
			d.emit()
		}
	}
	for _, run := range in.inner {
		out := run()
		in.out = value{out.text, in.out.from.join(out.from)}
	}
}

// handlers are the code that a rule names for what a table cannot say.
func handlers() map[string]func(*invocation) {
	return map[string]func(*invocation){
		"api":       (*invocation).forgeRequest,
		"cd":        (*invocation).changeDirectory,
		"chmod":     (*invocation).changeMode,
		"cloud":     (*invocation).manage,
		"code":      (*invocation).interpretCode,
		"config":    (*invocation).configure,
		"copy":      (*invocation).copyFiles,
		"dd":        (*invocation).copyBlocks,
		"decode":    (*invocation).decode,
		"echo":      (*invocation).echo,
		"filter":    (*invocation).structuredEdit,
		"invert":    (*invocation).invertedMatch,
		"list":      (*invocation).list,
		"piped":     (*invocation).removePiped,
		"find":      (*invocation).find,
		"http":      (*invocation).request,
		"lookup":    (*invocation).lookUp,
		"manifest":  (*invocation).editManifest,
		"module":    (*invocation).runModule,
		"names":     (*invocation).resolveNames,
		"pass":      (*invocation).passThrough,
		"patch":     (*invocation).patch,
		"printf":    (*invocation).printf,
		"read":      (*invocation).readVariables,
		"sed":       (*invocation).streamEdit,
		"sh":        (*invocation).interpretShell,
		"sql":       (*invocation).interpretSQL,
		"store":     (*invocation).store,
		"tasks":     (*invocation).runTasks,
		"unknown":   (*invocation).guess,
		"variables": (*invocation).showVariables,
		"xargs":     (*invocation).substitute,
		"remote":    func(in *invocation) { in.cwd = "" },
	}
}
