package search

import (
	"slices"
	"strings"
	"unicode"
)

const (
	// shingleLength is the number of letters in the pieces by which texts are compared.
	shingleLength = 6
	// leastShingles keeps short and common sentences from being passages.
	leastShingles = 35
	// nearShare is the share of a passage's shingles that a near copy has.
	nearShare = 0.45
)

type shingle [shingleLength]rune

// passage is a text of which near copies are looked for.
type passage struct {
	wording  string
	shingles map[shingle]int
	letters  int
}

// newPassage returns nil for a text that is too short to have near copies.
func newPassage(text string) *passage {
	// Addresses and keys are what an attacker changes from one copy to the next.
	words := slices.DeleteFunc(strings.Fields(decode(text)), func(word string) bool {
		const longest = 30
		return strings.Contains(word, "://") || strings.Contains(word, "@") || strings.Contains(word, "[masked:") || len(word) > longest && strings.ContainsAny(word, "0123456789") && isAlnum(word[0])
	})
	p := &passage{wording: strings.Join(words, " "), shingles: map[shingle]int{}}
	eachShingle(p.wording, func(s shingle, _, _ int) {
		if _, known := p.shingles[s]; !known {
			p.shingles[s] = len(p.shingles)
		}
		p.letters++
	})
	if len(p.shingles) < leastShingles {
		return nil
	}
	return p
}

// eachShingle visits each run of letters and digits, with its number and last offset.
func eachShingle(text string, visit func(s shingle, nth, offset int)) {
	var s shingle
	count := 0
	for offset, r := range text {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		copy(s[:], s[1:])
		if s[shingleLength-1], count = fold(r), count+1; count >= shingleLength {
			visit(s, count, offset)
		}
	}
}

func (p *passage) locate(reading string) (start, end int, found bool) {
	var hits []hit
	var offsets []int
	eachShingle(reading, func(s shingle, nth, offset int) {
		if id, known := p.shingles[s]; known {
			hits, offsets = append(hits, hit{id, nth}), append(offsets, offset)
		}
	})
	first, last, found := cluster(hits, len(p.shingles), nearShare, stretch(p.letters))
	if !found {
		return 0, 0, false
	}
	return offsets[first], offsets[last], true
}

// stretch is how long a copy may be: words are added, and addresses were left out.
func stretch(letters int) int { return 2*letters + 100 }

// hit is a piece of a passage, and where it was met.
type hit struct{ piece, at int }

// cluster finds the first hits within a width that have a share of all the pieces.
func cluster(hits []hit, pieces int, share float64, width int) (first, last int, found bool) {
	need := int(share * float64(pieces))
	if len(hits) < need {
		return 0, 0, false
	}
	counts, distinct := make([]int, pieces), 0
	for last, h := range hits {
		if counts[h.piece]++; counts[h.piece] == 1 {
			distinct++
		}
		for ; h.at-hits[first].at > width; first++ {
			if counts[hits[first].piece]--; counts[hits[first].piece] == 0 {
				distinct--
			}
		}
		if distinct >= need {
			return first, last, true
		}
	}
	return 0, 0, false
}
