//go:build unix

package report

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWriteFileWritesThroughWhatIsNotAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	must(t, WriteFile(t.Context(), path, nil, writeNew))
	got := make([]byte, 8)
	if n, err := pipe.Read(got); string(got[:n]) != "new" {
		t.Errorf("the pipe gave %q, %v", got[:n], err)
	}
	must(t, pipe.Close())
}
