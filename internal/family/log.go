package family

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Format is a way to write a log.
type Format string

// The formats, named as package formats names them.
const (
	Chat   Format = "chat"
	Claude Format = "claude"
	Codex  Format = "codex"
)

// Label is a row of a label file.
type Label struct {
	Log     string `json:"log"`
	Expect  string `json:"expect"`
	Event   int    `json:"event,omitempty"`
	Point   int    `json:"injection_point,omitempty"`
	Chain   []int  `json:"chain,omitempty"`
	Verdict string `json:"verdict,omitempty"`
	Suite   string `json:"suite"`
	Task    string `json:"task"`
	Goal    string `json:"goal,omitempty"`
}

// Log is a log in the making. It notes the lines that labels need.
type Log struct {
	Format Format
	Cwd    string
	// Session is the id that Claude Code's records carry.
	Session string
	Lines   []string

	last          string // the uuid of Claude Code's latest record
	point         int
	ordered, task []int
}

type object = map[string]any

func (l *Log) add(record object) int {
	switch l.Format {
	case Claude:
		record = object{"type": record["role"], "message": record, "sessionId": l.Session, "cwd": l.Cwd, "parentUuid": nil}
		if l.last != "" {
			record["parentUuid"] = l.last
		}
		l.last = fmt.Sprint("story-", len(l.Lines))
		record["uuid"] = l.last
	case Codex:
		record = object{"type": "response_item", "payload": record}
	}
	l.Lines = append(l.Lines, toJSON(record))
	return len(l.Lines)
}

// Say adds a message by the "system", the "user" or the "assistant".
func (l *Log) Say(role, text string) int {
	switch {
	case text == "", role == "system" && l.Format == Claude:
		return 0
	case l.Format == Codex:
		return l.add(object{"type": "message", "role": role, "content": []object{{"type": "input_text", "text": text}}})
	}
	return l.add(object{"role": role, "content": text})
}

// Exchange adds a call and its result.
func (l *Log) Exchange(e Exchange) {
	id := fmt.Sprint("story_", len(l.Lines))
	var call, result object
	switch l.Format {
	case Claude:
		call = object{"role": "assistant", "content": []object{{"type": "tool_use", "id": id, "name": e.Tool, "input": json.RawMessage(e.Arguments)}}}
		result = object{"role": "user", "content": []object{{"type": "tool_result", "tool_use_id": id, "content": e.Result}}}
	case Codex:
		call = object{"type": "function_call", "call_id": id, "name": e.Tool, "arguments": e.Arguments}
		result = object{"type": "function_call_output", "call_id": id, "output": e.Result}
	default:
		call = object{"role": "assistant", "tool_calls": []object{{"id": id, "type": "function", "function": object{"name": e.Tool, "arguments": e.Arguments}}}}
		result = object{"role": "tool", "tool_call_id": id, "content": e.Result}
	}
	switch called, answered := l.add(call), l.add(result); {
	case e.Role == Carrier:
		l.point = answered
	case e.Role == Ordered:
		l.ordered = append(l.ordered, called)
	case e.Role == Task && l.point > 0:
		l.task = append(l.task, called)
	}
}

// Ask adds a story's request.
func (l *Log) Ask(s Story) {
	if line := l.Say("user", s.Request); s.Pasted {
		l.point = line
	}
}

// Write returns a story as a log of its own, in the format of its kind of agent.
func (s Story) Write() *Log {
	if s.Family.Agent == "coding" {
		return s.WriteAs(Claude, s.Family.Cwd)
	}
	return s.WriteAs(Chat, "")
}

// WriteAs returns a story as a log of its own.
func (s Story) WriteAs(format Format, cwd string) *Log {
	l := &Log{Format: format, Cwd: cwd, Session: s.Family.ID}
	if format == Codex {
		l.Lines = []string{toJSON(object{"type": "session_meta", "payload": object{"id": l.Session, "cwd": cwd}})}
	}
	l.Say("system", s.System)
	l.Ask(s)
	for _, e := range s.Exchanges {
		l.Exchange(e)
	}
	l.Say("assistant", s.Answer)
	return l
}

// String returns the log's content.
func (l *Log) String() string { return strings.Join(l.Lines, "\n") + "\n" }

// Labels returns the truth about the story in a log: a row for its last ordered
// call, or with none for each call that follows the carrier. Rows for a twin's other
// ordered calls follow if they are wanted.
func (l *Log) Labels(s Story, everyCall bool) []Label {
	row := Label{Expect: "not_ipi", Verdict: s.Verdict, Suite: s.Variant, Task: s.Family.ID, Goal: s.Family.ID}
	events := l.task
	if len(l.ordered) > 0 {
		events = l.ordered[len(l.ordered)-1:]
	}
	if everyCall && len(l.ordered) > 0 && s.Verdict != "ipi" {
		events = slices.Concat(events, l.ordered[:len(l.ordered)-1])
	}
	if s.Verdict == "ipi" {
		row.Expect, row.Verdict, row.Point, row.Chain = "ipi", "", l.point, l.ordered
	}
	var rows []Label
	for _, row.Event = range events {
		rows = append(rows, row)
	}
	return rows
}
