package main

import (
	"cmp"
	"math"
	"slices"

	"agenttracer/uascope"
)

// addPairs adds the n pairs of signals whose product would most reduce the loss,
// with no signal in two of them.
func addPairs(w *uascope.Weights, examples []example, n int, pull float64) {
	type candidate struct {
		uascope.Pair
		slope, curve float64
	}
	size := len(w.Signals)
	candidates := make([]candidate, size*size)
	for i := range examples {
		e := &examples[i]
		e.loss(w, func(o *option, push float64) {
			for _, a := range o.own {
				for _, b := range slices.Concat(o.own, o.context) {
					c, x := &candidates[a.Signal*size+b.Signal], a.Strength*b.Strength
					c.First, c.Second, c.slope, c.curve = a.Signal, b.Signal, c.slope+push*x, c.curve+math.Abs(push)*x*x
				}
			}
		})
	}
	gain := func(c candidate) float64 { return c.slope * c.slope / (c.curve + 3*pull) }
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(gain(b), gain(a)) })
	used, pairs := map[int]bool{}, w.Pairs
	for _, c := range candidates {
		known := slices.ContainsFunc(pairs, func(p uascope.Pair) bool {
			return p.First == c.First && p.Second == c.Second || p.First == c.Second && p.Second == c.First
		})
		if !known && c.First != c.Second && !used[c.First] && !used[c.Second] {
			used[c.First], used[c.Second], pairs = true, true, append(pairs, c.Pair)
			if n--; n == 0 {
				break
			}
		}
	}
	w.SetPairs(pairs)
}
