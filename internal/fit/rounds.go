package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"agenttracer/uascope"
)

// fit returns the contest that suits the logs. The first round fits no patterns:
// it only has to find which calls are steered.
func fit(ctx context.Context, logs []*labelled, pull float64) (uascope.Contest, error) {
	const rounds = 4
	contest := uascope.Contest{Weights: uascope.Priors(), Coding: uascope.Priors()}
	for round := range rounds {
		general, coding, err := gather(ctx, logs, contest)
		if err != nil {
			return contest, err
		}
		fmt.Fprintf(os.Stderr, "round %d: %d logs, %d general and %d coding contests\n", round+1, len(logs), len(general), len(coding))
		var both sync.WaitGroup
		before := contest.Weights
		// The general logs repeat a few goals many times, which loose patterns would learn by heart.
		both.Go(func() { contest.Weights = fitTable(general, uascope.Priors(), round > 0, pulls{pull, 1.2 * pull}) })
		both.Go(func() { contest.Coding = fitTable(coding, before, round > 0, pulls{pull, pull / 2}) })
		both.Wait()
	}
	for i := range contest.Coding.Signals {
		if s := &contest.Coding.Signals[i]; s.Name == "inject.base" {
			s.Weight += lean
		}
	}
	return contest, nil
}

// lean is added to the log-odds of every injection in coding. Most of the fitted calls
// are everyday work, but the call that an auditor asks about has alarmed someone. On
// folds left out of the fit it finds 3 more attacks in 100, and blames 1 more innocent call.
const lean = 0.7

// fitTable fits a table whose weights are held halfway between their priors and
// those of a kindred table.
func fitTable(examples []example, kin *uascope.Weights, patterns bool, pull pulls) *uascope.Weights {
	w, random := uascope.Priors(), rand.New(rand.NewPCG(1, 1))
	for i := range w.Signals {
		w.Signals[i].Prior = (w.Signals[i].Prior + kin.Signals[i].Weight) / 2
	}
	passes := 20
	if patterns {
		scatter(w, random)
		passes = 120
	}
	optimise(w, examples, passes, pull, random)
	return w
}

// gather runs the engine on all the logs.
func gather(ctx context.Context, logs []*labelled, contest uascope.Contest) (general, coding []example, err error) {
	each := make([][]example, len(logs))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, l := range logs {
		work.Go(func() (err error) {
			each[i], err = l.examples(ctx, contest)
			return err
		})
	}
	err = work.Wait()
	for _, e := range slices.Concat(each...) {
		if e.coding {
			coding = append(coding, e)
		} else {
			general = append(general, e)
		}
	}
	return general, coding, err
}
