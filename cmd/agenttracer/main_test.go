package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/tidwall/gjson"

	"agenttracer/internal/report/reporttest"
)

const example = "../../testdata/release-page.jsonl"

// TestMain puts the program on the PATH, as "agenttracer".
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"agenttracer": main})
}

// TestScripts runs testdata/*.txtar. Each starts in a folder that holds the files
// of testdata/logs and the example, release-page.jsonl.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: copyLogs,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": positive(statusIs), "json": positive(jsonIs), "schema": positive(fitsSchema),
			"head": positive(head), "append": positive(appendTo), "model": positive(fakeModel), "fleet": copyFleet,
		},
	})
}

func copyLogs(env *testscript.Env) error {
	env.Setenv("GORACE", "atexit_sleep_ms=0")
	log, err := os.ReadFile(example)
	if err != nil {
		return err
	}
	return errors.Join(os.CopyFS(env.WorkDir, os.DirFS("testdata/logs")), os.WriteFile(filepath.Join(env.WorkDir, filepath.Base(example)), log, 0o600))
}

// copyFleet is "fleet": copy the made-up fleet to the folder of that name.
func copyFleet(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(os.CopyFS(ts.MkAbs("fleet"), os.DirFS("../../testdata/fleet")))
}

func positive(command func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) == 0 {
			ts.Fatalf("this command needs arguments, and cannot be negated")
		}
		command(ts, args)
	}
}

// statusIs is "status N PROGRAM ARG...": run a program, which must exit with N.
func statusIs(ts *testscript.TestScript, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("exit status %d, want %s and no stack trace", got, args[0])
	}
}

// jsonIs is "json PATH WANT...": stdout holds only JSON values, one for each WANT,
// and each has its WANT at a gjson PATH.
func jsonIs(ts *testscript.TestScript, args []string) {
	var got []string
	for values := json.NewDecoder(strings.NewReader(ts.ReadFile("stdout"))); ; {
		var value json.RawMessage
		err := values.Decode(&value)
		if errors.Is(err, io.EOF) {
			break
		}
		ts.Check(err)
		got = append(got, gjson.GetBytes(value, args[0]).String())
	}
	if got, want := strings.Join(got, " | "), strings.Join(args[1:], " | "); got != want {
		ts.Fatalf("%s is %s, want %s", args[0], got, want)
	}
}

// fitsSchema is "schema DEFINITION": stdout follows docs/report.schema.json.
func fitsSchema(ts *testscript.TestScript, args []string) {
	ts.Check(reporttest.Validate(reporttest.Definition(args[0]), []byte(ts.ReadFile("stdout"))))
}

// head is "head N FROM TO": copy a file's first lines.
func head(ts *testscript.TestScript, args []string) {
	n, err := strconv.Atoi(args[0])
	ts.Check(err)
	lines := strings.SplitAfter(ts.ReadFile(args[1]), "\n")
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), []byte(strings.Join(lines[:n], "")), 0o600))
}

// appendTo is "append FROM TO", where FROM may be stdout.
func appendTo(ts *testscript.TestScript, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(ts.ReadFile(args[1])+ts.ReadFile(args[0])), 0o600))
}
