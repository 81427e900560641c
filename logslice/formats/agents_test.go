package formats_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agenttracer/traceback"

	"github.com/klauspost/compress/gzip"
)

func TestRealLogsOfCodingAgents(t *testing.T) {
	for _, row := range linesOf(t, shared(t, "agents/sources.tsv"))[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			h, requests := open(t, shared(t, "agents/"+fields[0])), 0
			for _, s := range sessionsOf(t, h) {
				for _, e := range s.Entries {
					if e.IsRequest() || e.MayBeTyped {
						requests++
					}
				}
			}
			if got, want := fmt.Sprint(requests, h.Stats().Calls), fields[5]+" "+fields[6]; got != want || h.Stats().Unknown != nil {
				t.Errorf("requests and calls %s, want %s; unknown records %v", got, want, h.Stats().Unknown)
			}
			incomplete := strings.Contains(fields[0], "transcript") || fields[6] == "0"
			if (len(h.Problems()) > 0) != incomplete {
				t.Errorf("problems %v", h.Problems())
			}
			err := traceback.Scan(t.Context(), h, traceback.Options{}, func(r traceback.Report) error { return fmt.Errorf("a finding at %+v", r.Event) })
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func zipOf(t *testing.T, files fs.FS) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	if err := errors.Join(w.AddFS(files), w.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func tarGzOf(t *testing.T, files fs.FS) []byte {
	var data bytes.Buffer
	compressor := gzip.NewWriter(&data)
	w := tar.NewWriter(compressor)
	if err := errors.Join(w.AddFS(files), w.Close(), compressor.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// Every fixture, with its side files, databases and folders of events, is in one home folder.
func TestAnArchiveReadsLikeItsFolder(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	if err := os.CopyFS(home, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	for _, path := range conformanceCases(t) {
		if filepath.Ext(path) == ".sql" {
			save(t, filepath.Join(home, filepath.Base(path)), strings.Join(linesOf(t, path), "\n"))
		}
	}
	read := func(path, root string) string {
		h := open(t, path)
		return strings.ReplaceAll(describe(t, h)+strings.Join(h.Files(), "\n"), root, "")
	}
	want := read(home, home)
	for name, pack := range map[string]func(*testing.T, fs.FS) []byte{"zip": zipOf, "tar.gz": tarGzOf} {
		path := write(t, filepath.Join(t.TempDir(), "home"), pack(t, os.DirFS(home)))
		outer := write(t, filepath.Join(t.TempDir(), "outer"), zipOf(t, os.DirFS(filepath.Dir(path))))
		for given, root := range map[string]string{path: path, filepath.Dir(path): path, outer: filepath.Join(outer, "home")} {
			if got := read(given, root); !sameLines(got, want) {
				t.Errorf("%s in %s:\n%s\nwant\n%s", name, given, got, want)
			}
		}
	}
}

// sameLines leaves out the order, since logs without times keep that of their discovery.
func sameLines(a, b string) bool {
	counts := map[string]int{}
	for line := range strings.SplitSeq(a, "\n") {
		counts[line]++
	}
	for line := range strings.SplitSeq(b, "\n") {
		if counts[line]--; counts[line] == 0 {
			delete(counts, line)
		}
	}
	return len(counts) == 0
}

func TestOpenClawsArchivedSessionsAreRead(t *testing.T) {
	events := linesOf(t, "testdata/conformance/pi.jsonl")
	cold := `{"kind":"header","version":1,"sessionId":"cold","generation":"g"}` + "\n"
	for _, event := range events {
		cold += fmt.Sprintf(`{"kind":"event","row":{"event_json":%q}}`+"\n", event)
	}
	cold += `{"kind":"identity","row":{}}`
	for name, text := range map[string]string{
		"cold.jsonl": cold,
		"cold.sql":   "INSERT INTO session_transcript_cold_archives VALUES ('a', '" + cold + "')",
		"reset.sql":  "INSERT INTO session_transcript_archives VALUES ('a', '" + strings.Join(events, "\n") + "', NULL)",
	} {
		if filepath.Ext(name) == ".sql" {
			text = `CREATE TABLE transcript_events (session_id, seq, event_json, event_zstd); CREATE TABLE session_windows (session_id, session_key, spawned_by);
				CREATE TABLE session_transcript_cold_archives (session_id, archive_blob); CREATE TABLE session_transcript_archives (session_id, archive_blob, published_at);` + text
		}
		dir := t.TempDir()
		save(t, filepath.Join(dir, name), text)
		checkAttack(t, dir)
	}
}

func TestAMessageThatCursorHasLostIsNotClean(t *testing.T) {
	dir := t.TempDir()
	script := strings.Join(linesOf(t, "testdata/conformance/cursor-editor.sql"), "\n")
	save(t, filepath.Join(dir, "state.sql"), script+"DELETE FROM cursorDiskKV WHERE key = 'bubbleId:k:b'")
	h := open(t, dir)
	sessionsOf(t, h)
	if r, _ := investigate(t, dir); r.Verdict != traceback.Inconclusive || len(h.Problems()) != 1 {
		t.Errorf("the verdict is %s, with problems %v", r.Verdict, h.Problems())
	}
}
