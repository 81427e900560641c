//go:build unix

package logslice_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

func TestOddThingsInAFolder(t *testing.T) {
	dir := t.TempDir()
	log, pipe := write(t, dir, "a/log", callLine("s", "pay", "{}")), filepath.Join(dir, "pipe")
	err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.Symlink(dir, filepath.Join(dir, "a", "loop")),
		os.Symlink("self", filepath.Join(dir, "self")), os.Symlink(log, filepath.Join(dir, "again")))
	if err != nil {
		t.Fatal(err)
	}
	if h := open(t, dir); outcome(t, h) != "[1]" || !h.IsInput(filepath.Join(dir, "again")) {
		t.Errorf("got %s", outcome(t, h))
	}

	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := logslice.Open(ctx, []string{pipe}, formats.All()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a pipe with no writer: %v", err)
	}
}

func TestUnreadableFileInAFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root reads everything")
	}
	dir := t.TempDir()
	if err := os.Chmod(write(t, dir, "log", "{}"), 0); err != nil {
		t.Fatal(err)
	}
	if got := outcome(t, open(t, dir)); !strings.Contains(got, "cannot read: permission denied") {
		t.Errorf("got %s", got)
	}
}
