package formats

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// openingBytes is enough of a text to classify it.
const openingBytes = 96

var codexUserOpenings = []opening{
	{"<environment_context>", harness}, {"<recommended_plugins>", harness}, {"<turn_aborted>", harness},
	{"<image", harness}, {"</image>", harness}, {"<codex_internal_context", loaded},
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
	r.items = r.items[:0]
	for i, block := range slices.Collect(m.Get("content").Items()) {
		label := ""
		if i < len(labels) {
			label = labels[i].String()
		}
		switch role := m.Word("role"); {
		case !isTextBlock(block):
			r.items = append(r.items, attachedBlock(block, p))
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
		r.newTurn()
		r.items = withRequest(r.items, r.request(strings.Join(typed, "\n"), p))
	}
	addAll(r.Builder, r.items)
}

func (r *codexReader) request(text string, p place) item {
	if r.subagent && p.Line >= r.ownFrom {
		return p.classed(delegated, "", logslice.NewText(text))
	}
	return p.classed(human, "", logslice.NewText(text))
}

// pursue reads the note that sets the agent to work on a goal, turn after turn.
// A goal that the model set for itself is not the person's.
func (r *codexReader) pursue(note string, p place) {
	goal := html.UnescapeString(cmp.Or(tagged(note, "objective"), tagged(note, "untrusted_objective")))
	if goal == "" || goal == r.goal {
		return
	}
	r.goal = goal
	it := r.request(goal, p)
	if slices.ContainsFunc(r.ownGoals, func(own string) bool { return strings.TrimSpace(own) == goal }) {
		it.Author = logslice.Summary
	}
	add(r.Builder, it)
}

// userBlock adds the part of a block that nobody typed, and returns the rest. What
// goes with the typed words is left in r.items.
func (r *codexReader) userBlock(text, label string, p place) string {
	c := human
	switch {
	case label == "user.text":
	case hasAnyPrefix(strings.TrimSpace(text), `<codex_internal_context source="goal"`, "<goal_context>"):
		r.pursue(text, p)
		return ""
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
		r.items = append(r.items, p.classed(attachment, "editor context", logslice.NewText(text[:i])))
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

// assistant reads the model's message, or another agent's, which older versions
// log as the model's.
func (r *codexReader) assistant(m value, p place) {
	if text := firstText(m.Get("content")); strings.HasPrefix(text.Raw(), `"{`) {
		if sent, _ := rawjson.Parse(text.String()); sent.Has("author") && sent.Has("recipient") && sent.Has("content") {
			r.agentMessage(sent, p)
			return
		}
	}
	addAll(r.Builder, appendAssistant(r.items[:0], m, p))
}

// agentMessage reads what another agent of the team sent.
func (r *codexReader) agentMessage(m value, p place) {
	content, author := m.Get("content"), m.Word("author")
	it := p.classed(otherAgent, author, lazyText(content))
	if it.blind = missing(content); isBlank(content) && !isBlank(m.Get("encrypted_content")) {
		it.blind = blindEncrypted
	}
	r.newTurn()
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
