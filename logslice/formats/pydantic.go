package formats

import (
	"slices"

	"agenttracer/logslice"
)

func isPydanticMessage(m value) bool {
	kind := m.Word("kind")
	return kind == "request" || kind == "response"
}

// appendPydantic adds one of Pydantic AI's requests or responses.
func appendPydantic(items []item, m value, p place) []item {
	if text := m.Get("instructions").String(); text != "" && !toldLately(items, text) {
		items = appendWords(items, "system", text, p)
	}
	for part := range m.Get("parts").Items() {
		at := p
		if own := part.Get("timestamp"); own.Exists() {
			at.time = timeOf(own)
		}
		items = appendPydanticPart(items, part, at)
	}
	return items
}

// pydanticConversation returns the id that a message, or a list of them, carries.
func pydanticConversation(record value) string {
	if first := record.First(); isPydanticMessage(first) {
		return first.Word("conversation_id")
	}
	return ""
}

// pydanticRun reads a run's messages, which may be all so far or only its own. They
// have times, so one that is written alike is the same.
func (r *messageReader) pydanticRun(record value) {
	if r.met == nil {
		r.met = map[string]bool{}
	}
	var items []item
	for m := range record.Items() {
		if !r.met[m.Raw()] {
			r.met[m.Raw()] = true
			items = appendPayloadMessage(items, "user", m, placeOf(m, timeOf(m.Get("timestamp"))))
		}
	}
	r.add(items)
}

// toldLately spots the instructions that every request of a run repeats.
func toldLately(items []item, text string) bool {
	const lookBack = 256
	return slices.ContainsFunc(items[max(0, len(items)-lookBack):], func(it item) bool {
		return it.Kind == logslice.Message && it.Author == logslice.Operator && it.Text.String() == text
	})
}

func appendPydanticPart(items []item, part value, p place) []item {
	id, tool, content := part.Word("tool_call_id"), part.Word("tool_name"), part.Get("content")
	switch kind := part.Word("part_kind"); kind {
	case "system-prompt":
		return appendWords(items, "system", content.String(), p)
	case "user-prompt":
		return appendPydanticPrompt(items, content, p)
	case "text":
		return appendWords(items, "assistant", content.String(), p)
	case "speech":
		return appendWords(items, part.Word("speaker"), part.Get("transcript").String(), p)
	case "thinking":
		return appendThought(items, content, p)
	case "tool-call", "builtin-tool-call":
		return append(items, p.call(part, id, tool, part.Get("args").String()))
	case "retry-prompt", "retry-feedback":
		if tool == "" {
			return append(items, p.classed(harness, "", lazyText(content)))
		}
		return append(items, p.result(id, content, true))
	case "tool-return", "builtin-tool-return":
		return append(items, pydanticReturn(part, p))
	case "compaction":
		it := p.classed(summary, "", lazyText(content))
		if isBlank(content) {
			it.blind = blindEncrypted
		}
		return append(items, it)
	case "file":
		return append(items, p.gap(blindImage))
	case "tool-availability-delta", "capability-load-delta", "model-settings-delta", "instruction-baseline":
		return items
	default: // what a capability adds may come from a file, a tool or another model
		if !content.Exists() {
			content = part
		}
		if part.Get("source").Word("source_kind") == "operator" {
			return appendWords(items, "system", content.String(), p)
		}
		return append(items, p.classed(loaded, kind, lazyText(content)))
	}
}

func pydanticReturn(part value, p place) item {
	it := p.result(part.Word("tool_call_id"), part.Get("content"), false)
	switch part.Word("outcome") {
	case "failed", "retried":
		it.Status = logslice.Failed
	case "denied", "skipped":
		it.Status = logslice.Denied
	case "interrupted":
		it.Status = logslice.Partial
	}
	if part.Word("part_kind") == "builtin-tool-return" && readsPages(part.Word("tool_name")) {
		it.blind = blindHosted
	}
	for content := range part.Get("content").Items() {
		if content.Has("kind") && content.Has("media_type") {
			it.blind = blindImage
		}
	}
	return it
}

func appendPydanticPrompt(items []item, content value, p place) []item {
	var typed []string
	first := len(items)
	for part := range content.Items() {
		switch kind := part.Word("kind"); {
		case part.IsString():
			typed = append(typed, part.String())
		case kind == "text-content":
			typed = append(typed, part.Get("content").String())
		case kind == "structured-content":
			items = append(items, p.classed(attachment, part.Word("tag"), lazyText(part.Get("content"))))
		case kind != "cache-point":
			it := p.gap(blindImage)
			it.Source = part.Word("url")
			items = append(items, it)
		}
	}
	return appendPrompt(items, first, typed, p)
}
