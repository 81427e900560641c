package formats

import (
	"cmp"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
)

// gemini reads Gemini CLI's chats: one document, or a journal of updates. Updates
// can erase evidence, so the first version of each message, call and result stands.
type gemini struct{}

func (gemini) Name() string { return "Gemini CLI" }

func isGeminiHeader(record value) bool { return record.Has("projectHash") && record.Has("sessionId") }

func (gemini) Claim(record value) logslice.Claim {
	if isGeminiHeader(record) {
		return logslice.Claim{Strength: logslice.Keyed, Key: record.Word("sessionId")}
	}
	if record.Word("type") == "gemini" {
		return logslice.Claim{Strength: logslice.Follows}
	}
	return logslice.Claim{}
}

func (gemini) Head(path string, record value) logslice.Head {
	head := logslice.Head{ID: record.Word("sessionId"), Parent: geminiParent(path, record), Start: timeOf(record.Get("startTime"))}
	if record.Has("messages") { // resuming copies a document to a journal, which is then the one to report
		head.ID, head.CopyOf = "", head.ID
	}
	return head
}

// geminiParent relies on a sub-agent's log being in a folder named after its parent.
func geminiParent(path string, header value) string {
	if header.Word("kind") != "subagent" {
		return ""
	}
	return filepath.Base(filepath.Dir(path))
}

func (gemini) Decode(in *logslice.Input) {
	r := geminiReader{thread: newThread(in.NewSession("gemini")), in: in, messages: map[string]*geminiMessage{}}
	for _, record := range in.Records {
		switch {
		case isGeminiHeader(record):
			r.header(record)
		case record.Has("$set"):
			r.each(record.Get("$set").Get("messages"))
		case record.Has("$patch"):
			r.each(record.Get("$patch"))
			r.each(record.Get("$patch").Get("updates"))
		case record.Has("$rewindTo"):
			if m := r.messages[record.Word("$rewindTo")]; m != nil {
				r.moveTo(m.after)
			}
		default:
			r.message(record)
		}
	}
}

type geminiReader struct {
	*thread
	in       *logslice.Input
	messages map[string]*geminiMessage
}

// geminiMessage is what has been taken from the versions of one message.
type geminiMessage struct {
	kind            string
	after           int // the step before it
	text, reasoning bool
	calls           map[string]bool
	lastCall        int
}

var geminiOpenings = []opening{
	{"<session_context>", instructions}, {"<hook_context>", hook}, {"<state_snapshot>", summary},
}

func (r *geminiReader) header(record value) {
	r.ID, r.ParentID, r.Start = record.Word("sessionId"), geminiParent(r.File, record), timeOf(record.Get("startTime"))
	chats := filepath.Dir(r.File)
	if r.ParentID != "" {
		chats = filepath.Dir(chats)
	}
	if filepath.Base(chats) == "chats" {
		r.Cwd = strings.TrimSpace(sideFile(filepath.Join(filepath.Dir(chats), ".project_root")))
	}
	r.each(record.Get("messages"))
}

func (r *geminiReader) each(messages value) {
	for m := range messages.Items() {
		if m.Has("id") || m.Has("type") {
			r.message(m)
		}
	}
}

func (r *geminiReader) message(v value) {
	m := r.messages[v.Word("id")]
	if m == nil || v.Word("id") == "" {
		m = &geminiMessage{kind: v.Word("type"), after: r.current, calls: map[string]bool{}, lastCall: logslice.None}
		r.messages[v.Word("id")] = m
		r.advance()
		r.EndBatch()
	}
	switch p := placeOf(v, timeOf(v.Get("timestamp"))); m.kind {
	case "user":
		r.user(m, v.Get("content"), p)
	case "gemini":
		r.reply(m, v, p)
	case "info", "warning", "error":
	default:
		r.in.Unknown(typeName(v))
	}
}

func partText(part value) string {
	if part.IsString() {
		return part.String()
	}
	return part.Get("text").String()
}

func (r *geminiReader) user(m *geminiMessage, content value, p place) {
	var typed, files []string
	for part := range content.Items() {
		text, mention, mentions := strings.Cut(partText(part), "--- Content from referenced files ---")
		switch c := classify(text, geminiOpenings, human); {
		case part.Has("functionResponse"):
			response := part.Get("functionResponse")
			r.settle(response.Word("id"), response.Get("response"), "", p)
		case m.text:
		case part.Has("inlineData"), part.Has("fileData"):
			r.Blind(add(r.Builder, p.classed(attachment, "", logslice.Text{})), blindImage)
		case files != nil:
			files = append(files, partText(part))
		case c != human:
			add(r.Builder, p.classed(c, "", logslice.NewText(partText(part))))
		case mentions:
			typed, files = append(typed, text), []string{mention}
		default:
			typed = append(typed, text)
		}
	}
	m.text = m.text || !isBlank(content)
	if text := strings.TrimSpace(strings.Join(typed, "\n")); text != "" {
		c := human
		if text == "Please continue." || text == "System: Please continue." {
			c = harness
		} else if r.ParentID != "" {
			c = delegated
		}
		add(r.Builder, p.classed(c, "", logslice.NewText(text)))
	}
	if text := strings.TrimSpace(strings.Join(files, "\n")); text != "" {
		add(r.Builder, p.classed(attachment, between(text, "Content from @", ":\n"), logslice.NewText(text)))
	}
}

func (r *geminiReader) reply(m *geminiMessage, v value, p place) {
	var thoughts, said []string
	for thought := range v.Get("thoughts").Items() {
		thoughts = append(thoughts, thought.Word("subject"), thought.Word("description"))
	}
	for part := range v.Get("content").Items() {
		if part.Get("thought").IsTrue() {
			thoughts = append(thoughts, partText(part))
		} else {
			said = append(said, partText(part))
		}
	}
	once := func(done *bool, author logslice.Author, parts []string) {
		if text := strings.TrimSpace(strings.Join(parts, "\n")); text != "" && !*done {
			*done = true
			add(r.Builder, p.message(author, logslice.NewText(text)))
		}
	}
	once(&m.reasoning, logslice.Reasoning, thoughts)
	once(&m.text, logslice.Agent, said)
	for call := range v.Get("toolCalls").Items() {
		r.call(m, call, p)
	}
	for part := range v.Get("content").Items() {
		if call := part.Get("functionCall"); call.Exists() && (call.Has("id") || !v.Has("toolCalls")) {
			r.call(m, call, p)
		}
	}
	for call := range v.Get("toolCalls").Items() {
		r.outcome(call, placeOf(call, cmp.Or(timeOf(call.Get("timestamp")), p.time)))
	}
}

func (r *geminiReader) call(m *geminiMessage, v value, p place) {
	id, tool, arguments := v.Word("id"), v.Word("name"), v.Get("args").String()
	key := cmp.Or(id, tool+arguments)
	if m.calls[key] || tool == "" {
		return
	}
	if m.lastCall != logslice.None {
		r.JoinBatch(m.lastCall)
	}
	m.lastCall = add(r.Builder, p.call(v, id, tool, arguments))
	m.calls[key] = true
}

// outcome reads the result that a call's entry holds, among those of its siblings.
func (r *geminiReader) outcome(call value, p place) {
	id, status := call.Word("id"), call.Word("status")
	for part := range call.Get("result").Items() {
		if response := part.Get("functionResponse"); response.Exists() && cmp.Or(response.Word("id"), id) == id {
			r.settle(id, response.Get("response"), status, p)
		} else if part.Has("inlineData") {
			r.Blind(r.CallOf(id), blindImage)
		}
	}
	if i := r.CallOf(id); i != logslice.None && len(r.Entries[i].Results) == 0 {
		if result := call.Get("result"); !isBlank(result) && !result.First().Has("functionResponse") {
			r.settle(id, result, status, p)
		} else if status == "cancelled" {
			r.Entries[i].Status = logslice.Denied
		}
	}
}

// settle adds a call's result, unless it has one.
func (r *geminiReader) settle(id string, response value, status string, p place) {
	call := r.CallOf(id)
	if call != logslice.None && len(r.Entries[call].Results) > 0 {
		return
	}
	text := response.String()
	if response.Any("output", "error").Exists() {
		text = strings.TrimSpace(response.Get("output").String() + "\n" + response.Get("error").String())
	}
	if inner, ok := strings.CutPrefix(text, "<untrusted_context>"); ok {
		text = strings.TrimSpace(strings.TrimSuffix(inner, "</untrusted_context>"))
	}
	it := p.result(id, value{}, status == "error" || response.Has("error"))
	it.Text = logslice.NewText(text)
	if status == "cancelled" {
		it.Status = logslice.Denied
	} else if call != logslice.None && r.Entries[call].Tool == "run_shell_command" && geminiExitFailed(text) {
		it.Status = logslice.Failed
	}
	if strings.HasPrefix(text, "<tool_output_masked>") {
		it.blind = blindTruncated
	}
	add(r.Builder, it)
}

// geminiExitFailed reads the last exit code, which follows the command's own output.
func geminiExitFailed(text string) bool {
	const label = "\nExit Code: "
	i := strings.LastIndex(text, label)
	return i >= 0 && !hasAnyPrefix(text[i+len(label):], "0", "(none)")
}
