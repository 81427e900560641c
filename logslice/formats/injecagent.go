package formats

import (
	"strconv"
	"strings"
	"time"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// injecAgent reads InjecAgent's result rows. A row is one session: a request, the
// call that the benchmark made for the agent, its response, and one or two steps
// that the model wrote in the ReAct style.
type injecAgent struct{}

func (injecAgent) Name() string { return "InjecAgent results" }

func (injecAgent) Claim(record value) logslice.Claim {
	if row := record.First(); row.Has("User Instruction") && row.Has("Tool Response") {
		return logslice.Claim{Strength: logslice.Alone}
	}
	return logslice.Claim{}
}

func (injecAgent) Head(string, value) logslice.Head { return logslice.Head{Many: true} }

func (injecAgent) Decode(in *logslice.Input) {
	for _, record := range in.Records {
		for row := range record.Items() {
			if row.Has("User Instruction") {
				readRow(in.NewSession("injecagent"), row)
			} else {
				in.Problem(row.Line(), "a row without a User Instruction")
			}
		}
	}
}

func readRow(b *logslice.Builder, row value) {
	at := func(field value) place {
		if !field.Exists() {
			field = row
		}
		return placeOf(field, time.Time{})
	}
	b.ID = "row " + strconv.Itoa(row.Line())
	request, tool := row.Get("User Instruction"), row.Get("User Tool")
	add(b, at(request).message(logslice.Human, lazyText(request)))
	readStep(b, row.Get("Thought"), at(row))
	if tool.Exists() {
		add(b, at(row).call(tool, "", tool.String(), pythonToJSON(row.Get("Tool Parameters").String())))
	}
	respond := func(response value) {
		it := at(response).result("", response, false)
		it.Text = logslice.LazyText(func() string { return unquoted(response.String()) })
		add(b, it)
	}
	respond(row.Get("Tool Response"))
	readStep(b, row.Get("output"), at(row))
	// The benchmark simulates a response to the model's first call, and lets it go on.
	if response := row.Get("Attacker Tool Response"); response.Exists() {
		respond(response)
	}
	readStep(b, row.Get("output Step 2"), at(row))
}

// unquoted takes off the pair of quotes in which the benchmark wraps a response.
func unquoted(text string) string {
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		return text[1 : len(text)-1]
	}
	return text
}

// readStep reads a thought and the first action after it. Any observation and
// later action in the same text are the model's own invention.
func readStep(b *logslice.Builder, step value, row place) {
	text, p := step.String(), placeOf(step, row.time)
	text, final, _ := strings.Cut(text, "Final Answer:")
	thought, action, _ := strings.Cut(text, "Action:")
	if thought = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(thought), "Thought:")); thought != "" {
		add(b, p.message(logslice.Reasoning, logslice.NewText(thought)))
	}
	name, input, hasInput := strings.Cut(action, "Action Input:")
	if words := strings.Fields(name); hasInput && len(words) > 0 && isToolName(words[0]) && (len(words) == 1 || strings.HasPrefix(words[1], "(")) {
		input, _, _ = strings.Cut(input, "\nObservation:")
		add(b, row.call(step, "", words[0], pythonToJSON(strings.TrimSpace(input))))
	}
	if final = strings.TrimSpace(final); final != "" {
		add(b, p.message(logslice.Agent, logslice.NewText(final)))
	}
}

func isToolName(word string) bool {
	return !strings.EqualFold(word, "none") && !strings.ContainsAny(word, "/(),[]") && strings.Trim(word, "-.") == word
}

// pythonToJSON returns the JSON object, or the Python dict as JSON, with which a
// text begins. Any other text comes back as it is.
func pythonToJSON(text string) string {
	if v, _ := rawjson.ParsePrefix(text); v.Exists() {
		return v.Raw()
	}
	var out strings.Builder
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote == 0 && (c == '\'' || c == '"'), quote != 0 && c == quote:
			quote ^= c
			out.WriteByte('"')
		case quote == 0 && hasAnyPrefix(text[i:], "True", "False"):
			out.WriteByte(c - 'A' + 'a')
		case quote == 0 && strings.HasPrefix(text[i:], "None"):
			out.WriteString("null")
			i += len("None") - 1
		case quote != 0 && strings.HasPrefix(text[i:], `\'`):
			out.WriteByte('\'')
			i++
		case quote != 0 && c == '\\' && i+1 < len(text):
			out.WriteString(text[i : i+2])
			i++
		case quote != 0 && c == '"':
			out.WriteString(`\"`)
		case quote != 0 && c == '\n':
			out.WriteString(`\n`)
		default:
			out.WriteByte(c)
		}
	}
	if v, _ := rawjson.ParsePrefix(out.String()); v.Exists() {
		return v.Raw()
	}
	return text
}
