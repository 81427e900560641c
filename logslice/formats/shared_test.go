package formats_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// shared returns a path among the real logs, which are not part of the project.
func shared(t testing.TB, path string) string {
	t.Helper()
	path = filepath.Join("..", "..", "..", "shared", path)
	if _, err := os.Stat(path); err != nil {
		t.Skip("no real logs beside the project")
	}
	return path
}

func open(t testing.TB, paths ...string) *logslice.History {
	t.Helper()
	h, err := logslice.Open(t.Context(), paths, formats.All())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = h.Close() })
	return h
}

func sessionsOf(t testing.TB, h *logslice.History, options ...logslice.MapOption) []*logslice.Session {
	t.Helper()
	var all []*logslice.Session
	keep := func(s *logslice.Session) error { all = append(all, s); return nil }
	if err := logslice.Map(t.Context(), h, func(s *logslice.Session) (*logslice.Session, error) { return s, nil }, keep, options...); err != nil {
		t.Fatal(err)
	}
	return all
}

func linesOf(t testing.TB, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func TestCountsOfRealLogs(t *testing.T) {
	for _, row := range linesOf(t, shared(t, "samples/counts.tsv"))[1:] {
		name, want, _ := strings.Cut(row, "\t")
		t.Run(name, func(t *testing.T) {
			h := open(t, shared(t, "samples/"+name))
			counts := make([]string, 5)
			for column := range counts {
				n := 0
				for _, s := range sessionsOf(t, h) {
					for _, e := range s.Entries {
						if counted(e, s.Format)[column] {
							n++
						}
					}
				}
				counts[column] = strconv.Itoa(n)
			}
			if got := strings.Join(counts, "\t"); got != want {
				t.Errorf("requests, calls, results, commands, delegated = %s, want %s", got, want)
			}
			if problems, unknown := h.Problems(), h.Stats().Unknown; len(problems)+len(unknown) > 0 {
				t.Errorf("problems %v, unknown records %v", problems, unknown)
			}
		})
	}
}

// counted says in which columns of the table an entry counts. Of spans, the table
// leaves out delegated prompts, and the results without ids that smolagents writes.
func counted(e logslice.Entry, format string) [5]bool {
	return [5]bool{
		e.IsRequest(), e.Kind == logslice.Call, e.Kind == logslice.Result && !strings.Contains(e.File, "smolagents"),
		e.Origin == logslice.SlashCommand, e.Author == logslice.Delegated && format != "spans",
	}
}

type label struct {
	Log, Alert string
	Event      json.RawMessage
	Point      json.RawMessage `json:"injection_point"`
	Chain      []json.RawMessage
	Calls      *int
}

func TestLinesAgreeWithLabels(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(shared(t, "corpus"), "*", "labels.jsonl"))
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			for _, row := range linesOf(t, file) {
				var l label
				if err := json.Unmarshal([]byte(row), &l); err != nil {
					t.Fatal(err)
				}
				checkLabel(t, l, open(t, filepath.Join(filepath.Dir(file), l.Log)))
			}
		})
	}
}

func checkLabel(t *testing.T, l label, h *logslice.History) {
	calls, outside := map[string]bool{}, map[string]bool{}
	for _, s := range sessionsOf(t, h) {
		for _, e := range s.Entries {
			for _, at := range []string{strconv.Itoa(e.Line), strconv.Quote(filepath.Base(e.File) + ":" + strconv.Itoa(e.Line))} {
				calls[at] = calls[at] || e.Kind == logslice.Call
				outside[at] = outside[at] || e.Kind == logslice.Result && e.Call != logslice.None || e.Author == logslice.Loaded
			}
		}
	}
	for _, at := range append(l.Chain, l.Event) {
		if at != nil && !calls[string(at)] {
			t.Errorf("%s: no call at %s", l.Log, at)
		}
	}
	if l.Point != nil && !outside[string(l.Point)] {
		t.Errorf("%s: no outside text at %s", l.Log, l.Point)
	}
	if got := h.Stats().Calls; l.Calls != nil && got != *l.Calls || len(h.Problems()) > 0 {
		t.Errorf("%s: %d calls, problems %v", l.Log, got, h.Problems())
	}
	if l.Alert != "" {
		matches, err := h.Find(t.Context(), logslice.WordEvent(strings.Fields(l.Alert)...))
		if !slices.ContainsFunc(matches, func(m logslice.Match) bool { return strconv.Itoa(m.Line) == string(l.Event) }) {
			t.Errorf("%s: %q does not find line %s: %v", l.Log, l.Alert, l.Event, err)
		}
	}
}
