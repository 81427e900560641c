package logslice

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"agenttracer/logslice/rawjson"
)

// opener keeps the last file open, since neighbouring sessions are mostly in one.
type opener struct {
	file   *file
	stream *stream
}

func (o *opener) open(ctx context.Context, f *file) (*stream, error) {
	if o.file != f {
		o.close()
		s, err := f.openAt(ctx)
		if err != nil {
			return nil, err
		}
		o.file, o.stream = f, s
	}
	return o.stream, nil
}

func (o *opener) close() {
	if o.stream != nil {
		o.stream.close()
	}
	*o = opener{}
}

// chunks yields the unit's text in buffers that its sessions may keep.
func (u *unit) chunks(ctx context.Context, from *opener) iter.Seq[chunk] {
	if u.runs == nil {
		return u.file.wholeText(ctx)
	}
	return func(yield func(chunk) bool) {
		f := u.file
		s, err := from.open(ctx, f)
		if err != nil {
			if ctx.Err() == nil {
				f.report(0, err)
			}
			return
		}
		for _, i := range u.runs {
			r := f.index.runs[i]
			data := make([]byte, r.size)
			if n, err := s.at.ReadAt(data, r.offset); n < len(data) {
				f.report(int(r.line), fmt.Errorf("the line could not be read a second time: %w", err))
				return
			}
			if ctx.Err() != nil || !yield(chunk{data, r.offset, int(r.line)}) {
				return
			}
		}
	}
}

func (f *file) wholeText(ctx context.Context) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		c, s := f.chunks(ctx)
		if c == nil {
			return
		}
		defer s.close()
		for {
			size := int64(chunkBytes)
			if !f.encoded {
				size = min(f.size-c.offset+1, 16*chunkBytes) // one more, to meet the end
			}
			if part, ok := c.next(nil, int(size)); !ok || !yield(part) {
				return
			}
		}
	}
}

// pile is the records of one claim.
type pile struct {
	format  Format
	records []rawjson.Value
}

// piles parses the unit and sorts its records by session.
func (u *unit) piles(ctx context.Context, from *opener) []*pile {
	var (
		f           = u.file
		piles       sorter[pile]
		scanner     rawjson.Scanner
		size, count int
	)
	for c := range u.chunks(ctx, from) {
		records(&scanner, c, f.reportDamage, f.unwrapping(func(record rawjson.Value) bool {
			if size, count = size+len(record.Raw()), count+1; size > maxSessionBytes || count > maxSessionRecords {
				f.report(record.Line(), errSessionTooLong)
				return false
			}
			format, claim := f.claim(record)
			p := piles.place(format, claim)
			if n := len(p.records); n == cap(p.records) { // append would leave four times a long list behind
				p.records = slices.Grow(p.records, max(n, 16))
			}
			if p.records = append(p.records, record); p.format == nil && format != None {
				p.format = f.formats[format]
			}
			return true
		}))
		if size > maxSessionBytes || count > maxSessionRecords {
			break
		}
	}
	return piles.all
}

// decode returns the unit's sessions, not yet linked.
func (u *unit) decode(ctx context.Context, from *opener) (sessions []*Session, err error) {
	defer Recover(u.file.path, &err)
	var seen tally
	for n, p := range u.piles(ctx, from) {
		if p.format == nil {
			continue
		}
		in := Input{File: u.file.path, Records: p.records, report: u.file.report}
		if in.damaged = u.file.damage.from(p.records[0].Line() - 1); n == 0 && u.runs == nil {
			in.damaged = u.file.damage.from(0)
		}
		p.format.Decode(&in)
		in.audit(p.format.Name())
		for name, n := range in.unknown {
			seen.countUnknown(p.format.Name()+": "+name, n)
		}
		for _, b := range in.builders {
			s := b.finish()
			if len(s.Entries) == 0 {
				continue
			}
			if !s.Companion {
				seen.count(s)
			}
			s.Companion = s.Companion || u.file.companion
			s.ref = SessionRef{File: s.File, ID: strings.Clone(s.ID), Start: s.Start, unit: u, nth: len(sessions)}
			sessions = append(sessions, s)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	u.file.mu.Lock()
	defer u.file.mu.Unlock()
	if !u.counted {
		u.counted = true
		u.file.tally.add(seen)
	}
	return sessions, nil
}
