package formats

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// blindResult is bound to each call whose result the format does not keep.
const blindResult = "the result is not in the log"

var (
	operator   = class{author: logslice.Operator}
	agentWords = class{author: logslice.Agent}
)

// dialogue is a coding agent's session, with the steps that their readers share.
type dialogue struct {
	*logslice.Builder
	habits
	spawned bool // the prompts are a parent model's
}

// habits are the ways of one agent's built-in tools.
type habits struct {
	// asking are the tools whose result is the person's answer.
	asking []string
	// numbering are the tools that start each line with its number and one of separators.
	numbering, separators []string
}

func newDialogue(in *logslice.Input, format string, h habits) *dialogue {
	return &dialogue{Builder: in.NewSession(format), habits: h}
}

// note adds a message, unless it is empty.
func (d *dialogue) note(c class, source, text string, p place) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	if c == human && (d.spawned || d.ParentID != "") {
		c = delegated
	}
	add(d.Builder, p.classed(c, source, logslice.NewText(text)))
}

// say adds the agent's words or reasoning, unless there are none.
func (d *dialogue) say(author logslice.Author, content value, p place) {
	if !isBlank(content) {
		add(d.Builder, p.message(author, lazyText(content)))
	}
}

// unknown adds a record or part of a type that the reader does not know.
func (d *dialogue) unknown(v value, p place) { add(d.Builder, p.unknown(typeName(v), v)) }

// addAll adds items of any kind.
func (d *dialogue) addAll(items []item) {
	for _, it := range items {
		if it.Kind == logslice.Result {
			d.result(it)
		} else {
			add(d.Builder, it)
		}
	}
}

// unseen adds an attachment whose content the log lacks.
func (d *dialogue) unseen(source, why string, p place) {
	d.Blind(add(d.Builder, p.classed(attachment, source, logslice.Text{})), why)
}

// prompt adds the sections of a prompt, with the person's words as one message.
func (d *dialogue) prompt(parts []section, p place) {
	var typed []string
	for _, s := range parts {
		if s.class == human {
			typed = append(typed, s.text)
		}
	}
	d.note(human, "", strings.Join(typed, "\n"), p)
	for _, s := range parts {
		if s.class != human {
			d.note(s.class, s.source(), s.text, p)
		}
	}
}

// toolOf returns the tool of the latest call with an id.
func (d *dialogue) toolOf(id string) string {
	if call := d.CallOf(id); call != logslice.None {
		return d.Entries[call].Tool
	}
	return ""
}

// result adds a call's result as the agent's habits have it, and returns its index.
func (d *dialogue) result(it item) int {
	text, tool := it.Text, it.Tool
	if tool == "" {
		tool = d.toolOf(it.ID)
	}
	answered := it.Status == logslice.OK && slices.Contains(d.asking, tool)
	if answered {
		it.Text = logslice.Text{}
	} else if slices.Contains(d.numbering, tool) {
		separators := d.separators
		it.Text = logslice.LazyText(func() string { return withoutNumbers(text.String(), separators) })
	}
	result := add(d.Builder, it)
	if answered {
		d.answer(result, text.String(), place{it.Position, it.Time})
	}
	return result
}

// answer adds the person's words that arrived in a result.
// A "yes" means nothing without its question, so that goes with it.
func (d *dialogue) answer(result int, words string, p place) {
	call, question := d.Entries[result].Call, ""
	if call != logslice.None && slices.Contains(d.asking, d.Entries[call].Tool) {
		arguments, _ := rawjson.Parse(d.Entries[call].Arguments)
		question = arguments.Word("question")
	}
	var asked inquiry
	asked.add(question, words)
	addAnswer(d.Builder, call, asked.String(), p)
}

// textResult makes a result whose text is worked out when it is wanted.
func (p place) textResult(id string, status logslice.Status, text func() string) item {
	it := p.result(id, value{}, false)
	it.Status, it.Text = status, logslice.LazyText(text)
	return it
}

func failedIf(failed bool) logslice.Status {
	if failed {
		return logslice.Failed
	}
	return logslice.OK
}

// exitedBadly reports whether a value is an exit code other than 0.
func exitedBadly(code value) bool {
	n, _ := code.Int()
	return n != 0
}

// within returns the place of a part of the record, which keeps the record's time.
// A part that is missing has the record's.
func (p place) within(part value) place {
	if !part.Exists() {
		return p
	}
	return placeOf(part, p.time)
}

// withoutNumbers takes a number and a separator off the front of each line.
func withoutNumbers(text string, separators []string) string {
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		numbered := strings.TrimLeft(line, " ")
		rest := strings.TrimLeft(numbered, "0123456789")
		for _, separator := range separators {
			if len(rest) < len(numbered) && strings.HasPrefix(rest, separator) {
				line = rest[len(separator):]
				break
			}
		}
		out.WriteString(line)
	}
	return out.String()
}

// stringsIn returns every string in an agent's own structure, one a line, but for
// the members that only repeat others.
func stringsIn(v value, repeats ...string) string {
	var all []string
	var walk func(value)
	walk = func(v value) {
		for key, member := range v.Members() {
			if !slices.Contains(repeats, key) {
				walk(member)
			}
		}
		if v.IsArray() {
			for item := range v.Items() {
				walk(item)
			}
		} else if v.IsString() && !isBlank(v) {
			all = append(all, v.String())
		}
	}
	walk(v)
	return strings.Join(all, "\n")
}

// embedded returns the JSON that a string holds, or else the value itself.
func embedded(v value) value {
	if v.IsString() && hasAnyPrefix(v.Prefix(1), "{", "[") {
		if inner, ok := rawjson.Parse(v.String()); ok {
			return inner
		}
	}
	return v
}

// pathOfURI returns the path of a file: URI, with a Windows drive at its start.
func pathOfURI(uri string) string {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "file" {
		return ""
	}
	if len(u.Path) > 2 && u.Path[2] == ':' {
		return u.Path[1:]
	}
	return u.Path
}

// claimIf is the claim of a format whose sign a record has or lacks.
func claimIf(sign bool, strength logslice.Strength, key string) logslice.Claim {
	if !sign {
		return logslice.Claim{}
	}
	return logslice.Claim{Strength: strength, Key: key}
}

// placeAt is the place of a record whose time is in one of some members.
func placeAt(record value, keys ...string) place {
	var at time.Time
	if v := record.Any(keys...); v.Exists() {
		at = timeOf(v)
	}
	return placeOf(record, at)
}

// assistant adds a message of the model's, whose calls were made together.
func (d *dialogue) assistant(m value, p place) {
	d.EndBatch()
	addAll(d.Builder, appendAssistant(nil, m, p))
}
