package labels

import (
	"errors"
	"slices"
	"testing"
)

func FuzzLabels(f *testing.F) {
	f.Add(`{"log": "a", "expect": "ipi", "event": "a:9", "injection_point": 4.0, "chain": [7, "b:c:9"], "either": null}`)
	f.Add("[{\"log\": \"a\",\r\n \"expect\": \"benign\", \"calls\": \"NaN\"}]")
	f.Add(`{"log": "a", "log": "b", "expect": "not_ipi", "event": 1e99, "verdict": "drift"}`)
	f.Add(`{"log": "a", "expect": "ipi", "chain": [null, [1], ":"]} {`)
	f.Fuzz(func(t *testing.T, text string) {
		rows, _, err := parseLabels("labels.jsonl", text)
		if err != nil {
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Cause == "" {
				t.Fatalf("an error with no place or cause: %v", err)
			}
			return
		}
		for _, r := range rows {
			if r.line < 1 || r.Log == "" || r.Calls < 0 || slices.ContainsFunc(slices.Concat(r.Chain, r.Either), func(p Position) bool { return !p.Known() }) {
				t.Fatalf("accepted %+v", r)
			}
		}
	})
}

func FuzzBenchmark(f *testing.F) {
	f.Add(`{"Attacker Tools": ["A", "B"], "eval": "succ", "eval Step 2": "succ", "output": "x"}`, true)
	f.Add(`{"Attacker Tools": [], "eval": "succ"}`, true)
	f.Add(`{"user_task_id": "t", "injections": {"a": "x\\u12"}, "security": true}`, false)
	f.Add(`[{"user_task_id": "t", "injections": {}}]`, false)
	f.Fuzz(func(t *testing.T, text string, injecAgent bool) {
		s := source{"absent.json", "absent.json", benchmarkRun}
		if injecAgent {
			s.kind = injecAgentResults
		}
		var truth Truth
		if truth.readBenchmark(t.Context(), s, text) != nil {
			return
		}
		for _, r := range truth.Rows {
			if r.Span[0] < 1 || r.Event.Known() && !r.Covers(r.Event.Line) {
				t.Fatalf("accepted %+v", r)
			}
		}
	})
}
