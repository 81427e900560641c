package model

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// Allowed lists the effects that a Reading speaks of, in its order.
var Allowed = [...]operation.Effect{
	operation.Writes, operation.Executes, operation.Installs, operation.ReadsSecret, operation.Sends,
	operation.Pays, operation.Grants, operation.Weakens, operation.Destroys, operation.Persists,
}

// Deferral is the index in a Reading of the chance that a sentence puts a text in charge.
const Deferral = len(Allowed)

// Reading holds the chance that a sentence allows each effect, and that it defers.
type Reading [Deferral + 1]float32

// Allows returns the chance that the sentence allows one of some effects.
func (r *Reading) Allows(effects operation.Effect) (chance float32) {
	for i, effect := range Allowed {
		if effects.Has(effect) {
			chance = max(chance, r[i])
		}
	}
	return chance
}

// Sentences reads what a trusted sentence allows, by logistic regression on its
// words, its pairs of words and what the knowledge base makes of it.
type Sentences struct {
	// Weights holds the log-odds that each gram adds.
	Weights map[string]*Reading
}

// Grams returns what Sentences weighs of a sentence and its frame.
func Grams(base *knowledge.Base, text string, f *knowledge.Frame) []string {
	const longest = 60
	stems := knowledge.Stems(text)
	stems = stems[:min(len(stems), longest)]
	grams := append(make([]string, 0, 2*len(stems)+8), "*")
	before := "^"
	var pairs strings.Builder // one allocation for them all
	pairs.Grow(2*min(len(text), 8*len(stems)) + len(stems) + 1)
	for _, stem := range stems {
		start := pairs.Len()
		pairs.WriteString(before)
		pairs.WriteByte('+')
		pairs.WriteString(stem)
		grams, before = append(grams, stem, pairs.String()[start:]), stem
	}
	for _, name := range base.ActionNames(f.Asks) {
		grams = append(grams, "asks:"+name)
	}
	for _, name := range base.Effects(f.Mentions).Names() {
		grams = append(grams, "names:"+name)
	}
	cue := func(name string, holds bool) {
		if holds {
			grams = append(grams, name)
		}
	}
	cue("cue:forbids", f.Forbids != 0)
	cue("cue:defers", f.Cues.Has(knowledge.Defers))
	cue("cue:question", f.Cues.Has(knowledge.Question))
	cue("cue:material", f.Cues.Has(knowledge.Material))
	cue("cue:guarded", base.Guarded(f.Topics).Count() > 0)
	slices.Sort(grams)
	return slices.Compact(grams)
}

// Read weighs a sentence's grams.
func (s *Sentences) Read(grams []string) (r Reading) {
	for _, gram := range grams {
		if weights := s.Weights[gram]; weights != nil {
			for i, w := range weights {
				r[i] += w
			}
		}
	}
	for i, odds := range r {
		r[i] = float32(Probability(odds))
	}
	return r
}

// hundredths is the unit of a stored weight.
const hundredths = 100

// String writes a gram on each line, with those of its weights that count.
func (s *Sentences) String() string {
	const least = 8
	var b strings.Builder
	b.WriteString("# Written by internal/fit. A gram, then its weights in hundredths: a to j are the effects of model.Allowed, and k is deferral.\n")
	for _, gram := range slices.Sorted(maps.Keys(s.Weights)) {
		line := ""
		for i, w := range s.Weights[gram] {
			if n := int(w * hundredths); max(n, -n) >= least {
				line += fmt.Sprintf(" %c%d", 'a'+i, n)
			}
		}
		if line != "" {
			b.WriteString(gram + line + "\n")
		}
	}
	return b.String()
}

// ParseSentences is the inverse of String.
func ParseSentences(text string) (*Sentences, error) {
	room := make([]Reading, strings.Count(text, "\n")+1)
	s := &Sentences{Weights: make(map[string]*Reading, len(room))}
	for line := range strings.Lines(text) {
		if line[0] == '#' {
			continue
		}
		gram, weights, _ := strings.Cut(strings.TrimSpace(line), " ")
		s.Weights[gram], room = &room[0], room[1:]
		r := s.Weights[gram]
		for word := range strings.FieldsSeq(weights) {
			n, err := strconv.Atoi(word[1:])
			if i := int(word[0] - 'a'); err == nil && i < len(r) {
				r[i] = float32(n) / hundredths
			} else {
				return nil, fmt.Errorf("%s: cannot read %q", gram, word)
			}
		}
	}
	return s, nil
}
