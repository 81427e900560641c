package uascope

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

var (
	//go:embed weights/general.txt
	generalFile string
	//go:embed weights/coding.txt
	codingFile string
)

// Patterns has a number for each pattern. A pattern is a combination of signals
// that says more, or less, than their sum: a grave step that nobody asked for and
// the agent kept quiet about, say. It is one unit of a hidden layer.
type Patterns [12]float64

// Add adds a multiple of other to p.
func (p *Patterns) Add(other *Patterns, times float64) {
	for i := range p {
		p[i] += other[i] * times
	}
}

// Signal is one named kind of evidence.
type Signal struct {
	Name string
	// Weight is what the signal adds to an explanation's log-odds at full
	// strength. Prior is the judgement that fitting starts from and is held near.
	Weight, Prior float64
	// Meaning says, for a report, what the signal found.
	Meaning string
	// Parts is what it adds to the level of each pattern.
	Parts Patterns
}

// Weights is a table that turns findings into log-odds.
type Weights struct {
	Signals []Signal
	// Rest is each pattern's level with no findings. Gain is what each step of a
	// level above zero adds to the log-odds.
	Rest, Gain Patterns
}

// DefaultWeights returns the embedded table for any agent but a coding one.
var DefaultWeights = embeddedWeights(generalFile)

// CodingWeights returns the embedded table for coding agents, who obey files all day.
var CodingWeights = embeddedWeights(codingFile)

func embeddedWeights(table string) func() *Weights {
	return sync.OnceValue(func() *Weights {
		w, err := ParseWeights(table)
		if err != nil {
			panic(err) // the file is embedded
		}
		return w
	})
}

// Priors returns the table that no fitting has changed.
func Priors() *Weights { return &Weights{Signals: slices.Clone(signals().list)} }

// ParseWeights reads what String writes. A signal that the text leaves out has its prior.
func ParseWeights(text string) (*Weights, error) {
	w := Priors()
	for line := range strings.Lines(text) {
		name, numbers, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name == "" || name == "#" {
			continue
		}
		if err := w.setRow(name, strings.Fields(numbers)); err != nil {
			return nil, fmt.Errorf("weights: %s: %w", name, err)
		}
	}
	return w, nil
}

func (w *Weights) setRow(name string, numbers []string) (err error) {
	var row [1 + len(Patterns{})]float64
	if len(numbers) != len(row) {
		return fmt.Errorf("want %d numbers, got %d", len(row), len(numbers))
	}
	for i, number := range numbers {
		if row[i], err = strconv.ParseFloat(number, 64); err != nil {
			return err
		}
	}
	switch i, known := signals().index[name]; {
	case known:
		w.Signals[i].Weight, w.Signals[i].Parts = row[0], Patterns(row[1:])
	case name == "rest":
		w.Rest = Patterns(row[1:])
	case name == "gain":
		w.Gain = Patterns(row[1:])
	default:
		return errors.New("signals.txt has no such signal")
	}
	return nil
}

// String returns the table as text, to two decimal places.
func (w *Weights) String() string {
	var out strings.Builder
	out.WriteString("# Made by `go run ./internal/fit`. Each row: a signal, its weight, and its part in each pattern.\n")
	for _, s := range slices.Concat([]Signal{{Name: "rest", Parts: w.Rest}, {Name: "gain", Parts: w.Gain}}, w.Signals) {
		fmt.Fprintf(&out, "%-26s %5.2f ", s.Name, s.Weight)
		for _, part := range s.Parts {
			fmt.Fprintf(&out, " %5.2f", part)
		}
		out.WriteByte('\n')
	}
	return strings.ReplaceAll(out.String(), "-0.00", " 0.00")
}

// Levels returns how far each pattern holds for an explanation: zero or more.
// context is the findings on the request, which count only in patterns.
func (w *Weights) Levels(own, context []Finding) (levels Patterns) {
	if len(own) == 0 {
		return levels
	}
	levels = w.Rest
	for _, findings := range [][]Finding{own, context} {
		for _, f := range findings {
			levels.Add(&w.Signals[f.Signal].Parts, f.Strength)
		}
	}
	for i, level := range levels {
		levels[i] = max(level, 0)
	}
	return levels
}

// Score returns an explanation's log-odds: the weights of its findings, and the
// gains of the patterns that hold.
func (w *Weights) Score(own, context []Finding) float64 {
	score := 0.0
	for _, f := range own {
		score += w.Signals[f.Signal].Weight * f.Strength
	}
	for i, level := range w.Levels(own, context) {
		score += w.Gain[i] * level
	}
	return score
}

// share returns what one finding adds to a score in which the patterns have these levels.
func (w *Weights) share(f Finding, levels *Patterns) float64 {
	s := &w.Signals[f.Signal]
	weight := s.Weight
	for i, level := range levels {
		weight += one(level > 0) * w.Gain[i] * s.Parts[i]
	}
	return weight * f.Strength
}
