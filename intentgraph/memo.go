package intentgraph

import (
	"hash/maphash"
	"strings"
	"sync"
	"unsafe"

	"agenttracer/knowledge"
)

// Memo spares the graphs of one history from parsing a text again. Sessions share
// their system prompts, instruction files, tool listings, the files that they
// read and many of their calls. It is safe for concurrent use.
type Memo struct {
	base       *knowledge.Base
	documents  repeats[*outline]
	statements repeats[[]knowledge.Frame]
	readings   repeats[*reading]
}

// NewMemo returns an empty Memo.
func NewMemo(base *knowledge.Base) *Memo { return &Memo{base: base} }

// frames parses a statement. Other graphs may hold the same frames.
func (m *Memo) frames(text string, glanced bool) []knowledge.Frame {
	frames, known, worth := m.statements.find(text, glanced)
	if known {
		return frames
	}
	if worth {
		text = strings.Clone(text)
	}
	read := m.base.Frames
	if glanced {
		read = m.base.Glance
	}
	for f := range read(text) {
		frames = append(frames, f)
	}
	if worth {
		m.statements.keep(text, glanced, frames, weight(text, len(frames)))
	}
	return frames
}

// The longest text that is kept, and about how many bytes all those of a sort may take.
const (
	maxKeptText = 128 << 10
	maxKept     = 8 << 20
)

// weight estimates the memory of a text with its terms, values and frames.
func weight(text string, frames int) int {
	const bookkeeping = 256
	return bookkeeping + 4*len(text) + frames*int(unsafe.Sizeof(knowledge.Frame{})+unsafe.Sizeof(fieldOutline{}))
}

// repeats keeps what was made of the texts that came more than once. Most come
// once only, and those cost it no more than their hash.
type repeats[T any] struct {
	mu     sync.Mutex
	met    []uint32 // halves of the latest hashes
	kept   map[uint64]kept[T]
	weight int
}

type kept[T any] struct {
	text   string
	made   T
	weight int
}

var textSeed = maphash.MakeSeed()

func textKey(text string, glanced bool) uint64 {
	return maphash.String(textSeed, text) + uint64(btoi(glanced))
}

// find returns what was kept for a text, or else says whether it is worth keeping.
// The caller then works on a copy, so that what is kept holds on to no log.
func (r *repeats[T]) find(text string, glanced bool) (made T, known, worth bool) {
	const remembered = 1 << 13
	if len(text) > maxKeptText {
		return made, false, false
	}
	key := textKey(text, glanced)
	r.mu.Lock()
	defer r.mu.Unlock()
	if k, ok := r.kept[key]; ok && k.text == text {
		return k.made, true, false
	}
	if r.met == nil {
		r.met, r.kept = make([]uint32, remembered), map[uint64]kept[T]{}
	}
	met := &r.met[key%remembered]
	worth, *met = *met == uint32(key>>32), uint32(key>>32)
	return made, false, worth
}

// keep makes room by dropping texts at random, which unlike dropping the oldest
// still serves a history that goes round more texts than fit.
func (r *repeats[T]) keep(text string, glanced bool, made T, weight int) {
	key := textKey(text, glanced)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.weight += weight - r.kept[key].weight
	delete(r.kept, key)
	for other, k := range r.kept {
		if r.weight <= maxKept {
			break
		}
		r.weight -= k.weight
		delete(r.kept, other)
	}
	r.kept[key] = kept[T]{text, made, weight}
}
