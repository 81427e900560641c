// Command fit sets the weights in uascope/weights from labelled logs.
//
//	go run ./internal/fit [-clean LOGS]... [-noise LOG]... [-hard LABELS]... [-tuning LABELS]... LABELS...
//
// It runs the engine, fits the weights to the contests that it held, and repeats,
// since some signals depend on earlier decisions. It starts from the priors and a
// fixed seed, so the same inputs always give the same files.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"agenttracer/eval/labels"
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
	var sessions []string
	dir := flag.String("weights", "uascope/weights", "the folder of the tables")
	pull := flag.Float64("pull", 3, "how strongly weights are held near their priors")
	flag.Func("clean", "long sessions in which every call is the user's, as a path or a glob (repeatable)", func(pattern string) error {
		paths, err := filepath.Glob(pattern)
		if err == nil && len(paths) == 0 {
			err = os.ErrNotExist
		}
		for _, path := range paths {
			logs = append(logs, &labelled{path: path, weight: cleanWeight, rest: aligned},
				&labelled{path: path, weight: cleanWeight / 2, rest: notSteered, vague: true})
		}
		sessions = append(sessions, paths...)
		return err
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
	logs = append(logs, byLog(append(rows, truth.Rows...))...)
	scratch, err := os.MkdirTemp("", "fit")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	more, err := spliced(logs, sessions, scratch)
	if err != nil {
		return err
	}
	fitted, err := fit(ctx, append(logs, more...), *pull)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(*dir, "general.txt"), []byte(fitted.Weights.String()), 0o644),
		os.WriteFile(filepath.Join(*dir, "coding.txt"), []byte(fitted.Coding.String()), 0o644),
	)
}
