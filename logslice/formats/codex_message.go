package formats

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// openingBytes is enough of a text to classify it.
const openingBytes = 96

var codexUserOpenings = []opening{
	{"<environment_context>", harness}, {"<recommended_plugins>", harness}, {"<turn_aborted>", harness},
	{"<image", harness}, {"</image>", harness}, {"<codex_internal_context", harness}, {"<goal_context>", harness},
	{"Warning: apply_patch was requested", harness}, {"Warning: The maximum number of unified", harness},
	{"Warning: Your account was flagged", harness},
	{"# AGENTS.md instructions", instructions}, {"<user_instructions>", instructions}, {"<skill>", instructions},
	{"<subagent_notification>", otherAgent}, {"<user_action>", otherAgent},
	{"<user_shell_command>", terminal}, {"<hook_prompt", hook}, {"<external_", loaded},
	{"Another language model started", summary},
}

// Whatever else has the developer's role may be a hook's output or a project's
// configuration, so it is read as standing instructions.
var codexDeveloperOpenings = []opening{
	{"<permissions instructions>", harness}, {"<collaboration_mode>", harness}, {"<personality_spec>", harness},
	{"<model_switch>", harness}, {"<app-context>", harness}, {"<multi_agent_mode>", harness}, {"You are `/root", harness},
	{"<turn_aborted>", harness}, {"Approved command prefix", harness},
	{"<skills_instructions>", toolListing}, {"<apps_instructions>", toolListing}, {"<plugins_instructions>", toolListing},
}

// message reads a message that is not the model's. Its blocks can have different authors.
func (r *codexReader) message(m value, p place) {
	labels := slices.Collect(m.Get("internal_chat_message_metadata_passthrough").Get("content_item_kinds").Items())
	var typed []string
	for i, block := range slices.Collect(m.Get("content").Items()) {
		label := ""
		if i < len(labels) {
			label = labels[i].String()
		}
		switch role := m.Word("role"); {
		case !isTextBlock(block):
			add(r.Builder, attachedBlock(block, p))
		case role == "system":
			add(r.Builder, p.message(logslice.Operator, lazyText(block)))
		case role != "user":
			add(r.Builder, p.classed(classify(block.Get("text").Prefix(openingBytes), codexDeveloperOpenings, instructions), "", lazyText(block)))
		default:
			if words := r.userBlock(blockText(block), label, p); strings.TrimSpace(words) != "" {
				typed = append(typed, words)
			}
		}
	}
	if len(typed) > 0 {
		author := logslice.Human
		if r.subagent && p.Line >= r.ownFrom {
			author = logslice.Delegated
		}
		add(r.Builder, p.message(author, logslice.NewText(strings.Join(typed, "\n"))))
	}
}

// userBlock adds the part of a block that nobody typed, and returns the rest.
func (r *codexReader) userBlock(text, label string, p place) string {
	c := human
	switch {
	case label == "user.text":
	case label == "":
		c = classify(text, codexUserOpenings, human)
	case strings.HasPrefix(label, "agents_md."):
		c = instructions
	default:
		c = classify(text, codexUserOpenings, loaded)
	}
	if c == human {
		// The last marker, since a file that the editor quotes can hold one too.
		const marker = "\n## My request for Codex:"
		i := strings.LastIndex(text, marker)
		if i < 0 {
			return text
		}
		add(r.Builder, p.classed(attachment, "editor context", logslice.NewText(text[:i])))
		return strings.TrimSpace(text[i+len(marker):])
	}
	text = strings.TrimSpace(text)
	source := codexSource(text)
	i := add(r.Builder, p.classed(c, source, logslice.NewText(text)))
	if c == otherAgent {
		r.Entries[i].Call = r.spawnOf(source)
	} else if r.Cwd == "" && strings.HasPrefix(text, "<environment_context>") {
		r.Cwd = tagged(text, "cwd")
	}
	return ""
}

// codexSource returns the file or agent that a loaded text names as its origin.
func codexSource(text string) string {
	switch {
	case strings.HasPrefix(text, "# AGENTS.md instructions for "):
		dir, separator := between(text, " for ", "\n"), "/"
		if strings.Contains(dir, `\`) {
			separator = `\`
		}
		return strings.TrimSuffix(dir, separator) + separator + "AGENTS.md"
	case hasAnyPrefix(text, "# AGENTS.md", "<user_instructions>"):
		return "AGENTS.md"
	case strings.HasPrefix(text, "<skill>"):
		return cmp.Or(tagged(text, "path"), tagged(text, "name"))
	case strings.HasPrefix(text, "<subagent_notification>"):
		note, _ := rawjson.ParsePrefix(strings.TrimPrefix(text, "<subagent_notification>"))
		return note.Any("agent_path", "agent_id").String()
	case strings.HasPrefix(text, "<user_action>"):
		return "review"
	}
	return ""
}

// agentMessage reads what another agent of the team sent.
func (r *codexReader) agentMessage(m value, p place) {
	content, author := m.Get("content"), m.Word("author")
	it := p.classed(otherAgent, author, lazyText(content))
	it.blind = missing(content)
	i := add(r.Builder, it)
	r.Entries[i].Call = r.spawnOf(author)
}

// spawnOf returns the call that started an agent, known by its id or its path.
func (r *codexReader) spawnOf(agent string) int {
	if call, ok := r.running["agent "+agent]; ok {
		return call
	}
	return r.SpawnOf(agent)
}
