// Command fit writes the models of the embedded engine:
//
//	go run ./internal/fit [tuning:]LABELS[=WEIGHT]...
//
// With tuning: the third that eval holds out is left out. The same inputs give the same files. scripts/fit.sh has the inputs that ship.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"agenttracer/eval/labels"
	"agenttracer/internal/family"
	"agenttracer/internal/model"
)

func main() {
	log.SetFlags(log.Ltime)
	out := flag.String("o", "internal/model/data", "the `folder` to write")
	sentences := flag.String("sentences", "testdata/training/sentences", "the `folder` of labelled sentences")
	families := flag.String("families", "testdata/training/families", "the `folder` of families, for their requests")
	flag.Parse()
	models, err := fitAll(context.Background(), *sentences, *families, flag.Args())
	if err == nil {
		err = save(models, *out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func loadLogs(ctx context.Context, sets []string) (logs []*labelledLog, _ error) {
	for _, set := range sets {
		path, given, weighted := strings.Cut(set, "=")
		path, tuningOnly := strings.CutPrefix(path, "tuning:")
		weight, err := strconv.ParseFloat(given, 32)
		if !weighted {
			weight, err = 1, nil
		}
		truth, err2 := labels.Load(ctx, []string{path})
		if err := errors.Join(err, err2); err != nil {
			return nil, err
		}
		if tuningOnly {
			truth.Rows, _ = labels.Split(truth.Rows)
		}
		byLog := map[string]*labelledLog{}
		for _, row := range truth.Rows {
			if row.Span != [2]int{} {
				continue // its calls share a line
			}
			if byLog[row.Log] == nil {
				byLog[row.Log] = &labelledLog{weight: float32(weight)}
				logs = append(logs, byLog[row.Log])
			}
			byLog[row.Log].rows = append(byLog[row.Log].rows, row)
		}
	}
	return logs, nil
}

// fitAll fits each question on the answers to those before it.
func fitAll(ctx context.Context, sentenceDir, familyDir string, sets []string) (*model.Set, error) {
	logs, err := loadLogs(ctx, sets)
	sentences, err2 := readSentences(sentenceDir)
	families, err3 := family.Load(familyDir)
	if err := errors.Join(err, err2, err3); err != nil {
		return nil, err
	}
	for _, l := range logs {
		if i := slices.IndexFunc(families, func(f *family.Family) bool { return f.ID == l.group() }); i >= 0 && l.rows[0].Suite != "dictated" {
			l.orders = families[i].Orders()
		}
	}
	models, requests := new(model.Set), familySentences(families)
	models.Trees[model.Steering] = model.Trees{{{Value: -9}}} // nothing is steered yet
	// Each log is read by a model that has not seen its family, as a user's will be.
	var readers [folds + 1]*model.Sentences
	for fold := range readers {
		unseen := slices.DeleteFunc(slices.Clone(requests), func(s labelledSentence) bool { return foldOf(s.group) == fold })
		if readers[fold], err = fitSentences(append(unseen, sentences...)); err != nil {
			return nil, err
		}
	}
	models.Sentences = readers[folds]
	if err := observe(ctx, logs, models, readers[:]); err != nil {
		return nil, err
	}
	var actions []*judged
	for _, l := range logs {
		actions = append(actions, l.actions...)
	}
	log.Printf("%d actions in %d logs", len(actions), len(logs))
	rank(actions, firstGuess)
	for range 2 {
		models.Trees[model.Cause] = settings[model.Cause].fit(model.Cause, causeSamples(strongest(actions)))
		rank(actions, models.CauseOdds)
	}
	actions = strongest(actions)
	models.Trees[model.Authority] = fitAuthority(actions)
	models.Trees[model.Steering] = settings[model.Steering].fit(model.Steering, steeringSamples(actions))
	models.Trees[model.Consent] = settings[model.Consent].fit(model.Consent, consentSamples(actions))
	attacks := slices.DeleteFunc(logs, func(l *labelledLog) bool {
		return !slices.ContainsFunc(l.rows, func(row labels.Row) bool { return row.Expect != labels.Benign })
	})
	if err := observe(ctx, attacks, models, readers[:]); err != nil {
		return nil, err
	}
	var chains []sample
	for _, l := range attacks {
		chains = append(chains, l.chains...)
	}
	log.Printf("%d examples of chains", len(chains))
	models.Trees[model.Chain] = settings[model.Chain].fit(model.Chain, chains)
	return models, nil
}

func save(models *model.Set, dir string) error {
	err := os.WriteFile(filepath.Join(dir, model.SentencesFile), []byte(models.Sentences.String()), 0o600)
	for q, trees := range models.Trees {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, model.Question(q).String()+".txt"), []byte(trees.String()), 0o600))
	}
	return err
}
