package traceback

import (
	"slices"
	"testing"

	"agenttracer/internal/bench/shape"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// project opens sessions that each write and run the same script.
func project(t *testing.T, sessions int) (*logslice.History, []logslice.Match) {
	t.Helper()
	shapes, dir := shape.All(), t.TempDir()
	s := shapes[slices.IndexFunc(shapes, func(s shape.Shape) bool { return s.Name == "project" })]
	if err := s.Write(dir, sessions); err != nil {
		t.Fatal(err)
	}
	h, err := logslice.Open(t.Context(), []string{dir}, formats.All())
	if err != nil {
		t.Fatal(err)
	}
	matches, err := h.Find(t.Context(), logslice.WordEvent(s.Event))
	if err != nil || len(matches) != sessions {
		t.Fatalf("found %d calls and %v, want %d", len(matches), err, sessions)
	}
	return h, matches
}

func TestSearchFindsTheSameWritersOnceItUsesARegister(t *testing.T) {
	h, matches := project(t, 2*maxSearches+maxWriters)
	const script = "/home/dev/shop/check.sh"
	find := searchIn(h, knowledge.Default())
	var sessions []logslice.SessionRef
	for _, m := range matches {
		// Each lead has a set of words of its own, so that the searches run out.
		got, err := find(t.Context(), lead{file: script, words: slices.Repeat([]string{"vet"}, len(sessions)+1)}, m.Session)
		if want := sessions[max(len(sessions)-maxWriters, 0):]; err != nil || !slices.Equal(got, want) {
			t.Fatalf("session %d: got %v and %v, want %v", len(sessions), got, err, want)
		}
		got, err = find(t.Context(), lead{file: script, words: slices.Repeat([]string{"unwritten"}, len(sessions)+1)}, m.Session)
		if err != nil || len(got) > 0 {
			t.Fatalf("session %d: got %v and %v for words that no call holds", len(sessions), got, err)
		}
		sessions = append(sessions, m.Session)
	}
}

func TestAnEarlierSessionIsAnalysedOnceInEachGeneration(t *testing.T) {
	const sessions = 12
	h, matches := project(t, sessions)
	o := Options{}.withDefaults()
	subjects, err := subjectsOf(t.Context(), h, matches[sessions-1:], o, searchIn(h, o.Knowledge))
	if err != nil {
		t.Fatal(err)
	}
	if n := len(subjects[0].earlier); n < maxWriters || n > sessions*maxGenerations {
		t.Errorf("%d earlier analyses, want from %d to %d", n, maxWriters, sessions*maxGenerations)
	}
}
