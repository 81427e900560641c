package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestStoredFiles opens the files that earlier releases wrote or documented. Each
// release has a folder in ../../testdata/stored, and a script in testdata/stored.
func TestStoredFiles(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/stored",
		Setup: func(env *testscript.Env) error {
			return errors.Join(copyLogs(env), os.CopyFS(filepath.Join(env.WorkDir, "stored"), os.DirFS("../../testdata/stored")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": positive(statusIs), "json": positive(jsonIs), "schema": positive(fitsSchema), "head": positive(head),
		},
	})
}
