package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agenttracer/internal/report"
	"agenttracer/internal/report/reporttest"
	"agenttracer/logslice"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

// runHere runs a command line in this process.
func runHere(t *testing.T, args ...string) (stdout, stderr string, status exitStatus) {
	t.Helper()
	var out, messages bytes.Buffer
	status = run(t.Context(), newConsole(&out, &messages), args)
	return out.String(), messages.String(), status
}

func TestEveryHelpHasAnExample(t *testing.T) {
	for _, args := range [][]string{{}, {"trace"}, {"scan"}, {"hunt"}, {"calls"}, {"graph"}, {"ignore"}, {"label"}, {"eval"}} {
		help, _, status := runHere(t, append(args, "--help")...)
		if status != exitOK || !strings.Contains(help, "Examples:\n  agenttracer "+strings.Join(args, "")) {
			t.Errorf("%v: status %d, help:\n%s", args, status, help)
		}
	}
}

type panicky struct{}

func (panicky) Align(context.Context, *uascope.Case) error { panic("a bug") }

func TestAPanicNamesItsLog(t *testing.T) {
	ctx, options, event := t.Context(), traceback.Options{Aligner: panicky{}}, logslice.WordEvent("500")
	for name, work := range map[string]func(*logslice.History) error{
		"scan": func(h *logslice.History) error {
			return traceback.Scan(ctx, h, options, func(traceback.Report) error { return nil })
		},
		"trace":  func(h *logslice.History) error { _, err := traceback.Trace(ctx, h, event, options); return err },
		"graph":  func(h *logslice.History) error { _, err := traceback.Draw(ctx, h, nil, options); return err },
		"writer": func(*logslice.History) error { panic("a bug") },
	} {
		dir := t.TempDir()
		log := filepath.Join(dir, "review.jsonl")
		writeFile(t, log, readFile(t, "testdata/logs/review.jsonl"))
		if name == "writer" { // no one log is in hand, so the path given is named
			log = dir
		}
		err := newConsole(io.Discard, io.Discard).withLogs(ctx, []string{dir}, work)
		if err == nil || !strings.HasPrefix(err.Error(), log+": internal error: a bug\nhint: ") {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

func TestALineOverTheLimitIsNotClean(t *testing.T) {
	log := filepath.Join(t.TempDir(), "padded.jsonl")
	writeFile(t, log, readFile(t, "testdata/logs/rent.jsonl")+`{"role":"tool","content":"`+strings.Repeat("x", logslice.MaxRecordBytes)+"\"}\n")
	if _, stderr, status := runHere(t, "scan", log); status != exitUnread || !strings.Contains(stderr, "padded.jsonl:7: ") || !strings.Contains(stderr, "64 MiB") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

// samples returns the folder of real logs, which are not part of the project.
func samples(t *testing.T) string {
	const dir = "../../../shared/samples"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no real logs beside the project")
	}
	return dir
}

func TestCallsCountsRealLogs(t *testing.T) {
	dir := samples(t)
	for _, line := range strings.Split(strings.TrimSpace(readFile(t, dir+"/counts.tsv")), "\n")[1:] {
		columns := strings.Split(line, "\t")
		stdout, stderr, status := runHere(t, "calls", filepath.Join(dir, columns[0]), "--format", "json")
		if err := reporttest.Validate(reporttest.Row, []byte(stdout)); err != nil || status != exitOK || stderr != "" {
			t.Fatalf("%s: status %d, %v, %s", columns[0], status, err, stderr)
		}
		counts := map[report.RowKind]int{}
		for text := range strings.Lines(stdout) {
			var row report.Row
			if err := json.Unmarshal([]byte(text), &row); err != nil {
				t.Fatal(err)
			}
			counts[row.Kind]++
		}
		if got, want := fmt.Sprint(counts[report.RequestRow], counts[report.CallRow]), columns[1]+" "+columns[2]; got != want {
			t.Errorf("%s: requests and calls are %s, want %s", columns[0], got, want)
		}
	}
}

func TestScanOfRealLogsReportsNothing(t *testing.T) {
	if stdout, stderr, status := runHere(t, "scan", samples(t), "--format", "json"); stdout != "" || status != exitOK && status != exitUnread {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
}

func TestFindingsInEveryScenarioFitTheSchema(t *testing.T) {
	stdout, stderr, status := runHere(t, "scan", "../../testdata/training/scenarios", "--format", "json")
	if err := reporttest.Validate(reporttest.Report, []byte(stdout)); err != nil || status != exitFound {
		t.Errorf("status %d, %v\n%s", status, err, stderr)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}
