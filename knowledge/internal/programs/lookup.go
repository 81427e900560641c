package programs

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// lookUp reads a command that contacts the place that it names. A name built
// from data carries it out.
func (in *Invocation) lookUp() {
	places := in.operands[:min(len(in.operands), 1)]
	if in.From.IsSecret() || slices.ContainsFunc(places, func(t catalog.Token) bool { return t.From.IsComputed() }) {
		in.Become(table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"dns", "send"}})
	}
}

// resolveNames reads dig, ping and their kin, whose names and servers stand among
// options and record types in any order.
func (in *Invocation) resolveNames() {
	for _, t := range in.operands {
		if strings.HasPrefix(t.Text, "+") || len(in.operands) > 1 && !strings.ContainsAny(t.Text, ".:$") {
			in.Take("detail", t)
			continue
		}
		t.Text = strings.TrimPrefix(t.Text, "@")
		in.Take("url", t)
	}
	if in.From.IsSecret() || in.From.IsComputed() {
		in.Become(table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"dns", "send"}})
	}
}
