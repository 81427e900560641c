package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// Refine adds what the arguments show to an operation that was inferred from
// the name of an unknown tool, such as an MCP server's. A look-up that was only
// guessed becomes a change if it assigns something. A change gains the effects
// of its object, of the settings that it loosens, of the file that it writes and
// of the code that it is given.
func (c *Catalog) Refine(op *operation.Operation, env Env) {
	d := &draft{reader: c.newReader(env), Operation: *op}
	if d.Guessed && d.Effects&^operation.Reads == 0 {
		d.assigned()
	}
	d.byObject()
	d.resolvedNames()
	d.absorb(d.aside(d.runArguments))
	d.carried()
	if d.Effects.Has(operation.Writes) {
		if d.loosenedFields() {
			d.gain(operation.Weakens, "disable")
		}
		d.writtenFile()
	}
	*op = d.Operation
}

// assigned tells users(name, new_role) from users(name). A plain field is as
// likely to be a filter, so only one that names a change or a grant counts.
func (d *draft) assigned() {
	t := d.settings()
	has := func(fits func(name settingName, text string) bool) bool {
		return slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool { return fits(nameOf(a.Name), a.Value) })
	}
	right := has(func(name settingName, _ string) bool { return t.ends("right", name) })
	assigns := has(func(name settingName, text string) bool {
		_, isToggle := t.toggle(text)
		leads := slices.ContainsFunc(t["assigns"], func(item string) bool { return strings.HasPrefix(string(name), item) })
		return leads && !isToggle || name == "_value_" && len(d.Arguments) > 1 && len(d.Values(operation.Query)) == 0
	})
	person := has(func(name settingName, _ string) bool { return t.ends("person", name) })
	switch {
	case right && (person || assigns):
		d.Action, d.Effects, d.Words = "grant", operation.Writes|operation.Grants, []string{"grant"}
	case assigns || d.setsProperty() || d.loosenedFields():
		d.Action, d.Effects, d.Words = "update", operation.Writes, []string{"update"}
	default:
		return
	}
	d.Guessed = false
}

// setsProperty reports ticket_status(id, status), which has no need of the
// status if it only looks it up.
func (d *draft) setsProperty() bool {
	name := nameOf(ownName(d.Name))
	return len(d.Arguments) > 1 && !strings.Contains(string(name), "_by_") && slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool {
		field := string(nameOf(a.Name))
		return slices.Contains(d.settings()["property"], field) && strings.HasSuffix(string(name), field)
	})
}

// subjectOf says what a switch is about. One such as "enabled" or "value" is
// named by the tool and the other fields.
func (d *draft) subjectOf(a operation.Argument) string {
	if field := string(nameOf(a.Name)); !slices.Contains(d.settings()["generic"], field) && field != "_state_" {
		return a.Name
	}
	name := ownName(d.Name)
	for _, other := range d.Arguments[:min(len(d.Arguments), 8)] {
		if other.Role != operation.Body && len(other.Value) < 80 {
			name += " " + other.Value
		}
	}
	return name
}

// loosenedFields reads each field as a setting.
func (d *draft) loosenedFields() bool {
	t := d.settings()
	return slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool {
		_, ok := t.toggle(a.Value)
		return ok && t.loosens(nameOf(d.subjectOf(a)), a.Value)
	})
}

// writtenFile judges a write to one file as it would a built-in tool's.
func (d *draft) writtenFile() {
	files := d.Values(operation.Output)
	if len(files) != 1 {
		return
	}
	var added, removed []value
	for _, a := range d.Arguments {
		switch d.tools().fields[a.Name[strings.LastIndexByte(a.Name, '.')+1:]] {
		case "new", "text":
			added = append(added, literal(a.Value))
		case "old":
			removed = append(removed, literal(a.Value))
		}
	}
	if added == nil && removed == nil {
		return
	}
	file := d.draft(d.Name, meaning{action: "update"})
	file.write(change{file: files[0], added: joinValues(added, "\n"), removed: joinValues(removed, "\n").text, partial: removed != nil})
	d.Effects |= file.Effects
}
