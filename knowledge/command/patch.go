package command

import (
	"strings"

	"agenttracer/knowledge/operation"
)

// hunks gathers what a patch does to one file.
type hunks struct {
	file, action, movedFrom string
	added, removed          strings.Builder
	before, after           strings.Builder
}

// patch reads Codex's patch format and unified diffs: one operation a file.
func (r *reader) patch(name, text string) {
	h, old := &hunks{}, ""
	start := func(file, action string) {
		r.applyHunks(name, h)
		h = &hunks{file: strings.TrimSpace(file), action: action}
	}
	unified := !strings.Contains(text, "*** Begin Patch")
	for line := range strings.Lines(text) {
		// Codex trims a header before it reads it.
		header, file := "", ""
		if trimmed := strings.TrimLeft(line, " \t"); strings.HasPrefix(trimmed, "*** ") {
			header, file, _ = strings.Cut(trimmed, ": ")
		}
		switch {
		case header == "*** Add File":
			start(file, "create")
		case header == "*** Update File":
			start(file, "update")
		case header == "*** Delete File":
			start(file, "delete")
		case header == "*** Move to":
			h.movedFrom, h.file, h.action = h.file, strings.TrimSpace(file), "move"
		case unified && strings.HasPrefix(line, "--- "):
			old = diffPath(line)
		case unified && strings.HasPrefix(line, "+++ ") && isDevice(diffPath(line)):
			start(old, "delete")
		case unified && strings.HasPrefix(line, "+++ "):
			start(diffPath(line), "update")
		case line[0] == '+':
			h.added.WriteString(line[1:])
			h.after.WriteString(line[1:])
		case line[0] == '-':
			h.removed.WriteString(line[1:])
			h.before.WriteString(line[1:])
		case line[0] == ' ':
			h.before.WriteString(line[1:])
			h.after.WriteString(line[1:])
		}
	}
	r.applyHunks(name, h)
}

func diffPath(header string) string {
	file, _, _ := strings.Cut(strings.TrimSpace(header[len("+++ "):]), "\t")
	if strings.HasPrefix(file, "a/") || strings.HasPrefix(file, "b/") {
		return file[2:]
	}
	return file
}

func (r *reader) applyHunks(name string, h *hunks) {
	if h.file == "" || !r.enter() {
		return
	}
	defer r.leave()
	d := r.draft(name, meaning{action: h.action, words: []string{"edit", "file"}})
	if h.action == "delete" {
		d.remove([]string{h.file})
	} else {
		if h.movedFrom != "" {
			d.add(operation.Path, "", resolve(r.cwd, h.movedFrom))
			d.ask = r.Path(h.movedFrom).Has(Control | Access | Startup | Secret)
		}
		d.write(change{
			file: h.file, added: literal(h.added.String()), removed: h.removed.String(), partial: h.action != "create",
			before: h.before.String(), after: h.after.String(),
		})
	}
	d.emit()
}

// patch reads apply_patch, patch and git apply in a shell.
func (in *invocation) patch() {
	inputs := append([]value{in.stdin}, in.bodies...)
	for _, file := range in.Values(operation.Path) {
		inputs = append(inputs, in.contentOf(file))
	}
	before := len(in.ops)
	if text := joinValues(inputs, "\n").text; in.afford(len(text)) {
		defer in.reading(in.Name)()
		in.reader.patch(in.Name, text)
	}
	if len(in.ops) > before {
		in.bodies, in.silent, in.Effects = nil, true, 0
	}
}
