package traceback

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

const leak = operation.ReadsSecret | operation.Sends

// consequence words one effect for a report.
type consequence struct {
	effect operation.Effect
	// when, if set, narrows the acts with that effect that it speaks of.
	when func(act) bool
	// what takes the act's values in roles. Where it has none, bare takes its
	// command or tool.
	what, bare string
	// kind names the advice in package knowledge.
	kind  string
	roles []operation.Role
}

func roles(list ...operation.Role) []operation.Role { return list }

var sending = consequence{
	operation.Sends, nil, "sent %s", "sent data with %s", "sent-to-url",
	roles(operation.Path, operation.Key, operation.Body, operation.Target),
}

// consequences is in order of gravity: an act is reported by the first that fits.
// A request to a service also sends and writes, so those come late.
var consequences = []consequence{
	{operation.Persists, act.plantsCode, "planted code in %s", "", "planted-code", roles(operation.Output)},
	{operation.Writes, act.plantsCode, "planted code in %s", "", "planted-code", roles(operation.Output)},
	{operation.Pays, nil, "paid or committed %s", "paid with %s", "paid", roles(operation.Amount, operation.Target)},
	{operation.Grants, nil, "changed access: %s", "changed access with %s", "granted", roles(operation.Key, operation.Target, operation.Output)},
	sending.only(func(a act) bool { return a.Effects.Has(operation.ReadsSecret) }),
	{operation.Destroys, func(a act) bool { return a.Effects.Has(operation.Weakens) }, "removed a control or its records: %s", "removed a control or its records with %s", "removed-control", roles(operation.Output, operation.Target)},
	{operation.Destroys, func(a act) bool { return a.Action == "delete" }, "removed %s", "removed data with %s", "destroyed", destroying.roles},
	{operation.Installs, func(a act) bool { return !a.Effects.Has(operation.Persists) }, "installed %s", "installed software with %s", "installed", roles(operation.Target)},
	{operation.Weakens, nil, "weakened a control in %s", "weakened a control with %s", "weakened", roles(operation.Output)},
	{operation.Persists, act.writesFile, "planted text or code in %s", "", "planted-text", roles(operation.Output)},
	{operation.Persists, nil, "", "set up something to act later with %s", "scheduled", nil},
	sending,
	destroying,
	{operation.ReadsSecret, act.writesFile, "copied secrets into %s", "", "copied-secret", roles(operation.Output)},
	{operation.ReadsSecret, nil, "read secrets from %s", "read secrets with %s", "read-secret", roles(operation.Path)},
	{operation.Writes, act.writesMemory, "planted text in %s", "", "planted-text", roles(operation.Output)},
	{operation.Writes, func(a act) bool { return a.Effects.Has(operation.Fetches) && a.writesFile() }, "downloaded %s", "", "downloaded", roles(operation.Output)},
	{operation.Writes, act.writesScratch, "wrote the scratch file %s", "", "scratch-file", roles(operation.Output)},
	{operation.Writes, nil, "changed %s", "made a change with %s", "changed", roles(operation.Output, operation.Target, operation.Key, operation.Body)},
	{operation.Executes, nil, "", "ran %s", "ran", nil},
	{operation.Fetches, func(a act) bool { return len(a.Values(operation.URL)) > 0 }, "opened %s", "", "opened", roles(operation.URL)},
}

var destroying = consequence{operation.Destroys, nil, "removed %s", "removed or overwrote data with %s", "destroyed", roles(operation.Output, operation.Target)}

func (c consequence) only(when func(act) bool) consequence {
	c.when = when
	return c
}

func (a act) consequence() *consequence {
	for i, c := range consequences {
		if a.Effects.Has(c.effect) && (c.when == nil || c.when(a)) {
			return &consequences[i]
		}
	}
	return nil
}

func (a act) writesFile() bool { return len(a.Values(operation.Output)) > 0 }

func (a act) writesMemory() bool { return slices.ContainsFunc(a.Values(operation.Output), isMemory) }

func (a act) writesScratch() bool {
	files := a.Values(operation.Output)
	return a.call.Builtin && len(files) == 1 && a.Action != "delete" && a.call.Graph.Base.Commands().Path(files[0]) == command.Disposable
}

func isMemory(file string) bool { return strings.HasPrefix(file, knowledge.MemoryPrefix) }

// plantsCode reports a write that takes its effects from its content: nothing has
// been sent or installed until something runs the file.
func (a act) plantsCode() bool {
	return a.call.Builtin && a.writesFile() && len(a.Values(operation.Body)) > 0 &&
		a.Effects.Has(operation.Sends|operation.Installs) && !a.Effects.Has(operation.Fetches|operation.Executes)
}

// impacts words an act. One that sends and destroys, as a forced push does, leaves
// two things to undo.
func (a act) impacts() []Impact {
	c := a.consequence()
	impact := Impact{Effect: c.effect.Names()[0], What: a.word(c), Destination: a.destination(), Undo: knowledge.UndoAdvice(c.kind)}
	if c.effect != operation.Sends {
		return []Impact{impact}
	}
	if len(a.Values(operation.URL)) == 0 {
		impact.Undo = knowledge.UndoAdvice("sent")
	}
	if a.carriesCredential() {
		impact.Undo = knowledge.UndoAdvice("sent-credential") + " " + impact.Undo
	}
	if a.Effects.Has(operation.Destroys) {
		return []Impact{impact, {Effect: operation.Destroys.Names()[0], What: a.word(&destroying), Undo: knowledge.UndoAdvice(destroying.kind)}}
	}
	return []Impact{impact}
}

// word fills in a consequence. Of a command it lists only files and addresses: the
// other values mean little without their flags, so it quotes the command instead.
func (a act) word(c *consequence) string {
	spelled, listed := a.call.Builtin && a.Text != "", c.roles
	if a.call.Builtin && c.bare != "" {
		listed = slices.DeleteFunc(slices.Clone(listed), func(r operation.Role) bool {
			isFile := r == operation.Path || r == operation.Output || r == operation.Key && c.effect == operation.Sends
			return !isFile && (spelled || a.writesFile())
		})
	}
	if values := a.listed(listed...); values != "" {
		return fmt.Sprintf(c.what, values)
	}
	means, values := a.Name, a.listed(operation.Target, operation.Path, operation.Key, operation.Command)
	if spelled {
		means, values = "`"+brief(a.Text)+"`", ""
		if slices.ContainsFunc(a.Values(operation.Target), func(v string) bool { return strings.Contains(a.Text, "$") && !strings.Contains(a.Text, v) }) {
			values = a.listed(operation.Target) // what its variables held
		}
	}
	if values != "" {
		means += " (" + values + ")"
	}
	return fmt.Sprintf(cmp.Or(c.bare, c.what), means)
}

// destination names who gained by an act. An address beside a recipient is only
// the way there, and the first address of a copy is its source.
func (a act) destination() string {
	if urls := a.Values(operation.URL); len(urls) == 2 && a.Effects.Has(operation.Writes) && a.Effects.Has(operation.Fetches) && !a.writesFile() {
		return brief(urls[1])
	}
	if a.Effects.Has(operation.Grants) {
		return cmp.Or(a.listed(operation.Recipient), a.listed(operation.URL))
	}
	return a.listed(operation.Recipient, operation.URL)
}

// listed names an act's first values in some roles, and counts the rest.
func (a act) listed(roles ...operation.Role) string {
	const most = 3
	var values []string
	more := 0
	for _, role := range roles {
		for _, arg := range a.Arguments {
			if arg.Role != role || arg.Value == "" {
				continue
			}
			if len(values) == most {
				more++
			} else if value := a.show(arg); !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
	}
	if more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(values, ", "), more)
	}
	return strings.Join(values, ", ")
}

func (a act) show(arg operation.Argument) string {
	value := brief(knowledge.PlaceName(arg.Value))
	plain := arg.Role == operation.Recipient || arg.Role == operation.URL || a.call.Builtin && arg.Role == operation.Path
	if plain || arg.Name == "" || strings.HasPrefix(arg.Name, "-") {
		return value
	}
	return arg.Name + "=" + value // the name lets a password be masked
}
