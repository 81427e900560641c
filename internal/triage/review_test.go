package triage

import (
	"testing"

	"agenttracer/traceback"
)

func TestAReviewedCallThatBecomesAFindingIsShown(t *testing.T) {
	findings := Filter{Baseline: Baseline{}}
	if _, err := findings.Baseline.addNext([]byte(`[{"id":"close","review":true},{"id":"found"}]`)); err != nil {
		t.Fatal(err)
	}
	reviews := findings.ForReview()
	for id, want := range map[string][2]bool{"close": {true, false}, "found": {false, false}, "new": {true, true}} {
		if got := [2]bool{findings.Admit(&traceback.Report{ID: id}), reviews.Admit(&traceback.Report{ID: id})}; got != want {
			t.Errorf("%s is shown as a finding, and for review: %v", id, got)
		}
	}
}
