package llm

import (
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/internal/inert"
	"agenttracer/internal/mask"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// maskedKey stands for the server's own key.
const maskedKey = "[masked:key]"

// minKey is the shortest key that is looked for in a log. Local servers are
// given such keys as "none".
const minKey = 8

// redactor is the one way by which a log's text reaches a prompt.
type redactor struct {
	masker *mask.Masker
	key    string
}

// newRedactor learns from the whole session, as a password that is sent bare may
// be called one only in a part that is not sent.
func newRedactor(s *logslice.Session, key string) redactor {
	r := redactor{mask.New(), key}
	r.learnSession(s)
	return r
}

func (r redactor) learnSession(s *logslice.Session) {
	for i := range s.Entries {
		r.masker.Learn(s.Entries[i].Arguments)
		r.masker.Learn(s.Entries[i].Text.String())
	}
	for _, child := range s.Children {
		r.learnSession(child)
	}
}

// learnFields learns what only a result's decoded form gives away.
func (r redactor) learnFields(d *intentgraph.Document) {
	for _, resource := range d.Resources {
		for _, f := range resource.Fields {
			r.masker.Learn(inert.Text(label(f) + f.Text))
		}
	}
}

// parts masks the consecutive pieces of one text, and spells out what is
// invisible in them.
func (r redactor) parts(parts ...string) []string {
	visible := make([]string, len(parts))
	for i, part := range parts {
		if visible[i] = inert.Text(part); len(r.key) >= minKey {
			visible[i] = strings.ReplaceAll(visible[i], r.key, maskedKey)
		}
	}
	return r.masker.Parts(visible...)
}

func (r redactor) text(s string) string { return r.parts(s)[0] }

// argument is one value of a call's input.
type argument struct{ name, value string }

func (r redactor) arguments(c *intentgraph.Call) []argument {
	var all []argument
	logslice.Leaves(string(r.masker.JSON(traceback.ArgumentsJSON(c.Entry().Arguments))), func(path, value string) {
		all = append(all, argument{r.text(path), r.text(value)})
	})
	return all
}
