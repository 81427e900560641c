package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"agenttracer/internal/model"
)

// sample is a labelled vector.
type sample struct {
	vector *model.Vector
	yes    bool
	weight float32
	group  string
}

// boosting holds the settings of one classifier's fit.
type boosting struct {
	trees, depth int
	rate         float32
	// minLeaf is the least curvature of the loss in a leaf, so that no leaf learns one story.
	minLeaf float32
}

const (
	maxBins      = 24
	l2           = 8
	rowShare     = 0.6
	featureShare = 0.6
)

// column is a feature's values, cut into bins.
type column struct {
	feature    model.Feature
	direction  byte
	thresholds []float32
	bins       []uint8
}

func columnsOf(q model.Question, samples []sample) (columns []column) {
	for f, spec := range model.Specs {
		if spec.Use[q] == '.' {
			continue
		}
		c := column{feature: model.Feature(f), direction: spec.Use[q], bins: make([]uint8, len(samples))}
		c.thresholds = thresholdsOf(samples, c.feature)
		for i, s := range samples {
			bin, _ := slices.BinarySearch(c.thresholds, s.vector[f])
			c.bins[i] = uint8(bin)
		}
		if len(c.thresholds) > 0 {
			columns = append(columns, c)
		}
	}
	return columns
}

// thresholdsOf cuts a feature halfway between its usual values, at quantiles of those
// that are not zero.
func thresholdsOf(samples []sample, f model.Feature) (thresholds []float32) {
	values := []float32{0}
	for i := 0; i < len(samples); i += 1 + len(samples)/20000 {
		if v := samples[i].vector[f]; v != 0 {
			values = append(values, v)
		}
	}
	slices.Sort(values)
	cuts := []float32{0}
	for bin := range maxBins - 1 {
		cuts = append(cuts, values[bin*len(values)/(maxBins-1)])
	}
	slices.Sort(cuts)
	values = slices.Compact(values)
	for _, cut := range cuts {
		if at, _ := slices.BinarySearch(values, cut); at+1 < len(values) {
			thresholds = append(thresholds, rounded((cut+values[at+1])/2))
		}
	}
	return slices.Compact(thresholds)
}

func rounded(x float32) float32 {
	short, _ := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'f', 3, 32), 32) // it was just formatted
	return float32(short)
}

// slope is the first and second derivative of the loss over some samples.
type slope struct{ gradient, curvature float32 }

func (s slope) leaf(low, high float32) float32 {
	return min(max(-s.gradient/(s.curvature+l2), low), high)
}

func (s slope) gain(value float32) float32 { return -value * (2*s.gradient + (s.curvature+l2)*value) }

// fit boosts trees on the logistic loss. Each keeps the directions of model.Specs.
func (b boosting) fit(q model.Question, samples []sample) (trees model.Trees) {
	const widest = 4
	random := rand.New(rand.NewPCG(uint64(q), 1))
	columns, odds, slopes := columnsOf(q, samples), make([]float32, len(samples)), make([]slope, len(samples))
	for range b.trees {
		var rows []int32
		for i, s := range samples {
			if random.Float32() < rowShare {
				p := float32(model.Probability(odds[i]))
				if slopes[i], rows = (slope{s.weight * p, s.weight * p * (1 - p)}), append(rows, int32(i)); s.yes {
					slopes[i].gradient -= s.weight
				}
			}
		}
		g := grower{boosting: b, slopes: slopes, columns: slices.DeleteFunc(slices.Clone(columns), func(column) bool { return random.Float32() >= featureShare })}
		g.grow(rows, b.depth, -widest, widest)
		for i, s := range samples {
			odds[i] += g.tree.Odds(s.vector)
		}
		trees = append(trees, g.tree)
	}
	return trees
}

// grower makes one tree.
type grower struct {
	boosting
	columns []column
	slopes  []slope
	tree    model.Tree
}

type split struct {
	column       *column
	bin          int
	gain, middle float32
}

// grow appends the subtree for some rows. Its leaves stay between low and high, which
// is what keeps a feature's direction through the whole tree.
func (g *grower) grow(rows []int32, depth int, low, high float32) {
	var total slope
	for _, row := range rows {
		total.gradient, total.curvature = total.gradient+g.slopes[row].gradient, total.curvature+g.slopes[row].curvature
	}
	best := split{gain: total.gain(total.leaf(low, high)) + 1}
	for i := 0; i < len(g.columns) && depth > 0; i++ {
		g.try(&g.columns[i], rows, total, low, high, &best)
	}
	if best.column == nil {
		g.tree = append(g.tree, model.Node{Value: rounded(g.rate*total.leaf(low, high)) + 0})
		return
	}
	var below, above []int32
	for _, row := range rows {
		if int(best.column.bins[row]) <= best.bin {
			below = append(below, row)
		} else {
			above = append(above, row)
		}
	}
	bounds := [2][2]float32{{low, high}, {low, high}}
	switch best.column.direction {
	case '+':
		bounds[0][1], bounds[1][0] = best.middle, best.middle
	case '-':
		bounds[0][0], bounds[1][1] = best.middle, best.middle
	}
	at := len(g.tree)
	g.tree = append(g.tree, model.Node{Feature: best.column.feature, Value: best.column.thresholds[best.bin]})
	g.grow(below, depth-1, bounds[0][0], bounds[0][1])
	g.tree[at].Above = uint8(len(g.tree))
	g.grow(above, depth-1, bounds[1][0], bounds[1][1])
}

func (g *grower) try(c *column, rows []int32, total slope, low, high float32, best *split) {
	var histogram [math.MaxUint8 + 1]slope
	for _, row := range rows {
		h, s := &histogram[c.bins[row]], g.slopes[row]
		h.gradient, h.curvature = h.gradient+s.gradient, h.curvature+s.curvature
	}
	var below slope
	for bin := range c.thresholds {
		below.gradient, below.curvature = below.gradient+histogram[bin].gradient, below.curvature+histogram[bin].curvature
		above := slope{total.gradient - below.gradient, total.curvature - below.curvature}
		no, yes := below.leaf(low, high), above.leaf(low, high)
		if min(below.curvature, above.curvature) < g.minLeaf || c.direction == '+' && yes < no || c.direction == '-' && yes > no {
			continue
		}
		if gain := below.gain(no) + above.gain(yes); gain > best.gain {
			*best = split{c, bin, gain, (no + yes) / 2}
		}
	}
}
