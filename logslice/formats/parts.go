package formats

import (
	"slices"
	"strings"

	"agenttracer/logslice"
)

// Frameworks give the model APIs' messages and parts other names. A log can open
// with a plain prompt and show its framework only later, so these are dialects
// that the reader of chat messages tells apart message by message.

// isDialectMessage knows the messages that have no role, or no content.
func isDialectMessage(m value) bool {
	if parts := m.Get("parts"); parts.IsArray() {
		return m.Has("role") || isPydanticMessage(m) || parts.First().Has("text") && !parts.First().Has("type")
	}
	role, _ := langChainMessage(m)
	return role != ""
}

// appendDialect adds the items of a framework's message, if m is one.
func appendDialect(items []item, m value, p place) ([]item, bool) {
	if isPlainMessage(m) {
		return items, false
	}
	role := strings.ToLower(m.Word("role"))
	switch parts := m.Get("parts"); {
	case parts.IsArray() && isPydanticMessage(m):
		return appendPydantic(items, m, p), true
	case parts.IsArray() && role == "" && isDialectMessage(m): // the Gemini API's default
		return appendParts(items, "user", parts, p), true
	case role != "" && (parts.IsArray() || m.Has("toolInvocations") || m.Has("experimental_attachments")):
		return appendCalls(appendSteps(appendStrays(items, m, p), role, m, p), len(items), m, p), true
	}
	if role, fields := langChainMessage(m); role != "" {
		return appendLangChain(items, role, fields, p), true
	}
	if role == "" || !hasDialectPart(m, role) || m.Has("tool_call_id") {
		return items, false
	}
	return appendCalls(appendParts(appendStrays(items, m, p), role, m.Get("content"), p), len(items), m, p), true
}

// isPlainMessage rules out every dialect in one pass, which spares most messages the rest.
func isPlainMessage(m value) bool {
	for key, member := range m.Members() {
		switch key {
		case "parts", "type", "toolInvocations", "experimental_attachments":
			return false
		case "content":
			if member.IsArray() {
				return false
			}
		}
	}
	return true
}

func hasDialectPart(m value, role string) bool {
	content := m.Get("content")
	if !content.IsArray() {
		return false
	}
	for part := range content.Items() {
		switch kind := part.Word("type"); {
		case strings.HasPrefix(kind, "tool-") && part.Has("toolCallId"), kind == "tool-approval-response":
			return true
		case role != "user" && role != "assistant": // a tool's own data can look like anything
		case kind == "reasoning", kind == "tool_use" && m.Has("tool_calls"), kind == "" && isBedrockBlock(part):
			return true
		}
	}
	return false
}

// appendParts adds the parts of one message, of whichever dialect.
func appendParts(items []item, role string, parts value, p place) []item {
	var words []string // neighbouring texts are one message
	first := len(items)
	for part := range parts.Items() {
		if text, ok := plainText(part); ok {
			words = append(words, text)
			continue
		}
		if role != "user" { // a prompt stays whole around its attachments
			items, words = appendWords(items, role, strings.Join(words, "\n"), p), nil
		}
		items = appendPart(items, role, part, p)
	}
	if role == "user" {
		return appendPrompt(items, first, words, p)
	}
	return appendWords(items, role, strings.Join(words, "\n"), p)
}

// appendPrompt ends a user's message, whose other items start at first, with its words.
func appendPrompt(items []item, first int, words []string, p place) []item {
	for _, request := range appendWords(nil, "user", strings.Join(words, "\n"), p) {
		items = append(items[:first], withRequest(items[first:], request)...)
	}
	return items
}

// plainText returns the text of a part that is nothing else.
func plainText(part value) (string, bool) {
	switch kind := part.Word("type"); {
	case !part.IsObject():
		return part.String(), true
	case kind == "text", kind == "input_text", kind == "output_text":
		return part.Any("text", "content").String(), isBlank(part.Get("citations"))
	case kind == "" && isGuardedText(part):
		return part.Get("guardContent").Get("text").Get("text").String(), true
	default:
		return part.Get("text").String(), kind == "" && part.Get("text").Exists() && !part.Get("thought").IsTrue() &&
			!isGeminiAction(part) && !part.Any("toolUse", "toolResult").Exists()
	}
}

// appendWords adds a text as its role's.
func appendWords(items []item, role, text string, p place) []item {
	if text == "" {
		return items
	}
	switch role {
	case "user":
		return append(items, p.message(logslice.Human, logslice.NewText(text)))
	case "assistant", "model":
		return append(items, p.message(logslice.Agent, logslice.NewText(text)))
	case "system", "developer":
		return append(items, p.message(logslice.Operator, logslice.NewText(text)))
	}
	return append(items, p.classed(loaded, role, logslice.NewText(text)))
}

func appendPart(items []item, role string, part value, p place) []item {
	switch kind := part.Word("type"); {
	case kind == "" && isBedrockBlock(part):
		return appendBedrockBlock(items, role, part, p)
	case kind == "" && part.Has("toolCallId"):
		return append(items, chatCall(part, p))
	case kind == "":
		return appendGeminiPart(items, part, p)
	case kind == "reasoning":
		return appendThought(items, part.Any("text", "reasoning", "summary", "content"), p)
	case strings.HasPrefix(kind, "tool-"), kind == "dynamic-tool":
		return appendVercelTool(items, part, p)
	case kind == "tool_call", kind == "server_tool_call":
		return append(items, chatCall(part, p))
	case kind == "tool_call_response", kind == "server_tool_result":
		return append(items, p.result(part.Any("tool_call_id", "id").String(), part.Any("response", "result", "output"), part.Word("status") == "error"))
	case kind == "tool_result":
		return append(items, resultBlock(part, p))
	case strings.HasPrefix(kind, "source"): // cites a page that a hosted search showed the model
		return append(items, unread(part, blindHosted, p))
	case kind == "step-start", kind == "redacted_thinking", kind == "redacted-reasoning",
		role == "assistant" && strings.HasPrefix(kind, "data-"): // for the user interface alone
		return items
	case isResponseItem(part):
		items, _ = appendResponseItem(items, part, p)
		return items
	case kind == "thinking", kind == "compaction", kind == "text" && role == "assistant", strings.HasSuffix(kind, "tool_use"), strings.HasSuffix(kind, "_tool_result"):
		return appendAssistantBlock(items, part, p)
	}
	return append(items, attachedBlock(part, p))
}

func appendThought(items []item, thought value, p place) []item {
	if isBlank(thought) {
		return items
	}
	return append(items, p.message(logslice.Reasoning, lazyText(thought)))
}

// readsPages knows the hosted tools whose results name the pages and leave out their text.
func readsPages(tool string) bool { return strings.Contains(tool, "search") || tool == "url_context" }

// unread stands for outside content of which the log holds at most a description.
func unread(description value, why string, p place) item {
	it := p.classed(attachment, "", lazyText(description))
	it.blind = why
	return it
}

// appendCalls adds the calls that a message lists beside its content, whose items
// start at first. LangChain has them in both, and only the list is complete.
func appendCalls(items []item, first int, m value, p place) []item {
	var calls []item
	listed := map[string]bool{}
	for call := range m.Get("tool_calls").Items() {
		calls = append(calls, chatCall(call, p))
		listed[call.Word("id")] = true
	}
	own := slices.DeleteFunc(items[first:], func(it item) bool { return it.Kind == logslice.Call && listed[it.ID] })
	return append(items[:first+len(own)], calls...)
}

func isRequest(it item) bool { return it.IsRequest() }

// onlyMember returns what an object of one member holds, or else the value.
func onlyMember(v value) value {
	only := v
	n := 0
	for _, member := range v.Members() {
		only, n = member, n+1
	}
	if n != 1 {
		return v
	}
	return only
}
