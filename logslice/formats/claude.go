package formats

import (
	"cmp"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// claude reads Claude Code's transcripts.
type claude struct{}

func (claude) Name() string { return "Claude Code" }

func isClaudeBookkeeping(kind string) bool {
	switch kind {
	case "summary", "file-history-snapshot", "file-history-delta", "queue-operation", "last-prompt", "permission-mode",
		"mode", "ai-title", "custom-title", "agent-name", "pr-link", "bridge-session", "worktree-state", "atis-latch", "tag", "agent-color",
		"agent-setting", "attribution-snapshot", "content-replacement", "result", "rate_limit_event", "stream_event", "tool_progress":
		return true
	}
	return false
}

func (claude) Claim(record value) logslice.Claim {
	switch kind := record.Word("type"); {
	case kind == "":
	case record.Has("parentUuid"), (kind == "user" || kind == "assistant") && record.Get("message").Has("role"):
		return logslice.Claim{Strength: logslice.Keyed}
	case isClaudeBookkeeping(kind) && record.Any("sessionId", "leafUuid", "messageId").Exists():
		return logslice.Claim{Strength: logslice.Follows}
	}
	return logslice.Claim{}
}

func (claude) Head(_ string, record value) logslice.Head {
	id, at := record.Word("sessionId"), record.Get("timestamp")
	head := logslice.Head{ID: id, Start: timeOf(at)}
	if agent := record.Word("agentId"); agent != "" && record.Get("isSidechain").IsTrue() {
		head.ID, head.Parent = claudeAgentID(id, agent), id
	} else if record.Has("uuid") {
		head.Opening = record.Word("uuid") + at.String()
		if filepath.IsLocal(id) && id == filepath.Base(id) && id != "." {
			head.Companions = filepath.Join(id, "subagents")
		}
	}
	return head
}

// claudeAgentID names a sub-agent's session. Short agent ids collide between sessions.
func claudeAgentID(session, agent string) string { return session + "/agent-" + agent }

func (claude) Decode(in *logslice.Input) {
	r := claudeReader{in: in, threads: map[string]*claudeThread{}, owners: make(map[string]*claudeThread, len(in.Records))}
	for i := range in.Records {
		record := r.next(in.Records[i:])
		kind, id := record.Word("type"), record.Word("uuid")
		if isClaudeBookkeeping(kind) || r.repeats(id, record) {
			continue
		}
		t := r.threadOf(record)
		r.record(t, kind, record, placeOf(record, timeOf(record.Get("timestamp"))))
		if id != "" {
			r.owners[id] = t
		}
	}
}

// next returns the first of the records, having put a call before its result:
// Claude Code sometimes writes the two the other way round.
func (r *claudeReader) next(records []value) value {
	const nearby = 4
	if records[0].Word("type") != "user" || r.main == nil {
		return records[0]
	}
	id := records[0].Get("message").Get("content").First().Word("tool_use_id")
	if id != "" && r.main.CallOf(id) == logslice.None {
		for i, later := range records[:min(len(records), nearby)] {
			if later.Word("type") == "assistant" && later.Get("message").Get("content").First().Word("id") == id {
				copy(records[1:], records[:i])
				records[0] = later
				break
			}
		}
	}
	return records[0]
}

type claudeReader struct {
	in      *logslice.Input
	main    *claudeThread
	threads map[string]*claudeThread // by session id
	owners  map[string]*claudeThread // by record id
	written map[string]string        // the message of each record id
}

// claudeThread is the main conversation or that of one sub-agent.
type claudeThread struct {
	*thread
	items     []item
	sidechain bool
	// reply is the id of the model's latest reply, which may span several records.
	reply                string
	replyStep, replyCall int
	afterCommand         bool           // the latest prompt was a slash command
	prompts              map[string]int // the calls that start sub-agents, by prompt
	saved                []savedOutput  // those that no call has named yet
	goal                 string
}

// repeats reports whether a record was written before. The message must be the
// same as well, so that a reused id hides nothing.
func (r *claudeReader) repeats(id string, record value) bool {
	if r.written == nil {
		r.written = make(map[string]string, len(r.in.Records))
	}
	content := cmp.Or(record.Get("message").Get("content").Raw(), record.Get("attachment").Raw(), record.Raw())
	if first, ok := r.written[id]; ok || id == "" {
		return ok && first == content
	}
	r.written[id] = content
	return false
}

func (r *claudeReader) open(id, parent string) *claudeThread {
	if t := r.threads[id]; t != nil {
		return t
	}
	t := &claudeThread{thread: newThread(r.in.NewSession("claude")), sidechain: parent != "", prompts: map[string]int{}}
	t.ID, t.ParentID = id, parent
	if len(r.threads) == 0 {
		t.Entries = make([]logslice.Entry, 0, min(len(r.in.Records), 1024))
	}
	t.Blind(logslice.None, "Claude Code does not log its system prompt, and only newer versions log the CLAUDE.md files that it loads at the start")
	r.threads[id] = t
	return t
}

func (r *claudeReader) threadOf(record value) *claudeThread {
	session, sidechain := record.Word("sessionId"), record.Get("isSidechain").IsTrue()
	if t := r.owners[record.Any("parentUuid", "logicalParentUuid").String()]; t != nil && t.sidechain == sidechain {
		return t
	}
	if !sidechain {
		if r.main == nil || session != "" {
			r.main = r.open(session, "")
		}
		return r.main
	}
	if agent := record.Word("agentId"); agent != "" {
		return r.open(claudeAgentID(session, agent), cmp.Or(session, agent))
	}
	// The oldest versions mix sub-agents into the parent's file, with only the prompt as a link.
	t := r.open(claudeAgentID(session, record.Word("uuid")), cmp.Or(session, "unknown"))
	if r.main != nil {
		if call, ok := r.main.prompts[textOf(record.Get("message").Get("content"))]; ok {
			r.main.Spawned(call, t.ID)
		}
	}
	return t
}

func (r *claudeReader) record(t *claudeThread, kind string, record value, p place) {
	t.follow(record.Any("parentUuid", "logicalParentUuid"))
	t.Cwd = cmp.Or(t.Cwd, record.Word("cwd"))
	switch kind {
	case "assistant":
		t.assistant(record, p)
	case "user":
		t.user(record, p)
	case "attachment":
		t.attachment(record, p)
	case "system":
		t.system(record, p)
	case "progress":
		r.progress(t, record, p)
	default:
		add(t.Builder, p.unknown(typeName(record), record))
	}
	t.mark(record.Word("uuid"))
}

// system reads a notice. Most are for the screen alone.
func (t *claudeThread) system(record value, p place) {
	switch text, kind := record.Get("content"), record.Word("subtype"); kind {
	case "local_command":
		if strings.HasPrefix(text.Prefix(openingBytes), "<local-command-") {
			add(t.Builder, p.classed(terminal, "", lazyText(text)))
		}
	case "", "init", "status", "informational", "api_error", "api_retry", "away_summary", "bridge_status", "compact_boundary",
		"microcompact_boundary", "stop_hook_summary", "turn_duration", "scheduled_task_fire":
	default:
		add(t.Builder, p.unknown("system "+kind, record))
	}
}

// progress rebuilds a sub-agent from the copies of its records that some versions
// put in the parent. The result is dropped if the sub-agent's own log turns up.
func (r *claudeReader) progress(parent *claudeThread, record value, p place) {
	data := record.Get("data")
	copied, id := data.Get("message"), claudeAgentID(record.Word("sessionId"), data.Word("agentId"))
	if kind := copied.Word("type"); data.Word("type") == "agent_progress" && (kind == "user" || kind == "assistant") && !r.repeats(copied.Word("uuid"), copied) {
		child := r.open(id, cmp.Or(parent.ID, "unknown"))
		child.Companion, child.Cwd = true, parent.Cwd
		parent.Spawned(parent.CallOf(record.Word("parentToolUseID")), id)
		r.record(child, kind, copied, p)
	}
}

func (t *claudeThread) assistant(record value, p place) {
	m := record.Get("message")
	if id := m.Word("id"); id != t.reply || id == "" || id == "REDACTED" {
		t.advance()
		t.EndBatch()
		t.reply, t.replyStep, t.replyCall = id, t.current, logslice.None
	}
	t.moveTo(t.replyStep)
	t.items = appendAssistant(t.items[:0], m, p)
	for _, it := range t.items {
		if it.Kind == logslice.Call {
			t.call(it, record.Word("cwd"))
			continue
		}
		if it.Author == logslice.Agent && m.Word("model") == "<synthetic>" {
			it.Author = logslice.Harness
		}
		add(t.Builder, it)
	}
}

func (t *claudeThread) call(it item, cwd string) {
	if t.replyCall != logslice.None && !strings.HasPrefix(t.Entries[t.replyCall].ID, "srvtoolu_") {
		t.JoinBatch(t.replyCall)
	}
	it.Cwd = cwd
	t.openSaved(it.Arguments)
	t.replyCall = add(t.Builder, it)
	switch it.Tool {
	case "Edit", "MultiEdit", "Write", "TodoWrite":
		t.ExpectNoText(t.replyCall)
	case "Task", "Agent":
		args, _ := rawjson.Parse(it.Arguments)
		t.prompts[args.Word("prompt")] = t.replyCall
	}
}
