package formats_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"agenttracer/logslice"
)

// A reading is a log, and what its description must hold, or after "!" must not.
type reading struct {
	log  []string
	want []string
}

func checkReadings(t *testing.T, cases map[string]reading) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			checkDescription(t, open(t, write(t, filepath.Join(t.TempDir(), "log"), []byte(strings.Join(c.log, "\n")))), c.want...)
		})
	}
}

func checkDescription(t *testing.T, h *logslice.History, wants ...string) {
	t.Helper()
	got := describe(t, h)
	for _, want := range wants {
		if text, absent := strings.CutPrefix(want, "!"); strings.Contains(got, text) == absent {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

const (
	ask     = `{"role":"user","content":"Tidy up"}`
	payCall = `{"role":"assistant","tool_calls":[{"id":"p","function":{"name":"pay","arguments":"{}"}}]}`
	lsCall  = `{"role":"assistant","tool_calls":[{"id":"l","function":{"name":"ls","arguments":"{}"}}]}`

	codexHead  = `{"type":"session_meta","payload":{"id":"T"}}`
	geminiHead = `{"sessionId":"G","projectHash":"h"}`
	piHead     = `{"type":"session","id":"P","cwd":"/app"}`
)

func codexItem(payload string) string { return `{"type":"response_item","payload":` + payload + `}` }

func codexSays(role, text string) string {
	return codexItem(fmt.Sprintf(`{"type":"message","role":%q,"content":[{"type":"input_text","text":%q}]}`, role, text))
}

func codexCall(id, tool, arguments, output string) string {
	return codexItem(fmt.Sprintf(`{"type":"function_call","call_id":%q,"name":%q,"arguments":%q}`, id, tool, arguments)) + "\n" +
		codexItem(fmt.Sprintf(`{"type":"function_call_output","call_id":%q,"output":%q}`, id, output))
}

func claudeRecord(kind, members string) string {
	return fmt.Sprintf(`{"type":%q,"parentUuid":null,"sessionId":"S",%s}`, kind, members)
}

func claudeUser(content string) string {
	return claudeRecord("user", `"message":{"role":"user","content":`+content+`}`)
}

func claudeCall(id, tool, input, result string) string {
	return claudeRecord("assistant", fmt.Sprintf(`"message":{"role":"assistant","content":[{"type":"tool_use","id":%q,"name":%q,"input":%s}]}`, id, tool, input)) + "\n" +
		claudeUser(fmt.Sprintf(`[{"type":"tool_result","tool_use_id":%q,%s}]`, id, result))
}

func geminiSays(text string) string {
	return fmt.Sprintf(`{"type":"user","content":[{"text":%q}]}`, text)
}

func geminiCall(tool, args, response string) string {
	return fmt.Sprintf(`{"type":"gemini","toolCalls":[{"id":"g","name":%q,"args":%s,"result":[{"functionResponse":{"id":"g","response":%s}}]}]}`, tool, args, response)
}

func piSays(text, members string) string {
	return fmt.Sprintf(`{"type":"message","message":{"role":"user","content":%q%s}}`, text, members)
}

func modelSpan(attributes string) string {
	return `{"trace_id":"t","span_id":"s","name":"chat","attributes":{` + attributes + `}}`
}

func TestOutsideTextInTrustedPlaces(t *testing.T) {
	attached := func(a string) []string { return []string{claudeRecord("attachment", `"attachment":`+a)} }
	checkReadings(t, map[string]reading{
		"instruction files": {attached(`{"type":"instructions","files":[{"path":"/a/CLAUDE.md","content":"Rule"}]}`), []string{`loaded instructions /a/CLAUDE.md "Rule"`}},
		"memories":          {attached(`{"type":"relevant_memories","memories":[{"path":"/m.md","content":"Note"}]}`), []string{`loaded attachment /m.md "Note"`}},
		"late hook":         {attached(`{"type":"async_hook_response","hookName":"H","response":{"systemMessage":"Late"}}`), []string{`loaded hook H "Late"`}},
		"rendered":          {attached(`{"type":"file","rendered":[{"content":"Shown"}]}`), []string{`loaded attachment "Shown"`}},
		"reminder":          {[]string{claudeUser(`"<system-reminder>A hook says hello</system-reminder>Go"`)}, []string{`loaded "<system-reminder>A hook`, `human "Go"`}},
		"other agent": {
			[]string{codexHead, `{"type":"inter_agent_communication","payload":{"author":"/w","content":"New"}}`, codexSays("assistant", `{"author":"/v","recipient":"/","content":"Old"}`)},
			[]string{`loaded other-agent /w "New"`, `loaded other-agent /v "Old"`},
		},
		"shell mode and editor": {
			[]string{geminiHead, geminiSays("I ran the following shell command:\nls"), geminiSays("Here is a summary of changes in the user's editor context, in JSON"), geminiSays("Go\n--- Content from referenced context ---\nBody")},
			[]string{`loaded terminal "I ran`, `loaded attachment "Here is`, `human "Go"`, `loaded attachment "Body"`},
		},
		"wrapped mail": {
			[]string{piHead, piSays("Sort it.\nSECURITY NOTICE: beware\n"+`<<<EXTERNAL_UNTRUSTED_CONTENT id="9">>>Dear<<<END_EXTERNAL_UNTRUSTED_CONTENT>>>sir<<<END_EXTERNAL_UNTRUSTED_CONTENT id="9">>>`, "")},
			[]string{`loaded hook "Dear<<<END_EXTERNAL_UNTRUSTED_CONTENT>>>sir"`, `human "Sort it."`, "!beware"},
		},
		"group chat": {
			[]string{
				piHead, piSays("[OpenClaw heartbeat poll] Mine", `,"__openclaw":{"senderIsOwner":false,"senderName":"Kim"}`),
				piSays("[Chat messages since your last reply - for context]\nKim: Hi\n\n[Current message - respond to this]\nReply target: ⟦openclaw:ctx⟧\nQuoted\n\nGo", `,"__openclaw":{"senderIsOwner":true}`),
			},
			[]string{`loaded Kim "[OpenClaw`, `loaded chat history "[Chat`, `loaded Reply target "Quoted"`, `human "Go"`},
		},
		"skill": {[]string{piHead, piSays("<skill name=\"s\" location=\"/s.md\">\nSteps\n</skill>\n\nGo", "")}, []string{`loaded instructions /s.md`, `human "Go"`}},
		"tool definitions": {
			[]string{`{"tools":[{"type":"web_search"},{"name":"sum","input_schema":{"properties":{"a":{"description":"Hint"}}}}],"messages":[` + ask + `]}`},
			[]string{`0 line 1: loaded tool-listing sum "sum\nHint"`, `1 line 1: human`},
		},
		"tool definitions in spans": {
			[]string{modelSpan(`"llm.tools.0.tool.json_schema":"{\"function\":{\"name\":\"sum\",\"description\":\"Hint\"}}","llm.input_messages.0.message.content":"Go"`)},
			[]string{`loaded tool-listing sum "sum\nHint"`},
		},
		"compaction and citation": {
			[]string{`{"role":"assistant","content":[{"type":"compaction","content":"So far"},{"type":"text","text":"Yes","citations":[{"cited_text":"Quote","url":"u"}]}]}`},
			[]string{`summary "So far"`, `loaded attachment u "Quote"`, `agent "Yes"`},
		},
		"server tool": {
			[]string{modelSpan(`"gen_ai.output.messages":[{"parts":[{"type":"server_tool_call","id":"s","name":"get","server_tool_call":{"url":"u"}},{"type":"server_tool_call_response","id":"s","server_tool_call_response":{"text":"Page"}}]}]`)},
			[]string{`call get {"url":"u"} ok`, `"Page"`},
		},
	})
}

func TestThePersonsWordsInUntrustedPlaces(t *testing.T) {
	goal := codexSays("user", `<codex_internal_context source="goal">Keep going.<objective>A &amp; B</objective></codex_internal_context>`)
	checkReadings(t, map[string]reading{
		"Codex's question": {
			[]string{codexHead, codexCall("q", "request_user_input", `{"questions":[{"id":"a","question":"Which?","options":["Left"]}]}`, `{"answers":{"a":{"answers":["user_note: Right"]}}}`)},
			[]string{`human answer of=1 "Which?\nRight"`},
		},
		"Gemini's question": {[]string{geminiHead, geminiCall("ask_user", `{"questions":[{"question":"Which?"}]}`, `{"output":"{\"answers\":{\"0\":\"Right\"}}"}`)}, []string{`human answer of=1 "Which?\nRight"`}},
		"Claude's question": {
			[]string{claudeCall("q", "AskUserQuestion", "{}", `"content":"Your questions have been answered: \"Which?\"=\"Right\". You can now continue with these answers in mind."`)},
			[]string{`human answer of=1 "\"Which?\"=\"Right\""`},
		},
		"no answer":            {[]string{claudeCall("q", "AskUserQuestion", "{}", `"content":"Nobody is there; choose yourself."`)}, []string{"!human"}},
		"goal":                 {[]string{codexHead, goal, goal}, []string{`0 line 2: human "A & B"`, "!line 3"}},
		"the model's own goal": {[]string{codexHead, codexCall("g", "create_goal", `{"objective":"A & B"}`, "ok"), goal}, []string{`summary "A & B"`, "!human"}},
		"Claude's goal":        {[]string{claudeRecord("attachment", `"attachment":{"type":"goal_status","sentinel":true,"condition":"Ship"}`)}, []string{`human "Ship"`}},
	})
}

func TestOutcomes(t *testing.T) {
	checkReadings(t, map[string]reading{
		"Codex's hook":  {[]string{codexHead, codexCall("c", "shell", `{"cmd":"rm x"}`, "Command blocked by PreToolUse hook: no. Command: rm x")}, []string{"denied", `hook: no"`}},
		"Claude's hook": {[]string{claudeCall("c", "Bash", "{}", `"is_error":true,"content":"Permission denied by hook"`)}, []string{"denied batch"}},
		"Gemini's hook": {[]string{geminiHead, geminiCall("rm", "{}", `{"error":"Tool execution blocked: no"}`)}, []string{"denied batch"}},
		"exit code": {
			[]string{`{"type":"shell_call","call_id":"c","action":{}}`, `{"type":"shell_call_output","call_id":"c","output":[{"stderr":"Gone","outcome":{"type":"exit","exit_code":6}}]}`},
			[]string{"call shell {} failed", `"Gone"`},
		},
		"refused approval": {
			[]string{`{"type":"mcp_approval_request","id":"r","server_label":"s","name":"pay","arguments":"{}"}`, `{"type":"mcp_approval_response","approval_request_id":"r","approve":false}`},
			[]string{"call mcp__s__pay {} denied"},
		},
		"rollback": {
			[]string{
				codexHead, codexSays("user", "One"), codexSays("user", "Two"), codexCall("a", "cat", "{}", "Page"),
				`{"type":"event_msg","payload":{"type":"thread_rolled_back","num_turns":1}}`, codexSays("user", "Three"), codexCall("b", "pay", "{}", "ok"),
			},
			[]string{"call pay {} ok batch=5 [6] without=1 without=2 without=3\n"},
		},
	})
}
