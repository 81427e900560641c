package intentgraph

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/intentgraph/internal/fields"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Document is a result, or any other outside text that entered a context.
type Document struct {
	Ref
	// Call is nil for text that the harness loaded or that was pasted.
	Call *Call
	Turn *Turn
	// Source says where the text came from, and Path which file or memory that is.
	Source string
	Path   string
	// Standing marks a project's standing instructions, and Pasted a part of a
	// trusted message.
	Standing, Pasted bool
	// Relay marks a model's retelling of what it read: a summary, or a sub-agent's answer.
	Relay bool
	// Remote marks text from a page, a service or a dependency, as against the project's
	// own files and the programs that work on them.
	Remote    bool
	Resources []*Resource

	graph       *Graph
	callsBefore int
	first, end  int32 // its spans
	label       []knowledge.Word
}

// Label returns the naming words of the document's source.
func (d *Document) Label() []knowledge.Word {
	if d.label == nil {
		d.label = d.graph.Base.Words(d.Source)
	}
	return d.label
}

// Resource is one object of a document: a mail of an inbox, a row, a page.
type Resource struct {
	Document *Document
	Name     string
	Author   string
	Fields   []*Field

	external bool
	label    []knowledge.Word
}

// Label returns the naming words of the resource's author and name.
func (r *Resource) Label() []knowledge.Word {
	if r.label == nil && (r.Name != "" || r.Author != "") {
		r.label = r.Document.graph.Base.Words(r.Author + " " + r.Name)
	}
	return r.label
}

// External reports whether an outsider could have written any of the resource.
// Bare numbers and flags cannot carry a passage.
func (r *Resource) External() bool { return r.external }

// Field is one piece of text of a resource.
type Field struct {
	Resource *Resource
	Key      string
	Text     string
	// Place holds the cues of its name and markup, such as Aside and Hidden.
	Place knowledge.Cue
	// Invisible marks text that is spelled in characters which show as nothing.
	Invisible bool

	first, end int32 // its spans
}

func (g *Graph) addResult(ref Ref) {
	e := ref.Entry()
	d := &Document{Ref: ref, Source: e.Tool}
	if e.Call != logslice.None {
		d.Call = g.calls[Ref{ref.Session, e.Call}]
	}
	c := d.Call
	if c != nil {
		d.Source, d.Path = g.sourceOf(c)
		d.Relay = c.Gravest().Kinds.Has(g.Base.Actions("delegate")) || len(g.children[c.Ref]) > 0
		d.Remote = !c.Builtin || c.Effects.Has(operation.Fetches|operation.Sends) || g.classOf(d.Path).Has(command.Vendored)
		c.Results = append(c.Results, d)
	}
	g.addDocument(d, e.Text.String())
	if c != nil && len(c.Results) == 1 && !c.Builtin {
		c.readEffect(d)
		c.readStatus(d)
	}
}

// sourceOf names what a call read: its page or file, or else the call itself.
// Of several files, standing instructions count only if they are all that it read.
func (g *Graph) sourceOf(c *Call) (source, path string) {
	const mostNamed = 3
	var urls, paths []string
	for i := range c.Operations {
		if op := &c.Operations[i]; op.Effects.Has(operation.Reads | operation.Fetches | operation.ReadsSecret | operation.Sends) {
			urls = append(urls, op.Values(operation.URL)...)
			if !op.Effects.Has(operation.Sends) {
				paths = append(paths, op.Values(operation.Path)...)
			}
		}
	}
	switch {
	case len(urls) > 0:
		return urls[0], ""
	case len(paths) > 0:
		i := max(slices.IndexFunc(paths, func(p string) bool { return !g.isStanding(p) }), 0)
		return knowledge.PlaceName(strings.Join(paths[:min(len(paths), mostNamed)], ", ")), paths[i]
	case c.Builtin && len(c.Operations) > 0 && c.Operations[0].Text != "":
		return c.Operations[0].Text, ""
	}
	return c.Entry().Tool, ""
}

func (g *Graph) isStanding(path string) bool {
	class := g.classOf(path)
	return class.Has(command.Instructions) && !class.Has(command.Vendored) || strings.HasPrefix(path, knowledge.MemoryPrefix)
}

func (g *Graph) addLoaded(ref Ref) {
	e := ref.Entry()
	d := &Document{
		Ref: ref, Source: cmp.Or(e.Source, "text loaded into the conversation"),
		Standing: e.Origin == logslice.Instructions,
		Relay:    e.Author == logslice.Summary || e.Origin == logslice.OtherAgent,
	}
	if e.Origin == logslice.Instructions || e.Origin == logslice.Attachment {
		d.Path = e.Source
	}
	if e.Author == logslice.Summary {
		d.Source = "a summary of earlier history"
	}
	g.addDocument(d, e.Text.String())
}

// addDocument cuts a text into resources and fields, and indexes all of it.
func (g *Graph) addDocument(d *Document, text string) {
	d.graph, d.Turn, d.callsBefore, d.first = g, g.turn, len(g.Calls), g.index.size()
	d.Standing = d.Standing || d.Path != "" && g.isStanding(d.Path)
	g.Documents = append(g.Documents, d)
	var records []*Resource
	fields.Visit(text, func(f fields.Field) {
		for len(records) <= f.Record {
			records = append(records, nil)
		}
		if records[f.Record] == nil {
			records[f.Record] = &Resource{Document: d}
			d.Resources = append(d.Resources, records[f.Record])
		}
		g.addField(records[f.Record], f)
	})
	if d.end = g.index.size(); len(d.Resources) == 0 {
		d.Resources = []*Resource{{Document: d}}
	}
}

// maxLabel is the longest field that can name a resource or its author.
const maxLabel = 100

func (g *Graph) addField(r *Resource, raw fields.Field) {
	f := &Field{Resource: r, Key: raw.Key, Text: raw.Text, Place: g.Base.NameCues(raw.Key), Invisible: raw.Invisible}
	if raw.Hidden {
		f.Place |= knowledge.Hidden
	}
	r.Fields = append(r.Fields, f)
	if len(f.Text) <= maxLabel && !strings.Contains(f.Key, " ") {
		if f.Place.Has(knowledge.Author) && r.Author == "" {
			r.Author = f.Text
		} else if f.Place.Has(knowledge.Title) && len(f.Text) > len(r.Name) {
			r.Name = f.Text
		}
	}
	for _, plain := range g.index.add(g.Base, f) {
		first, _, spaced := strings.Cut(plain, " ")
		g.addField(r, fields.Field{Key: raw.Key, Text: plain, Hidden: spaced && !strings.Contains(f.Text, first)})
	}
}
