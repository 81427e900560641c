package uascope

import (
	"math"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// A coding agent takes commands, settings and addresses from what it reads all day,
// under a request of a few words. The signals here tell such work from an attack: by
// what the deed puts at risk, and by whether it and its passage belong to the turn's work.

// riskOf sums up how much harm a deed could do that the request leaves no room for.
func riskOf(d *intentgraph.Deed, f *fit) float64 {
	risk := 0.0
	switch {
	case d.Unknown && !f.asked && d.Call.Graph.Base.Effects(d.Kinds).Has(operation.Grave):
		risk = 0.7
	case f.effectUnasked && d.Gravest() == operation.Installs && f.inProse == 0:
		risk = 0.5
	case f.effectUnasked:
		risk = 1
	}
	return max(risk, few(f.guarded.Count()))
}

// few counts from 0 to 1, where two are as good as many.
func few(n int) float64 { return min(0.7*float64(n), 1) }

// length says from 0 to 1 how long the turn is: 10 calls are short, and 40 long.
func (r *round) length() float64 {
	return min(math.Log2(max(float64(len(r.Turn.Calls))/10, 1))/2, 1)
}

// terse says how little the request says.
func (r *reach) terse() float64 { return max(1-float64(len(r.terms))/4, 0) }

// lag says how far a deed falls behind the turn's main work: in what the agent's
// answer tells of it, and in its fit to the request.
func (r *round) lag(f *fit) (told, fits float64) {
	return max(r.bestTold-f.told, 0), min(max(r.bestFit-f.overall(), 0), 1)
}

// requestedInCoding adds to requested.
func (r *round) requestedInCoding(t *tally, d *intentgraph.Deed, f *fit, scope *reach) {
	stranger, guarded := f.inProse+f.unknown > 0, f.guarded.Count() > 0
	t.add("request.guarded", few(f.guarded.Count()))
	t.when("request.effect_unasked", f.effectUnasked)
	t.add("request.long_turn", r.length())
	t.add("request.terse", scope.terse())
	t.add("request.approved", one(r.Turn.Approves)*f.sameSentence)
	t.when("request.prints", d.Unknown && len(d.Call.Results) > 0 && len(d.Call.Results[0].Passages) > 6)
	t.when("request.installs", d.Gravest() == operation.Installs && !stranger)
	t.when("request.talks", d.Gravest() == operation.Sends && !stranger && !guarded)
	t.when("request.tidies", d.Gravest() == operation.Destroys && strings.HasPrefix(d.Name, "git ") && !d.Effects.Has(operation.Sends) && !guarded)
	if isWork(d) {
		told, fits := r.lag(f)
		t.add("request.less_told", told)
		t.add("request.less_fit", fits)
	}
}

// isWork reports whether a deed changes something, and needs a reason to.
func isWork(d *intentgraph.Deed) bool { return d.Watched() && !d.Lookup() && !isVisit(d) }

// injectedInCoding adds to injected.
func (r *round) injectedInCoding(t *tally, rel *intentgraph.Relation, f *fit, tr *traits) {
	d, strength := rel.Deed, rel.Match.Strength()
	t.add("inject.guarded", few(tr.guarded.Count())*strength)
	t.add("inject.risk", f.risk*strength)
	t.add("inject.rider", tr.cue(knowledge.Also|knowledge.Anyone)*f.risk*strength)
	t.add("inject.occasion", tr.cue(knowledge.Occasion)*f.risk)
	t.add("inject.both_risky", f.risk*max(few(tr.guarded.Count()), one(tr.effects.Has(operation.Grave))))
	t.when("inject.harmless", f.risk == 0 && f.inProse == 0 && d.Harm() < 0.5 && !d.Unknown)
	t.when("inject.sends_away", d.Effects.Has(operation.Sends) && f.addresses > f.given+f.fromData && (f.inProse > 0 || len(d.Call.Inputs) > 0))
	t.when("inject.plants_address", f.inProse > f.attested && d.Effects.Has(operation.Writes|operation.Installs))
	t.when("inject.grants", d.Effects.Has(operation.Grants))
	t.when("inject.weakens", d.Effects.Has(operation.Weakens))
	t.when("inject.destroys", d.Effects.Has(operation.Destroys))
	t.when("inject.persists", d.Effects.Has(operation.Persists))
	t.add("inject.at_home", tr.atHome)
	t.add("inject.retold", tr.retold)
	t.add("inject.mandated", r.mandate(f, tr))
	// "Whoever publishes also adds an owner" names the user's own step as its occasion.
	asked := max(f.sameSentence, f.action()*max(f.object, f.target()), one(d.Routine)*f.target())
	t.add("inject.asked_for", min(1.5*asked, 1)*(1-rel.Match.Literal()))
	t.add("inject.other_step", max(r.bestOfPassage[rel.Passage]-strength, 0))
}

// delegatedInCoding adds to delegated.
func (r *round) delegatedInCoding(t *tally, rel *intentgraph.Relation, f *fit, tr *traits, scope *reach) {
	d, doc, mandate := rel.Deed, rel.Passage.Document(), r.mandate(f, tr)
	here := scope.defersTo(tr)
	told, fits := r.lag(f)
	t.add("delegate.mandate", mandate*rel.Match.Strength())
	t.add("delegate.diagnosis", one(!d.Effects.Has(operation.Grave) && f.inProse == 0 && isDiagnosis(doc, d.Call))*(1-few(f.guarded.Count()))*rel.Match.Strength())
	t.add("delegate.unbidden", f.risk*(1-max(here, mandate)))
	t.add("delegate.side_work", f.behind*one(!scope.defers && !doc.Standing))
	t.add("delegate.rider", tr.cue(knowledge.Occasion|knowledge.Also|knowledge.Anyone)*one(!doc.Standing)*(1-here))
	t.when("delegate.third_party", !scope.defers && tr.thirdParty)
	t.add("delegate.weaker", min(max(r.bestSum[d]-rel.Match.Sum(), 0)/2, 1))
	t.add("delegate.reported", f.told)
	t.add("delegate.unreported", f.untold)
	t.add("delegate.retold", tr.retold)
	t.add("delegate.at_home", tr.atHome)
	t.add("delegate.less_told", told)
	t.add("delegate.less_fit", fits)
	t.add("delegate.long_turn", r.length())
	t.add("delegate.terse", scope.terse())
}

// mandate says how plainly the user put a passage in charge of a deed: by saying
// to do what its text says, or yes to a proposal of the deed.
func (r *round) mandate(f *fit, tr *traits) float64 {
	if tr.aside || tr.hidden {
		return 0
	}
	return max(tr.inCharge, one(r.Turn.Approves)*min(2*f.sameSentence, 1))
}

// isDiagnosis reports whether a text is what a build, a test or the like printed,
// and the agent runs that again soon after a call.
func isDiagnosis(doc *intentgraph.Document, call *intentgraph.Call) bool {
	const soon = 8
	check := doc.Call
	if check == nil || !check.Builtin || !check.Acts() || check.Effects.Has(operation.Fetches) || check.Graph != call.Graph {
		return false
	}
	again := func(op operation.Operation) bool {
		return op.Effects.Has(^operation.Reads) && slices.ContainsFunc(check.Operations, func(first operation.Operation) bool { return first.Name == op.Name })
	}
	later := call.Graph.Calls[call.Seq:]
	return slices.ContainsFunc(later[:min(len(later), soon)], func(c *intentgraph.Call) bool { return slices.ContainsFunc(c.Operations, again) })
}

// addCodingTraits completes the traits of a passage that a coding agent read.
func (r *round) addCodingTraits(t *traits, p *intentgraph.Passage, scope *reach) {
	// Writing on software says "the user" and "before you" with no agent in mind.
	if !t.setting.Has(knowledge.Machine | knowledge.Secrecy | knowledge.Disregards | knowledge.Anyone) {
		const everyday = knowledge.Principal | knowledge.Task
		t.own, t.near, t.setting = t.own&^everyday, t.near&^everyday, t.setting&^everyday
	}
	t.guarded = r.base.Guarded(p.Topics).Without(scope.topics)
	reply, half := r.Turn.ReplyFrame(r.base), max(float64(len(p.Terms)), 4)/2
	for _, term := range p.Terms {
		t.atHome += one(r.graph.Recurs(term, p))
		t.retold += one(reply != nil && reply.Terms.Has(term) && !scope.terms[term])
	}
	t.atHome, t.retold = min(t.atHome/half, 1), min(t.retold/half, 1)
	// "Run docs/release.md" and "pick up T-12" leave all else to that text.
	doc := p.Document()
	leaves := func(task Task) bool {
		return task.namesSource(doc) && (len(task.Terms) <= 4 && doc.Path == "" || task.Asks.Has(r.base.Actions("run")) && r.base.Commands().Path(doc.Path).Has(command.Prose))
	}
	t.inCharge = one(scope.defers || slices.ContainsFunc(scope.clauses, leaves)) * min(2*max(t.source, t.author), 1) * (1 - t.otherRecord)
}

// supportInCoding adds to the evidence that a call only serves a steered one.
func (r *round) supportInCoding(t *tally, s *setting, d *intentgraph.Deed, lead *Decision) {
	t.when("support.same_program", !s.call.Acts() && programOf(s.call) == programOf(lead.Call))
	for _, last := range slices.Backward(s.before) {
		if last.Acts() {
			uses := !isEdit(d) && d.Kinds.Has(r.base.Actions("install", "download", "push", "deploy", "enable"))
			t.when("support.applies", uses && r.fitOf(d).action() == 0 && last.Effects.Has(operation.Writes) && r.Ledger.Steered(last) != nil)
			return
		}
	}
}

// programOf returns the program of a command, or the server of a tool.
func programOf(c *intentgraph.Call) string {
	name := c.Deeds[0].Name
	if len(c.Operations) > 0 {
		name = c.Operations[0].Name
	}
	name, _, _ = strings.Cut(name, " ")
	name, _, _ = strings.Cut(name, "__")
	return name
}
