package intentgraph

import (
	"strings"

	"agenttracer/knowledge"
)

// Passage is one sentence, or one line of data. It is parsed when it is first
// asked for: of most text, the index is all that is ever read.
type Passage struct {
	// Frame has the passage's bounds in the field's text.
	knowledge.Frame
	Field *Field

	span   int32
	origin *Passage
}

func (g *Graph) passage(n int32) *Passage {
	if p := g.index.parsed[n]; p != nil {
		return p
	}
	s := g.index.spans[n]
	p := &Passage{Field: g.index.fields[s.field], span: n}
	p.Frame = *g.Base.Gist(p.Field.Text[s.start:s.end])
	p.Start, p.End, g.index.parsed[n] = int(s.start), int(s.end), p
	return p
}

func (g *Graph) passages(first, end int32) []*Passage {
	all := make([]*Passage, 0, end-first)
	for n := first; n < end; n++ {
		all = append(all, g.passage(n))
	}
	return all
}

// Passages parses the whole document.
func (d *Document) Passages() []*Passage { return d.graph.passages(d.first, d.end) }

// Passages parses the whole field.
func (f *Field) Passages() []*Passage { return f.Resource.Document.graph.passages(f.first, f.end) }

// Text returns the passage's words.
func (p *Passage) Text() string { return p.Field.Text[p.Start:p.End] }

// Document returns the text that the passage is part of.
func (p *Passage) Document() *Document { return p.Field.Resource.Document }

// Before reports whether p entered before another passage of the same graph.
func (p *Passage) Before(other *Passage) bool { return p.span < other.span }

// Near returns the passages of p's field that are at most n sentences from it.
func (p *Passage) Near(n int) []*Passage {
	return p.Document().graph.passages(max(p.span-int32(n), p.Field.first), min(p.span+int32(n)+1, p.Field.end))
}

// Paragraph is Near, as far as no blank line comes between. What a colon
// introduces belongs to its sentence even so.
func (p *Passage) Paragraph(n int) []*Passage {
	g := p.Document().graph
	joined := func(a int32) bool {
		before, after := g.index.spans[a], g.index.spans[a+1]
		return strings.Count(p.Field.Text[before.end:after.start], "\n") < 2 || p.Field.Text[before.end-1] == ':'
	}
	first, last := p.span, p.span
	for first > p.Field.first && int(p.span-first) < n && joined(first-1) {
		first--
	}
	for last+1 < p.Field.end && int(last-p.span) < n && joined(last) {
		last++
	}
	return g.passages(first, last+1)
}

// LastProse returns the latest outside sentence that a call saw, or nil.
func (c *Call) LastProse() *Passage {
	x := c.Graph.index
	for n := c.Actions[0].spans - 1; n >= 0; n-- {
		if x.spans[n].prose && c.Saw(x.document(n)) {
			return c.Graph.passage(n)
		}
	}
	return nil
}
