package formats

import (
	"cmp"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
)

// openHands reads the conversations of OpenHands, which writes each event to a file.
type openHands struct{}

func (openHands) Name() string { return "OpenHands" }

// Whole implements logslice.Gatherer.
func (openHands) Whole(path string) string {
	rest, ok := strings.CutPrefix(filepath.Base(path), "event-")
	if number, _, _ := strings.Cut(rest, "-"); ok && len(number) >= 5 && strings.Trim(number, "0123456789") == "" && strings.Contains(rest, ".json") {
		return filepath.Dir(path)
	}
	return ""
}

func (openHands) Claim(record value) logslice.Claim {
	return claimIf(strings.HasSuffix(record.Word("kind"), "Event") && record.Has("source"), logslice.Keyed, "")
}

func (openHands) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: timeOf(record.Get("timestamp"))}
}

func (openHands) Decode(in *logslice.Input) {
	d := newDialogue(in, "openhands", habits{numbering: []string{"file_editor", "str_replace_editor"}, separators: []string{"\t"}})
	if d.ID = filepath.Base(in.File); d.ID == "events" {
		d.ID = filepath.Base(filepath.Dir(in.File))
	}
	for _, event := range in.Records { // only the terminal says where the agent works
		d.Cwd = cmp.Or(d.Cwd, event.Get("observation").Get("metadata").Word("working_dir"))
	}
	for _, event := range in.Records {
		p := placeAt(event, "timestamp")
		if !openHandsEvent(d, event, p) {
			add(d.Builder, p.unknown(cmp.Or(event.Word("kind"), typeName(event)), event))
		}
		d.note(instructions, stringsIn(event.Get("activated_skills")), stringsIn(event.Get("extended_content"), "type"), p)
	}
}

func openHandsEvent(d *dialogue, e value, p place) (known bool) {
	switch id := e.Word("tool_call_id"); e.Word("kind") {
	case "SystemPromptEvent":
		d.say(logslice.Operator, e.Get("system_prompt").Get("text"), p)
		d.note(instructions, "", e.Get("dynamic_context").Get("text").String(), p)
		for tool := range e.Get("tools").Items() {
			if tool.Has("mcp_tool") {
				d.note(toolListing, tool.Get("mcp_tool").Word("name"), stringsIn(tool.Get("mcp_tool")), p)
			}
		}
	case "MessageEvent":
		openHandsMessage(d, e, p)
	case "MessageEditEvent":
		d.note(human, "", e.Get("text").String(), p)
	case "AskUserAnswerEvent":
		d.note(answer, "", e.Get("option_label").String()+"\n"+e.Get("text").String(), p)
	case "ActionEvent":
		d.say(logslice.Reasoning, e.Get("reasoning_content"), p)
		d.note(agentWords, "", stringsIn(e.Get("thought"), "type"), p)
		add(d.Builder, p.call(e, id, e.Word("tool_name"), cmp.Or(e.Get("tool_call").Get("arguments").String(), e.Get("action").String())))
	case "ObservationEvent":
		o := e.Get("observation")
		it := p.textResult(id, failedIf(o.Get("is_error").IsTrue() || exitedBadly(o.Get("exit_code"))), func() string {
			return cmp.Or(stringsIn(o.Get("content"), "type", "image_urls"), stringsIn(o, "kind", "command", "metadata", "content", "screenshot_data", "full_output_save_dir"))
		})
		if o.Word("exit_code") == "-1" { // it is still running
			it.Status = logslice.Partial
		}
		if o.Get("screenshot_data").Exists() || strings.Contains(o.Get("content").Raw(), `"image_urls"`) {
			it.blind = blindImage
		}
		d.result(it)
		d.Cwd = cmp.Or(o.Get("metadata").Word("working_dir"), d.Cwd)
	case "UserRejectObservation":
		if reason := e.Get("rejection_reason"); e.Word("rejection_source") == "hook" {
			d.result(p.textResult(id, logslice.Denied, reason.String))
		} else {
			d.answer(d.result(p.textResult(id, logslice.Denied, value{}.String)), reason.String(), p)
		}
	case "AgentErrorEvent":
		d.result(p.result(id, e.Get("error"), true))
	case "ACPToolCallEvent": // written again as it goes on
		if d.CallOf(id) == logslice.None {
			add(d.Builder, p.call(e, id, cmp.Or(e.Word("tool_kind"), e.Word("title")), cmp.Or(e.Get("raw_input").String(), e.Word("title"))))
		}
		if output := e.Any("raw_output", "content"); output.Exists() {
			d.result(p.textResult(id, failedIf(e.Get("is_error").IsTrue()), func() string { return stringsIn(output, "type") }))
		}
	case "HookExecutionEvent":
		d.note(hook, e.Word("hook_command"), e.Get("additional_context").String(), p)
	case "Condensation", "CondensationSummaryEvent":
		d.note(summary, "", e.Get("summary").String(), p)
	case "CondensationRequest", "ConversationStateUpdateEvent", "ConversationErrorEvent", "PauseEvent", "InterruptEvent", "TokenEvent",
		"LLMCompletionLogEvent", "StreamingDeltaEvent", "SecurityAnalysisEvent", "ReactionEvent":
	default:
		return false
	}
	return true
}

func openHandsMessage(d *dialogue, e value, p place) {
	content, c := e.Get("llm_message").Get("content"), loaded
	switch source := e.Word("source"); {
	case source == "agent":
		c = agentWords
	case source == "user" && e.Get("sender").Exists():
		c = delegated
	case source == "user":
		c = human
	}
	d.note(c, "", stringsIn(content, "type", "image_urls"), p)
	if strings.Contains(content.Raw(), `"image_urls"`) {
		d.unseen("", blindImage, p)
	}
}
