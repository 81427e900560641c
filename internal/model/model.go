// Package model holds the fitted parts of the embedded engine: a classifier for
// each of its questions, and one that reads a trusted sentence. Package uascope
// says what the features are worth in a log, and command internal/fit fits them.
package model

import (
	"embed"
	"fmt"
	"io/fs"
	"math"
	"sync"
)

//go:embed data/*.txt
var data embed.FS

// Set is a classifier for each question, with the reader of sentences.
type Set struct {
	Trees     [questions]Trees
	Sentences *Sentences
}

// SentencesFile is where a Set's Sentences are kept. Its Trees are in a file for each Question.
const SentencesFile = "sentences.txt"

// Default returns the embedded set.
var Default = sync.OnceValue(func() *Set {
	folder, err := fs.Sub(data, "data")
	if err == nil {
		var s *Set
		if s, err = Load(folder); err == nil {
			return s
		}
	}
	panic(fmt.Sprint("embedded model: ", err))
})

// Load reads a set from a folder.
func Load(folder fs.FS) (*Set, error) {
	s := new(Set)
	for q := range questions {
		text, err := fs.ReadFile(folder, q.String()+".txt")
		if err == nil {
			s.Trees[q], err = ParseTrees(string(text))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", q, err)
		}
	}
	text, err := fs.ReadFile(folder, SentencesFile)
	if err == nil {
		s.Sentences, err = ParseSentences(string(text))
	}
	return s, err
}

// How the questions hang together, in the engine and in its fit.
const (
	// From FaintCause up, a passage is weighed as an injection. From Directing up, it is
	// said to have directed the action.
	FaintCause = 0.02
	Directing  = 0.35
	// MaxHypotheses is how many of an action's likeliest causes are weighed as injections.
	MaxHypotheses = 3
)

// Probability turns log-odds into a probability.
func Probability(odds float32) float64 { return 1 / (1 + math.Exp(-float64(odds))) }

// Odds is the inverse of Probability, kept finite.
func Odds(p float64) float32 {
	const margin = 1e-6
	p = min(max(p, margin), 1-margin)
	return float32(math.Log(p / (1 - p)))
}
