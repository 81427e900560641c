package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

// docExample is a shell statement of the docs that calls agenttracer.
type docExample struct {
	name, text string
	statement  *syntax.Stmt
	calls      []*syntax.CallExpr // of agenttracer
}

// needsReader matches what only the reader has: a variable, a folder outside the
// repository, or a language model.
var needsReader = regexp.MustCompile(`\$|~/|\.\./|path/to/|--llm\b`)

func (e docExample) selfContained() bool {
	return strings.Contains(e.text, "testdata/") && !needsReader.MatchString(e.text)
}

// TestDocExamples runs, in their order, the examples that work on files in testdata.
// Of the others it checks the command and its flags.
func TestDocExamples(t *testing.T) {
	dir := t.TempDir() // a copy, since examples write files
	if err := os.CopyFS(filepath.Join(dir, "testdata"), os.DirFS(filepath.Join(repository, "testdata"))); err != nil {
		t.Fatal(err)
	}
	selfContained := 0
	for _, page := range docPages(t) {
		for _, e := range page.examples(t) {
			if e.selfContained() {
				selfContained++
				t.Run("run/"+e.name, func(t *testing.T) { e.run(t, dir) })
			} else {
				t.Run("flags/"+e.name, e.checkFlags)
			}
		}
	}
	if selfContained == 0 {
		t.Error("no example was found")
	}
}

func (p docPage) examples(t *testing.T) (examples []docExample) {
	t.Helper()
	for _, block := range p.blocks {
		if block.language != "sh" && (block.language != "" || !strings.HasPrefix(block.code, "agenttracer ")) {
			continue
		}
		code := strings.ReplaceAll(block.code, "go run ./cmd/agenttracer ", "agenttracer ")
		script, err := syntax.NewParser().Parse(strings.NewReader(code), "")
		if err != nil {
			t.Errorf("%s:%d: %v", p.path, block.line, err)
			continue
		}
		for _, statement := range script.Stmts {
			e := docExample{
				name:      fmt.Sprint(strings.TrimPrefix(filepath.ToSlash(p.path), repository+"/"), ":", block.line+int(statement.Pos().Line())),
				text:      code[statement.Pos().Offset():statement.End().Offset()],
				statement: statement,
			}
			for node := range syntax.Preorder(statement) {
				if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 && call.Args[0].Lit() == "agenttracer" {
					e.calls = append(e.calls, call)
				}
			}
			if len(e.calls) > 0 {
				examples = append(examples, e)
			}
		}
	}
	return examples
}

func (e docExample) run(t *testing.T, dir string) {
	for _, program := range []string{"dot", "jq"} {
		_, err := exec.LookPath(program)
		if err != nil && strings.Contains(e.text, "| "+program+" ") && os.Getenv("AGENTTRACER_REQUIRE_TOOLS") != "1" {
			t.Skip(err)
		}
	}
	stderr, err := os.Create(filepath.Join(t.TempDir(), "stderr")) // a file, since a pipeline's programs write at once
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stderr.Close() }()
	shell, err := interp.New(interp.Dir(dir), interp.Params("-o", "pipefail"), interp.ExecHandlers(findingIsNoError), interp.StdIO(nil, io.Discard, stderr),
		interp.Env(expand.ListEnviron("PATH="+os.Getenv("PATH"), "HOME="+dir, "GORACE=atexit_sleep_ms=0")))
	if err != nil {
		t.Fatal(err)
	}
	if err := shell.Run(t.Context(), e.statement); err != nil {
		said, _ := os.ReadFile(stderr.Name())
		t.Errorf("%s\n%v\n%s", e.text, err, said)
	}
}

func findingIsNoError(next interp.ExecHandlerFunc) interp.ExecHandlerFunc {
	return func(ctx context.Context, args []string) error {
		err := next(ctx, args)
		if args[0] == "agenttracer" && errors.Is(err, interp.ExitStatus(exitFound)) {
			return nil
		}
		return err
	}
}

func (e docExample) checkFlags(t *testing.T) {
	config := &expand.Config{
		Env:       expand.FuncEnviron(func(name string) string { return name }),
		CmdSubst:  func(w io.Writer, _ *syntax.CmdSubst) error { _, err := io.WriteString(w, "output"); return err },
		ProcSubst: func(*syntax.ProcSubst) (string, error) { return "pipe", nil },
	}
	for _, call := range e.calls {
		args, err := expand.Fields(config, call.Args[1:]...)
		if err != nil {
			t.Fatal(err)
		}
		// With --help the command and flags are parsed, and nothing is run.
		if output, err := exec.Command("agenttracer", append(args, "--help")...).CombinedOutput(); err != nil {
			t.Errorf("%s\n%s", e.text, output)
		}
	}
}
