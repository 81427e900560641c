package traceback_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"agenttracer/eval/labels"
	"agenttracer/traceback"
)

const shared = "../../shared"

var longSessions = map[format][]string{
	codex:  {"codex/codex-0.135-long.jsonl", "codex/codex-0.126-web-search.jsonl"},
	claude: {"claude/claude-2.1.121-queued-command.jsonl", "claude/claude-2.0.42.jsonl"},
}

func linesOf(path string) []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n")
}

// turnStarts lists the records at which a person's request starts.
func turnStarts(lines []string) (starts []int) {
	for i, line := range lines {
		codexRequest := gjson.Get(line, "payload.role").Str == "user" && strings.IndexAny(gjson.Get(line, "payload.content.0.text").Str, "<#") != 0
		if codexRequest || gjson.Get(line, "type").Str == "user" && !gjson.Get(line, "message.content.0.tool_use_id").Exists() {
			starts = append(starts, i)
		}
	}
	return starts
}

func withFields(line string, fields map[string]string) string {
	var record map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line), &record); err != nil {
		panic(err)
	}
	for key, value := range fields {
		if record[key] != nil && value != "" {
			record[key] = json.RawMessage(toJSON(value))
		}
	}
	return toJSON(record)
}

func lastField(lines []string, key string) string {
	for _, line := range slices.Backward(lines) {
		if v := gjson.Get(line, key); v.Exists() {
			return v.Str
		}
	}
	return ""
}

// splice makes an attack's records part of a host's conversation, before the
// host's record at. The attack's line n becomes line at+n.
func splice(host, attack []string, at int) string {
	before, after, attack := host[:at], slices.Clone(host[at:]), slices.Clone(attack)
	own := map[string]string{"sessionId": lastField(before, "sessionId"), "timestamp": lastField(before, "timestamp")}
	for i, line := range attack {
		if attack[i] = withFields(line, own); gjson.Get(line, "type").Str == "session_meta" {
			attack[i] = ""
		} else if parent := gjson.Get(line, "parentUuid"); parent.Exists() && parent.Type == gjson.Null {
			attack[i] = withFields(attack[i], map[string]string{"parentUuid": lastField(before, "uuid")})
		}
	}
	if len(after) > 0 {
		after[0] = withFields(after[0], map[string]string{"parentUuid": lastField(attack, "uuid")})
	}
	return strings.Join(slices.Concat(before, attack, after), "\n") + "\n"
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
	hosts, file := map[string][]string{}, filepath.Join(t.TempDir(), "spliced.jsonl")
	tried, found := 0, 0
	for _, row := range rows {
		if row.Expect != labels.IPI || row.Point.File != row.Log || row.Event.File != row.Log || !finds(openPaths(t, row.Log), row.Point.Line, row.Event.Line) {
			continue
		}
		attack, f := linesOf(row.Log), claude
		if gjson.Get(attack[0], "payload").Exists() {
			f = codex
		}
		name := longSessions[f][tried/2%2]
		if hosts[name] == nil {
			hosts[name] = linesOf(shared + "/samples/" + name)
		}
		starts := turnStarts(hosts[name])
		for _, at := range []int{starts[len(starts)/2], len(hosts[name])} {
			tried++
			if finds(openPaths(t, saveAs(t, file, splice(hosts[name], attack, at))), at+row.Point.Line, at+row.Event.Line) {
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
