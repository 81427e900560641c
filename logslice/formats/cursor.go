package formats

import (
	"path/filepath"
	"strings"

	"agenttracer/logslice"
)

// cursorTranscript reads Cursor's agent transcripts, which hold no results.
type cursorTranscript struct{}

func (cursorTranscript) Name() string { return "Cursor transcript" }

func (cursorTranscript) Claim(record value) logslice.Claim {
	return claimIf(record.Has("role") && !record.Has("content") && record.Get("message").Has("content"), logslice.Keyed, "")
}

// Head relies on a transcript being named after its chat, and on the transcripts
// of sub-agents being in <chat>/subagents.
func (cursorTranscript) Head(path string, _ value) logslice.Head {
	var head logslice.Head
	head.ID, _, _ = strings.Cut(filepath.Base(path), ".")
	switch dir := filepath.Dir(path); filepath.Base(dir) {
	case "subagents":
		head.Parent = filepath.Base(filepath.Dir(dir))
	case head.ID:
		head.Companions = "subagents"
	}
	return head
}

// Unreadable implements logslice.Refuser.
func (cursorTranscript) Unreadable(path string) string {
	if filepath.Ext(path) != ".txt" || filepath.Base(filepath.Dir(path)) != "agent-transcripts" {
		return ""
	}
	return "Cursor's plain text transcripts are not read; give its state.vscdb"
}

var cursorTags = map[string]class{"user_query": human, "timestamp": harness, "user_info": harness}

func (f cursorTranscript) Decode(in *logslice.Input) {
	d, head := newDialogue(in, "cursor", habits{}), f.Head(in.File, value{})
	d.ID, d.ParentID = head.ID, head.Parent
	in.Problem(0, "a Cursor transcript holds no results, so it cannot show what the agent read; Cursor keeps them in state.vscdb")
	for _, record := range in.Records {
		switch m, p := record.Get("message"), placeAt(record, "timestamp"); {
		case record.Word("role") == "user":
			cursorPrompt(d, m.Get("content"), p)
		case record.Word("role") == "assistant":
			d.EndBatch()
			for _, it := range appendAssistant(nil, m, p) {
				if i := add(d.Builder, it); it.Kind == logslice.Call {
					d.Blind(i, blindResult)
				}
			}
		case record.Word("type") != "turn_ended":
			d.unknown(record, p)
		}
	}
}

// cursorPrompt gives to the person what is in <user_query>, or a prompt without tags.
func cursorPrompt(d *dialogue, content value, p place) {
	for _, it := range appendUser(nil, content, p) {
		if text := it.Text.String(); !it.IsRequest() {
			add(d.Builder, it)
		} else if strings.Contains(text, "<user_query>") || strings.HasPrefix(text, "<") {
			d.prompt(sections(text, cursorTags, loaded), p)
		} else {
			d.note(human, "", text, p)
		}
	}
}
