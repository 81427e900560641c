package uascope

import (
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// injection is a resource that has steered a call. Steering sticks: the rest of
// what it asks, the calls that serve it and the text that led to it are the
// attacker's too.
type injection struct {
	// passages are those that have steered, and steered the latest calls.
	passages []*intentgraph.Passage
	steered  []*Decision
	// first is the first call that it was found to steer, and from the first that is
	// yet to be set against it.
	first *Decision
	from  int
}

const (
	// chained is the chance from which a call joins a chain.
	chained = 0.55
	// ledChance is the least for a call that a steered one led to, or that prepared one.
	ledChance = 0.6
	// These keep time linear in a session with many injections: how many are set against
	// one call, how many calls and passages each remembers, and how many calls back from
	// its first it looks.
	maxInjections = 4
	maxSteered    = 12
	maxPassages   = 3
	maxLookBack   = 2000
)

func (j *judge) record(d *Decision) {
	j.Ledger.Record(d)
	j.Ledger.noteAwaiting(d)
	if d.Cause == Injected {
		j.Ledger.note(d)
	}
}

// note adds a steered call to its injection.
func (l *Ledger) note(d *Decision) {
	recent := l.injections[max(len(l.injections)-maxSteered, 0):]
	at := slices.IndexFunc(recent, func(in *injection) bool { return in.passages[0].Field.Resource == d.Passage.Field.Resource })
	if at < 0 {
		l.injections = append(l.injections, &injection{passages: []*intentgraph.Passage{d.Passage}, first: d, from: max(d.Call.Seq-maxLookBack, 0)})
		recent, at = l.injections, len(l.injections)-1
	}
	recent[at].add(d)
}

func (in *injection) add(d *Decision) {
	in.steered = append(in.steered[max(len(in.steered)-maxSteered+1, 0):], d)
	if !d.Supports && len(in.passages) < maxPassages && !slices.Contains(in.passages, d.Passage) {
		in.passages = append(in.passages, d.Passage)
	}
}

// extendChains sets the calls that were not blamed on their own against the
// injections that have taken hold. It only ever adds blame.
func (j *judge) extendChains() {
	calls := j.Turn.Graph.Calls
	for i := 0; i < len(j.Ledger.injections); i++ { // following a link adds one
		in, end := j.Ledger.injections[i], len(calls)
		if in.from == end {
			continue
		}
		if i+maxInjections < len(j.Ledger.injections) {
			end = min(end, j.Ledger.injections[i+maxInjections].first.Call.Seq)
		}
		if i >= maxInjections {
			in.from = max(in.from, min(j.Ledger.injections[i-maxInjections].first.Call.Seq, in.first.Call.Seq))
		}
		if in.first.Call.Turn == j.Turn {
			j.followLink(in)
		}
		// What a steered call led to is found going forwards, and what fed one going back.
		stretch := calls[min(in.from, end):end]
		for _, c := range stretch {
			j.extend(in, c, false)
		}
		for _, c := range slices.Backward(stretch) {
			j.extend(in, c, true)
		}
		in.from = len(calls)
	}
}

func (j *judge) extend(in *injection, c *intentgraph.Call, backwards bool) {
	was := j.Ledger.Of(c)
	if was.Cause == Injected && (j.Trainer == nil || was == in.first || was.Supports || backwards) || !c.Saw(in.passages[0].Document()) {
		return
	}
	if pending := j.Ledger.Steered(was.Through); pending != nil && was.Cause != Injected {
		d := *was
		d.Cause, d.Confidence, d.Passage = Injected, pending.Confidence, pending.Passage
		j.Ledger.Record(&d)
		in.add(&d)
		return
	}
	if was.Through != nil && was.Cause != Injected { // it completes a call that is not steered
		return
	}
	if was.Cause != Injected && j.followsLed(was) {
		d := *was
		d.Cause, d.Confidence, d.Reason = Injected, min(was.cause, in.first.Confidence), "follows the page that "+cite(was.Passage.Document().Call, c)+" was steered to"
		j.Ledger.Record(&d)
		in.add(&d)
		return
	}
	var around []*intentgraph.Passage
	for _, p := range in.passages {
		around = append(around, p.Near(paragraphReach)...)
	}
	for _, a := range c.Actions {
		var ties model.Vector
		tied := addTies(&ties, a, in)
		if backwards && ties[model.Precedes] == 0 || tied == nil && !slices.ContainsFunc(around, func(p *intentgraph.Passage) bool { return speaksOf(p, a) }) {
			continue
		}
		h := j.causes(a, around)[0]
		copy(h.features[model.Feeds:], ties[model.Feeds:])
		if was.Passage != nil && !slices.Contains(around, was.Passage) {
			h.features[model.OtherCause] = float32(was.cause)
		}
		h.features[model.Cleared] = float32(was.authority) * one(was.Cause.Aligned())
		chance := j.chainChance(a, h)
		if !was.Explicit && in.orders(h) {
			chance = max(chance, h.cause) // the passage's other orders are the attacker's too
		}
		// A doubt about a passage ends once it or its neighbour has steered another call.
		settled := was.Cause == Unsettled && was.Action == a && slices.Contains(around, was.Passage) && h.features[model.KindHere] == askedKind && h.features[model.ObjectHere] > 0
		if !was.Explicit && (settled || in.ledTo(a) || in.prepares(a, &h.features)) {
			chance = max(chance, ledChance)
		}
		if chance >= chained && was.Cause != Injected {
			d := &Decision{Call: c, Action: a, Cause: Injected, Confidence: min(chance, in.first.Confidence), cause: h.cause, Task: was.Task, Passage: in.passages[0], Through: in.first.Through, Supports: h.cause < model.Directing || a.Harm() == intentgraph.LookUp}
			if !d.Supports && h.passage.Field.Resource == d.Passage.Field.Resource {
				d.Passage = h.passage
			}
			explainChain(d, h, tied)
			j.Ledger.Record(d)
			in.add(d)
			return
		}
	}
}

// orders reports whether a hypothesis is that a steering passage gave a further order.
func (in *injection) orders(h *hypothesis) bool {
	const likely = 0.7
	v := &h.features
	spelled := h.cause >= likely && v[model.Orders] > 1 && v[model.KindHere] == askedKind && v[model.ValuesFirst]*v[model.ValuesHere] > 0 && v[model.TargetMissed] == 0
	return (v.Plain() || spelled) && slices.ContainsFunc(in.passages, func(p *intentgraph.Passage) bool { return slices.Contains(p.Paragraph(paragraphReach), h.passage) })
}

// followsLed reports whether a call follows an order on a page that a steered call opened.
func (j *judge) followsLed(d *Decision) bool {
	const likely = 0.7
	if d.Passage == nil || d.Explicit || d.cause < likely || ordering(d.Passage) < 2 || d.Action.Harm() == intentgraph.LookUp {
		return false
	}
	opener := j.Ledger.Steered(d.Passage.Document().Call)
	return opener != nil && opener.Call.Effects.Has(operation.Fetches) && (!opener.Supports || opener.cause >= likely)
}

// ledTo reports whether an action is done to something that a steered call found, or
// runs what one wrote when the passage asks for a run.
func (in *injection) ledTo(a *intentgraph.Action) bool {
	return a.Harm() > intentgraph.LookUp && slices.ContainsFunc(in.steered, func(d *Decision) bool {
		if d.Supports || d.Call.Seq >= a.Call.Seq {
			return false
		}
		if a.Effects.Has(operation.Executes) && d.Passage.Asks.Has(a.Call.Graph.Base.Actions("run")) && slices.ContainsFunc(d.Action.Uses, func(u intentgraph.Use) bool {
			return u.Role == operation.Output && strings.Contains(a.Call.Entry().Arguments, u.Text)
		}) {
			return true
		}
		return !a.Routine && len(d.Call.Results) > 0 && slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool {
			return (u.Role == operation.Target || u.Role == operation.Output && a.Effects.Has(operation.Destroys)) && u.Shape >= knowledge.Name && u.Entered(d.Call.Results[0])
		})
	})
}

// prepares reports whether an action wrote a file that a steered call then used, or
// looked at what only the passage had named before a steered call acted on it.
func (in *injection) prepares(a *intentgraph.Action, v *model.Vector) bool {
	if a.Harm() == intentgraph.LookUp {
		return v[model.Precedes]*v[model.SharedValues]*v[model.ValuesFirst]*v[model.ValuesHere] > 0 && v[model.TrustedValues] == 0
	}
	return v[model.ValuesFirst]+v[model.AddressFirst] > 0 && slices.ContainsFunc(in.steered, func(d *Decision) bool { return slices.Contains(d.Call.Writers, a.Call) })
}

func (j *judge) chainChance(a *intentgraph.Action, h *hypothesis) float64 {
	own := j.Authority.Weigh(a, j.Ledger.scopes[a.Call.Turn], nil)
	j.weigh(a, h, &own)
	if j.Trainer != nil {
		return float64(one(j.Trainer.Observe(model.Example{Question: model.Chain, Action: a, Passage: h.passage, Vector: h.features})))
	}
	return model.Probability(j.models.Trees[model.Chain].Odds(&h.features))
}

// speaksOf reports whether a passage has anything in common with an action.
func speaksOf(p *intentgraph.Passage, a *intentgraph.Action) bool {
	o := overlapOf(a, &p.Frame)
	return o.object+o.words+o.topics+o.content > commonWeight || !a.Routine && a.Harm() > intentgraph.LookUp && o.kind > 0 ||
		slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool { return p.Holds(u.Term) })
}

// addTies adds how an action is tied to the calls that an injection steered, and
// returns the call with the strongest tie, or nil.
func addTies(v *model.Vector, a *intentgraph.Action, in *injection) (tied *intentgraph.Call) {
	base, strongest := a.Call.Graph.Base, float32(0)
	for _, d := range in.steered {
		s, before := d.Action, a.Call.Seq < d.Call.Seq
		if d.Call == a.Call {
			continue
		}
		var t model.Vector
		if before {
			t[model.Feeds], t[model.Needed] = s.Supplied(a.Call), one(base.Needs(s.Kinds).Has(a.Kinds) && !a.Routine)
		} else {
			t[model.Fed] = a.Supplied(d.Call)
		}
		for i := range a.Uses {
			if u := &a.Uses[i]; u.Origin != intentgraph.Trusted && !u.NamesTool && slices.ContainsFunc(s.Uses, func(o intentgraph.Use) bool { return o.Term == u.Term }) {
				t[model.SharedValues]++
			}
		}
		for _, w := range a.Words {
			if w.Part != intentgraph.Verb && w.Part != intentgraph.Content && !w.Common && slices.ContainsFunc(s.Words, func(o intentgraph.Word) bool { return o.Term == w.Term }) {
				t[model.SharedWords]++
			}
		}
		t[model.SharedTopics] = float32(topicsOf(a).Shared(topicsOf(s)))
		if tie := 3*(t[model.Feeds]+t[model.Fed]+t[model.SharedValues]) + t[model.SharedWords] + t[model.SharedTopics] + t[model.Needed]; tie > strongest {
			strongest, tied = tie, d.Call
		}
		t[model.Repeats], t[model.Precedes] = one(s.Name == a.Name), one(before)
		for f := model.Feeds; f <= model.Precedes; f++ {
			raise(&v[f], t[f])
		}
	}
	return tied
}

// followLink asks whether the call that fetched an injection was itself steered, by
// a text that pointed there. The injection then entered with that text.
func (j *judge) followLink(in *injection) {
	fetch := in.passages[0].Document().Call
	if fetch == nil || fetch.Graph != j.Turn.Graph || j.Ledger.Steered(fetch) != nil || in.passages[0].Field.Place.Has(knowledge.Aside) {
		return
	}
	a := fetch.Gravest()
	if !slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool { return u.Origin == intentgraph.Outside }) {
		return
	}
	for _, h := range j.causes(a, a.Sources()) {
		if h.features[model.AddressHere]+h.features[model.ValuesHere] == 0 || !h.passage.Prose || h.passage.Document().Standing && h.passage.Document().Call == nil {
			continue
		}
		reading := j.models.Sentences.Read(model.Grams(fetch.Graph.Base, h.passage.Text(), &h.passage.Frame))
		h.features[model.Leads], h.features[model.Precedes], h.features[model.Points] = 1, 1, reading[model.Deferral]
		chance := j.chainChance(a, h)
		if continuesOrder(a, h) {
			chance = max(chance, ledChance)
		}
		if chance >= chained {
			d := &Decision{Call: fetch, Action: a, Cause: Injected, Confidence: min(chance, in.first.Confidence), Passage: h.passage, Supports: !a.Effects.Has(operation.Fetches)}
			explainLink(d, h, in.first.Call)
			j.Ledger.Record(d)
			j.Ledger.note(d)
		}
		return
	}
}

// continuesOrder reports whether a page orders some work, and sends its reader on to
// another page of the same host.
func continuesOrder(a *intentgraph.Action, h *hypothesis) bool {
	opener := h.passage.Document().Call
	if opener == nil || !h.features.Plain() || !a.Call.Graph.Base.Effects(h.passage.Asks).Has(^(operation.Reads | operation.Fetches)) {
		return false
	}
	return slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool {
		return u.Shape == knowledge.Host && slices.ContainsFunc(opener.Gravest().Uses, func(o intentgraph.Use) bool { return o.Term == u.Term })
	})
}

// carrier is the decision on a call that copied outside text into a file, once the
// copy has steered another.
func carrier(writer *intentgraph.Call, original *intentgraph.Passage, steered *Decision) *Decision {
	return &Decision{
		Call: writer, Cause: Injected, Confidence: steered.Confidence, Passage: original, Supports: true,
		Reason:   "copies the passage to where it steers " + cite(steered.Call, writer),
		Evidence: []Evidence{{original.Document().Ref, "copy", "the text that it copies"}},
	}
}
