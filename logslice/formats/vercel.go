package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// appendVercelTool adds a part of the Vercel AI SDK that is a call, a result or,
// in the messages of its user interface, both.
func appendVercelTool(items []item, part value, p place) []item {
	kind := part.Word("type")
	if inner := part.Get("toolInvocation"); inner.Exists() {
		part, kind = inner, ""
	}
	id, state := part.Word("toolCallId"), part.Word("state")
	switch {
	case state != "": // a tool of any name, even "result"
	case kind == "tool-result", kind == "tool-error":
		return append(items, vercelResult(part, p))
	case strings.HasPrefix(kind, "tool-approval-"):
		return items
	}
	tool := cmp.Or(part.Word("toolName"), strings.TrimPrefix(kind, "tool-"))
	call := p.call(part, id, tool, part.Any("input", "args", "rawInput").String())
	if part.Get("providerExecuted").IsTrue() && readsPages(tool) {
		call.blind = blindHosted
	}
	items = append(items, call)
	if state != "result" && !strings.HasPrefix(state, "output-") {
		return items
	}
	result := p.result(id, part.Any("output", "result", "errorText"), state == "output-error")
	if state == "output-denied" {
		result.Status = logslice.Denied
	}
	return append(items, result)
}

func vercelResult(part value, p place) item {
	output := part.Get("output")
	kind, body := output.Word("type"), part.Any("output", "experimental_content", "result", "error")
	if output.Has("value") && kind != "" || kind == "execution-denied" {
		body = output.Any("value", "reason")
	}
	it := p.result(part.Word("toolCallId"), body, strings.HasPrefix(kind, "error-") || part.Get("isError").IsTrue() || part.Has("error"))
	if kind == "execution-denied" {
		it.Status = logslice.Denied
	}
	return it
}

// appendSteps adds a message whose content is its parts. One of the SDK's user
// interface holds many steps of the model, each call beside its result.
func appendSteps(items []item, role string, m value, p place) []item {
	if !isBlank(m.Get("experimental_attachments")) { // encoded, even if they are text
		items = append(items, p.gap(blindImage))
	}
	parts := m.Get("parts")
	if isBlank(parts) {
		for call := range m.Get("toolInvocations").Items() {
			items = appendVercelTool(items, call, p)
		}
		return appendParts(items, role, m.Get("content"), p)
	}
	if parts.First().Word("type") != "step-start" {
		return appendParts(items, role, parts, p)
	}
	var results []item // the calls of a step were chosen before any had a result
	for part := range parts.Items() {
		if part.Word("type") == "step-start" {
			items, results = append(items, results...), nil
		} else if text, ok := plainText(part); ok {
			items = appendWords(items, role, text, p)
		} else if items = appendPart(items, role, part, placeOf(part, p.time)); len(items) > 0 && !part.Get("providerExecuted").IsTrue() {
			if last := len(items) - 1; part.Any("state", "toolInvocation").Exists() && items[last].Kind == logslice.Result {
				items, results = items[:last], append(results, items[last])
			}
		}
	}
	return append(items, results...)
}

// adoptVercel reads the attributes of the SDK's own telemetry.
func (s *span) adoptVercel() {
	if tool := s.any("ai.toolCall.name"); tool != "" {
		s.setTool(tool, s.any("ai.toolCall.id"), s.any("ai.toolCall.args", "ai.toolCall.input"), decoded(s.any("ai.toolCall.result", "ai.toolCall.output")))
	}
	if operation := s.any("ai.operationId"); !strings.HasSuffix(operation, ".doGenerate") && !strings.HasSuffix(operation, ".doStream") {
		return
	}
	s.prompt = func(p place) []item {
		return withTools(parsed(s.any("ai.prompt.tools")), promptItems(s.any("ai.prompt.messages"), p), p)
	}
	s.completion = func(p place) []item {
		items := appendWords(nil, "assistant", s.any("ai.response.text", "ai.result.text"), p)
		for call := range parsed(s.any("ai.response.toolCalls", "ai.result.toolCalls")).Items() {
			items = appendVercelTool(items, call, p)
		}
		return items
	}
}
