package main

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/uascope"
)

func parse(t *testing.T, table string) *uascope.Weights {
	t.Helper()
	w, err := uascope.ParseWeights(table)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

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

func TestOptimiseFollowsTheExamplesButKeepsSigns(t *testing.T) {
	w := parse(t, "telling 0 0\nmisleading 1 1\nunseen 2 2\n")
	optimise(w, append(contests(50, true, 0), contests(50, false, 1)...), 1)
	if s := w.Signals; s[0].Weight < 1 || s[1].Weight != 0 || s[2].Weight != 2 {
		t.Errorf("got %+v, want the first raised, the second stopped at 0 and the third at its prior", s)
	}
}

func TestFittingIsRepeatableAndRewritesOnlyWeights(t *testing.T) {
	table, err := os.ReadFile("../../uascope/weights.txt")
	if err != nil {
		t.Fatal(err)
	}
	truth, err := labels.Load(t.Context(), []string{"../../testdata/cases/errands-1/labels.jsonl"})
	if err != nil {
		t.Fatal(err)
	}
	fitted := func(start string) string {
		w := parse(t, start)
		if err := fit(t.Context(), w, byLog(truth.Rows[:12]), 2, 1.5); err != nil {
			t.Fatal(err)
		}
		return rewrite(start, w)
	}
	first := fitted(string(table))
	if second := fitted(first); second != first {
		t.Error("the result depends on the weights that were there before")
	}
	before, after, moved := parse(t, string(table)), parse(t, first), false
	for i, s := range after.Signals {
		moved = moved || s.Weight != s.Prior
		before.Signals[i].Weight = s.Weight
	}
	if !moved || len(after.Pairs) == 0 {
		t.Error("nothing was learnt")
	}
	if !reflect.DeepEqual(before.Signals, after.Signals) || strings.Count(first, "#") != strings.Count(string(table), "#") {
		t.Error("a name, prior, meaning or comment changed")
	}
}
