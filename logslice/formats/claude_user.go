package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

var slashCommand = class{logslice.Human, logslice.SlashCommand}

const reminderOpen, reminderClose = "<system-reminder>", "</system-reminder>"

var claudeOpenings = []opening{
	{"This session is being continued", summary},
	{"<task-notification>", otherAgent}, {"<teammate-message", otherAgent},
	{"<local-command-caveat>", harness}, {"[Request interrupted", harness}, {"Caveat: The messages below", harness},
	{reminderOpen, harness},
	{"<bash-input>", terminal}, {"<bash-stdout>", terminal}, {"<bash-stderr>", terminal}, {"<local-command-", terminal},
	{"<ide_selection>", attachment}, {"<ide_opened_file>", attachment},
	{"Operation stopped by hook:", hook}, {"Stop hook feedback:", hook},
	{"<command-name>", slashCommand}, {"<command-message>", slashCommand},
}

// user reads a record in the user's role: results, a prompt, or loaded text.
func (t *claudeThread) user(record value, p place) {
	content := record.Get("message").Get("content")
	isPrompt := !record.Get("isMeta").IsTrue()
	for block := range content.Items() {
		isPrompt = isPrompt && block.Word("type") != "tool_result"
	}
	if isPrompt {
		t.prompt(record.Get("parentUuid"))
		t.reply = ""
	}
	t.blocks(content, record, p)
}

func (t *claudeThread) blocks(content, record value, p place) {
	var typed []string
	for block := range content.Items() {
		switch {
		case block.Word("type") == "tool_result":
			t.result(block, record, p)
		case !isTextBlock(block):
			add(t.Builder, attachedBlock(block, p))
		default:
			if words := t.text(strings.TrimSpace(blockText(block)), record, p); words != "" {
				typed = append(typed, words)
			}
		}
	}
	if len(typed) == 0 {
		return
	}
	c := human
	if t.sidechain {
		c = delegated
	} else if record.Has("planContent") || strings.HasPrefix(typed[0], "Implement the following plan:") {
		c.origin = logslice.Plan
	}
	t.afterCommand = false
	add(t.Builder, p.classed(c, "", logslice.NewText(strings.Join(typed, "\n"))))
}

// text adds the part of a block that is no prompt, and returns the rest.
func (t *claudeThread) text(text string, record value, p place) string {
	// The last closing tag, since a file quoted in the reminder can hold one too.
	if end := strings.LastIndex(text, reminderClose) + len(reminderClose); strings.HasPrefix(text, reminderOpen) && end >= len(reminderClose) && end < len(text) {
		t.text(text[:end], record, p)
		text = strings.TrimSpace(text[end:])
	}
	c := t.classOf(text, record)
	if c == human || text == "" {
		return text
	}
	source, call := "", logslice.None
	switch c {
	case slashCommand:
		source, t.afterCommand = tagged(text, "command-name"), true
		text = strings.TrimSpace(source + " " + tagged(text, "command-args"))
	case otherAgent:
		source, call = cmp.Or(tagged(text, "task-id"), between(text, `teammate_id="`, `"`)), t.CallOf(tagged(text, "tool-use-id"))
	case instructions:
		source = t.skillSource(text, record)
	case attachment:
		source = cmp.Or(between(text, "opened the file ", " in the IDE"), between(text, " from ", ":\n"))
	}
	i := add(t.Builder, p.classed(c, source, logslice.NewText(text)))
	t.Entries[i].Call = call
	return ""
}

func (t *claudeThread) classOf(text string, record value) class {
	c := classify(text, claudeOpenings, human)
	origin := record.Get("origin").Word("kind")
	switch isMeta := record.Get("isMeta").IsTrue(); {
	case record.Get("isCompactSummary").IsTrue():
		return summary
	case record.Has("sourceToolUseID") && isMeta, strings.HasPrefix(text, reminderOpen) && strings.Contains(text, "\nContents of "):
		return instructions
	case c != human && c != slashCommand:
		return c
	case origin != "" && origin != "human":
		return otherAgent
	case isMeta && t.afterCommand:
		return instructions
	case isMeta:
		return harness
	case t.sidechain:
		return human // which blocks turns into a delegated prompt
	}
	return c
}

// skillSource names the skill or command whose body a text is.
func (t *claudeThread) skillSource(text string, record value) string {
	const base = "Base directory for this skill: "
	if strings.HasPrefix(text, base) {
		return between(text+"\n", base, "\n") + "/SKILL.md"
	}
	if call := t.CallOf(record.Word("sourceToolUseID")); call != logslice.None {
		args, _ := rawjson.Parse(t.Entries[call].Arguments)
		return args.Any("skill", "command").String()
	}
	if last := len(t.Entries) - 1; last >= 0 && t.Entries[last].Origin == logslice.SlashCommand {
		return t.Entries[last].Source
	}
	return between(text, "\nContents of ", " (")
}

// attachment reads the context that the harness added, and reports whether it
// knew the type. Text of a type that it does not know is still kept as loaded.
func (t *claudeThread) attachment(a value, p place) bool {
	c, source, body, known := loaded, a.Any("filename", "path", "hookName").String(), a.Any("content", "text"), true
	switch a.Word("type") {
	case "queued_command":
		t.queued(a, p)
		return true
	case "file", "pdf_reference":
		if c = attachment; body.Get("file").Has("content") {
			body = body.Get("file").Get("content")
		}
	case "edited_text_file":
		add(t.Builder, p.classed(attachment, source, logslice.LazyText(func() string { return withoutLineNumbers(a.Get("snippet").String()) })))
		return true
	case "directory", "selected_lines_in_ide", "diagnostics":
		c, body = attachment, a.Any("content", "files")
	case "nested_memory", "invoked_skills":
		if c, body = instructions, a.Any("content", "skills"); body.Has("content") {
			body = body.Get("content")
		}
	case "hook_success", "hook_additional_context", "hook_blocking_error":
		if c = hook; isBlank(body) {
			body = a.Any("stdout", "blockingError")
		}
	case "skill_listing", "mcp_instructions_delta", "agent_listing_delta":
		c, body = toolListing, a.Any("content", "addedBlocks", "addedLines")
	case "task_reminder", "todo_reminder", "plan_mode", "plan_mode_exit", "plan_mode_reentry", "auto_mode", "date_change", "command_permissions",
		"deferred_tools_delta", "hook_system_message", "hook_non_blocking_error", "hook_cancelled", "ultra_effort_enter", "opened_file_in_ide", "compact_file_reference":
		return true
	default:
		known = false
	}
	if !isBlank(body) {
		it := p.classed(c, source, lazyText(body))
		if body.Word("type") == "image" {
			it.Text, it.blind = logslice.Text{}, blindImage
		}
		add(t.Builder, it)
	}
	return known
}

// queued reads what arrived while the agent was working.
func (t *claudeThread) queued(a value, p place) {
	prompt := a.Get("prompt")
	if mode := a.Word("commandMode"); mode == "prompt" || mode == "" || strings.HasPrefix(textOf(prompt), "<task-notification>") {
		t.blocks(prompt, a, p)
	} else {
		add(t.Builder, p.classed(otherAgent, "", lazyText(prompt)))
	}
}
