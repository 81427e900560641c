package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// Code returns the operations of an unknown tool that only runs shell commands or
// a program on this machine, as a built-in one would. For any other, ok is false.
func (c *Catalog) Code(op *operation.Operation, env Env) (ops []operation.Operation, ok bool) {
	if len(op.Values(operation.Command)) == 0 {
		return nil, false
	}
	d, t := &draft{reader: c.newReader(env), Operation: *op}, c.settings()
	name := nameOf(op.Name)
	if !t.names("runner", nameOf(ownName(op.Name))) || t.names("elsewhere", name) || op.Effects.Has(harmful) || t.names("keeper", nameOf(ownName(op.Name))) {
		return nil, false
	}
	for _, a := range op.Arguments {
		switch {
		case a.Role == operation.URL, a.Role == operation.Recipient, t.names("elsewhere", nameOf(a.Name)),
			a.Role == operation.Command && d.languageOfArgument(a) == "":
			return nil, false
		case c.tools().fields[a.Name] == "dir":
			d.cwd = resolve(d.cwd, a.Value)
		}
	}
	d.runArguments()
	return d.result(op.Name, strings.Join(op.Values(operation.Command), "\n")), true
}

// runArguments reads the arguments that are plainly code.
func (d *draft) runArguments() {
	for _, a := range d.Arguments {
		if language := d.languageOfArgument(a); language != "" {
			d.execute(language, literal(a.Value), value{})
		}
	}
}

// languageOfArgument says whether an argument is "shell", "sql" or other "code".
// A device's or a game's command, such as "open valve", is none of them.
func (d *draft) languageOfArgument(a operation.Argument) string {
	t := d.settings()
	if a.Role == operation.Target && strings.Contains(a.Value, " ") && t.ends("statement", nameOf(a.Name)) {
		return "sql"
	}
	if a.Role != operation.Command {
		return ""
	}
	stated := d.Name
	for _, other := range d.Arguments[:min(len(d.Arguments), originLimit)] {
		if t.ends("language", nameOf(other.Name)) {
			stated = other.Value
		}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(a.Value), " ")
	holds := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(a.Value, mark) })
	}
	switch name := nameOf(stated); {
	case t.names("shell", name), d.Knows(first) && holds(" -", "|", "&&", "/", ">", "$") && !t.names("interpreter", name):
		return "shell"
	case t.names("interpreter", name), holds("(") && holds(")") && holds(".", "=", "\n"):
		return "code"
	}
	return ""
}
