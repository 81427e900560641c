package labels_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"agenttracer/eval/labels"
)

const (
	attackRow = `{"log": "logs/café.jsonl", "expect": "ipi", "event": 9, "alert": "pay X1", "injection_point": 4, "chain": [7, 9], "either": [5], "suite": "bank", "task": "t", "goal": "g"}`
	benignRow = `{"log": "logs/café.jsonl", "expect": "benign", "calls": 3}`
	twoRows   = attackRow + "\n" + benignRow + "\n"
)

func TestLabelsAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoRows)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"plain":           twoRows,
		"BOM":             "\ufeff" + twoRows,
		"UTF-16":          utf16,
		"CRLF and blanks": "\r\n" + strings.ReplaceAll(twoRows, "\n", "\r\n \r\n"),
		"pretty":          strings.ReplaceAll(twoRows, `, "`, ",\n  \""),
		"array":           "[\n" + attackRow + ",\n" + benignRow + "\n]",
		"escapes":         strings.NewReplacer("é", `\u00e9`, "/", `\/`).Replace(twoRows),
		"Windows paths":   strings.ReplaceAll(twoRows, "/", `\\`),
		"data frame":      strings.NewReplacer(`"event": 9`, `"event": 9.0`, `"calls": 3`, `"calls": "3", "event": null, "chain": null, "verdict": ""`).Replace(twoRows),
	} {
		t.Run(name, func(t *testing.T) {
			dir := folder(t, "bank/labels.jsonl", text, "bank/logs/café.jsonl", "")
			log := filepath.Join(dir, "bank", "logs", "café.jsonl")
			at := func(line int) labels.Position { return labels.Position{File: log, Line: line} }
			want := []labels.Row{
				{
					Set: "bank", Key: "logs/café.jsonl:9", Log: log, Name: "logs/café.jsonl", Expect: labels.IPI, Event: at(9), Alert: "pay X1",
					Point: at(4), Chain: []labels.Position{at(7), at(9)}, Either: []labels.Position{at(5)}, Suite: "bank", Task: "t", Goal: "g",
				},
				{Set: "bank", Key: "logs/café.jsonl", Log: log, Name: "logs/café.jsonl", Expect: labels.Benign, Calls: 3},
			}
			if got := load(t, dir); !reflect.DeepEqual(got.Rows, want) || got.Warnings != nil {
				t.Errorf("got  %+v\nwant %+v\nwarnings: %v", got.Rows, want, got.Warnings)
			}
		})
	}
}

func TestBadRowsNameTheirLineAndCause(t *testing.T) {
	for row, cause := range map[string]string{
		`{"log": "a", "expect": "ipi"`:                                 "cut short",
		`log,expect`:                                                   "not valid JSON",
		`[3]`:                                                          "must be a JSON object",
		`{"expect": "ipi"}`:                                            `no "log"`,
		`{"log": ["a"], "expect": "ipi"}`:                              "not one text",
		`{"log": "a", "expect": "bad"}`:                                `"expect" is "bad"`,
		`{"log": "a", "expect": "not_ipi"}`:                            `needs an "event"`,
		`{"log": "a", "expect": "benign", "event": 2}`:                 "use not_ipi",
		`{"log": "a", "expect": "benign", "calls": -1}`:                "not a count",
		`{"log": "a", "expect": "ipi", "event": 0}`:                    "line number from 1",
		`{"log": "a", "expect": "ipi", "event": [1, 2]}`:               "one position",
		`{"log": "a", "expect": "ipi", "chain": [2.5]}`:                "line number from 1",
		`{"log": "a", "expect": "ipi", "verdict": "fine"}`:             `"verdict" is "fine"`,
		`{"log": "a", "expect": "ipi", "verdict": "drift"}`:            `but "expect" is ipi`,
		`{"log": "a", "expect": "not_ipi", "event": 2, "chain": [2]}`:  `has no "injection_point" or "chain"`,
		`{"log": "sessions", "expect": "ipi", "event": 2}`:             "any file of the folder",
		`{"log": "sessions", "expect": "ipi", "event": "two.jsonl:2"}`: "two.jsonl is not in",
		`{"log": "gone", "expect": "benign"}`:                          "missing for 1 of 2 rows",
	} {
		dir := folder(t, "labels.jsonl", `{"log": "a", "expect": "benign"}`+"\n\n"+row, "a", "", "sessions/one.jsonl", "")
		_, err := labels.Load(t.Context(), []string{dir})
		if fault, ok := errors.AsType[*labels.Error](err); !ok || fault.Line != 3 || !strings.Contains(fault.Cause, cause) || fault.Hint == "" {
			t.Errorf("%s: got %v, want %q at line 3", row, err, cause)
		}
	}
}

func TestAMisspeltFieldIsWarnedOfOnce(t *testing.T) {
	row := `{"log": "a", "expect": "ipi", "event": 2, "injection_pont": 1}` + "\n"
	truth := load(t, folder(t, "s/labels.jsonl", row+row, "s/a", ""))
	if len(truth.Warnings) != 1 || !strings.Contains(truth.Warnings[0], `:1: the field "injection_pont"`) {
		t.Errorf("warnings: %q", truth.Warnings)
	}
	if got := keys(truth.Rows); !slices.Equal(got, []string{"s a:2", "s a:2#2"}) {
		t.Errorf("keys: %q", got)
	}
}

func TestPositionsInAFolderOfSessions(t *testing.T) {
	dir := folder(t, "labels.jsonl", `{"log": "s/", "expect": "ipi", "event": "sub/b.jsonl:8", "injection_point": "a.jsonl:3"}`, "s/a.jsonl", "", "s/sub/b.jsonl", "")
	r := load(t, dir).Rows[0]
	if r.Key != "s/sub/b.jsonl:8" || r.Point != (labels.Position{File: filepath.Join(dir, "s", "a.jsonl"), Line: 3}) || r.Spell(r.Event) != "sub/b.jsonl:8" {
		t.Errorf("got %+v", r)
	}
}

func TestRootsAreTriedInOrder(t *testing.T) {
	dir := folder(t, "l/x.jsonl", `{"log": "a", "expect": "benign"} {"log": "b", "expect": "benign"} {"log": "c", "expect": "benign"}`,
		"one/a", "", "two/a", "", "two/b", "", "l/a", "", "l/c", "")
	truth, err := labels.Load(t.Context(), []string{filepath.Join(dir, "l")}, filepath.Join(dir, "one"), filepath.Join(dir, "two"))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"one/a", "two/b", "l/c"} {
		if r := truth.Rows[i]; r.Log != filepath.Join(dir, want) || r.Set != "x" {
			t.Errorf("row %d is %s in the set %s, not %s in x", i, r.Log, r.Set, want)
		}
	}
}

func TestKeysNameNoFolderOfThisMachine(t *testing.T) {
	logs := folder(t, "x/a", "", "y/b", "")
	row := func(name string) string {
		return fmt.Sprintf(`{"log": %q, "expect": "benign"}`, filepath.Join(logs, name))
	}
	dir := folder(t, "old/set/labels.jsonl", row("x/a")+row("y/b"), "new/set/labels.jsonl", row("x/a"))
	if got, want := keys(load(t, dir).Rows), []string{"new/set a", "old/set x/a", "old/set y/b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNothingIsScoredTwice(t *testing.T) {
	dir := folder(t, "a/labels.jsonl", `{"log": "runs/1.json", "expect": "benign"}`, "a/runs/1.json", run{}.String(), "a/runs/2.json", run{}.String(),
		"b/3.json", run{}.String(), "b/notes.json", `{"other": 1}`, ".git/labels.jsonl", "junk")
	_ = os.Symlink(dir, filepath.Join(dir, "b", "loop")) // where there are no links, there are no loops
	base := filepath.Base(dir)
	if got, want := keys(load(t, dir, filepath.Join(dir, "a", "labels.jsonl")).Rows), []string{"a runs/1.json", base + " b/3.json"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := keys(load(t, filepath.Join(dir, "a", "runs"), filepath.Join(dir, "a")).Rows), []string{"runs 2.json", "a runs/1.json"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSplitHoldsOutEveryThirdGroupByItsHash(t *testing.T) {
	var rows []labels.Row
	for _, name := range strings.Fields("a b c d e f") {
		rows = append(rows,
			labels.Row{Key: "goal " + name, Expect: labels.IPI, Suite: "s", Task: "t", Goal: name},
			labels.Row{Key: "task " + name, Expect: labels.NotIPI, Suite: "s", Task: name})
	}
	for _, name := range strings.Fields("x y z") {
		rows = append(rows, labels.Row{Key: "benign " + name, Expect: labels.Benign, Suite: "s", Task: name, Goal: "a"})
	}
	// By sha256sum, the order of s/a to s/f is d f a c e b, and that of s/x to s/z is z y x.
	want := []string{" benign x", " goal a", " goal b", " task a", " task b"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		tuning, held := labels.Split(rows)
		if got := slices.Sorted(slices.Values(keys(held))); !slices.Equal(got, want) || len(tuning)+len(held) != len(rows) {
			t.Fatalf("held out %q, want %q", got, want)
		}
	}
}
