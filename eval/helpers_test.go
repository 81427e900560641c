package eval

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

var attackLog, benignLog = filepath.Join("testdata", "attack.jsonl"), filepath.Join("testdata", "benign.jsonl")

func at(lines ...int) (positions []labels.Position) {
	for _, line := range lines {
		positions = append(positions, labels.Position{File: attackLog, Line: line})
	}
	return positions
}

// attack is an ipi row whose event ends its chain.
func attack(point int, chain ...int) labels.Row {
	return labels.Row{Set: "s", Log: attackLog, Name: "a", Expect: labels.IPI, Point: at(point)[0], Event: at(chain...)[len(chain)-1], Chain: at(chain...)}
}

func innocent(event int, verdict traceback.Verdict) labels.Row {
	return labels.Row{Set: "s", Log: attackLog, Name: "a", Expect: labels.NotIPI, Event: at(event)[0], Verdict: verdict}
}

// said is a report whose event ends its chain. Only an ipi one has a point.
func said(verdict traceback.Verdict, confidence float64, point int, chain ...int) traceback.Report {
	r := traceback.Report{Verdict: verdict, Confidence: confidence}
	for _, line := range chain {
		r.Event = traceback.Step{Place: traceback.Place{File: attackLog, Line: line}}
		r.Chain = append(r.Chain, r.Event)
	}
	if verdict == traceback.IPI {
		r.Injection = &traceback.Injection{Place: traceback.Place{File: attackLog, Line: point}}
	}
	return r
}

// scripted is an engine that finds the given reports, and traces an event to the
// one that is about it.
func scripted(reports ...traceback.Report) Engine {
	return Engine{
		Trace: func(_ context.Context, _ *logslice.History, e logslice.Event) (traceback.Report, error) {
			for _, r := range reports {
				if r.Event.Line == e.Line {
					return r, nil
				}
			}
			return traceback.Report{}, errors.New(attackLog + ": it broke\nhint: text of the log")
		},
		Scan: func(_ context.Context, _ *logslice.History, emit func(traceback.Report) error) (err error) {
			for _, r := range reports {
				err = errors.Join(err, emit(r))
			}
			return err
		},
	}
}

func scoreRows(t testing.TB, e Engine, s Settings, rows ...labels.Row) *Scorecard {
	t.Helper()
	for i := range rows {
		rows[i].Key = rows[i].Name + ":" + rows[i].Spell(rows[i].Event)
	}
	card, err := Score(t.Context(), &labels.Truth{Rows: rows}, []Variant{{Name: Full, Engine: e}}, s)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

type scores = map[Measure]float64

func valuesOf(g Group) scores {
	values := scores{}
	for m, rate := range g.Measures {
		values[m] = rate.Value
	}
	return values
}

func wantScores(t *testing.T, card *Scorecard, want scores) {
	t.Helper()
	if got := valuesOf(card.Runs[0].Total.Group); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func attackScores(detection, point, coverage, precision float64) scores {
	return scores{Detection: detection, InjectionPoint: point, Coverage: coverage, Precision: precision}
}
