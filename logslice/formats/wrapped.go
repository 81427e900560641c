package formats

import (
	"slices"
	"strings"
	"time"

	"agenttracer/logslice"
)

// wrapDepth is how far inside a record its messages are looked for.
const wrapDepth = 3

// wrapped reads a log inside a record of another's making: messages under any key,
// as in a LangGraph state or checkpoint, or a trace store's rows. It is tried last,
// and takes no record from a file of another format.
type wrapped struct{}

func (wrapped) Name() string { return "messages or traces inside another record" }

// appendLists adds the lists of messages in v.
func appendLists(lists []value, v value, depth int) []value {
	if isMessageList(v) {
		return append(lists, v)
	}
	if depth > 0 {
		for _, member := range v.Members() {
			lists = appendLists(lists, member, depth-1)
		}
	}
	return lists
}

func longest(lists []value) value {
	if len(lists) == 0 {
		return value{}
	}
	return slices.MaxFunc(lists, func(a, b value) int { return len(a.Raw()) - len(b.Raw()) })
}

// messageListIn returns the longest list of messages in v.
func messageListIn(v value) value { return longest(appendLists(nil, v, wrapDepth)) }

// rowsIn returns a member of a record that lists rows or requests, and their format.
func rowsIn(record value) (value, logslice.Format) {
	for _, member := range record.Members() {
		if !member.IsArray() || isMessageList(member) {
			continue
		}
		for _, format := range []logslice.Format{langSmith{}, langfuse{}, liteLLM{}, spans{}, messages{}} {
			if format.Claim(member.First()).Strength != logslice.NotMine {
				return member, format
			}
		}
		if first := member.First(); first.Has("parent_config") && first.Has("values") { // a graph's states
			return member, wrapped{}
		}
	}
	return value{}, nil
}

func (wrapped) Claim(record value) logslice.Claim {
	first := record.First()
	if rows, _ := rowsIn(record); rows.Exists() || isMessage(first.Get("message")) || messageListIn(first).Exists() {
		return logslice.Claim{Strength: logslice.Follows}
	}
	return logslice.Claim{}
}

func (wrapped) Head(string, value) logslice.Head { return logslice.Head{} }

func (wrapped) Decode(in *logslice.Input) {
	if _, format := rowsIn(in.Records[0]); format != nil {
		decodeRows(in, format)
		return
	}
	r := messageReader{in: in}
	for _, record := range in.Records {
		if isSnapshot(record) {
			r.state(record)
			continue
		}
		for state := range record.Items() {
			r.state(state)
		}
	}
}

func decodeRows(in *logslice.Input, format logslice.Format) {
	outer := in.Records
	in.Records = nil
	for _, record := range outer {
		rows, _ := rowsIn(record)
		in.Records = slices.AppendSeq(in.Records, either(rows, record).Items())
	}
	format.Decode(in)
	in.Records = outer
}

// isSnapshot knows a LangGraph state that was saved as the tuple which it is.
func isSnapshot(record value) bool {
	const config = 2
	n := 0
	for field := range record.Items() {
		if n == config {
			return field.Has("configurable")
		}
		n++
	}
	return false
}

// state reads a record that holds one message, or lists of them.
func (r *messageReader) state(state value) {
	r.enter(either(state.Get("config").Get("configurable").Get("thread_id"), state.Any("thread_id", "session_id", "conversation_id")).String())
	at := timeOf(state.Any("created_at", "timestamp", "ts"))
	// Beside its values, a graph's state repeats its latest writes.
	values := either(state.Any("values", "channel_values"), state.Get("checkpoint").Get("channel_values"), state.First())
	lists := appendLists(nil, values, wrapDepth)
	for _, list := range lists {
		r.list(list, values, at)
	}
	switch {
	case lists != nil:
		r.add(r.read(exchangeOf(state).reply, at))
	case isMessage(state.Get("message")):
		r.add(r.read(state.Get("message"), at))
	case !state.Has("parent_config") && !isSnapshot(state): // else a graph before its first message
		r.record(state)
	}
}

// list reads a conversation so far or, if it has no prompt, what a step added to it.
func (r *messageReader) list(list, state value, at time.Time) {
	switch {
	case isEarlier(list, r.last):
	case slices.ContainsFunc(r.read(list, at), isRequest):
		r.last = list
		r.request(exchange{request: state, history: list}, at)
	default:
		r.add(r.read(list, at))
	}
}

// isEarlier reports whether a list is the start of a longer one, as when a graph's
// history is saved latest first.
func isEarlier(list, later value) bool {
	start := strings.TrimRight(strings.TrimSuffix(list.Raw(), "]"), " \t\r\n")
	return len(list.Raw()) < len(later.Raw()) && strings.HasPrefix(later.Raw(), start)
}
