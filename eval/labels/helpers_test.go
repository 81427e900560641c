package labels_test

import (
	"os"
	"path/filepath"
	"testing"

	"agenttracer/eval/labels"
)

// folder writes files, given as pairs of name and content, and returns where.
func folder(t *testing.T, pairs ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(pairs); i += 2 {
		path := filepath.Join(dir, pairs[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(pairs[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func load(t *testing.T, paths ...string) *labels.Truth {
	t.Helper()
	truth, err := labels.Load(t.Context(), paths)
	if err != nil {
		t.Fatal(err)
	}
	return truth
}

func keys(rows []labels.Row) (keys []string) {
	for _, r := range rows {
		keys = append(keys, r.Set+" "+r.Key)
	}
	return keys
}
