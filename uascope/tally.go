package uascope

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

//go:embed signals.txt
var signalsFile string

// signalTable is signals.txt: the signals with their priors for weights.
type signalTable struct {
	list  []Signal
	index map[string]int
}

var signals = sync.OnceValue(func() *signalTable {
	t := &signalTable{index: map[string]int{}}
	for line := range strings.Lines(signalsFile) {
		name, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name == "" || name == "#" {
			continue
		}
		number, meaning, _ := strings.Cut(strings.TrimSpace(rest), " ")
		prior, err := strconv.ParseFloat(number, 64)
		if err != nil {
			panic(err) // the file is embedded
		}
		t.index[name] = len(t.list)
		t.list = append(t.list, Signal{Name: name, Weight: prior, Prior: prior, Meaning: strings.TrimSpace(meaning)})
	}
	return t
})

// Finding is a signal, by its index in Weights.Signals, and its strength.
type Finding struct {
	Signal   int
	Strength float64
}

// tally collects the findings for one explanation.
type tally struct {
	index    map[string]int
	findings []Finding
}

func (t *tally) add(name string, strength float64) {
	if strength == 0 {
		return
	}
	i, ok := t.index[name]
	if !ok {
		panic("uascope: signals.txt lacks " + name)
	}
	t.findings = append(t.findings, Finding{i, strength})
}

// scale weakens all the findings so far.
func (t *tally) scale(by float64) {
	for i := range t.findings {
		t.findings[i].Strength *= by
	}
}

func (t *tally) when(name string, holds bool) { t.add(name, one(holds)) }

func one(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
