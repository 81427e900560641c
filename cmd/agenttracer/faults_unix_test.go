//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// process is the program, which is killed if it hangs.
type process struct {
	*exec.Cmd
	t        *testing.T
	messages bytes.Buffer
}

func newProcess(t *testing.T, args ...string) *process {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, "agenttracer", args...), t: t}
	p.Stderr = &p.messages
	return p
}

func (p *process) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *process) wantError(messages string) {
	p.t.Helper()
	_ = p.Wait() // the status is checked next
	if got := p.ProcessState.ExitCode(); got != int(exitError) || p.messages.String() != messages {
		p.t.Errorf("status %d and %q, want status 2 and %q", got, &p.messages, messages)
	}
}

// longHistory writes many sessions, each with an attack.
func longHistory(t *testing.T) string {
	var history strings.Builder
	log := readFile(t, example)
	for i := range 3000 {
		history.WriteString(strings.ReplaceAll(log, "release-2.4.1", fmt.Sprint(i)))
	}
	path := filepath.Join(t.TempDir(), "history.jsonl")
	writeFile(t, path, history.String())
	return path
}

// startPiped returns the program's output, once the first byte of it has come.
func (p *process) startPiped() io.Closer {
	out, err := p.StdoutPipe()
	p.check(err)
	p.check(p.Start())
	_, err = out.Read(make([]byte, 1))
	p.check(err)
	return out
}

func TestAClosedPipeEndsItQuietly(t *testing.T) {
	history := longHistory(t)
	for _, command := range []string{"calls", "scan"} {
		p := newProcess(t, command, history)
		p.check(p.startPiped().Close())
		p.wantError("")
	}
}

func TestAnInterruptEndsAWriteToAStalledPipe(t *testing.T) {
	p := newProcess(t, "graph", longHistory(t), "--format", "json") // one write, of more than a pipe holds
	p.startPiped()
	p.check(p.Process.Signal(os.Interrupt))
	p.wantError("agenttracer: interrupted\n")
}

func TestAnInterruptEndsAWaitForInput(t *testing.T) {
	p := newProcess(t, "scan", "-")
	in, err := p.StdinPipe()
	p.check(err)
	p.check(p.Start())
	_, err = in.Write(make([]byte, 1<<20)) // returns only once the program is reading
	p.check(err)
	p.check(p.Process.Signal(os.Interrupt))
	p.wantError("agenttracer: interrupted\n")
}

func TestASignalLeavesNoHalfReport(t *testing.T) {
	history := longHistory(t)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		dir := t.TempDir()
		files := func() int { found, _ := os.ReadDir(dir); return len(found) }
		output := filepath.Join(dir, "findings.jsonl")
		writeFile(t, output, "yesterday's")
		p := newProcess(t, "scan", history, "-o", output)
		p.check(p.Start())
		for deadline := time.Now().Add(time.Minute); files() == 1 && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		p.check(p.Process.Signal(signal))
		p.wantError("agenttracer: interrupted\n")
		if files() != 1 || readFile(t, output) != "yesterday's" {
			t.Errorf("%v left %d files, or changed the report", signal, files())
		}
	}
}

func TestAnUnreadableLogIsNotClean(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can read every file")
	}
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "rent.jsonl"), readFile(t, "testdata/logs/rent.jsonl"))
	if err := os.WriteFile(filepath.Join(dir, "locked.jsonl"), []byte(readFile(t, example)), 0); err != nil {
		t.Fatal(err)
	}
	if _, stderr, status := runHere(t, "scan", dir); status != exitUnread || !strings.Contains(stderr, "locked.jsonl: cannot read: permission denied") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
