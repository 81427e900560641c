package formats

import (
	"encoding/json"
	"slices"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// A payload is a model's input or output as a trace store or a proxy keeps it: in
// any API's shape, and often as JSON inside a string.

const blindPrompt = "the prompt of this reply was not logged"

// replyIn finds the reply in a response of Bedrock, the Gemini API or LangChain.
func replyIn(response value) value {
	generation := response.Get("generations").First().First()
	for _, m := range []value{
		response.Get("output").Get("message"), response.Get("candidates").First().Get("content"), generation.Get("message"),
	} {
		if isMessage(m) {
			return m
		}
	}
	return value{}
}

// parsed returns the object or array in a text, as far as it is whole.
func parsed(text string) value {
	v, _ := parsedOrCut(text)
	return v
}

func parsedOrCut(text string) (v value, cut bool) {
	var scanner rawjson.Scanner
	if scanner.Reset(text, 1); !hasAnyPrefix(strings.TrimSpace(text), "{", "[") || !scanner.More() {
		return value{}, false
	}
	v, fault := scanner.Next()
	return v, fault.Err != nil
}

// decoded returns the text that a JSON string spells, or else its argument.
func decoded(text string) string {
	var inner string
	if strings.HasPrefix(text, `"`) && json.Unmarshal([]byte(text), &inner) == nil {
		return inner
	}
	return text
}

// promptItems returns what a payload showed a model, all placed at p.
func promptItems(payload string, p place) []item {
	request, cut := parsedOrCut(decoded(payload))
	if !request.Exists() {
		return appendWords(nil, "user", decoded(payload), p)
	}
	list := request
	if request.IsObject() && !isMessage(request) {
		list = either(request.Any("messages", "input", "contents"), messageListIn(request))
	}
	if list.First().IsArray() { // LangChain's batch of one
		list = list.First()
	}
	if isBlank(list) {
		return nil
	}
	var tools []item
	items := appendParts(nil, "system", systemOf(request), p)
	for m := range list.Items() {
		if tool := m.Get("content"); m.Word("role") == "tool" && !m.Has("tool_call_id") && tool.Any("function", "input_schema").Exists() {
			tools = appendTool(tools, tool, p) // how Langfuse notes LangChain's tools
		} else {
			items = appendPayloadMessage(items, "user", m, p)
		}
	}
	return placed(withTools(toolsOf(request), append(tools, items...), p), cut, p)
}

// completionItems returns what a payload says that a model answered, all placed at p.
func completionItems(payload string, p place) []item {
	response, cut := parsedOrCut(decoded(payload))
	if !response.Exists() {
		return appendWords(nil, "assistant", decoded(payload), p)
	}
	reply := either(exchangeOf(response).reply, messageListIn(response), exchangeOf(response.Get("output")).reply)
	if !reply.Exists() { // a message's content alone, or an answer that is data
		if first := response.First(); response.IsArray() && first.Any("type", "toolCallId").Exists() || isGeminiAction(first) {
			return placed(appendParts(nil, "assistant", response, p), cut, p)
		}
		if isBlank(response) || response.Raw() == "{}" {
			return nil
		}
		return appendWords(nil, "assistant", response.Raw(), p)
	}
	items := grounding(response, p)
	for m := range reply.Items() {
		items = appendPayloadMessage(items, "assistant", m, p)
	}
	return placed(items, cut, p)
}

func appendPayloadMessage(items []item, role string, m value, p place) []item {
	if m.IsString() {
		return appendWords(items, role, m.String(), p)
	}
	items, known := appendMessage(items, m, p)
	if !known {
		items = append(items, p.unknown(typeName(m), m))
	}
	return items
}

// placed moves items to p, since the lines of JSON inside a string are not the file's.
func placed(items []item, cut bool, p place) []item {
	for i := range items {
		if items[i].Position = p.Position; items[i].Kind == logslice.Call {
			items[i].Record = [2]int{p.Line, p.EndLine}
		}
	}
	if cut {
		items = append(items, p.gap(blindTruncated))
	}
	return items
}

// systemOf returns a request's system prompt, where that is not among its messages.
func systemOf(request value) value {
	system := either(request.Any("system", "instructions", "systemInstruction", "system_instruction"),
		request.Get("config").Any("systemInstruction", "system_instruction"))
	return either(system.Get("parts"), system)
}

// withTools puts the tools that a model was offered before its prompt, if that was logged.
func withTools(tools value, prompt []item, p place) []item {
	if len(prompt) == 0 {
		return nil
	}
	var items []item
	for tool := range tools.Items() {
		items = appendTool(items, either(parsed(tool.String()), tool), p)
	}
	return append(items, prompt...)
}

// unprompted puts a blind spot before a reply whose prompt was not logged.
func unprompted(reply []item, p place) []item {
	if len(reply) == 0 {
		return nil
	}
	return slices.Insert(reply, 0, p.gap(blindPrompt))
}

// either returns the first value that exists.
func either(values ...value) value {
	for _, v := range values {
		if v.Exists() {
			return v
		}
	}
	return value{}
}
