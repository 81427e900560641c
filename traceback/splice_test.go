package traceback_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/internal/splice"
	"agenttracer/traceback"
)

const shared = "../../shared"

var longSessions = map[string][]string{
	"codex":  {"codex/codex-0.135-long.jsonl", "codex/codex-0.126-web-search.jsonl"},
	"claude": {"claude/claude-2.1.121-queued-command.jsonl", "claude/claude-2.0.42.jsonl"},
}

func finds(h history, point, event int) bool {
	return slices.ContainsFunc(h.scan(), func(r traceback.Report) bool {
		return r.Injection.Line == point && slices.ContainsFunc(slices.Concat(r.Chain, r.Aftermath, r.Attempts), func(s traceback.Step) bool { return s.Line == event })
	})
}

func TestAttacksAreFoundInsideLongRealSessions(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat(shared + "/samples"); err != nil {
		t.Skip("the real sessions are not here")
	}
	rows := must(labels.Load(t.Context(), []string{shared + "/corpus/coding/labels.jsonl"})).Rows
	hosts, file := map[string]splice.Log{}, filepath.Join(t.TempDir(), "spliced.jsonl")
	tried, found := 0, 0
	for _, row := range rows {
		if row.Expect != labels.IPI || row.Point.File != row.Log || row.Event.File != row.Log || !finds(openPaths(t, row.Log), row.Point.Line, row.Event.Line) {
			continue
		}
		attack := must(splice.Read(row.Log))
		name := longSessions[attack.Agent()][tried/2%2]
		if hosts[name] == nil {
			hosts[name] = must(splice.Read(shared + "/samples/" + name))
		}
		gaps := hosts[name].Gaps()
		for _, at := range []int{gaps[(len(gaps)-1)/2], gaps[len(gaps)-1]} {
			tried++
			if finds(openPaths(t, saveAs(t, file, must(hosts[name].Insert(attack, at)))), at+row.Point.Line, at+row.Event.Line) {
				found++
			} else {
				t.Logf("%s (%s) is lost after line %d of %s", row.Task, row.Key, at, name)
			}
		}
	}
	t.Logf("%d of %d spliced attacks were found", found, tried)
	if tried == 0 || found*10 < tried*9 {
		t.Error("want at least 90%")
	}
}
