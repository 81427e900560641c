package formats

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// clineTask reads api_conversation_history.json, in which the editor extensions
// Cline, Roo Code and Kilo Code keep a task. Results stand there as the user's text.
type clineTask struct{}

func (clineTask) Name() string { return "Cline and Roo Code tasks" }

func (clineTask) Claim(record value) logslice.Claim {
	if !isMessageList(record) {
		return logslice.Claim{}
	}
	for m := range record.Items() {
		for block := range m.Get("content").Items() {
			if !block.IsString() {
				block = block.Get("text")
			}
			start := block.Prefix(1 << 10)
			if _, _, isResult := cutResultHeader(start); m.Word("role") == "user" && (isResult || strings.HasPrefix(start, "<environment_details>")) {
				return logslice.Claim{Strength: logslice.Alone}
			}
		}
	}
	return logslice.Claim{}
}

func (clineTask) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: timeOf(record.First().Get("ts"))}
}

// cutResultHeader splits "[read_file for 'a.md'] Result:\nhello".
func cutResultHeader(text string) (tool, body string, ok bool) {
	header, body, ok := strings.Cut(text, "] Result:")
	if !ok || !strings.HasPrefix(header, "[") {
		return "", text, false
	}
	tool, _, _ = strings.Cut(header[1:], " ")
	return tool, strings.TrimPrefix(body, "\n"), true
}

func (clineTask) Decode(in *logslice.Input) {
	for _, task := range documents(in, value.IsArray) {
		r := taskReader{dialogue: newDialogue(in, "cline", habits{asking: []string{"ask_followup_question"}, numbering: []string{"read_file"}, separators: []string{" | "}})}
		r.ID = filepath.Base(filepath.Dir(in.File))
		r.feedback = sync.OnceValue(func() []string { return typedFeedback(sideFile(filepath.Join(filepath.Dir(in.File), clineDisplay))) })
		for m := range task.Items() {
			switch p := placeAt(m, "ts"); {
			case m.Get("isSummary").IsTrue():
				r.note(summary, "", textOf(m.Get("content")), p)
			case m.Word("role") == "user":
				r.user(m.Get("content"), p)
			default:
				r.reply(m, p)
			}
		}
	}
}

// typedFeedback returns what the editor's own record says that the person typed.
func typedFeedback(displayed string) (typed []string) {
	messages, _ := rawjson.Parse(displayed)
	for m := range messages.Items() {
		if text := strings.TrimSpace(m.Get("text").String()); m.Word("say") == "user_feedback" && text != "" {
			typed = append(typed, text)
		}
	}
	return typed
}

type taskReader struct {
	*dialogue
	feedback func() []string
	waiting  []int // the calls of the last reply
}

func (r *taskReader) reply(m value, p place) {
	r.EndBatch()
	r.waiting = nil
	items, _ := appendMessage(nil, m, p)
	for _, it := range items {
		written := []item{it}
		if it.Kind == logslice.Message && it.Author == logslice.Agent {
			written = xmlCalls(it)
		}
		for _, it := range written {
			if arguments, _ := rawjson.Parse(it.Arguments); it.Tool == "use_mcp_tool" && arguments.Has("tool_name") {
				it.Tool, it.Arguments = mcpName(arguments.Word("server_name"), arguments.Word("tool_name")), arguments.Get("arguments").String()
			}
			if i := add(r.Builder, it); it.Kind == logslice.Call {
				r.waiting = append(r.waiting, i)
			}
		}
	}
}

var (
	taskTags     = map[string]class{"task": human, "user_message": human, "feedback": human}
	taskOpenings = []opening{
		{"# task_progress", harness}, {"# TODO LIST", harness}, {"# Todo List", harness}, {"[ERROR] You did not use a tool", harness},
		{"<environment_details>", attachment},
	}
)

func (r *taskReader) user(content value, p place) {
	blocks := slices.Collect(content.Items())
	for i := 0; i < len(blocks); i++ {
		block, text, p := blocks[i], partText(blocks[i]), p.within(blocks[i])
		_, body, isResult := cutResultHeader(text)
		switch c := classify(text, taskOpenings, human); {
		case block.Word("type") == "tool_result":
			it := resultBlock(block, p)
			_, body, _ = cutResultHeader(it.Text.String())
			r.outcome(it, r.CallOf(it.ID), body)
		case !isTextBlock(block):
			add(r.Builder, attachedBlock(block, p))
		case isResult && strings.TrimSpace(body) == "" && i+1 < len(blocks) && isTextBlock(blocks[i+1]):
			i++ // whatever it starts with, the next block is the result
			r.outcome(p.within(blocks[i]).result("", value{}, false), r.nextWaiting(), partText(blocks[i]))
		case isResult:
			r.outcome(p.result("", value{}, false), r.nextWaiting(), body)
		case hasAnyPrefix(text, "Tool [", "Skipping tool "):
			r.outcome(p.textResult("", logslice.Denied, nil), r.nextWaiting(), text)
		case c != human:
			r.Cwd = cmp.Or(r.Cwd, between(text, "# Current Working Directory (", ") Files"), between(text, "# Current Workspace Directory (", ") Files"))
			r.note(c, "environment", text, p)
		default:
			r.text(text, p)
		}
	}
}

// text reads a block that is not marked as a result. After a call it may still be one.
func (r *taskReader) text(text string, p place) {
	parts := sections(text, taskTags, loaded)
	if len(r.Entries) == 0 && !strings.HasPrefix(strings.TrimSpace(text), "<") {
		parts = []section{{class: human, text: text}}
	}
	resumes := strings.HasPrefix(text, "[TASK RESUMPTION]")
	for i := range parts {
		if s := &parts[i]; s.class == human && len(r.waiting) > 0 && !resumes && !r.confirmed(s.text) {
			s.class = loaded
		} else if s.tag == "" && resumes && i == 0 {
			s.class = harness
		}
	}
	r.prompt(parts, p)
}

func (r *taskReader) nextWaiting() int {
	for _, call := range r.waiting {
		if len(r.Entries[call].Results) == 0 {
			return call
		}
	}
	return logslice.None
}

// confirmed reports whether the person typed a text. A page can write its tags too.
func (r *taskReader) confirmed(text string) bool {
	return slices.Contains(r.feedback(), text)
}

// outcome adds a result, and apart from it the person's words within.
func (r *taskReader) outcome(it item, call int, body string) {
	if call != logslice.None {
		it.ID, it.Tool = r.Entries[call].ID, r.Entries[call].Tool
	}
	if hasAnyPrefix(body, "The user denied this operation", `{"status":"denied"`) {
		it.Status = logslice.Denied
	} else if hasAnyPrefix(body, "The tool execution failed", `{"status":"error"`) {
		it.Status = logslice.Failed
	}
	p := place{it.Position, it.Time}
	said, after := typedIn(body)
	switch {
	case said != "" && slices.Contains(r.asking, it.Tool):
		it.Text = logslice.NewText(said)
		r.result(it)
	case said != "" && slices.Contains([]string{"attempt_completion", "plan_mode_respond", "plan_mode_response"}, it.Tool):
		it.Text = logslice.Text{} // the agent had finished, so this is the next request
		r.result(it)
		r.note(human, "", said, p)
	case said != "" && r.confirmed(said):
		it.Text = logslice.NewText(strings.Replace(body, said, "", 1))
		r.answer(r.result(it), said, p)
		return
	default:
		it.Text = logslice.NewText(body)
		r.result(it)
		return
	}
	r.prompt(sections(after, nil, loaded), p) // the files and pages that the person mentioned
}

// typedIn returns the first element that claims to be the person's, and what follows it.
func typedIn(body string) (said, after string) {
	first := len(body)
	for _, tag := range []string{"answer", "feedback", "user_message"} {
		if at := strings.Index(body[:first], "<"+tag+">"); at >= 0 {
			first, said = at, tagged(body, tag)
			_, after, _ = strings.Cut(body[at:], "</"+tag+">")
		}
	}
	return said, after
}
