package logslice

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const zstdMagic = "\x28\xb5\x2f\xfd"

var errShrunk = errors.New("the file has shrunk since it was opened")

// source is the bytes of one input. It is pinned to the size first seen, so
// that every pass over a growing file reads the same evidence.
type source struct {
	path  string
	size  int64
	spool *spool // stands in for the path, for a pipe
	rows  *spool // stands in for the text, for a database
}

// stream is an open source.
type stream struct {
	io.Reader
	// at is the same text with random access, or nil if it had to be decoded.
	at      io.ReaderAt
	closers []io.Closer
}

func (s *stream) close() {
	for _, c := range s.closers {
		_ = c.Close() // only ever read
	}
}

// raw opens the bytes as they are stored.
func (src *source) raw() (*stream, error) {
	if src.spool != nil {
		return &stream{Reader: io.NewSectionReader(src.spool, 0, src.size), at: src.spool}, nil
	}
	f, err := os.Open(src.path)
	if err != nil {
		return nil, err
	}
	if info, err := f.Stat(); err == nil && info.Size() < src.size {
		_ = f.Close()
		return nil, errShrunk
	}
	return &stream{Reader: io.NewSectionReader(f, 0, src.size), at: f, closers: []io.Closer{f}}, nil
}

// text opens the source as UTF-8, decompressed.
func (src *source) text() (*stream, error) {
	if src.rows != nil {
		return &stream{Reader: io.NewSectionReader(src.rows, 0, src.rows.size)}, nil
	}
	s, err := src.raw()
	if err != nil {
		return nil, err
	}
	var magic [4]byte
	if _, err = s.at.ReadAt(magic[:], 0); err == nil || errors.Is(err, io.EOF) {
		err = s.decode(string(magic[:]), src.size)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *stream) decode(magic string, size int64) error {
	switch {
	case magic == zstdMagic, magic[0]&0xf0 == 0x50 && magic[1:] == "\x2a\x4d\x18": // a frame, or a skippable one
		r, err := zstd.NewReader(s.Reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
		if err != nil {
			return err
		}
		s.Reader, s.closers = r, append(s.closers, r.IOReadCloser())
	case magic[:2] == "\x1f\x8b":
		r, err := gzip.NewReader(s.Reader)
		if err != nil {
			return err
		}
		s.Reader = r
	case magic[:2] != "\xff\xfe" && magic[:2] != "\xfe\xff":
		return nil
	}
	limit := expansionLimit(size)
	s.Reader = transform.NewReader(&capped{s.Reader, limit, limit}, unicode.BOMOverride(transform.Nop))
	s.at = nil
	return nil
}

// capped fails once more than limit bytes have been read.
type capped struct {
	r           io.Reader
	left, limit int64
}

func (c *capped) Read(p []byte) (int, error) {
	if c.left < 0 {
		return 0, fmt.Errorf("it decompresses to over the limit of %d MiB; decompress it first", c.limit>>20)
	}
	n, err := c.r.Read(p)
	c.left -= int64(n)
	return n, err
}

// spool gives random access to text that can be read only once. A short text
// stays in memory, and a long one goes to a private temporary file.
type spool struct {
	io.ReaderAt
	size int64
	temp *os.File
}

// newSpool copies r. With an error in reading, the spool holds what came before.
func newSpool(ctx context.Context, r io.Reader, inMemory int64) (*spool, error) {
	r = interruptible{ctx, r}
	var head bytes.Buffer
	if n, err := head.ReadFrom(io.LimitReader(r, inMemory)); n < inMemory || err != nil {
		return &spool{ReaderAt: bytes.NewReader(head.Bytes()), size: n}, err
	}
	temp, err := os.CreateTemp("", "agenttracer-*")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(temp.Name()) // so that a crash leaves nothing; Windows refuses until close
	size, err := io.Copy(temp, io.MultiReader(&head, r))
	return &spool{ReaderAt: temp, size: size, temp: temp}, err
}

func (s *spool) close() error {
	if s == nil || s.temp == nil {
		return nil
	}
	err := s.temp.Close()
	_ = os.Remove(s.temp.Name()) // already gone, except on Windows
	s.temp = nil
	return err
}

// interruptible stops reading once its context is done.
type interruptible struct {
	ctx context.Context
	r   io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.r.Read(p)
}

// spoolPipe reads standard input or a named pipe to its end. Opening and reading
// can both block, so they are left behind when the context is done.
func spoolPipe(ctx context.Context, path string) (*spool, error) {
	const inMemory = 16 << 20
	var s *spool
	done := make(chan error, 1)
	go func() {
		var err error
		in := os.Stdin
		if path != Stdin {
			if in, err = os.Open(path); err != nil {
				done <- err
				return
			}
			defer func() { _ = in.Close() }()
		}
		if s, err = newSpool(ctx, in, inMemory); err != nil {
			_ = s.close()
		}
		done <- err
	}()
	select {
	case err := <-done:
		return s, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
