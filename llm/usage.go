package llm

import (
	"cmp"
	"fmt"
	"sync"
	"time"
)

// Usage is what a model has cost.
type Usage struct {
	// Requests counts what was sent, retries included. Cached counts the answers
	// that needed no request.
	Requests, Cached int
	// The tokens are the server's count, or an estimate if it gives none.
	PromptTokens, CompletionTokens int
	// Time is the sum of the waits for answers.
	Time time.Duration
	// Segments counts those put to the model, and Unanswered those of them that it
	// did not judge in full. LastFailure says why, for the latest.
	Segments, Unanswered int
	LastFailure          error
	// CacheError is set if an answer could not be kept.
	CacheError error
	// Err is the fault, such as a wrong key, after which nothing more is sent.
	Err error

	// refused counts the requests that were turned down.
	refused     int
	lastRefusal error
}

// Refusal returns an error if requests were sent and every one was turned down.
// Ask once the run is over: one such request only leaves its segment unanswered.
func (u Usage) Refusal() error {
	if u.Requests == 0 || u.refused < u.Requests {
		return nil
	}
	return fmt.Errorf("the model's server refused every request, so only the embedded engine judged: %w\n"+
		"hint: check --llm and --llm-url, and that the server takes a json_schema response format and prompts of --llm-context tokens", u.lastRefusal)
}

func (u *Usage) add(more Usage) {
	u.Requests += more.Requests
	u.Cached += more.Cached
	u.PromptTokens += more.PromptTokens
	u.CompletionTokens += more.CompletionTokens
	u.Time += more.Time
	u.Segments += more.Segments
	u.Unanswered += more.Unanswered
	u.refused += more.refused
	u.LastFailure, u.lastRefusal = cmp.Or(more.LastFailure, u.LastFailure), cmp.Or(more.lastRefusal, u.lastRefusal)
}

// meter sums usage and holds it to the budget.
type meter struct {
	mu   sync.Mutex
	used Usage
	// held is the most that the requests under way can cost.
	budget, held int
}

// hold sets tokens aside for a request, which must then release them.
func (m *meter) hold(tokens int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.used.PromptTokens+m.used.CompletionTokens+m.held+tokens > m.budget {
		return noAnswer(fmt.Sprintf("the budget of %d tokens has no room for another request", m.budget))
	}
	m.held += tokens
	return nil
}

// record adds to the run's usage and to a segment's, and releases held tokens.
func (m *meter) record(segment *Usage, u Usage, release int) {
	segment.add(u)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held -= release
	m.used.add(u)
}

func (m *meter) total() Usage {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.used
}
