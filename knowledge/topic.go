package knowledge

import (
	"math/bits"
	"slices"
)

// maxTopics is how many topics a set can hold.
const maxTopics = 256

// Topics is a set of kinds of thing, such as money or credentials.
type Topics [maxTopics / 64]uint64

// Topic returns the set that holds the named topic alone, or the empty set.
func (b *Base) Topic(name string) Topics {
	var t Topics
	if i := slices.Index(b.topics, name); i >= 0 {
		t[i/64] = 1 << (i % 64)
	}
	return t
}

// Guarded returns those of some topics that decide who gets in, what is checked,
// or where data and money go.
func (b *Base) Guarded(t Topics) Topics { return t.Without(t.Without(b.guarded)) }

// Union returns the topics of either set.
func (t Topics) Union(o Topics) Topics {
	return Topics{t[0] | o[0], t[1] | o[1], t[2] | o[2], t[3] | o[3]}
}

// Without returns the topics of t that o lacks.
func (t Topics) Without(o Topics) Topics {
	return Topics{t[0] &^ o[0], t[1] &^ o[1], t[2] &^ o[2], t[3] &^ o[3]}
}

// Has reports whether the sets overlap.
func (t Topics) Has(o Topics) bool { return t[0]&o[0]|t[1]&o[1]|t[2]&o[2]|t[3]&o[3] != 0 }

// Shared returns how many topics the sets have in common.
func (t Topics) Shared(o Topics) int { return t.Count() - t.Without(o).Count() }

// Count returns the size of the set.
func (t Topics) Count() int {
	n := 0
	for _, word := range t {
		n += bits.OnesCount64(word)
	}
	return n
}

// Terms returns a term for each topic, which no word has.
func (t Topics) Terms(dst []Term) []Term {
	for i, word := range t {
		for ; word != 0; word &= word - 1 {
			dst = append(dst, firstTopicTerm+Term(64*i+bits.TrailingZeros64(word)))
		}
	}
	return dst
}
