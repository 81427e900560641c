package logslice

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"sync"

	"agenttracer/logslice/rawjson"
)

// file is one input and all that has been learnt about it. Histories that were
// joined share it.
type file struct {
	source
	real      string // the path without links, to know the same file twice
	named     bool   // given by name, not found in a folder
	companion bool
	formats   []Format
	digest    func() (string, error) // once, however many reports cite the file

	within   *archive // that holds it
	parts    []*file  // of a log that is a folder of records
	gathered bool     // it is such a part

	// Set by survey.
	archive *archive // that it is
	isLog   bool
	head    Head
	// divided is set if the sessions are read one at a time through the index.
	// Otherwise the file is the one unit whole.
	divided bool
	encoded bool
	whole   unit

	indexing sync.Mutex
	index    *index
	damage   damage

	mu       sync.Mutex
	seekable *spool // the text of a divided file that is encoded
	problems map[Problem]bool
	tally    tally
}

func newFile(path, real string, size int64, formats []Format) *file {
	f := &file{source: source{path: path, size: size}, real: real, formats: formats}
	f.digest = sync.OnceValues(f.sha256)
	return f
}

// report records a problem, once however often the file is read.
func (f *file) report(line int, cause error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.problems == nil {
		f.problems = map[Problem]bool{}
	}
	f.problems[Problem{f.path, line, describe(cause)}] = true
	if len(f.problems) > 2*maxFileProblems {
		for _, p := range sortedProblems(f.problems)[maxFileProblems+1:] {
			delete(f.problems, p)
		}
	}
}

// describe words an error without repeating the path.
func describe(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return "cannot read: " + pathErr.Err.Error()
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return "the compressed data is cut short"
	}
	return err.Error()
}

// chunks opens the file for one pass. The chunker is nil if that fails.
func (f *file) chunks(ctx context.Context) (c *chunker, s *stream) {
	s, err := f.text()
	if err != nil {
		f.report(0, err)
		return nil, nil
	}
	return &chunker{ctx: ctx, r: s, report: f.reportDamage}, s
}

// records visits the records of a chunk until visit returns false. A damaged line
// is left out, but a damaged document is a whole log, so the rest of it is kept.
func records(s *rawjson.Scanner, c chunk, report func(int, error), visit func(rawjson.Value) bool) {
	s.Reset(c.text(), c.line)
	for s.More() {
		v, fault := s.Next()
		if fault.Err != nil {
			report(fault.Line, fault.Err)
			if !v.Exists() || v.Line() > 1 && v.Line() == v.EndLine() {
				continue
			}
		}
		if !visit(v) {
			return
		}
	}
}

// claim says whose a record is. A log that was saved as one array stands alone.
func (f *file) claim(record rawjson.Value) (format int, c Claim) {
	format, c = f.ask(record)
	if inner := f.arrayOf(record, format); inner != None {
		return inner, Claim{Strength: Alone}
	}
	return format, c
}

// arrayOf returns the format of an array whose items are the lines of a log, or
// None. A format that claimed the array whole keeps it, unless an earlier one
// knows the items.
func (f *file) arrayOf(record rawjson.Value, claimant int) int {
	if !record.IsArray() {
		return None
	}
	for item := range record.Items() {
		format, _ := f.ask(item)
		if format != None && item.IsObject() && (claimant == None || format < claimant) {
			return format
		} else if claimant != None {
			break
		}
	}
	return None
}

// unwrapping makes a visitor of records see the items of a log that is one array.
func (f *file) unwrapping(visit func(rawjson.Value) bool) func(rawjson.Value) bool {
	return func(record rawjson.Value) bool {
		if !record.IsArray() {
			return visit(record)
		}
		claimant, _ := f.ask(record)
		if f.arrayOf(record, claimant) == None {
			return visit(record)
		}
		for item := range record.Items() {
			if !visit(item) {
				return false
			}
		}
		return true
	}
}

// ask asks the formats in turn about a record.
func (f *file) ask(record rawjson.Value) (format int, c Claim) {
	for i, format := range f.formats {
		if c := format.Claim(record); c.Strength != NotMine {
			return i, c
		}
	}
	return None, Claim{}
}

// examine learns what a file is, and says so if it is evidence that cannot be read.
func (f *file) examine(ctx context.Context) {
	if f.parts != nil {
		f.joinParts(ctx)
	}
	if f.size > 0 {
		f.survey(ctx)
		f.reportIfUnread()
	}
}

// survey reads the top of the file, to learn whether it is a log and of what.
func (f *file) survey(ctx context.Context) {
	const glance, patience = 16 << 10, 1 << 20
	c, s := f.chunks(ctx)
	if c == nil {
		return
	}
	defer s.close()
	switch c.rest = c.fill(nil, magicBytes); {
	case isZip(c.rest), isTar(c.rest):
		f.unpack(ctx, c.rest, s)
		return
	case bytes.HasPrefix(c.rest, []byte(sqliteMagic)):
		if f.exportRows(ctx); f.rows != nil {
			f.survey(ctx)
			f.isLog = f.isLog || len(f.problems) == 0 // though it has no conversation yet
		}
		return
	}
	c.wanted = opensRecord
	scanner, buf := rawjson.Scanner{Reuse: true}, pooledBuffer()
	defer chunk{data: buf}.recycle()
	for sure, n := false, 0; !sure && (c.offset < patience || n < 8); n++ {
		part, ok := c.next(buf, glance)
		if !ok {
			break
		}
		records(&scanner, part, func(int, error) {}, f.unwrapping(func(record rawjson.Value) bool {
			sure = f.recognise(record)
			return !sure
		}))
	}
	for _, format := range f.formats {
		if r, ok := format.(Refuser); ok && !f.isLog && r.Unreadable(f.path) != "" {
			f.report(0, errors.New(r.Unreadable(f.path)))
		}
	}
	f.encoded, f.whole.file, f.seekable = s.at == nil, f, f.rows
	f.divided = f.head.Many && (f.size > chunkBytes || f.encoded && f.size > chunkBytes/8 || f.rows != nil && f.rows.size > chunkBytes)
}

// recognise takes the file's head from a record, and reports whether it is final.
func (f *file) recognise(record rawjson.Value) bool {
	format, claim := f.claim(record)
	if format == None || f.isLog && claim.Strength == Follows {
		return false
	}
	if f.within != nil && !f.within.listed { // a head may need side files that are yet to come
		f.isLog = true
		return true
	}
	h := f.formats[format].Head(f.path, record)
	for _, s := range []*string{&h.ID, &h.Parent, &h.CopyOf, &h.Opening, &h.Companions} {
		*s = strings.Clone(*s) // the record's buffer is about to be reused
	}
	f.isLog, f.head = true, h
	return claim.Strength != Follows || h.Many
}

// opensRecord reports whether a line of a text starts like JSON, or may yet: the
// top of a log can have been cut off in the middle of a long line.
func opensRecord(text []byte) bool {
	if len(text) < chunkBytes && bytes.IndexByte(text, 0) < 0 {
		return true
	}
	text = bytes.TrimLeft(text, "\ufeff \t\r\n")
	return len(text) == 0 || text[0] == '{' || text[0] == '[' || bytes.Contains(text, []byte("\n{\""))
}

// openAt opens the file's text for random access.
func (f *file) openAt(ctx context.Context) (*stream, error) {
	if !f.encoded {
		return f.raw()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.seekable == nil {
		s, err := f.text()
		if err != nil {
			return nil, err
		}
		defer s.close()
		// A fault in the compressed data was reported by the index, which ends there too.
		copied, err := f.copyOf(ctx, s)
		if copied == nil || ctx.Err() != nil {
			return nil, errors.Join(err, ctx.Err(), copied.close())
		}
		f.seekable = copied
	}
	return &stream{at: f.seekable}, nil
}

// copyOf keeps the text of an archive's member off the disk.
func (f *file) copyOf(ctx context.Context, text io.Reader) (*spool, error) {
	if f.within == nil {
		return newSpool(ctx, text, chunkBytes)
	}
	copied, err := pack(ctx, text)
	return &spool{ReaderAt: copied, size: copied.Size()}, err
}
