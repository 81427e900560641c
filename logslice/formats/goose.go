package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// goose reads the sessions of Goose: its database, an export, or a header line
// that is followed by messages.
type goose struct{}

func (goose) Name() string { return "Goose" }

func (goose) Queries() []logslice.Query {
	query := func(metadata string) string {
		return `SELECT session_id AS goose_session, working_dir, role, created_timestamp AS created, content_json AS content` + metadata + `
			FROM messages m LEFT JOIN sessions s ON s.id = session_id ORDER BY m.rowid`
	}
	return []logslice.Query{
		{Tables: []string{"sessions.working_dir", "messages.content_json", "messages.metadata_json"}, SQL: query(", metadata_json AS metadata")},
		{Tables: []string{"sessions.working_dir", "messages.content_json"}, SQL: query("")},
	}
}

func (goose) Claim(record value) logslice.Claim {
	switch {
	case record.Has("goose_session"):
		return logslice.Claim{Strength: logslice.Keyed, Key: record.Word("goose_session")}
	case record.Has("working_dir") && (record.Has("conversation") || record.Has("message_count") || record.Has("description")):
		return logslice.Claim{Strength: logslice.Alone}
	}
	_, dated := record.Get("created").Int()
	return claimIf(dated && record.Has("role") && record.Get("content").IsArray() && !record.Has("session_id"), logslice.Follows, "")
}

func (goose) Head(_ string, record value) logslice.Head {
	return logslice.Head{Many: record.Has("goose_session"), Start: timeOf(record.Any("created", "created_at"))}
}

func (goose) Decode(in *logslice.Input) {
	d := newDialogue(in, "goose", habits{numbering: []string{"developer__text_editor", "text_editor"}, separators: []string{": "}})
	for _, record := range in.Records {
		if record.Has("working_dir") {
			d.ID, d.Cwd = cmp.Or(record.Word("goose_session"), record.Word("id")), record.Word("working_dir")
			d.spawned = record.Word("session_type") == "sub_agent"
		}
		if record.Has("role") {
			gooseMessage(d, record)
		} else if !record.Has("working_dir") {
			d.unknown(record, placeAt(record))
		}
		messages := record.Get("conversation")
		if messages.Has("messages") {
			messages = messages.Get("messages")
		}
		for m := range messages.Items() {
			gooseMessage(d, m)
		}
	}
}

func gooseMessage(d *dialogue, m value) {
	p, isReply := placeAt(m, "created"), m.Word("role") == "assistant"
	typist := human
	if m.Word("role") != "user" || m.Get("metadata").Word("userVisible") == "false" {
		typist = loaded
	}
	var typed []string
	for block := range m.Get("content").Items() {
		switch kind := block.Word("type"); {
		case kind == "toolRequest", kind == "frontendToolRequest":
			call := gooseValue(block.Get("toolCall"))
			add(d.Builder, p.call(block, block.Word("id"), cmp.Or(call.Word("name"), "invalid"), call.Get("arguments").String()))
		case kind == "toolResponse":
			d.result(gooseResult(block, p.within(block)))
		case kind == "toolConfirmationRequest", kind == "actionRequired", kind == "systemNotification": // shown to the person only
		case isReply:
			addAll(d.Builder, appendAssistantBlock(nil, block, p))
		case isTextBlock(block):
			typed = append(typed, partText(block))
		default:
			addAll(d.Builder, appendUser(nil, block, p))
		}
	}
	d.note(typist, "", strings.Join(typed, "\n"), p)
}

// gooseValue takes a call or a result out of its wrapper.
func gooseValue(v value) value {
	if inner := v.Any("value", "Ok"); inner.Exists() {
		return inner
	}
	return v
}

func gooseResult(block value, p place) item {
	wrapper := block.Get("toolResult")
	result := gooseValue(wrapper)
	content := result
	if result.Has("content") {
		content = result.Get("content")
	}
	it := p.result(block.Word("id"), content, wrapper.Word("status") == "error" || result.Get("isError").IsTrue())
	it.Text = logslice.LazyText(func() string {
		var seen []string
		for part := range content.Items() {
			// A part for the person alone repeats what the model got.
			if audience := part.Get("annotations").Get("audience"); !isMedia(part) && (isBlank(audience) || strings.Contains(audience.Raw(), "assistant")) {
				seen = append(seen, stringsIn(part, "type", "annotations", "status", "mimeType", "uri"))
			}
		}
		return strings.Join(seen, "\n")
	})
	if strings.HasPrefix(content.First().Get("text").Raw(), `"The user has declined to run this tool`) {
		it.Status = logslice.Denied
	}
	return it
}
