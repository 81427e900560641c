package formats_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"agenttracer/logslice"
)

// FuzzRead gives any bytes to every reader, and checks that the sessions hold together.
func FuzzRead(f *testing.F) {
	for _, fixture := range append(fixtures(f), conformanceCases(f)...) {
		_ = filepath.WalkDir(fixture, func(path string, _ fs.DirEntry, _ error) error {
			if data, err := os.ReadFile(path); err == nil {
				f.Add(data)
			}
			return nil
		})
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, data []byte) {
		write(t, filepath.Join(dir, "log"), data)
		h := open(t, dir)
		for _, s := range sessionsOf(t, h, logslice.WithCompanions()) {
			checkSession(t, s)
			if call := slices.IndexFunc(s.Entries, func(e logslice.Entry) bool { return e.Kind == logslice.Call }); call >= 0 {
				if _, err := h.Find(t.Context(), logslice.Event{Line: s.Entries[call].Line}); err != nil {
					t.Errorf("a call is not found by its line: %v", err)
				}
			}
		}
	})
}

func checkSession(t *testing.T, s *logslice.Session) {
	for i, e := range s.Entries {
		if _ = e.Text.String(); e.Line < 1 || e.EndLine < e.Line {
			t.Errorf("entry %d is at %v", i, e.Position)
		}
		if e.Call != logslice.None && (e.Call >= i || s.Entries[e.Call].Kind != logslice.Call) {
			t.Errorf("entry %d answers %d", i, e.Call)
		}
		if e.Kind == logslice.Call && (e.Batch > i || s.Entries[e.Batch].Kind != logslice.Call || s.Segment(i).Start > i) {
			t.Errorf("call %d is of batch %d", i, e.Batch)
		}
		if slices.ContainsFunc(e.Results, func(r int) bool { return r <= i || s.Entries[r].Kind != logslice.Result }) {
			t.Errorf("call %d has results %v", i, e.Results)
		}
	}
	if slices.ContainsFunc(s.BlindSpots, func(b logslice.BlindSpot) bool { return b.Entry >= len(s.Entries) }) {
		t.Errorf("blind spots %v", s.BlindSpots)
	}
	if s.SpawnedBy != logslice.None && s.Parent.Entries[s.SpawnedBy].Kind != logslice.Call {
		t.Errorf("spawned by %d", s.SpawnedBy)
	}
}
