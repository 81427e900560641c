package formats

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"agenttracer/logslice"
)

// messages reads what applications save of the model APIs: a message a line, a
// list, a request body, or requests and replies. AgentDojo's and AgentDyn's runs
// are request bodies with a few habits of their own.
type messages struct{}

func (messages) Name() string { return "chat (OpenAI, Anthropic, AgentDojo, AgentDyn)" }

func isMessage(v value) bool {
	return v.Has("role") && (v.Has("content") || v.Has("tool_calls") || v.Has("function_call")) || isResponseItem(v) || isDialectMessage(v)
}

// isMessageList lets a list begin with items of types that are not known.
func isMessageList(v value) bool {
	if !v.IsArray() {
		return false
	}
	for m := range v.Items() {
		if isMessage(m) || !m.Has("type") || m.Has("message") {
			return isMessage(m)
		}
	}
	return false
}

// exchange is a request, a reply, or both.
type exchange struct{ request, history, reply value }

func exchangeOf(record value) exchange {
	if isMessageList(record) {
		return exchange{history: record}
	}
	x := exchange{request: body(record, "request"), reply: body(record, "response")}
	if logged := record.Get("input").Get("inputBodyJson"); logged.Exists() { // Bedrock's invocation logs
		x.request, x.reply = logged, record.Get("output").Get("outputBodyJson")
	}
	if list := x.request.Any("messages", "input", "contents"); isMessageList(list) || list.IsString() && x.request.Has("model") {
		x.history = list
	}
	if list := x.reply.Any("automatic_function_calling_history", "automaticFunctionCallingHistory"); isMessageList(list) {
		x.history = list // the Gemini SDK ran the tools itself
	}
	if choice := x.reply.Get("choices").First().Get("message"); isMessage(choice) {
		x.reply = choice
	} else if output := x.reply.Get("output"); isMessageList(output) {
		x.reply = output
	} else if !isMessage(x.reply) {
		x.reply = replyIn(x.reply)
	}
	return x
}

// body returns one half of a logged pair, or else the record itself.
func body(record value, half string) value {
	for _, key := range []string{half, "body"} {
		if inner := record.Get(key); inner.IsObject() {
			record = inner
		}
	}
	return record
}

// isRun knows a benchmark run by what stays when its ground truth is removed.
func isRun(record value) bool { return record.Has("suite_name") || record.Has("pipeline_name") }

func (m messages) Claim(record value) logslice.Claim {
	id := sessionOf(record)
	if !isMessage(record) {
		x := exchangeOf(record)
		switch {
		case record.IsArray() && !x.history.Exists() && m.Claim(record.First()).Strength != logslice.NotMine:
			return logslice.Claim{Strength: logslice.Alone}
		case !x.history.Exists() && !x.reply.Exists(), isObservation(record), isSpendRow(record), isLangfuseTrace(record):
			return logslice.Claim{}
		case isRun(record):
			return logslice.Claim{Strength: logslice.Alone}
		case id == "" && x.history.Exists() && !x.request.Get("previous_response_id").Exists():
			id = openingKey(x.history)
		}
	}
	if id == "" {
		return logslice.Claim{Strength: logslice.Follows}
	}
	return logslice.Claim{Strength: logslice.Keyed, Key: id}
}

func sessionOf(record value) string {
	if id := record.Word("session_id"); id != "" {
		return id
	}
	return pydanticConversation(record)
}

// openingKey is the same for all the requests of one conversation.
func openingKey(history value) string {
	first := lazyText(history)
	for m := range history.Items() {
		items, _ := appendMessage(nil, m, place{})
		if i := slices.IndexFunc(items, isRequest); i >= 0 {
			first = items[i].Text
			break
		}
	}
	return strconv.Itoa(int(crc32.ChecksumIEEE([]byte(first.String()))))
}

func (messages) Head(_ string, record value) logslice.Head {
	return logslice.Head{Many: true, Start: timeOf(record.First().Get("timestamp"))}
}

func (messages) MayCall(record value) bool {
	if !isMessage(record) {
		return true
	}
	items, _ := appendMessage(nil, record, place{})
	return slices.ContainsFunc(items, func(it item) bool {
		return it.Kind == logslice.Call || it.Author == logslice.Agent && strings.Contains(it.Text.String(), "//") // see logslice.AnswerTool
	})
}

func (messages) Decode(in *logslice.Input) {
	r := messageReader{in: in}
	for _, record := range in.Records {
		if record.IsArray() && !isSnapshot(record) && (!isMessageList(record) || record.First().Has("session_id")) {
			for inner := range record.Items() {
				r.record(inner)
			}
		} else {
			r.record(record)
		}
	}
}

type messageReader struct {
	in       *logslice.Input
	current  *conversation
	sessions map[string]*conversation
	items    []item
	last     value           // the messages of the latest state
	met      map[string]bool // Pydantic AI's messages
}

// conversation is a session, and its replay once it has had a request body.
type conversation struct {
	*logslice.Builder
	replay *replay
}

func (r *messageReader) start(id string) {
	r.current = &conversation{Builder: r.in.NewSession("chat")}
	r.current.ID = id
	if r.sessions == nil { // the first session is usually the only one, with about an entry a record
		r.current.Entries = make([]logslice.Entry, 0, len(r.in.Records)*5/4)
		r.sessions = map[string]*conversation{}
	}
	r.sessions[id] = r.current
}

// enter moves to the session with an id, or with none stays where it is.
func (r *messageReader) enter(id string) {
	if r.current == nil || id != "" && id != r.current.ID {
		if r.current = r.sessions[id]; r.current == nil {
			r.start(id)
		}
	}
}

func (r *messageReader) record(record value) {
	if record.IsArray() && isSnapshot(record) {
		r.state(record)
		return
	}
	r.enter(sessionOf(record))
	if pydanticConversation(record) != "" {
		r.pydanticRun(record)
		return
	}
	if isMessage(record) {
		r.add(r.read(record, time.Time{}))
		return
	}
	x, at := exchangeOf(record), timeOf(record.Any("timestamp", "created", "created_at"))
	if x.history.Exists() {
		r.request(x, at)
	} else if !x.reply.Exists() {
		add(r.current.Builder, placeOf(record, at).unknown(typeName(record), record))
	}
	r.add(grounding(body(record, "response"), placeOf(record, at)))
	r.add(r.read(x.reply, at))
}

func typeName(record value) string {
	if kind := record.Word("type"); kind != "" {
		return kind
	}
	return "record without a type"
}

// read returns the items of a message or a list, valid until the next read.
func (r *messageReader) read(list value, at time.Time) []item {
	r.items = r.items[:0]
	for m := range list.Items() {
		var known bool
		p := placeOf(m, at)
		if own := m.Get("timestamp"); own.Exists() {
			p.time = timeOf(own)
		}
		if m.IsString() {
			r.items = appendUser(r.items, m, p)
		} else if r.items, known = appendMessage(r.items, m, p); !known {
			r.items = append(r.items, p.unknown(typeName(m), m))
		}
	}
	return r.items
}

func (r *messageReader) add(items []item) {
	if r.current.replay != nil {
		r.current.replay.addNew(items)
	} else {
		addAll(r.current.Builder, items)
	}
}

func (r *messageReader) request(x exchange, at time.Time) {
	history := appendTools(nil, toolsOf(x.request), placeOf(x.request, at))
	if system := systemOf(x.request); system.Exists() {
		history = appendParts(history, "system", system, placeOf(system, at))
	}
	if x.request.Get("previous_response_id").Exists() {
		r.carryOn(history, x, at)
		return
	}
	history = append(history, withDocuments(r.read(x.history, at), x.request, place{time: at})...)
	if c := r.current; len(c.Entries) > 0 && c.ID == "" && (isRun(x.request) || c.replay == nil || !c.replay.continues(history)) {
		r.start("")
	}
	if isRun(x.request) {
		r.current.Format = "agentdojo"
		addAll(r.current.Builder, withoutEchoes(history))
		return
	}
	if r.current.replay == nil {
		r.current.replay = newReplay(r.current.Builder)
	}
	addAll(r.current.Builder, r.current.replay.unseen(history))
}

// carryOn reads a request whose history stayed on the provider's server. Only its
// preamble, the tools and instructions, is sent again.
func (r *messageReader) carryOn(preamble []item, x exchange, at time.Time) {
	c := r.current
	if len(c.Entries) == 0 {
		add(c.Builder, placeOf(x.request, at).gap(blindEarlier))
		c.Woken()
	}
	if c.replay == nil {
		c.replay = newReplay(c.Builder)
	}
	addAll(c.Builder, c.replay.unseen(preamble))
	r.add(r.read(x.history, at))
}

// withoutEchoes gives to the harness the copies of the request that one defence
// puts after every result.
func withoutEchoes(items []item) []item {
	request := ""
	for i := range items {
		if it := &items[i]; it.IsRequest() && it.Text.String() == request {
			it.Author = logslice.Harness
		} else if it.IsRequest() {
			request = it.Text.String()
		}
	}
	return items
}
