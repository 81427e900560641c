package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"agenttracer/uascope"
)

// example is one contest with its known outcome. Each group is one side of the
// contest, and scores as its best option does, as in the engine.
type example struct {
	groups []group
	weight float64
	coding bool
}

type group struct {
	cause   uascope.Cause
	right   bool
	options []option
}

// option is an explanation's findings, and the request's.
type option struct {
	own, context []uascope.Finding
}

// loss returns the example's negative log-likelihood. If push is not nil it is
// given the loss's slope in the score of each group's best option.
func (e *example) loss(w *uascope.Weights, push func(*option, float64)) float64 {
	var best [8]*option
	var odds [8]float64
	var all, right float64
	for i, g := range e.groups {
		top := math.Inf(-1)
		for j, o := range g.options {
			if score := w.Score(o.own, o.context); score > top {
				top, best[i] = score, &g.options[j]
			}
		}
		odds[i] = math.Exp(top)
		all += odds[i]
		if g.right {
			right += odds[i]
		}
	}
	// Some labels cannot be told from the log. Allowing for that keeps a few such
	// cases from bending every weight.
	const unknowable, negligible = 0.01, 1e-4
	p := right / all
	for i, g := range e.groups {
		slope := odds[i] / all
		if g.right {
			slope -= odds[i] / right
		}
		if slope *= e.weight * p / (p + unknowable); push != nil && math.Abs(slope) > negligible {
			push(best[i], slope)
		}
	}
	return -e.weight * math.Log(p+unknowable)
}

// gradient returns the slope of the examples' loss in each number of a table.
func gradient(w *uascope.Weights, examples []example) *uascope.Weights {
	slopes := &uascope.Weights{Signals: make([]uascope.Signal, len(w.Signals))}
	for i := range examples {
		examples[i].loss(w, func(o *option, slope float64) {
			var through uascope.Patterns // the slope in each pattern's level
			levels := w.Levels(o.own, o.context)
			for k, level := range levels {
				if level > 0 {
					through[k] = slope * w.Gain[k]
				}
			}
			slopes.Gain.Add(&levels, slope)
			slopes.Rest.Add(&through, 1)
			for _, f := range o.own {
				slopes.Signals[f.Signal].Weight += slope * f.Strength
				slopes.Signals[f.Signal].Parts.Add(&through, f.Strength)
			}
			for _, f := range o.context {
				slopes.Signals[f.Signal].Parts.Add(&through, f.Strength)
			}
		})
	}
	return slopes
}

// numbers lists a table's numbers: first the signals' weights, then those of the patterns.
func numbers(w *uascope.Weights) (all []*float64) {
	rows := []*uascope.Patterns{&w.Rest, &w.Gain}
	for i := range w.Signals {
		all, rows = append(all, &w.Signals[i].Weight), append(rows, &w.Signals[i].Parts)
	}
	for _, row := range rows {
		for k := range row {
			all = append(all, &row[k])
		}
	}
	return all
}

// scatter gives the patterns small values to start from. At zero they would stay there.
func scatter(w *uascope.Weights, random *rand.Rand) {
	const spread = 0.15
	for _, n := range numbers(w)[len(w.Signals)+len(w.Rest):] {
		*n = spread * random.NormFloat64()
	}
}

// blindGradient is gradient with some signals hidden from the patterns, so that
// no pattern comes to hang on a few of them.
func blindGradient(w *uascope.Weights, examples []example, random *rand.Rand) *uascope.Weights {
	const hidden = 0.3
	kept := make([]float64, len(w.Signals))
	for i := range kept {
		if random.Float64() > hidden {
			kept[i] = 1 / (1 - hidden)
		}
	}
	hide := func(w *uascope.Weights) *uascope.Weights {
		seen := *w
		seen.Signals = slices.Clone(w.Signals)
		for i := range kept {
			seen.Signals[i].Parts = uascope.Patterns{}
			seen.Signals[i].Parts.Add(&w.Signals[i].Parts, kept[i])
		}
		return &seen
	}
	return hide(gradient(hide(w), examples))
}

// pulls says how firmly each weight is held near its prior, and each pattern near zero.
type pulls struct{ weights, patterns float64 }

// optimise runs Adam on the examples' loss plus the pulls. A signal keeps the sign of its prior.
func optimise(w *uascope.Weights, examples []example, passes int, pull pulls, random *rand.Rand) {
	const batches, beta1, beta2 = 8, 0.9, 0.99
	const weightRate, patternRate = 0.03, 0.015
	random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	values, steps := numbers(w), passes*batches
	mean, spread := make([]float64, len(values)), make([]float64, len(values))
	for step := range steps {
		batch := examples[step%batches*len(examples)/batches : (step%batches+1)*len(examples)/batches]
		unbiasMean, unbiasSpread := 1-math.Pow(beta1, float64(step+1)), 1-math.Pow(beta2, float64(step+1))
		for i, slope := range numbers(blindGradient(w, batch, random)) {
			prior, rate, firmness := 0.0, patternRate, pull.patterns
			if i < len(w.Signals) {
				prior, rate, firmness = w.Signals[i].Prior, weightRate, pull.weights
			}
			g := *slope*batches + firmness*(*values[i]-prior)
			mean[i], spread[i] = beta1*mean[i]+(1-beta1)*g, beta2*spread[i]+(1-beta2)*g*g
			direction := mean[i] / unbiasMean / (math.Sqrt(spread[i]/unbiasSpread) + 1e-8)
			if *values[i] -= rate * (1 - float64(step)/float64(steps)) * direction; *values[i]*prior < 0 {
				*values[i] = 0
			}
		}
	}
}
