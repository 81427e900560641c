package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// isResponseItem reports whether a record is an item of the Responses API other
// than a message.
func isResponseItem(v value) bool {
	kind := v.Word("type")
	return kind == "reasoning" && v.Has("summary") || kind == "mcp_list_tools" ||
		(strings.HasSuffix(kind, "_call") || strings.HasSuffix(kind, "_output")) && (v.Has("call_id") || v.Has("action") || v.Has("server_label"))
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
	case kind == "mcp_list_tools":
		items = append(items, p.classed(toolListing, v.Word("server_label"), lazyText(v.Get("tools"))))
	case kind == "mcp_call":
		items = append(items, p.call(v, id, mcpName(v.Word("server_label"), v.Word("name")), v.Get("arguments").String()))
		if body := v.Any("output", "error"); body.Exists() {
			items = append(items, p.result(id, body, v.Get("error").Exists()))
		}
	case strings.HasSuffix(kind, "_call"):
		items = appendResponseCall(items, v, kind, id, p)
	case strings.HasSuffix(kind, "_output"):
		items = append(items, p.result(id, v.Any("output", "tools"), v.Word("status") == "failed"))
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
