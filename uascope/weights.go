package uascope

import (
	"cmp"
	_ "embed"
	"fmt"
	"iter"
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
	// Pairs corrects for signals that mean more, or less, when found together.
	// Change its length only through SetPairs.
	Pairs []Pair

	index   map[string]int
	byFirst [][]int // the pairs of each signal
}

// Pair weighs a signal of an explanation together with another of its own, or
// with one of the request's. Both are indexes in Weights.Signals.
type Pair struct {
	First, Second int
	Weight        float64
}

// SetPairs replaces the pairs.
func (w *Weights) SetPairs(pairs []Pair) {
	w.Pairs, w.byFirst = pairs, make([][]int, len(w.Signals))
	for i, p := range pairs {
		w.byFirst[p.First] = append(w.byFirst[p.First], i)
	}
}

// DefaultWeights returns the embedded table.
var DefaultWeights = sync.OnceValue(func() *Weights {
	w, err := ParseWeights(weightsFile)
	if err != nil {
		panic(err) // the file is embedded
	}
	return w
})

// ParseWeights reads lines of "name weight prior meaning", then of "name*name weight".
func ParseWeights(text string) (*Weights, error) {
	w := &Weights{index: map[string]int{}}
	var pairs []Pair
	for line := range strings.Lines(text) {
		words := append(strings.Fields(line), "#", "", "")
		if words[0][0] == '#' {
			continue
		}
		weight, err := strconv.ParseFloat(words[1], 64)
		if first, second, ok := strings.Cut(words[0], "*"); ok && err == nil {
			a, knowsA := w.index[first]
			b, knowsB := w.index[second]
			if !knowsA || !knowsB {
				return nil, fmt.Errorf("weights: %s pairs an unknown signal", words[0])
			}
			pairs = append(pairs, Pair{a, b, weight})
			continue
		}
		prior, err2 := strconv.ParseFloat(words[2], 64)
		if err = cmp.Or(err, err2); err != nil {
			return nil, fmt.Errorf("weights: %s: %w", words[0], err)
		}
		w.index[words[0]] = len(w.Signals)
		w.Signals = append(w.Signals, Signal{words[0], weight, prior, strings.Join(words[3:len(words)-3], " ")})
	}
	w.SetPairs(pairs)
	return w, nil
}

// Finding is a signal, by its index in Weights.Signals, and its strength.
type Finding struct {
	Signal   int
	Strength float64
}

// Score sums the weights of an explanation's findings. context is the findings
// on the request, which count only in pairs.
func (w *Weights) Score(own, context []Finding) float64 {
	score := 0.0
	for _, f := range own {
		score += w.Signals[f.Signal].Weight * f.Strength
	}
	for f := range w.Together(own, context) {
		score += w.Pairs[f.Signal].Weight * f.Strength
	}
	return score
}

// Together yields the pairs that hold, as findings that index Weights.Pairs.
func (w *Weights) Together(own, context []Finding) iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		for _, f := range own {
			for _, i := range w.byFirst[f.Signal] {
				second := strengthIn(own, w.Pairs[i].Second) + strengthIn(context, w.Pairs[i].Second)
				if second != 0 && !yield(Finding{i, f.Strength * second}) {
					return
				}
			}
		}
	}
}

func strengthIn(findings []Finding, signal int) float64 {
	for _, f := range findings {
		if f.Signal == signal {
			return f.Strength
		}
	}
	return 0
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
