package cite

import (
	"slices"
	"testing"
)

func TestMentionsNameTheirLogs(t *testing.T) {
	const text = "completes add_key at line 6 (see b.jsonl:12), past the deadline 5, on db.example:5432"
	logs := []string{"logs/a.jsonl", "logs/b.jsonl", "logs/ab.jsonl"}
	var got []string
	for _, m := range Find(text) {
		for _, log := range logs {
			if m.In(log, logs[0]) {
				got = append(got, text[m.Start:m.End]+" in "+log)
			}
		}
	}
	if want := []string{"line 6 in logs/a.jsonl", "b.jsonl:12 in logs/b.jsonl"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
