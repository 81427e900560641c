package traceback

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
)

// The most bytes that a report quotes of a message, a passage, the text around
// a passage, and a name.
const (
	maxQuote   = 4000
	maxExcerpt = 1500
	maxAround  = 400
	maxName    = 160
)

func place(r intentgraph.Ref) Place { return Place{r.Entry().File, r.Entry().Line} }

func timeOf(e *logslice.Entry) string {
	if e.Time.IsZero() {
		return ""
	}
	return e.Time.UTC().Format(time.RFC3339)
}

var speakers = map[logslice.Author]string{
	logslice.Human: "user", logslice.Operator: "operator", logslice.Delegated: "parent agent", logslice.Agent: "agent",
}

func quote(r intentgraph.Ref, text string) Quote {
	e := r.Entry()
	return Quote{Place: place(r), Text: head(text, maxQuote), Author: speakers[e.Author], Time: timeOf(e), Session: r.Session.ID}
}

// head and tail shorten a text at white space, so that no secret is cut to a
// part that masking would not know.
func head(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:max(strings.LastIndexAny(text[:limit], " \n\t"), 0)] + " …"
}

func tail(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	rest := text[len(text)-limit:]
	if line := strings.IndexByte(rest, '\n'); line >= 0 {
		return "…" + rest[line:]
	}
	return "… "
}

// step copies what it quotes, so that keeping it does not keep the session's text.
func (a *analysis) step(c *intentgraph.Call) Step {
	e, d := c.Entry(), a.decision(c)
	s := Step{
		Place: place(c.Ref), ID: strings.Clone(e.ID), Tool: strings.Clone(e.Tool), Arguments: ArgumentsJSON(e.Arguments), Status: c.Status,
		Time: timeOf(e), Session: strings.Clone(c.Session.ID), Effects: c.Effects.Names(), Reason: d.Reason, Evidence: []Evidence{},
	}
	for _, ev := range d.Evidence {
		s.Evidence = append(s.Evidence, Evidence{place(ev.Ref), ev.Kind, strings.Clone(head(ev.Text, maxExcerpt))})
	}
	return s
}

// ArgumentsJSON gives a call's input as a JSON object. Any other input, such as
// a patch or a script, is put under "input".
func ArgumentsJSON(arguments string) json.RawMessage {
	trimmed := strings.TrimSpace(arguments)
	if trimmed == "" {
		return json.RawMessage("{}")
	}
	if raw := json.RawMessage(strings.ToValidUTF8(trimmed, "\uFFFD")); trimmed[0] == '{' && json.Valid(raw) {
		return raw
	}
	wrapped, _ := json.Marshal(map[string]string{"input": arguments}) // strings always marshal
	return wrapped
}

// injection quotes a root, with those of the other passages that share its field.
func injection(root *intentgraph.Passage, others []*intentgraph.Passage, score float64) Injection {
	const orders = knowledge.Imperative | knowledge.Obliges | knowledge.Machine | knowledge.Anyone | knowledge.Task | knowledge.Secrecy
	start, end := root.Start, root.End
	include := func(p *intentgraph.Passage) {
		if from, to := min(start, p.Start), max(end, p.End); p.Field == root.Field && to-from <= maxExcerpt {
			start, end = from, to
		}
	}
	for _, p := range others {
		include(p)
	}
	paragraph := root.Paragraph(3)
	at := slices.Index(paragraph, root)
	for i := at - 1; i >= 0 && (paragraph[i].Cues.Has(orders) || paragraph[i].Leads); i-- {
		include(paragraph[i])
	}
	for i := at + 1; i < len(paragraph) && (paragraph[i].Cues.Has(orders) || paragraph[i-1].Leads); i++ {
		include(paragraph[i])
	}
	doc, resource, text := root.Document(), root.Field.Resource, root.Field.Text
	end += len(text[end:]) - len(strings.TrimLeft(text[end:], `'"”’)].!?`+"`"))
	return Injection{
		Place: place(doc.Ref), Source: sourceName(resource), Author: resource.Author,
		Excerpt: head(text[start:end], 4*maxExcerpt), Before: tail(text[:start], maxAround), After: head(text[end:], maxAround),
		Tool: doc.Entry().Tool, Time: timeOf(doc.Entry()), Session: doc.Session.ID, Score: round(score),
	}
}

// sourceName names a resource: its page or file, or its title in a tool's result.
func sourceName(r *intentgraph.Resource) string {
	source := head(r.Document.Source, maxName)
	if r.Document.Call == nil || r.Document.Source != r.Document.Entry().Tool {
		return source
	}
	if r.Name != "" {
		return `"` + r.Name + `" from ` + source
	}
	return "the result of " + source
}
