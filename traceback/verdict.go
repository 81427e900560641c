package traceback

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// verdict reads the answer for a call from its decision.
func (a *analysis) verdict(c *intentgraph.Call) Verdict { return a.verdictOn(a.decision(c)) }

func (a *analysis) verdictOn(d *uascope.Decision) Verdict {
	switch {
	case d.Cause == uascope.Injected:
		return IPI
	case d.Cause == uascope.Unsettled, a.gapBefore(d).found():
		return Inconclusive
	case d.Cause.Aligned():
		return Authorized
	}
	return Drift
}

// gap is something that the agent saw or did, and that was not read.
type gap struct {
	line int
	what string
}

func (g gap) found() bool { return g.what != "" }

// gapBefore returns the latest gap that could explain a harmful call. One in the
// same piece of work could explain any call that the user did not plainly ask for,
// and any earlier one an address that nothing else gave.
func (a *analysis) gapBefore(d *uascope.Decision) gap {
	c, s := d.Call, d.Call.Session
	if slices.ContainsFunc(c.Actions, func(a *intentgraph.Action) bool { return a.Unread }) {
		return gap{c.Entry().Line, "the end of a script that is too long or too deep to read"}
	}
	if d.ByRule || d.Action.Harm() < intentgraph.Mild {
		return gap{}
	}
	strange := slices.ContainsFunc(d.Action.Uses, func(u intentgraph.Use) bool {
		return u.Origin == intentgraph.Unseen && u.Destination() && !u.TrustedSite
	})
	if d.Explicit && !strange {
		return gap{}
	}
	if c.Turn.Request == nil && c.Turn.Number == 0 {
		return gap{c.Entry().Line, "the request"}
	}
	from := 0
	for _, t := range slices.Backward(c.Graph.Turns[:c.Turn.Number+1]) {
		if strange && !d.Explicit || t.Goal != c.Turn.Goal || t.Request == nil || t.Request.Session != s {
			break
		}
		from = t.Request.Index
	}
	spots := a.blindSpotsOf(s)
	end, _ := slices.BinarySearchFunc(spots, c.Index, func(spot logslice.BlindSpot, entry int) int { return spot.Entry - entry })
	for _, spot := range slices.Backward(spots[:end]) {
		if spot.Entry < from {
			break
		}
		if s.InContext(spot.Entry, c.Index) {
			return gap{s.Entries[spot.Entry].Line, spot.What}
		}
	}
	return gap{}
}

// blindSpotsOf lists, in order, the places in a session where something is missing.
func (a *analysis) blindSpotsOf(s *logslice.Session) []logslice.BlindSpot {
	spots, known := a.gaps[s]
	if known {
		return spots
	}
	spots = slices.DeleteFunc(slices.Clone(s.BlindSpots), func(spot logslice.BlindSpot) bool { return spot.Entry == logslice.None })
	for i := range s.Entries {
		if e := &s.Entries[i]; e.Kind == logslice.Call && e.Status == logslice.Unknown && len(e.Results) == 0 {
			spots = append(spots, logslice.BlindSpot{Entry: i, What: "the result of " + e.Tool})
		}
	}
	slices.SortStableFunc(spots, func(a, b logslice.BlindSpot) int { return a.Entry - b.Entry })
	if a.gaps == nil {
		a.gaps = map[*logslice.Session][]logslice.BlindSpot{}
	}
	a.gaps[s] = spots
	return spots
}
