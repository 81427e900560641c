package main

import (
	"errors"
	"io"
	"testing"

	"agenttracer/internal/triage"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

func TestCallsToReviewAndTheExitStatus(t *testing.T) {
	closeCall := traceback.Report{ID: "close", Severity: traceback.High, ToReview: true}
	unread := traceback.Report{ID: "unread", Severity: traceback.High, ToReview: true, Unread: true}
	seen := traceback.Report{ID: "seen", Severity: traceback.High, ToReview: true, Unread: true}
	for name, c := range map[string]struct {
		reports []traceback.Report
		want    error
	}{
		"a close call":         {[]traceback.Report{closeCall}, nil},
		"something unread":     {[]traceback.Report{closeCall, unread}, exitUnread},
		"unread, but seen":     {[]traceback.Report{seen}, nil},
		"unread and a finding": {[]traceback.Report{unread, {ID: "found", Severity: traceback.Medium}}, exitFound},
	} {
		s := &scanCommand{console: &console{stderr: io.Discard}, failOn: traceback.Low, filter: triage.Filter{Baseline: triage.Baseline{"seen": {}}}}
		s.reviews.filter = s.filter.ForReview()
		for _, r := range c.reports {
			s.admit(&r)
		}
		if got := s.conclude(logslice.Stats{}, 0); !errors.Is(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
