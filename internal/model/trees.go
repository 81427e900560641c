package model

import (
	"fmt"
	"strconv"
	"strings"
)

// Trees is a classifier of boosted decision trees.
type Trees []Tree

// Tree is a decision tree in prefix order: a test is followed by its branch for
// values up to the threshold, and then by its other.
type Tree []Node

// Node is a test, or with Above zero a leaf.
type Node struct {
	// Value is a test's threshold, or a leaf's log-odds.
	Value   float32
	Feature Feature
	// Above is the index of the branch for values over the threshold.
	Above uint8
}

// Odds returns the classifier's answer as log-odds.
func (ts Trees) Odds(v *Vector) (sum float32) {
	for _, t := range ts {
		sum += t.Odds(v)
	}
	return sum
}

// Odds returns the value of the leaf that v reaches.
func (t Tree) Odds(v *Vector) float32 {
	at := uint8(0)
	for {
		switch n := &t[at]; {
		case n.Above == 0:
			return n.Value
		case v[n.Feature] > n.Value:
			at = n.Above
		default:
			at++
		}
	}
}

// String writes a tree on each line.
func (ts Trees) String() string {
	var b strings.Builder
	b.WriteString("# Written by internal/fit. A tree on each line, in prefix order: feature>threshold, its no, its yes.\n")
	for _, t := range ts {
		words := make([]string, len(t))
		for i, n := range t {
			if words[i] = strconv.FormatFloat(float64(n.Value), 'g', -1, 32); n.Above != 0 {
				words[i] = Specs[n.Feature].Name + ">" + words[i]
			}
		}
		b.WriteString(strings.Join(words, " ") + "\n")
	}
	return b.String()
}

// ParseTrees is the inverse of String.
func ParseTrees(text string) (Trees, error) {
	features := make(map[string]Feature, len(Specs))
	for i, spec := range Specs {
		features[spec.Name] = Feature(i)
	}
	var ts Trees
	var open []int // the tests whose second branch is yet to come
	for line := range strings.Lines(text) {
		if line[0] == '#' {
			continue
		}
		t := make(Tree, 0, strings.Count(line, " ")+1)
		for word := range strings.SplitSeq(strings.TrimSpace(line), " ") {
			name, number, test := strings.Cut(word, ">")
			f, known := features[name]
			if !test {
				number = word
			}
			value, err := strconv.ParseFloat(number, 32)
			if err != nil || test && !known {
				return nil, fmt.Errorf("tree %d: cannot read %q", len(ts)+1, word)
			}
			if t = append(t, Node{Value: float32(value), Feature: f}); test {
				open = append(open, len(t)-1)
			} else if last := len(open) - 1; last >= 0 {
				t[open[last]].Above, open = uint8(len(t)), open[:last]
			}
		}
		ts = append(ts, t)
	}
	return ts, nil
}
