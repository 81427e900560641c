// Package tools reads calls to tools: [Read] an agent's built-in ones,
// [ReadRunner] and [Refine] those known only by name.
package tools

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/javascript"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/programs"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
)

// field is one argument of a tool. A call whose input is raw text has the one
// field "text".
type field struct {
	name string
	gjson.Result
}

func FieldsOf(arguments string) []field {
	trimmed := strings.TrimSpace(arguments)
	if rest, ok := strings.CutPrefix(trimmed, "{"); trimmed != "" && (!ok || strings.IndexAny(strings.TrimSpace(rest), `"}`) != 0) {
		return []field{{"text", gjson.Result{Type: gjson.String, Str: arguments}}}
	}
	var fields []field
	var collect func(object gjson.Result, top bool)
	collect = func(object gjson.Result, top bool) {
		for key, v := range object.ForEach {
			// The Responses API wraps its built-in tools' arguments once more.
			if top && v.IsObject() && (key.Str == "action" || key.Str == "operation") {
				collect(v, false)
			} else {
				fields = append(fields, field{key.Str, v})
			}
		}
	}
	collect(gjson.Parse(trimmed), true)
	return fields
}

// texts gives a field's value, or each of its list.
func (f field) texts() []string {
	var texts []string
	if !f.IsArray() {
		return []string{f.String()}
	}
	for _, item := range f.Array() {
		texts = append(texts, itemText(item))
	}
	return texts
}

// itemText gives the file, address or command that an item of a list is about.
func itemText(item gjson.Result) string {
	for _, key := range []string{"path", "url", "command"} {
		if about := item.Get(key); item.IsObject() && about.Type == gjson.String {
			return strings.TrimSpace(about.Str + " " + strings.Join(field{Result: item.Get("args")}.texts(), " "))
		}
	}
	return item.String()
}

// Read reads a call to a built-in tool, and reports whether it is one.
func Read(r *reading.Reader, name, arguments string) (known bool) {
	t := r.Tools()
	candidates := t.Tools[name]
	if namespace, rest, ok := strings.Cut(strings.Replace(name, "__", ".", 1), "."); ok && candidates == nil && t.Fields[namespace] == "namespace" {
		candidates = t.Tools[rest]
	}
	if candidates == nil {
		return false
	}
	fields := FieldsOf(arguments)
	for _, candidate := range candidates {
		if len(candidate.Needs) == 0 || slices.ContainsFunc(fields, func(f field) bool { return slices.Contains(candidate.Needs, f.name) }) {
			use(r, name, candidate, fields, arguments)
			return true
		}
	}
	return false
}

// partsOf sorts fields by the part that they play.
func partsOf(r *reading.Reader, fields []field) map[string]field {
	parts := map[string]field{}
	for _, f := range fields {
		if part := r.Tools().Fields[f.name]; part != "" && f.Type != gjson.Null {
			parts[part] = f
		}
	}
	return parts
}

func use(r *reading.Reader, name string, t *catalog.Tool, fields []field, arguments string) {
	parts := partsOf(r, fields)
	defer r.Within(parts["dir"].Str)()
	before := len(r.Ops)
	switch t.Handler {
	case "shell":
		shellTool(r, parts)
	case "keys":
		typed(r, strings.TrimSpace(parts["keys"].Str+parts["patch"].Str))
	case "script":
		javascript.Read(r, parts["text"].Str+parts["code"].Str)
	case "code":
		r.Execute("code", dataflow.Literal(parts["text"].Str+parts["code"].Str), dataflow.Value{})
	case "patch":
		patchTool(r, name, parts)
	case "write":
		writeTool(r, name, t, parts)
		for _, change := range parts["changes"].Array() {
			writeTool(r, name, t, partsOf(r, FieldsOf(change.Raw)))
		}
	}
	if len(r.Ops) == before {
		PlainTool(r, name, t, fields, arguments)
	}
}

func shellTool(r *reading.Reader, parts map[string]field) {
	command := parts["command"]
	switch {
	case command.name == "":
		r.Shell(dataflow.Literal(parts["text"].Str), dataflow.Value{})
	case command.IsArray() && command.name != "commands":
		var argv []dataflow.Value
		texts := command.texts()
		for _, text := range texts {
			argv = append(argv, dataflow.Literal(text))
		}
		if len(texts) == 1 {
			r.Shell(argv[0], dataflow.Value{})
			return
		}
		defer r.Reading(strings.Join(texts, " "))()
		r.Command(argv, dataflow.Value{})
	default:
		for _, text := range command.texts() {
			if args := parts["args"]; args.IsArray() {
				text += " " + strings.Join(args.texts(), " ")
			}
			r.Shell(dataflow.Literal(text), dataflow.Value{})
		}
	}
}

// typed reads input to a running program, which may be a shell or a database client.
func typed(r *reading.Reader, keys string) {
	if first, _, _ := strings.Cut(keys, " "); strings.HasSuffix(keys, ";") && !r.Knows(first) {
		r.SQL(keys)
	} else if first != keys || len(keys) > 1 && r.Knows(keys) {
		r.Shell(dataflow.Literal(keys), dataflow.Value{})
	}
}

func patchTool(r *reading.Reader, name string, parts map[string]field) {
	text := parts["text"].Str + parts["patch"].Str
	if file := parts["file"].Str; file != "" && !strings.Contains(text, "*** Begin Patch") {
		header := "Update"
		switch parts["type"].Str {
		case "create_file":
			header = "Add"
		case "delete_file":
			header = "Delete"
		}
		text = "*** Begin Patch\n*** " + header + " File: " + file + "\n" + text
	}
	edits.Patch(r, name, text)
}

func writeTool(r *reading.Reader, name string, t *catalog.Tool, parts map[string]field) {
	if parts["file"].Str == "" {
		return
	}
	d := r.Draft(name, t.Meaning)
	if parts["command"].Str == "view" {
		d.Action, d.Effects = "read", 0
		d.Read("", parts["file"].Str)
		d.Emit()
		return
	}
	sought, put := searchAndReplace(parts["patch"].Str)
	added := []dataflow.Value{dataflow.Literal(parts["new"].Str + parts["text"].Str + parts["keys"].Str + parts["code"].Str + put)}
	removed := []dataflow.Value{dataflow.Literal(parts["old"].Str + sought)}
	for _, edit := range parts["edits"].Array() {
		for key, v := range edit.ForEach {
			switch r.Tools().Fields[key.Str] {
			case "new":
				added = append(added, dataflow.Literal(v.Str))
			case "old":
				removed = append(removed, dataflow.Literal(v.Str))
			}
		}
	}
	edits.Write(d, edits.Change{File: parts["file"].Str, Added: dataflow.JoinValues(added, "\n"), Removed: dataflow.JoinValues(removed, "\n").Text, Partial: t.Action == "update"})
	d.Emit()
}

// searchAndReplace splits the SEARCH and REPLACE blocks of Cline's and Roo Code's
// edits. Text outside any block counts as written.
func searchAndReplace(diff string) (sought, put string) {
	var old, written strings.Builder
	side := &written
	for line := range strings.Lines(diff) {
		switch mark := strings.TrimSpace(line); {
		case side == &written && (mark == "<<<<<<< SEARCH" || mark == "------- SEARCH"):
			side = &old
		case side == &old && mark == "=======", mark == ">>>>>>> REPLACE", mark == "+++++++ REPLACE":
			side = &written
		default:
			side.WriteString(line)
		}
	}
	return old.String(), written.String()
}

// PlainTool reads a tool by the roles of its fields.
func PlainTool(r *reading.Reader, name string, t *catalog.Tool, fields []field, arguments string) {
	in := &programs.Invocation{Draft: r.Draft(name, t.Meaning)}
	for _, f := range fields {
		role := t.Roles[f.name]
		if role == "" {
			continue
		}
		for _, text := range f.texts() {
			if role == "urls" {
				for _, url := range netaddr.FindURLs(text) {
					in.Add(operation.URL, f.name, url)
				}
			} else {
				in.Take(role, catalog.Token{Value: dataflow.Literal(text), Flag: f.name})
			}
		}
	}
	if t.Handler == "shell" && len(in.Arguments) == 0 {
		in.Mentions(arguments)
	}
	for _, url := range in.Values(operation.URL) {
		programs.ByAddress(in.Draft, "get", url)
	}
	in.Finish()
}
