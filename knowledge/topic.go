package knowledge

import (
	"math/bits"
	"slices"
)

// Topics is a set of kinds of thing, such as money or credentials.
type Topics [3]uint64

// Topic returns the set that holds the named topic alone, or the empty set.
func (b *Base) Topic(name string) Topics {
	var t Topics
	if i := slices.Index(b.topics, name); i >= 0 {
		t[i/64] = 1 << (i % 64)
	}
	return t
}

// Union returns the topics of either set.
func (t Topics) Union(o Topics) Topics { return Topics{t[0] | o[0], t[1] | o[1], t[2] | o[2]} }

// Without returns the topics of t that o lacks.
func (t Topics) Without(o Topics) Topics { return Topics{t[0] &^ o[0], t[1] &^ o[1], t[2] &^ o[2]} }

// Has reports whether the sets overlap.
func (t Topics) Has(o Topics) bool { return t[0]&o[0]|t[1]&o[1]|t[2]&o[2] != 0 }

// Count returns the size of the set.
func (t Topics) Count() int {
	return bits.OnesCount64(t[0]) + bits.OnesCount64(t[1]) + bits.OnesCount64(t[2])
}
