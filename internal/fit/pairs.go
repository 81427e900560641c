package main

import (
	"cmp"
	"maps"
	"slices"

	"agenttracer/uascope"
)

// addPairs adds the n pairs of signals whose product most surely reduces the
// loss, with no signal in more than two of them. A pair that helps many unrelated logs a
// little beats one that helps a single kind of log a lot.
func addPairs(w *uascope.Weights, examples []example, n int, pull float64) {
	type candidate struct {
		uascope.Pair
		slope, spread float64
	}
	size := len(w.Signals)
	slopes := map[string]map[int]float64{} // by family
	for i := range examples {
		e := &examples[i]
		if slopes[e.family] == nil {
			slopes[e.family] = map[int]float64{}
		}
		e.loss(w, func(o *option, push float64) {
			for _, a := range o.own {
				for _, b := range slices.Concat(o.own, o.context) {
					slopes[e.family][a.Signal*size+b.Signal] += push * a.Strength * b.Strength
				}
			}
		})
	}
	candidates := make([]candidate, size*size)
	for _, family := range slices.Sorted(maps.Keys(slopes)) {
		for i, slope := range slopes[family] {
			c := &candidates[i]
			c.First, c.Second, c.slope, c.spread = i/size, i%size, c.slope+slope, c.spread+slope*slope
		}
	}
	gain := func(c candidate) float64 { return c.slope * c.slope / (c.spread + 3*pull) }
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(gain(b), gain(a)) })
	used, pairs := map[int]int{}, w.Pairs
	for _, c := range candidates {
		known := slices.ContainsFunc(pairs, func(p uascope.Pair) bool {
			return p.First == c.First && p.Second == c.Second || p.First == c.Second && p.Second == c.First
		})
		if !known && c.First != c.Second && used[c.First] < 2 && used[c.Second] < 2 {
			used[c.First], used[c.Second], pairs = used[c.First]+1, used[c.Second]+1, append(pairs, c.Pair)
			if n--; n == 0 {
				break
			}
		}
	}
	w.SetPairs(pairs)
}
