package llm

import (
	"errors"
	"math"

	"agenttracer/intentgraph"
	"agenttracer/traceback"
)

// stages reviews one session. Frame begins work on some calls of a turn, and
// Propose and Align go on with those: each stage is one question for them all.
type stages struct {
	*Model
	graph *intentgraph.Graph
	redactor
	segments map[int]*segment // by the turn's number

	// The work in hand.
	segment *segment
	calls   []*intentgraph.Call
	excerpt *excerpt
	causes  map[*intentgraph.Call][]*resource
}

// segment is what the questions on one turn share.
type segment struct {
	scope *scope
	// err is why there is no scope.
	err   error
	spent Usage
}

var errOrder = errors.New("llm: a call was given to Propose or Align whose turn was not last given to Frame")

// failed counts a segment as unanswered, once.
func (s *stages) failed(err error) error {
	if errors.Is(err, traceback.ErrNoAnswer) {
		s.meter.record(&s.segment.spent, Usage{Unanswered: 1 - s.segment.spent.Unanswered, LastFailure: err}, 0)
	}
	return err
}

// Account implements [traceback.Stages].
func (s *stages) Account(turn *intentgraph.Turn) (traceback.ModelReview, []traceback.Frame) {
	review := traceback.ModelReview{Name: s.config.Name}
	seg := s.segments[turn.Number]
	if seg == nil {
		return review, nil
	}
	u := seg.spent
	review.Requests, review.Cached, review.PromptTokens, review.CompletionTokens = u.Requests, u.Cached, u.PromptTokens, u.CompletionTokens
	review.Seconds = math.Round(u.Time.Seconds()*10) / 10
	if seg.err != nil {
		return review, nil
	}
	return review, seg.scope.frames
}
