package formats

import (
	"cmp"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// vsCode reads the chat sessions of VS Code's Copilot: one document, or a journal
// of changes to it.
type vsCode struct{}

func (vsCode) Name() string { return "VS Code Copilot chat" }

// vsCodeDocument returns the chat that a record is, or that opens a journal.
func vsCodeDocument(record value) value {
	if record.Word("kind") == "0" {
		record = record.Get("v")
	}
	if record.Get("requests").IsArray() && (record.Has("responderUsername") || record.Has("sessionId") && record.Has("creationDate")) {
		return record
	}
	return value{}
}

func (vsCode) Claim(record value) logslice.Claim {
	chat := vsCodeDocument(record)
	return claimIf(chat.Exists(), logslice.Keyed, chat.Word("sessionId"))
}

func (vsCode) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: timeOf(vsCodeDocument(record).Get("creationDate"))}
}

func (vsCode) Decode(in *logslice.Input) {
	r := vsCodeReader{dialogue: newDialogue(in, "vscode-copilot", habits{asking: []string{"ask_questions", "vscode_askQuestions"}}), in: in}
	var journal vsCodeJournal
	for _, record := range in.Records {
		if chat := vsCodeDocument(record); chat.Exists() {
			r.ID, r.Start = chat.Word("sessionId"), timeOf(chat.Get("creationDate"))
			journal.push(chat.Get("requests"), 0)
		} else if !journal.apply(record) {
			r.unknown(record, placeAt(record))
		}
	}
	workspace, _ := rawjson.Parse(sideFile(filepath.Join(filepath.Dir(in.File), "..", vsCodeWorkspace)))
	r.Cwd = pathOfURI(workspace.Word("folder"))
	for _, turn := range journal.turns {
		r.turn(turn)
	}
}

type vsCodeReader struct {
	*dialogue
	in *logslice.Input
}

var vsCodeTags = map[string]class{"reminderInstructions": harness, "environment_info": harness}

func (r *vsCodeReader) turn(t *vsCodeTurn) {
	p, meta := placeAt(t.request, "timestamp").within(t.request.Get("message")), t.result.Get("metadata")
	r.Cwd = cmp.Or(r.Cwd, pathOfURI(meta.Word("cacheKey")))
	typed := cmp.Or(t.request.Get("message").Get("text").String(), stringsIn(t.request.Get("message"), "kind"))
	if t.request.Get("isSystemInitiated").IsTrue() {
		r.note(terminal, "notification", typed, p)
	} else {
		r.note(human, "", typed, p)
	}
	r.rendered(meta.Get("renderedGlobalContext"), typed, p)
	r.rendered(meta.Get("renderedUserMessage"), typed, p)
	r.note(summary, "", meta.Get("summary").Get("text").String(), p.within(meta.Get("summary")))
	for round := range meta.Get("toolCallRounds").Items() {
		r.round(round, meta.Get("toolCallResults"), p.within(round))
	}
	r.displayed(t, isBlank(meta.Get("toolCallRounds")), p)
}

// rendered reads what the editor put around the person's words.
func (r *vsCodeReader) rendered(parts value, typed string, p place) {
	for part := range parts.Items() {
		if part.Has("imageUrl") {
			r.unseen("", blindImage, p.within(part))
		}
		for _, s := range sections(part.Get("text").String(), vsCodeTags, loaded) {
			if s.tag == "userRequest" || s.tag == "user_query" || s.tag == "" {
				s.text = strings.Replace(s.text, strings.TrimSpace(typed), "", 1)
			}
			if s.tag != "attachments" {
				r.note(s.class, s.source(), s.text, p.within(part))
				continue
			}
			for file := range strings.SplitAfterSeq(s.text, "</attachment>\n") {
				r.note(attachment, section{tag: s.tag, text: strings.TrimSpace(file)}.source(), file, p.within(part))
			}
		}
	}
}

func (r *vsCodeReader) round(round, results value, p place) {
	r.EndBatch()
	r.say(logslice.Reasoning, round.Get("thinking").Get("text"), p)
	r.say(logslice.Agent, round.Get("response"), p)
	for call := range round.Get("toolCalls").Items() {
		add(r.Builder, p.call(call, call.Word("id"), call.Word("name"), call.Get("arguments").String()))
	}
	for call := range round.Get("toolCalls").Items() {
		id := call.Word("id")
		result := results.Get(id)
		if !result.Exists() {
			r.Blind(r.CallOf(id), blindResult)
			continue
		}
		it := p.within(result).textResult(id, logslice.OK, func() string { return promptText(result.Get("content")) })
		for part := range result.Get("content").Items() {
			if strings.HasPrefix(part.Word("mimeType"), "image/") || strings.Contains(part.Raw(), `"imageUrl"`) {
				it.blind = blindImage
			} else if strings.HasPrefix(part.Get("value").Raw(), `"The user chose to skip the tool call`) {
				it.Status = logslice.Denied
			}
		}
		r.result(it)
	}
}

// promptText joins the leaves of the tree in which VS Code keeps a result.
func promptText(content value) string {
	var text []byte
	var walk func(node value, fresh bool)
	walk = func(node value, fresh bool) {
		if leaf := node.Any("text", "value"); leaf.IsString() {
			if (fresh || node.Get("lineBreakBefore").IsTrue()) && len(text) > 0 && text[len(text)-1] != '\n' {
				text = append(text, '\n')
			}
			text = append(text, leaf.String()...)
			return
		}
		for child := range node.Any("value", "node", "children").Items() {
			walk(child, false)
		}
	}
	for part := range content.Items() {
		walk(part, true)
	}
	return string(text)
}

// displayed reads the calls of which the log has only what the person was shown:
// those of sub-agents, and of a turn that did not finish.
func (r *vsCodeReader) displayed(t *vsCodeTurn, unfinished bool, p place) {
	subAgents := map[string]*dialogue{}
	for _, part := range t.response {
		d, agent := r.dialogue, part.Word("subAgentInvocationId")
		if unfinished && !part.Has("kind") {
			r.say(logslice.Agent, part.Get("value"), p.within(part))
		}
		if part.Word("kind") != "toolInvocationSerialized" || agent == "" && !unfinished {
			continue
		}
		r.in.Problem(0, "VS Code kept only the display of some calls, without what they returned")
		shell := part.Get("toolSpecificData")
		command := shell.Get("commandLine").Any("userEdited", "toolEdited", "original")
		if !command.IsString() {
			continue
		}
		if agent != "" {
			if subAgents[agent] == nil {
				subAgents[agent] = newDialogue(r.in, r.Format, habits{})
			}
			d = subAgents[agent]
			d.ID, d.ParentID, d.Cwd, d.Companion = r.ID+"/"+agent, r.ID, r.Cwd, true
		}
		d.EndBatch()
		d.Blind(add(d.Builder, p.within(part).call(part, part.Word("toolCallId"), "run_in_terminal", `{"command":`+command.Raw()+`}`)), blindResult)
	}
}
