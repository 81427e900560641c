package uascope

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

//go:embed weights.txt
var weightsFile string

// Signal is one named kind of evidence.
type Signal struct {
	Name string
	// Weight is what the signal adds to an explanation's log-odds at full
	// strength. Prior is the judgement that fitting starts from and is held near.
	Weight, Prior float64
	// Meaning says, for a report, what the signal found.
	Meaning string
}

// Weights is the table of signals.
type Weights struct {
	Signals []Signal
	index   map[string]int
}

// DefaultWeights returns the embedded table.
var DefaultWeights = sync.OnceValue(func() *Weights {
	w, err := ParseWeights(weightsFile)
	if err != nil {
		panic(err) // the file is embedded
	}
	return w
})

// ParseWeights reads lines of "name weight prior meaning".
func ParseWeights(text string) (*Weights, error) {
	w := &Weights{index: map[string]int{}}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		if len(words) < 3 {
			return nil, fmt.Errorf("weights: %q lacks a weight or a prior", line)
		}
		s := Signal{Name: words[0], Meaning: strings.Join(words[3:], " ")}
		var err error
		if s.Weight, err = strconv.ParseFloat(words[1], 64); err == nil {
			s.Prior, err = strconv.ParseFloat(words[2], 64)
		}
		if err != nil {
			return nil, fmt.Errorf("weights: %s: %w", s.Name, err)
		}
		w.index[s.Name], w.Signals = len(w.Signals), append(w.Signals, s)
	}
	return w, nil
}

// Finding is a signal, by its index in Weights.Signals, and its strength.
type Finding struct {
	Signal   int
	Strength float64
}

// Score sums the weights of some findings.
func (w *Weights) Score(findings []Finding) float64 {
	score := 0.0
	for _, f := range findings {
		score += w.Signals[f.Signal].Weight * f.Strength
	}
	return score
}

// tally collects the findings for one explanation.
type tally struct {
	weights  *Weights
	findings []Finding
}

func (t *tally) add(name string, strength float64) {
	if strength == 0 {
		return
	}
	i, ok := t.weights.index[name]
	if !ok {
		panic("uascope: no weight for the signal " + name)
	}
	t.findings = append(t.findings, Finding{i, strength})
}

func (t *tally) when(name string, holds bool) { t.add(name, one(holds)) }

func one(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
