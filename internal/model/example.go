package model

import "agenttracer/intentgraph"

// Example is one question as the engine put it, for fitting.
type Example struct {
	Question Question
	Action   *intentgraph.Action
	// Passage is nil for an action with no candidate cause.
	Passage *intentgraph.Passage
	Vector  Vector
}

// Trainer stands in for the embedded models while they are being fitted.
type Trainer interface {
	Models() *Set
	// Observe is shown each example. For Chain it gives the true answer, so that the
	// calls after it are judged as they would be if that one were right.
	Observe(Example) bool
}
