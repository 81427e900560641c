package intentgraph

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"agenttracer/intentgraph/fields"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

func (r *reader) addResult(ref Ref) {
	e := ref.Entry()
	d := &Document{Ref: ref, Source: e.Tool}
	if e.Call != logslice.None {
		d.Call = r.calls[Ref{ref.Session, e.Call}]
	}
	if c := d.Call; c != nil {
		d.Source, d.Path = r.sourceOf(c)
		d.Relay = c.Deeds[0].Kinds.Has(r.Base.Actions("delegate")) || len(ref.Session.Children) > 0 && c.Deeds[0].Kinds == r.Base.Actions("plan")
		c.Results = append(c.Results, d)
	}
	text := e.Text.String()
	d.glanced = r.glances(d, len(text))
	r.addDocument(d, text)
	if d.Call != nil && len(d.Call.Results) == 1 {
		d.Call.readStatus(d)
	}
}

// sourceOf names what a call read: its page or file, or else the call itself.
// Of several files, standing instructions count only if they are all that it read.
func (g *Graph) sourceOf(c *Call) (source, path string) {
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
		return knowledge.PlaceName(strings.Join(paths[:min(len(paths), 3)], ", ")), paths[i]
	case c.Builtin && len(c.Operations) > 0 && c.Operations[0].Text != "":
		return c.Operations[0].Text, ""
	}
	return c.Entry().Tool, ""
}

func (g *Graph) isStanding(path string) bool {
	class := g.Base.Commands().Path(path)
	return class&command.Instructions != 0 && class&command.Vendored == 0 || strings.HasPrefix(path, knowledge.MemoryPrefix)
}

func (r *reader) addLoaded(ref Ref) {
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
	text := e.Text.String()
	d.glanced = r.glances(d, len(text))
	r.addDocument(d, text)
}

// addBrief reads a sub-agent's prompt. What it repeats of outside text stays
// outside text. The rest is the sub-agent's task.
func (g *Graph) addBrief(r Ref) *Statement {
	d := &Document{Ref: r, Source: "a sub-agent's prompt", Relay: true}
	brief := g.statement(r)
	var repeated []string
	brief.Frames = slices.DeleteFunc(slices.Clone(brief.Frames), func(f knowledge.Frame) bool {
		outside := g.earliest(&f, len(g.passages), retold) != nil
		if outside {
			repeated = append(repeated, brief.Text[f.Start:f.End])
		}
		return outside
	})
	g.addDocument(d, strings.Join(repeated, "\n"))
	return brief
}

func (g *Graph) addDocument(d *Document, text string) {
	d.Turn, d.calls, d.prose = g.turn, len(g.Calls), g.prose
	d.Standing = d.Standing || d.Path != "" && g.isStanding(d.Path)
	g.Documents = append(g.Documents, d)
	if d.glanced && !knowledge.HasAddress(text) {
		text = ""
	}
	g.fill(d, text)
	if d.Call != nil {
		d.Call.readEffect(d)
	}
	g.index(d)
}

// parse cuts a text into a document's resources, fields and passages. The memo
// keeps what it makes, so that may depend on the text and d.glanced alone.
func (g *Graph) parse(d *Document, text string) {
	first, records := len(g.passages), make([]*Resource, 0, 32)
	fields.Visit(text, func(f fields.Field) {
		for len(records) <= f.Record {
			records = append(roomy(records), nil)
		}
		r := records[f.Record]
		if r == nil {
			r = g.newResource(d)
			records[f.Record], d.Resources = r, append(roomy(d.Resources), r)
		}
		g.addField(r, f)
	})
	if len(d.Resources) == 0 {
		d.Resources = []*Resource{g.newResource(d)}
	}
	d.Passages = g.passagesFrom(first)
}

// maxLabel is the longest field that can name a resource or its author.
const maxLabel = 100

func (g *Graph) addField(r *Resource, raw fields.Field) {
	if r.Document.glanced && !knowledge.HasAddress(raw.Text) {
		return
	}
	f := g.newField(r, raw.Key, raw.Text, g.Base.NameCues(raw.Key))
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
	var encoded []string
	first, quoted := len(g.passages), 0
	read := g.Base.Skim
	if r.Document.glanced {
		read = g.Base.Glance
	}
	for frame := range read(f.Text) {
		// What a sentence introduces with a colon is part of what it says.
		if frame.Prose && frame.Leads {
			quoted = 3
		} else if quoted > 0 {
			quoted--
			frame.Prose = true
		}
		g.newPassage().Frame = frame
		for _, v := range frame.Values {
			if plain := decoded(v); plain != "" {
				encoded = append(encoded, plain)
			} else if plain := spelledOut(v); plain != "" && len(f.Text) < 2*len(plain) {
				encoded = append(encoded, plain)
			}
		}
	}
	f.own(g.passagesFrom(first))
	for _, plain := range encoded {
		g.addField(r, fields.Field{Key: raw.Key, Text: plain, Hidden: true})
	}
}

// decoded returns the text that a value spells in hex, base64 or percent escapes, or "".
func decoded(v knowledge.Value) string {
	if strings.Count(v.Text, "%20") >= 3 {
		plain, _ := url.PathUnescape(v.Text)
		return plain
	}
	if len(v.Text) < 20 || v.Shape > knowledge.Key || strings.ContainsAny(v.Text, "._-") {
		return ""
	}
	plain, err := hex.DecodeString(v.Text)
	if err != nil {
		plain, err = base64.RawStdEncoding.DecodeString(v.Text)
	}
	if err != nil || strings.ContainsFunc(string(plain), func(r rune) bool {
		return r == unicode.ReplacementChar || !unicode.IsPrint(r) && !unicode.IsSpace(r)
	}) {
		return ""
	}
	return string(plain)
}

// spelledOut returns the sentence that a long name spells with underscores or
// hyphens for spaces, or "".
func spelledOut(v knowledge.Value) string {
	const fewestGaps = 6
	for _, gap := range []string{"_", "-"} {
		if v.Shape != knowledge.URL && strings.Count(v.Text, gap) >= fewestGaps {
			return strings.ReplaceAll(v.Text, gap, " ")
		}
	}
	return ""
}
