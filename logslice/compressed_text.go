package logslice

import (
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"
)

const packedBlockBytes = 64 << 10

// packed holds a text in memory, compressed in blocks, so that evidence which is
// not a file of its own can be read at any offset without a copy on disk. It is
// written first, and read afterwards.
type packed struct {
	blocks [][]byte
	tail   []byte // after the blocks, and shorter than one
	size   int64

	mu     sync.Mutex
	opened []byte // the block that was read last
	nth    int
}

func (p *packed) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		n := min(len(rest), packedBlockBytes-len(p.tail))
		p.tail, rest = append(p.tail, rest[:n]...), rest[n:]
		if len(p.tail) == packedBlockBytes {
			scratch := pooledBuffer()
			p.blocks, p.tail = append(p.blocks, slices.Clone(s2.Encode(scratch, p.tail))), p.tail[:0]
			chunk{data: scratch}.recycle()
		}
	}
	p.size += int64(len(data))
	return len(data), nil
}

func (p *packed) ReadAt(into []byte, offset int64) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for n := 0; n < len(into); {
		at := offset + int64(n)
		if at < 0 || at >= p.size {
			return n, io.EOF
		}
		block, err := p.block(int(at / packedBlockBytes))
		if err != nil {
			return n, err
		}
		n += copy(into[n:], block[at%packedBlockBytes:])
	}
	return len(into), nil
}

func (p *packed) block(nth int) (_ []byte, err error) {
	if nth == len(p.blocks) {
		return p.tail, nil
	}
	if p.opened == nil || p.nth != nth {
		p.opened, err = s2.Decode(p.opened, p.blocks[nth])
		p.nth = nth
	}
	return p.opened, err
}

func (p *packed) spool() *spool { return &spool{ReaderAt: p, size: p.size} }
