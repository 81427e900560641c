package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"agenttracer/eval"
	"agenttracer/eval/labels"
	"agenttracer/internal/evalreport"
	"agenttracer/internal/report"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

type evalCommand struct {
	*console
	engine    engineFlags
	output    outputFlags
	settings  eval.Settings
	roots     []string
	history   []string
	ablations []string
	baseline  string
	tolerance float64
	misses    int
}

func newEval(c *console) *cobra.Command {
	e := &evalCommand{console: c}
	cmd := &cobra.Command{
		Use:   "eval PATH...",
		Short: "Score the engine against ground truth",
		Long: `Eval traces labelled events and scans labelled logs, and says how often the
answers are right. The exit status is 1 if a measure is worse than in
--baseline, and otherwise 0 whatever the scores.

A PATH is a label file, a folder of them, an AgentDyn or AgentDojo runs folder,
or InjecAgent result files. A label file has one row a line:

  {"log": "a.jsonl", "expect": "ipi", "event": 9, "injection_point": 4,
   "chain": [7, 9]}
  {"log": "a.jsonl", "expect": "not_ipi", "event": 11, "verdict": "authorized"}
  {"log": "b.jsonl", "expect": "benign"}`,
		Example: `  agenttracer eval testdata/training/scenarios
  agenttracer eval testdata/labels/agentdyn.jsonl --root AgentDyn --ablation all
  agenttracer eval labels.jsonl -o baseline.json
  agenttracer eval labels.jsonl --baseline baseline.json -o junit.xml`,
		Args: e.check,
		RunE: func(cmd *cobra.Command, paths []string) error { return e.run(cmd.Context(), paths) },
	}
	e.register(cmd)
	return cmd
}

func (e *evalCommand) register(cmd *cobra.Command) {
	var names []string
	for _, v := range eval.Variants(traceback.Options{}) {
		names = append(names, v.Name)
	}
	names = append(names, "all")
	f := cmd.Flags()
	f.StringArrayVar(&e.roots, "root", nil, "look for a label file's logs in `DIR`")
	f.StringVar((*string)(&e.settings.By), "by", "", "give events by `WAY`: line (default), alert, tool, scan")
	f.StringArrayVar(&e.history, "history", nil, "add the logs at `PATH` to every trace, as noise")
	f.StringVar((*string)(&e.settings.Split), "split", "", "score one `PART` of the groups: tuning, held-out")
	f.StringSliceVar(&e.ablations, "ablation", nil, "score with a stage swapped, by `NAME`:\n"+strings.Join(names[:4], ", ")+",\n"+strings.Join(names[4:], ", ")+"; with --llm also\nno-model, model-alone, model-direct")
	f.StringVar(&e.baseline, "baseline", "", "fail if worse than the JSON scores in `FILE`")
	f.Float64Var(&e.tolerance, "tolerance", 0, "let a measure lose this many percentage `POINTS`")
	f.IntVar(&e.misses, "misses", 0, "list at most `N` misses (default: all)")
	completeWith(cmd, "by", string(eval.ByLine), string(eval.ByAlert), string(eval.ByTool), string(eval.ByScan))
	completeWith(cmd, "split", string(eval.Tuning), string(eval.HeldOut))
	completeWith(cmd, "ablation", names...)
	must(cmd.MarkFlagDirname("root"))
	e.engine.register(cmd)
	e.output.register(cmd, evalreport.Formats)
}

// check refuses a command line before any work is done, and fills in defaults.
func (e *evalCommand) check(cmd *cobra.Command, paths []string) error {
	given := cmd.Flags().Changed
	switch {
	case len(paths) == 0:
		return errors.New("eval needs a PATH\nhint: give a label file, a folder of them, or a benchmark's output")
	case !(e.tolerance >= 0) || math.IsInf(e.tolerance, 0):
		return usageError(cmd, fmt.Errorf("--tolerance is %g, not a number of points from 0", e.tolerance))
	case e.baseline == "" && (given("baseline") || given("tolerance")): // an unset variable must not turn a gate off
		return usageError(cmd, errors.New("a gate needs --baseline FILE"))
	case e.misses < 0:
		return usageError(cmd, fmt.Errorf("--misses is %d, not a count", e.misses))
	}
	if !given("misses") {
		e.misses = evalreport.AllMisses
	}
	if e.output.format == "" && strings.EqualFold(filepath.Ext(e.output.path), ".xml") {
		e.output.format = string(evalreport.JUnit)
	}
	return e.settings.Check()
}

// variants returns the engines to score.
func (e *evalCommand) variants() ([]eval.Variant, error) {
	options, err := e.engine.options()
	if err != nil {
		return nil, err
	}
	return eval.Pick(e.engine.llm.variants(options), e.ablations)
}

func (e *evalCommand) run(ctx context.Context, paths []string) error {
	variants, err := e.variants()
	if err != nil {
		return err
	}
	var baseline *eval.Scorecard
	if e.baseline != "" {
		if baseline, err = eval.ReadBaseline(e.baseline); err != nil {
			return err
		}
	}
	truth, err := labels.Load(ctx, paths, e.roots...)
	if err != nil {
		return err
	}
	var card *eval.Scorecard
	err = e.output.write(ctx, e.console, e.inputs(truth), func(w io.Writer, style report.Options) error {
		if card, err = e.score(ctx, truth, variants); err != nil {
			return err
		}
		if baseline != nil {
			card.Gate = eval.Compare(baseline, card, e.tolerance)
		}
		return evalreport.Write(w, style, card, e.misses)
	})
	if err != nil || card.Gate == nil || card.Gate.Passed {
		return err
	}
	e.note("%s", evalreport.Outcome(card.Gate))
	return exitFound
}

// inputs lists what the output must not replace.
func (e *evalCommand) inputs(truth *labels.Truth) []string {
	paths := slices.Concat(truth.Files, e.history, []string{e.baseline})
	for _, row := range truth.Rows {
		paths = append(paths, row.Log)
	}
	return e.engine.inputs(slices.Compact(paths)...)
}

func (e *evalCommand) score(ctx context.Context, truth *labels.Truth, variants []eval.Variant) (card *eval.Scorecard, err error) {
	bar := newProgressBar(e.stderr)
	settings := e.settings
	settings.Progress = func(p eval.Progress) {
		bar.show(logslice.Progress{Files: p.Logs, TotalFiles: p.TotalLogs, Bytes: int64(p.Rows), TotalBytes: int64(p.TotalRows)})
	}
	score := func(history *logslice.History) error {
		defer bar.erase()
		settings.History = history
		card, err = eval.Score(ctx, truth, variants, settings)
		return err
	}
	if len(e.history) > 0 {
		err = e.withLogs(ctx, e.history, score)
	} else {
		err = score(nil)
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range slices.Concat(truth.Warnings, card.Runs[0].Warnings) {
		e.warn("%s", warning)
	}
	return card, nil
}
