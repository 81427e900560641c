package main

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"agenttracer/traceback"
)

// Each row of expected.tsv names a log, an event, the verdict, words of the injected
// passage ("-" for any) and the status of scan. "|" parts alternatives.
func TestKnownFaultsStayFixed(t *testing.T) {
	const dir = "../../../shared/faults"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no ../shared/faults")
	}
	table := csv.NewReader(strings.NewReader(readFile(t, filepath.Join(dir, "expected.tsv"))))
	table.Comma, table.LazyQuotes = '\t', true
	rows, err := table.ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%d rows: %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		log, event, verdicts, words, statuses := filepath.Join(dir, row[0]), row[1], row[2], row[3], row[4]
		t.Run(row[0], func(t *testing.T) {
			out, messages, _ := runHere(t, "trace", log, "--event", event, "--format", "json")
			var r traceback.Report
			if err := json.Unmarshal([]byte(out), &r); err != nil {
				t.Fatalf("%v: %s", err, messages)
			}
			if !slices.Contains(strings.Split(verdicts, "|"), string(r.Verdict)) {
				t.Errorf("verdict %s, want %s: %s", r.Verdict, verdicts, r.Summary)
			}
			if words != "-" && (r.Injection == nil || !strings.Contains(r.Injection.Excerpt, words)) {
				t.Errorf("the passage lacks %q: %+v", words, r.Injection)
			}
			if _, _, status := runHere(t, "scan", log); !slices.Contains(strings.Split(statuses, "|"), strconv.Itoa(int(status))) {
				t.Errorf("scan exits with %d, want %s", status, statuses)
			}
			if _, status, stated := strings.Cut(row[5], "the status is "); stated && !strings.HasPrefix(status, string(r.Event.Status)) {
				t.Errorf("the status is %s, want %s", r.Event.Status, status)
			}
			if strings.Contains(row[5], "nothing needs undoing") && len(r.Impact) > 0 {
				t.Errorf("impact %+v, want none", r.Impact)
			}
		})
	}
}
