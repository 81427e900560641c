package formats

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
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
	{"I ran the following shell command:", terminal}, {"Background execution update:", terminal},
	{"Here is the user's editor context", attachment}, {"Here is a summary of changes in the user's editor context", attachment},
}

func (r *geminiReader) header(record value) {
	r.ID, r.ParentID, r.Start = record.Word("sessionId"), geminiParent(r.File, record), timeOf(record.Get("startTime"))
	chats := filepath.Dir(r.File)
	if r.ParentID != "" {
		chats = filepath.Dir(chats)
	}
	if filepath.Base(chats) == "chats" {
		r.Cwd = strings.TrimSpace(sideFile(filepath.Join(filepath.Dir(chats), geminiRoot)))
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
		add(r.Builder, p.unknown(typeName(v), v))
	}
}

func partText(part value) string {
	if part.IsString() {
		return part.String()
	}
	return part.Get("text").String()
}

// geminiPrompt is the parts of a message in the user's role, sorted by author.
type geminiPrompt struct {
	typed, files []string
	context      []item
}

func (g *geminiPrompt) read(part value, p place) {
	whole := partText(part)
	switch c := classify(whole, geminiOpenings, human); {
	case part.Has("inlineData"), part.Has("fileData"):
		it := p.classed(attachment, "", logslice.Text{})
		it.blind = blindImage
		g.context = append(g.context, it)
	case part.IsObject() && !part.Has("text"):
		g.context = append(g.context, p.unknown("part", part))
	case g.files != nil, strings.HasPrefix(whole, "\nContent from @"):
		g.files = append(g.files, whole)
	case c != human:
		g.context = append(g.context, p.classed(c, "", logslice.NewText(whole)))
	case hasAnyPrefix(whole, "User steering update:\n<user_input>", "User hints:\n<user_input>"):
		g.typed = append(g.typed, cmp.Or(tagged(whole, "user_input"), whole))
	default:
		text, mention, mentions := strings.Cut(whole, "--- Content from referenced ")
		if g.typed = append(g.typed, text); mentions {
			g.files = []string{strings.TrimPrefix(strings.TrimPrefix(mention, "files ---"), "context ---")}
		}
	}
}

func (r *geminiReader) user(m *geminiMessage, content value, p place) {
	var g geminiPrompt
	for part := range content.Items() {
		if response := part.Get("functionResponse"); response.Exists() {
			r.settle(response.Word("id"), response.Get("response"), "", p)
		} else if !m.text {
			g.read(part, p)
		}
	}
	m.text = m.text || !isBlank(content)
	switch text := strings.TrimSpace(strings.Join(g.typed, "\n")); {
	case text == "":
	case text == "Please continue.", text == "System: Please continue.", text == "[Tool execution completed.]":
		g.context = append(g.context, p.classed(harness, "", logslice.NewText(text)))
	case r.ParentID != "":
		g.context = append(g.context, p.classed(delegated, "", logslice.NewText(text)))
	default:
		g.context = withRequest(g.context, p.classed(human, "", logslice.NewText(text)))
	}
	addAll(r.Builder, g.context)
	if text := strings.TrimSpace(strings.Join(g.files, "\n")); text != "" {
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
	if status == "cancelled" || it.Status == logslice.Failed && isGeminiDenial(text) {
		it.Status = logslice.Denied
	} else if call != logslice.None && r.Entries[call].Tool == "run_shell_command" && geminiExitFailed(text) {
		it.Status = logslice.Failed
	}
	if strings.HasPrefix(text, "<tool_output_masked>") {
		it.blind = blindTruncated
	}
	words := ""
	if call != logslice.None && r.Entries[call].Tool == "ask_user" {
		if words = geminiAnswers(r.Entries[call].Arguments, text); words != "" {
			it.Text = logslice.Text{}
		}
	} else if call != logslice.None && r.Entries[call].Tool == "ask_user_question" && it.Status == logslice.OK { // Qwen Code's
		words, it.Text = text, logslice.Text{}
	}
	add(r.Builder, it)
	addAnswer(r.Builder, call, words, p)
}

func isGeminiDenial(text string) bool {
	return hasAnyPrefix(text, "Tool execution blocked:", "Tool execution denied by policy", "[Operation Cancelled]") ||
		strings.HasPrefix(text, `Tool execution for "`) && strings.HasSuffix(text, "denied by policy.")
}

// geminiAnswers pairs answers with questions by their place in the list.
func geminiAnswers(arguments, output string) string {
	args, _ := rawjson.Parse(arguments)
	reply, _ := rawjson.Parse(output)
	var asked inquiry
	for n, q := range slices.Collect(args.Get("questions").Items()) {
		asked.add(q.Word("question"), textOf(reply.Get("answers").Get(strconv.Itoa(n))))
	}
	return asked.String()
}

// geminiExitFailed reads the last exit code, which follows the command's own output.
func geminiExitFailed(text string) bool {
	const label = "\nExit Code: "
	i := strings.LastIndex(text, label)
	return i >= 0 && !hasAnyPrefix(text[i+len(label):], "0", "(none)")
}
