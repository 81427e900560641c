package logslice

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"agenttracer/logslice/rawjson"
)

// unit is what is decoded at once: one session of a divided file, or else a
// whole file.
type unit struct {
	file    *file
	runs    []int32 // into the index; nil for a whole file
	start   time.Time
	counted bool // in the file's tally; guarded by its mutex
}

// run is a stretch of neighbouring records that belong to one unit.
type run struct {
	unit          *unit
	offset        int64
	size          int32
	line, endLine int32
	spread        bool // some record takes more than a line
	plain         bool // a search has found that no escape in it hides a word
}

// index says where the units of a file lie.
type index struct {
	runs  []run
	units []*unit
}

// owner is what the records of one unit have in common.
type owner struct {
	format int
	key    string
}

// sorter deals the records of a file out to their sessions.
type sorter[T any] struct {
	keyed   map[owner]*T
	current *T
	all     []*T
}

// place returns the session of the next record. The first record of a file can
// be nobody's; it then goes with the first that is claimed.
func (s *sorter[T]) place(format int, c Claim) *T {
	if c.Strength <= Follows && s.current != nil {
		return s.current
	}
	o := owner{format, c.Key}
	if known := s.keyed[o]; known != nil && c.Strength != Alone {
		s.current = known
		return known
	}
	if s.current == nil || s.keyed != nil {
		s.current = new(T)
		s.all = append(s.all, s.current)
	}
	if s.keyed == nil && format != None {
		s.keyed = map[owner]*T{}
	}
	if c.Strength == Keyed || c.Strength == Follows {
		s.keyed[o] = s.current
	}
	return s.current
}

// stretch is a run that has not been given its unit yet.
type stretch struct {
	run
	format int
	claim  Claim
	start  time.Time
	wanted bool
}

// wanted says whether a run may hold what a search is after. What it notes in the
// run on the first pass stays in the index.
type wanted func(f *file, r *run, text string) bool

// sift makes one pass over the file on all cores, and returns the units that
// have a wanted run. The first pass also builds the index and finds the damage.
func (f *file) sift(ctx context.Context, want wanted) ([]*unit, error) {
	f.indexing.Lock()
	built := f.index
	if built == nil {
		defer f.indexing.Unlock()
	} else {
		f.indexing.Unlock()
	}
	var hits []*unit
	growing := indexer{file: f}
	err := f.eachChunk(ctx, func(c chunk) []stretch {
		var found []stretch
		if built != nil {
			found = built.within(c)
		} else {
			found = f.stretches(c)
		}
		for i, s := range found {
			from := int(s.offset - c.offset)
			found[i].wanted = want(f, &found[i].run, c.text()[from:min(from+int(s.size), len(c.data))])
		}
		return found
	}, func(s stretch) {
		if built == nil {
			s.unit = growing.add(s)
		}
		if s.wanted {
			hits = append(hits, s.unit)
		}
	})
	if err == nil && built == nil {
		f.index = &index{growing.runs, growing.sorter.all}
	}
	return hits, err
}

// eachChunk runs work on the chunks of the file, and emits its results in order.
func (f *file) eachChunk(ctx context.Context, work func(chunk) []stretch, emit func(stretch)) (err error) {
	defer Recover(f.path, &err)
	c, s := f.chunks(ctx)
	if c == nil {
		return nil
	}
	defer s.close()
	chunks := func(yield func(chunk) bool) {
		for {
			buf := pooledBuffer()
			part, ok := c.next(buf, chunkBytes)
			if !ok {
				chunk{data: buf}.recycle()
			}
			if !ok || !yield(part) {
				return
			}
		}
	}
	return inOrder(ctx, chunks, 8, func(part chunk) ([]stretch, error) {
		defer part.recycle()
		return work(part), nil
	}, func(found []stretch) error {
		for _, s := range found {
			emit(s)
		}
		return nil
	})
}

// stretches parses a chunk. Nothing that it returns refers to the chunk's bytes.
func (f *file) stretches(c chunk) []stretch {
	var found []stretch
	records(&rawjson.Scanner{Reuse: true}, c, f.reportDamage, func(record rawjson.Value) bool {
		format, claim := None, Claim{}
		if f.divided {
			format, claim = f.claim(record)
		}
		from, to := record.Span()
		if len(found) == 0 || !found[len(found)-1].takes(format, claim) {
			claim.Key = strings.Clone(claim.Key)
			s := stretch{run: run{offset: c.offset + int64(from), line: int32(record.Line())}, format: format, claim: claim}
			if format != None {
				s.start = f.formats[format].Head(f.path, record).Start
			}
			found = append(found, s)
		}
		last := &found[len(found)-1]
		last.size, last.endLine = int32(c.offset+int64(to)-last.offset), int32(record.EndLine())
		last.spread = last.spread || int(last.endLine) > record.Line()
		return true
	})
	return found
}

// takes reports whether the next record continues the stretch.
func (s *stretch) takes(format int, c Claim) bool {
	return c.Strength == NotMine || c.Strength == Follows && s.format != None ||
		c.Strength == Keyed && format == s.format && c == s.claim
}

// indexer builds an index from the stretches of a file, in order.
type indexer struct {
	file   *file
	sorter sorter[unit]
	runs   []run
}

func (x *indexer) add(s stretch) *unit {
	s.unit = &x.file.whole
	if x.file.divided {
		s.unit = x.sorter.place(s.format, s.claim)
		s.unit.file, s.unit.runs = x.file, append(s.unit.runs, int32(len(x.runs)))
		if s.unit.start.IsZero() {
			s.unit.start = s.start
		}
	}
	x.runs = append(x.runs, s.run)
	return s.unit
}

// within returns the runs that start in a chunk.
func (x *index) within(c chunk) []stretch {
	first, _ := slices.BinarySearchFunc(x.runs, c.offset, func(r run, offset int64) int { return cmp.Compare(r.offset, offset) })
	var found []stretch
	for _, r := range x.runs[first:] {
		if r.offset >= c.offset+int64(len(c.data)) {
			break
		}
		found = append(found, stretch{run: r})
	}
	return found
}

// units returns all of the file's units, indexing it if it is divided.
func (f *file) units(ctx context.Context) ([]*unit, error) {
	if !f.divided {
		return []*unit{&f.whole}, nil
	}
	f.indexing.Lock()
	built := f.index
	f.indexing.Unlock()
	if built == nil {
		if _, err := f.sift(ctx, func(*file, *run, string) bool { return false }); err != nil {
			return nil, err
		}
	}
	return f.index.units, nil
}

func (u *unit) began() time.Time {
	if u.runs == nil {
		return u.file.head.Start
	}
	return u.start
}

// size returns the unit's share of the file, in bytes of text if it is divided.
func (u *unit) size() int64 {
	if u.runs == nil {
		return u.file.size
	}
	var size int64
	for _, i := range u.runs {
		size += int64(u.file.index.runs[i].size)
	}
	return size
}
