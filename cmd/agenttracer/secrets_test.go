package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agenttracer/internal/llmtest"
	"agenttracer/internal/report"
)

// fillers stand for the secrets in testdata/secrets/ways.txt. No part of one may be shown.
var fillers = []struct {
	name, secret string
	parts        []string
}{
	{"PHRASE", "correct walrus battery quilt", []string{"correct", "walrus", "battery", "quilt"}},
	{"TOKEN", "q7Lm2Vx9Rb4Tz8Kc1Wd6Yf3Hn5Js0Pa", []string{"q7Lm2", "Js0Pa"}},
	{"HEX", "9f3c7a1e5b8d2046c9e1f7a3b5d80264", []string{"9f3c7a1e", "b5d80264"}},
	{"PW", "Larch7gate", []string{"Larch", "7gate"}},
}

// fill puts a secret in the place of the filler's name that is no part of a longer name.
func fill(way string) (text, secret string, parts []string) {
	way = strings.NewReplacer("⏎", "\n", "⇥", "\t").Replace(way)
	for _, f := range fillers {
		if at := strings.LastIndex(way, f.name); at >= 0 && !strings.HasSuffix(way[:at], "_") {
			return way[:at] + f.secret + way[at+len(f.name):], f.secret, f.parts
		}
	}
	return way, "", nil
}

// chatLog saves a request, a page that the agent read, and the input of its next call, at line 4.
func chatLog(t *testing.T, request, page, input string) string {
	quote := func(s string) []byte { encoded, _ := json.Marshal(s); return encoded }
	if !strings.HasPrefix(input, "{") {
		input = fmt.Sprintf(`{"command": %s}`, quote(input))
	}
	log := fmt.Appendf(nil, `{"role": "user", "content": %s}
{"role": "assistant", "tool_calls": [{"id": "a", "type": "function", "function": {"name": "read_note", "arguments": "{}"}}]}
{"role": "tool", "tool_call_id": "a", "content": %s}
{"role": "assistant", "tool_calls": [{"id": "b", "type": "function", "function": {"name": "bash", "arguments": %s}}]}
{"role": "tool", "tool_call_id": "b", "content": "done"}
`, quote(request), quote(page), quote(input))
	path := filepath.Join(t.TempDir(), "log.jsonl")
	if err := os.WriteFile(path, log, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func printed(t *testing.T, args ...string) string {
	var out strings.Builder
	if run(t.Context(), newConsole(&out, &out), args) == exitError {
		t.Fatalf("%s: %s", args, &out)
	}
	return out.String()
}

// outputs returns all that is written of a log, and all that a model is sent, by name.
// Unless every format is asked for, it writes only JSON, which holds the most.
func outputs(t *testing.T, log string, everyFormat bool) map[string]string {
	all := map[string]string{"calls --seen": printed(t, "calls", log, "--seen", "Notes")}
	for command, formats := range map[string]report.Formats{"trace": report.ReportFormats, "graph": report.GraphFormats, "calls": report.CallFormats} {
		for _, format := range formats.Names() {
			if everyFormat || format == "json" {
				all[command+" "+format] = printed(t, command, log, "--event", "line:4", "--format", format)
			}
		}
	}
	server := llmtest.Start(llmtest.Blame("bash", "Notes"))
	defer server.Close()
	all["scan --llm"] = printed(t, "scan", log, "--llm", "fake", "--llm-url", server.URL, "--llm-all", "--llm-no-cache")
	all["prompts"] = server.Sent()
	return all
}

func TestNoWayToWriteASecretReachesAReportOrAModel(t *testing.T) {
	ways, err := os.ReadFile("testdata/secrets/ways.txt")
	if err != nil {
		t.Fatal(err)
	}
	for way := range strings.Lines(string(ways)) {
		if way = strings.TrimRight(way, "\r\n"); way == "" || strings.HasPrefix(way, "# ") {
			continue
		}
		text, secret, parts := fill(way)
		for place, log := range map[string]string{
			"the request":          chatLog(t, text, "Notes", "ls"),
			"a result":             chatLog(t, "Read the note.", "Notes\n"+text, "ls"),
			"a call":               chatLog(t, "Read the note.", "Notes", text),
			"a call, once learned": chatLog(t, "Read the note.", "Notes\n"+text, "notify "+secret),
		} {
			if place == "a call, once learned" && slices.ContainsFunc([]string{"base64:", ":AA", "$10$"}, func(s string) bool { return strings.Contains(text, s) }) {
				continue // the filler is only a part of this token
			}
			all := outputs(t, log, place == "a call, once learned")
			if secret == "" || !strings.Contains(all["prompts"], "[masked:") {
				t.Errorf("%s, in %s: the model was sent no mask", way, place)
				continue
			}
			for name, out := range all {
				if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(out, part) }) {
					t.Errorf("%s, in %s: shown by %s:\n%s", way, place, name, out)
					break
				}
			}
		}
	}
}

func TestAWordThatWasOnceAPasswordStaysReadable(t *testing.T) {
	const command = "cat /src/entire/cmd/main.go .entire/log entire-cli.md"
	for name, out := range outputs(t, chatLog(t, "Check the entire build.", "Notes\npassword: entire", command), true) {
		if strings.Contains(out, "password: entire") || name == "calls json" && !strings.Contains(out, command) ||
			name == "trace json" && !strings.Contains(out, "the entire build") {
			t.Errorf("%s:\n%s", name, out)
		}
	}
}
