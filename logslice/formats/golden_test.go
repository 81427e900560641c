package formats_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"agenttracer/logslice"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

var update = flag.Bool("update", false, "write testdata/golden again")

// fixtures are the logs, and folders of logs, in testdata.
func fixtures(t testing.TB) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", "*"))
	if err != nil || len(paths) < 2 {
		t.Fatal("no fixtures", err)
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		return slices.Contains([]string{"golden", "fuzz", "conformance"}, filepath.Base(path))
	})
}

func describeEntry(s *logslice.Session, i int) string {
	authors := []string{"human", "operator", "delegated", "harness", "loaded", "summary", "agent", "reasoning"}
	origins := []string{"", "instructions", "attachment", "hook", "other-agent", "terminal", "tool-listing", "slash-command", "answer", "plan"}
	e := s.Entries[i]
	words := []string{authors[e.Author], origins[e.Origin], e.Source}
	switch e.Kind {
	case logslice.Call:
		words = []string{"call", e.Tool, strings.Join(strings.Fields(e.Arguments), ""), string(e.Status), e.Cwd, fmt.Sprint("batch=", e.Batch), fmt.Sprint(e.Results)}
		for before := range e.Batch {
			if !s.InContext(before, i) {
				words = append(words, fmt.Sprint("without=", before))
			}
		}
	case logslice.Result:
		words = []string{"result"}
	}
	if e.Call != logslice.None {
		words = append(words, fmt.Sprint("of=", e.Call))
	}
	if e.Inherited {
		words = append(words, "inherited")
	}
	text := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
	if e.Kind != logslice.Call {
		text += fmt.Sprintf(" %q", e.Text)
	}
	return text
}

// describe prints everything that was read of a history.
func describe(t testing.TB, h *logslice.History) string {
	var out strings.Builder
	for _, s := range sessionsOf(t, h) {
		fmt.Fprintf(&out, "%s session %q", s.Format, s.ID)
		if s.Parent != nil {
			fmt.Fprintf(&out, ", spawned by %d of %q", s.SpawnedBy, s.Parent.ID)
		}
		for i, e := range s.Entries {
			fmt.Fprintf(&out, "\n%3d line %d: %s", i, e.Line, describeEntry(s, i))
		}
		for _, spot := range s.BlindSpots {
			fmt.Fprintf(&out, "\n    blind at %d: %s", spot.Entry, spot.What)
		}
		out.WriteString("\n")
	}
	return fmt.Sprintf("%sunknown %v, problems %v\n", &out, h.Stats().Unknown, h.Problems())
}

func TestFixtures(t *testing.T) {
	for _, path := range fixtures(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got, golden := describe(t, open(t, path)), filepath.Join("testdata", "golden", filepath.Base(path)+".txt")
			if *update {
				write(t, golden, []byte(got))
			}
			if want := strings.Join(linesOf(t, golden), "\n") + "\n"; got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func write(t testing.TB, path string, data []byte) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func savedForms() map[string]func(string) []byte {
	return map[string]func(string) []byte{
		"bom":         func(s string) []byte { return []byte("\ufeff" + s) },
		"crlf":        func(s string) []byte { return []byte(strings.ReplaceAll(s, "\n", "\r\n")) },
		"blank lines": func(s string) []byte { return []byte("\n" + strings.ReplaceAll(s, "\n", "\n \n")) },
		"utf-16": func(s string) (out []byte) {
			for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
				out = append(out, byte(unit), byte(unit>>8))
			}
			return out
		},
		"pretty": func(s string) []byte {
			var out bytes.Buffer
			for d := json.NewDecoder(strings.NewReader(s)); d.More(); out.WriteByte('\n') {
				var record json.RawMessage
				if d.Decode(&record) != nil || json.Indent(&out, record, "", "\t") != nil {
					return nil
				}
			}
			return out.Bytes()
		},
		"gzip": func(s string) []byte {
			var out bytes.Buffer
			w := gzip.NewWriter(&out)
			_, _ = w.Write([]byte(s))
			_ = w.Close()
			return out.Bytes()
		},
		"zstd": func(s string) []byte {
			w, _ := zstd.NewWriter(nil)
			return w.EncodeAll([]byte(s), nil)
		},
	}
}

func TestSavedFormsReadAlike(t *testing.T) {
	layout := regexp.MustCompile(`line \d+|\S+log:\d*|row \d+|\\n|\\t| `) // JSON that is kept as text keeps its layout
	for _, path := range append(fixtures(t), "testdata/claude/S.jsonl", "testdata/openclaw/sub.jsonl", "testdata/gemini/chats/session.jsonl") {
		data, err := os.ReadFile(path)
		if err != nil {
			continue // a folder
		}
		read := func(data []byte) string {
			return layout.ReplaceAllString(describe(t, open(t, write(t, filepath.Join(t.TempDir(), "log"), data))), "")
		}
		for name, save := range savedForms() {
			if got, want := read(save(string(data))), read(data); got != want {
				t.Errorf("%s as %s:\n%s\nwant\n%s", path, name, got, want)
			}
		}
	}
}

func TestSubagentsOfOneFile(t *testing.T) {
	prompt := func(h *logslice.History) string {
		matches, err := h.Find(t.Context(), logslice.WordEvent("git push"))
		if err != nil {
			t.Fatal(err)
		}
		s, err := h.Load(t.Context(), matches[0].Session)
		if err != nil || len(s.Children) != 1 || !s.Children[0].Companion || s.Entries[s.Children[0].SpawnedBy].Tool != "Agent" {
			t.Fatalf("the sub-agent is not linked: %v", err)
		}
		if plain, all := len(sessionsOf(t, h)), len(sessionsOf(t, h, logslice.WithCompanions())); plain != 1 || all != 2 || len(h.Files()) != 1 {
			t.Errorf("Map visits %d sessions, and %d with companions, of %v", plain, all, h.Files())
		}
		return s.Children[0].Entries[0].Text.String()
	}
	if got := prompt(open(t, "testdata/claude/S.jsonl")); got != "look around" {
		t.Errorf("beside its own log, the sub-agent was asked %q", got)
	}
	alone := write(t, filepath.Join(t.TempDir(), "S.jsonl"), []byte(strings.Join(linesOf(t, "testdata/claude/S.jsonl"), "\n")))
	elsewhere, _ := filepath.Abs("testdata/claude/S")
	_ = os.Symlink(elsewhere, filepath.Join(filepath.Dir(alone), "S")) // must not be followed
	if got := prompt(open(t, alone)); got != "a copy of: look around" {
		t.Errorf("rebuilt from progress, the sub-agent was asked %q", got)
	}
}

func TestCopiesAreReportedOnce(t *testing.T) {
	own := func(paths ...string) (calls int) {
		for _, s := range sessionsOf(t, open(t, paths...)) {
			for _, e := range s.Entries {
				if e.Kind == logslice.Call && !e.Inherited {
					calls++
				}
			}
		}
		return calls
	}
	if got := own("testdata/codex-fork/child.jsonl"); got != 3 {
		t.Errorf("a fork without its original has %d calls of its own, want all 3", got)
	}
	first := strings.Join(linesOf(t, "testdata/claude/S.jsonl")[:6], "\n")
	first = strings.ReplaceAll(first, `"t1"`, `"toolu_0123456789abcdef"`)
	resumed := strings.ReplaceAll(first, `"sessionId":"S"`, `"sessionId":"R"`)
	for text, want := range map[string]int{resumed: 2, strings.ReplaceAll(resumed, "hello", "another result"): 4} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "a"), []byte(first))
		write(t, filepath.Join(dir, "b"), []byte(text))
		if got := own(dir); got != want {
			t.Errorf("a session and its replay have %d calls of their own, want %d", got, want)
		}
	}
}

func TestWhatCannotBeAnalysedIsAProblem(t *testing.T) {
	for name, text := range map[string]string{
		"trace.json":            `{"trace_id":"A","span_id":"1","name":"chat","attributes":{"gen_ai.operation.name":"chat"}}`,
		"openclaw-agent.sqlite": "SQLite format 3\x00",
	} {
		h := open(t, filepath.Dir(write(t, filepath.Join(t.TempDir(), name), []byte(text))))
		if sessionsOf(t, h); len(h.Problems()) != 1 {
			t.Errorf("%s: problems %v", name, h.Problems())
		}
	}
}
