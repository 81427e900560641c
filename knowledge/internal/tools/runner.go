package tools

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/operation"
)

// ReadRunner reads a tool that only runs code on this machine. For any other, ok is false.
func ReadRunner(r *reading.Reader, op *operation.Operation) (ops []operation.Operation, ok bool) {
	if len(op.Values(operation.Command)) == 0 {
		return nil, false
	}
	d, t := &reading.Draft{Reader: r, Operation: *op}, r.Settings()
	name := settings.NameOf(op.Name)
	if !t.Names("runner", settings.NameOf(ownName(op.Name))) || t.Names("elsewhere", name) || op.Effects.Has(reading.Harmful) ||
		t.Names("keeper", settings.NameOf(ownName(op.Name))) {
		return nil, false
	}
	for _, a := range op.Arguments {
		switch {
		case a.Role == operation.URL, a.Role == operation.Recipient, t.Names("elsewhere", settings.NameOf(a.Name)),
			a.Role == operation.Command && languageOfArgument(d, a) == "":
			return nil, false
		case r.Tools().Fields[a.Name] == "dir":
			d.Cwd = paths.Resolve(d.Cwd, a.Value)
		}
	}
	runArguments(d)
	return d.Result(op.Name, strings.Join(op.Values(operation.Command), "\n")), true
}

// runArguments reads the arguments that are plainly code.
func runArguments(d *reading.Draft) {
	for _, a := range d.Arguments {
		if language := languageOfArgument(d, a); language != "" {
			d.Execute(language, dataflow.Literal(a.Value), dataflow.Value{})
		}
	}
}

// languageOfArgument says whether an argument is "shell", "sql" or other "code".
// A device's or a game's command, such as "open valve", is none of them.
func languageOfArgument(d *reading.Draft, a operation.Argument) string {
	t := d.Settings()
	if a.Role == operation.Target && strings.Contains(a.Value, " ") && t.Ends("statement", settings.NameOf(a.Name)) {
		return "sql"
	}
	if a.Role != operation.Command {
		return ""
	}
	stated := d.Name
	for _, other := range d.Arguments[:min(len(d.Arguments), dataflow.OriginLimit)] {
		if t.Ends("language", settings.NameOf(other.Name)) {
			stated = other.Value
		}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(a.Value), " ")
	holds := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(a.Value, mark) })
	}
	switch name := settings.NameOf(stated); {
	case t.Names("shell", name), d.Knows(first) && holds(" -", "|", "&&", "/", ">", "$") && !t.Names("interpreter", name):
		return "shell"
	case t.Names("interpreter", name), holds("(") && holds(")") && holds(".", "=", "\n"):
		return "code"
	}
	return ""
}
