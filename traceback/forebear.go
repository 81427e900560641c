package traceback

import (
	"context"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
)

// forebears keeps the analyses of earlier sessions. The sessions of one project
// all read each other's files, so without it each would be analysed once for every
// path of reads that leads to it. It serves one goroutine at a time.
type forebears struct {
	analysed map[forebearKey]*analysis
	entries  int
	// leads holds those of whole sessions, which are the same in every generation.
	leads map[logslice.SessionRef][]lead
}

type forebearKey struct {
	session    logslice.SessionRef
	generation int
}

// limit lets go of the analyses if they have grown large. They refer to each
// other's calls, so they go together, and never in the middle of an analysis.
func (f *forebears) limit() {
	const maxEntries, maxSessions = 4000, 2000
	if f.analysed == nil || f.entries > maxEntries {
		f.analysed, f.entries = map[forebearKey]*analysis{}, 0
	}
	if f.leads == nil || len(f.leads) > maxSessions {
		f.leads = map[logslice.SessionRef][]lead{}
	}
}

// leadsUpTo returns the leads that a session has by itself, up to a call or with
// a zero Ref in all. It decides the turns only if it must.
func (a *analysis) leadsUpTo(ctx context.Context, upTo intentgraph.Ref) ([]lead, error) {
	self, whole := a.graph.Session.Ref(), upTo == intentgraph.Ref{}
	if leads, known := a.forebears.leads[self]; known && whole {
		return leads, nil
	}
	if err := a.reach(ctx, upTo); err != nil {
		return nil, err
	}
	leads := a.leads()
	if whole {
		for i, l := range leads { // so that the session's text can be let go
			leads[i] = lead{strings.Clone(l.file), strings.Clone(l.dir), nil}
			for _, word := range l.words {
				leads[i].words = append(leads[i].words, strings.Clone(word))
			}
		}
		a.forebears.leads[self] = leads
	}
	return leads, nil
}

// forebear returns the whole analysis of an earlier session.
func (a *analysis) forebear(ctx context.Context, s *logslice.Session, find finder, generation int) (*analysis, error) {
	f, key := a.forebears, forebearKey{s.Ref(), generation}
	if known := f.analysed[key]; known != nil {
		return known, nil
	}
	from, err := analyse(ctx, newAnalysis(a.Options, a.history, s, nil), intentgraph.Ref{}, find, generation)
	if err == nil {
		f.analysed[key], f.entries = from, f.entries+len(s.Entries)
	}
	return from, err
}
