package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// isResponseItem reports whether a record is an item of the Responses API other
// than a message.
func isResponseItem(v value) bool {
	switch kind := v.Word("type"); kind {
	case "reasoning":
		return v.Has("summary")
	case "compaction":
		return v.Has("encrypted_content")
	case "mcp_list_tools", "mcp_approval_request", "mcp_approval_response", "additional_tools", "item_reference", "program", "program_output",
		"file_search_call", "code_interpreter_call", "web_search_call", "image_generation_call", "local_shell_call_output":
		return v.Any("id", "call_id", "tools", "approval_request_id", "status").Exists()
	default:
		return (strings.HasSuffix(kind, "_call") || strings.HasSuffix(kind, "_output")) && (v.Has("call_id") || v.Has("action") || v.Has("server_label"))
	}
}

// appendResponseItem adds a call, output or reasoning item of the Responses API,
// which is also what Codex logs. It reports whether it knew the type.
func appendResponseItem(items []item, v value, p place) ([]item, bool) {
	switch kind, id := v.Word("type"), cmp.Or(v.Word("call_id"), v.Word("id")); {
	case kind == "reasoning":
		if thought, more := v.Get("summary"), v.Get("content"); !isBlank(thought) || !isBlank(more) {
			items = append(items, p.message(logslice.Reasoning, logslice.LazyText(func() string {
				return strings.TrimSpace(textOf(thought) + "\n" + textOf(more))
			})))
		}
	case kind == "mcp_list_tools", kind == "additional_tools":
		items = appendTools(items, v.Get("tools"), p)
	case kind == "compaction", kind == "item_reference":
		items = append(items, p.gap(blindEarlier))
	case kind == "compaction_trigger":
	case kind == "mcp_approval_request":
		call := p.call(v, id, mcpName(v.Word("server_label"), v.Word("name")), v.Get("arguments").String())
		call.Status = logslice.Partial
		items = append(items, call)
	case kind == "mcp_approval_response":
		if !v.Get("approve").IsTrue() {
			refusal := p.result(v.Word("approval_request_id"), v.Get("reason"), false)
			refusal.Status = logslice.Denied
			items = append(items, refusal)
		}
	case kind == "mcp_call":
		items = append(items, p.call(v, id, mcpName(v.Word("server_label"), v.Word("name")), v.Get("arguments").String()))
		if body := v.Any("output", "error"); body.Exists() {
			items = append(items, p.result(id, body, v.Get("error").Exists()))
		}
	case strings.HasSuffix(kind, "_call"), kind == "program":
		items = appendResponseCall(items, v, kind, id, p)
	case strings.HasSuffix(kind, "_output"):
		body := v.Any("output", "tools", "result")
		it := p.result(id, body, v.Word("status") == "failed")
		if kind == "shell_call_output" {
			it.Text = wording(body)
		}
		items = append(items, it)
	default:
		return items, false
	}
	return items, true
}

func appendResponseCall(items []item, v value, kind, id string, p place) []item {
	tool := cmp.Or(v.Word("name"), strings.TrimSuffix(kind, "_call"))
	if namespace := v.Word("namespace"); strings.HasPrefix(namespace, "mcp__") {
		tool = strings.TrimSuffix(namespace, "__") + "__" + strings.TrimPrefix(tool, "__")
	}
	call := p.call(v, id, tool, v.Any("arguments", "input", "action", "operation", "queries", "code").String())
	if actions := v.Get("actions"); actions.IsArray() && !isBlank(actions) {
		call.Arguments = `{"actions":` + actions.Raw() + "}"
	}
	if kind == "image_generation_call" {
		call.Status = logslice.OK // its result is the model's own picture
	}
	if kind != "web_search_call" && kind != "file_search_call" && kind != "code_interpreter_call" {
		return append(items, call)
	}
	if found := v.Any("results", "outputs"); found.Exists() {
		return append(items, call, p.result(id, found, false))
	}
	call.blind = blindHosted
	if v.Word("status") == "completed" {
		call.Status = logslice.OK
	}
	return append(items, call)
}
