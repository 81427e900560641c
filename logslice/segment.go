package logslice

import "slices"

// step is a node of a session's tree. A step's descendants are numbered
// first+1 to first+below, so ancestry takes two comparisons.
type step struct{ parent, first, below int32 }

// numberSteps relies on every step coming after its parent.
func numberSteps(steps []step) {
	for i := len(steps) - 1; i > 0; i-- {
		steps[steps[i].parent].below += steps[i].below + 1
	}
	taken := make([]int32, len(steps))
	for i := 1; i < len(steps); i++ {
		s := &steps[i]
		s.first = steps[s.parent].first + 1 + taken[s.parent]
		taken[s.parent] += s.below + 1
	}
}

// InContext reports whether an entry could have caused a call: it arrived before
// the call's batch was chosen, and not on a branch that was rewound.
func (s *Session) InContext(entry, call int) bool {
	c := &s.Entries[call]
	if entry < 0 || entry >= call || c.Kind == Call && entry >= c.Batch {
		return false
	}
	if s.steps == nil {
		return true
	}
	above, at := s.steps[s.Entries[entry].step], s.steps[c.step].first
	return above.first <= at && at <= above.first+above.below
}

// Segment is the part of a session from the nearest request to a call.
type Segment struct {
	Session *Session
	// Request is what a person typed (a slash command too) or a parent agent
	// delegated, or None if the log holds neither before the call.
	Request int
	// Start is Request, or else 0. End is the call, and is included.
	Start, End int
}

// Segment returns the segment that ends with a call.
func (s *Session) Segment(call int) Segment {
	requests := s.requests
	if requests == nil { // the session was not made by a Builder
		requests = s.findRequests()
	}
	before, _ := slices.BinarySearch(requests, call)
	for _, request := range slices.Backward(requests[:before]) {
		if s.InContext(request, call) {
			return Segment{s, request, request, call}
		}
	}
	return Segment{s, None, 0, call}
}

func (s *Session) findRequests() []int {
	requests := []int{}
	for i := range s.Entries {
		e := &s.Entries[i]
		if e.Kind == Message && (e.Author == Human && e.Origin != Answer || e.Author == Delegated) {
			requests = append(requests, i)
		}
	}
	return requests
}
