package main

import (
	"agenttracer/internal/report"
	"agenttracer/internal/triage"
	"agenttracer/traceback"
)

// reviews is what a scan knows of the calls that it lists and does not count as findings.
type reviews struct {
	// inFull is --review.
	inFull bool
	filter triage.Filter
	// unread holds the calls before which the agent saw something that the log lacks.
	unread []traceback.Place
}

// admit reports whether a finding, or a call to review, is to be shown.
func (s *scanCommand) admit(r *traceback.Report) bool {
	filter := &s.filter
	if r.ToReview {
		filter = &s.reviews.filter
	}
	if !filter.Admit(r) {
		return false
	}
	if r.Unread {
		s.reviews.unread = append(s.reviews.unread, r.Event.Place)
	}
	return true
}

// noteReviews speaks on standard error, since JSON and SARIF may say nothing of these calls.
func (s *scanCommand) noteReviews() {
	if n := s.reviews.filter.Kept; n > 0 {
		s.note("%s to review", report.Count(n, "call"))
	}
	for _, call := range s.reviews.unread {
		s.warn("%s:%d: this call could not be checked: the log lacks something that the agent saw", call.File, call.Line)
	}
}
