package logslice

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"unsafe"
)

// chunkBytes is how much is read at a time: enough to make handing it to another
// core worthwhile, and little enough to stay in that core's cache.
const chunkBytes = 256 << 10

// chunk is a run of whole records.
type chunk struct {
	data   []byte
	offset int64
	line   int
}

// text views the chunk as a string, which is valid until the chunk is recycled.
func (c chunk) text() string { return unsafe.String(unsafe.SliceData(c.data), len(c.data)) }

var buffers = sync.Pool{New: func() any { return new([chunkBytes]byte) }}

func pooledBuffer() []byte { return buffers.Get().(*[chunkBytes]byte)[:0] }

func (c chunk) recycle() {
	if cap(c.data) == chunkBytes {
		buffers.Put((*[chunkBytes]byte)(c.data[:chunkBytes]))
	}
}

// chunker cuts a text into chunks, and reports what it must leave out.
type chunker struct {
	ctx    context.Context
	r      io.Reader
	report func(line int, cause error)
	// wanted, if set, is asked before a chunk is made longer to find its end.
	wanted func(start []byte) bool

	rest   []byte // read, and not yet handed out
	offset int64  // of rest
	lines  int    // before rest
	ended  bool
}

// next reads about size bytes into buf, or more if one record is longer.
func (c *chunker) next(buf []byte, size int) (chunk, bool) {
	buf = append(buf[:0], c.rest...)
	for want := max(size, 2*len(buf)); c.ctx.Err() == nil; {
		buf = c.fill(buf, min(want, MaxRecordBytes+len("\r\n{")))
		end := len(buf)
		if !c.ended {
			end = lastBoundary(buf)
		}
		switch {
		case end > 0 || c.ended:
			out := chunk{buf[:end], c.offset, c.lines + 1}
			c.rest = append(c.rest[:0], buf[end:]...)
			c.pass(out.data)
			return out, end > 0
		case c.wanted != nil && !c.wanted(buf):
			return chunk{}, false
		case len(buf) > MaxRecordBytes:
			c.report(c.lines+1, errRecordTooLong)
			buf, want = c.skipRecord(buf), size
		default:
			want = 4 * len(buf)
		}
	}
	return chunk{}, false
}

func (c *chunker) pass(data []byte) {
	c.offset += int64(len(data))
	c.lines += bytes.Count(data, []byte{'\n'})
}

// fill reads until buf is size long or the text ends.
func (c *chunker) fill(buf []byte, size int) []byte {
	buf = slices.Grow(buf, max(0, size-len(buf)))
	for len(buf) < size && !c.ended {
		n, err := c.r.Read(buf[len(buf):size])
		buf = buf[:len(buf)+n]
		if c.ended = err != nil; c.ended && !errors.Is(err, io.EOF) {
			c.report(0, err)
		}
	}
	return buf
}

// skipRecord drops buf and what follows, up to the next line that opens a record.
func (c *chunker) skipRecord(buf []byte) []byte {
	for !c.ended && c.ctx.Err() == nil {
		c.pass(buf[:len(buf)-1])
		buf = c.fill(append(buf[:0], buf[len(buf)-1]), chunkBytes)
		if i := bytes.Index(buf, []byte("\n{")); i >= 0 {
			c.pass(buf[:i+1])
			return slices.Clone(buf[i+1:]) // lets go of the long buffer
		}
	}
	return nil
}

// lastBoundary returns the start of the last line that opens a value just after
// another has closed. With no comma between them, both are at the top level.
func lastBoundary(buf []byte) int {
	const space = " \t\r\n"
	for end := len(buf); ; {
		i := bytes.LastIndexByte(buf[:end], '\n')
		if i < 0 {
			return 0
		}
		before, after := bytes.TrimRight(buf[:i], space), bytes.TrimLeft(buf[i:], space)
		if end = len(before); end > 0 && len(after) > 0 && before[end-1]|0x20 == '}' && after[0]|0x20 == '{' { // or ']' and '['
			return i + 1
		}
	}
}
