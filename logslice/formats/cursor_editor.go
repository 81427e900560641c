package formats

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/logslice"
)

// cursorEditor reads the chats in state.vscdb, the store of Cursor's editor. A chat
// is a row that lists its messages, called bubbles, and a row for each of them.
type cursorEditor struct{}

func (cursorEditor) Name() string { return "Cursor's editor" }

// Queries sorts the keys alone, since a store can be larger than memory. Bubbles
// that their chat no longer lists, as after an edited prompt, come last.
func (cursorEditor) Queries() []logslice.Query {
	return []logslice.Query{{Tables: []string{"cursorDiskKV"}, SQL: `
		WITH names AS (
			SELECT 'bubbleId:' || substr(c.key, 14) || ':' || (h.value ->> 'bubbleId') AS key, h.key AS nth, NULL AS place
			FROM cursorDiskKV c, json_each(iif(json_valid(CAST(c.value AS TEXT)), CAST(c.value AS TEXT), '{}'), '$.fullConversationHeadersOnly') h
			WHERE c.key GLOB 'composerData:*' AND h.type = 'object'
			UNION ALL
			SELECT key, NULL, rowid FROM cursorDiskKV WHERE key GLOB 'composerData:*' OR key GLOB 'bubbleId:*' OR key GLOB 'messageRequestContext:*'
		), keys AS (
			SELECT key, min(nth) AS nth, max(place) AS place, substr(key, instr(key, ':') + 1) || ':' AS ids FROM names GROUP BY key
		), sorted AS MATERIALIZED (
			SELECT place, key, substr(ids, 1, instr(ids, ':') - 1) AS chat, nth FROM keys ORDER BY chat, key GLOB 'bubbleId:*', nth IS NULL, nth, place
		)
		SELECT chat AS cursor_chat, sorted.key, nth, value FROM sorted LEFT JOIN cursorDiskKV ON cursorDiskKV.rowid = place
		WHERE value NOT NULL OR nth NOT NULL`}}
}

func (cursorEditor) Claim(row value) logslice.Claim {
	return claimIf(row.Has("cursor_chat"), logslice.Keyed, row.Word("cursor_chat"))
}

func (cursorEditor) Head(_ string, row value) logslice.Head {
	return logslice.Head{Many: true, Start: timeOf(row.Get("value").Get("createdAt"))}
}

func (cursorEditor) Decode(in *logslice.Input) {
	r := cursorReader{dialogue: newDialogue(in, "cursor", habits{asking: []string{"ask_question"}}), contexts: map[string]value{}}
	var bubbles, unlisted []value
	for _, row := range in.Records {
		r.ID = row.Word("cursor_chat")
		kind, ids, _ := strings.Cut(row.Word("key"), ":")
		switch v := row.Get("value"); {
		case kind == "composerData":
			r.Start, r.ParentID = timeOf(v.Get("createdAt")), v.Get("subagentInfo").Word("parentComposerId")
			r.Cwd = cmp.Or(v.Get("workspaceIdentifier").Get("uri").Word("fsPath"), r.Cwd)
			bubbles = slices.AppendSeq(bubbles, v.Get("conversation").Items()) // where older releases keep them
		case kind == "messageRequestContext":
			r.contexts[strings.TrimPrefix(ids, r.ID+":")] = v
			r.Cwd = cmp.Or(r.Cwd, embedded(v.Get("projectLayouts").First()).Get("listDirV2Result").Get("directoryTreeRoot").Word("absPath"))
		case row.Get("nth").Exists() && !v.Exists():
			in.Problem(0, "some messages that a chat lists are not in the database")
			bubbles = append(bubbles, row)
		case row.Get("nth").Exists():
			bubbles = append(bubbles, v)
		default:
			unlisted = append(unlisted, v)
		}
	}
	for _, bubble := range withUnlisted(bubbles, unlisted) {
		if bubble.Has("cursor_chat") {
			r.flush()
			r.unseen("", "a message is not in the database", placeAt(bubble))
		} else if !r.bubble(bubble, placeAt(bubble, "createdAt")) {
			r.unknown(bubble, placeAt(bubble, "createdAt"))
		}
	}
	r.flush()
}

// withUnlisted puts the bubbles that a chat has dropped among the others, by time.
func withUnlisted(listed, unlisted []value) []value {
	earlier := func(a, b value) int { return timeOf(a.Get("createdAt")).Compare(timeOf(b.Get("createdAt"))) }
	slices.SortStableFunc(unlisted, earlier)
	var all []value
	for _, bubble := range listed {
		for bubble.Word("type") == "1" && len(unlisted) > 0 && unlisted[0].Has("createdAt") && earlier(unlisted[0], bubble) < 0 {
			all, unlisted = append(all, unlisted[0]), unlisted[1:]
		}
		all = append(all, bubble)
	}
	return append(all, unlisted...)
}

type cursorReader struct {
	*dialogue
	contexts map[string]value // by bubble
	reply    string           // the model call that chose the pending results' calls
	pending  []item
}

// cursorAttached are the members of a prompt that hold what was sent with it.
var cursorAttached = []string{
	"cursorRules", "attachedCodeChunks", "codebaseContextChunks", "terminalFiles", "knowledgeItems", "docsReferences", "webReferences",
	"aiWebSearchResults", "externalLinks", "commits", "pullRequests", "gitDiffs", "consoleLogs", "notepads", "summarizedComposers",
	"selections", "terminalSelections", "quotes", "cursorCommands", "uiElementSelections", "gitStatusRaw",
}

func (r *cursorReader) bubble(b value, p place) (known bool) {
	const user, assistant = "1", "2"
	tool := b.Get("toolFormerData")
	if reply := tool.Word("modelCallId"); reply == "" || reply != r.reply {
		r.flush()
		r.reply = reply
	}
	r.Cwd = cmp.Or(r.Cwd, pathOfURI(b.Get("workspaceUris").First().String()))
	switch b.Word("type") {
	case user:
		r.note(human, "", b.Get("text").String(), p)
		r.attached(b, p)
	case assistant:
		r.say(logslice.Reasoning, b.Get("thinking").Get("text"), p)
		r.say(logslice.Agent, b.Get("text"), p)
		if tool.Any("name", "rawArgs", "params", "result").Exists() {
			r.call(tool, p)
		}
	default:
		return false
	}
	return true
}

func (r *cursorReader) attached(b value, p place) {
	for _, holder := range []value{b, b.Get("context"), r.contexts[b.Word("bubbleId")]} {
		for _, name := range cursorAttached {
			for part := range holder.Get(name).Items() {
				c, part, at := attachment, embedded(part), p.within(part)
				if name == "cursorRules" || name == "cursorCommands" {
					c = instructions
				}
				r.note(c, cmp.Or(part.Any("relativeWorkspacePath", "url", "name").String(), name), stringsIn(part), at)
			}
		}
	}
	for file := range b.Get("attachedFileCodeChunksMetadataOnly").Items() {
		r.unseen(file.Word("relativeWorkspacePath"), "the content of an attached file is not in the log", p)
	}
	if !isBlank(b.Get("images")) {
		r.unseen("", blindImage, p)
	}
}

func (r *cursorReader) call(tool value, p place) {
	id, _, _ := strings.Cut(tool.Word("toolCallId"), "\n") // the second line is the provider's own id
	arguments := tool.Get("rawArgs").String()
	if len(arguments) <= len("{}") {
		arguments = cmp.Or(tool.Get("params").String(), arguments)
	}
	call := add(r.Builder, p.call(tool, id, cmp.Or(tool.Word("name"), "tool_"+tool.Word("tool")), arguments))
	status, result := tool.Word("status"), embedded(tool.Any("result", "error"))
	it := p.textResult(id, failedIf(status == "error" || exitedBadly(result.Any("exitCodeV2", "exitCode"))), func() string {
		return stringsIn(result, "originalContents", "detailedLines")
	})
	switch {
	case tool.Word("userDecision") == "rejected", result.Get("rejected").IsTrue():
		it.Status = logslice.Denied
	case status == "cancelled", status == "loading":
		it.Status = logslice.Partial
	case !result.Exists():
		r.Entries[call].Status = it.Status
		r.Blind(call, blindResult)
		return
	}
	r.pending = append(r.pending, it)
}

// flush adds the results of the calls that were chosen together.
func (r *cursorReader) flush() {
	for _, it := range r.pending {
		r.result(it)
	}
	r.pending = r.pending[:0]
	r.EndBatch()
}
