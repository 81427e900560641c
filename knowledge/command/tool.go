package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
)

// toolTable is data/tools.txt.
type toolTable struct {
	tools  map[string][]*tool
	fields map[string]string // the part that each field plays in a shell or file tool
}

type tool struct {
	needs []string          // fields of which one must be present; "text" for no object
	roles map[string]string // of its fields
	meaning
}

func loadTools() *toolTable {
	t := &toolTable{tools: make(map[string][]*tool, 256), fields: map[string]string{}}
	for r := range table("tools.txt") {
		if r[0][0] == "field" {
			setAll(t.fields, r[1], r[0][1])
			continue
		}
		next := &tool{needs: r[1], meaning: parseMeaning(r[2], r.column(4)), roles: map[string]string{}}
		for _, field := range r.column(3) {
			names, role, _ := strings.Cut(field, "=")
			setAll(next.roles, strings.Split(names, "|"), role)
		}
		for _, name := range r[0] {
			t.tools[name] = append(t.tools[name], next)
		}
	}
	return t
}

// field is one argument of a tool. A call whose input is raw text has the one
// field "text".
type field struct {
	name string
	gjson.Result
}

func fieldsOf(arguments string) []field {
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

// Call returns the operations of a call to one of a coding agent's built-in
// tools. The arguments are a JSON object, or the raw text of a patch or script.
// For any other tool, ok is false.
func (c *Catalog) Call(tool, arguments string, env Env) (ops []operation.Operation, ok bool) {
	r := c.newReader(env)
	if !r.tool(tool, arguments) {
		return nil, false
	}
	return r.result(tool, arguments), true
}

func (r *reader) tool(name, arguments string) (known bool) {
	t := r.tools()
	candidates := t.tools[name]
	if namespace, rest, ok := strings.Cut(strings.Replace(name, "__", ".", 1), "."); ok && candidates == nil && t.fields[namespace] == "namespace" {
		candidates = t.tools[rest]
	}
	if candidates == nil {
		return false
	}
	fields := fieldsOf(arguments)
	for _, candidate := range candidates {
		if len(candidate.needs) == 0 || slices.ContainsFunc(fields, func(f field) bool { return slices.Contains(candidate.needs, f.name) }) {
			r.use(name, candidate, fields, arguments)
			return true
		}
	}
	return false
}

// partsOf sorts fields by the part that they play.
func (r *reader) partsOf(fields []field) map[string]field {
	parts := map[string]field{}
	for _, f := range fields {
		if part := r.tools().fields[f.name]; part != "" && f.Type != gjson.Null {
			parts[part] = f
		}
	}
	return parts
}

func (r *reader) use(name string, t *tool, fields []field, arguments string) {
	parts := r.partsOf(fields)
	defer r.within(parts["dir"].Str)()
	before := len(r.ops)
	switch t.handler {
	case "shell":
		r.shellTool(parts)
	case "keys":
		r.typed(strings.TrimSpace(parts["keys"].Str + parts["patch"].Str))
	case "script":
		r.script(parts["text"].Str + parts["code"].Str)
	case "code":
		r.execute("code", literal(parts["text"].Str+parts["code"].Str), value{})
	case "patch":
		r.patchTool(name, parts)
	case "write":
		r.writeTool(name, t, parts)
		for _, change := range parts["changes"].Array() {
			r.writeTool(name, t, r.partsOf(fieldsOf(change.Raw)))
		}
	}
	if len(r.ops) == before {
		r.plainTool(name, t, fields, arguments)
	}
}

func (r *reader) shellTool(parts map[string]field) {
	command := parts["command"]
	switch {
	case command.name == "":
		r.shell(literal(parts["text"].Str), value{})
	case command.IsArray() && command.name != "commands":
		var argv []value
		texts := command.texts()
		for _, text := range texts {
			argv = append(argv, literal(text))
		}
		if len(texts) == 1 {
			r.shell(argv[0], value{})
			return
		}
		defer r.reading(strings.Join(texts, " "))()
		r.command(argv, value{})
	default:
		for _, text := range command.texts() {
			if args := parts["args"]; args.IsArray() {
				text += " " + strings.Join(args.texts(), " ")
			}
			r.shell(literal(text), value{})
		}
	}
}

// typed reads input to a running program, which may be a shell or a database client.
func (r *reader) typed(keys string) {
	if first, _, _ := strings.Cut(keys, " "); strings.HasSuffix(keys, ";") && !r.Knows(first) {
		r.sql(keys)
	} else if first != keys || len(keys) > 1 && r.Knows(keys) {
		r.shell(literal(keys), value{})
	}
}

func (r *reader) patchTool(name string, parts map[string]field) {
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
	r.patch(name, text)
}

func (r *reader) writeTool(name string, t *tool, parts map[string]field) {
	if parts["file"].Str == "" {
		return
	}
	d := r.draft(name, t.meaning)
	if parts["command"].Str == "view" {
		d.Action, d.Effects = "read", 0
		d.read("", parts["file"].Str)
		d.emit()
		return
	}
	sought, put := searchAndReplace(parts["patch"].Str)
	added := []value{literal(parts["new"].Str + parts["text"].Str + parts["keys"].Str + parts["code"].Str + put)}
	removed := []value{literal(parts["old"].Str + sought)}
	for _, edit := range parts["edits"].Array() {
		for key, v := range edit.ForEach {
			switch r.tools().fields[key.Str] {
			case "new":
				added = append(added, literal(v.Str))
			case "old":
				removed = append(removed, literal(v.Str))
			}
		}
	}
	d.write(change{file: parts["file"].Str, added: joinValues(added, "\n"), removed: joinValues(removed, "\n").text, partial: t.action == "update"})
	d.emit()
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

// plainTool reads a tool by the roles of its fields.
func (r *reader) plainTool(name string, t *tool, fields []field, arguments string) {
	in := &invocation{draft: r.draft(name, t.meaning)}
	for _, f := range fields {
		role := t.roles[f.name]
		if role == "" {
			continue
		}
		for _, text := range f.texts() {
			if role == "urls" {
				for _, url := range findURLs(text) {
					in.add(operation.URL, f.name, url)
				}
			} else {
				in.take(role, token{value: literal(text), flag: f.name})
			}
		}
	}
	if t.handler == "shell" && len(in.Arguments) == 0 {
		in.mentions(arguments)
	}
	for _, url := range in.Values(operation.URL) {
		in.addressed("get", url)
	}
	in.finish()
}
