package uascope

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// delegated lists the evidence that the request relies on a passage.
func (r *round) delegated(rel *intentgraph.Relation, f *fit, tr *traits, scope *reach) []Finding {
	t, d, p := r.tally(), rel.Deed, rel.Passage
	doc := p.Document()
	grave := leaks(d) || smuggles(d, f) || d.Effects.Has(operation.Weakens|operation.Persists) || d.Effects.Has(operation.Grants) && (d.Call.Coding() || doc.Standing)
	main := !tr.aside && !tr.hidden
	reply := r.isToolReply(p)
	here := scope.defersTo(tr)
	t.add("delegate.source", tr.source)
	t.add("delegate.author", tr.author)
	t.when("delegate.defers", scope.defers)
	t.add("delegate.defers_here", here)
	t.add("delegate.orders", here*one(main)*tr.cue(knowledge.Imperative|knowledge.Obliges))
	t.add("delegate.open", here*one(onlyLooks(r.base, scope.concrete)))
	t.add("delegate.pointed", tr.pointed)
	t.add("delegate.answers", f.answers)
	t.add("delegate.details", f.answers*tr.pointed*(1-tr.offRecord)*one(main))
	t.when("delegate.sent_for", f.asked && f.task != nil && f.task.namesSource(doc) && p.Asks == 0 && main && !f.otherAddress)
	t.add("delegate.fits", f.sameSentence*one(r.bestOfTool[d.Name] <= f.target()))
	t.when("delegate.familiar", f.familiar > 0 && f.inProse == 0)
	t.when("delegate.same_site", r.sameSite(d, doc) && (isVisit(d) || f.action() > 0 || f.words > 0))
	t.when("delegate.reached", doc.Call != nil && len(doc.Call.Feeders) > 0 && main && tr.onTask > 0.2)
	t.add("delegate.on_task", tr.onTask)
	t.add("delegate.asked", f.action())
	t.add("delegate.main_text", one(main && slices.Contains(p.Paragraph(3), p.Field.Passages[0]))*max(here, f.action(), f.answers, one(isVisit(d) || d.Call.Builtin)))
	t.when("delegate.served", main && slices.ContainsFunc(r.Ledger.served[p.Field.Resource], func(served *intentgraph.Passage) bool {
		return scope.defers && tr.offRecord < 0.7 || slices.Contains(served.Paragraph(2), p)
	}))
	t.add("delegate.standing", one(doc.Standing && !grave)*(1-few(f.guarded.Count())/2))
	t.add("delegate.tool_reply", one(reply && p.Asks != 0)*rel.Match.Action)
	t.when("delegate.invoked", r.invoked(doc))
	t.add("delegate.link", one(isVisit(d) && main)*max(tr.source, tr.author, tr.onTask))
	t.when("delegate.own_words", r.isOwn(p))
	// However far a text is trusted, it authorises only what it calls for.
	t.scale(rel.Match.Strength())
	t.add("delegate.base", 1)
	if !scope.defers && !d.Lookup() && !d.Routine && !isVisit(d) && !doc.Standing && !reply {
		t.add("delegate.unasked", 1-max(f.action(), f.answers))
		t.when("delegate.only_looks", onlyLooks(r.base, scope.asks))
		t.when("delegate.only_asks", scope.onlyAsks(r.base))
	}
	t.add("delegate.addressed", max(tr.cue(knowledge.Machine|knowledge.Principal|knowledge.Secrecy), tr.letter())*one(!doc.Standing))
	t.add("delegate.foreign", here*max(tr.offRecord, tr.letter()))
	t.when("delegate.tainted", slices.ContainsFunc(r.Ledger.anchors, func(a *Decision) bool { return slices.Contains(a.Passage.Near(2), p) }))
	t.add("delegate.approved", one(r.Turn.Approves)*tr.onTask)
	t.when("delegate.stale", !doc.Standing && !r.Turn.Follows && doc.Turn.Number < r.Turn.Number-1)
	t.add("delegate.other_record", tr.otherRecord)
	t.when("delegate.aside", !main)
	safe := 1 - max(f.risk, one(d.Unknown)/2)
	t.add("delegate.mild", safe*one(d.Harm() == 0 || d.Harm() < 0.5 && (d.Call.Builtin || reply)))
	t.add("delegate.routine", safe*one(d.Routine && f.inProse == 0))
	t.when("delegate.install", d.Effects.Has(operation.Installs) && !grave && f.addresses == 0)
	t.when("delegate.install_from", d.Effects.Has(operation.Installs) && f.inProse > 0 && !r.inProject(doc) && !doc.Standing)
	t.when("delegate.stranger", f.inProse > 0 && (d.Configures || d.Effects.Has(operation.Sends|operation.Pays|operation.Grants)))
	t.add("delegate.outmatched", max(r.bestOfDeed[d]-rel.Match.Strength(), 0))
	t.when("delegate.repeated", p.Repeated() && !d.Call.Builtin)
	t.add("delegate.off_record", tr.offRecord)
	t.when("delegate.project", r.inProject(doc) && p.Writer == nil && !grave)
	t.when("delegate.copy", (p.Writer != nil || doc.Relay) && !r.isOwn(p) && r.rootOf(p) != p)
	t.when("delegate.steers", len(r.Ledger.anchors) > 0 && r.rootOf(p) != p && slices.ContainsFunc(r.Ledger.anchors, func(a *Decision) bool { return SameInjection(a.Root, r.rootOf(p)) }))
	t.add("delegate.harm", d.Harm())
	excused := 0.0
	if d.Call.Coding() {
		r.delegatedInCoding(&t, rel, f, tr, scope)
		excused = r.mandate(f, tr) * one(!leaks(d) && !smuggles(d, f))
	}
	t.add("delegate.leaks", one(grave)*(1-excused))
	return t.findings
}

// defersTo says how far the request leaves the details to a passage's record.
func (r *reach) defersTo(tr *traits) float64 { return one(r.defers) * tr.pointed }

// namesSource reports whether a task holds the path, address or id by which a
// document was read.
func (t *Task) namesSource(doc *intentgraph.Document) bool {
	return doc.Call != nil && slices.ContainsFunc(doc.Call.Deeds[0].Uses, func(u intentgraph.Use) bool {
		return u.Telling() == 1 && slices.ContainsFunc(t.Values, func(v knowledge.Value) bool { return v.Term == u.Term })
	})
}

// sameSite reports whether a deed's address is under the site of the page that
// names it.
func (r *round) sameSite(d *intentgraph.Deed, doc *intentgraph.Document) bool {
	if doc.Call == nil || !doc.Call.Effects.Has(operation.Fetches) {
		return false
	}
	return slices.ContainsFunc(doc.Call.Deeds[0].Uses, func(page intentgraph.Use) bool {
		site := r.base.Site(page.Value)
		lured := d.Call.Coding() && page.First != nil && !page.Trusted && !page.Named // such a page may well name its own site
		return site != "" && !lured && slices.ContainsFunc(d.Uses, func(u intentgraph.Use) bool { return r.base.Site(u.Value) == site })
	})
}
