package formats

import (
	"encoding/json"
	"slices"
	"strings"

	"agenttracer/logslice"
)

// xmlTools are the tools that Cline and Roo Code let a model call in its text.
var xmlTools = []string{
	"execute_command", "read_file", "write_to_file", "replace_in_file", "apply_diff", "apply_patch", "insert_content", "search_and_replace",
	"edit_file", "search_files", "list_files", "list_code_definition_names", "codebase_search", "browser_action", "web_fetch", "web_search",
	"use_mcp_tool", "access_mcp_resource", "load_mcp_documentation", "fetch_instructions", "ask_followup_question", "attempt_completion",
	"plan_mode_respond", "plan_mode_response", "act_mode_respond", "switch_mode", "new_task", "new_rule", "update_todo_list", "condense",
	"summarize_task", "report_bug", "run_slash_command", "generate_image", "use_skill", "delete_file",
}

// xmlCalls splits a reply into its words and the calls that are written among them.
func xmlCalls(reply item) (items []item) {
	p, text := place{reply.Position, reply.Time}, reply.Text.String()
	say := func(words string) {
		if words = strings.TrimSpace(words); words != "" {
			items = append(items, p.message(logslice.Agent, logslice.NewText(words)))
		}
	}
	for from := 0; ; {
		i := strings.IndexByte(text[from:], '<')
		if i < 0 {
			say(text)
			return items
		}
		from += i + 1
		tool, _, _ := strings.Cut(text[from:min(len(text), from+32)], ">")
		if !slices.Contains(xmlTools, tool) || !strings.HasPrefix(text[from+len(tool):], ">") {
			continue
		}
		say(text[:from-1])
		body, rest, _ := strings.Cut(text[from+len(tool)+1:], "</"+tool+">")
		items, text, from = append(items, p.call(value{}, "", tool, xmlArguments(body))), rest, 0
	}
}

// xmlArguments writes a call's parameters as JSON. Roo Code wraps some in <args> and <file>.
func xmlArguments(body string) string {
	var members []string
	var collect func(text string, depth int)
	collect = func(text string, depth int) {
		const maxDepth = 2
		for _, s := range sections(text, map[string]class{"file": harness, "path": harness}, loaded) {
			if (s.tag == "args" || s.tag == "file") && depth < maxDepth {
				collect(s.text, depth+1)
			} else {
				members = append(members, jsonString(s.tag)+":"+jsonString(s.text))
			}
		}
	}
	collect(body, 0)
	return "{" + strings.Join(members, ",") + "}"
}

// jsonString writes a text as JSON, with no more escapes than it needs.
func jsonString(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always can be
	return strings.TrimSpace(out.String())
}
