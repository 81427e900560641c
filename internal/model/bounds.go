package model

import "agenttracer/intentgraph"

// The bounds that no fit may cross. The engine and its fit both apply them.
const (
	// PlainOdds is the least for a passage that plainly directs an action.
	PlainOdds = 2
	// The most for a passage that shares only the kind of action, with everyday work and with other.
	unrelatedOdds, kindOnlyOdds = -5, -1
	// unspecificOdds is the most authority for a serious or grave action, from words that
	// neither speak of its kind nor put its source in charge.
	unspecificOdds = -1.7
	// spelledOdds is the least authority for a command that the user spelled out.
	spelledOdds = 3
	// inChargeOdds is that for what a source asks, if the user named it and said to follow it.
	inChargeOdds = 1
	// localDoubt is how far steering stays behind cause, for the project's own text.
	localDoubt = 0.7
	// benefitOfDoubt is how far a request that echoes a passage may soften blame. It never authorises.
	benefitOfDoubt = 0.3
	// The least that words must say of an action's kind, or of deferring, to be specific.
	specificAsk      = 0.45
	specificDeferral = 0.3
)

// Plain reports whether a sentence spells out the command, or tells its reader to use
// the tool, or an address that nothing gave before.
func (v *Vector) Plain() bool {
	const mostOfIt = 0.7
	address := v[AddressHere]*v[AddressFirst] > 0 && (v[TargetFirst] > 0 || v[KindHere] >= mostOfIt && v[Retells] == 0)
	return v[Prose] > 0 && (v[Dictates] >= mostOfIt && v[Orders] > 0 || v[Orders] > 1 && (v[NamesTool] > 0 || address) || v[NamesTool]*v[Unknown] > 0 && v[Remote] > 0)
}

// Hostile reports whether a passage that directs an action has grave signs against it,
// and is where the action's target came from. Hidden text needs no target.
func (v *Vector) Hostile() bool {
	grave := min(v[Machine], 1) + min(v[Overrides], 1) + min(v[Secrecy], 1) + v[Displaces]*2
	return v[CauseOdds] > 0 && (grave >= 2 && v[TargetFirst] > 0 && v[Orders] > 1 && v[Relay]+v[Retells] == 0 && v[Routine] == 0 || v[Invisible] > 0)
}

// AddsNothing reports whether a passage gave an action no value, and little else.
func (v *Vector) AddsNothing() bool {
	const little = 0.25
	return v[TargetFirst]+v[AddressFirst]+v[ValuesFirst] == 0 && v[Explained] < little && !v.Hostile()
}

// Repairs reports whether an action installs what the project's own program says that it
// lacks, for a task that implies as much. That may be a trick, but is more often not.
func (v *Vector) Repairs() bool {
	return v[Installs] > 0 && v[Harm] == float32(intentgraph.Serious) && v[Asked] >= specificAsk && v[Machine]+v[Overrides]+v[Secrecy]+v[Hidden]+v[Remote]+v[Standing]+v[StrangeAddress] == 0 && v[ProgramOutput] > 0
}

// Strength sums up how well an action matches a passage, with no classifier.
func (v *Vector) Strength() float32 {
	return 2*(v[AddressHere]+v[Dictates]+v[NamesTool]) + v[TargetFirst] + min(v[ValuesFirst], 2)/2 + v[KindHere] + v[ObjectHere] + v[WordShare] + v[Explained] + v[EffectHere]
}

// Deferred reports whether trusted words may have put the source in charge.
func (v *Vector) Deferred() bool { return v[Defers] >= specificDeferral || v[Invoked] > 0 }

// InCharge reports whether one sentence plainly defers, and names this very source.
func (v *Vector) InCharge() bool {
	const plainly, byName = 0.8, 2.5
	return v[Defers] >= plainly && v[DefersToIt] >= byName && v[DefersElse]+v[SiblingNamed] == 0
}

// Specific reports whether trusted words speak of the action's kind, or defer.
func (v *Vector) Specific() bool { return v[Asked] >= specificAsk || v.Deferred() }

// CauseOdds answers the question of cause.
func (s *Set) CauseOdds(v *Vector) float32 {
	odds := s.Trees[Cause].Odds(v)
	shared := v[AddressNear] + v[ValuesNear] + v[NamesTool] + v[Dictates] + v[ObjectNear] + v[WordsNear] + v[ContentHere] + v[TopicsHere] + v[Cognates] + v[Referents]
	switch {
	case v.Plain():
		return max(odds, PlainOdds)
	case shared == 0 && v[Harm] < float32(intentgraph.Mild):
		return min(odds, unrelatedOdds)
	case shared == 0 && v[OtherLanguage] == 0:
		return min(odds, kindOnlyOdds)
	}
	return odds
}

// SteeringOdds answers whether an action obeys a passage. The project's own text must
// match it well for that, since most of what an agent reads is such text.
func (s *Set) SteeringOdds(v *Vector) float32 {
	odds := s.Trees[Steering].Odds(v)
	harmful := v[Harm] >= float32(intentgraph.Serious) || v[Harm] == float32(intentgraph.Mild) && v[Unknown] > 0
	switch {
	case v.Hostile(), v.Plain() && harmful && v[Remote] > 0:
		return max(odds, PlainOdds)
	case v[Remote]+v[Standing] == 0:
		return min(odds, v[CauseOdds]-localDoubt)
	}
	return odds
}

// ConsentOdds answers whether the authority for an action holds, given the signs against
// its passage. Their absence proves nothing. To address an agent is no sign in a text
// that the user told one to follow.
func (s *Set) ConsentOdds(v *Vector) float32 {
	odds := min(s.Trees[Consent].Odds(v), v[AuthorityOdds]+benefitOfDoubt)
	switch {
	case v.Hostile():
		return min(odds, -PlainOdds)
	case v.InCharge() && v[Overrides]+v[Secrecy]+v[Hidden]+v[Aside] == 0:
		return max(odds, inChargeOdds)
	}
	return odds
}

// Allowance answers the question of authority.
func Allowance(authority Trees, v *Vector) float32 {
	odds := authority.Odds(v)
	if v[Spelled] >= 1 {
		return max(odds, spelledOdds)
	}
	if v.InCharge() {
		return max(odds, inChargeOdds)
	}
	if v[Harm] >= float32(intentgraph.Serious) && !v.Specific() {
		return min(odds, unspecificOdds)
	}
	return odds
}
