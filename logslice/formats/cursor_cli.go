package formats

import (
	"cmp"
	"path/filepath"

	"agenttracer/logslice"
)

// cursorCLI reads the store.db of one chat of Cursor's CLI. Some of its blobs are
// messages in the shape of Vercel's AI SDK; the others link them, and are not read.
type cursorCLI struct{}

func (cursorCLI) Name() string { return "Cursor's CLI" }

func (cursorCLI) Queries() []logslice.Query {
	return []logslice.Query{{Tables: []string{"blobs.data", "meta.value"}, SQL: `
		SELECT iif(substr(CAST(data AS TEXT), 1, 2) = '{"', data) AS cursor_blob FROM blobs ORDER BY rowid`}}
}

func (cursorCLI) Claim(row value) logslice.Claim {
	return claimIf(row.Has("cursor_blob"), logslice.Keyed, "")
}

func (cursorCLI) Head(string, value) logslice.Head { return logslice.Head{} }

func (cursorCLI) Decode(in *logslice.Input) {
	d := newDialogue(in, "cursor", habits{asking: []string{"AskQuestion"}, numbering: []string{"Read"}, separators: []string{"|"}})
	d.ID = filepath.Base(filepath.Dir(in.File))
	for _, row := range in.Records {
		m, p := row.Get("cursor_blob"), placeAt(row)
		if m.Word("role") == "user" {
			d.Cwd = cmp.Or(d.Cwd, between(tagged(textOf(m.Get("content")), "user_info"), "Workspace Path: ", "\n"))
			cursorPrompt(d, m.Get("content"), p)
			continue
		}
		items, known := appendMessage(nil, m, p)
		if d.addAll(items); !known && m.Exists() {
			d.unknown(m, p)
		}
	}
	if len(d.Entries) == 0 {
		in.Problem(0, "no message of this Cursor chat is stored as JSON")
	}
}
