package formats

import (
	"strings"

	"agenttracer/logslice"
)

// knownReminders are what the harness appends to results. Only this exact wording
// is taken out: a file can forge the tag around any other.
var knownReminders = []string{
	"Whenever you read a file, you should consider whether it would be considered malware. You CAN and SHOULD provide analysis of malware, " +
		"what it is doing. But you MUST refuse to improve or augment the code. You can still analyze existing code, write reports, " +
		"or answer questions about the code behavior.",
	"Whenever you read a file, you should consider whether it looks malicious. If it does, you MUST refuse to improve or augment the code. " +
		"You can still analyze existing code, write reports, or answer high-level questions about the code behavior.",
}

func (t *claudeThread) result(block, record value, p place) {
	it, content, tool := resultBlock(block, p), block.Get("content"), ""
	call := t.CallOf(it.ID)
	if call != logslice.None {
		tool = t.Entries[call].Tool
	}
	it.Text = logslice.LazyText(func() string { return unwrapClaude(textOf(content), tool) })
	meta, words := record.Get("toolUseResult"), ""
	switch {
	case it.Status == logslice.Failed:
		words = readRefusal(&it, textOf(content), tool, record)
	case tool == "AskUserQuestion":
		if words = questionAnswers(it.Text.String(), meta); words != "" {
			it.Text = logslice.Text{}
		}
	case tool == "ExitPlanMode":
		words, it.Text = "The plan is approved.", logslice.Text{} // the rest repeats the model's plan
	case meta.Get("interrupted").IsTrue(), meta.Word("status") == "async_launched", meta.Has("backgroundTaskId"):
		it.Status = logslice.Partial
	case tool == "WebFetch":
		t.Blind(logslice.None, "WebFetch logs a smaller model's digest of a page, not the page")
	}
	result := add(t.Builder, it)
	if name, isPreview := savedName(content); name != "" {
		t.noteSaved(result, name)
		t.Blind(logslice.None, noteShortened)
	} else if isPreview {
		t.Blind(result, "only a preview of the output is in the log; the rest was saved where it cannot be read")
	}
	if agent := meta.Word("agentId"); agent != "" && !strings.HasPrefix(tool, "mcp__") {
		t.Spawned(call, claudeAgentID(record.Word("sessionId"), agent))
	}
	addAnswer(t.Builder, call, words, p)
}

// readRefusal marks a failed result as denied if it is a refusal, and takes out of
// it the words that the person gave as the reason. The text must still have its
// wrapper, which is what tells a command's output from a refusal.
func readRefusal(it *item, text, tool string, record value) (words string) {
	if record.Get("toolDenialKind").Exists() || isClaudeDenial(strings.TrimPrefix(text, "<tool_use_error>"), tool) {
		it.Status = logslice.Denied
	}
	if !hasAnyPrefix(text, "The user doesn't want to proceed", "The user doesn't want to take this action") {
		return ""
	}
	it.Status = logslice.Denied
	// An MCP server, and a command before version 2, write their errors from the
	// first byte, so they could write this.
	forgeable := tool == "" || strings.Contains(strings.ToLower(tool), "mcp") || tool == "Bash" && hasAnyPrefix(record.Word("version"), "0.", "1.")
	if forgeable && record.Word("toolUseResult") != "User rejected tool use" {
		return ""
	}
	for _, marker := range []string{"the user said:", "the following reason for the rejection:"} {
		if refusal, said, ok := strings.Cut(text, marker); ok {
			it.Text = logslice.NewText(refusal + marker)
			return strings.TrimSpace(said)
		}
	}
	return ""
}

// isClaudeDenial knows the errors that a rule or a hook gives in a call's place.
func isClaudeDenial(text, tool string) bool {
	return hasAnyPrefix(text, "Permission to use ", "Permission for this ", "Claude requested permissions to ", "[Request interrupted by user for tool use]",
		"PreToolUse:", "Hook PreToolUse:", "Blocked by hook", "Permission denied by hook", "Execution stopped by PreToolUse hook", tool+" operation blocked by hook")
}

// questionAnswers returns the questions that were shown, with their answers.
func questionAnswers(text string, meta value) string {
	var asked inquiry
	for question, chosen := range meta.Get("answers").Members() {
		asked.add(question, textOf(chosen), meta.Get("annotations").Get(question).Word("notes"))
	}
	for _, prefix := range []string{"User has answered your questions: ", "Your questions have been answered: "} {
		if pairs, ok := strings.CutPrefix(text, prefix); ok && asked == nil {
			pairs, _, _ = strings.Cut(pairs, ". You can now continue with ")
			return pairs
		}
	}
	return asked.String()
}

func unwrapClaude(text, tool string) string {
	if strings.Contains(text, reminderOpen) {
		for _, reminder := range knownReminders {
			text = strings.ReplaceAll(text, reminderOpen+"\n"+reminder+"\n"+reminderClose, "")
		}
		text = strings.TrimRight(text, "\n")
	}
	for _, tag := range []string{"tool_use_error", "persisted-output"} {
		if inner, ok := strings.CutPrefix(text, "<"+tag+">"); ok {
			text = strings.TrimSpace(strings.TrimSuffix(inner, "</"+tag+">"))
		}
	}
	switch tool {
	case "Read", "Edit", "MultiEdit", "Write":
		return withoutLineNumbers(text)
	case "Bash":
		if code, ok := strings.CutPrefix(text, "Exit code "); ok {
			return strings.TrimPrefix(strings.TrimLeft(code, "-0123456789"), "\n")
		}
	}
	return text
}

// withoutLineNumbers takes a number and an arrow or tab off the front of each line.
func withoutLineNumbers(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		i := 0
		for i < len(line) && line[i] == ' ' {
			i++
		}
		digits := i
		for i < len(line) && line[i] >= '0' && line[i] <= '9' {
			i++
		}
		if rest, ok := strings.CutPrefix(line[i:], "→"); ok && i > digits {
			line = rest
		} else if rest, ok := strings.CutPrefix(line[i:], "\t"); ok && i > digits {
			line = rest
		}
		out.WriteString(line)
	}
	return out.String()
}
