package logslice_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// zipped and tarred take names and texts in turn.
func zipped(t *testing.T, files ...string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		member, err := w.CreateHeader(&zip.FileHeader{Name: file[0]})
		if err == nil {
			_, err = io.WriteString(member, file[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func tarred(t *testing.T, files ...string) string {
	var data bytes.Buffer
	w := tar.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		fault := w.WriteHeader(&tar.Header{Name: file[0], Size: int64(len(file[1]))})
		if _, err := io.WriteString(w, file[1]); errors.Join(fault, err) != nil {
			t.Fatal(fault, err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestNoMemberIsLostOrLeavesItsArchive(t *testing.T) {
	_, live := newDatabase(t, "PRAGMA journal_mode = wal;"+eventsTable+insertEvent("s", 1, callEvent("recent")))
	store := folderContents(t, filepath.Dir(live))
	long := compressed(strings.Repeat(`{"session_id":"a","role":"user","content":"`+strings.Repeat("words ", 20)+`"}`+"\n", 4000))
	files := []string{
		"../../up", callEvent("first"), `a\b`, callEvent("second"), "/a/b", compressed(callEvent("third")), "long.zst", long,
		"film", strings.Repeat("\x00\x01", 1<<20), "s.db", store["agent.sqlite"], "s.db-wal", store["agent.sqlite-wal"],
	}
	for _, data := range []string{zipped(t, files...), compressed(tarred(t, files...)), compressed(zipped(t, files...))} {
		path := write(t, t.TempDir(), "home", data)
		h := open(t, path)
		for _, word := range []string{"first", "second", "third", "recent"} {
			lineOf(t, h, word)
		}
		want := []string{"up", "a/b", "a/b~2", "long.zst", "s.db"}
		for i := range want {
			want[i] = filepath.Join(path, want[i])
		}
		if !slices.Equal(h.Files(), want) || len(h.Problems()) > 0 || !h.IsInput(path) {
			t.Errorf("logs %v, problems %v", h.Files(), h.Problems())
		}
		if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
			t.Errorf("the folder holds %v", left)
		}
	}
}

func TestWhatAnArchiveHidesIsAProblem(t *testing.T) {
	first, second := callEvent("first"), callEvent("second")
	whole := tarred(t, "a", first, "b", strings.Repeat(second+"\n", 100))
	for cause, data := range map[string]string{
		"cut short":      whole[:len(whole)/2],
		"checksum":       strings.Replace(zipped(t, "a", first, "b", second), "second", "sec0nd", 1),
		"over the limit": compressed(tarred(t, "a", first, "b", strings.Repeat(" ", logslice.MinDecompressedBytes+1<<20))),
		"nested deeper":  zipped(t, "a", first, "b", zipped(t, "c", zipped(t, "d", zipped(t, "e", second)))),
	} {
		h := open(t, write(t, t.TempDir(), "home", data))
		lineOf(t, h, "first")
		if !slices.ContainsFunc(h.Problems(), func(p logslice.Problem) bool { return strings.Contains(p.Cause, cause) }) {
			t.Errorf("problems %v, want %q", h.Problems(), cause)
		}
	}
	empty := write(t, t.TempDir(), "photos.zip", zipped(t, "a.txt", "hello"))
	if _, err := logslice.Open(t.Context(), []string{empty}, formats.All()); err == nil || !strings.Contains(err.Error(), "holds no log") {
		t.Errorf("error %v", err)
	}
}
