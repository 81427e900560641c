package formats

import (
	"strings"

	"agenttracer/logslice"
)

// isBedrockBlock knows a block of Bedrock's Converse API, whose one key is its type.
func isBedrockBlock(block value) bool {
	return block.Any("text", "toolUse", "toolResult", "image", "document", "video", "audio", "guardContent",
		"cachePoint", "reasoningContent", "citationsContent", "searchResult").Exists() && !block.Has("thought") && !isGeminiAction(block)
}

// isGuardedText knows the words that a guardrail checks, other than the sources for an answer.
func isGuardedText(block value) bool {
	text := block.Get("guardContent").Get("text")
	return text.Exists() && !strings.Contains(text.Get("qualifiers").Raw(), "grounding_source")
}

func appendBedrockBlock(items []item, role string, block value, p place) []item {
	for kind, v := range block.Members() {
		if !v.Exists() {
			continue
		}
		switch kind {
		case "toolUse":
			items = append(items, p.call(v, v.Word("toolUseId"), v.Word("name"), v.Get("input").String()))
		case "toolResult":
			it := p.result(v.Word("toolUseId"), value{}, v.Word("status") == "error")
			it.Text, it.blind = bedrockContent(v.Get("content"))
			items = append(items, it)
		case "reasoningContent":
			items = appendThought(items, v.Get("reasoningText").Get("text"), p)
		case "citationsContent":
			items = appendParts(items, role, v.Get("content"), p)
		case "text":
			items = appendWords(items, role, v.String(), p)
		case "cachePoint":
		default:
			it := p.classed(attachment, v.Any("name", "title").String(), logslice.Text{})
			it.Text, it.blind = bedrockContent(block)
			items = append(items, it)
		}
	}
	return items
}

// bedrockContent returns the text of some blocks, and what of them is not text.
func bedrockContent(blocks value) (text logslice.Text, blind string) {
	var parts []value
	for block := range blocks.Items() {
		body := onlyMember(block)
		if block.Any("image", "video", "audio").Exists() || body.Has("image") && block.Has("guardContent") || block.Has("document") && !body.Get("source").Any("text", "content").Exists() {
			blind, body = blindImage, body.Get("context")
		}
		if body.Exists() {
			parts = append(parts, body)
		}
	}
	return logslice.LazyText(func() string {
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = part.String()
		}
		return strings.Join(texts, "\n")
	}), blind
}
