package formats

import (
	"slices"
	"strings"

	"agenttracer/logslice"
)

// langChainMessage returns the role and the fields of a message as dumps,
// messages_to_dict or model_dump writes it. The role is empty if m is none.
func langChainMessage(m value) (role string, fields value) {
	kind, fields := m.Word("type"), m
	switch {
	case kind == "":
		return "", m
	case kind == "constructor":
		for name := range m.Get("id").Items() {
			kind = name.String()
		}
		fields = m.Get("kwargs")
	case m.Get("data").Has("additional_kwargs"), (kind == "human" || kind == "ai") && m.Has("data"):
		fields = m.Get("data")
	case kind != "human" && kind != "ai" && !m.Has("additional_kwargs") && !m.Has("tool_call_id"):
		return "", m // other logs have records of the types "system" and "tool" too
	}
	if !fields.Has("content") {
		return "", m
	}
	switch kind = strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(kind, "Chunk"), "Message")); kind {
	case "human":
		return "user", fields
	case "ai":
		return "assistant", fields
	case "system", "tool", "function", "remove":
		return kind, fields
	case "chat":
		return strings.ToLower(fields.Word("role")), fields
	}
	return "", m
}

func appendLangChain(items []item, role string, m value, p place) []item {
	first, extra, name := len(items), m.Get("additional_kwargs"), m.Word("name")
	switch {
	case role == "tool", role == "function":
		it := toolMessage(m, p)
		if m.Word("status") == "error" {
			it.Status = logslice.Failed
		}
		return append(items, it)
	case extra.Word("lc_source") == "summarization":
		return append(items, p.classed(summary, "", lazyText(m.Get("content"))))
	case role == "user" && name != "" && !speaksFirst(items, name): // graphs pass an agent's report on in this role
		return append(items, p.classed(otherAgent, name, lazyText(m.Get("content"))))
	}
	items = appendParts(appendThought(items, extra.Get("reasoning_content"), p), role, m.Get("content"), p)
	if role == "user" {
		for i := first; i < len(items); i++ {
			if items[i].IsRequest() {
				items[i].Source = name
			}
		}
	}
	if isBlank(m.Get("tool_calls")) { // older releases kept the provider's own form
		m = extra
		if call := m.Get("function_call"); call.Exists() {
			items = append(items, chatCall(call, p))
		}
	}
	return appendCalls(items, first, m, p)
}

// speaksFirst reports whether a name is that of whoever opened the conversation.
func speaksFirst(items []item, name string) bool {
	const lookAhead = 64
	i := slices.IndexFunc(items[:min(len(items), lookAhead)], isRequest)
	return i < 0 || items[i].Source == name
}
