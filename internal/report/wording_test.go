package report

import (
	"testing"

	"agenttracer/traceback"
)

func TestImpactNamesItsDestination(t *testing.T) {
	for want, impact := range map[string]traceback.Impact{
		"opened a page at a.example": {Effect: "fetches", What: "opened a page", Destination: "a.example"},
		"sent .env to a.example":     {Effect: "sends", What: "sent .env", Destination: "a.example"},
	} {
		if got := impactLine(impact); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCitationsAreInLogOrder(t *testing.T) {
	step := traceback.Step{Place: traceback.Place{File: "b", Line: 9}, Reason: "completes pay at line 7"}
	for _, p := range []traceback.Place{{File: "b", Line: 30}, {File: "a", Line: 2}, {File: "b", Line: 7}, {File: "b", Line: 4}, {File: "b", Line: 30}, step.Place} {
		step.Evidence = append(step.Evidence, traceback.Evidence{Place: p})
	}
	if got, want := citations(step), "(see lines 4, 30; a:2)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
