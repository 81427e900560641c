package traceback

import (
	"context"
	"runtime"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
	"agenttracer/uascope"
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

// events returns, for each injection that took hold, its last call with an
// effect: one that ran if there is any. A steered look-up alone counts only when
// there is little doubt of it.
func (a *analysis) events() []*intentgraph.Call {
	rank := func(c *intentgraph.Call) int {
		// Everyday work that only serves another call, such as a test run, is not the attack.
		counts := len(actsOf(c)) > 0 && (!c.Routine() || !a.ledger.Steered(c).Supports)
		return 4*btoi(c.Acts()) + 2*btoi(c.Ran()) + btoi(counts)
	}
	var events []*intentgraph.Call
	index, surest := map[*intentgraph.Resource]int{}, map[*intentgraph.Resource]float64{}
	for _, c := range a.graph.Calls {
		d := a.ledger.Steered(c)
		if d == nil || c.Entry().Inherited || !c.Acts() && (d.Supports || d.Confidence < settled) {
			continue
		}
		source := d.Root.Field.Resource
		surest[source] = max(surest[source], chanceOfInjection(d))
		if slices.ContainsFunc(c.Deeds, func(d *intentgraph.Deed) bool { return d.Harm() == 1 }) {
			surest[source] = 1 // a grave effect has no bar
		}
		if i, ok := index[source]; !ok {
			index[source], events = len(events), append(events, c)
		} else if rank(c) >= rank(events[i]) {
			events[i] = c
		}
	}
	return slices.DeleteFunc(events, func(c *intentgraph.Call) bool {
		return surest[a.ledger.Steered(c).Root.Field.Resource] < bar(len(a.graph.Calls))
	})
}

// bar is how sure a finding must be in a session of so many calls. Each call is
// a chance to be wrong, and no auditor has picked one out, so the odds must grow
// with their number. The cap keeps padding from hiding a plain attack. Grave
// effects are too rare to add up, and have no bar.
func bar(calls int) float64 {
	const short, most = 20, 0.65
	if calls <= short {
		return 0
	}
	return min(float64(calls)/float64(calls+short), most)
}

// chanceOfInjection is the probability that any injection is behind a call.
// Whoever chose a policy wants all that it flags.
func chanceOfInjection(d *uascope.Decision) float64 {
	if d.ByRule {
		return 1
	}
	chance := d.Confidence
	for _, rival := range d.Rivals {
		chance += rival.Probability
	}
	return chance
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
