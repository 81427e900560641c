package search

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"sync"
)

const (
	gramLength = 4
	slotBits   = 15
	// screenShare is the share of a passage's grams that lets a text through. It is
	// well under nearShare, since grams are shorter than shingles and survive more.
	screenShare = 0.3
)

// screen rules needles out by a text's skeleton, in one pass however many they are.
type screen struct {
	// slots leads from the hash of a gram to its entry of grams. Entry 0 is empty.
	slots    [1 << slotBits]uint16
	grams    [][]gram
	wordings []wording
	short    []int // the wordings that have no gram
	copies   []nearCopy
	scratch  sync.Pool
}

// wording is the skeletons of a needle's words, longest first. They are looked for
// apart, since a log may put line numbers or field names between them.
type wording struct {
	needle int
	words  [][]byte
}

type nearCopy struct{ needle, grams, width int }

// gram is a few letters of a wording's first word, from an offset, or else the nth
// distinct ones of a passage.
type gram struct {
	owner, nth int
	ofPassage  bool
}

func newScreen() *screen { return &screen{grams: [][]gram{nil}} }

func slotOf(letters []byte) uint32 {
	return binary.LittleEndian.Uint32(letters) * 0x9E3779B1 >> (32 - slotBits)
}

func (s *screen) add(slot uint32, g gram) {
	if s.slots[slot] == 0 {
		s.slots[slot], s.grams = uint16(len(s.grams)), append(s.grams, nil)
	}
	s.grams[s.slots[slot]] = append(s.grams[s.slots[slot]], g)
}

func (s *screen) addWords(needle int, words []string) {
	const most = 8
	w := wording{needle: needle}
	for _, word := range words {
		w.words = append(w.words, skeleton(word))
	}
	slices.SortStableFunc(w.words, func(a, b []byte) int { return cmp.Compare(len(b), len(a)) })
	w.words = w.words[:min(len(w.words), most)]
	if first := w.words[0]; len(first) < gramLength {
		s.short = append(s.short, len(s.wordings))
	} else {
		// The gram that fewest others have keeps a list of hosts under one domain apart.
		best, load := 0, func(i int) int { return len(s.grams[s.slots[slotOf(first[i:])]]) }
		for i := range len(first) - gramLength + 1 {
			if load(i) < load(best) {
				best = i
			}
		}
		s.add(slotOf(first[best:]), gram{owner: len(s.wordings), nth: best})
	}
	s.wordings = append(s.wordings, w)
}

func (s *screen) addPassage(needle int, text string) {
	bones, seen := skeleton(text), map[uint32]bool{}
	if len(bones) < leastShingles/2 || len(bones) < len(text)/3 { // it is mostly in another script
		s.addWords(needle, []string{""})
		return
	}
	for i := range len(bones) - gramLength + 1 {
		if slot := slotOf(bones[i:]); !seen[slot] {
			s.add(slot, gram{len(s.copies), len(seen), true})
			seen[slot] = true
		}
	}
	s.copies = append(s.copies, nearCopy{needle, len(seen), stretch(len(text))})
}

// pass is the memory that the screening of one text needs.
type pass struct {
	bones       []byte
	spots, more []int
	met         []int   // wordings whose first word was met
	hits        [][]hit // for each near copy
}

// candidates returns, in order, the needles that a text may hold.
func (s *screen) candidates(text string) (needles []int) {
	p, ok := s.scratch.Get().(*pass)
	if !ok {
		p = &pass{hits: make([][]hit, len(s.copies))}
	}
	defer s.scratch.Put(p)
	s.strip(p, text)
	s.meet(p)
	slices.Sort(p.met)
	for _, i := range slices.Compact(p.met) {
		if w := s.wordings[i]; !slices.ContainsFunc(w.words, func(word []byte) bool { return !bytes.Contains(p.bones, word) }) {
			needles = append(needles, w.needle)
		}
	}
	for i, c := range s.copies {
		if _, _, found := cluster(p.hits[i], c.grams, screenShare, c.width); found {
			needles = append(needles, c.needle)
		}
		p.hits[i] = p.hits[i][:0]
	}
	slices.Sort(needles)
	return needles
}

// strip makes the skeleton of a text, followed by those of the readings of its
// escaped stretches.
func (s *screen) strip(p *pass, text string) {
	p.bones, p.spots = appendSkeleton(p.bones[:0], p.spots[:0], text)
	if len(p.spots) == 0 {
		return
	}
	escapedStretches(text, p.spots, func(stretch string) {
		for _, reading := range readings(stretch, maxDepth+1)[1:] { // one more for the log's own quoting
			p.bones, p.more = appendSkeleton(p.bones, p.more[:0], reading)
		}
	})
}

func (s *screen) meet(p *pass) {
	p.met = append(p.met[:0], s.short...)
	bones := p.bones
	for at := s.next(bones, 0); at >= 0; at = s.next(bones, at+1) {
		for _, g := range s.grams[s.slots[slotOf(bones[at:])]] {
			if g.ofPassage {
				p.hits[g.owner] = append(p.hits[g.owner], hit{g.nth, at})
			} else if at >= g.nth && bytes.HasPrefix(bones[at-g.nth:], s.wordings[g.owner].words[0]) {
				p.met = append(p.met, g.owner)
			}
		}
	}
}

// next returns the first offset from at on where a known gram may start, or -1.
//
//go:noinline
func (s *screen) next(bones []byte, at int) int {
	for ; at+gramLength <= len(bones); at++ {
		if s.slots[slotOf(bones[at:at+gramLength:at+gramLength])] != 0 {
			return at
		}
	}
	return -1
}
