// Package eval scores the engine against ground truth, and gates on the result.
//
// Load rows with package labels, and pass them to [Score] with one or more of
// [Variants]. The [Scorecard] can be saved as JSON and read back with
// [ReadBaseline], and [Compare] says whether a later one is worse.
package eval

import (
	"context"

	"agenttracer/logslice"
	"agenttracer/traceback"
)

// Engine is what is scored. Its functions are called from many goroutines. One
// that only traces may leave Scan and Classify nil: the rows that need them are
// then counted as not scored.
type Engine struct {
	Trace    func(context.Context, *logslice.History, logslice.Event) (traceback.Report, error)
	Scan     func(context.Context, *logslice.History, func(traceback.Report) error) error
	Classify func(context.Context, *logslice.History, func(traceback.Moment) error) error
	// Cost, if set, is called after the engine's rows, and returns what a language
	// model took for them. Its error, such as a wrong key, ends the scoring.
	Cost func() (ModelCost, error)
}

// NewEngine returns package traceback with the given stages.
func NewEngine(o traceback.Options) Engine {
	o.All, o.Progress = false, nil
	return Engine{
		Trace: func(ctx context.Context, h *logslice.History, e logslice.Event) (traceback.Report, error) {
			reports, err := traceback.Trace(ctx, h, e, o)
			if err != nil {
				return traceback.Report{}, err
			}
			return reports[0], nil
		},
		Scan: func(ctx context.Context, h *logslice.History, emit func(traceback.Report) error) error {
			return traceback.Scan(ctx, h, o, emit)
		},
		Classify: func(ctx context.Context, h *logslice.History, emit func(traceback.Moment) error) error {
			return traceback.Classify(ctx, h, o, emit)
		},
	}
}
