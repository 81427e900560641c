package edits

import (
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// hunks gathers what a patch does to one file.
type hunks struct {
	file, action, movedFrom string
	added, removed          strings.Builder
	before, after           strings.Builder
}

// Patch reads Codex's patch format and unified diffs: one operation a file.
func Patch(r *reading.Reader, name, text string) {
	h, old := &hunks{}, ""
	start := func(file, action string) {
		applyHunks(r, name, h)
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
		case unified && strings.HasPrefix(line, "+++ ") && paths.IsDevice(diffPath(line)):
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
	applyHunks(r, name, h)
}

func diffPath(header string) string {
	file, _, _ := strings.Cut(strings.TrimSpace(header[len("+++ "):]), "\t")
	if strings.HasPrefix(file, "a/") || strings.HasPrefix(file, "b/") {
		return file[2:]
	}
	return file
}

func applyHunks(r *reading.Reader, name string, h *hunks) {
	if h.file == "" || !r.Enter() {
		return
	}
	defer r.Leave()
	d := r.Draft(name, table.Meaning{Action: h.action, Words: []string{"edit", "file"}})
	if h.action == "delete" {
		Remove(d, []string{h.file})
	} else {
		if h.movedFrom != "" {
			d.Add(operation.Path, "", paths.Resolve(r.Cwd, h.movedFrom))
			d.Ask = r.Path(h.movedFrom).Has(paths.Control | paths.Access | paths.Startup | paths.Secret)
		}
		Write(d, Change{
			File: h.file, Added: dataflow.Literal(h.added.String()), Removed: h.removed.String(), Partial: h.action != "create",
			before: h.before.String(), after: h.after.String(),
		})
	}
	d.Emit()
}
