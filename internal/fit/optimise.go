package main

import (
	"math"
	"slices"

	"agenttracer/uascope"
)

// example is one contest with its known outcome. Each group is one side of the
// contest, and scores as its best option does, as in the engine.
type example struct {
	groups []group
	weight float64
	family string
}

type group struct {
	right   bool
	options []option
}

// option is an explanation's findings, the request's, and the pairs among them.
type option struct {
	own, context, pairs []uascope.Finding
}

func (o *option) score(w *uascope.Weights) float64 {
	score := 0.0
	for _, f := range o.own {
		score += w.Signals[f.Signal].Weight * f.Strength
	}
	for _, f := range o.pairs {
		score += w.Pairs[f.Signal].Weight * f.Strength
	}
	return score
}

// loss returns the example's negative log-likelihood. If push is not nil it is
// given the loss's slope in the score of each group's best option.
func (e *example) loss(w *uascope.Weights, push func(*option, float64)) float64 {
	var best [8]*option
	var odds [8]float64
	var all, right float64
	for i, g := range e.groups {
		top := math.Inf(-1)
		for j := range g.options {
			if score := g.options[j].score(w); score > top {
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

// pairPull is how much more firmly than a signal a pair is held, near zero. A
// pair was chosen by the data, with no judgement behind it.
const pairPull = 2

// optimise runs Adam on the examples' loss plus a pull towards each prior. A
// signal keeps the sign of its prior, so that a report's evidence reads true.
func optimise(w *uascope.Weights, examples []example, pull float64) (loss float64) {
	const steps, rate, beta1, beta2 = 90, 0.1, 0.9, 0.99
	pairUp(w, examples)
	n := len(w.Signals)
	mean, spread := make([]float64, n+len(w.Pairs)), make([]float64, n+len(w.Pairs))
	for step := 1.0; step <= steps; step++ {
		grad := make([]float64, len(mean))
		loss = 0
		for i := range examples {
			loss += examples[i].loss(w, func(o *option, slope float64) {
				for _, f := range o.own {
					grad[f.Signal] += slope * f.Strength
				}
				for _, f := range o.pairs {
					grad[n+f.Signal] += slope * f.Strength
				}
			})
		}
		move := func(i int, weight *float64, prior, pull float64) {
			g := grad[i] + pull*(*weight-prior)
			mean[i], spread[i] = beta1*mean[i]+(1-beta1)*g, beta2*spread[i]+(1-beta2)*g*g
			direction := mean[i] / (1 - math.Pow(beta1, step)) / (math.Sqrt(spread[i]/(1-math.Pow(beta2, step))) + 1e-8)
			if *weight -= rate * (1 - step/(steps+1)) * direction; *weight*prior < 0 {
				*weight = 0
			}
		}
		for i := range w.Signals {
			move(i, &w.Signals[i].Weight, w.Signals[i].Prior, pull)
		}
		for i := range w.Pairs {
			move(n+i, &w.Pairs[i].Weight, 0, pairPull*pull)
		}
	}
	return loss
}

func pairUp(w *uascope.Weights, examples []example) {
	for _, e := range examples {
		for _, g := range e.groups {
			for i := range g.options {
				o := &g.options[i]
				o.pairs = slices.Collect(w.Together(o.own, o.context))
			}
		}
	}
}
