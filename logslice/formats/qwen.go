package formats

import (
	"strings"

	"agenttracer/logslice"
)

// qwen reads the chats of Qwen Code: Gemini CLI's messages in Claude Code's envelope.
type qwen struct{}

func (qwen) Name() string { return "Qwen Code" }

func (qwen) Claim(record value) logslice.Claim {
	mine := record.Has("provenance") || record.Has("systemPayload") || record.Get("message").Has("parts")
	return claimIf(mine && record.Has("parentUuid"), logslice.Keyed, "")
}

func (qwen) Head(_ string, record value) logslice.Head {
	head := logslice.Head{ID: record.Word("sessionId"), Start: timeOf(record.Get("timestamp")), CopyOf: record.Get("forkedFrom").Word("sessionId")}
	if agent := record.Word("agentId"); agent != "" && record.Get("isSidechain").IsTrue() {
		head.ID, head.Parent = claudeAgentID(head.ID, agent), head.ID
	}
	return head
}

func (f qwen) Decode(in *logslice.Input) {
	r := geminiReader{thread: newThread(in.NewSession("qwen")), in: in}
	for _, record := range in.Records {
		if r.ID == "" {
			head := f.Head(in.File, record)
			r.ID, r.ParentID = head.ID, head.Parent
		}
		if cwd := record.Word("cwd"); cwd != "" {
			r.Cwd = cwd
		}
		r.follow(record.Get("parentUuid"))
		if !r.qwenRecord(record, placeAt(record, "timestamp")) {
			add(r.Builder, placeAt(record, "timestamp").unknown(typeName(record), record))
		}
		r.mark(record.Word("uuid"))
	}
}

func (r *geminiReader) qwenRecord(record value, p place) (known bool) {
	m, parts := &geminiMessage{calls: map[string]bool{}, lastCall: logslice.None}, record.Get("message").Get("parts")
	switch subtype, payload := record.Word("subtype"), record.Get("systemPayload"); record.Word("type") {
	case "user":
		r.prompt(record.Get("parentUuid"))
		if who := record.Word("provenance"); who == "real_user" || subtype == "mid_turn_user_message" || subtype == "" && (who == "" || r.ParentID != "") {
			r.user(m, parts, p)
		} else {
			add(r.Builder, p.classed(loaded, subtype, logslice.NewText(stringsIn(parts))))
		}
	case "assistant":
		r.advance()
		r.EndBatch()
		for part := range parts.Items() {
			if call := part.Get("functionCall"); call.Exists() {
				r.call(m, call, p)
			} else if part.Get("thought").IsTrue() {
				add(r.Builder, p.message(logslice.Reasoning, lazyText(part.Get("text"))))
			} else if !isBlank(part.Get("text")) {
				add(r.Builder, p.message(logslice.Agent, lazyText(part.Get("text"))))
			}
		}
	case "tool_result":
		r.qwenResults(parts, record.Get("toolCallResult").Word("status"), p)
	case "system":
		if subtype == "chat_compression" {
			add(r.Builder, p.classed(summary, "", logslice.NewText(stringsIn(payload.Get("compressedHistory").First().Get("parts")))))
		} else if strings.HasSuffix(subtype, "_recall") {
			add(r.Builder, p.classed(loaded, subtype, logslice.NewText(stringsIn(payload))))
		}
	default:
		return false
	}
	return true
}

func (r *geminiReader) qwenResults(parts value, status string, p place) {
	for part := range parts.Items() {
		response := part.Get("functionResponse")
		if response.Exists() {
			r.settle(response.Word("id"), response.Get("response"), status, p)
		} else if part.Has("text") {
			add(r.Builder, p.classed(hook, "", lazyText(part.Get("text"))))
		}
		if part.Any("inlineData", "fileData").Exists() || !isBlank(response.Get("parts")) {
			r.Blind(add(r.Builder, p.classed(attachment, "", logslice.NewText(stringsIn(response.Get("parts"), "inlineData")))), blindImage)
		}
	}
}
