package formats

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/logslice"
)

// openCode reads what `opencode export` prints.
type openCode struct{}

func (openCode) Name() string { return "OpenCode" }

func (openCode) Claim(record value) logslice.Claim {
	messages := record.Get("messages")
	first := messages.First()
	return claimIf(record.Has("info") && messages.IsArray() && (first.Has("parts") && first.Has("info") || !first.Exists()), logslice.Alone, "")
}

func (openCode) Head(_ string, record value) logslice.Head {
	info := record.Get("info")
	return logslice.Head{ID: info.Word("id"), Parent: info.Word("parentID"), Start: timeOf(info.Get("time").Get("created"))}
}

func (openCode) Decode(in *logslice.Input) {
	for _, record := range documents(in, hasMessages) {
		info := record.Get("info")
		r := newOpenCodeReader(in, info.Word("id"), info.Word("parentID"), info.Word("directory"))
		for m := range record.Get("messages").Items() {
			r.message(m.Get("info"), slices.Collect(m.Get("parts").Items()))
		}
	}
}

type openCodeReader struct {
	*dialogue
}

func newOpenCodeReader(in *logslice.Input, id, parent, cwd string) openCodeReader {
	d := newDialogue(in, "opencode", habits{asking: []string{"question"}, numbering: []string{"read"}, separators: []string{": ", "| "}})
	d.ID, d.ParentID, d.Cwd = id, parent, cwd
	return openCodeReader{d}
}

func (r openCodeReader) message(info value, parts []value) {
	p := placeOf(info, timeOf(info.Get("time").Get("created")))
	r.Cwd = cmp.Or(info.Get("path").Word("cwd"), r.Cwd)
	if info.Word("role") == "user" {
		r.user(parts, p)
		return
	}
	said := logslice.Agent
	if info.Get("summary").IsTrue() {
		said = logslice.Summary
	}
	var step []value // the calls that were chosen together
	for _, part := range parts {
		switch kind, p := part.Word("type"), p.within(part); kind {
		case "text":
			r.say(said, part.Get("text"), p)
		case "reasoning":
			r.say(logslice.Reasoning, part.Get("text"), p)
		case "tool":
			add(r.Builder, p.call(part, part.Word("callID"), part.Word("tool"), part.Get("state").Get("input").String()))
			step = append(step, part)
		case "step-start", "step-finish":
			r.results(step, p)
			step = nil
		case "patch", "snapshot", "retry", "agent", "file":
		default:
			r.unknown(part, p)
		}
	}
	r.results(step, p)
}

var openCodeOpenings = []opening{
	{"Summarize the task tool output", harness}, {"Continue if you have", harness}, {"The following tool was executed by the user", harness},
}

func (r openCodeReader) user(parts []value, p place) {
	var typed, attached []value
	for _, part := range parts {
		if kind := part.Word("type"); kind == "subtask" || kind == "text" && !part.Get("synthetic").IsTrue() && !part.Get("ignored").IsTrue() {
			typed = append(typed, part)
		} else {
			attached = append(attached, part)
		}
	}
	var words []string
	for _, part := range typed {
		words = append(words, part.Any("text", "prompt").String())
	}
	if before := len(r.Entries); typed != nil {
		r.note(human, "", strings.Join(words, "\n"), p.within(typed[0]))
		for i := before; i < len(r.Entries); i++ {
			r.Entries[i].MayBeTyped = r.Entries[i].Author == logslice.Delegated
		}
	}
	r.attached(attached, p)
}

func (r openCodeReader) attached(parts []value, p place) {
	source := ""
	for _, part := range parts {
		switch text, p := part.Get("text").String(), p.within(part); part.Word("type") {
		case "text":
			if _, input, ok := strings.Cut(text, "Called the Read tool with the following input: "); ok {
				source = between(input, `"filePath":"`, `"`)
			}
			if !part.Get("ignored").IsTrue() {
				r.note(classify(text, openCodeOpenings, attachment), source, withoutNumbers(text, r.separators), p)
			}
		case "file": // the text of a file is in the parts before it
			if !hasAnyPrefix(part.Word("mime"), "text/", "application/x-directory") {
				r.unseen(part.Word("filename"), blindImage, p)
			}
		case "compaction", "agent":
		default:
			r.unknown(part, p)
		}
	}
}

func (r openCodeReader) results(step []value, p place) {
	for _, part := range step {
		id, state, p := part.Word("callID"), part.Get("state"), p.within(part)
		meta, fault := state.Get("metadata"), state.Get("error")
		if part.Word("tool") == "task" && meta.Has("sessionId") {
			r.Spawned(r.CallOf(id), meta.Word("sessionId"))
		}
		if !state.Any("output", "error").Exists() {
			continue // it had not finished
		}
		it := p.result(id, state.Any("output", "error"), fault.Exists() || exitedBadly(meta.Get("exit")))
		if !isBlank(state.Get("attachments")) {
			it.blind = blindImage
		} else if strings.HasPrefix(state.Get("output").Raw(), `"[Old tool result content cleared]`) {
			it.blind = blindRedacted
		}
		refusal := strings.TrimPrefix(fault.String(), "Error: ")
		if hasAnyPrefix(refusal, "The user rejected permission", "The user has specified a rule which prevents", "The user dismissed") {
			it.Status = logslice.Denied
		}
		r.result(it)
	}
	r.EndBatch()
}
