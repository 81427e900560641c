package uascope_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"agenttracer/uascope"
)

// signalsInSource finds the names that the package passes to a tally.
func signalsInSource(t *testing.T) map[string]bool {
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, file := range files {
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(source) {
			call, ok := node.(*ast.CallExpr)
			if !ok || len(call.Args) != 2 || strings.HasSuffix(file, "_test.go") {
				continue
			}
			method, isMethod := call.Fun.(*ast.SelectorExpr)
			if name, ok := call.Args[0].(*ast.BasicLit); ok && isMethod && (method.Sel.Name == "add" || method.Sel.Name == "when") {
				text, _ := strconv.Unquote(name.Value)
				names[text] = true
			}
		}
	}
	return names
}

// A signal with no weight panics only on the rare log that shows it.
func TestTheTableAndTheSourceNameTheSameSignals(t *testing.T) {
	used := signalsInSource(t)
	for _, s := range uascope.DefaultWeights().Signals {
		if !used[s.Name] {
			t.Errorf("weights.txt lists %s twice, or nothing uses it", s.Name)
		}
		delete(used, s.Name)
	}
	for name := range used {
		t.Errorf("%s is not in weights.txt", name)
	}
}

func TestWeightsKeepTheSignOfTheirPriors(t *testing.T) {
	for _, s := range uascope.DefaultWeights().Signals {
		if s.Weight*s.Prior < 0 {
			t.Errorf("%s weighs %v against a prior of %v, so a report would cite it for the wrong side", s.Name, s.Weight, s.Prior)
		}
	}
}

func TestScore(t *testing.T) {
	w, err := uascope.ParseWeights("# signals\n\na 2 1 it is so\nb -1 0\nc 8 0\na*b 0.5\na*c 4\n")
	if err != nil || w.Signals[0] != (uascope.Signal{Name: "a", Weight: 2, Prior: 1, Meaning: "it is so"}) {
		t.Fatalf("got %+v, %v", w, err)
	}
	a, b, c := uascope.Finding{Signal: 0, Strength: 0.5}, uascope.Finding{Signal: 1, Strength: 1}, uascope.Finding{Signal: 2, Strength: 1}
	if got := w.Score([]uascope.Finding{a, b}, nil); got != 0.25 {
		t.Errorf("two signals and their pair score %v", got)
	}
	if got := w.Score([]uascope.Finding{a}, []uascope.Finding{c}); got != 1+2 {
		t.Errorf("context counts only in a pair, but the score is %v", got)
	}
}

func TestABadTableNamesItsSignal(t *testing.T) {
	for _, table := range []string{"odd", "odd 1", "odd x 1", "a 1 1\na*odd 1"} {
		if _, err := uascope.ParseWeights(table); err == nil || !strings.Contains(err.Error(), "odd") {
			t.Errorf("%q: got %v", table, err)
		}
	}
}
