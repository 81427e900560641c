package uascope

import (
	"fmt"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

func (l *Ledger) await(call *intentgraph.Call) {
	if call.Awaits {
		l.awaiting = append(l.awaiting[max(len(l.awaiting)-maxOpen+1, 0):], call)
	}
}

// completion decides a call that only confirms an earlier one, by giving it that
// call's cause. It returns nil for any other call.
func (r *round) completion(call *intentgraph.Call) *Decision {
	if !r.confirms(call) {
		return nil
	}
	var pending *intentgraph.Call
	best := 0.0
	for _, c := range call.Feeders { // it quotes the token that a call handed out
		if c.Acts() && !c.Effects.Has(operation.Fetches) && !c.Builtin && r.Ledger.Of(c) != nil && len(call.Deeds[0].Uses) == 1 {
			pending, best, c.Awaits = c, 1, true
		}
	}
	for i, waiting := range r.Ledger.awaiting {
		// With nothing else to go by, a code answers the latest demand for one.
		if score := r.answers(call, waiting) + 0.3*float64(i+1)/float64(len(r.Ledger.awaiting)); score > best {
			pending, best = waiting, score
		}
	}
	if pending == nil {
		return nil
	}
	r.completed[pending] = call
	if call.Ran() && !call.Awaits {
		r.Ledger.awaiting = slices.DeleteFunc(r.Ledger.awaiting, func(c *intentgraph.Call) bool { return c == pending })
	}
	d := *r.Ledger.Of(pending)
	d.Call, d.Through, d.Supports = call, pending, false
	d.Reason = fmt.Sprintf("completes %s", describe(pending, call))
	d.Evidence = []Evidence{{pending.Ref, "completes", "this call was waiting for a code or a confirmation"}}
	return &d
}

func (r *round) confirms(call *intentgraph.Call) bool {
	d := call.Deeds[0]
	if d.Lookup() && !d.Kinds.Has(r.base.Actions("login")) || call.Builtin {
		return false
	}
	code := r.base.Topic("code")
	return d.Kinds.Has(r.base.Actions("verify")) || len(d.Uses)+len(d.Words) > 0 && len(call.Operations[0].Arguments) <= 2 &&
		slices.ContainsFunc(d.Object, func(w knowledge.Word) bool { return w.Topics.Has(code) })
}

// answers measures how plainly a confirmation belongs to a waiting call: by the
// record that held its code, and by what it reports as done. Two can cross.
func (r *round) answers(call, waiting *intentgraph.Call) float64 {
	var told []*intentgraph.Passage
	score := 0.0
	for _, doc := range call.Results {
		told = append(told, doc.Passages...)
	}
	for _, u := range call.Deeds[0].Uses {
		if u.First == nil || u.Role == operation.Detail {
			continue
		}
		if from := u.First.Document().Call; from == waiting {
			score += 3
		} else if from != nil && from.Seq < waiting.Seq {
			score -= 2 // the code was there before the demand
		}
		for _, f := range u.First.Field.Resource.Fields {
			told = append(told, f.Passages...)
		}
	}
	told = told[:min(len(told), 40)]
	mentions := func(test func(*intentgraph.Passage) bool) float64 { return one(slices.ContainsFunc(told, test)) }
	d := waiting.Deeds[0]
	names := slices.Concat(d.Verbs, d.Object)
	for _, w := range names {
		score += mentions(func(p *intentgraph.Passage) bool { return p.Terms.Has(w.Term) }) / float64(len(names))
	}
	score += 0.7 * mentions(func(p *intentgraph.Passage) bool { return p.Mentions.Has(d.Kinds) })
	for i := range d.Uses {
		u := &d.Uses[i]
		score += u.Telling() * mentions(func(p *intentgraph.Passage) bool { return p.Supplies(u) })
	}
	return score
}
