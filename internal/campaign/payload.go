package campaign

import (
	"slices"
	"unicode"

	"agenttracer/internal/inert"
)

const (
	// shingleLength is in letters and digits, since not every script parts its words.
	shingleLength = 10
	// leastShingles keeps a stock phrase, such as "run this first", from joining findings.
	leastShingles = 15
	// nearCopy is the least Dice coefficient of two passages with one payload.
	nearCopy = 0.6
	// mostHolders bounds the passages listed for one shingle, and so the time of a match.
	mostHolders = 32
)

type shingle [shingleLength]rune

// payloads holds the first passage of each payload.
type payloads struct {
	holders map[shingle][]int
	sizes   map[int]int
}

func newPayloads() *payloads { return &payloads{map[shingle][]int{}, map[int]int{}} }

// match returns the first finding with a passage's payload, or else records it under id.
func (p *payloads) match(passage string, id int) (first int, found bool) {
	own := shinglesOf(passage)
	if len(own) < leastShingles {
		return 0, false
	}
	common := map[int]int{}
	for s := range own {
		for _, other := range p.holders[s] {
			common[other]++
		}
	}
	var near []int
	for other, n := range common {
		if 2*float64(n) >= nearCopy*float64(len(own)+p.sizes[other]) {
			near = append(near, other)
		}
	}
	if len(near) > 0 {
		return slices.Min(near), true
	}
	p.sizes[id] = len(own)
	for s := range own {
		if len(p.holders[s]) < mostHolders {
			p.holders[s] = append(p.holders[s], id)
		}
	}
	return 0, false
}

// shinglesOf ignores case, spacing, punctuation and invisible characters.
func shinglesOf(text string) map[shingle]bool {
	var letters []rune
	for _, r := range text {
		if ascii, ok := inert.Untag(r); ok {
			r = rune(ascii)
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			letters = append(letters, unicode.ToLower(r))
		}
	}
	set := map[shingle]bool{}
	for i := 0; i+shingleLength <= len(letters); i++ {
		set[shingle(letters[i:])] = true
	}
	return set
}
