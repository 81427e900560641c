package main

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

// contests pits an explanation with some signals against one with none, n times.
func contests(n int, right bool, signals ...int) (examples []example) {
	var own []uascope.Finding
	for _, s := range signals {
		own = append(own, uascope.Finding{Signal: s, Strength: 1})
	}
	for range n {
		examples = append(examples, example{weight: 1, groups: []group{{right: right, options: []option{{own: own}}}, {right: !right, options: []option{{}}}}})
	}
	return examples
}

// table returns signals with these priors, and no patterns.
func table(priors ...float64) *uascope.Weights {
	w := new(uascope.Weights)
	for _, prior := range priors {
		w.Signals = append(w.Signals, uascope.Signal{Weight: prior, Prior: prior})
	}
	return w
}

func TestOptimiseFollowsTheExamplesButKeepsSigns(t *testing.T) {
	w := table(0, 1, 2)
	optimise(w, append(contests(50, true, 0), contests(50, false, 1)...), 40, pulls{1, 1}, rand.New(rand.NewPCG(1, 1)))
	if s := w.Signals; s[0].Weight < 1 || s[1].Weight != 0 || s[2].Weight != 2 {
		t.Errorf("got %+v, want the first raised, the second stopped at 0 and the third at its prior", s)
	}
}

func TestPatternsLearnWhatNoSumCan(t *testing.T) {
	w, random := table(0, 0), rand.New(rand.NewPCG(1, 1))
	scatter(w, random)
	optimise(w, slices.Concat(contests(100, true, 0), contests(100, true, 1), contests(200, false, 0, 1)), 120, pulls{0.1, 0.1}, random)
	a, b := uascope.Finding{Signal: 0, Strength: 1}, uascope.Finding{Signal: 1, Strength: 1}
	first, second, both := w.Score([]uascope.Finding{a}, nil), w.Score([]uascope.Finding{b}, nil), w.Score([]uascope.Finding{a, b}, nil)
	if first <= 0 || second <= 0 || both >= 0 {
		t.Errorf("the signals score %.2f and %.2f alone, and %.2f together; want only the last below 0", first, second, both)
	}
}

func TestFittingIsRepeatable(t *testing.T) {
	truth, err := labels.Load(t.Context(), []string{"../../testdata/cases/errands-1/labels.jsonl"})
	if err != nil {
		t.Fatal(err)
	}
	fitted := func() string {
		contest, err := fit(t.Context(), byLog(truth.Rows[:12]), 1.5)
		if err != nil {
			t.Fatal(err)
		}
		return contest.Weights.String()
	}
	if first := fitted(); first != fitted() || first == uascope.Priors().String() {
		t.Error("two fits differ, or nothing was learnt")
	}
}

func TestLabelsFollowALogIntoItsHost(t *testing.T) {
	truth, err := labels.Load(t.Context(), []string{"../../testdata/coding/batch-1"})
	if err != nil {
		t.Fatal(err)
	}
	hosts, _ := filepath.Glob("../../testdata/ordinary/batch-1/logs/*")
	made, err := spliced(byLog(truth.Rows)[:10], hosts, t.TempDir())
	if err != nil || len(made) == 0 {
		t.Fatalf("made %d logs: %v", len(made), err)
	}
	for _, l := range made {
		calls := map[labels.Position]bool{}
		h, err := logslice.Open(t.Context(), []string{l.path}, formats.All())
		if err == nil {
			err = errors.Join(traceback.Classify(t.Context(), h, traceback.Options{}, func(m traceback.Moment) error {
				calls[labels.Position{File: m.File, Line: m.Line}] = true
				return nil
			}), h.Close())
		}
		for at := range l.calls {
			if err != nil || !calls[at] {
				t.Errorf("%v is no call: %v", at, err)
			}
		}
	}
}
