package formats

import (
	"strings"

	"agenttracer/logslice"
)

// attachment reads the context that the harness added.
func (t *claudeThread) attachment(record value, p place) {
	a := record.Get("attachment")
	c, body := attachment, a.Any("content", "text")
	switch kind := a.Word("type"); kind {
	case "queued_command":
		t.queued(a, p)
		return
	case "goal_status":
		t.setGoal(a, p)
		return
	case "instructions", "relevant_memories", "invoked_skills":
		if files := a.Any("files", "memories", "skills"); files.First().Has("content") {
			t.files(files, kind, p)
			return
		}
		c, body = instructions, a
	case "file", "pdf_reference", "directory", "selected_lines_in_ide", "mcp_resource", "plan_file_reference":
		if body.Get("file").Has("content") {
			body = body.Get("file").Get("content")
		} else if !body.Exists() {
			body = a.Get("planContent")
		}
	case "edited_text_file":
		add(t.Builder, p.classed(c, a.Word("filename"), logslice.LazyText(func() string { return withoutLineNumbers(a.Get("snippet").String()) })))
		return
	case "diagnostics":
		body = a.Get("files")
	case "nested_memory":
		if c = instructions; body.Has("content") {
			body = body.Get("content")
		}
	case "hook_success", "hook_additional_context", "hook_blocking_error", "async_hook_response", "hook_stopped_continuation":
		if c = hook; isBlank(body) {
			body = a.Any("response", "stdout", "blockingError", "message")
		}
	case "skill_listing", "mcp_instructions_delta", "agent_listing_delta":
		c, body = toolListing, a.Any("content", "addedBlocks", "addedLines")
	case "task_reminder", "todo_reminder", "plan_mode", "plan_mode_exit", "plan_mode_reentry", "auto_mode", "auto_mode_exit", "date_change",
		"command_permissions", "deferred_tools_delta", "hook_system_message", "hook_non_blocking_error", "hook_cancelled", "hook_permission_decision",
		"ultra_effort_enter", "opened_file_in_ide", "compact_file_reference", "output_style", "total_tokens_reminder", "agent_mention", "structured_output":
		return
	default:
		add(t.Builder, p.unknown("attachment "+kind, record))
		return
	}
	t.attach(c, body, record, p)
}

// attach adds an attachment's body, or else what the model was shown of it.
func (t *claudeThread) attach(c class, body, record value, p place) {
	a := record.Get("attachment")
	for _, holder := range []value{a, record} {
		if isBlank(body) {
			body = holder.Get("rendered")
		}
	}
	if isBlank(body) {
		return
	}
	it := p.classed(c, a.Any("filename", "path", "hookName", "uri").String(), lazyText(body))
	if kind := body.Word("type"); kind == "image" || kind == "pdf" {
		it.Text, it.blind = logslice.Text{}, blindImage
	} else if body.First().IsObject() {
		it.Text = wording(body)
	}
	add(t.Builder, it)
}

// files adds each of the instruction files, skills or memories of an attachment.
func (t *claudeThread) files(files value, kind string, p place) {
	c := instructions
	if kind == "relevant_memories" {
		c = attachment
	}
	for file := range files.Items() {
		add(t.Builder, p.classed(c, file.Any("path", "name").String(), lazyText(file.Get("content"))))
	}
}

// setGoal reads the record that sets a goal. Later ones only check on it.
func (t *claudeThread) setGoal(a value, p place) {
	if goal := a.Word("condition"); a.Get("sentinel").IsTrue() && !a.Get("met").IsTrue() && goal != t.goal && goal != "" {
		t.goal = goal
		add(t.Builder, p.classed(human, "", logslice.NewText(goal)))
	}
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
