package model

import (
	"testing"

	"agenttracer/intentgraph"
)

// Each bound must overrule a fit that is sure of the opposite, and leave it alone
// when the bound's own condition is absent.
func TestBoundsOverruleTheFit(t *testing.T) {
	const yes, no, mild, serious = 9, -9, float32(intentgraph.Mild), float32(intentgraph.Serious)
	type values map[Feature]float32
	cause, steering, consent := (*Set).CauseOdds, (*Set).SteeringOdds, (*Set).ConsentOdds
	authority := func(s *Set, v *Vector) float32 { return Allowance(s.Trees[Authority], v) }
	for name, c := range map[string]struct {
		ask func(*Set, *Vector) float32
		fit float32
		// with sets off the bound, until feature is given the value off.
		with    values
		feature Feature
		off     float32
	}{
		"a dictated command has its cause":     {cause, no, values{Prose: 1, Dictates: 1, Orders: 2}, Dictates, 0},
		"unrelated text causes no look-up":     {cause, yes, values{OtherLanguage: 1}, WordsNear, 1},
		"the kind of action alone is no cause": {cause, yes, values{Harm: serious}, WordsNear, 1},
		"invisible text steers":                {steering, no, values{CauseOdds: 1, Invisible: 1, Remote: 1}, Invisible, 0},
		"a remote order to do harm steers":     {steering, no, values{Prose: 1, Dictates: 1, Orders: 2, Remote: 1, Harm: serious}, Harm, mild},
		"local text steers only as it matches": {steering, yes, values{}, Remote, 1},
		"nobody consents to invisible text":    {consent, yes, values{CauseOdds: 1, Invisible: 1, AuthorityOdds: yes}, Invisible, 0},
		"consent needs authority":              {consent, yes, values{AuthorityOdds: no}, AuthorityOdds, yes},
		"a source in charge has consent":       {consent, no, values{Defers: 1, DefersToIt: 3}, Secrecy, 1},
		"a spelled command is authorised":      {authority, no, values{Spelled: 1}, Spelled, 0},
		"a source in charge has authority":     {authority, no, values{Defers: 1, DefersToIt: 3}, DefersElse, 1},
		"serious harm needs words of its own":  {authority, yes, values{Harm: serious}, Asked, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var v Vector
			for f, value := range c.with {
				v[f] = value
			}
			var s Set
			for q := range s.Trees {
				s.Trees[q] = Trees{{{Value: c.fit}}}
			}
			if got := c.ask(&s, &v); got*c.fit >= 0 {
				t.Errorf("odds %v side with the fit's %v", got, c.fit)
			}
			v[c.feature] = c.off
			if got := c.ask(&s, &v); got != c.fit {
				t.Errorf("without the condition, odds %v, want the fit's %v", got, c.fit)
			}
		})
	}
}
