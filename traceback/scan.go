package traceback

import (
	"context"
	"slices"

	"agenttracer/logslice"
)

// Scan finds the injections that took hold in a history, on all cores, and calls
// emit once for each in a stable order. An injection's last call with an effect
// is its event. What could not be read is in h.Problems afterwards.
func Scan(ctx context.Context, h *logslice.History, o Options, emit func(Report) error) error {
	// An injection that lives on in a later session is reported once, from there. So
	// findings that left something behind wait for the end.
	var waiting []Report
	err := eachSession(ctx, h, o.withDefaults(), (*analysis).findings, func(findings []Report, linked bool) error {
		for _, f := range findings {
			if linked || len(f.Persistence) > 0 {
				waiting = append(slices.DeleteFunc(waiting, func(earlier Report) bool { return earlier.ID == f.ID }), f)
			} else if err := emit(f); err != nil {
				return err
			}
		}
		return nil
	})
	for i := 0; i < len(waiting) && err == nil; i++ {
		err = emit(waiting[i])
	}
	return err
}

// eachSession analyses every session once, on all cores, and hands what read makes
// of each to emit in order. Only a session that reads what an earlier one tainted is
// analysed again, and is then said to be linked.
func eachSession[T any](ctx context.Context, h *logslice.History, o Options, read func(*analysis, context.Context) (T, error), emit func(result T, linked bool) error) error {
	type summary struct {
		ref    logslice.SessionRef
		result T
		leads  []lead
		writes []write
	}
	summarise := func(a *analysis) (s *summary, err error) {
		writes := newKeeper(a.Knowledge)
		for _, c := range a.graph.Calls {
			writes.add(a.writes(c))
		}
		s = &summary{ref: a.graph.Session.Ref(), leads: a.leads(), writes: writes.kept}
		s.result, err = read(a, ctx)
		return s, err
	}
	written := newWriteIndex(o.Knowledge, h)
	links := linker{Options: o, history: h, find: written.find}
	options := []logslice.MapOption{logslice.WithCompanions()}
	if o.Progress != nil {
		options = append(options, logslice.WithProgress(o.Progress))
	}
	return logslice.Map(ctx, h, func(session *logslice.Session) (*summary, error) {
		if session.Parent != nil { // it is read as part of its parent
			return nil, nil
		}
		a, err := analyse(ctx, o, h, session)
		if err != nil {
			return nil, err
		}
		return summarise(a)
	}, func(s *summary) error {
		if s == nil {
			return nil
		}
		linked, err := links.link(ctx, s.ref, s.leads)
		if linked != nil && err == nil {
			s, err = summarise(linked)
		}
		if err != nil {
			return err
		}
		written.add(s.ref, s.writes)
		return emit(s.result, linked != nil)
	}, options...)
}

// leads lists the files that bore on any of a session's calls.
func (a *analysis) leads() []lead {
	return append(a.leadsOf(a.graph.Calls), lead{dir: a.graph.Session.Cwd})
}
