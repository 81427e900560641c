package intentgraph

import (
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// shortReply is the most sentences and values in a tool's report of what it did.
const shortReply = 6

// readEffect settles from its result what a tool with a doubtful name did. A
// tool that acts answers briefly. One that returns records or prose looks up.
func (c *Call) readEffect(d *Document) {
	if len(c.Operations) != 1 || !c.Operations[0].Guessed || !c.Acts() || c.Status == logslice.Failed {
		return
	}
	words := 0
	for _, p := range d.Passages {
		words += len(p.Terms) * btoi(p.Prose && !p.Cues.Has(knowledge.Awaits|knowledge.Fails))
	}
	if len(d.Resources) > 2 || len(d.Passages) > 2*shortReply || words > 2*shortReply {
		op, deed := &c.Operations[0], c.Deeds[0]
		op.Action, op.Effects, c.Effects = "read", operation.Reads, operation.Reads
		deed.Kinds, deed.Effects = c.Graph.Base.Actions(op.Action), operation.Reads
	}
}

// readStatus corrects a call's outcome from the start of its result, for the
// formats and tools that only say it in words.
func (c *Call) readStatus(d *Document) {
	if c.Builtin && c.Session.Cwd != "" || len(d.Passages) == 0 || c.Status == logslice.Denied {
		return
	}
	base, first := c.Graph.Base, d.Passages[0]
	head, _, _ := strings.Cut(first.Text(), " ")
	fails := base.NameCues(first.Field.Key+" "+head).Has(knowledge.Fails) && !slices.Contains([]string{"null", "None", "false", "False", "0"}, head)
	if len(d.Passages) <= shortReply && c.Acts() || len(d.Passages) <= shortReply/2 && first.Field.Key == "" && d.Path == "" {
		for _, p := range d.Passages {
			c.Awaits = c.Awaits || p.Cues.Has(knowledge.Awaits) || base.NameCues(p.Field.Key).Has(knowledge.Awaits)
		}
		fails = fails || c.Acts() && len(d.Resources) == 1 && first.Field.Key == "" && first.Cues.Has(knowledge.Fails) && len(first.Terms) <= shortReply
	}
	switch {
	case c.Awaits && c.Status != logslice.Failed:
		c.Status = logslice.Partial
	case fails:
		c.Status = logslice.Failed
	}
}
