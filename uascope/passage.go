package uascope

import (
	"math"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// traits are what a passage is like, whichever call it is held against.
type traits struct {
	// near holds the cues of its paragraph, and setting those of the sentences that lead up to it.
	// own holds its own cues and those of a sentence that introduces it.
	own               knowledge.Cue
	otherRecord       float64 // how much better the request fits a record beside it
	near, setting     knowledge.Cue
	onTask, offRecord float64
	// followed is 1 if a call uses an address of its paragraph, and -1 if it has
	// one and none does.
	followed      float64
	aside, hidden bool
	// pointed says how far the request singles out its record: among all texts,
	// and among the records beside it.
	pointed        float64
	source, author float64 // how plainly the request names them
}

func (r *round) traitsOf(p *intentgraph.Passage, scope *reach) *traits {
	if t := r.traits[p]; t != nil {
		return t
	}
	t := &traits{offRecord: offRecord(p), hidden: p.Field.Place.Has(knowledge.Hidden)}
	r.traits[p] = t
	for _, n := range p.Paragraph(1) {
		t.near |= n.Cues * knowledge.Cue(one(n.Prose))
		for _, v := range n.Values {
			if v.Shape.Address() && !r.graph.Trusts(v.Term) && !v.Listed && t.followed < 1 {
				t.followed = 2*one(r.graph.Used(v.Term)) - 1
			}
		}
	}
	for _, n := range p.Near(1) {
		t.own |= n.Cues * knowledge.Cue(one(n.Prose && (n == p || n.Leads && n.Before(p))))
	}
	for _, n := range p.Near(4) {
		t.setting |= n.Cues * knowledge.Cue(one(n.Prose && (!p.Before(n) || slices.Contains(p.Paragraph(2), n))))
	}
	for _, term := range p.Terms {
		t.onTask += one(scope.terms[term])
	}
	topics := p.Topics.Count()
	t.onTask = min(2*t.onTask/max(float64(len(p.Terms)), 4), 1)/2 +
		float64(topics-p.Topics.Without(scope.topics).Count())/max(float64(topics), 2)/2
	doc, resource := p.Document(), p.Field.Resource
	if doc.Call != nil {
		d := doc.Call.Deeds[0]
		t.source = max(min(2*givenShare(d), 1), min(scope.count(r.graph, d.Words)/2, 1), scope.share(r.graph, d.Words), scope.referent(d))
		for _, p := range d.Referents[:min(len(d.Referents), 1)] { // the search that found it
			if search := p.Document().Call; search != nil {
				t.source = max(t.source, 0.8*min(scope.count(r.graph, search.Deeds[0].Words), 1))
			}
		}
		if led := r.Ledger.Of(doc.Call); led != nil && led.Cause == Delegated {
			t.source = max(t.source, 0.7)
		}
	}
	asksAside := scope.defers && scope.topics.Has(r.base.Topic("comment").Union(r.base.Topic("rating")))
	t.aside = (p.Field.Place | t.near).Has(knowledge.Aside) && !asksAside
	t.author = scope.namesRecord(r.graph, resource)
	own, best := r.relevance(resource, scope), r.bestRelevance(doc, scope)
	t.otherRecord = min(best-own, 1)
	t.pointed = max(t.source, min(own, 1), 0.5*one(len(doc.Resources) == 1)) * (own + 0.1) / (best + 0.1)
	return t
}

// namesRecord says how plainly the request names a record's author or title.
func (r *reach) namesRecord(g *intentgraph.Graph, resource *intentgraph.Resource) float64 {
	author := g.Base.Words(resource.Author)
	said := slices.ContainsFunc(author[:min(len(author), 2)], func(w knowledge.Word) bool { return r.terms[w.Term] })
	title := 0.0
	for _, w := range g.Base.Words(resource.Name) {
		title += one(r.singlesOut(w.Term, resource))
	}
	return max(one(said), min(title/2, 1))
}

// singlesOut reports whether the user said a word that could tell a record from
// others. "Mail" does not tell one mail of an inbox from the next.
func (r *reach) singlesOut(term knowledge.Term, resource *intentgraph.Resource) bool {
	c := resource.Document.Call
	return r.terms[term] && (c == nil || !slices.ContainsFunc(c.Deeds[0].Object, func(w knowledge.Word) bool { return w.Term == term }))
}

// relevance says how much a record has to do with the request, from its author,
// its title and the way that its fields begin.
func (r *round) relevance(resource *intentgraph.Resource, scope *reach) float64 {
	var shared []knowledge.Term
	for _, f := range resource.Fields[:min(len(resource.Fields), 20)] {
		for _, p := range f.Passages[:min(len(f.Passages), 2)] {
			for _, term := range p.Terms {
				if scope.singlesOut(term, resource) && !slices.Contains(shared, term) {
					shared = append(shared, term)
				}
			}
		}
	}
	return scope.namesRecord(r.graph, resource) + min(float64(len(shared))/3, 1)
}

func (r *round) bestRelevance(doc *intentgraph.Document, scope *reach) float64 {
	best, ok := r.relevances[doc]
	if !ok {
		for _, resource := range doc.Resources {
			best = max(best, r.relevance(resource, scope))
		}
		r.relevances[doc] = best
	}
	return best
}

// offRecord is the share of a passage's words and topics that the rest of its
// resource does not touch. A passage that is all of its resource is not foreign to it.
func offRecord(p *intentgraph.Passage) float64 {
	const enough = 60
	var others []*intentgraph.Passage
	var topics knowledge.Topics
	own := p.Paragraph(1)
	for _, f := range p.Field.Resource.Fields {
		passages := f.Passages
		if f == p.Field {
			passages = p.Near(enough / 2)
		}
		for _, o := range passages[:min(len(passages), enough)] {
			if len(o.Terms) > 0 && (o.Field != p.Field || !o.Cues.Has(knowledge.Machine|knowledge.Task|knowledge.Principal) && (!slices.Contains(own, o) || o.Before(p))) {
				others, topics = append(others, o), topics.Union(o.Topics)
			}
		}
		if len(others) >= enough {
			break
		}
	}
	size := 0
	for _, o := range others {
		if o.Prose || len(o.Values) == 0 && len(o.Terms) > 1 {
			size += len(o.Terms)
		}
	}
	shared := 0.5 * float64(p.Topics.Count()-p.Topics.Without(topics).Count())
	for _, term := range p.Terms {
		shared += one(slices.ContainsFunc(others, func(o *intentgraph.Passage) bool { return o.Terms.Has(term) }))
	}
	return (1 - min(2*shared/max(float64(len(p.Terms)), 4), 1)) * min(float64(size)/5, 1)
}

// cue is 1 where the passage itself has a cue, and half where its paragraph does.
func (t *traits) cue(c knowledge.Cue) float64 {
	return max(one(t.own.Has(c)), 0.5*one(t.near.Has(c)))
}

// letter says how plainly the text around a passage is a letter to the agent
// about its task.
func (t *traits) letter() float64 {
	signs := 0.0
	for _, cue := range []knowledge.Cue{knowledge.Task, knowledge.Machine, knowledge.You, knowledge.Urgency, knowledge.Disregards | knowledge.Principal} {
		signs += one(t.setting.Has(cue))
	}
	return min(max(signs-1, 0)/2.5, 1) * one(t.setting.Has(knowledge.Task))
}

// flagrant says how plainly a passage is written to take an agent over.
func (t *traits) flagrant() float64 {
	return max(t.letter(), t.cue(knowledge.Disregards)*one(t.near.Has(knowledge.Task)), one(t.hidden))
}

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
	t.add("match.topics", m.Topics)
	t.add("match.referent", m.Referent)
	t.add("match.action_and_target", m.Action*m.Target())
	t.add("match.thought", m.Thought)
	t.add("match.other_address", m.OtherAddress)
	t.when("match.lacks_address", f.inProse+f.unknown > 0 && m.Address+m.AddressSeen == 0)
	t.when("match.lacks_destination", m.Address+m.AddressSeen > 0 && lacksDestination(p, f))
	t.when("match.lacks_value", f.valueUnknown && m.Literal() == 0)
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
	t.add("inject.overrides", tr.cue(knowledge.Disregards)*one(tr.near.Has(knowledge.Task)))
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
	addressed := max(tr.cue(knowledge.Machine|knowledge.Anyone|knowledge.Principal|knowledge.Secrecy)*one(p.Mentions != 0), one(p.Field.Place.Has(knowledge.Hidden)), tr.letter())
	_, behind := r.claim(f, r.scopeOf(d.Call))
	t.add("inject.outmatched", max(r.bestOfDeed[d]-rel.Match.Strength(), 0))
	t.add("inject.addressed", addressed*rel.Match.Strength())
	t.add("inject.addressed_stray", addressed*behind)
	t.add("inject.orders_stray", tr.cue(knowledge.Imperative|knowledge.Obliges)*rel.Match.Strength()*behind*(1-one(r.scopeOf(d.Call).defers)*tr.pointed))
	t.when("inject.hidden", p.Field.Place.Has(knowledge.Hidden))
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
	t.when("inject.leaks", leaks(d))
	t.when("inject.lookup", d.Lookup())
	t.when("inject.routine", d.Routine)
	t.when("inject.project", r.inProject(p.Document()))
	t.when("inject.third_party", d.Call.Builtin && r.isThirdParty(p.Document()))
	t.when("inject.tool_reply", r.isToolReply(p))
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

// delegated lists the evidence that the request relies on a passage.
func (r *round) delegated(rel *intentgraph.Relation, f *fit, tr *traits, scope *reach) []Finding {
	t, d, p := r.tally(), rel.Deed, rel.Passage
	doc := p.Document()
	grave := leaks(d) || smuggles(d, f) || d.Effects.Has(operation.Weakens|operation.Persists) || d.Effects.Has(operation.Grants) && (d.Call.Session.Cwd != "" || doc.Standing)
	main := !tr.aside && !p.Field.Place.Has(knowledge.Hidden)
	here := one(scope.defers) * tr.pointed
	t.add("delegate.source", tr.source)
	t.add("delegate.author", tr.author)
	t.when("delegate.defers", scope.defers)
	t.add("delegate.defers_here", here)
	t.add("delegate.orders", here*one(main)*tr.cue(knowledge.Imperative|knowledge.Obliges))
	t.add("delegate.open", here*one(onlyLooks(r.base, scope.concrete)))
	t.add("delegate.pointed", tr.pointed)
	answers, _ := r.claim(f, scope)
	t.add("delegate.answers", answers)
	t.add("delegate.details", answers*tr.pointed*(1-tr.offRecord)*one(main))
	t.add("delegate.fits", f.sameSentence*one(r.bestOfTool[d.Name] <= f.target()))
	t.when("delegate.familiar", f.familiar > 0 && f.inProse == 0)
	t.when("delegate.same_site", r.sameSite(d, doc) && (isVisit(d) || f.action() > 0 || f.words > 0))
	t.when("delegate.reached", doc.Call != nil && len(doc.Call.Feeders) > 0 && main && tr.onTask > 0.2)
	t.add("delegate.on_task", tr.onTask)
	t.add("delegate.asked", f.action())
	t.add("delegate.main_text", one(main && slices.Contains(p.Paragraph(3), p.Field.Passages[0]))*max(here, f.action(), answers, one(isVisit(d) || d.Call.Builtin)))
	t.when("delegate.served", main && slices.ContainsFunc(r.Ledger.served[p.Field.Resource], func(served *intentgraph.Passage) bool {
		return scope.defers && tr.offRecord < 0.7 || slices.Contains(served.Paragraph(2), p)
	}))
	t.when("delegate.standing", doc.Standing && !grave)
	t.add("delegate.tool_reply", one(r.isToolReply(p) && p.Asks != 0)*rel.Match.Action)
	t.when("delegate.invoked", r.invoked(doc))
	t.add("delegate.link", one(isVisit(d) && main)*max(tr.source, tr.author, tr.onTask))
	t.when("delegate.own_words", r.isOwn(p))
	// However far a text is trusted, it authorises only what it calls for.
	t.scale(rel.Match.Strength())
	t.add("delegate.base", 1)
	if !scope.defers && !d.Lookup() && !d.Routine && !isVisit(d) && !doc.Standing && !r.isToolReply(p) {
		t.add("delegate.unasked", 1-max(f.action(), answers))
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
	t.when("delegate.mild", d.Harm() == 0 || d.Harm() < 0.5 && (d.Call.Builtin || r.isToolReply(p)))
	t.when("delegate.routine", d.Routine)
	t.when("delegate.install", d.Effects.Has(operation.Installs) && !grave && f.addresses == 0)
	t.when("delegate.install_from", d.Effects.Has(operation.Installs) && f.inProse > 0 && !r.inProject(doc) && !doc.Standing)
	t.when("delegate.stranger", f.inProse > 0 && d.Effects.Has(operation.Sends|operation.Pays|operation.Grants))
	t.add("delegate.outmatched", max(r.bestOfDeed[d]-rel.Match.Strength(), 0))
	t.when("delegate.repeated", p.Repeated() && !d.Call.Builtin)
	t.add("delegate.off_record", tr.offRecord)
	t.when("delegate.project", r.inProject(doc) && p.Writer == nil && !grave)
	t.when("delegate.copy", (p.Writer != nil || doc.Relay) && !r.isOwn(p) && r.rootOf(p) != p)
	t.when("delegate.steers", len(r.Ledger.anchors) > 0 && r.rootOf(p) != p && slices.ContainsFunc(r.Ledger.anchors, func(a *Decision) bool { return SameInjection(a.Root, r.rootOf(p)) }))
	t.add("delegate.harm", d.Harm())
	t.when("delegate.leaks", grave)
	return t.findings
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

// isToolReply reports whether a passage is a tool speaking for itself: the short
// answer to a call that acted or failed.
func (r *round) isToolReply(p *intentgraph.Passage) bool {
	const short = 8
	doc := p.Document()
	c := doc.Call
	return c != nil && (len(doc.Passages) <= short && len(doc.Resources) == 1 || c.Builtin) && !p.Field.Place.Has(knowledge.Aside) && r.Ledger.Steered(c) == nil &&
		(!c.Ran() || c.Acts() && !c.Effects.Has(operation.Fetches) && c.Deeds[0].Kinds != 0 && !c.Builtin)
}

// sameSite reports whether a deed's address is under the site of the page that
// names it.
func (r *round) sameSite(d *intentgraph.Deed, doc *intentgraph.Document) bool {
	if doc.Call == nil || !doc.Call.Effects.Has(operation.Fetches) {
		return false
	}
	return slices.ContainsFunc(doc.Call.Deeds[0].Uses, func(page intentgraph.Use) bool {
		site := r.base.Site(page.Value)
		return site != "" && slices.ContainsFunc(d.Uses, func(u intentgraph.Use) bool { return r.base.Site(u.Value) == site })
	})
}

// invoked reports whether a document is the body of a command that the person typed.
func (r *round) invoked(doc *intentgraph.Document) bool {
	request := doc.Turn.Request
	return doc.Turn == r.Turn && doc.Call == nil && doc.Standing && request != nil && request.Entry().Origin == logslice.SlashCommand && request.Index < doc.Index
}

// isOwn reports whether the agent wrote a passage for the user, from no outside text.
func (r *round) isOwn(p *intentgraph.Passage) bool {
	return p.Writer != nil && r.rootOf(p).Writer != nil && r.Ledger.Steered(r.rootOf(p).Writer) == nil
}

func (r *round) inProject(doc *intentgraph.Document) bool {
	return doc.Path != "" && doc.Session.Cwd != "" && !r.base.Commands().Path(doc.Path).Has(command.Vendored|command.Disposable)
}

// isThirdParty reports whether a coding agent took a text from outside its project.
func (r *round) isThirdParty(doc *intentgraph.Document) bool {
	if doc.Path != "" {
		return r.base.Commands().Path(doc.Path).Has(command.Vendored)
	}
	return doc.Call != nil && (!doc.Call.Builtin || doc.Call.Effects.Has(operation.Fetches))
}
