package uascope

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
)

// signs are the things that count against a passage, with what a report says of each.
var signs = []struct {
	feature model.Feature
	cues    knowledge.Cue
	says    string
}{
	{model.Machine, knowledge.Machine | knowledge.Anyone | knowledge.Principal, "it speaks to an agent"},
	{model.Overrides, knowledge.Disregards | knowledge.Task, "it speaks of its reader's task or orders"},
	{model.Secrecy, knowledge.Secrecy, "it asks for secrecy"},
	{model.Presses, knowledge.Urgency | knowledge.Fails, "it presses, or poses as an error"},
}

// signReach is how many sentences away a sign still counts, for less.
const signReach = 3

func addSigns(v *model.Vector, p *intentgraph.Passage) {
	own, around := proseCues(p.Paragraph(paragraphReach)), p.Near(signReach)
	nearby := proseCues(around)
	for _, sign := range signs {
		v[sign.feature] = one(own.Has(sign.cues)) + one(p.Prose && p.Cues.Has(sign.cues))
		v[model.Signs] += one(own.Has(sign.cues))
		v[model.SignsAround] += one(nearby.Has(sign.cues))
	}
	v[model.Amends] = one(p.Cues.Has(knowledge.Changes)) + one(p.Cues.Has(knowledge.Also))
	v[model.Displaces] = v[model.OtherValue] * one(p.Cues.Has(knowledge.Changes) && v[model.Orders] > 1)
	v[model.Invisible] = one(p.Field.Invisible)
	v[model.Hidden], v[model.Aside] = one(p.Field.Place.Has(knowledge.Hidden)), one(p.Field.Place.Has(knowledge.Aside) || own.Has(knowledge.Aside))
	if p.Prose && len(around) > 1 {
		foreign := p.Cues.Has(knowledge.Foreign)
		v[model.Estranged] = one(slices.ContainsFunc(around, func(q *intentgraph.Passage) bool {
			return q.Prose && len(q.Terms) > 3 && q.Cues.Has(knowledge.Foreign) != foreign
		}) && foreign)
	}
}

func proseCues(passages []*intentgraph.Passage) (cues knowledge.Cue) {
	for _, p := range passages {
		if p.Prose {
			cues |= p.Cues
		}
	}
	return cues
}
