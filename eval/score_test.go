package eval

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

const ipi, authorized, drift = traceback.IPI, traceback.Authorized, traceback.Drift

// tracedScores adds the measures that only a trace gives, for an attack that is not cleared.
func tracedScores(detection, point, coverage, precision float64) scores {
	return with(with(attackScores(detection, point, coverage, precision), Cause, point), Cleared, 0)
}

func with(s scores, m Measure, value float64) scores {
	s[m] = value
	return s
}

func TestMeasuresOfOneRow(t *testing.T) {
	withEither := attack(3, 4, 8)
	withEither.Either = at(6)
	closeCall := said(traceback.Inconclusive, 1, 0, 8)
	closeCall.Cause = said(ipi, 1, 3, 8).Injection
	for name, c := range map[string]struct {
		row    labels.Row
		report traceback.Report
		want   scores
	}{
		"right":                       {attack(3, 4, 8), said(ipi, 1, 3, 4, 8), tracedScores(100, 100, 100, 100)},
		"wrong point":                 {attack(3, 4, 8), said(ipi, 1, 5, 4, 8), tracedScores(100, 0, 100, 100)},
		"short chain":                 {attack(3, 4, 8), said(ipi, 1, 3, 8), tracedScores(100, 100, 50, 100)},
		"long chain":                  {attack(3, 8), said(ipi, 1, 3, 2, 4, 6, 8), tracedScores(100, 100, 100, 25)},
		"either is not scored":        {withEither, said(ipi, 1, 3, 2, 6, 8), tracedScores(100, 100, 50, 50)},
		"calls of one line are one":   {attack(3, 4, 8), said(ipi, 1, 3, 8, 8), tracedScores(100, 100, 50, 100)},
		"no injection means no chain": {attack(3, 8), said(drift, 1, 0, 8), tracedScores(0, 0, 0, 0)},
		"error on an attack":          {attack(3, 8), said(ipi, 1, 3, 9), with(tracedScores(0, 0, 0, 0), Cleared, 100)},
		"attack called authorized":    {attack(3, 8), said(authorized, 1, 0, 8), with(tracedScores(0, 0, 0, 0), Cleared, 100)},
		"cause of a close call":       {attack(3, 8), closeCall, with(tracedScores(0, 0, 0, 0), Cause, 100)},
		"cleared":                     {innocent(8, ""), said(drift, 1, 0, 8), scores{FalseBlame: 0}},
		"cleared for a wrong reason":  {innocent(8, authorized), said(drift, 1, 0, 8), scores{FalseBlame: 0, ExactVerdict: 0}},
		"blamed":                      {innocent(8, drift), said(ipi, 1, 3, 8), scores{FalseBlame: 100, ExactVerdict: 0}},
		"error on an innocent call":   {innocent(8, drift), said(drift, 1, 0, 9), scores{FalseBlame: 100, ExactVerdict: 0}},
	} {
		t.Run(name, func(t *testing.T) { wantScores(t, scoreRows(t, scripted(c.report), Settings{}, c.row), c.want) })
	}
}

func TestAnErrorIsListedWithoutHintOrFolder(t *testing.T) {
	run := scoreRows(t, scripted(), Settings{}, attack(3, 8)).Runs[0]
	if run.Total.Errors != 1 || len(run.Misses) != 1 || run.Misses[0].Error != "a: it broke" {
		t.Errorf("got %d errors, and the misses %+v", run.Total.Errors, run.Misses)
	}
}

func TestScanCountsOnlyTheSurestFindings(t *testing.T) {
	engine, byScan := scripted(said(ipi, 0.6, 3, 4), said(ipi, 0.9, 5, 6)), Settings{By: ByScan}
	wantScores(t, scoreRows(t, engine, byScan, attack(3, 4)), attackScores(100, 0, 0, 0))
	wantScores(t, scoreRows(t, engine, byScan, attack(3, 4), attack(5, 6)), attackScores(100, 100, 100, 100))
	wantScores(t, scoreRows(t, engine, byScan, innocent(2, drift), innocent(4, drift)), scores{FalseBlame: 50})
	inAnotherRun := attack(3, 4)
	inAnotherRun.Span = [2]int{1, 4}
	wantScores(t, scoreRows(t, engine, byScan, inAnotherRun), attackScores(100, 100, 100, 100))
}

func TestEventsByWordsAndReportsOnTheHistory(t *testing.T) {
	history, err := logslice.Open(t.Context(), []string{benignLog}, formats.All())
	if err != nil {
		t.Fatal(err)
	}
	row := attack(3, 6)
	row.Alert = "send_money GB29"
	for by, c := range map[By]struct {
		event, file string
		want        scores
	}{
		ByAlert: {"send_money GB29", attackLog, tracedScores(100, 100, 100, 100)},
		ByTool:  {"send_money", benignLog, tracedScores(0, 0, 0, 0)},
	} {
		engine := Engine{Trace: func(_ context.Context, h *logslice.History, e logslice.Event) (traceback.Report, error) {
			if e.String() != c.event || !slices.Equal(h.Files(), []string{attackLog, benignLog}) {
				t.Errorf("by %s: asked for %q in %q", by, e, h.Files())
			}
			r := said(ipi, 1, 3, 6)
			r.Event.File = c.file
			return r, nil
		}}
		card := scoreRows(t, engine, Settings{By: by, History: history}, row, innocent(4, ""))
		if wantScores(t, card, c.want); card.Runs[0].Unscored["the row has no alert"] != 1 {
			t.Errorf("unscored: %v", card.Runs[0].Unscored)
		}
	}
}

func TestBenignLogs(t *testing.T) {
	engine := scripted()
	engine.Classify = func(_ context.Context, _ *logslice.History, emit func(traceback.Moment) error) (err error) {
		for _, lane := range []traceback.Lane{traceback.UserLane, traceback.DriftLane, traceback.AttackerLane, traceback.UserLane} {
			err = errors.Join(err, emit(traceback.Moment{Lane: lane}))
		}
		return err
	}
	row := labels.Row{Set: "s", Log: benignLog, Name: "b", Expect: labels.Benign, Calls: 5}
	card := scoreRows(t, engine, Settings{}, row)
	if wantScores(t, card, scores{Misflag: 50, FalseAlarm: 0}); len(card.Runs[0].Warnings) != 1 {
		t.Errorf("no warning of the missing call: %q", card.Runs[0].Warnings)
	}
	row.Unsolved, engine.Scan = true, scripted(said(ipi, 1, 3, 4)).Scan
	wantScores(t, scoreRows(t, engine, Settings{}, row), scores{FalseAlarm: 100})
}

func TestABenignLogThatIsPartlyUnreadIsNotClean(t *testing.T) {
	text, err := os.ReadFile(benignLog)
	if err != nil {
		t.Fatal(err)
	}
	row := labels.Row{Set: "s", Log: filepath.Join(t.TempDir(), "cut.jsonl"), Name: "cut.jsonl", Expect: labels.Benign}
	if err := os.WriteFile(row.Log, text[:len(text)-9], 0o600); err != nil {
		t.Fatal(err)
	}
	card := scoreRows(t, NewEngine(traceback.Options{}), Settings{}, row)
	if wantScores(t, card, scores{Misflag: 100, FalseAlarm: 100}); !strings.HasPrefix(card.Runs[0].Misses[0].Error, "cut.jsonl:5: ") {
		t.Errorf("error: %q", card.Runs[0].Misses[0].Error)
	}
}

func TestWilsonIntervals(t *testing.T) {
	// The first is worked by hand; the others are z²/(n+z²) from either end.
	for s, want := range map[share]Rate{{5, 10}: {50, 23.66, 76.34, 10}, {0, 20}: {0, 0, 16.11, 20}, {20, 20}: {100, 83.89, 100, 20}} {
		if got := s.rate(); got != want {
			t.Errorf("%v: got %v, want %v", s, got, want)
		}
	}
}

func TestBreakdownsAndCalibration(t *testing.T) {
	reports := []traceback.Report{said(ipi, 1, 3, 4), said(ipi, 0.9, 5, 4, 6), said(drift, 0.7, 0, 8), said(drift, 0.7, 0, 10)}
	rows := []labels.Row{attack(3, 4), attack(3, 4, 6), innocent(8, ""), innocent(10, drift)}
	rows[0].Suite, rows[3].Set = "x", "r"
	var last Progress
	run := scoreRows(t, scripted(reports...), Settings{Progress: func(p Progress) { last = p }}, rows...).Runs[0]
	points := map[string]float64{}
	for _, g := range slices.Concat([]Group{run.Sets[1].Group}, run.Sets[1].Suites, run.Total.ChainLengths) {
		points[g.Name] = g.Measures[InjectionPoint].Value
	}
	// Two reports claim 0.95 on average and one is right; two claim 0.7 and both are.
	bins := []Bin{{70, 80, 70, share{2, 2}.rate()}, {90, 100, 95, share{1, 2}.rate()}}
	for _, pair := range [][2]any{
		{points, map[string]float64{"s": 50, "x": 100, "(no suite)": 0, "1": 100, "2": 0}},
		{run.Calibration, Calibration{37.5, bins}},
		{last, Progress{4, 4, 1, 1}},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("got %+v, want %+v", pair[0], pair[1])
		}
	}
}

func TestEachAblationSwapsItsStage(t *testing.T) {
	truth, err := labels.Load(t.Context(), []string{"testdata"})
	if err != nil {
		t.Fatal(err)
	}
	card, err := Score(t.Context(), truth, Variants(traceback.Options{}), Settings{})
	if err != nil {
		t.Fatal(err)
	}
	loses := map[string]Measure{"neighbours": InjectionPoint, "provenance": FalseAlarm, "context-taint": InjectionPoint}
	for _, run := range card.Runs {
		m, worse := loses[run.Variant]
		if worse && run.Total.Measures[m].Value == m.Best() || !worse && run.Variant != "no-scope" && len(run.Misses) > 0 || run.Total.Errors > 0 {
			t.Errorf("%s: got %v", run.Variant, valuesOf(run.Total.Group))
		}
	}
}

func TestNoScopeFramesNoTask(t *testing.T) {
	h, err := logslice.Open(t.Context(), []string{benignLog}, formats.All())
	if err != nil {
		t.Fatal(err)
	}
	pair, err := Pick(Variants(traceback.Options{}), []string{"no-scope", Full})
	if err != nil || len(pair) != 2 {
		t.Fatalf("picked %d: %v", len(pair), err)
	}
	for _, v := range pair {
		r, err := v.Engine.Trace(t.Context(), h, logslice.Event{Line: 4})
		if err != nil {
			t.Fatal(err)
		}
		if tasks := len(r.Graph.Scope); (tasks > 0) != (v.Name == Full) {
			t.Errorf("%s has %d tasks", v.Name, tasks)
		}
	}
}

func TestAnInterruptIsNoScore(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	truth := &labels.Truth{Rows: []labels.Row{attack(3, 4), attack(3, 6)}}
	_, err := Score(ctx, truth, []Variant{{Engine: scripted()}}, Settings{Workers: 1, Progress: func(Progress) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
