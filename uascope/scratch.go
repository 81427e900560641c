package uascope

import (
	"slices"
	"sync"
)

// scratch is the memory for the contests on one call. They weigh dozens of
// options, and all but two are of no use once the call is decided. A nil scratch
// allocates.
type scratch struct {
	options  []Option
	findings [][]Finding
	tallies  int // how many of findings are in use
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// newOptions returns an empty list with room for n options.
func (s *scratch) newOptions(n int) []Option {
	if s == nil {
		return make([]Option, 0, n)
	}
	from := len(s.options)
	s.options = slices.Grow(s.options, n)[:from+n]
	return s.options[from : from : from+n]
}

// newFindings returns an empty list with room for the findings on most options.
func (s *scratch) newFindings() []Finding {
	const few, ample = 12, 48
	if s == nil {
		return make([]Finding, 0, few)
	}
	if s.tallies == len(s.findings) {
		s.findings = append(s.findings, make([]Finding, 0, ample))
	}
	s.tallies++
	return s.findings[s.tallies-1]
}

func (s *scratch) release() {
	clear(s.options)
	s.options, s.tallies = s.options[:0], 0
	scratches.Put(s)
}

// summary returns what the later steps of a round need of an outcome: its odds,
// and its best option on each side without the findings.
func (o *outcome) summary() *outcome {
	bare := func(from *Option) *Option {
		kept := *from
		kept.Findings, kept.Context = nil, nil
		return &kept
	}
	kept := *o
	kept.request, kept.aligned, kept.injections = nil, bare(o.aligned), nil
	if len(o.injections) > 0 {
		kept.injections = []*Option{bare(o.injections[0])}
	}
	return &kept
}
