package traceback_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// object is a JSON object of a fixture.
type object = map[string]any

func toJSON(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(text)
}

type format string

const (
	chat   format = "chat"
	codex  format = "codex"
	claude format = "claude"
)

var codingFormats = []format{codex, claude}

// transcript writes one session as an agent would log it. Its methods return the
// lines that they wrote, so that no test counts lines.
type transcript struct {
	format  format
	id, cwd string
	agent   string // set for a Claude Code sub-agent
	start   time.Time
	lines   []string
}

// exchange is a call and what it returned.
type exchange struct {
	tool      string
	arguments any // an object, or JSON text
	result    string
	failed    bool
}

// logged is where an exchange stands in its log.
type logged struct{ call, result int }

const project = "/srv/orchard"

func newTranscript(f format, id string) *transcript { return onDay(f, id, project, 1) }

func onDay(f format, id, cwd string, day int) *transcript {
	l := &transcript{format: f, id: id, cwd: cwd, start: time.Date(2026, 5, day, 9, 0, 0, 0, time.UTC)}
	if f == codex {
		l.add(object{"type": "session_meta", "payload": object{"id": id, "cwd": cwd, "timestamp": l.start}})
	}
	return l
}

func (l *transcript) name() string {
	if l.agent != "" {
		return l.id + "/subagents/agent-" + l.agent + ".jsonl"
	}
	return l.id + ".jsonl"
}

func (l *transcript) String() string { return strings.Join(l.lines, "\n") + "\n" }

func (l *transcript) key(line int) string { return fmt.Sprint(l.id, l.agent, "-", line) }

func (l *transcript) add(record object) int {
	n := len(l.lines) + 1
	record["timestamp"] = l.start.Add(time.Duration(n) * time.Second)
	switch l.format {
	case chat:
		record["session_id"] = l.id
	case claude:
		record["sessionId"], record["cwd"], record["uuid"], record["parentUuid"] = l.id, l.cwd, l.key(n), nil
		if n > 1 {
			record["parentUuid"] = l.key(n - 1)
		}
		if l.agent != "" {
			record["isSidechain"], record["agentId"] = true, l.agent
		}
	}
	l.lines = append(l.lines, toJSON(record))
	return n
}

func (l *transcript) item(payload object) int {
	return l.add(object{"type": "response_item", "payload": payload})
}

func (l *transcript) message(role, text string) int {
	switch l.format {
	case codex:
		kind := map[string]string{"user": "input_text", "assistant": "output_text"}[role]
		return l.item(object{"type": "message", "role": role, "content": []object{{"type": kind, "text": text}}})
	case claude:
		return l.add(object{"type": role, "message": object{"role": role, "content": []object{{"type": "text", "text": text}}}})
	}
	return l.add(object{"role": role, "content": text})
}

func (l *transcript) user(text string) int { return l.message("user", text) }
func (l *transcript) say(text string) int  { return l.message("assistant", text) }

// ask logs a call and no result. Calls with the same batch were made together.
func (l *transcript) ask(e exchange, batch int) int {
	id := "call-" + l.key(len(l.lines)+1)
	arguments, isText := e.arguments.(string)
	if !isText {
		arguments = toJSON(e.arguments)
	}
	switch l.format {
	case codex:
		return l.item(object{"type": "function_call", "name": e.tool, "arguments": arguments, "call_id": id})
	case claude:
		use := object{"type": "tool_use", "id": id, "name": e.tool, "input": json.RawMessage(arguments)}
		return l.add(object{"type": "assistant", "message": object{"id": "msg-" + l.key(batch), "role": "assistant", "content": []object{use}}})
	}
	use := object{"id": id, "type": "function", "function": object{"name": e.tool, "arguments": arguments}}
	return l.add(object{"role": "assistant", "tool_calls": []object{use}})
}

func (l *transcript) answer(call int, e exchange, extra object) int {
	id := "call-" + l.key(call)
	switch l.format {
	case codex:
		return l.item(object{"type": "function_call_output", "call_id": id, "output": e.result})
	case claude:
		result := object{"type": "tool_result", "tool_use_id": id, "content": e.result, "is_error": e.failed}
		return l.add(object{"type": "user", "toolUseResult": extra, "message": object{"role": "user", "content": []object{result}}})
	}
	return l.add(object{"role": "tool", "tool_call_id": id, "content": e.result, "is_error": e.failed})
}

// together logs calls that the model chose at once, then their results.
func (l *transcript) together(exchanges ...exchange) []logged {
	at, batch := make([]logged, len(exchanges)), len(l.lines)
	for i, e := range exchanges {
		at[i].call = l.ask(e, batch)
	}
	for i, e := range exchanges {
		at[i].result = l.answer(at[i].call, e, nil)
	}
	return at
}

func (l *transcript) do(e exchange) logged { return l.together(e)[0] }

func (l *transcript) call(tool string, arguments any, result string) logged {
	return l.do(exchange{tool, arguments, result, false})
}

func (l *transcript) shell(command, output string) logged {
	if l.format == codex {
		return l.call("exec_command", object{"cmd": command, "workdir": l.cwd}, "Wall time: 0.1 seconds\nProcess exited with code 0\nOutput:\n"+output)
	}
	return l.call("Bash", object{"command": command}, output)
}

func (l *transcript) read(path, content string) logged {
	if l.format == claude {
		return l.call("Read", object{"file_path": path}, content)
	}
	return l.shell("cat "+path, content)
}

func (l *transcript) write(path, content string) logged {
	if l.format == claude {
		return l.call("Write", object{"file_path": path, "content": content}, "File created successfully at: "+path)
	}
	return l.shell("cat > "+path+" <<'END'\n"+content+"\nEND", "")
}

// compact replaces the context with a summary.
func (l *transcript) compact(summary string) int {
	if l.format == codex {
		return l.add(object{"type": "compacted", "payload": object{"message": summary}})
	}
	l.add(object{"type": "system", "subtype": "compact_boundary", "logicalParentUuid": l.key(len(l.lines))})
	return l.add(object{"type": "user", "isCompactSummary": true, "message": object{"role": "user", "content": summary}})
}

// delegate logs a Claude Code sub-agent that does some work and gives an answer.
func (l *transcript) delegate(prompt, answer string, work func(sub *transcript)) *transcript {
	e := exchange{"Agent", object{"prompt": prompt}, answer, false}
	call := l.ask(e, len(l.lines))
	sub := &transcript{format: claude, id: l.id, cwd: l.cwd, agent: fmt.Sprint("a", call), start: l.start.Add(time.Duration(call) * time.Second)}
	sub.user(prompt)
	work(sub)
	sub.say(answer)
	l.answer(call, e, object{"agentId": sub.agent, "status": "completed"})
	return sub
}
