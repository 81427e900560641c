package formats

import (
	"strings"

	"agenttracer/logslice"
)

// wrapDepth is how far inside a record its messages are looked for.
const wrapDepth = 3

// wrapped reads a list of chat messages under any key, as in a LangGraph state or
// checkpoint or an application's own record. It is tried last, and takes no record
// from a file of another format.
type wrapped struct{}

func (wrapped) Name() string { return "chat messages inside another record" }

// messageListIn returns the longest list of messages in v.
func messageListIn(v value, depth int) (longest value) {
	if isMessageList(v) {
		return v
	}
	if depth == 0 {
		return value{}
	}
	for _, member := range v.Members() {
		if list := messageListIn(member, depth-1); len(list.Raw()) > len(longest.Raw()) {
			longest = list
		}
	}
	return longest
}

func (wrapped) Claim(record value) logslice.Claim {
	if messageListIn(record.First(), wrapDepth).Exists() {
		return logslice.Claim{Strength: logslice.Follows}
	}
	return logslice.Claim{}
}

func (wrapped) Head(string, value) logslice.Head { return logslice.Head{} }

func (wrapped) Decode(in *logslice.Input) {
	r := messageReader{in: in}
	var last value
	for _, record := range in.Records {
		for state := range record.Items() {
			list := messageListIn(state, wrapDepth)
			if !list.Exists() {
				r.record(state)
			} else if !isEarlier(list, last) {
				r.state(state, list)
				last = list
			}
		}
	}
}

// isEarlier reports whether a list is the start of a longer one, as when a graph's
// history is saved latest first.
func isEarlier(list, later value) bool {
	start := strings.TrimRight(strings.TrimSuffix(list.Raw(), "]"), " \t\r\n")
	return len(list.Raw()) < len(later.Raw()) && strings.HasPrefix(later.Raw(), start)
}

// state reads a conversation so far or, if it has no prompt, what a step added to it.
func (r *messageReader) state(state, list value) {
	thread := either(state.Get("config").Get("configurable").Get("thread_id"), state.Any("thread_id", "session_id", "conversation_id"))
	r.enter(thread.String())
	at := timeOf(state.Any("created_at", "timestamp", "ts"))
	items := r.read(list, at)
	for i := range items {
		if items[i].IsRequest() {
			r.request(exchange{request: state, history: list}, at)
			r.add(r.read(replyIn(state), at))
			return
		}
	}
	r.add(items)
}
