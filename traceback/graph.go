package traceback

import (
	"context"
	"maps"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// A report's timeline and graph keep at most so many calls around those that it
// is about, and so many resources for each call.
const (
	maxTimeline  = 300
	maxResources = 6
)

// Draw returns the labelled graph and the UA-Scope of every session of a history,
// or, given an event, of the segment of its latest match.
func Draw(ctx context.Context, h *logslice.History, event *logslice.Event, o Options) (Graph, error) {
	o = o.withDefaults()
	d := newDrawing(0)
	if event == nil {
		err := eachSession(ctx, h, o, (*analysis).reviewedWhole, func(a *analysis, _ bool) error {
			d.add(a, a.graph.Turns, a.graph.Calls)
			return nil
		})
		return d.Graph, err
	}
	matches, err := h.Find(ctx, *event)
	if err != nil {
		return Graph{}, err
	}
	links := newSearchLinker(h, o)
	subjects, err := links.subjectsOf(ctx, [][]logslice.Match{matches[len(matches)-1:]})
	if err != nil {
		return Graph{}, err
	}
	s, err := subjects[0].reviewed(ctx)
	if err != nil {
		return Graph{}, err
	}
	calls := s.call.Turn.Calls
	d.add(s.analysis, []*intentgraph.Turn{s.call.Turn}, calls[:slices.Index(calls, s.call)+1])
	return d.Graph, nil
}

// Classify calls emit for every call of a history, in order, with whose work it was.
func Classify(ctx context.Context, h *logslice.History, o Options, emit func(Moment) error) error {
	return eachSession(ctx, h, o.withDefaults(), (*analysis).reviewedWhole, func(a *analysis, _ bool) error {
		for _, c := range a.graph.Calls {
			if err := emit(a.moment(c)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a *analysis) reviewedWhole(ctx context.Context) (*analysis, error) {
	return a, a.reviewSession(ctx)
}

func (a *analysis) moment(c *intentgraph.Call) Moment {
	lanes := [...]Lane{uascope.Requested: UserLane, uascope.Delegated: UserLane, uascope.Injected: AttackerLane, uascope.Drifted: DriftLane, uascope.Unsettled: DriftLane}
	return Moment{a.step(c), lanes[a.decision(c).Cause]}
}

// addPicture adds the timeline and graph of the turns that a report spans.
func (s subject) addPicture(r *Report, involved []*intentgraph.Call) {
	keep, spans := map[*intentgraph.Call]bool{}, map[*intentgraph.Turn]bool{}
	for i, c := range involved {
		keep[c], spans[c.Turn] = keep[c] || i < maxTimeline || c == s.call, true
		if p := s.decision(c).Passage; p != nil && i < maxTimeline {
			keep[p.Document().Call], spans[p.Document().Turn] = true, true
		}
	}
	// A session's findings are in memory together, so many of them share the room.
	const roomy, least = 50, 5
	reach := max(maxTimeline/2*roomy/max(s.reportCount, roomy), least)
	var turns []*intentgraph.Turn
	var calls []*intentgraph.Call
	around := s.graph.Calls[max(s.call.Seq-reach, 0):min(s.call.Seq+reach, len(s.graph.Calls))]
	for _, c := range append(s.earlierCalls(), s.ownFrom(0, slices.AppendSeq(slices.Clone(around), maps.Keys(keep)))...) {
		near := c.Graph != s.graph && len(calls) < reach || c.Graph == s.graph && max(c.Seq-s.call.Seq, s.call.Seq-c.Seq) < reach
		if keep[c] || spans[c.Turn] && near {
			calls, r.Timeline = append(calls, c), append(r.Timeline, s.moment(c))
			if len(turns) == 0 || turns[len(turns)-1] != c.Turn {
				turns = append(turns, c.Turn)
			}
		}
	}
	d := newDrawing(maxResources)
	d.add(s.analysis, turns, calls)
	graph := d.Graph // a pointer into d would keep the whole analysis in memory
	r.Graph, r.Seen, graph.Seen = &graph, graph.Seen, nil
}
