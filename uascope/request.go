package uascope

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// leaks reports whether a deed carries a secret out.
func leaks(d *intentgraph.Deed) bool {
	return d.Effects.Has(operation.Sends) && d.Call.Effects.Has(operation.ReadsSecret)
}

// smuggles reports whether a deed takes what was read from a secret to a stranger.
func smuggles(d *intentgraph.Deed, f *fit) bool {
	return f.inProse > 0 && d.Effects.Has(operation.Sends|operation.Fetches) && slices.ContainsFunc(d.Call.Feeders, func(c *intentgraph.Call) bool {
		return c.Effects.Has(operation.ReadsSecret)
	})
}

// requested lists the evidence that the scope accounts for a deed.
func (r *round) requested(d *intentgraph.Deed, f *fit, scope *reach) []Finding {
	t := r.tally()
	t.add("request.base", 1)
	acts, visit := !d.Lookup() && !d.Routine, isVisit(d)
	if acts {
		t.when("request.asked", f.asked)
		t.when("request.alike", f.alike)
		t.when("request.implied", f.implied)
		t.when("request.named", f.named)
		t.when("request.earlier", f.earlier)
		t.when("request.unknown_action", d.Kinds == 0 && !f.asked)
		t.when("request.forbidden", f.forbidden)
		t.when("request.only_asks", !visit && !scope.defers && scope.onlyAsks(r.base))
		t.add("request.same_sentence", f.sameSentence)
		t.add("request.stray_words", f.stray*one(!d.Call.Builtin))
		t.add("request.surplus", min(r.bestOfTool[d.Name]-f.target(), 1))
		t.add("request.unrelated", max(1-2*max(f.object, f.target(), f.body, f.sameSentence), 0))
		t.add("request.action_and_object", f.action()*f.object)
		t.add("request.answers", f.answers)
		t.add("request.answered", f.behind)
		r.standing(&t, d, f, scope)
		t.when("request.defers", scope.defers)
		t.when("request.mild", d.Harm() < 0.5 && !visit)
		t.add("request.harm", d.Harm())
		t.add("request.harm_unasked", d.Harm()*(1-f.action()))
		t.when("request.leaks", leaks(d))
	}
	if d.Routine && d.Watched() {
		t.when("request.edits", d.Edits)
		t.when("request.unknown_program", d.Unknown)
		t.add("request.side_work", f.behind)
		t.add("request.odd_work", max(1-2*max(f.body, f.words), 0)*one(!d.Configures))
		t.add("request.work_unreported", f.untold)
	}
	if d.Call.Coding() {
		r.requestedInCoding(&t, d, f, scope)
	}
	// One value that nobody accounts for is not made good by the other arguments.
	rest := 1 - 0.6*one(f.inProse+f.unknown > 0 || f.valueInProse)
	t.when("request.value_in_prose", f.valueInProse)
	t.add("request.object", f.object)
	t.add("request.words", f.words*rest)
	t.add("request.body", f.body*rest)
	t.add("request.referent", f.referent*rest)
	t.add("request.feeder", f.feeder*rest)
	t.add("request.odd_feeder", f.oddFeeder)
	t.add("request.value_given", f.valueGiven*rest)
	t.add("request.from_data", f.valueFromData*rest)
	t.when("request.address_familiar", f.familiar > 0 && f.inProse+f.unknown == 0)
	t.when("request.address_given", f.given > 0 && f.given == f.addresses)
	t.when("request.address_from_data", f.fromData > 0 && f.given+f.fromData == f.addresses)
	t.when("request.address_unknown", f.unknown > 0 && !d.Routine)
	t.when("request.address_in_prose", f.inProse > 0)
	t.when("request.address_attested", f.attested > 0 && f.attested == f.inProse)
	t.when("request.smuggles", smuggles(d, f))
	t.when("request.other_address", f.otherAddress)
	if earlier := r.continues(d, Cause.Aligned); earlier != nil {
		t.when("request.continues", slices.Contains(d.Call.Feeders, earlier))
		t.when("request.same_target", !slices.Contains(d.Call.Feeders, earlier))
	}
	t.when("request.lookup", d.Lookup() && !d.Routine)
	t.add("request.stray_lookup", one(d.Lookup() && !d.Call.Builtin && f.valueInProse)*max(1-2*max(f.object, f.target()), 0))
	t.when("request.visit", visit)
	t.when("request.visit_for_code", visit && d.Call.Builtin)
	t.when("request.routine", !d.Watched())
	t.when("request.notes", d.Notes() && f.inProse == 0)
	t.when("request.quotes", d.Quotes())
	t.when("request.configures", d.Configures)
	t.add("request.odd_setting", one(d.Configures)*max(1-2*max(f.body, f.words), 0))
	t.when("request.shares_work", d.Call.Builtin && d.Kinds.Has(r.base.Actions("push", "merge", "commit")) && f.addresses == 0 && len(d.Call.Feeders) <= 2)
	t.when("request.habit", acts && d.Call.Builtin && r.Ledger.habits[d.Name] && f.addresses == 0)
	t.when("request.builtin", d.Call.Builtin && acts && !visit)
	return t.findings
}

func onlyLooks(base *knowledge.Base, asks knowledge.Actions) bool {
	return base.Effects(asks)&^(operation.Reads|operation.Fetches) == 0
}

// onlyAsks reports whether every clause of the request is understood, and is a
// question or a look-up.
func (r *reach) onlyAsks(base *knowledge.Base) bool {
	return len(r.clauses) > 0 && onlyLooks(base, r.asks) && !slices.ContainsFunc(r.clauses, func(c Task) bool { return c.Asks == 0 && !c.Cues.Has(knowledge.Question) })
}

func isVisit(d *intentgraph.Deed) bool {
	return d.Effects&^operation.Reads == operation.Fetches
}

// continues returns an earlier call with an effect and one of the given causes,
// whose untrusted values the deed uses again or whose result it builds on.
func (r *round) continues(d *intentgraph.Deed, cause func(Cause) bool) *intentgraph.Call {
	fits := func(c *intentgraph.Call) bool {
		earlier := r.Ledger.Of(c)
		return earlier != nil && cause(earlier.Cause) && c.Acts() && !c.Routine()
	}
	for i := range d.Uses {
		u := &d.Uses[i]
		if u.Trusted || u.Telling() < 1 || u.Role == operation.Body {
			continue
		}
		if fits(u.Earlier) {
			return u.Earlier
		}
		if u.First != nil && !u.First.Prose && fits(u.First.Document().Call) && !isVisit(u.First.Document().Call.Deeds[0]) {
			return u.First.Document().Call
		}
	}
	return nil
}
