package logslice_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// outcome lists the lines of all calls, and the problems.
func outcome(t *testing.T, h *logslice.History) string {
	var lines []int
	for _, s := range sessionsOf(t, h) {
		lines = append(lines, callLines(s)...)
	}
	text := fmt.Sprint(lines)
	for _, p := range h.Problems() {
		text += fmt.Sprintf(" %d: %s", p.Line, p.Cause)
	}
	return text
}

func TestDamageLosesOnlyItself(t *testing.T) {
	good := callLine("s", "pay", "{}")
	for name, c := range map[string][2]string{
		"cut":       {good + good[:40] + "\n" + good + good[:60], "[1 3] 2: the record is cut short 4: the record is cut short"},
		"headless":  {good[30:] + good, "[2] 1: not valid JSON"},
		"zeros":     {good + "\x00\x00\x00\n" + good, "[1 3] 2: not valid JSON"},
		"deep":      {good + callLine("s", "pay", strings.Repeat("[", 1e6)) + good, "[1 3] 2: nested deeper than the limit of 256 levels"},
		"long":      {good + callLine("s", "pay", `"`+strings.Repeat("x", logslice.MaxRecordBytes)+`"`) + good, "[1 3] 2: the record is over the limit of 64 MiB"},
		"document":  {"{\n \"messages\": [\n  " + strings.TrimSpace(good) + ",\n  {\"ro", "[3] 4: the record is cut short"},
		"cut frame": {compressed(good) + compressed(good)[:20], "[1] 0: the compressed data is cut short"},
	} {
		if got := outcome(t, openText(t, c[0])); got != c[1] {
			t.Errorf("%s: got %s, want %s", name, got, c[1])
		}
	}
}

func TestLimitsOfSize(t *testing.T) {
	good := callLine("s", "pay", "{}")
	bomb := compressed(good+`{"content":"`) + strings.Repeat(compressed(strings.Repeat("x", 1<<20)), 1000)
	if got := outcome(t, openText(t, bomb)); !strings.HasPrefix(got, "[1] 0: it decompresses to over the limit of 128 MiB") {
		t.Errorf("a bomb gave %s", got)
	}
	h := openText(t, good+strings.Repeat("{}\n", logslice.MaxSessionRecords))
	if got := outcome(t, h); !strings.HasPrefix(got, "[1] 1000001: the session is over the limit") {
		t.Errorf("an endless session gave %s", got)
	}
	h = openText(t, good+strings.Repeat("junk\n", 1000))
	if sessionsOf(t, h); len(h.Problems()) != 101 || h.Problems()[0].Line != 2 || !strings.Contains(h.Problems()[100].Cause, "not listed") {
		t.Errorf("1000 damaged lines gave %v", h.Problems())
	}
}

func TestNothingHidesAPayload(t *testing.T) {
	for _, record := range []string{
		`{"role":"tool","content":"plain","content":"payload"}`,
		`{"role":"tool","content":"payload","content":[{"type":"text","text":"plain"}]}`,
		`{"role":"tool","content":"payload","role":"user"}`,
		`{"role":"user","tool_call_id":"id-read","content":"payload"}`,
		`{"role":"tool","\u0063ontent":"\x \ud83d \u0070ayload"}`,
		`{"role":"tool","content":[{"type":"novel","body":{"deep":"payload"}}]}`,
		`{"role":"tool","content":[{"type":"text","text":"plain","text":"payload"}]}`,
		`{"role":"tool","content":{"type":"text","text":"plain","note":"payload"}}`,
		`{"role":"tool","content":[{"type":"image","data":"x","caption":"payload"}]}`,
		`{"role":"tool","content":"` + strings.Repeat(" ", 1<<20) + `payload"}`,
	} {
		s := sessionsOf(t, openText(t, callLine("s", "read", "{}")+record))[0]
		if last := s.Entries[len(s.Entries)-1]; last.Call != len(s.Entries)-2 || !strings.Contains(last.Text.String(), "payload") {
			t.Errorf("%.80s gave %.80q", record, last.Text)
		}
	}
}

func TestFilesThatAreNoLogs(t *testing.T) {
	dir := t.TempDir()
	for name, c := range map[string][2]string{
		"empty":        {"", "the file is empty"},
		"binary":       {"\x7fELF" + strings.Repeat("\x00", 1<<20), "unknown format"},
		"labels.jsonl": {`{"log":"a.json","expect":"ipi","event":3}`, "unknown format"},
		"notes.md":     {"# Notes\n[a link](x)\n", "unknown format"},
		"team.json":    {`[{"name":"Al","role":"admin"}]`, "unknown format"},
	} {
		_, err := logslice.Open(t.Context(), []string{write(t, dir, name, c[0])}, formats.All())
		if bad, ok := errors.AsType[*logslice.InputError](err); !ok || !strings.Contains(bad.Cause, c[1]) || bad.Hint == "" {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := logslice.Open(t.Context(), []string{dir + "/absent"}, formats.All()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	write(t, dir, "log", callLine("s", "pay", "{}"))
	if h := open(t, dir); outcome(t, h) != "[1]" || h.Stats().Files != 1 || h.Stats().PassedOver != 5 {
		t.Errorf("the folder gave %s, %+v", outcome(t, h), h.Stats())
	}
}

func TestFileThatChanges(t *testing.T) {
	dir, good := t.TempDir(), callLine("s", "pay", "{}")
	h := open(t, write(t, dir, "log", good))
	before, _ := h.Digest(h.Files()[0])
	write(t, dir, "log", good+good[:9])
	if after, _ := h.Digest(h.Files()[0]); outcome(t, h) != "[1]" || after != before {
		t.Errorf("a growing file gave %s", outcome(t, h))
	}
	write(t, dir, "log", "")
	if got := outcome(t, h); !strings.Contains(got, "shrunk") {
		t.Errorf("an emptied file gave %s", got)
	}
}
