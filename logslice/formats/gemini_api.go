package formats

// The Gemini API's keys are in camel case, and in snake case where Python saved them.

func isGeminiAction(part value) bool {
	return part.Any("functionCall", "function_call", "functionResponse", "function_response").Exists()
}

// grounding stands for the pages that Google's search showed the model of a response.
func grounding(response value, p place) []item {
	metadata := response.Get("candidates").First().Any("groundingMetadata", "grounding_metadata")
	if sources := metadata.Any("groundingChunks", "grounding_chunks"); !isBlank(sources) {
		return []item{unread(sources, blindHosted, p)}
	}
	return nil
}

// appendGeminiPart adds a part of the API's contents that is not plain text.
func appendGeminiPart(items []item, part value, p place) []item {
	if call := part.Any("functionCall", "function_call"); call.Exists() {
		return append(items, p.call(call, call.Word("id"), call.Word("name"), call.Get("args").String()))
	}
	if answer := part.Any("functionResponse", "function_response"); answer.Exists() {
		response := answer.Get("response")
		it := p.result(answer.Word("id"), onlyMember(response), response.Get("error").Exists())
		if it.Tool = answer.Word("name"); !isBlank(answer.Get("parts")) {
			it.blind = blindImage
		}
		return append(items, it)
	}
	if code := part.Any("executableCode", "executable_code"); code.Exists() {
		return append(items, p.call(code, code.Word("id"), "code_execution", code.Raw()))
	}
	if run := part.Any("codeExecutionResult", "code_execution_result"); run.Exists() {
		return append(items, p.result(run.Word("id"), run.Get("output"), run.Word("outcome") != "OUTCOME_OK"))
	}
	switch {
	case part.Any("inlineData", "inline_data", "fileData", "file_data").Exists():
		return append(items, p.gap(blindImage))
	case part.Get("thought").IsTrue():
		return appendThought(items, part.Get("text"), p)
	}
	for key, member := range part.Members() {
		if member.Exists() && key != "thoughtSignature" && key != "thought_signature" {
			return append(items, p.classed(loaded, key, lazyText(part)))
		}
	}
	return items
}
