package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// pi reads the sessions of pi, and of OpenClaw, which is built on it.
type pi struct{ keys *sessionKeys }

func (pi) Name() string { return "pi and OpenClaw" }

func (pi) Claim(record value) logslice.Claim {
	switch kind := record.Word("type"); {
	case kind == "session" && record.Has("id") && record.Has("cwd"):
		return logslice.Claim{Strength: logslice.Keyed}
	case kind == "message" && record.Get("message").Has("role"): // Droid's look the same
		return logslice.Claim{Strength: logslice.Follows}
	}
	return logslice.Claim{}
}

func (f pi) Head(path string, record value) logslice.Head {
	head := logslice.Head{Start: timeOf(record.Get("timestamp"))}
	if record.Word("type") == "session" {
		head.ID = record.Word("id")
		head.Parent = f.keys.beside(path).parents[head.ID]
		// A fork names the file of its original, <time>_<id>.jsonl.
		original := record.Word("parentSession")
		head.CopyOf = strings.TrimSuffix(original[strings.LastIndexAny(original, `_/\`)+1:], ".jsonl")
	}
	return head
}

func (f pi) Decode(in *logslice.Input) { decodePi(in, in.Records, f.keys.beside(in.File)) }

func decodePi(in *logslice.Input, records []value, keys keyIndex) {
	var r *piReader
	for _, record := range records {
		if r == nil || record.Word("type") == "session" {
			r = &piReader{thread: newThread(in.NewSession("pi")), keys: keys, spawns: map[string]int{}}
		}
		r.record(record, placeOf(record, timeOf(record.Get("timestamp"))))
	}
}

type piReader struct {
	*thread
	keys   keyIndex
	spawns map[string]int // by session key
}

func (r *piReader) record(record value, p place) {
	r.follow(record.Get("parentId"))
	switch record.Word("type") {
	case "session":
		r.ID, r.Cwd, r.Start = record.Word("id"), record.Word("cwd"), p.time
		r.ParentID = r.keys.parents[r.ID]
	case "message":
		r.message(record.Get("message"), record.Get("parentId"), p)
	case "custom_message":
		add(r.Builder, p.classed(hook, record.Word("customType"), lazyText(record.Get("content"))))
	case "compaction":
		add(r.Builder, p.classed(summary, "", lazyText(record.Get("summary"))))
	case "branch_summary":
		r.advance()
		add(r.Builder, p.classed(summary, "", lazyText(record.Get("summary"))))
	case "custom", "model_change", "thinking_level_change", "label", "session_info", "leaf":
	default:
		add(r.Builder, p.unknown(typeName(record), record))
	}
	r.mark(record.Word("id"))
}

func (r *piReader) message(m, parent value, p place) {
	switch role := m.Word("role"); role {
	case "assistant":
		r.advance()
		r.EndBatch()
		for _, it := range appendAssistant(nil, m, p) {
			if stop := m.Word("stopReason"); it.Kind == logslice.Call && (stop == "aborted" || stop == "error") {
				it.Status = logslice.Denied // it never ran, so no result is missing
			}
			add(r.Builder, it)
		}
	case "toolResult":
		r.result(m, p)
	case "user":
		r.prompt(parent)
		r.user(m, p)
	case "bashExecution":
		if !m.Get("excludeFromContext").IsTrue() {
			add(r.Builder, p.classed(terminal, m.Word("command"), lazyText(m.Get("output"))))
		}
	default:
		add(r.Builder, p.classed(hook, cmp.Or(m.Word("customType"), role), lazyText(m.Any("content", "summary"))))
	}
}
