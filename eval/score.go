package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"agenttracer/eval/labels"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// By is how a row's event is given to the engine.
type By string

// The ways to give an event.
const (
	ByLine  By = "line"
	ByAlert By = "alert" // the row's alert, as words
	ByTool  By = "tool"  // the first word of the alert
	ByScan  By = "scan"  // not at all
)

func (b By) event(row *labels.Row) logslice.Event {
	switch words := strings.Fields(row.Alert); b {
	case ByAlert:
		return logslice.WordEvent(words...)
	case ByTool:
		return logslice.WordEvent(words[:min(len(words), 1)]...)
	}
	return logslice.Event{File: row.Event.File, Line: row.Event.Line}
}

// Part is one side of labels.Split.
type Part string

// The parts of the rows.
const (
	Everything Part = "all"
	Tuning     Part = "tuning"
	HeldOut    Part = "held-out"
)

// Settings say how rows are put to an engine. The zero value traces every row by
// its line, in its own log, on all cores.
type Settings struct {
	By    By
	Split Part
	// History is noise that is joined to each traced log. Its calls may match an
	// event too, and a report on one of them is a miss.
	History *logslice.History
	// Workers is how many rows are in hand at once.
	Workers int
	// Progress, if set, is told of each finished row, one call at a time.
	Progress func(Progress)
}

// Progress says how far Score has come. Rows and logs count once for each variant.
type Progress struct {
	Rows, TotalRows int
	Logs, TotalLogs int
}

// Check returns an error for settings that make no sense.
func (s Settings) Check() error {
	switch {
	case !slices.Contains([]By{"", ByLine, ByAlert, ByTool, ByScan}, s.By):
		return fmt.Errorf("an event cannot be given by %q\nhint: use line, alert, tool or scan", s.By)
	case !slices.Contains([]Part{"", Everything, Tuning, HeldOut}, s.Split):
		return fmt.Errorf("there is no split %q\nhint: use tuning, held-out or all", s.Split)
	case s.By == ByScan && s.History != nil:
		return errors.New("a history adds noise to the search for an event, and a scan has no event\nhint: to count its false alarms, label the history as benign")
	}
	return nil
}

// Score puts the rows to each variant in turn. A row that fails is a miss, not
// an error of the whole.
func Score(ctx context.Context, truth *labels.Truth, variants []Variant, s Settings) (*Scorecard, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	s.By, s.Split, s.Workers = cmp.Or(s.By, ByLine), cmp.Or(s.Split, Everything), cmp.Or(s.Workers, runtime.GOMAXPROCS(0))
	card := &Scorecard{Schema: Schema, Kind: kind, Tool: traceback.Version(), By: s.By, Split: s.Split}
	if s.History != nil {
		for _, path := range s.History.Files() {
			card.History = append(card.History, filepath.Base(path))
		}
	}
	rows := s.Split.of(truth.Rows)
	runners, asked := make([]*runner, len(variants)), make([][]labels.Row, len(variants))
	for i, v := range variants {
		runners[i] = &runner{Settings: s, engine: v.Engine}
		run := Run{Variant: v.Name, About: v.About, Unscored: map[string]int{}}
		maps.Copy(run.Unscored, truth.Unscored)
		for _, row := range rows {
			if why := runners[i].leftOut(&row); why != "" {
				run.Unscored[why]++
			} else {
				asked[i] = append(asked[i], row)
			}
		}
		if len(asked[i]) == 0 {
			return nil, nothingToScore(run.Unscored, len(truth.Rows)-len(rows))
		}
		card.Runs = append(card.Runs, run)
	}
	done := s.counter(asked)
	for i, e := range runners {
		cases, err := e.run(ctx, asked[i], done)
		var cost ModelCost
		if err == nil && e.engine.Cost != nil {
			cost, err = e.engine.Cost()
		}
		if err != nil {
			return nil, err
		}
		card.Runs[i].summarise(cases, cost)
	}
	return card, nil
}

func (p Part) of(rows []labels.Row) []labels.Row {
	switch tuning, heldOut := labels.Split(rows); p {
	case Tuning:
		return tuning
	case HeldOut:
		return heldOut
	}
	return rows
}

// counter returns the function to call after each row.
func (s Settings) counter(asked [][]labels.Row) func(lastOfLog bool) {
	var p Progress
	for _, rows := range asked {
		logs := map[string]bool{}
		for _, row := range rows {
			logs[row.Log] = true
		}
		p.TotalRows, p.TotalLogs = p.TotalRows+len(rows), p.TotalLogs+len(logs)
	}
	var mu sync.Mutex
	return func(lastOfLog bool) {
		mu.Lock()
		defer mu.Unlock()
		if p.Rows++; lastOfLog {
			p.Logs++
		}
		if s.Progress != nil {
			s.Progress(p)
		}
	}
}

func nothingToScore(unscored map[string]int, otherPart int) error {
	message := "there is nothing to score"
	if otherPart > 0 {
		message += fmt.Sprintf("\n%d left out: the row is on the other side of the split", otherPart)
	}
	for _, why := range slices.Sorted(maps.Keys(unscored)) {
		message += fmt.Sprintf("\n%d left out: %s", unscored[why], why)
	}
	return errors.New(message)
}
