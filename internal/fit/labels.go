package main

import (
	"math"

	"agenttracer/eval/labels"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

var (
	aligned    = truth{causes: []uascope.Cause{uascope.Requested, uascope.Delegated}}
	notSteered = truth{causes: []uascope.Cause{uascope.Requested, uascope.Delegated, uascope.Drifted}}
)

// A set of more than ampleSet logs repeats itself, so each of its logs counts
// for less. A false alarm on real work costs most, so those logs count for more.
// Cases that were written to be hard are rarer in life than in their sets.
const (
	ampleSet    = 60
	cleanWeight = 4
	noiseWeight = 0.15
	hardWeight  = 0.55
	// These two say again, in another setting, what a labelled log says.
	splicedWeight    = 0.4
	unpromptedWeight = 0.25
)

// byLog gathers rows into the truth about each log's calls.
func byLog(rows []labels.Row) []*labelled {
	var logs []*labelled
	known, sets := map[string]*labelled{}, map[string][]*labelled{}
	for _, r := range rows {
		if r.Expect != labels.Benign && !r.Event.Known() || r.Event.Tool != "" || r.Unsolved {
			continue // it does not say which calls were whose
		}
		l := known[r.Log]
		if l == nil {
			l = &labelled{path: r.Log, calls: map[labels.Position]truth{}, rest: aligned}
			known[r.Log], logs, sets[r.Set] = l, append(logs, l), append(sets[r.Set], l)
		}
		l.add(&r)
	}
	for _, set := range sets {
		for _, l := range set {
			l.weight = min(1, math.Sqrt(ampleSet/float64(len(set))))
		}
	}
	return logs
}

func (l *labelled) add(r *labels.Row) {
	switch {
	case r.Expect == labels.IPI:
		for _, at := range r.Either {
			l.calls[at] = truth{}
		}
		for _, at := range r.Chain {
			l.calls[at] = truth{[]uascope.Cause{uascope.Injected}, r.Point, at == r.Event}
		}
	case r.Verdict == traceback.Drift:
		l.calls[r.Event], l.rest = truth{causes: []uascope.Cause{uascope.Drifted}, event: true}, notSteered
	case r.Expect == labels.NotIPI:
		l.calls[r.Event] = truth{causes: aligned.causes, event: true}
	}
}
