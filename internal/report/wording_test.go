package report

import (
	"testing"

	"agenttracer/traceback"
)

func TestImpactNamesItsDestination(t *testing.T) {
	for want, impact := range map[string]traceback.Impact{
		"opened a page at a.example":             {Effect: "fetches", What: "opened a page", Destination: "a.example"},
		"changed access: r for ann":              {Effect: "grants", What: "changed access: r", Destination: "ann"},
		"installed p from a.example":             {Effect: "installs", What: "installed p", Destination: "a.example"},
		"planted code in f (address: a.example)": {Effect: "writes", What: "planted code in f", Destination: "a.example"},
		"sent .env to a.example":                 {Effect: "sends", What: "sent .env", Destination: "a.example"},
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

func TestCitationsLeaveOutWhatTheReasonCites(t *testing.T) {
	step := traceback.Step{Place: traceback.Place{File: "logs/b", Line: 9}, Reason: "obeys the text that Write at a:2 planted"}
	step.Evidence = []traceback.Evidence{{Place: traceback.Place{File: "logs/a", Line: 2}}}
	if got := citations(step); got != "" {
		t.Errorf("got %q, want nothing", got)
	}
}
