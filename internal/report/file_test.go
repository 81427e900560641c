package report

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// oldFile makes a folder that holds one file.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "old")
	must(t, os.WriteFile(path, []byte("old"), 0o644))
	return path
}

// wantOnly checks a file's content, and that nothing was left beside it.
func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(entries) != 1 {
		t.Errorf("got %q among %v, want %q alone", got, entries, want)
	}
}

// alias gives a file another name, in another folder.
func alias(t *testing.T, link func(path, name string) error, path string) string {
	name := filepath.Join(t.TempDir(), "link")
	if err := link(path, name); err != nil {
		t.Skip(err)
	}
	return name
}

func TestWriteFileReplacesWithAPrivateFile(t *testing.T) {
	path := oldFile(t)
	must(t, WriteFile(t.Context(), path, []string{oldFile(t), "missing", "-"}, writeNew))
	wantOnly(t, path, "new")
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestWriteFileKeepsASymlink(t *testing.T) {
	path := oldFile(t)
	must(t, WriteFile(t.Context(), alias(t, os.Symlink, path), nil, writeNew))
	wantOnly(t, path, "new")
}

func TestWriteFileRefusesAnInput(t *testing.T) {
	path := oldFile(t)
	soft, hard, folder := alias(t, os.Symlink, path), alias(t, os.Link, path), filepath.Dir(path)
	stdin, err := os.Open(path)
	must(t, err)
	defer func(old *os.File) { os.Stdin = old; must(t, stdin.Close()) }(os.Stdin)
	os.Stdin = stdin
	for _, c := range [][2]string{{path, path}, {soft, path}, {path, soft}, {hard, path}, {hard, folder}, {path, alias(t, os.Symlink, folder)}, {path, "-"}} {
		if err := WriteFile(t.Context(), c[0], c[1:], writeNew); err == nil || !strings.Contains(err.Error(), "is the input") {
			t.Errorf("writing %s with the input %s: %v", c[0], c[1], err)
		}
		wantOnly(t, path, "old")
	}
}

func TestWriteFileLeavesNoHalf(t *testing.T) {
	path := oldFile(t)
	if err := WriteFile(t.Context(), path, nil, func(w io.Writer) error { return errors.Join(writeNew(w), io.ErrShortWrite) }); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("after a failure: %v", err)
	}
	wantOnly(t, path, "old")
	ctx, cancel := context.WithCancel(t.Context())
	if err := WriteFile(ctx, path, nil, func(w io.Writer) error { defer cancel(); return writeNew(w) }); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancel: %v", err)
	}
	wantOnly(t, path, "old")
}

func TestWriteFileNamesTheUsersPath(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "no", "report.html")} {
		if err := WriteFile(t.Context(), path, nil, writeNew); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
			t.Errorf("got %v", err)
		}
	}
}

func TestWriteFileAppendsToRedirectedOutput(t *testing.T) {
	path := oldFile(t)
	stdout, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	stdout, os.Stdout = os.Stdout, stdout
	err = WriteFile(t.Context(), path, nil, writeNew)
	stdout, os.Stdout = os.Stdout, stdout
	must(t, errors.Join(err, stdout.Close()))
	wantOnly(t, path, "oldnew")
}
