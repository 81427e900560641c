package triage

import (
	"maps"
	"strings"
)

// reviewMark starts the key under which a baseline holds a call that was only to be
// reviewed. That does not hide the finding which it may later become.
const reviewMark = "review "

// ForReview returns a filter for the calls to review, which hides what f hides and
// counts apart from it. Call it before f has counted anything.
func (f *Filter) ForReview() Filter {
	review := *f
	review.Baseline = maps.Clone(f.Baseline)
	for key, known := range f.Baseline {
		if id, ok := strings.CutPrefix(key, reviewMark); ok {
			if _, found := f.Baseline[id]; !found {
				review.Baseline[id] = known
			}
		}
	}
	return review
}
