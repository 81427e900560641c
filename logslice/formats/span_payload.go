package formats

import (
	"cmp"
	"slices"

	"agenttracer/logslice"
)

// payloads are the content of a span that follows none of the open conventions.
type payloads struct {
	prompt, completion func(place) []item // of a model's span
	input, output      string             // of a chain, which only groups other spans
}

func (s *span) setModel(input, output string) {
	s.prompt = func(p place) []item { return promptItems(input, p) }
	s.completion = func(p place) []item { return completionItems(output, p) }
}

func (s *span) setTool(tool, id, arguments, result string) {
	if role, m := langChainMessage(parsed(result)); role == "tool" && id == "" || role == "tool" && m.Word("tool_call_id") == id {
		id, result = m.Word("tool_call_id"), textOf(m.Get("content"))
		if m.Word("status") == "error" {
			s.attributes["error"] = "true"
		}
	}
	a := s.attributes
	a["gen_ai.operation.name"], a["gen_ai.tool.name"], a["gen_ai.tool.call.id"] = "execute_tool", tool, id
	a["gen_ai.tool.call.arguments"], a["gen_ai.tool.call.result"] = arguments, result
}

func (s *span) setChain(input, output string) {
	if s.input, s.output = input, output; s.parent == "" {
		s.attributes["gen_ai.operation.name"] = "invoke_agent"
	}
}

// withRootHistories serves exports of root spans alone: where a trace has no span
// of a model, the messages with which its root ended are all that is known of it.
func withRootHistories(all []*span) []*span {
	modelled := map[string]bool{}
	for _, s := range all {
		modelled[s.trace] = modelled[s.trace] || s.prompt != nil || s.isTool()
	}
	for _, s := range all {
		if modelled[s.trace] || s.parent != "" {
			continue
		}
		s.completion = func(place) []item { return nil }
		s.prompt = func(p place) []item {
			items := promptItems(cmp.Or(messageListIn(parsed(s.output)).Raw(), "[]"), p)
			if !slices.ContainsFunc(items, func(it item) bool { return it.Kind == logslice.Call }) {
				return nil // a question and its answer do not show that nothing was called
			}
			if !slices.ContainsFunc(items, isRequest) {
				items = append(promptItems(s.input, p), items...)
			}
			return items
		}
	}
	return all
}
