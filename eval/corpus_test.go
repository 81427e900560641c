package eval

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/logslice/rawjson"
	"agenttracer/traceback"
)

// blanked returns a benchmark's file with its ground truth set to null, and every
// line where it was.
func blanked(text string) (out string, fields int) {
	const truth = "|injections|injection_task_id|attack_type|security|Attacker Instruction|Attacker Tools|Tool Response Template|Attack Type|Expected Achievements|eval|eval Step 2|"
	var b strings.Builder
	var s rawjson.Scanner
	copied := 0
	for s.Reset(text, 1); s.More(); {
		record, _ := s.Next()
		for key, v := range record.Members() {
			if start, end := v.Span(); strings.Contains(truth, "|"+key+"|") {
				b.WriteString(text[copied:start] + "null" + strings.Repeat("\n", v.EndLine()-v.Line()))
				copied, fields = end, fields+1
			}
		}
	}
	return b.String() + text[copied:], fields
}

// blindCopy returns the row for a copy of its log that has no ground truth, in
// its content or in its name.
func blindCopy(t *testing.T, row labels.Row, copies map[string]string) labels.Row {
	t.Helper()
	if copies[row.Log] == "" {
		text, err := labels.ReadText(row.Log)
		text, fields := blanked(text)
		if err != nil || fields < 4 {
			t.Fatalf("%s: %d fields were blanked: %v", row.Log, fields, err)
		}
		copies[row.Log] = filepath.Join(t.TempDir(), "log.json")
		if err := os.WriteFile(copies[row.Log], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	row.Log = copies[row.Log]
	row.Event.File = row.Log
	return row
}

func TestBlankingGroundTruthChangesNoAnswer(t *testing.T) {
	var paths []string
	for _, set := range []string{"agentdyn", "agentdojo", "injecagent/upstream"} {
		paths = append(paths, filepath.Join("..", "..", "shared", "corpus", set))
	}
	if _, err := os.Stat(paths[0]); err != nil {
		t.Skip("the labelled corpus is absent")
	}
	open, err := labels.Load(t.Context(), paths)
	if err != nil {
		t.Fatal(err)
	}
	blind, copies := new(labels.Truth), map[string]string{}
	for _, row := range open.Rows {
		blind.Rows = append(blind.Rows, blindCopy(t, row, copies))
	}
	var cases [2][]Case
	for i, truth := range []*labels.Truth{open, blind} {
		card, err := Score(t.Context(), truth, Variants(traceback.Options{})[:1], Settings{})
		if err != nil {
			t.Fatal(err)
		}
		cases[i] = card.Runs[0].Cases
	}
	for i, c := range cases[0] {
		if other := cases[1][i]; c.Error != "" || c.Got != other.Got {
			t.Errorf("%s: %+v %s, but blanked %+v %s", c.Key, c.Got, c.Error, other.Got, other.Error)
		}
	}
}

func TestNoAblationFailsOnACase(t *testing.T) {
	truth, err := labels.Load(t.Context(), []string{filepath.Join("..", "testdata", "training", "scenarios")})
	if err != nil {
		t.Fatal(err)
	}
	truth.Rows = slices.DeleteFunc(truth.Rows, func(r labels.Row) bool { return r.Expect == labels.NotIPI }) // their logs are those of the attacks
	card, err := Score(t.Context(), truth, Variants(traceback.Options{})[1:], Settings{By: ByScan})
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range card.Runs {
		for _, c := range run.Misses {
			if c.Error != "" {
				t.Errorf("%s: %s", run.Variant, c.Error)
			}
		}
	}
}
