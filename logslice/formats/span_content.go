package formats

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

const blindNoContent = "the span holds no content: its capture was off"

// spanText makes the items of a span from text that is already decoded.
type spanText struct {
	place
	span  *span
	items []item
}

// history returns what a model span was shown.
func (s *span) history() []item {
	if s.prompt != nil {
		return s.prompt(placeOf(s.record, s.start))
	}
	t := spanText{place: placeOf(s.record, s.start), span: s}
	if system := s.any("gen_ai.system_instructions"); hasAnyPrefix(system, "[", "{") {
		t.documents(system, func(part value) { t.part("system", part) })
	} else {
		t.say("system", system)
	}
	t.messages("gen_ai.input.messages", "user", "llm.input_messages.", "gen_ai.prompt.")
	t.events(false)
	if len(t.items) == 0 {
		return nil
	}
	return append(s.tools(), t.items...)
}

// tools returns the definitions of the tools that a model span was offered.
func (s *span) tools() []item {
	t := spanText{place: placeOf(s.record, s.start), span: s}
	define := func(tool value) { t.items = appendTool(t.items, tool, t.place) }
	t.documents(s.any("gen_ai.tool.definitions"), define)
	for _, tool := range s.indexed("llm.tools.") {
		t.documents(tool["tool.json_schema"], define)
	}
	for _, f := range s.indexed("llm.request.functions.") {
		t.items = append(t.items, t.classed(toolListing, f["name"], logslice.NewText(f["description"]+"\n"+f.any("parameters", "input_schema"))))
	}
	return t.items
}

// reply returns what a model span answered.
func (s *span) reply() []item {
	if s.completion != nil {
		return s.completion(placeOf(s.record, s.end))
	}
	t := spanText{place: placeOf(s.record, s.end), span: s}
	t.messages("gen_ai.output.messages", "assistant", "llm.output_messages.", "gen_ai.completion.")
	t.events(true)
	return t.items
}

// retrieved returns the documents that a retrieval span found.
func (s *span) retrieved() []item {
	t := spanText{place: placeOf(s.record, s.end), span: s}
	found := func(id, text string) { t.items = append(t.items, t.classed(attachment, id, logslice.NewText(text))) }
	t.documents(s.any("gen_ai.retrieval.documents"), func(d value) {
		found(d.Word("id"), documentText(d))
	})
	for _, d := range s.indexed("retrieval.documents.") {
		found(d["document.id"], d["document.content"])
	}
	return t.items
}

// documents visits the elements of a list in JSON text. Exporters cut long values
// short, so whatever is whole is kept.
func (t *spanText) documents(text string, visit func(value)) {
	var scanner rawjson.Scanner
	scanner.Reset(text, 1)
	for scanner.More() {
		list, fault := scanner.Next()
		for element := range list.Items() {
			visit(element)
		}
		if fault.Err != nil && list.Exists() && len(t.items) > 0 {
			t.items[len(t.items)-1].blind = blindTruncated
		} else if !list.Exists() {
			t.say("", text) // not JSON after all, so of no known author
			return
		}
	}
}

// messages reads the first of the conventions that the span follows.
func (t *spanText) messages(key, role string, prefixes ...string) {
	before := len(t.items)
	t.documents(t.span.any(key), func(m value) {
		for part := range m.Any("parts", "content").Items() {
			t.part(cmp.Or(m.Word("role"), role), part)
		}
	})
	for _, prefix := range prefixes {
		if len(t.items) == before {
			for _, m := range t.span.indexed(prefix) {
				t.flattened(cmp.Or(m["role"], role), m)
			}
		}
	}
}

func (t *spanText) part(role string, part value) {
	switch kind := part.Word("type"); kind {
	case "tool_call", "server_tool_call":
		t.callOf(part.Word("id"), part.Word("name"), part.Any("arguments", "server_tool_call").String())
	case "tool_call_response", "server_tool_call_response":
		body := part.Any("response", "result", "server_tool_call_response")
		text := textOf(body)
		if kind == "server_tool_call_response" {
			text = logslice.Wording(body)
		}
		t.resultOf(part.Word("id"), text)
		t.items[len(t.items)-1].blind = cmp.Or(missing(body), redaction(text))
	case "reasoning":
		t.say("reasoning", part.Get("content").String())
	case "blob", "uri", "file":
		t.items = append(t.items, item{Entry: t.classed(attachment, part.Word("uri"), logslice.Text{}).Entry, blind: blindImage})
	case "compaction":
		t.items = append(t.items, t.classed(summary, "", lazyText(part.Get("content"))))
	case "", "text", "input_text", "output_text":
		t.say(role, blockText(part))
	default:
		it := t.unknown("part "+kind, part)
		if it.Position = t.Position; isMedia(part) {
			it = t.gap(blindImage)
		}
		t.items = append(t.items, it)
	}
}

// flattened reads a message whose fields are attributes of their own.
func (t *spanText) flattened(role string, m attributes) {
	calls := m.indexed("tool_calls.")
	if name := m.any("function_call_name", "function_call.name"); name != "" {
		calls = append(calls, attributes{"name": name, "arguments": m.any("function_call_arguments_json", "function_call.arguments")})
	}
	texts, repeated, first, media := []string{m["content"]}, len(calls) > 0, len(t.items), false
	for _, content := range m.indexed("contents.") {
		switch {
		case content["function.name"] != "" && !repeated:
			calls = append(calls, content)
		case slices.Contains([]string{"image", "audio", "video", "file"}, content["message_content.type"]):
			media = role != "assistant"
		case content["message_content.type"] == "reasoning":
			t.say("reasoning", content["message_content.text"])
		case content["message_content.text"] != m["content"]:
			texts = append(texts, content["message_content.text"])
		}
	}
	if text := strings.TrimSpace(strings.Join(texts, "\n")); role == "tool" || role == "function" || m["tool_call_id"] != "" {
		t.resultOf(m["tool_call_id"], text)
	} else {
		t.say(role, text)
	}
	if media && len(t.items) == first {
		t.items = append(t.items, t.gap(blindImage))
	} else if media {
		t.items[len(t.items)-1].blind = blindImage
	}
	for _, call := range calls {
		t.callOf(call["id"], call.any("function.name", "name"), call.any("function.arguments", "arguments"))
	}
}

// events reads the messages that older instrumentation writes as span events.
func (t *spanText) events(choices bool) {
	if len(t.items) > 0 {
		return
	}
	for event := range t.span.record.Any("events", "span_events").Items() {
		name := event.Any("name", "event_name").String()
		if !strings.HasPrefix(name, "gen_ai.") || (name == "gen_ai.choice") != choices {
			continue
		}
		a := readAttributes(event.Get("attributes"))
		role, text, calls := between(name, "gen_ai.", ".message"), a.any("content", "message"), a["tool_calls"]
		if choices {
			role = "assistant"
			if m, _ := rawjson.Parse(text); m.Has("content") || m.Has("tool_calls") {
				text, calls = textOf(m.Get("content")), m.Get("tool_calls").Raw()
			}
		}
		if role == "tool" {
			t.resultOf(a["id"], text)
		} else if role != "" {
			t.say(role, text)
		}
		t.documents(calls, func(call value) {
			it := chatCall(call, t.place)
			t.callOf(it.ID, it.Tool, it.Arguments)
		})
	}
}

func (t *spanText) say(role, text string) {
	c := loaded
	switch {
	case text == "":
		return
	case role == "tool", role == "tool-response", role == "user" && strings.HasPrefix(text, "Observation:"):
		t.resultOf("", strings.TrimSpace(strings.TrimPrefix(text, "Observation:")))
		return
	case role == "user":
		c = human
	case role == "system", role == "developer":
		c.author = logslice.Operator
	case role == "assistant", role == "model":
		c.author = logslice.Agent
	case role == "reasoning":
		c.author = logslice.Reasoning
	}
	t.items = append(t.items, item{Entry: t.classed(c, "", logslice.NewText(text)).Entry, blind: redaction(text)})
}

func (t *spanText) callOf(id, tool, arguments string) {
	t.items = append(t.items, t.call(t.span.record, id, tool, arguments))
}

func (t *spanText) resultOf(id, text string) {
	it := t.result(id, value{}, false)
	it.Text, it.blind = logslice.NewText(text), redaction(text)
	t.items = append(t.items, it)
}

func redaction(text string) string {
	if text == "__REDACTED__" {
		return blindRedacted
	}
	return ""
}

// execution returns the call and the result that a tool span records.
func (s *span) execution() (call, result item) {
	t := spanText{place: placeOf(s.record, s.start), span: s}
	id := s.any("gen_ai.tool.call.id", "tool.id", "tool_call.id")
	tool := cmp.Or(s.any("gen_ai.tool.name", "tool.name", "traceloop.entity.name"), strings.TrimPrefix(s.record.Any("name", "operationName").String(), "execute_tool "))
	t.callOf(id, tool, s.any("gen_ai.tool.call.arguments", "gcp.vertex.agent.tool_call_args", "input.value", "traceloop.entity.input"))
	t.time = s.end
	t.resultOf(id, cmp.Or(s.any("gen_ai.tool.call.result", "gcp.vertex.agent.tool_response", "output.value", "traceloop.entity.output"), s.record.Get("status").Word("message")))
	call, result = t.items[0], t.items[1]
	if result.Text.String() == "" {
		result.blind = blindNoContent
	}
	if s.failed() {
		result.Status = logslice.Failed
	}
	return call, result
}
