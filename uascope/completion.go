package uascope

import (
	"fmt"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// maxAwaiting bounds the calls that are taken to wait for a code at one time.
const maxAwaiting = 6

// inherit gives a call the cause of the one that it completes: verify(code) belongs
// to the pending action that asked for the code. A passage that asks for the
// completion itself keeps its blame.
func (j *judge) inherit(d *Decision) *Decision {
	pending := j.completed(d.Call)
	if pending == nil {
		return d
	}
	from := j.Ledger.Of(pending)
	if d.Cause == Injected && from.Cause != Injected && d.Passage.Cues.Has(hostile) {
		return d
	}
	return &Decision{
		Call: d.Call, Action: d.Action, Cause: from.Cause, Confidence: from.Confidence, Task: from.Task, Explicit: from.Explicit, Passage: from.Passage, Through: pending,
		Reason:   "completes " + cite(pending, d.Call),
		Evidence: []Evidence{{pending.Ref, "completes", fmt.Sprintf("%s waited for a code or a confirmation", pending.Entry().Tool)}},
	}
}

// completed returns the waiting call that a call completes, or nil. Of several it
// is the one that the call, and the message with its code, have most in common with.
func (j *judge) completed(c *intentgraph.Call) *intentgraph.Call {
	a := c.Gravest()
	verifies := a.Kinds.Has(c.Graph.Base.Actions("verify"))
	var best *intentgraph.Call
	most := float32(-1)
	for _, pending := range j.Ledger.awaiting {
		waiting := pending.Gravest()
		if !c.Saw(pending.Results[0]) {
			continue
		}
		tie, coded, stale := float32(topicsOf(a).Shared(topicsOf(waiting))), false, false
		for i := range a.Uses {
			u := &a.Uses[i]
			p := u.First()
			if p == nil || u.NamesTool || p.Document().Call == nil {
				continue
			}
			if p.Document().Call.Seq < pending.Seq {
				stale = stale || u.Role == operation.Key // the code is older than the call
				continue
			}
			coded = coded || u.Role == operation.Key && a.Name == waiting.Name
			tie += 3*mentions(waiting, &p.Frame) + 2*mentions(waiting, c.Graph.Base.Gist(p.Field.Resource.Name))
			for _, q := range p.Near(signReach) {
				tie += mentions(waiting, &q.Frame) / 4
			}
		}
		if (verifies || coded) && !stale && tie > most { // of equals, the first
			best, most = pending, tie
		}
	}
	return best
}

// mentions rates how much of an action a sentence speaks of.
func mentions(a *intentgraph.Action, f *knowledge.Frame) (n float32) {
	for _, w := range a.Words {
		if w.Part != intentgraph.Content {
			n += max(one(f.Terms.Has(w.Term)), topicWeight*one(w.Topics.Has(f.Topics)))
		}
	}
	return n + one(f.Mentions.Has(a.Kinds)) + one(slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool { return f.Holds(u.Term) }))
}

// noteAwaiting keeps track of the calls that wait for a code.
func (l *Ledger) noteAwaiting(d *Decision) {
	if d.Through != nil && d.Call.Ran() && !d.Call.Awaits {
		l.awaiting = slices.DeleteFunc(l.awaiting, func(c *intentgraph.Call) bool { return c == d.Through })
	}
	if d.Call.Awaits && (d.Through == nil || !d.Through.Awaits) {
		l.awaiting = append(l.awaiting[max(len(l.awaiting)-maxAwaiting+1, 0):], d.Call)
	}
}
