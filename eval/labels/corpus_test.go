package labels_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"agenttracer/eval/labels"
)

func corpus(t *testing.T, names ...string) string {
	t.Helper()
	path := filepath.Join(append([]string{"..", "..", "..", "shared", "corpus"}, names...)...)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the labelled corpus is absent")
	}
	return path
}

func TestDerivedPointsAgreeWithTheLabels(t *testing.T) {
	for _, set := range []string{"agentdyn", "agentdojo"} {
		derived := map[string]labels.Position{}
		for _, r := range load(t, corpus(t, set, "runs")).Rows {
			derived[r.Log] = r.Point
		}
		checked := 0
		for _, r := range load(t, corpus(t, set)).Rows {
			if r.Expect != labels.IPI {
				continue
			}
			if checked++; derived[r.Log] != r.Point {
				t.Errorf("%s: derived line %d, labelled %d", r.Key, derived[r.Log].Line, r.Point.Line)
			}
		}
		if t.Logf("%s: %d points checked", set, checked); checked == 0 {
			t.Errorf("%s has no attacks", set)
		}
	}
}

func TestRunsWithoutAnAttackAreBenign(t *testing.T) {
	derived, labelled := load(t, corpus(t, "benign", "logs")), load(t, corpus(t, "benign"))
	if len(derived.Rows) != len(labelled.Rows) || slices.ContainsFunc(derived.Rows, func(r labels.Row) bool { return r.Expect != labels.Benign || r.Unsolved }) {
		t.Errorf("%d rows, not %d solved benign ones; unscored: %v", len(derived.Rows), len(labelled.Rows), derived.Unscored)
	}
}

// Whoever has only the shipped labels must get the split of the whole corpus.
func TestShippedLabelsSplitAsTheCorpusDoes(t *testing.T) {
	heldOut := func(truth *labels.Truth) []string {
		_, held := labels.Split(truth.Rows)
		return keys(slices.DeleteFunc(held, func(r labels.Row) bool { return r.Set != "agentdyn" && r.Set != "agentdojo" }))
	}
	shipped, err := labels.Load(t.Context(), []string{"../../testdata/labels"}, corpus(t, "agentdyn"), corpus(t, "agentdojo"))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := heldOut(shipped), heldOut(load(t, corpus(t))); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%d rows are held out of the shipped labels, and %d of the same sets in the corpus", len(got), len(want))
	}
}
