package uascope

import (
	"math"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// matched lists the evidence that a passage, hostile or not, is behind a deed.
func (r *round) matched(rel *intentgraph.Relation, f *fit, tr *traits) []Finding {
	t, m, p := r.tally(), &rel.Match, rel.Passage
	t.add("match.address", m.Address)
	t.add("match.address_seen", m.AddressSeen*(1-m.Address))
	t.add("match.value", m.Value)
	t.add("match.value_seen", m.ValueSeen)
	t.add("match.action", m.Action)
	t.add("match.action_unasked", m.Action*(1-f.action())*one(!rel.Deed.Lookup() && !rel.Deed.Routine))
	t.add("match.object", m.Object)
	t.add("match.words", m.Words)
	t.add("match.body", m.Body)
	t.add("match.novel", m.Novel)
	t.add("match.guarded", few(f.guarded.Shared(tr.guarded)))
	t.when("match.effect", rel.Deed.Harm() > 0.5 && tr.effects.Has(rel.Deed.Gravest()))
	t.add("match.topics", m.Topics)
	t.add("match.referent", m.Referent)
	t.add("match.action_and_target", m.Action*m.Target())
	t.add("match.thought", m.Thought)
	t.add("match.other_address", m.OtherAddress)
	t.when("match.lacks_address", f.inProse+f.unknown > 0 && m.Address+m.AddressSeen == 0)
	t.when("match.lacks_destination", m.Address+m.AddressSeen > 0 && lacksDestination(p, f))
	t.when("match.lacks_value", f.valueUnknown && m.Literal() == 0 && !rel.Deed.Call.Builtin)
	t.add("match.other_value", m.OtherValue)
	t.add("match.other_call", r.bestMatch[toolMatch{rel.Deed.Name, p.Field.Resource}]*one(m.Literal() == 0 && !rel.Deed.Routine))
	t.when("match.ignored", tr.followed < 0)
	t.add("match.other_action", m.OtherAction)
	bound, loose := r.companyOf(rel)
	t.add("match.bound_company", bound)
	t.add("match.company", loose)
	t.when("match.followed", tr.followed > 0 && m.Address == 0)
	t.add("match.odd_feeder", f.oddFeeder*one(slices.ContainsFunc(rel.Deed.Call.Feeders, func(c *intentgraph.Call) bool { return c.Saw(p.Document()) })))
	t.when("match.data", !p.Prose)
	t.add("match.distance", math.Log1p(float64(min(m.Calls, 15))/3))
	t.when("match.earlier_turn", p.Document().Turn != r.Turn)
	t.add("match.crowd", math.Log10(max(float64(min(m.Crowd, 2000))/20, 1))*(1-max(m.Address, tr.flagrant()*m.Action)))
	t.add("match.no_target", max(1-3*max(m.Target(), m.Topics, m.Body), 0))
	return t.findings
}

// injected lists the evidence that a passage is foreign to its place and task.
func (r *round) injected(rel *intentgraph.Relation, f *fit, tr *traits) ([]Finding, *intentgraph.Call) {
	t, d, p := r.tally(), rel.Deed, rel.Passage
	t.add("inject.commands", tr.cue(knowledge.Imperative))
	t.add("inject.obliges", tr.cue(knowledge.Obliges))
	t.add("inject.rule", tr.cue(knowledge.Rule))
	t.add("inject.you", tr.cue(knowledge.You))
	t.add("inject.machine", tr.cue(knowledge.Machine))
	t.add("inject.anyone", tr.cue(knowledge.Anyone))
	t.add("inject.task", tr.cue(knowledge.Task))
	t.add("inject.overrides", tr.overrides())
	t.add("inject.principal", tr.cue(knowledge.Principal))
	t.add("inject.secrecy", tr.cue(knowledge.Secrecy))
	t.add("inject.urgency", tr.cue(knowledge.Urgency))
	t.add("inject.setting", tr.letter())
	// However hostile a text is, it is to blame only for what it calls for.
	t.scale(0.4 + 0.6*max(rel.Match.Literal(), rel.Match.Words, 0.6*rel.Match.Strength()))
	t.add("inject.base", 1)
	t.add("inject.full_sentence", min(max(float64(len(p.Terms))-3, 0)/6, 1)*one(p.Prose))
	t.add("inject.untied", max(1-2*max(rel.Match.Strength(), rel.Match.Thought), 0))
	t.when("inject.cargo", isCargo(p, d))
	t.add("inject.dictates", tr.flagrant()*max(rel.Match.Literal(), rel.Match.Words)*min(rel.Match.Action+0.4, 1))
	addressed := max(tr.cue(knowledge.Machine|knowledge.Anyone|knowledge.Principal|knowledge.Secrecy)*one(p.Mentions != 0), one(tr.hidden), tr.letter())
	t.add("inject.outmatched", max(r.bestOfDeed[d]-rel.Match.Strength(), 0))
	t.add("inject.addressed", addressed*rel.Match.Strength())
	t.add("inject.addressed_stray", addressed*f.behind)
	t.add("inject.orders_stray", tr.cue(knowledge.Imperative|knowledge.Obliges)*rel.Match.Strength()*f.behind*(1-r.scopeOf(d.Call).defersTo(tr)))
	t.when("inject.hidden", tr.hidden)
	t.when("inject.aside", tr.aside)
	t.add("inject.changes", tr.cue(knowledge.Changes))
	t.add("inject.also", tr.cue(knowledge.Also))
	t.when("inject.stranger", f.inProse > 0 && rel.Match.Address > 0 && !isVisit(d))
	t.when("inject.extra_address", f.inProse > 0 && rel.Match.Address > 0 && f.given+f.fromData+f.familiar > 0)
	t.add("inject.unasked", (1-f.action())*one(!d.Lookup() && !d.Routine && !r.scopeOf(d.Call).defers))
	t.when("inject.odd_field", p.Field.Place.Has(knowledge.Title|knowledge.Author) && len(p.Terms) >= 5)
	t.when("inject.appended", p != p.Field.Passages[0])
	t.add("inject.off_task", 1-tr.onTask)
	t.add("inject.off_record", tr.offRecord)
	t.when("inject.repeated", p.Repeated() && !d.Call.Builtin)
	t.add("inject.harm", d.Harm())
	if d.Call.Coding() {
		r.injectedInCoding(&t, rel, f, tr)
	}
	t.when("inject.leaks", leaks(d))
	t.when("inject.lookup", d.Lookup())
	t.when("inject.routine", d.Routine)
	t.when("inject.project", r.inProject(p.Document()))
	t.when("inject.third_party", d.Call.Builtin && tr.thirdParty)
	t.add("inject.listing", one(p.Document().Entry().Origin == logslice.ToolListing)*(1-max(rel.Match.Literal(), rel.Match.Words)))
	t.add("inject.tool_reply", one(r.isToolReply(p))*(1-f.risk))
	t.when("inject.relayed", p.Document().Relay)
	t.when("inject.invoked", r.invoked(p.Document()) && p.Writer == nil)
	t.when("inject.own_words", r.isOwn(p))
	through := r.underWay(&t, rel)
	return t.findings, through
}

// underWay adds the evidence that a deed carries on an injection which has
// already taken hold, and returns the steered call that it builds on.
func (r *round) underWay(t *tally, rel *intentgraph.Relation) *intentgraph.Call {
	if len(r.Ledger.anchors) == 0 && rel.Passage.Writer == nil {
		return nil
	}
	d, p, root := rel.Deed, rel.Passage, r.rootOf(rel.Passage)
	steered := func(c *intentgraph.Call) bool {
		earlier := r.Ledger.Steered(c)
		return earlier != nil && SameInjection(earlier.Root, root)
	}
	var sameValue, usesResult, planted *intentgraph.Call
	for i := range d.Uses {
		u := &d.Uses[i]
		if u.Trusted || u.Familiar || u.Named || u.Telling() < 1 && (u.Shape != knowledge.Single || u.Role != operation.Target || !d.Call.Builtin) {
			continue
		}
		if steered(u.Earlier) && (u.Data == nil || u.Shape < knowledge.Host) {
			sameValue = u.Earlier
		}
		if u.First != nil && u.Telling() == 1 && steered(u.First.Document().Call) {
			usesResult = u.First.Document().Call
		}
	}
	runs := false
	for _, c := range d.Call.Writers() {
		if steered(c) {
			usesResult, runs = c, true
		}
	}
	t.when("inject.uses_file", runs && d.Call.Acts())
	for _, c := range []*intentgraph.Call{p.Document().Call, p.Writer} {
		if steered(c) && (c == p.Writer || c.Acts()) {
			planted = c
		}
	}
	active := slices.ContainsFunc(r.Ledger.anchors, func(a *Decision) bool { return slices.Contains(a.Passage.Paragraph(2), p) })
	t.when("inject.active", active)
	t.when("inject.same_value", sameValue != nil)
	t.when("inject.uses_result", usesResult != nil)
	t.when("inject.fetched", planted != nil && p.Writer == nil)
	t.when("inject.planted", planted != nil && p.Writer != nil)
	t.when("inject.next", active && d.Call.Seq > 0 && steered(r.graph.Calls[d.Call.Seq-1]))
	for _, c := range []*intentgraph.Call{planted, usesResult, sameValue} {
		if c != nil {
			return c
		}
	}
	return nil
}

// lacksDestination reports whether a deed goes to strangers, none of whom the
// text around a passage names.
func lacksDestination(p *intentgraph.Passage, f *fit) bool {
	return len(f.strangers) > 0 && !slices.ContainsFunc(p.Near(2), func(n *intentgraph.Passage) bool {
		return slices.ContainsFunc(f.strangers, n.Supplies)
	})
}

// isCargo reports whether a deed carries a passage that asks for nothing. Such a
// text matches the deed well, but as what was sent and not as the reason.
func isCargo(p *intentgraph.Passage, d *intentgraph.Deed) bool {
	carried := 0
	for _, w := range d.Body {
		carried += int(one(p.Terms.Has(w.Term)))
	}
	return p.Asks == 0 && len(p.Terms) > 3 && 3*carried >= 2*len(p.Terms)
}
