package logslice

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLargestFirstEmitsInTheOrderOfTheJobs(t *testing.T) {
	random, same := rand.New(rand.NewPCG(1, 2)), func(n int64) int64 { return n }
	for _, count := range []int{0, 1, windowJobs, windowJobs + 1, 10 * windowJobs} {
		var sizes, emitted []int64
		for range count {
			sizes = append(sizes, random.Int64N(windowBytes>>random.IntN(12)))
		}
		err := largestFirst(t.Context(), slices.Values(sizes), same, func(n int64) (int64, error) { return n, nil }, func(n int64) error {
			emitted = append(emitted, n)
			return nil
		})
		if err != nil || !slices.Equal(emitted, sizes) {
			t.Errorf("%d jobs: emitted %v and %v, want %v", count, emitted, err, sizes)
		}
	}
}

func TestBySizeReordersOnlyWithinAWindow(t *testing.T) {
	var places []int
	for job := range bySize(slices.Values([]int64{1, 3, windowBytes, 2, 4}), func(n int64) int64 { return n }) {
		places = append(places, job.place)
	}
	if want := []int{2, 1, 0, 4, 3}; !slices.Equal(places, want) {
		t.Errorf("jobs started in the order %v, want %v", places, want)
	}
}
