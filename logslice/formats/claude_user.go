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
	{"Tool loaded.", harness},
	{reminderOpen, loaded},
	{"<bash-input>", terminal}, {"<bash-stdout>", terminal}, {"<bash-stderr>", terminal}, {"<local-command-", terminal},
	{"<ide_selection>", attachment}, {"<ide_opened_file>", attachment},
	{"Operation stopped by hook:", hook}, {"Stop hook feedback:", hook},
	{"<command-name>", slashCommand}, {"<command-message>", slashCommand},
}

// ownReminders begin the reminders that hold only Claude Code's words. Others
// quote a file, a selection or a hook.
var ownReminders = []string{
	"This is a reminder that your todo list", "The TodoWrite tool hasn't been used", "The task tools haven't been used",
	"Plan mode is active", "Plan mode still active", "The date has changed",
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
	var attached []item
	for block := range content.Items() {
		switch {
		case block.Word("type") == "tool_result":
			t.result(block, record, p)
		case !isTextBlock(block):
			attached = append(attached, attachedBlock(block, p))
		default:
			if words := t.text(strings.TrimSpace(blockText(block)), record, p); words != "" {
				typed = append(typed, words)
			}
		}
	}
	if len(typed) == 0 {
		addAll(t.Builder, attached)
		return
	}
	c := human
	if t.sidechain {
		c = delegated
	} else if record.Has("planContent") || strings.HasPrefix(typed[0], "Implement the following plan:") {
		c.origin = logslice.Plan
	}
	t.afterCommand = false
	addAll(t.Builder, withRequest(attached, p.classed(c, "", logslice.NewText(strings.Join(typed, "\n")))))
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
	case c == loaded && hasAnyPrefix(strings.TrimSpace(strings.TrimPrefix(text, reminderOpen)), ownReminders...) && strings.Count(text, reminderOpen) == 1:
		return harness
	case c != human && c != slashCommand:
		return c
	case origin == "auto-continuation", isMeta && hasAnyPrefix(text, "Continue from where you left off.", "[Image"):
		return harness
	case origin != "" && origin != "human":
		return otherAgent
	case isMeta && t.afterCommand:
		return instructions
	case isMeta:
		return loaded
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
