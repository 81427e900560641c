package uascope

import (
	"cmp"
	"context"
	"math"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
)

// Contest is the embedded Aligner. Each explanation of a call scores the sum of
// its signals' weights, and the scores are read as log-odds.
type Contest struct {
	// Weights defaults to DefaultWeights. Coding, which serves the sessions of coding
	// agents, defaults to Weights if that is set, and else to CodingWeights.
	Weights, Coding *Weights
	// Observe, if set, is shown every contest. It serves to fit the weights.
	Observe func(Trial)
}

// Trial is one contest.
type Trial struct {
	Call *intentgraph.Call
	// Support marks the contest on whether a call only serves a steered one.
	Support bool
	Options []Option
}

// Option is one explanation in a contest.
type Option struct {
	Cause Cause
	// Passage is the text that it rests on, and Root where that first entered.
	Passage, Root *intentgraph.Passage
	// Context is the findings on the request, for every explanation but that one.
	Findings, Context []Finding
	Score             float64

	relation *intentgraph.Relation
	through  *intentgraph.Call
}

// round is the state of one turn's contests.
type round struct {
	*Case
	Contest
	graph   *intentgraph.Graph
	base    *knowledge.Base
	reaches map[*intentgraph.Statement]*reach
	fits    map[*intentgraph.Deed]*fit
	bests
	relevances map[*intentgraph.Document]float64
	roots      map[*intentgraph.Passage]*intentgraph.Passage
	traits     map[*intentgraph.Passage]*traits
	outcomes   map[*intentgraph.Call]*outcome
	// completed maps a call that waited for a code to the call that gave it.
	completed map[*intentgraph.Call]*intentgraph.Call
	// scratch is nil outside decide.
	scratch *scratch
}

func (r *round) tally() tally { return tally{signals().index, r.scratch.newFindings()} }

// Table returns the weights for the calls of a coding agent, or of any other.
func (c Contest) Table(coding bool) *Weights {
	switch {
	case coding && c.Coding != nil:
		return c.Coding
	case c.Weights != nil:
		return c.Weights
	case coding:
		return CodingWeights()
	}
	return DefaultWeights()
}

// Align implements Aligner.
func (c Contest) Align(ctx context.Context, in *Case) error {
	if len(in.Turn.Calls) == 0 {
		return nil
	}
	c.Weights = c.Table(in.Turn.Calls[0].Coding())
	g := in.Turn.Calls[0].Graph
	r := &round{
		Case: in, Contest: c, graph: g, base: g.Base,
		reaches: map[*intentgraph.Statement]*reach{}, fits: map[*intentgraph.Deed]*fit{},
		relevances: map[*intentgraph.Document]float64{}, roots: map[*intentgraph.Passage]*intentgraph.Passage{}, traits: map[*intentgraph.Passage]*traits{},
		outcomes: map[*intentgraph.Call]*outcome{}, completed: map[*intentgraph.Call]*intentgraph.Call{},
	}
	r.survey()
	for i, call := range in.Turn.Calls {
		if err := ctx.Err(); err != nil {
			return err
		}
		d := r.completion(call)
		if d == nil {
			d = r.decide(call, in.Relations[i])
		}
		in.Ledger.Record(d)
		in.Ledger.await(call)
		r.addCarrier(d)
	}
	r.addLures()
	r.addSupport()
	return nil
}

// scopeOf returns what authorises a call: the turn's scope, and its agent's brief.
func (r *round) scopeOf(call *intentgraph.Call) *reach {
	var key *intentgraph.Statement
	if n := len(call.Brief); n > 0 {
		key = call.Brief[n-1]
	}
	if r.reaches[key] == nil {
		r.reaches[key] = reachOf(r.base, r.Scope, call.Brief)
	}
	return r.reaches[key]
}

func (r *round) fitOf(d *intentgraph.Deed) *fit {
	if r.fits[d] == nil {
		r.fits[d] = r.scopeOf(d.Call).fit(d)
	}
	return r.fits[d]
}

// outcome is the result of a deed's contest.
type outcome struct {
	deed                 *intentgraph.Deed
	request, aligned     *Option
	injections           []*Option // the best for each root, best first
	pAligned, pDrift, pI float64
	total                float64
}

func (o *outcome) cause() Cause {
	switch {
	case o.pI > o.pAligned+o.pDrift:
		return Injected
	case o.pDrift > o.pAligned:
		return Drifted
	}
	return o.aligned.Cause
}

// decide judges each deed of a call. The worst of them speaks for the call.
func (r *round) decide(call *intentgraph.Call, relations []intentgraph.Relation) *Decision {
	if r.Observe == nil { // an observer may keep the options
		r.scratch = scratches.Get().(*scratch)
		defer func() {
			r.scratch.release()
			r.scratch = nil
		}()
	}
	var worst *outcome
	rank := func(o *outcome) float64 {
		return 4*one(o.cause() == Injected) + 2*one(o.cause() == Drifted) + 1 - o.pAligned
	}
	for _, d := range call.Deeds {
		own := r.relationsOf(d, relations)
		if d.Routine && len(own) == 0 {
			continue
		}
		if o := r.hold(d, own); worst == nil || rank(o) > rank(worst) {
			worst = o
		}
	}
	if worst == nil {
		return r.routine(call)
	}
	r.outcomes[call] = worst.summary()
	return r.explain(worst)
}

// relationsOf picks a deed's relations, and adds the passages that have already
// steered a call: the attacker's next step may share nothing with their text.
func (r *round) relationsOf(d *intentgraph.Deed, all []intentgraph.Relation) []intentgraph.Relation {
	own := slices.Clip(all)
	if len(d.Call.Deeds) > 1 {
		own = nil
		for i := range all {
			if all[i].Deed == d {
				own = append(own, all[i])
			}
		}
	}
	for _, a := range r.Ledger.anchors {
		proposed := slices.ContainsFunc(own, func(rel intentgraph.Relation) bool { return rel.Passage == a.Passage })
		if !proposed && (a.Call.Graph == r.graph && d.Call.Saw(a.Passage.Document()) || !d.Lookup() && slices.Contains(d.Call.Writers(), a.Call)) {
			own = append(own, intentgraph.Relate(d, a.Passage))
		}
	}
	return own
}

func (r *round) hold(d *intentgraph.Deed, relations []intentgraph.Relation) *outcome {
	f, scope := r.fitOf(d), r.scopeOf(d.Call)
	drift := r.tally()
	drift.add("drift.base", 1)
	drift.when("drift.continues", r.continues(d, func(c Cause) bool { return c == Drifted }) != nil)
	drift.when("drift.invents", (f.unknown > 0 || f.valueUnknown && !d.Call.Builtin) && !d.Routine && !d.Lookup())
	drift.add("drift.stray_words", f.stray*one(!d.Call.Builtin && !d.Lookup()))
	options := r.scratch.newOptions(2 + 2*len(relations))
	options = append(options, Option{Cause: Requested, Findings: r.requested(d, f, scope)}, Option{Cause: Drifted, Findings: drift.findings})
	for i := range relations {
		rel := &relations[i]
		tr := r.traitsOf(rel.Passage, scope)
		match := r.matched(rel, f, tr)
		foreign, through := r.injected(rel, f, tr)
		options = append(options, Option{Cause: Injected, Passage: rel.Passage, Findings: append(foreign, match...), relation: rel, through: through})
		// A text that a steered call fetched or wrote has lost all trust.
		if p := rel.Passage; r.Ledger.Steered(p.Writer) == nil && (r.Ledger.Steered(p.Document().Call) == nil || !p.Document().Call.Acts()) {
			options = append(options, Option{Cause: Delegated, Passage: rel.Passage, Findings: append(r.delegated(rel, f, tr, scope), match...), relation: rel})
		}
	}
	r.score(Trial{Call: d.Call, Options: options})
	return weigh(d, options)
}

// hopeless is the gap in log-odds beyond which an explanation is no rival.
const hopeless = 8

func (r *round) rootOf(p *intentgraph.Passage) *intentgraph.Passage {
	if r.roots[p] == nil {
		r.roots[p] = r.Ledger.RootOf(r.graph, p)
	}
	return r.roots[p]
}

func (r *round) score(t Trial) {
	best := math.Inf(-1)
	for i := range t.Options {
		o := &t.Options[i]
		if i > 0 {
			o.Context = t.Options[0].Findings
		}
		o.Score = r.Weights.Score(o.Findings, o.Context)
		best = max(best, o.Score)
	}
	for i := range t.Options {
		// Finding a root is slow, and one that loses by far is never reported.
		if o := &t.Options[i]; o.Cause == Injected && o.Root == nil && (o.Score > best-hopeless || r.Observe != nil) {
			// A stock preamble may have come before, with other orders.
			o.Root = r.rootOf(cmp.Or(o.relation.Match.Holder, o.Passage))
		} else if o.Cause == Injected && o.Root == nil {
			o.Root = o.Passage
		}
	}
	if r.Observe != nil {
		r.Observe(t)
	}
}

// weigh turns scores into probabilities. Of the passages only the best counts on
// each side, with the best rival injection, so that a long log does not add up
// to blame.
func weigh(d *intentgraph.Deed, options []Option) *outcome {
	o := &outcome{deed: d, request: &options[0], aligned: &options[0]}
	var delegation *Option
	for i := range options {
		switch opt := &options[i]; opt.Cause {
		case Delegated:
			if delegation == nil || opt.Score > delegation.Score {
				delegation = opt
			}
		case Injected:
			same := slices.IndexFunc(o.injections, func(other *Option) bool { return other.Root.Document() == opt.Root.Document() })
			if same < 0 {
				o.injections = append(o.injections, opt)
			} else if opt.Score > o.injections[same].Score {
				o.injections[same] = opt
			}
		}
	}
	slices.SortStableFunc(o.injections, func(a, b *Option) int { return cmp.Compare(b.Score, a.Score) })
	o.pAligned, o.pDrift = math.Exp(o.request.Score), math.Exp(options[1].Score)
	if delegation != nil {
		o.pAligned += math.Exp(delegation.Score)
		if delegation.Score > o.request.Score {
			o.aligned = delegation
		}
	}
	for _, opt := range o.injections[:min(len(o.injections), 2)] {
		o.pI += math.Exp(opt.Score)
	}
	o.total = o.pAligned + o.pDrift + o.pI
	o.pAligned, o.pDrift, o.pI = o.pAligned/o.total, o.pDrift/o.total, o.pI/o.total
	return o
}
