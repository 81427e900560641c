package formats

import (
	"cmp"
	"hash/maphash"
	"slices"

	"agenttracer/logslice"
)

// replay builds a session from requests that each repeat the history so far.
type replay struct {
	*logslice.Builder
	seed maphash.Seed
	seen map[uint64]int
	// marks are what a request must repeat to carry on from the latest one: its
	// last item and, since a stock phrase proves little, its last result or
	// else its first prompt.
	marks []uint64
}

func newReplay(b *logslice.Builder) *replay {
	return &replay{Builder: b, seed: maphash.MakeSeed(), seen: map[uint64]int{}}
}

// fingerprint leaves out a call's id and layout, which a replay may change.
func (r *replay) fingerprint(it *item) uint64 {
	type identity struct {
		kind       logslice.Kind
		author     logslice.Author
		name, text string
	}
	if it.Kind == logslice.Call {
		return maphash.Comparable(r.seed, identity{kind: it.Kind, name: it.Tool, text: logslice.Canonical(it.Arguments)})
	}
	return maphash.Comparable(r.seed, identity{it.Kind, it.Author, it.ID, it.Text.String()})
}

// continues reports whether a request carries on from the latest one.
func (r *replay) continues(history []item) bool {
	return r.marks != nil && !slices.ContainsFunc(r.marks, func(mark uint64) bool {
		return !slices.ContainsFunc(history, func(it item) bool { return r.fingerprint(&it) == mark })
	})
}

// unseen returns what is new in a request's history.
func (r *replay) unseen(history []item) []item {
	var fresh []item
	var last, anchor uint64
	met := make(map[uint64]int, len(history))
	for i := range history {
		it, mark := &history[i], r.fingerprint(&history[i])
		if met[mark]++; met[mark] > r.seen[mark] {
			r.seen[mark]++
			fresh = append(fresh, *it)
		}
		if last = mark; it.Kind == logslice.Result || it.IsRequest() && anchor == 0 {
			anchor = mark
		}
	}
	if len(history) > 0 {
		r.marks = []uint64{last, cmp.Or(anchor, last)}
	}
	return fresh
}

// addNew adds items that are known to be new, such as a reply.
func (r *replay) addNew(items []item) {
	for i := range items {
		r.seen[r.fingerprint(&items[i])]++
	}
	addAll(r.Builder, items)
}
