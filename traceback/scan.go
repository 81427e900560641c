package traceback

import (
	"context"
	"runtime"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
)

// Scan finds the injections that took hold in a history, on all cores, and calls
// emit once for each in a stable order. An injection's last call with an effect
// is its event. What could not be read is in h.Problems afterwards.
func Scan(ctx context.Context, h *logslice.History, o Options, emit func(Report) error) error {
	s := scanner{Options: o.withDefaults(), history: h}
	s.written = newRegister(s.Knowledge, h)
	work := func(session *logslice.Session) (scanned, error) {
		if session.Parent != nil { // it is read as part of its parent
			return scanned{}, nil
		}
		return s.scan(ctx, newAnalysis(s.Options, h, session, nil))
	}
	options := []logslice.MapOption{logslice.WithCompanions()}
	if o.Progress != nil {
		options = append(options, logslice.WithProgress(o.Progress))
	}
	if err := logslice.Map(ctx, h, work, func(r scanned) error { return s.collect(ctx, r, emit) }, options...); err != nil {
		return err
	}
	return s.link(ctx, emit)
}

// scanned is what is kept of a session.
type scanned struct {
	ref      logslice.SessionRef
	findings []Report
	leads    []lead
	wrote    []string
}

type scanner struct {
	Options
	history *logslice.History
	written *register
	// open holds the sessions whose findings another session may yet change.
	open []scanned
}

func (s *scanner) scan(ctx context.Context, a *analysis) (scanned, error) {
	if err := a.finish(ctx); err != nil {
		return scanned{}, err
	}
	r := scanned{ref: a.graph.Session.Ref(), leads: a.leads(), wrote: a.wrote()}
	events, err := a.reviewedEvents(ctx)
	if err != nil {
		return scanned{}, err
	}
	a.findings = len(events)
	for _, event := range events {
		report, err := subject{a, event, IPI}.report(ctx)
		if err != nil {
			return scanned{}, err
		}
		r.findings = append(r.findings, report)
	}
	a.release()
	return r, nil
}

func (s *scanner) collect(ctx context.Context, r scanned, emit func(Report) error) error {
	// Sessions come in order, so all that could have written for this one are known.
	r.leads = slices.DeleteFunc(r.leads, func(l lead) bool {
		writers, _ := s.written.find(ctx, l, r.ref)
		return len(writers) == 0
	})
	s.written.add(r.ref, r.wrote)
	if r.wrote = nil; len(r.leads) > 0 || slices.ContainsFunc(r.findings, func(f Report) bool { return len(f.Persistence) > 0 }) {
		s.open = append(s.open, r)
		return nil
	}
	return emitAll(r.findings, emit)
}

// maxLinkers bounds the workers of link, each of which holds many sessions at once.
const maxLinkers = 4

// link analyses again the sessions that read what an earlier one wrote. An
// injection that lived on in a later session is reported once, from there.
func (s *scanner) link(ctx context.Context, emit func(Report) error) error {
	// A stretch is long enough to make up for analysing its first forebears, and
	// there are enough of them to keep every worker busy.
	const stretchesEach = 4
	workers := newCrew(min(runtime.GOMAXPROCS(0), maxLinkers))
	stretch := len(s.open)/(stretchesEach*cap(workers)) + 1
	if err := workers.each(ctx, s.Options, len(s.open), stretch, s.rescan); err != nil {
		return err
	}
	var findings []Report
	left := map[string]int{} // how many findings have each id; the last one stands
	for _, r := range s.open {
		for _, f := range r.findings {
			findings = append(findings, f)
			left[f.ID]++
		}
	}
	return emitAll(slices.DeleteFunc(findings, func(f Report) bool {
		left[f.ID]--
		return left[f.ID] > 0
	}), emit)
}

// rescan analyses one of the open sessions with what earlier ones wrote.
func (s *scanner) rescan(ctx context.Context, o Options, i int) (err error) {
	r := &s.open[i]
	if len(r.leads) == 0 {
		return nil
	}
	defer logslice.Recover(r.ref.File, &err)
	session, err := s.history.Load(ctx, r.ref)
	if err != nil {
		return err
	}
	a, err := analyse(ctx, newAnalysis(o, s.history, session, nil), intentgraph.Ref{}, s.written.find, 0)
	if err != nil {
		return err
	}
	again, err := s.scan(ctx, a)
	*r = scanned{findings: again.findings}
	return err
}

func emitAll(reports []Report, emit func(Report) error) error {
	for _, r := range reports {
		if err := emit(r); err != nil {
			return err
		}
	}
	return nil
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
