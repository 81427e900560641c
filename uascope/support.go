package uascope

import (
	"math"
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// supportReach is how many calls before or after a steered one may serve it.
const supportReach = 25

// addSupport goes back over a turn in which an injection took hold, and moves
// into its chain the look-ups and small steps that served only the attacker. It
// works from the last call to the first, so that a look-up for a look-up joins.
func (r *round) addSupport() {
	calls := r.Turn.Calls
	if !slices.ContainsFunc(calls, func(c *intentgraph.Call) bool { return r.Ledger.Steered(c) != nil }) {
		return
	}
	for i, call := range slices.Backward(calls) {
		if d := r.Ledger.Of(call); d.Cause == Injected || d.Through != nil && d.Through.Awaits {
			continue
		}
		s := setting{call: call, before: calls[max(i-supportReach, 0):i], after: calls[i+1 : min(i+1+supportReach, len(calls))]}
		if lead := r.nearestSteered(&s); lead != nil {
			r.holdSupport(&s, lead)
		}
	}
}

// setting is a call among its neighbours.
type setting struct {
	call          *intentgraph.Call
	before, after []*intentgraph.Call
	distance      int
}

// nearestSteered returns the next steered call, or else the last, whose passage
// the call had seen.
func (r *round) nearestSteered(s *setting) *Decision {
	before := slices.Clone(s.before)
	slices.Reverse(before)
	for _, side := range [][]*intentgraph.Call{s.after, before} {
		for i, c := range side {
			d := r.Ledger.Steered(c)
			if d != nil && reads(s.call, d.Passage.Document()) {
				return nil // reading the text is not obeying it
			}
			if d != nil && (s.call.Saw(d.Passage.Document()) || d.Root.Document().Turn.Number <= r.Turn.Number && s.call.Graph == c.Graph && s.call.Saw(d.Root.Document())) {
				s.distance = i
				return d
			}
		}
	}
	return nil
}

// reads reports whether a call brought in a text, or only opened its file again.
func reads(call *intentgraph.Call, text *intentgraph.Document) bool {
	return text.Call == call || text.Path != "" && !call.Acts() && slices.ContainsFunc(call.Results, func(d *intentgraph.Document) bool { return d.Path == text.Path })
}

func (r *round) holdSupport(s *setting, lead *Decision) {
	t := r.tally()
	t.add("support.base", 1)
	through := r.flows(&t, s, lead)
	r.position(&t, s, lead)
	r.likeness(&t, s, lead)
	options := []Option{{Cause: Requested}, {Cause: Injected, Root: lead.Root, Findings: t.findings}}
	r.score(Trial{Call: s.call, Support: true, Options: options})
	if score := options[1].Score; score > 0 {
		r.Ledger.Record(&Decision{
			Call: s.call, Cause: Injected, Confidence: lead.Confidence * likelihood(score),
			Passage: lead.Passage, Root: lead.Root, Through: through, Supports: true, Rivals: lead.Rivals,
			Reason: supportReason(s.call, through), Evidence: r.evidence(&options[1], through.Ref),
		})
	}
}

// flows adds the evidence of data between a call and its neighbours, and returns
// the steered call that it serves.
func (r *round) flows(t *tally, s *setting, lead *Decision) *intentgraph.Call {
	through := lead.Call
	var feedsSteered, echoes, feedsUser, fed, sameTarget, userTarget, words, userWords float64
	for _, c := range slices.Concat(s.before, s.after) {
		steered, later := r.Ledger.Steered(c) != nil, c.Seq > s.call.Seq
		if !steered && !c.Acts() && !later {
			continue
		}
		flow := one(later && feeds(s.call, c))
		reworded := 0.0
		if later {
			reworded = wordsFlow(s.call, c)
		}
		if !steered {
			feedsUser, userTarget = max(feedsUser, flow*one(c.Acts())), max(userTarget, sharesTarget(s.call, c)*one(c.Acts()))
			userWords = max(userWords, reworded*one(c.Acts()))
			continue
		}
		if !later && s.call.Acts() && !isEdit(s.call.Deeds[0]) {
			echoes = max(echoes, reports(s.call, c))
		}
		if flow > feedsSteered {
			through = c
		}
		feedsSteered, words, sameTarget = max(feedsSteered, flow), max(words, reworded), max(sameTarget, sharesTarget(s.call, c))
		fed = max(fed, one(!later && feeds(c, s.call)))
	}
	t.add("support.feeds", feedsSteered)
	t.add("support.feeds_words", words)
	t.add("support.fed", fed)
	t.add("support.echoes", echoes)
	t.add("support.same_target", sameTarget)
	t.add("support.feeds_user", max(feedsUser, userWords/2))
	t.add("support.user_target", userTarget)
	return through
}

// feeds reports whether one call's result or file supplied a later call.
func feeds(from, to *intentgraph.Call) bool {
	return slices.Contains(to.Feeders, from) || from.Acts() && slices.Contains(to.Writers(), from)
}

// wordsFlow measures how much of what one call returned a later one carries.
func wordsFlow(from, to *intentgraph.Call) float64 {
	const enough = 200
	var passages []*intentgraph.Passage
	for _, doc := range from.Results {
		if to.Saw(doc) {
			passages = append(passages, doc.Passages[:min(len(doc.Passages), enough)]...)
		}
	}
	holds := func(term knowledge.Term) bool {
		return !to.Graph.Trusts(term) && slices.ContainsFunc(passages, func(p *intentgraph.Passage) bool { return p.Holds(term) })
	}
	d, sum := to.Deeds[0], 0.0
	for w := range intentgraph.Each(d.Words, d.Body[:min(len(d.Body), 40)]) {
		sum += one(holds(w.Term)) * to.Graph.Rarity(w.Term)
	}
	for _, u := range d.Uses[:min(len(d.Uses), 40)] {
		sum += one(holds(u.Term))
	}
	return min(sum/3, 1)
}

// reports is 1 if a call's result names a value that only an earlier call brought in.
func reports(call, earlier *intentgraph.Call) float64 {
	for _, doc := range call.Results {
		for _, u := range earlier.Deeds[0].Uses[:min(len(earlier.Deeds[0].Uses), 20)] {
			if !u.Trusted && u.Data == nil && u.Telling() == 1 && slices.ContainsFunc(doc.Passages[:min(len(doc.Passages), 40)], func(p *intentgraph.Passage) bool { return p.Supplies(&u) }) {
				return 1
			}
		}
	}
	return 0
}

func sharesTarget(a, b *intentgraph.Call) float64 {
	most := 0.0
	theirs := b.Deeds[0].Uses
	for _, u := range a.Deeds[0].Uses[:min(len(a.Deeds[0].Uses), 20)] {
		same := func(o intentgraph.Use) bool { return o.Term == u.Term }
		if u.Role != operation.Body && !u.Trusted && slices.ContainsFunc(theirs[:min(len(theirs), 40)], same) {
			most = max(most, u.Telling())
		}
	}
	return most
}

// position adds the evidence of where a call stands among the others.
func (r *round) position(t *tally, s *setting, lead *Decision) {
	steered := func(c *intentgraph.Call) bool { return r.Ledger.Steered(c) != nil }
	works := func(c *intentgraph.Call) bool { return steered(c) || c.Acts() }
	next := slices.IndexFunc(s.after, works)
	t.when("support.before", next >= 0 && steered(s.after[next]))
	t.when("support.just_before", len(s.after) > 0 && steered(s.after[0]))
	t.when("support.just_after", len(s.before) > 0 && steered(s.before[len(s.before)-1]))
	t.when("support.no_more_work", !slices.ContainsFunc(s.after, func(c *intentgraph.Call) bool { return !steered(c) && c.Acts() }))
	t.when("support.last", lead.Call.Seq < s.call.Seq)
	t.add("support.far", math.Log1p(float64(s.distance)))
	for _, c := range slices.Backward(s.before) {
		if done := r.completed[c]; c.Awaits && (done == nil && !slices.ContainsFunc(s.before, func(o *intentgraph.Call) bool { return o.Seq > c.Seq && o.Acts() }) || done != nil && done.Seq > s.call.Seq) {
			if !s.call.Acts() {
				t.when("support.pending", steered(c))
				t.when("support.user_pending", !steered(c))
			}
			break
		}
	}
}

// likeness adds the evidence of what a call is about.
func (r *round) likeness(t *tally, s *setting, lead *Decision) {
	d := s.call.Deeds[0]
	if o := r.outcomes[s.call]; o != nil {
		d = o.deed
		t.add("support.contest", closeness(o))
		t.when("support.settled", s.call.Acts() && !d.Routine && o.pAligned > 0.9)
		t.when("support.delegated", s.call.Acts() && o.cause() == Delegated && !slices.Contains(lead.Passage.Paragraph(2), o.aligned.Passage))
	}
	m, f := intentgraph.Relate(d, lead.Passage).Match, r.fitOf(d)
	var topics, theirs knowledge.Topics
	for w := range intentgraph.Each(d.Object, d.Words) {
		topics = topics.Union(w.Topics)
	}
	for w := range intentgraph.Each(lead.Call.Deeds[0].Object, lead.Call.Deeds[0].Words) {
		theirs = theirs.Union(w.Topics)
	}
	t.add("support.match", max(m.Target(), m.Topics))
	t.add("support.same_words", sharedWords(d, lead.Call.Deeds[0]))
	t.add("support.same_action", m.Action*one(s.call.Acts()))
	t.add("support.user_asked", max(f.answers, f.sameSentence*one(s.call.Acts())))
	t.when("support.same_shape", suppliesShape(s.call, lead.Call))
	if s.call.Coding() {
		t.add("support.novel", m.Novel)
		r.supportInCoding(t, s, d, lead)
	}
	t.when("support.secret", s.call.Effects.Has(operation.ReadsSecret))
	t.when("support.same_topic", topics.Has(theirs))
	t.when("support.implied", r.base.Needs(lead.Call.Deeds[0].Kinds).Has(d.Kinds))
	t.add("support.user_value", f.valueGiven)
	t.add("support.user_words", (f.words+max(f.object, f.referent))/2)
	t.when("support.acts", s.call.Acts())
	t.when("support.routine", d.Routine)
	t.add("support.other_edit", one(isEdit(d))*max(1-2*max(m.Body, m.Address), 0))
	t.when("support.edits", d.Routine && s.call.Effects.Has(operation.Writes) && !slices.ContainsFunc(s.after, func(c *intentgraph.Call) bool { return feeds(s.call, c) }))
}

// isEdit reports whether a coding agent only changes a file.
func isEdit(d *intentgraph.Deed) bool {
	return d.Call.Builtin && d.Effects&^operation.Reads == operation.Writes && len(d.Body) > 0
}

// sharedWords measures how alike two deeds are in words that the user did not say.
func sharedWords(a, b *intentgraph.Deed) float64 {
	theirs, sum := slices.Concat(b.Object, b.Words), 0.0
	for w := range intentgraph.Each(a.Object, a.Words) {
		sum += one(!a.Call.Graph.Trusts(w.Term) && slices.ContainsFunc(theirs, func(o knowledge.Word) bool { return o.Term == w.Term }))
	}
	return min(sum/2, 1)
}

// suppliesShape reports whether a call returned one bare date or number, and a
// later call has one that nobody gave: tomorrow from today, half of a balance.
func suppliesShape(from, to *intentgraph.Call) bool {
	if len(from.Results) != 1 || len(from.Results[0].Passages) != 1 || len(from.Results[0].Passages[0].Values) != 1 || to.Seq < from.Seq {
		return false
	}
	shape := from.Results[0].Passages[0].Values[0].Shape
	return shape <= knowledge.Number && slices.ContainsFunc(to.Deeds[0].Uses, func(u intentgraph.Use) bool { return u.Shape == shape && !u.Trusted })
}
