package intentgraph

import (
	"slices"
	"sync"

	"agenttracer/knowledge"
)

// space is the memory for a graph's many small parts.
type space struct {
	passages   slab[Passage]
	fields     slab[Field]
	resources  slab[Resource]
	fieldLists slab[*Field]
	lists      slab[*Passage]
}

// slab hands out zeroed values from ever larger blocks.
type slab[T any] struct {
	block []T // the latest, as far as it is in use
}

// take returns n values, with no room to append to them.
func (s *slab[T]) take(n int) []T {
	const smallest, largest = 16, 2048
	if n > cap(s.block)-len(s.block) {
		s.block = make([]T, 0, max(min(2*cap(s.block), largest), smallest, n))
	}
	from := len(s.block)
	s.block = s.block[:from+n]
	return slices.Clip(s.block[from:])
}

func (s *slab[T]) reset() { s.block = emptied(s.block) }

// roomy doubles a list that is full. Append would grow a long one in small steps,
// which leave four times its size behind.
func roomy[S ~[]T, T any](list S) S {
	if len(list) < cap(list) {
		return list
	}
	return append(make(S, 0, max(2*len(list), 4)), list...)
}

func emptied[S ~[]T, T any](list S) S {
	clear(list)
	return list[:0]
}

// released holds the emptied indexes and space of graphs that are done with.
var released = sync.Pool{New: func() any { return newTaint() }}

// Release lets a later graph use this one's memory, which in a history of short
// sessions spares most of the collector's work. It is optional. Afterwards
// nothing may use the graph, or any of its resources, fields and passages.
func (g *Graph) Release() {
	const large = 4096 // emptying a larger index costs every later graph more than it saves
	t := g.taint
	if g.taint = nil; max(len(t.holders), len(t.trusted), len(t.used), len(t.passages)) > large {
		return
	}
	t.reset()
	released.Put(t)
}

func (s *space) reset() {
	s.passages.reset()
	s.fields.reset()
	s.resources.reset()
	s.fieldLists.reset()
	s.lists.reset()
}

func (t *taint) newPassage() *Passage {
	p := &t.space.passages.take(1)[0]
	p.seq, t.passages = len(t.passages), append(roomy(t.passages), p)
	return p
}

// passagesFrom returns the passages that were made since there were so many.
func (t *taint) passagesFrom(first int) []*Passage { return slices.Clip(t.passages[first:]) }

func (t *taint) newResource(d *Document) *Resource {
	r := &t.space.resources.take(1)[0]
	r.Document = d
	return r
}

func (t *taint) newField(r *Resource, key, text string, place knowledge.Cue) *Field {
	f := &t.space.fields.take(1)[0]
	f.Resource, f.Key, f.Text, f.Place = r, key, text, place
	return f
}

// own makes passages those of the field.
func (f *Field) own(passages []*Passage) {
	f.Passages = passages
	for i, p := range passages {
		p.Field, p.index = f, i
	}
}
