package formats

import "agenttracer/logslice"

// thread is a session whose records name their parents, so that a rewind starts
// a new branch in the same file.
//
// Only prompts and the model's replies are steps of the tree. Results, hooks and
// notes also fork it, yet the model saw them, so they stay in their parent's step.
type thread struct {
	*logslice.Builder
	steps   map[string]int // by record id
	current int
	linked  bool // some record has named its parent
}

func newThread(b *logslice.Builder) *thread {
	return &thread{Builder: b, steps: map[string]int{}, current: logslice.None}
}

// follow moves to the step of a record's parent. A parent that is missing from
// the log leaves the order of the file to decide.
func (t *thread) follow(parent value) {
	if step, ok := t.steps[parent.String()]; ok && parent.Exists() {
		t.moveTo(step)
		t.linked = true
	}
}

func (t *thread) moveTo(step int) {
	t.current = step
	t.EnterStep(step)
}

// advance opens a step for a reply.
func (t *thread) advance() { t.current = t.NewStep(t.current) }

// prompt opens a step for a prompt. One with no parent replaces the first prompt.
func (t *thread) prompt(parent value) {
	if parent.IsNull() && t.linked {
		t.current = logslice.None
	}
	t.advance()
}

// mark notes that a record is in the current step.
func (t *thread) mark(id string) {
	if id != "" {
		t.steps[id] = t.current
	}
}
