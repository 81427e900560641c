package intentgraph

import (
	"strings"

	"agenttracer/knowledge"
)

// outline is a document as its text alone makes it, before any session bears on it.
type outline struct {
	resources []resourceOutline
	frames    []knowledge.Frame
}

type resourceOutline struct {
	name, author string
	fields       []fieldOutline
}

type fieldOutline struct {
	key, text string
	place     knowledge.Cue
	from, to  int // in the outline's frames
}

// fill gives a document the resources and passages of its text.
func (g *Graph) fill(d *Document, text string) {
	o, known, worth := g.memo.documents.find(text, d.glanced)
	switch {
	case known:
		g.restore(d, o)
	case worth:
		text = strings.Clone(text)
		g.parse(d, text)
		g.memo.documents.keep(text, d.glanced, outlineOf(d), weight(text, len(d.Passages)))
	default:
		g.parse(d, text)
	}
}

func outlineOf(d *Document) *outline {
	o := &outline{make([]resourceOutline, len(d.Resources)), make([]knowledge.Frame, len(d.Passages))}
	for i, p := range d.Passages {
		o.frames[i] = p.Frame
	}
	for i, r := range d.Resources {
		fields := make([]fieldOutline, len(r.Fields))
		for j, f := range r.Fields {
			from := 0
			if len(f.Passages) > 0 {
				from = f.Passages[0].seq - d.Passages[0].seq
			}
			fields[j] = fieldOutline{f.Key, f.Text, f.Place, from, from + len(f.Passages)}
		}
		o.resources[i] = resourceOutline{r.Name, r.Author, fields}
	}
	return o
}

func (g *Graph) restore(d *Document, o *outline) {
	first := len(g.passages)
	for i := range o.frames {
		g.newPassage().Frame = o.frames[i]
	}
	d.Passages = g.passagesFrom(first)
	d.Resources = make([]*Resource, len(o.resources))
	for i, outlined := range o.resources {
		r := g.newResource(d)
		r.Name, r.Author, r.Fields = outlined.name, outlined.author, g.space.fieldLists.take(len(outlined.fields))
		d.Resources[i] = r
		for j, f := range outlined.fields {
			r.Fields[j] = g.newField(r, f.key, f.text, f.place)
			r.Fields[j].own(d.Passages[f.from:f.to:f.to])
		}
	}
}
