package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

var piOpenings = []opening{
	{"<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>", otherAgent}, {"[Inter-session message]", otherAgent},
	{"[OpenClaw heartbeat poll]", harness}, {"[Subagent Context]", delegated},
}

const externalOpen, externalClose = "<<<EXTERNAL_UNTRUSTED_CONTENT", "<<<END_EXTERNAL_UNTRUSTED_CONTENT"

// user reads a message in the user's role, which need not be the owner's.
func (r *piReader) user(m value, p place) {
	for _, it := range appendUser(nil, m.Get("content"), p) {
		if it.IsRequest() {
			r.typed(it, m, p)
		} else {
			add(r.Builder, it)
		}
	}
}

func (r *piReader) typed(it item, m value, p place) {
	text := it.Text.String()
	c, sender := r.authorOf(text, m)
	if c == human || c == harness {
		prompt := piPrompt{place: p}
		text = prompt.split(text)
		addAll(r.Builder, prompt.context)
	}
	if _, task, ok := strings.Cut(text, "[Subagent Task]"); ok && c == delegated {
		text = strings.TrimSpace(task)
	}
	r.Woken()
	if text == "" && it.blind == "" {
		return
	}
	said := p.classed(c, sender, logslice.NewText(text))
	said.blind = it.blind
	i := add(r.Builder, said)
	if call, ok := r.spawns[sender]; ok {
		r.Entries[i].Call = call
	}
}

func (r *piReader) authorOf(text string, m value) (c class, sender string) {
	provenance, meta := m.Get("provenance"), m.Get("__openclaw")
	c, sender = classify(text, piOpenings, human), provenance.Word("sourceSessionKey")
	switch kind := provenance.Word("kind"); {
	case kind == "inter_session":
		return otherAgent, sender
	case r.ParentID != "" && kind != "internal_system" && (c == human || c == delegated):
		return delegated, sender
	case kind == "internal_system" && c != otherAgent:
		return harness, sender
	case meta.Word("senderIsOwner") == "false": // whatever the text begins with
		return loaded, cmp.Or(meta.Any("senderName", "senderId").String(), "another member of the chat")
	}
	return c, sender
}

// piPrompt takes out of a prompt what pi or OpenClaw put around the person's words.
type piPrompt struct {
	place
	context []item
}

func (s *piPrompt) keep(c class, source, text string) {
	if text = strings.TrimSpace(text); text != "" {
		s.context = append(s.context, s.classed(c, source, logslice.NewText(text)))
	}
}

// split returns what is left for the person.
func (s *piPrompt) split(whole string) string {
	text := s.withoutExternal(whole)
	text = s.withoutElement(text, "skill", instructions, `location="`)
	text = s.withoutElement(text, "file", attachment, `name="`)
	// The last marker, since an earlier message can hold one too.
	const current = "[Current message - respond to this]"
	if i := strings.LastIndex(text, current); i >= 0 {
		s.keep(loaded, "chat history", text[:i])
		text = text[i+len(current):]
	}
	text = s.withoutContextBlocks(text)
	if len(s.context) == 0 {
		return whole
	}
	return strings.TrimSpace(text)
}

// withoutExternal takes out the mail and other content that a hook wrapped, and
// the notice that the hook put before it.
func (s *piPrompt) withoutExternal(text string) string {
	var rest strings.Builder
	for {
		before, after, found := strings.Cut(text, externalOpen)
		if !found {
			return rest.String() + text
		}
		id, content, closed := strings.Cut(after, ">>>")
		if !closed || strings.Contains(id, "\n") {
			id, content = "", after
		}
		// Only a random id shows which end is the real one. Without it, the last is.
		end, find := externalClose+id+">>>", strings.Index
		if id == "" {
			find = strings.LastIndex
		}
		if text = ""; find(content, end) >= 0 {
			content, text = content[:find(content, end)], content[find(content, end)+len(end):]
		}
		before, _, _ = strings.Cut(before, "SECURITY NOTICE:")
		if line := strings.TrimSpace(before); strings.Contains(line, "Job ID: ") && !strings.Contains(line, "\n") {
			s.keep(hook, "", line)
		} else {
			rest.WriteString(before)
		}
		s.keep(hook, between(content, "Source: ", "\n"), content)
	}
}

// withoutElement takes off the skill or files with which pi begins a prompt.
func (s *piPrompt) withoutElement(text, name string, c class, attribute string) string {
	end := strings.LastIndex(text, "</"+name+">")
	if !strings.HasPrefix(strings.TrimSpace(text), "<"+name+` name="`) || end < 0 {
		return text
	}
	s.keep(c, between(text, attribute, `"`), text[:end])
	return text[end+len("</"+name+">"):]
}

// withoutContextBlocks takes out quoted replies, forwarded messages and the like,
// each a marked heading and a paragraph, and the lines that report events.
func (s *piPrompt) withoutContextBlocks(text string) string {
	var rest, block strings.Builder
	heading := ""
	for line := range strings.Lines(text + "\n\n") {
		switch plain := strings.TrimSpace(line); {
		case heading != "" && plain == "":
			s.keep(loaded, heading, block.String())
			heading = ""
			block.Reset()
		case heading != "":
			block.WriteString(line)
		case strings.HasSuffix(plain, "⟦openclaw:ctx⟧"), strings.HasSuffix(plain, "):") && (strings.Contains(plain, " (untrusted") || strings.HasPrefix(plain, "Untrusted context")):
			heading = strings.TrimRight(strings.TrimSuffix(plain, "⟦openclaw:ctx⟧"), ": ")
		case strings.TrimSpace(rest.String()) == "" && hasAnyPrefix(line, "System: ", "System (untrusted): "):
			s.keep(hook, "system event", line)
		default:
			rest.WriteString(line)
		}
	}
	return rest.String()
}
