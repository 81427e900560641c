package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// droid reads the sessions of Factory's Droid.
type droid struct{}

func (droid) Name() string { return "Factory Droid" }

// Claim takes only the first line: the messages that follow it look like pi's.
func (droid) Claim(record value) logslice.Claim {
	return claimIf(record.Word("type") == "session_start" && record.Has("id"), logslice.Keyed, record.Word("id"))
}

func (droid) Head(_ string, record value) logslice.Head {
	return logslice.Head{ID: record.Word("id"), Parent: record.Word("callingSessionId")}
}

func (droid) Decode(in *logslice.Input) {
	d := newDialogue(in, "droid", habits{asking: []string{"AskUser"}})
	for _, record := range in.Records {
		switch m, p := record.Get("message"), placeAt(record, "timestamp"); record.Word("type") {
		case "session_start":
			d.ID, d.Cwd, d.ParentID = record.Word("id"), record.Word("cwd"), record.Word("callingSessionId")
		case "message":
			if m.Word("role") == "assistant" {
				d.assistant(m, p)
			} else {
				droidUser(d, m, p)
			}
		case "compaction_state":
			d.note(summary, "", cmp.Or(record.Get("summaryText").String(), stringsIn(record, "type", "id", "timestamp")), p)
		case "todo_state", "session_event", "session_end":
		default:
			d.unknown(record, p)
		}
	}
}

// Reminders count as outside content, since they hold AGENTS.md and the output of commands.
var droidOpenings = []opening{{"<system-reminder>", instructions}, {"<system-notification>", loaded}}

func droidUser(d *dialogue, m value, p place) {
	var parts []section
	typist := human
	if m.Word("role") != "user" || m.Word("visibility") == "llm_only" {
		typist = loaded
	}
	for block := range m.Get("content").Items() {
		switch kind := block.Word("type"); {
		case kind == "tool_result":
			d.result(resultBlock(block, p))
			if typist == human {
				typist = answer // words beside a result start no turn
			}
		case !isTextBlock(block):
			add(d.Builder, attachedBlock(block, p))
		default:
			text := partText(block)
			s := section{class: classify(text, droidOpenings, typist), text: text}
			if first, _, _ := strings.Cut(text, "\n"); strings.HasPrefix(first, "Contents of ") && strings.HasSuffix(first, ":") {
				s.class, s.tag = attachment, between(first, "Contents of ", " (lines")
			}
			parts = append(parts, s)
		}
	}
	d.prompt(parts, p)
}
