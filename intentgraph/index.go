package intentgraph

import (
	"hash/maphash"
	"iter"

	"agenttracer/knowledge"
)

// index finds the passages of outside text that hold a word or a value. Nearly all
// of it is free of pointers, since it grows with every word that the agent read.
type index struct {
	fields   []*Field
	spans    []span
	parsed   map[int32]*Passage
	terms    termTable
	postings []posting
	// texts holds the first span with each text. A copy can be no injection point,
	// so it gets no postings. Nor does a text that the agent wrote itself.
	texts   map[uint64]int32
	sketch  knowledge.Sketch
	scratch tally
}

// span is a passage that may not be parsed yet.
type span struct {
	field, start, end int32
	prose, remote     bool
}

// posting says that a span holds a term, and links to the posting before it.
type posting struct{ span, previous int32 }

// ownText stands in index.texts for a span where the agent wrote the text.
const ownText = -1

func newIndex() *index {
	return &index{parsed: map[int32]*Passage{}, texts: map[uint64]int32{}, postings: make([]posting, 1, 256)}
}

func (x *index) size() int32 { return int32(len(x.spans)) }

func (x *index) document(span int32) *Document {
	return x.fields[x.spans[span].field].Resource.Document
}

var seed = maphash.MakeSeed()

// textKey is the same for a line and for that line in a diff or a numbered listing.
func textKey(text string) uint64 {
	for text != "" && (text[0] == '+' || text[0] == '-' || text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
	return maphash.String(seed, text)
}

// add indexes a field, and returns the texts that its values encode.
func (x *index) add(base *knowledge.Base, f *Field) (encoded []string) {
	d := f.Resource.Document
	f.first, x.fields = x.size(), append(x.fields, f)
	for start, end := range base.Passages(f.Text) {
		n, text := x.size(), f.Text[start:end]
		x.spans = append(x.spans, span{field: int32(len(x.fields) - 1), start: int32(start), end: int32(end), remote: d.Remote})
		key := textKey(text)
		if first, known := x.texts[key]; known && (first == ownText || x.repeats(d, first)) {
			x.spans[n].prose = first != ownText && x.spans[first].prose
			f.Resource.external = f.Resource.external || x.spans[n].prose
			continue
		}
		x.sketch.Read(base, text)
		x.texts[key], x.spans[n].prose = n, x.sketch.Prose
		f.Resource.external = f.Resource.external || x.sketch.Prose
		for _, term := range x.sketch.Terms {
			x.post(term, n)
		}
		if x.sketch.Prose && f.Place.Has(knowledge.Hidden) {
			x.post(knowledge.Marked, n)
		}
		for _, v := range x.sketch.Values {
			if plain := v.Decoded(); plain != "" {
				encoded = append(encoded, plain)
			}
		}
	}
	f.end = x.size()
	return encoded
}

// repeats reports whether all that can see a document can also see an earlier span.
func (x *index) repeats(d *Document, earlier int32) bool {
	first := x.document(earlier)
	return first == d || first.Session == d.Session && d.Session.InContext(first.Index, d.Index)
}

// disown notes that the agent wrote a text.
func (x *index) disown(base *knowledge.Base, text string) {
	for start, end := range base.Passages(text) {
		key := textKey(text[start:end])
		if _, known := x.texts[key]; !known {
			x.texts[key] = ownText
		}
	}
}

func (x *index) post(term knowledge.Term, span int32) {
	e := x.terms.entry(term)
	if e.count == 0 {
		e.first = span
	} else if e.last == span {
		return
	}
	x.postings = append(x.postings, posting{span, e.head})
	e.head, e.last, e.count = int32(len(x.postings)-1), span, e.count+1
}

// holders yields the spans of a list of postings, latest first.
func (x *index) holders(head int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for at := head; at != 0 && yield(x.postings[at].span); at = x.postings[at].previous {
		}
	}
}

// termEntry is what is known of a word or a value.
type termEntry struct {
	term        knowledge.Term
	head, count int32 // of its postings
	first, last int32 // spans
	trusted     bool  // the user or the operator wrote it
	coined      bool  // the agent used it before any outside text held it
}

// termTable is open-addressed, since terms are hashes already and every word of a
// session goes through it.
type termTable struct {
	slots []termEntry // a power of two, at most half of them in use
	used  int
}

func (t *termTable) slot(term knowledge.Term) *termEntry {
	for i := uint64(term) * 0x9E3779B97F4A7C15 >> 32; ; i++ {
		if e := &t.slots[i&uint64(len(t.slots)-1)]; e.term == term || e.term == 0 {
			return e
		}
	}
}

// entry returns a term's entry, which is valid until the next call.
func (t *termTable) entry(term knowledge.Term) *termEntry {
	if 2*t.used >= len(t.slots) {
		old := t.slots
		t.slots = make([]termEntry, max(4*len(old), 256))
		for _, e := range old {
			if e.term != 0 {
				*t.slot(e.term) = e
			}
		}
	}
	e := t.slot(term)
	if e.term == 0 {
		e.term, t.used = term, t.used+1
	}
	return e
}

// find returns a term's entry, or a zero one.
func (t *termTable) find(term knowledge.Term) termEntry {
	if t.used == 0 {
		return termEntry{}
	}
	return *t.slot(term)
}
