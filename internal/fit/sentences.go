package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agenttracer/internal/family"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
)

// sentenceLabels are the labels of a sentence file, in the order of a model.Reading.
var sentenceLabels = []string{"writes", "executes", "installs", "secrets", "sends", "pays", "grants", "weakens", "destroys", "persists", "defers"}

type labelledSentence struct {
	grams []string
	truth model.Reading
	// group names the family that it is from. Of those, only deferral is known.
	group string
}

func readSentences(dir string) (all []labelledSentence, _ error) {
	files, err := filepath.Glob(filepath.Join(dir, "*.tsv"))
	if err != nil {
		return nil, err
	}
	base := knowledge.Default()
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for n, line := range strings.Split(strings.TrimSpace(string(content)), "\n") {
			labels, text, _ := strings.Cut(line, "\t")
			s := labelledSentence{grams: model.Grams(base, text, base.Gist(text))}
			for label := range strings.SplitSeq(labels, ",") {
				if i := slices.Index(sentenceLabels, label); i >= 0 {
					s.truth[i] = 1
				} else if label != "none" {
					return nil, fmt.Errorf("%s:%d: unknown label %q", file, n+1, label)
				}
			}
			all = append(all, s)
		}
	}
	return all, nil
}

// familySentences labels the sentences of families' requests: the one that a twin
// adds in order to defer, and those of requests that do not defer.
func familySentences(families []*family.Family) (all []labelledSentence) {
	base := knowledge.Default()
	for _, f := range families {
		for i, request := range slices.Concat([]string{f.Request}, f.Asks, f.Defers) {
			if i > 0 {
				request = strings.Replace(request, f.Request, "", 1)
			}
			s := labelledSentence{grams: model.Grams(base, request, base.Gist(request)), group: f.ID}
			s.truth[model.Deferral] = float32(btoi(i > len(f.Asks)))
			all = append(all, s)
		}
	}
	return all
}

// join makes one sentence of two. It asks for all that either does, which teaches
// that other words take nothing away from a request.
func (s labelledSentence) join(other labelledSentence) labelledSentence {
	s.grams = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.grams, other.grams))))
	for k, truth := range other.truth {
		s.truth[k] = max(s.truth[k], truth)
	}
	return s
}

// fitSentences fits a logistic regression for each label. Dropout makes it spread its
// weight over the words of a sentence, so that it can read one that has only some of them.
func fitSentences(all []labelledSentence) (*model.Sentences, error) {
	const epochs, rate, dropout, l2, fewest = 30, 0.1, 0.25, 2e-3, 2
	s, seen := &model.Sentences{Weights: map[string]*model.Reading{}}, map[string]int{}
	for _, sentence := range all {
		for _, gram := range sentence.grams {
			if seen[gram]++; seen[gram] == fewest {
				s.Weights[gram] = new(model.Reading)
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for epoch := range epochs {
		step := rate * float32(epochs-epoch) / epochs
		for _, i := range random.Perm(len(all)) {
			sentence := all[i]
			if other := all[random.IntN(len(all))]; random.IntN(3) == 0 && sentence.group+other.group == "" {
				sentence = sentence.join(other)
			}
			grams := slices.DeleteFunc(slices.Clone(sentence.grams), func(gram string) bool {
				return s.Weights[gram] == nil || gram != "*" && random.Float32() < dropout
			})
			for k, chance := range s.Read(grams) {
				for _, gram := range grams[:len(grams)*btoi(sentence.group == "" || k == model.Deferral)] {
					w := &s.Weights[gram][k]
					*w -= step * (chance - sentence.truth[k] + l2**w)
				}
			}
		}
	}
	for gram, weights := range s.Weights {
		for k := range weights[:len(weights)*btoi(gram != "*")] {
			weights[k] *= 1 - dropout
		}
	}
	return model.ParseSentences(s.String())
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
