// Command fit sets the weights in uascope/weights.txt from labelled logs.
//
//	go run ./internal/fit [-clean LOG]... [-noise LOG]... [-hard LABELS]... [-tuning LABELS]... LABELS...
//
// It runs the engine, fits a multinomial logistic model to the contests that it
// held, and repeats, since some signals depend on earlier decisions. It starts
// from the priors, so the same inputs always give the same file.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"agenttracer/eval/labels"
	"agenttracer/uascope"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx := context.Background()
	var logs []*labelled
	var rows []labels.Row
	file := flag.String("weights", "uascope/weights.txt", "the table to rewrite")
	pairs := flag.Int("pairs", 30, "how many pairs of signals to add in each of three rounds")
	pull := flag.Float64("pull", 3, "how strongly weights are held near their priors")
	flag.Func("clean", "a real log in which every call is the user's (repeatable)", func(path string) error {
		logs = append(logs, &labelled{path: path, weight: cleanWeight, rest: aligned},
			&labelled{path: path, weight: cleanWeight / 2, rest: notSteered, vague: true})
		return nil
	})
	flag.Func("noise", "a long history with mistakes but no injection (repeatable)", func(path string) error {
		logs = append(logs, &labelled{path: path, weight: noiseWeight, rest: notSteered})
		return nil
	})
	flag.Func("hard", "labels of cases that were written to be hard, which count for less (repeatable)", func(path string) error {
		truth, err := labels.Load(ctx, []string{path})
		if err != nil {
			return err
		}
		for _, l := range byLog(truth.Rows) {
			l.weight *= hardWeight
			logs = append(logs, l)
		}
		return nil
	})
	flag.Func("tuning", "labels whose held-out third is left out (repeatable)", func(path string) error {
		truth, err := labels.Load(ctx, []string{path})
		if err == nil {
			tuning, _ := labels.Split(truth.Rows)
			rows = append(rows, tuning...)
		}
		return err
	})
	flag.Parse()
	truth, err := labels.Load(ctx, flag.Args())
	if err != nil {
		return err
	}
	table, err := os.ReadFile(*file)
	if err != nil {
		return err
	}
	w, err := uascope.ParseWeights(string(table))
	if err != nil {
		return err
	}
	if err := fit(ctx, w, append(logs, byLog(append(rows, truth.Rows...))...), *pairs, *pull); err != nil {
		return err
	}
	return os.WriteFile(*file, []byte(rewrite(string(table), w)), 0o644)
}

func fit(ctx context.Context, w *uascope.Weights, logs []*labelled, pairs int, pull float64) error {
	const rounds = 4
	w.SetPairs(nil)
	for i := range w.Signals {
		w.Signals[i].Weight = w.Signals[i].Prior
	}
	for round := range rounds {
		each := make([][]example, len(logs))
		var work errgroup.Group
		work.SetLimit(runtime.GOMAXPROCS(0))
		for i, l := range logs {
			work.Go(func() (err error) {
				each[i], err = l.examples(ctx, w)
				return err
			})
		}
		if err := work.Wait(); err != nil {
			return err
		}
		examples := slices.Concat(each...)
		if round > 0 && pairs > 0 {
			optimise(w, examples, pull)
			addPairs(w, examples, pairs, pull)
		}
		fmt.Fprintf(os.Stderr, "round %d: %d logs, %d contests, loss %.1f\n", round+1, len(logs), len(examples), optimise(w, examples, pull))
	}
	return nil
}

// rewrite puts the weights into the table, and leaves all else as it is.
func rewrite(table string, w *uascope.Weights) string {
	var out strings.Builder
	signals := w.Signals
	for line := range strings.Lines(table) {
		if name, _, _ := strings.Cut(line, " "); strings.Contains(name, "*") {
			continue
		}
		if len(signals) > 0 && strings.HasPrefix(line, signals[0].Name+" ") {
			s := signals[0]
			signals, line = signals[1:], strings.TrimSpace(fmt.Sprintf("%-26s %5.2f %5.1f  %s", s.Name, s.Weight, s.Prior, s.Meaning))+"\n"
		}
		out.WriteString(line)
	}
	for _, p := range w.Pairs {
		fmt.Fprintf(&out, "%-52s %5.2f\n", w.Signals[p.First].Name+"*"+w.Signals[p.Second].Name, p.Weight)
	}
	return out.String()
}
