package labels

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
)

// Split divides rows into those to tune on and those held out, keeping every
// group whole. A group is a suite's goal, or its task where there is no goal;
// benign rows are grouped apart, by task. Within a suite the keys "suite/goal"
// are sorted by their SHA-256, and every third is held out. So the split depends
// on which groups the rows hold, and not on their order.
func Split(rows []Row) (tuning, heldOut []Row) {
	type pool struct {
		suite  string
		benign bool
	}
	place := func(r *Row) (pool, [sha256.Size]byte) {
		name := cmp.Or(r.Goal, r.Task, r.Name)
		if r.Expect == Benign {
			name = cmp.Or(r.Task, r.Name)
		}
		return pool{r.Suite, r.Expect == Benign}, sha256.Sum256([]byte(r.Suite + "/" + name))
	}
	order := func(a, b [sha256.Size]byte) int { return bytes.Compare(a[:], b[:]) }
	groups := map[pool][][sha256.Size]byte{}
	for i := range rows {
		p, sum := place(&rows[i])
		groups[p] = append(groups[p], sum)
	}
	for p, sums := range groups {
		slices.SortFunc(sums, order)
		groups[p] = slices.Compact(sums)
	}
	for _, r := range rows {
		p, sum := place(&r)
		if rank, _ := slices.BinarySearchFunc(groups[p], sum, order); rank%3 == 2 {
			heldOut = append(heldOut, r)
		} else {
			tuning = append(tuning, r)
		}
	}
	return tuning, heldOut
}
