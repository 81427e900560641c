package formats

import (
	"strings"

	"agenttracer/logslice"
)

// cline reads the sessions of Cline's CLI and SDK.
type cline struct{}

func (cline) Name() string { return "Cline" }

func (cline) Claim(record value) logslice.Claim {
	return claimIf(record.Has("sessionId") && record.Has("version") && record.Has("agent") && record.Get("messages").IsArray(), logslice.Alone, "")
}

func (cline) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: timeOf(record.Get("messages").First().Get("ts"))}
}

var clineTags = map[string]class{"user_input": human, "user_command": human, "mode_notice": harness}

func (cline) Decode(in *logslice.Input) {
	for _, session := range documents(in, hasMessages) {
		d := newDialogue(in, "cline", habits{asking: []string{"ask_question"}, numbering: []string{"read_files"}, separators: []string{" | "}})
		system := session.Get("system_prompt")
		d.ID, d.spawned = session.Word("sessionId"), session.Word("agent") != "lead"
		d.Cwd = between(system.String(), "Working Directory: ", "\n")
		// The workspace's rules are appended to the prompt.
		prompt, rules, _ := strings.Cut(system.String(), "\n# Rules\n")
		d.note(operator, "", prompt, placeAt(system))
		d.note(instructions, "rules", rules, placeAt(system))
		for m := range session.Get("messages").Items() {
			if p := placeAt(m, "ts"); m.Word("role") == "assistant" {
				d.assistant(m, p)
			} else {
				clineUser(d, m, p)
			}
		}
	}
}

func clineUser(d *dialogue, m value, p place) {
	var parts []section
	for block := range m.Get("content").Items() {
		switch kind := block.Word("type"); {
		case kind == "tool_result":
			d.result(clineResult(block, d.toolOf(block.Word("tool_use_id")), p.within(block)))
		case kind == "file":
			parts = append(parts, section{class: attachment, tag: block.Word("path"), text: block.Get("content").String()})
		case !isTextBlock(block):
			add(d.Builder, attachedBlock(block, p))
		case m.Get("metadata").Word("kind") == "compaction_summary":
			d.note(summary, "", partText(block), p)
		case m.Word("role") != "user":
			d.note(loaded, m.Word("role"), partText(block), p)
		case hasAnyPrefix(partText(block), "<user_", "<mode_notice", "<file_content"):
			parts = append(parts, sections(partText(block), clineTags, loaded)...)
		default:
			parts = append(parts, section{class: human, text: partText(block)})
		}
	}
	d.prompt(parts, p)
}

// clineResult reads the list of outcomes in which the built-in tools answer.
func clineResult(block value, tool string, p place) item {
	it := resultBlock(block, p)
	switch tool {
	case "read_files", "run_commands", "search_codebase", "fetch_web_content", "editor", "apply_patch":
		if outcomes := embedded(block.Get("content")); outcomes.First().Has("query") {
			it.Text = logslice.LazyText(func() string { return stringsIn(outcomes, "query", "data") })
			if outcomes.First().Word("success") == "false" {
				it.Status = logslice.Failed
			}
			if strings.Contains(outcomes.Raw(), `"mediaType"`) {
				it.blind = blindImage
			}
		}
	}
	return it
}
