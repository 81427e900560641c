package logslice

import (
	"slices"
	"strings"

	"agenttracer/logslice/rawjson"
)

// An audit holds what a format made of some records against the records, by signs
// that all formats share. A log that only resembles a format then gives a Problem
// and a blind spot, and never an empty session that passes for a clean one.
type audit struct {
	in    *Input
	calls map[string][]*Entry // by id, and by tool
	read  map[string]bool     // the ids that have a result, and whether it has text
	cause string
	line  int
}

// A shape is what an object of any format looks like.
type shape uint8

const (
	otherShape shape = iota
	callShape
	resultShape
)

func (in *Input) audit(format string) {
	a := audit{in: in}
	for _, record := range in.Records {
		record.Walk(isOpaque, func(key string, v rawjson.Value) bool { return !a.check(key, v) })
	}
	a.checkSessions()
	if a.cause == "" {
		return
	}
	in.Problem(a.line, "the log only half fits the format "+format+": "+a.cause)
	for _, b := range in.builders {
		if len(b.Entries) > 0 {
			after := slices.IndexFunc(b.Entries, func(e Entry) bool { return e.EndLine >= a.line })
			b.Blind(max(after-1, 0), "a part of the log was not understood")
		}
	}
}

func (a *audit) fail(line int, cause string) {
	if a.cause == "" {
		a.line, a.cause = line, cause
	}
}

// isOpaque names the members that hold a tool's own data or a copy of other records.
func isOpaque(key string) bool {
	switch key {
	case "arguments", "args", "toolUseResult", "tools", "tool_choice", "toolConfig", "usage", "normalizedMessages", "replacement_history", "details":
		return true
	}
	return false
}

// shapeOf goes by an object's type or role, or else by the key that it stands under.
func shapeOf(key string, v rawjson.Value) shape {
	if s := shapeNamed(v.Word("type")); s != otherShape {
		return s
	}
	if role := v.Word("role"); role == "tool" || role == "toolResult" {
		return resultShape
	}
	return shapeNamed(key)
}

func shapeNamed(name string) shape {
	if len(name) < len("tooluse") || name[0]|0x20 != 't' && name[0]|0x20 != 'f' {
		return otherShape
	}
	var plain [len("functioncalloutput")]byte
	n := 0
	for i := range len(name) {
		if c := name[i]; c != '_' && c != '-' && c != '.' {
			if n == len(plain) {
				return otherShape
			}
			plain[n], n = c|0x20, n+1
		}
	}
	switch string(plain[:n]) {
	case "tooluse", "tooluses", "toolcall", "toolcalls", "toolrequest", "toolrequests", "toolinvocation", "toolinvocations", "functioncall", "functioncalls":
		return callShape
	case "toolresult", "toolresults", "toolresponse", "toolresponses", "tooloutput", "toolreturn", "functionresponse", "functionresult", "functioncalloutput":
		return resultShape
	}
	return otherShape
}

func idOf(v rawjson.Value) string {
	return v.Any("call_id", "tool_use_id", "tool_call_id", "toolCallId", "toolUseId", "toolUseID", "callId", "id").String()
}

// check reports whether the object is accounted for as a whole.
func (a *audit) check(key string, v rawjson.Value) bool {
	switch shapeOf(key, v) {
	case callShape:
		if a.wasCalled(v) {
			return true
		}
		if toolOf(v) != "" {
			a.fail(v.Line(), "a call was not understood")
		}
	case resultShape:
		if b, call := a.latest(idOf(v)); call != nil && slices.ContainsFunc(call.Results, func(i int) bool { return !b.Entries[i].Text.isZero() }) {
			return true
		}
		a.index()
		hasText, found := a.read[idOf(v)]
		if hasText || idOf(v) == "" && len(a.read) > 0 {
			return true
		}
		if (found || idOf(v) == "" || a.calls[idOf(v)] != nil) && hasProse(v) {
			a.fail(v.Line(), "a result was not understood")
		}
	}
	return false
}

func toolOf(v rawjson.Value) string {
	if inner := v.Any("function", "value", "custom"); inner.IsObject() {
		v = inner
	}
	return v.Any("name", "toolName", "tool_name", "function_name", "tool", "function").String()
}

// latest finds a call in the first session, where nearly all are, with no index.
func (a *audit) latest(id string) (*Builder, *Entry) {
	if len(a.in.builders) == 0 || a.in.builders[0].CallOf(id) == None {
		return nil, nil
	}
	b := a.in.builders[0]
	return b, &b.Entries[b.CallOf(id)]
}

func (a *audit) wasCalled(v rawjson.Value) bool {
	if _, call := a.latest(idOf(v)); call != nil {
		return true
	}
	a.index()
	id, namesakes := idOf(v), a.calls[toolOf(v)]
	if a.calls[id] != nil || id == "" && namesakes != nil {
		return true
	}
	if inner := v.Get("function"); inner.IsObject() {
		v = inner
	}
	const maxCompared = 256 // a replayed history may give a call another id
	arguments := Canonical(v.Any("arguments", "input", "args").String())
	return len(namesakes) > maxCompared || slices.ContainsFunc(namesakes, func(e *Entry) bool { return Canonical(e.Arguments) == arguments })
}

func (a *audit) index() {
	if a.calls != nil {
		return
	}
	a.calls, a.read = map[string][]*Entry{}, map[string]bool{}
	for _, b := range a.in.builders {
		for i := range b.Entries {
			switch e := &b.Entries[i]; {
			case e.Kind == Call:
				a.calls[e.ID], a.calls[e.Tool] = []*Entry{e}, append(a.calls[e.Tool], e)
				if len(e.Results) > 0 && b.Entries[e.Results[0]].ID != e.ID { // credited to another call as well
					a.read[e.ID] = true
				}
			case e.Kind == Result:
				a.read[e.ID] = a.read[e.ID] || !e.Text.isZero()
			case e.Origin == Answer && e.Call != None:
				a.read[b.Entries[e.Call].ID] = true
			}
		}
	}
	delete(a.calls, "")
}

// hasProse reports whether some string of a value has a few words.
func hasProse(v rawjson.Value) (found bool) {
	eachWording(v, func(s rawjson.Value) { found = found || strings.Count(s.Raw(), " ") >= 3 })
	return found
}

// checkSessions looks for what is wrong with the sessions as a whole.
func (a *audit) checkSessions() {
	const fewUnknown = 3
	entries, unknown := 0, 0
	for _, b := range a.in.builders {
		entries, unknown = entries+len(b.Entries), unknown+b.unknown
		if line := b.resultInUserRole(); line > 0 {
			a.fail(line, "no call has a result, so results may have been taken for the user's words")
		}
	}
	if unknown > fewUnknown && 2*unknown > entries {
		a.fail(a.in.Records[0].Line(), "most of its text is in records of unknown types")
	}
	for _, record := range a.in.Records {
		if entries > 0 {
			break
		}
		record.Walk(isOpaque, func(_ string, v rawjson.Value) bool {
			if v.Has("role") && hasProse(v) {
				a.fail(v.Line(), "no message was understood")
			}
			return !v.Has("role")
		})
	}
}

// resultInUserRole returns the line of a request that stands where a result is
// due, in a session that goes on and has no results at all; or else 0.
func (b *Builder) resultInUserRole() (line int) {
	if slices.ContainsFunc(b.Entries, func(e Entry) bool { return e.Kind == Result }) {
		return 0
	}
	for i := 1; i < len(b.Entries)-1; i++ {
		if call := &b.Entries[i-1]; call.Kind == Call && call.Status == Unknown && b.Entries[i].IsRequest() {
			return b.Entries[i].Line
		}
	}
	return 0
}
