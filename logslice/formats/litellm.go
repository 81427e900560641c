package formats

import (
	"slices"
	"strings"

	"agenttracer/logslice"
)

// liteLLM reads the spend logs of LiteLLM's proxy, and the payloads that it gives
// its logging callbacks. A row is one request and its reply.
type liteLLM struct{}

func (liteLLM) Name() string { return "LiteLLM spend logs" }

func spendRows(record value) value { return either(record.Get("data"), record) }

func isSpendRow(v value) bool { return v.Has("call_type") && v.Has("startTime") }

func (liteLLM) Claim(record value) logslice.Claim {
	if isSpendRow(spendRows(record).First()) {
		return logslice.Claim{Strength: logslice.Keyed}
	}
	return logslice.Claim{}
}

func (liteLLM) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: spanStart(spendRows(record).First())}
}

func (liteLLM) Decode(in *logslice.Input) {
	var rows []*span
	for _, record := range in.Records {
		for row := range spendRows(record).Items() {
			if !isSpendRow(row) {
				in.SkipUnknown(typeName(row), row)
			} else if isModelCall(row.Word("call_type")) {
				rows = append(rows, &span{record: row, start: spanStart(row)})
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b *span) int { return a.start.Compare(b.start) }) // the API lists the latest first
	r := spendReader{in: in, open: map[string][]*replay{}}
	for _, row := range rows {
		r.row(row.record, placeOf(row.record, row.start))
	}
}

// isModelCall leaves out the calls that cannot choose a tool.
func isModelCall(callType string) bool {
	return !slices.ContainsFunc([]string{"embedding", "image", "speech", "transcription", "moderation", "rerank", "mcp"},
		func(word string) bool { return strings.Contains(callType, word) })
}

type spendReader struct {
	in     *logslice.Input
	open   map[string][]*replay // by session id, and by caller and first prompt
	warned bool
}

func (r *spendReader) row(row value, p place) {
	history := withLosses(promptItems(row.Get("proxy_server_request").String(), p))
	if len(history) == 0 {
		history = withLosses(withTools(toolsOf(row.Get("model_parameters")), promptItems(row.Get("messages").String(), p), p))
	}
	reply := withLosses(completionItems(row.Get("response").String(), p))
	prompted := slices.ContainsFunc(history, func(it item) bool { return it.blind != blindRedacted && it.Origin != logslice.ToolListing })
	if !prompted && row.Word("status") != "failure" && !r.warned {
		r.warned = true
		r.in.Problem(p.Line, "prompts were not logged; set store_prompts_in_spend_logs, and leave message logging on")
	}
	if !prompted {
		history, reply = nil, unprompted(reply, p)
	}
	if len(history)+len(reply) == 0 {
		return
	}
	c := r.conversation(row, history)
	addAll(c.Builder, c.unseen(history))
	c.EndBatch()
	c.addNew(reply)
}

// conversation finds the one that a row carries on. The proxy makes up a session
// id for each request that brings none, so the history has to tell.
func (r *spendReader) conversation(row value, history []item) *replay {
	id := row.Any("session_id", "trace_id").String()
	keys := []string{id}
	if i := slices.IndexFunc(history, isRequest); i >= 0 {
		keys = append(keys, strings.Join([]string{row.Word("api_key"), row.Word("end_user"), history[i].Text.String()}, "\x00"))
	}
	for _, key := range keys {
		open := r.open[key]
		for _, c := range slices.Backward(open[max(0, len(open)-recentAgents):]) {
			if len(history) == 0 || c.continues(history) {
				return c
			}
		}
	}
	c := newReplay(r.in.NewSession("litellm"))
	c.ID = id
	for _, key := range keys {
		r.open[key] = append(r.open[key], c)
	}
	return c
}

// withLosses marks the texts that LiteLLM cut or replaced.
func withLosses(items []item) []item {
	for i := range items {
		switch text := items[i].Text.String(); {
		case text == "redacted-by-litellm":
			items[i].blind = blindRedacted
		case strings.Contains(text, "(litellm_truncated skipped "):
			items[i].blind = blindTruncated
		}
	}
	return items
}
