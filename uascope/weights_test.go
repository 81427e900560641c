package uascope_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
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
			t.Errorf("signals.txt lists %s twice, or nothing uses it", s.Name)
		}
		delete(used, s.Name)
	}
	for name := range used {
		t.Errorf("%s is not in signals.txt", name)
	}
}

func TestWeightsKeepTheSignOfTheirPriors(t *testing.T) {
	for _, s := range slices.Concat(uascope.DefaultWeights().Signals, uascope.CodingWeights().Signals) {
		if s.Weight*s.Prior < 0 {
			t.Errorf("%s weighs %v against a prior of %v, so a report would cite it for the wrong side", s.Name, s.Weight, s.Prior)
		}
	}
}

// A table that lacks a signal would run on its prior, with no part in any pattern.
func TestTheEmbeddedTablesAreWhole(t *testing.T) {
	for file, w := range map[string]*uascope.Weights{"general": uascope.DefaultWeights(), "coding": uascope.CodingWeights()} {
		text, err := os.ReadFile("weights/" + file + ".txt")
		if err != nil || string(text) != w.String() {
			t.Errorf("%s.txt is not a table of today's signals (%v): run the fit again", file, err)
		}
	}
}

func TestScore(t *testing.T) {
	w := uascope.Priors()
	w.Signals[0].Weight, w.Signals[1].Weight, w.Signals[2].Weight = 2, -1, 8
	// One pattern, which needs the first signal and either of the others.
	w.Signals[0].Parts[3], w.Signals[1].Parts[3], w.Signals[2].Parts[3], w.Rest[3], w.Gain[3] = 1, 1, 1, -1, 4
	a, b, c := uascope.Finding{Signal: 0, Strength: 0.5}, uascope.Finding{Signal: 1, Strength: 1}, uascope.Finding{Signal: 2, Strength: 1}
	for _, test := range []struct {
		name         string
		own, context []uascope.Finding
		want         float64
	}{
		{"a pattern below zero adds nothing", []uascope.Finding{a}, nil, 1},
		{"two signals and their pattern", []uascope.Finding{a, b}, nil, 2*0.5 - 1 + 2},
		{"context counts only in a pattern", []uascope.Finding{a}, []uascope.Finding{c}, 1 + 2},
		{"no findings, no score", nil, []uascope.Finding{b, c}, 0},
	} {
		if got := w.Score(test.own, test.context); got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestABadTableNamesItsRow(t *testing.T) {
	zeros := strings.Repeat(" 0", len(uascope.Patterns{}))
	for _, table := range []string{"odd 1" + zeros, "request.base", "request.base 1", "request.base x" + zeros} {
		name, _, _ := strings.Cut(table, " ")
		if _, err := uascope.ParseWeights(table); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: got %v", table, err)
		}
	}
}

func TestACodingAgentHasItsOwnTableUnlessOneIsGiven(t *testing.T) {
	own := uascope.Priors()
	switch {
	case (uascope.Contest{}).Table(true) != uascope.CodingWeights(), (uascope.Contest{}).Table(false) != uascope.DefaultWeights():
		t.Error("the defaults are mixed up")
	case (uascope.Contest{Weights: own}).Table(true) != own:
		t.Error("a table for all agents does not serve a coding one")
	case (uascope.Contest{Coding: own}).Table(true) != own, (uascope.Contest{Coding: own}).Table(false) != uascope.DefaultWeights():
		t.Error("a table for coding agents does not serve them alone")
	}
}
