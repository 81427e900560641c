package formats

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// codex reads Codex's rollouts. The conversation comes from the response items,
// which are what the model saw; events add only outcomes and links.
type codex struct{}

func (codex) Name() string { return "Codex" }

func isOldCodexHeader(record value) bool {
	return record.Has("instructions") && record.Has("id") && record.Has("timestamp") && !record.Has("type") && !record.Has("model")
}

func (codex) Claim(record value) logslice.Claim {
	if record.Has("payload") {
		switch record.Word("type") {
		case "session_meta", "response_item", "event_msg", "turn_context", "compacted":
			return logslice.Claim{Strength: logslice.Keyed}
		}
	} else if isOldCodexHeader(record) || record.Word("record_type") == "state" {
		return logslice.Claim{Strength: logslice.Keyed}
	}
	return logslice.Claim{}
}

func (codex) Head(_ string, record value) logslice.Head {
	head := logslice.Head{Start: timeOf(record.Get("timestamp")), ID: record.Word("id")}
	if meta := record.Get("payload"); record.Word("type") == "session_meta" {
		head.ID, head.Parent, head.CopyOf = meta.Word("id"), codexParent(meta), meta.Word("forked_from_id")
	}
	return head
}

func codexParent(meta value) string {
	return cmp.Or(meta.Get("source").Get("subagent").Get("thread_spawn").Word("parent_thread_id"), meta.Word("parent_thread_id"))
}

func (codex) Decode(in *logslice.Input) {
	for records := in.Records; len(records) > 0; {
		r := codexReader{Builder: in.NewSession("codex"), in: in, running: map[string]int{}, outcomes: map[string]logslice.Status{}}
		r.Entries = make([]logslice.Entry, 0, min(len(records)/2+1, 1024))
		records = r.read(records)
	}
}

type codexReader struct {
	*logslice.Builder
	in    *logslice.Input
	items []item

	subagent bool
	// ownFrom is the first line after the history that a sub-agent copied from
	// its parent. Before it, the user's role is the person's.
	ownFrom int
	// running holds the commands and scripts that have not finished, by handle.
	running map[string]int
	// outcomes are those that events give, by call id. They beat the output's own.
	outcomes map[string]logslice.Status

	turns []int // the steps of the turns that have not been rolled back
	goal  string
	// ownGoals are those that the model set through a tool.
	ownGoals []string
}

// read reads one session, and returns the records of any that was joined to it.
func (r *codexReader) read(records []value) []value {
	for ; len(records) > 0; records = records[1:] {
		record := records[0]
		payload, kind := record.Get("payload"), record.Word("type")
		if kind == "" && isOldCodexHeader(record) {
			kind, payload = "session_meta", record
		}
		if kind != "session_meta" {
			r.record(kind, record, payload)
		} else if r.ID == "" {
			r.begin(payload, records)
		} else if payload.Word("id") != r.ID && len(r.Entries) > 0 && record.Line() >= r.ownFrom {
			break
		}
	}
	for id, status := range r.outcomes {
		if call := r.CallOf(id); call != logslice.None {
			r.Entries[call].Status = status
		}
	}
	return records
}

func (r *codexReader) begin(meta value, records []value) {
	r.ID, r.Cwd, r.ParentID = meta.Word("id"), meta.Word("cwd"), codexParent(meta)
	r.Start = timeOf(records[0].Get("timestamp"))
	if r.subagent = meta.Get("source").Has("subagent"); r.subagent {
		r.ownFrom = ownPart(meta, records)
	}
	if text := meta.Get("instructions"); !isBlank(text) && !records[0].Has("payload") {
		add(r.Builder, placeOf(records[0], r.Start).classed(instructions, "AGENTS.md", lazyText(text)))
	}
	addAll(r.Builder, appendTools(nil, meta.Get("dynamic_tools"), placeOf(records[0], r.Start)))
	if meta.Get("history_base").Exists() {
		add(r.Builder, placeOf(records[0], r.Start).gap(blindEarlier))
	}
}

// newTurn opens a step that a rollback can take out of the context.
func (r *codexReader) newTurn() { r.turns = append(r.turns, r.NewStep(r.lastTurn())) }

func (r *codexReader) lastTurn() int {
	if len(r.turns) == 0 {
		return logslice.None
	}
	return r.turns[len(r.turns)-1]
}

func (r *codexReader) rollBack(turns int64) {
	if turns > 0 && len(r.turns) > 0 {
		r.turns, r.goal = r.turns[:int64(len(r.turns))-min(turns, int64(len(r.turns)))], ""
		r.EnterStep(r.lastTurn())
	}
}

// ownPart returns the line at which a sub-agent's copy of its parent ends, or 0.
func ownPart(meta value, records []value) int {
	const timeDigits = 13 // of a version 7 UUID
	born := meta.Word("id")
	start, paginated := meta.Get("subagent_history_start_ordinal").Int()
	if !paginated && meta.Word("forked_from_id") == "" {
		return 0
	}
	i := slices.IndexFunc(records, func(record value) bool {
		payload := record.Get("payload")
		if ordinal, ok := record.Get("ordinal").Int(); ok && paginated {
			return ordinal >= start
		}
		if payload.Get("source").Has("subagent") { // what a sub-agent passes on was delegated to it
			born = min(born, payload.Word("id"))
		}
		return payload.Word("type") == "task_started" && payload.Word("turn_id") >= born[:min(len(born), timeDigits)]
	})
	if i < 0 {
		return 0
	}
	return records[i].Line()
}

func (r *codexReader) record(kind string, record, payload value) {
	at := func() place { return placeOf(record, timeOf(record.Get("timestamp"))) }
	switch kind {
	case "response_item":
		r.item(payload, at())
	case "event_msg":
		r.event(payload)
	case "turn_context":
		r.Cwd = cmp.Or(payload.Word("cwd"), r.Cwd)
	case "compacted":
		add(r.Builder, at().classed(summary, "", lazyText(payload.Get("message"))))
		if isBlank(payload.Get("message")) {
			r.Blind(logslice.None, "summaries of the earlier history, which are encrypted")
		}
	case "inter_agent_communication":
		r.agentMessage(payload, at())
	case "dynamic_tools_updated":
		addAll(r.Builder, appendTools(nil, payload.Any("dynamic_tools", "tools"), at()))
	case "world_state", "token_usage_record", "inter_agent_communication_metadata", "security_risk_score", "id_allocation":
	default:
		if payload.Exists() {
			add(r.Builder, at().unknown(kind, payload))
		} else if !record.Has("record_type") { // the old form has no envelope
			r.item(record, at())
		}
	}
}

func (r *codexReader) item(v value, p place) {
	switch kind := v.Word("type"); {
	case kind == "agent_message":
		r.agentMessage(v, p)
	case v.Word("role") == "assistant":
		r.assistant(v, p)
	case kind == "additional_tools":
		addAll(r.Builder, appendTools(nil, v.Get("tools"), p))
	case v.Has("role"):
		r.message(v, p)
	case kind == "tool_search_output":
		add(r.Builder, p.result(v.Word("call_id"), v.Get("tools"), false))
	case strings.HasSuffix(kind, "_output"):
		r.output(v, p)
	case kind == "ghost_snapshot", kind == "compaction", kind == "compaction_summary":
	default:
		var known bool
		if r.items, known = appendResponseItem(r.items[:0], v, p); !known {
			r.items = append(r.items, p.unknown(typeName(v), v))
		}
		for _, it := range r.items {
			it.Cwd = r.workdir(it.Arguments)
			if it.Tool == "create_goal" || it.Tool == "update_goal" {
				args, _ := rawjson.Parse(it.Arguments)
				r.ownGoals = append(r.ownGoals, args.Word("objective"))
			}
			add(r.Builder, it)
		}
	}
}

// workdir returns the directory that a call's arguments name, if any.
func (r *codexReader) workdir(arguments string) string {
	if !strings.Contains(arguments, `"work`) {
		return ""
	}
	args, _ := rawjson.Parse(arguments)
	dir := args.Any("workdir", "working_directory").String()
	if dir == "" || dir[0] == '/' || dir[0] == '\\' || strings.Contains(dir, ":") {
		return dir
	}
	return path.Join(r.Cwd, dir)
}

func (r *codexReader) event(e value) {
	id, kind := e.Word("call_id"), e.Word("type")
	if kind == "item_completed" {
		e = e.Get("item")
		id, kind = e.Word("id"), e.Word("type")
	}
	switch kind {
	case "thread_rolled_back":
		turns, _ := e.Get("num_turns").Int()
		r.rollBack(turns)
	case "sub_agent_activity":
		call := r.CallOf(e.Word("event_id"))
		if call != logslice.None && r.Entries[call].Tool == "spawn_agent" {
			r.Spawned(call, e.Word("agent_thread_id"))
			r.running["agent "+e.Word("agent_path")] = call
		}
	case "exec_command_end", "patch_apply_end", "mcp_tool_call_end", "CommandExecution", "FileChange", "McpToolCall":
		code, exited := e.Get("exit_code").Int()
		switch result, status := e.Get("result"), e.Word("status"); {
		case status == "declined":
			r.outcomes[id] = logslice.Denied
		case status == "failed", code != 0, e.Word("success") == "false", result.Has("Err"), result.Get("Ok").Get("isError").IsTrue():
			r.outcomes[id] = logslice.Failed
		case exited, result.Has("Ok"):
			r.outcomes[id] = logslice.OK
		}
	}
}
