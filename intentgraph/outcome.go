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

// opening returns as much of a document as tells a short reply from a long one.
func (d *Document) opening() []*Passage {
	return d.graph.passages(d.first, min(d.end, d.first+2*shortReply+1))
}

// readEffect settles from its result what a tool with a doubtful name did. A
// tool that acts answers briefly. One that returns records or prose looks up.
func (c *Call) readEffect(d *Document) {
	if len(c.Operations) != 1 || !c.Operations[0].Guessed || !c.Acts() || c.Status == logslice.Failed {
		return
	}
	words, passages := 0, d.opening()
	for _, p := range passages {
		if p.Prose && !p.Cues.Has(knowledge.Awaits|knowledge.Fails) {
			words += len(p.Terms)
		}
	}
	if len(d.Resources) > 2 || len(passages) > 2*shortReply || words > 2*shortReply {
		op, a := &c.Operations[0], c.Actions[0]
		op.Action, op.Effects, c.Effects = "read", operation.Reads, operation.Reads
		a.Kinds, a.Effects = c.Graph.Base.Actions(op.Action), operation.Reads
	}
}

// readStatus corrects a call's outcome from the start of its result, for the
// formats and tools that only say it in words.
func (c *Call) readStatus(d *Document) {
	if d.first == d.end || c.Status == logslice.Denied {
		return
	}
	base, first, size := c.Graph.Base, c.Graph.passage(d.first), d.end-d.first
	head, _, _ := strings.Cut(first.Text(), " ")
	fails := base.NameCues(first.Field.Key+" "+head).Has(knowledge.Fails) && !slices.Contains([]string{"null", "None", "false", "False", "0"}, head)
	if size <= shortReply && c.Acts() || size <= shortReply/2 && first.Field.Key == "" && d.Path == "" {
		for _, p := range d.opening() {
			c.Awaits = c.Awaits || p.Cues.Has(knowledge.Awaits) || p.Field.Place.Has(knowledge.Awaits)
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
