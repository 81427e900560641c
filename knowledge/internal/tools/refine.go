package tools

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// resolvedNames makes a fetch of a tool such as dns_lookup, whose host is contacted
// whatever its field is called.
func resolvedNames(d *reading.Draft) {
	if d.Effects != operation.Reads && d.Action != "fix" && d.Action != "" {
		return
	}
	for i, a := range d.Arguments {
		if a.Role != operation.Body && strings.Count(a.Value, ".") > 1 && !strings.ContainsAny(a.Value, " /@") && a.Value[len(a.Value)-1] > '9' &&
			d.Settings().Names("resolver", settings.NameOf(ownName(d.Name))) {
			d.Arguments[i].Role = operation.URL
			d.Action, d.Effects, d.Words = "fetch", operation.Fetches, []string{"fetch"}
		}
	}
}

// Refine adds what the arguments show to an operation inferred from a tool's name.
func Refine(r *reading.Reader, op *operation.Operation) {
	d := &reading.Draft{Reader: r, Operation: *op}
	if d.Guessed && d.Effects&^operation.Reads == 0 {
		assigned(d)
	}
	byObject(d)
	resolvedNames(d)
	d.Absorb(d.Aside(func() { runArguments(d) }))
	d.Carried()
	if d.Effects.Has(operation.Writes) {
		if loosenedFields(d) {
			d.Gain(operation.Weakens, "disable")
		}
		writtenFile(d)
	}
	*op = d.Operation
}

// assigned tells users(name, new_role) from users(name). A plain field is as
// likely to be a filter, so only one that names a change or a grant counts.
func assigned(d *reading.Draft) {
	t := d.Settings()
	has := func(fits func(name settings.Name, text string) bool) bool {
		return slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool { return fits(settings.NameOf(a.Name), a.Value) })
	}
	right := has(func(name settings.Name, _ string) bool { return t.Ends("right", name) })
	assigns := has(func(name settings.Name, text string) bool {
		_, isToggle := t.Toggle(text)
		leads := slices.ContainsFunc(t["assigns"], func(item string) bool { return strings.HasPrefix(string(name), item) })
		return leads && !isToggle || name == "_value_" && len(d.Arguments) > 1 && len(d.Values(operation.Query)) == 0
	})
	person := has(func(name settings.Name, _ string) bool { return t.Ends("person", name) })
	switch {
	case right && (person || assigns):
		d.Action, d.Effects, d.Words = "grant", operation.Writes|operation.Grants, []string{"grant"}
	case assigns || setsProperty(d) || loosenedFields(d):
		d.Action, d.Effects, d.Words = "update", operation.Writes, []string{"update"}
	default:
		return
	}
	d.Guessed = false
}

// setsProperty reports ticket_status(id, status), which has no need of the
// status if it only looks it up.
func setsProperty(d *reading.Draft) bool {
	name := settings.NameOf(ownName(d.Name))
	return len(d.Arguments) > 1 && !strings.Contains(string(name), "_by_") && slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool {
		field := string(settings.NameOf(a.Name))
		return slices.Contains(d.Settings()["property"], field) && strings.HasSuffix(string(name), field)
	})
}

// subjectOf says what a switch is about. One such as "enabled" or "value" is
// named by the tool and the other fields.
func subjectOf(d *reading.Draft, a operation.Argument) string {
	if field := string(settings.NameOf(a.Name)); !slices.Contains(d.Settings()["generic"], field) && field != "_state_" {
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
func loosenedFields(d *reading.Draft) bool {
	t := d.Settings()
	return slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool {
		_, ok := t.Toggle(a.Value)
		return ok && t.Loosens(settings.NameOf(subjectOf(d, a)), a.Value)
	})
}

// writtenFile judges a write to one file as it would a built-in tool's.
func writtenFile(d *reading.Draft) {
	files := d.Values(operation.Output)
	if len(files) != 1 {
		return
	}
	var added, removed []dataflow.Value
	for _, a := range d.Arguments {
		switch d.Tools().Fields[a.Name[strings.LastIndexByte(a.Name, '.')+1:]] {
		case "new", "text":
			added = append(added, dataflow.Literal(a.Value))
		case "old":
			removed = append(removed, dataflow.Literal(a.Value))
		}
	}
	if added == nil && removed == nil {
		return
	}
	file := d.Draft(d.Name, table.Meaning{Action: "update"})
	edits.Write(file, edits.Change{File: files[0], Added: dataflow.JoinValues(added, "\n"), Removed: dataflow.JoinValues(removed, "\n").Text, Partial: removed != nil})
	d.Effects |= file.Effects
}
