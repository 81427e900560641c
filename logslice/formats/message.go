package formats

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/logslice"
)

// appendMessage adds the items of one message of OpenAI's chat or Responses API,
// of Anthropic's, or of a benchmark run. It reports whether it knew the shape.
func appendMessage(items []item, m value, p place) ([]item, bool) {
	if items, ok := appendDialect(items, m, p); ok {
		return items, true
	}
	content := m.Get("content")
	role := strings.ToLower(strings.TrimSpace(m.Word("role")))
	if role == "" {
		return appendResponseItem(items, m, p)
	}
	switch items = appendTools(items, m.Get("tools"), p); {
	case m.Word("type") == "additional_tools":
		return items, true
	case role == "tool", role == "function", role != "assistant" && m.Get("tool_call_id").Exists():
		return append(items, toolMessage(m, p)), true
	case role == "system", role == "developer":
		return appendSystem(appendStrays(items, m, p), content, p), true
	case role == "user", role == "human":
		return appendUser(appendStrays(items, m, p), content, p), true
	case role == "assistant", role == "model", m.Get("tool_calls").IsArray(): // whatever it is called, no call is lost
		return appendAssistant(items, m, p), true
	default: // an author of whom nothing is known is not trusted
		return append(items, p.classed(loaded, role, lazyText(content))), true
	}
}

// appendStrays adds what a message holds beside its content, or in its place.
func appendStrays(items []item, m value, p place) []item {
	for key, member := range m.Members() {
		switch key {
		case "attachments", "documents", "context", "files":
			if !isBlank(member) {
				items = append(items, p.classed(attachment, key, wording(member)))
			}
		case "images":
			if !isBlank(member) {
				items = append(items, p.gap(blindImage))
			}
		case "parts", "text", "message", "body":
			if isBlank(m.Get("content")) && (key != "parts" || !member.IsArray()) {
				items = append(items, p.unknown("member "+key, member))
			}
		}
	}
	return items
}

// appendSystem keeps the application's words apart from the tools that it adds.
func appendSystem(items []item, content value, p place) []item {
	var said []string
	for block := range content.Items() {
		if block.Word("type") == "tool_addition" {
			items = appendTools(items, block.Get("tool"), p)
		} else {
			said = append(said, blockText(block))
		}
	}
	return append(items, p.message(logslice.Operator, logslice.NewText(strings.Join(said, "\n"))))
}

func toolMessage(m value, p place) item {
	content, fault := m.Get("content"), m.Get("error")
	hasFault := !isBlank(fault) && fault.Raw() != "false"
	it := p.result(m.Word("tool_call_id"), content, hasFault || m.Get("is_error").IsTrue())
	if it.Tool = m.Word("name"); it.Tool == "" {
		it.Tool = m.Get("tool_call").Word("function")
	}
	if hasFault && !fault.IsTrue() {
		it.Text = logslice.LazyText(func() string {
			if text := textOf(content); text != "" && text != fault.String() {
				return fault.String() + "\n" + text
			}
			return fault.String()
		})
	}
	return it
}

func isTextBlock(block value) bool {
	kind := block.Word("type")
	return !block.IsObject() || kind == "text" || kind == "input_text" || kind == "output_text"
}

// appendUser keeps the person's words apart from the results and documents that
// share their message.
func appendUser(items []item, content value, p place) []item {
	var typed []string
	first := len(items)
	for block := range content.Items() {
		switch {
		case isTextBlock(block):
			typed = append(typed, blockText(block))
		case block.Word("type") == "tool_result":
			items = append(items, resultBlock(block, p))
		default:
			items = append(items, attachedBlock(block, p))
		}
	}
	if text := strings.Join(typed, "\n"); text != "" {
		items = append(items[:first], withRequest(items[first:], p.message(logslice.Human, logslice.NewText(text)))...)
	}
	return items
}

// withRequest ends the items of a message with the words that were typed in it.
// A picture that the person pasted is a part of those words, so its blind spot
// moves to them. One that came with a result is the tool's.
func withRequest(items []item, request item) []item {
	if !slices.ContainsFunc(items, func(it item) bool { return it.Kind == logslice.Result }) {
		items = slices.DeleteFunc(items, func(it item) bool {
			pasted := it.blind == blindImage && it.Text.String() == "" && !strings.Contains(it.Source, "://")
			if pasted {
				request.blind = blindImage
			}
			return pasted
		})
	}
	return append(items, request)
}

func resultBlock(block value, p place) item {
	return p.result(block.Word("tool_use_id"), block.Get("content"), block.Get("is_error").IsTrue())
}

// attachedBlock reads a document, search result or picture.
func attachedBlock(block value, p place) item {
	source, body := block.Get("source"), block
	name := cmp.Or(block.Word("title"), block.Word("filename"), source.Word("url"))
	if source.IsString() {
		name = source.String()
	}
	if kind := block.Word("type"); kind == "search_result" {
		body = block.Get("content")
	} else if kind == "document" && !isMedia(block) {
		body = source.Any("data", "content")
	}
	it := p.classed(attachment, name, logslice.LazyText(func() string {
		return strings.TrimSpace(block.Word("context") + "\n" + textOf(body))
	}))
	it.blind = missing(block)
	return it
}

func appendAssistant(items []item, m value, p place) []item {
	if thought := m.Any("reasoning_content", "reasoning"); !isBlank(thought) {
		items = append(items, p.message(logslice.Reasoning, lazyText(thought)))
	}
	for block := range m.Get("content").Items() {
		items = appendAssistantBlock(items, block, p)
	}
	for call := range m.Get("tool_calls").Items() {
		items = append(items, chatCall(call, p))
	}
	if call := m.Get("function_call"); call.Exists() {
		items = append(items, chatCall(call, p))
	}
	return items
}

func appendAssistantBlock(items []item, block value, p place) []item {
	switch kind := block.Word("type"); {
	case kind == "tool_use", kind == "server_tool_use", kind == "toolCall":
		return append(items, p.call(block, block.Word("id"), block.Word("name"), block.Any("input", "arguments").String()))
	case kind == "mcp_tool_use":
		return append(items, p.call(block, block.Word("id"), mcpName(block.Word("server_name"), block.Word("name")), block.Get("input").String()))
	case strings.HasSuffix(kind, "_tool_result"):
		it := resultBlock(block, p)
		if strings.HasSuffix(block.Get("content").Word("type"), "_error") {
			it.Status = logslice.Failed
		}
		return append(items, it)
	case kind == "thinking":
		if thought := block.Any("thinking", "content"); !isBlank(thought) {
			return append(items, p.message(logslice.Reasoning, lazyText(thought)))
		}
	case kind == "compaction":
		it := p.classed(summary, "", lazyText(block.Get("content")))
		if isBlank(block.Get("content")) && !isBlank(block.Get("encrypted_content")) {
			it.blind = blindEncrypted
		}
		return append(items, it)
	case kind == "mcp_tool_listing":
		return appendTools(items, block.Get("tools"), p)
	case kind == "refusal", kind == "redacted_thinking", kind == "container_upload", kind == "fallback", isBlank(block), isMedia(block):
	case isTextBlock(block):
		for citation := range block.Get("citations").Items() {
			if cited := citation.Get("cited_text"); !isBlank(cited) {
				items = append(items, p.classed(attachment, citation.Any("url", "source", "document_title", "title").String(), lazyText(cited)))
			}
		}
		return append(items, p.message(logslice.Agent, lazyText(block)))
	default:
		return append(items, p.unknown("block "+typeName(block), block))
	}
	return items
}

func mcpName(server, tool string) string { return "mcp__" + server + "__" + tool }

// chatCall reads a call in any of the shapes that chat logs give it.
func chatCall(call value, p place) item {
	if call.Has("toolCallId") { // the Vercel AI SDK's
		return p.call(call, call.Word("toolCallId"), call.Word("toolName"), call.Any("input", "args").String())
	}
	detail := call.Any("function", "custom")
	if detail.IsString() {
		return p.call(call, call.Word("id"), detail.String(), call.Any("args", "arguments").String())
	}
	if !detail.Exists() {
		detail = call
	}
	return p.call(call, call.Word("id"), detail.Word("name"), detail.Any("arguments", "input", "args").String())
}
