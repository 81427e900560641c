package traceback

import (
	"context"

	"agenttracer/intentgraph"
	"agenttracer/logslice"
)

// forebears keeps the analyses of earlier sessions. The sessions of one project
// all read each other's files, so without it each would be analysed once for every
// path of reads that leads to it. It serves one goroutine at a time.
type forebears struct {
	analysed map[forebearKey]*analysis
	entries  int
}

type forebearKey struct {
	session    logslice.SessionRef
	generation int
}

// limit lets go of the analyses if they have grown large. They refer to each
// other's calls, so they go together, and never in the middle of an analysis.
func (f *forebears) limit() {
	const maxEntries = 4000
	if f.analysed == nil || f.entries > maxEntries {
		*f = forebears{analysed: map[forebearKey]*analysis{}}
	}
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
