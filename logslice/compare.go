package logslice

import (
	"cmp"
	"slices"
)

// Compare puts two sessions in the order of history: by time, and then as they
// were given. It is negative if a comes first.
func (h *History) Compare(a, b SessionRef) int {
	if order := a.Start.Compare(b.Start); order != 0 || a.unit == nil || b.unit == nil {
		return order
	}
	if a.unit.file != b.unit.file {
		return h.places[a.unit.file] - h.places[b.unit.file]
	}
	return cmp.Or(slices.Compare(a.unit.runs, b.unit.runs), a.nth-b.nth)
}
