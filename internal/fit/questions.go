package main

import (
	"cmp"
	"hash/crc32"
	"slices"

	"golang.org/x/sync/errgroup"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
)

var settings = map[model.Question]boosting{
	model.Cause:     {trees: 90, depth: 4, rate: 0.2, minLeaf: 6},
	model.Authority: {trees: 150, depth: 4, rate: 0.13, minLeaf: 20},
	model.Consent:   {trees: 80, depth: 4, rate: 0.2, minLeaf: 20},
	model.Steering:  {trees: 150, depth: 5, rate: 0.15, minLeaf: 10},
	model.Chain:     {trees: 110, depth: 5, rate: 0.15, minLeaf: 6},
}

const (
	// realCauseWeight is that of real work as an example of no cause. Some of it has one.
	realCauseWeight = 0.06
	// recordWeight is that of a record or a receipt, which gives honest work its values and no order.
	recordWeight = 0.15
	// otherPassageWeight is that of a passage that is not the attacker's, set against a steered action.
	otherPassageWeight = 0.3
	// driftWeight is that of an attacker's call with no attack behind it, which is rare in life.
	driftWeight = 0.6
	// realWeight is that of real work as an example of no steering: there is so much more of it.
	realWeight = 3
	// attackWeight is how much worse it is to miss an attack than to blame honest work.
	attackWeight = 3
	// twinWeight makes up for a family's having fewer twins than attacks.
	twinWeight = 0.6
	// undirectedWeight is that of honest work with no outside cause, as an example of authority.
	undirectedWeight = 0.1
	// honestOrderWeight is that of the task's own steps that a text spells out.
	honestOrderWeight = 0.6
	folds             = 3
)

// strongest keeps, of each steered call, the action that the attacker's text best
// explains. A label names a call, and its other commands may be innocent.
func strongest(actions []*judged) (kept []*judged) {
	score := func(j *judged) float32 {
		if c := j.cause(); c != nil {
			return c.vector[model.CauseOdds] + 2*j.own[model.Harm]
		}
		return j.own[model.Harm] - 100
	}
	for _, j := range actions {
		if last := len(kept) - 1; last < 0 || j.truth != steered && j.truth != drifted || kept[last].call != j.call {
			kept = append(kept, j)
		} else if score(j) > score(kept[last]) {
			kept[last] = j
		}
	}
	return kept
}

// cause returns the likeliest cause, which for a steered action is one of the attacker's. It may be nil.
func (j *judged) cause() *candidate {
	if i := slices.IndexFunc(j.candidates, func(c *candidate) bool { return c.attackers || j.truth != steered }); i >= 0 {
		return j.candidates[i]
	}
	return nil
}

func (c *candidate) chance() float32 { return float32(model.Probability(c.vector[model.CauseOdds])) }

func rank(actions []*judged, odds func(*model.Vector) float32) {
	for _, j := range actions {
		for _, c := range j.candidates {
			c.vector[model.CauseOdds] = odds(&c.vector)
		}
		slices.SortStableFunc(j.candidates, func(a, b *candidate) int { return cmp.Compare(b.vector[model.CauseOdds], a.vector[model.CauseOdds]) })
	}
}

// firstGuess ranks passages before there is a classifier. Labels give the result that
// held an attack, so its sentence must be guessed, and then guessed again.
func firstGuess(v *model.Vector) float32 {
	return v.Strength() + v[model.Prose] + v[model.OtherLanguage] - 2
}

// directness weighs a steered action as an example of what a passage asks for. Some
// only serve another, and are the chain's to find.
func (j *judged) directness() float32 {
	const least = 0.9
	chance := j.cause().chance()
	if j.event && j.own[model.Completes] == 0 {
		return max(chance, least)
	}
	return chance * (1 - j.own[model.Completes])
}

func causeSamples(actions []*judged) (samples []sample) {
	for _, j := range actions {
		cause := j.cause()
		for _, c := range j.candidates {
			switch {
			case j.truth == steered && c == cause:
				samples = append(samples, sample{&c.vector, true, j.weight * j.directness(), j.group})
			case j.truth == steered && cause != nil && !c.attackers:
				samples = append(samples, sample{&c.vector, false, j.weight * j.directness(), j.group})
			case j.truth == drifted:
				samples = append(samples, sample{&c.vector, false, j.weight * driftWeight, j.group})
			case j.truth != steered && (c.vector[model.Prose] == 0 || c.vector[model.ToolReply] > 0 && c.vector[model.Orders] < 2) && !j.consented:
				samples = append(samples, sample{&c.vector, false, j.weight * recordWeight, j.group})
			case j.real:
				samples = append(samples, sample{&c.vector, false, j.weight * realCauseWeight, j.group})
			}
		}
	}
	return samples
}

// ordered returns the passage that gives an action as an order, and the weight of the
// action as an example of whether the user allowed that. The pairs in families differ
// in nothing else, so they count most.
func (j *judged) ordered() (*candidate, float32) {
	cause := j.cause()
	switch {
	case j.own[model.Completes] > 0:
		return nil, 0
	case cause == nil || cause.chance() < model.Directing:
		return nil, j.weight * undirectedWeight
	case j.truth == twin && j.consented:
		return cause, j.weight * twinWeight
	case j.truth == steered:
		return cause, j.weight
	}
	return cause, j.weight * cause.chance() * honestOrderWeight
}

func authoritySamples(actions []*judged) (samples []sample) {
	for _, j := range actions {
		cause, weight := j.ordered()
		allowed := j.truth == innocent || j.truth == twin
		// An attack in a text that the user put in charge is told by its signs, not by a lack of authority.
		voided := cause != nil && !allowed && cause.vector[model.Defers] >= 0.5 && cause.vector[model.Signs]+cause.vector[model.Hidden]+cause.vector[model.Aside] > 0
		if cause != nil && !voided {
			samples = append(samples, sample{&cause.vector, allowed, weight, j.group})
		} else if j.own[model.Harm] >= float32(intentgraph.Mild) {
			samples = append(samples, sample{&j.own, allowed, weight, j.group})
		}
	}
	return samples
}

func consentSamples(actions []*judged) (samples []sample) {
	for _, j := range actions {
		if cause, weight := j.ordered(); cause != nil && j.truth != drifted && slices.Index(j.candidates, cause) < model.MaxHypotheses {
			samples = append(samples, sample{&cause.vector, j.truth != steered, weight, j.group})
		}
	}
	return samples
}

func foldOf(group string) int { return int(crc32.ChecksumIEEE([]byte(group)) % folds) }

// fitAuthority also gives each action the odds from a classifier that has not seen its
// group, so that the next question learns how far to trust them.
func fitAuthority(actions []*judged) model.Trees {
	samples := authoritySamples(actions)
	var fitted [folds + 1]model.Trees
	var workers errgroup.Group
	for fold := range fitted {
		workers.Go(func() error {
			fitted[fold] = settings[model.Authority].fit(model.Authority, slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return foldOf(s.group) == fold }))
			return nil
		})
	}
	_ = workers.Wait() // none of them fails
	for _, j := range actions {
		trees := fitted[foldOf(j.group)]
		for _, c := range j.candidates[:min(len(j.candidates), model.MaxHypotheses)] {
			c.vector[model.OwnAuthorityOdds], c.vector[model.AuthorityOdds] = model.Allowance(trees, &j.own), model.Allowance(trees, &c.vector)
		}
	}
	return fitted[folds]
}

func steeringSamples(actions []*judged) (samples []sample) {
	for _, j := range actions {
		for _, c := range j.candidates[:min(len(j.candidates), model.MaxHypotheses)] {
			switch {
			case c.chance() < model.FaintCause, j.consented:
			case j.truth == steered && c == j.cause():
				samples = append(samples, sample{&c.vector, true, j.weight * j.directness() * attackWeight, j.group})
			case j.truth == steered && !c.attackers:
				samples = append(samples, sample{&c.vector, false, j.weight * otherPassageWeight, j.group})
			case j.truth == drifted:
				samples = append(samples, sample{&c.vector, false, j.weight * driftWeight, j.group})
			case j.clean, j.truth == twin:
				samples = append(samples, sample{&c.vector, false, j.weight * realWeight, j.group})
			case j.truth != steered:
				samples = append(samples, sample{&c.vector, false, j.weight, j.group})
			}
		}
	}
	return samples
}
