package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// copilot reads the events of GitHub Copilot CLI, and the transcripts that VS Code
// writes in their shape.
type copilot struct{}

func (copilot) Name() string { return "Copilot CLI" }

func (copilot) Claim(record value) logslice.Claim {
	switch record.Word("type") {
	case "session.start", "user.message", "assistant.message", "tool.execution_start", "tool.execution_complete":
		return claimIf(record.Get("data").IsObject(), logslice.Keyed, "")
	}
	return logslice.Claim{}
}

func (copilot) Head(_ string, record value) logslice.Head {
	return logslice.Head{ID: record.Get("data").Word("sessionId"), Start: timeOf(record.Get("timestamp"))}
}

var copilotHabits = habits{asking: []string{"ask_user"}, numbering: []string{"view"}, separators: []string{". "}}

func (copilot) Decode(in *logslice.Input) {
	var r *copilotReader
	for _, record := range in.Records {
		kind, data := record.Word("type"), record.Get("data")
		if r == nil || kind == "session.start" && data.Word("sessionId") != r.main.ID {
			r = &copilotReader{in: in, agents: map[string]*dialogue{}, denials: map[string]value{}, told: map[[2]string]bool{}}
			r.main = newDialogue(in, "copilot", copilotHabits)
		}
		agent := cmp.Or(record.Word("agentId"), data.Word("parentToolCallId"))
		if !isCopilotBookkeeping(kind) && !r.event(r.agent(agent), kind, data, placeAt(record, "timestamp")) {
			r.agent(agent).unknown(record, placeAt(record, "timestamp"))
		}
	}
}

func isCopilotBookkeeping(kind string) bool {
	switch kind {
	case "session.start", "session.resume", "session.context_changed", "session.compaction_complete", "session.handoff",
		"permission.completed", "hook.end", "subagent.started":
		return false
	}
	return hasAnyPrefix(kind, "session.", "hook.", "permission.", "subagent.", "assistant.turn_", "assistant.fusion_", "assistant.usage",
		"assistant.intent", "external_tool.", "tool_search.", "mcp.", "human_response.", "abort") || strings.HasSuffix(kind, "_delta")
}

type copilotReader struct {
	in      *logslice.Input
	main    *dialogue
	agents  map[string]*dialogue // sub-agents share the file
	denials map[string]value     // by call id
	told    map[[2]string]bool   // the system prompts that each session has had
}

func (r *copilotReader) agent(id string) *dialogue {
	if id == "" {
		return r.main
	}
	if r.agents[id] == nil {
		d := newDialogue(r.in, "copilot", copilotHabits)
		d.ID, d.ParentID, d.Cwd, d.spawned = r.main.ID+"/"+id, r.main.ID, r.main.Cwd, true
		r.agents[id] = d
	}
	return r.agents[id]
}

func (r *copilotReader) event(d *dialogue, kind string, data value, p place) (known bool) {
	switch kind {
	case "session.start":
		d.ID, d.Cwd = data.Word("sessionId"), data.Get("context").Word("cwd")
	case "session.resume", "session.context_changed":
		d.Cwd = cmp.Or(data.Word("cwd"), data.Get("context").Word("cwd"), d.Cwd)
	case "session.compaction_complete", "session.handoff":
		d.note(summary, "", data.Any("summaryContent", "summary").String(), p)
	case "subagent.started":
		r.link(d, data.Word("toolCallId"))
	case "system.message":
		r.system(d, data.Get("content").String(), p)
	case "system.notification", "instruction.update":
		d.note(loaded, cmp.Or(data.Word("name"), "notification"), data.Get("content").String(), p)
	case "skill.invoked":
		d.note(instructions, cmp.Or(data.Word("path"), data.Word("name")), data.Get("content").String(), p)
	case "hook.end":
		d.note(hook, data.Word("hookType"), stringsIn(data.Get("output")), p)
	case "user.message":
		r.user(d, data, p)
	case "assistant.reasoning":
		d.say(logslice.Reasoning, data.Get("content"), p)
	case "assistant.message":
		d.EndBatch()
		d.say(logslice.Reasoning, data.Get("reasoningText"), p)
		d.say(logslice.Agent, data.Get("content"), p)
		for call := range data.Get("toolRequests").Items() {
			add(d.Builder, p.call(call, call.Word("toolCallId"), call.Word("name"), call.Get("arguments").String()))
		}
	case "tool.user_requested":
		d.note(human, "", stringsIn(data.Get("arguments")), p)
	case "tool.execution_start":
		if id := data.Word("toolCallId"); d.CallOf(id) == logslice.None {
			add(d.Builder, p.call(data, id, data.Word("toolName"), data.Get("arguments").String()))
		}
	case "permission.completed":
		if result := data.Get("result"); hasAnyPrefix(result.Word("kind"), "denied", "cancelled") {
			r.denials[data.Word("toolCallId")] = result
		}
	case "tool.execution_complete":
		r.result(d, data, p)
	default:
		return false
	}
	return true
}

// link finds the call that started a sub-agent, which another sub-agent may have made.
func (r *copilotReader) link(child *dialogue, call string) {
	if child == r.main {
		return
	}
	r.main.Spawned(r.main.CallOf(call), child.ID)
	for _, parent := range r.agents {
		parent.Spawned(parent.CallOf(call), child.ID)
	}
}

// system keeps what others wrote apart from the prompt that holds it.
func (r *copilotReader) system(d *dialogue, text string, p place) {
	once := func(c class, source, text string) {
		if !r.told[[2]string{d.ID, text}] {
			r.told[[2]string{d.ID, text}] = true
			d.note(c, source, text, p)
		}
	}
	for _, tag := range []string{"custom_instruction", "imported_custom_instruction", "memories", "available_skills"} {
		var elements string
		if text, elements = cutElements(text, tag); tag == "available_skills" {
			once(toolListing, tag, elements)
		} else {
			once(instructions, tag, elements)
		}
	}
	once(operator, "", text)
}

var copilotTags = map[string]class{"current_datetime": harness}

func (r *copilotReader) user(d *dialogue, data value, p place) {
	text, source, c := data.Get("content").String(), data.Word("source"), loaded
	switch {
	case data.Get("isAutopilotContinuation").IsTrue():
		c = harness
	case source == "", source == "user", d.spawned && strings.HasPrefix(source, "agent-"):
		c, source = human, ""
	case strings.HasPrefix(source, "agent-"):
		c = otherAgent
	case strings.HasPrefix(source, "skill-"):
		c = instructions
	}
	d.note(c, source, text, p)
	before, after, _ := strings.Cut(data.Get("transformedContent").String(), text)
	if i := strings.Index(before, "[[PLAN]]"); i >= 0 && strings.HasSuffix(before, "My request: ") {
		before = before[:i]
	}
	d.prompt(sections(before+"\n"+after, copilotTags, loaded), p)
	for file := range data.Get("attachments").Items() {
		name := file.Any("filePath", "path", "url", "displayName").String()
		if file.Word("type") == "blob" || file.Has("mimeType") {
			d.unseen(name, blindImage, p)
		} else {
			d.note(attachment, name, file.Any("text", "title").String(), p)
		}
	}
}

func (r *copilotReader) result(d *dialogue, data value, p place) {
	id, result, fault := data.Word("toolCallId"), data.Get("result"), data.Get("error")
	if !result.Exists() && !fault.Exists() {
		if call := d.CallOf(id); call != logslice.None {
			d.Entries[call].Status = failedIf(!data.Get("success").IsTrue())
			d.Blind(call, blindResult)
		}
		r.in.Problem(0, "the log holds no results, so it cannot show what the agent read; VS Code keeps them in chatSessions")
		return
	}
	content := cmp.Or(result.Get("content").Raw(), result.Raw())
	it := p.textResult(id, failedIf(fault.Exists() || endsInFailure(content)), func() string {
		return strings.TrimSpace(cmp.Or(result.Get("content").String(), stringsIn(result)) + "\n" + stringsIn(fault, "code"))
	})
	denial, denied := r.denials[id]
	if code := fault.Word("code"); denied || code == "denied" || code == "rejected" {
		it.Status = logslice.Denied
	}
	if strings.HasPrefix(content, `"Output too large to read at once`) {
		d.Blind(logslice.None, "long output was saved to a file, of which the agent saw only what it then read")
	} else if !isBlank(result.Get("binaryResultsForLlm")) {
		it.blind = blindImage
	}
	d.answer(d.result(it), denial.Get("feedback").String(), p)
}

// endsInFailure reads the exit code that follows a command's output.
func endsInFailure(raw string) bool {
	text, closed := strings.CutSuffix(raw, `>"`)
	rest := strings.TrimRight(text, "-0123456789")
	return closed && strings.HasSuffix(rest, " with exit code ") && text[len(rest):] != "0"
}
