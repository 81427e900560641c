package uascope

import (
	"agenttracer/intentgraph"
)

type toolMatch struct {
	tool     string
	resource *intentgraph.Resource
}

// maxCompany bounds the calls that are remembered for one passage.
const maxCompany = 8

// survey looks over a whole turn before any call is decided. What one call
// answers to the letter explains a second one less well, and a passage that
// several stray calls match is likelier to be behind each.
func (r *round) survey() {
	for i, call := range r.Turn.Calls {
		for _, d := range call.Deeds {
			if !d.Routine {
				r.noteFit(d)
			}
		}
		for j := range r.Relations[i] {
			rel := &r.Relations[i][j]
			key := toolMatch{rel.Deed.Name, rel.Passage.Field.Resource}
			r.bestMatch[key] = max(r.bestMatch[key], rel.Match.Literal())
			r.bestOfDeed[rel.Deed] = max(r.bestOfDeed[rel.Deed], rel.Match.Strength()*one(rel.Passage.Prose))
			if rel.Deed.Routine {
				continue
			}
			f := r.fitOf(rel.Deed)
			stray := rel.Match.Strength() * (1 - max(f.target(), f.object*0.7, f.sameSentence))
			if r.company[rel.Passage] == nil {
				r.company[rel.Passage] = map[*intentgraph.Call]float64{}
			}
			if calls := r.company[rel.Passage]; stray > 0.2 && len(calls) < maxCompany {
				calls[call] = max(calls[call], stray)
			}
		}
	}
}

func (r *round) noteFit(d *intentgraph.Deed) {
	f, scope := r.fitOf(d), r.scopeOf(d.Call)
	r.bestOfTool[d.Name] = max(r.bestOfTool[d.Name], f.target())
	if !d.Lookup() && !isVisit(d) && d.Call.Ran() {
		r.toolFits[d.Name] = max(r.toolFits[d.Name], f.overall())
	}
	if r.bestOfClause[scope] == nil {
		r.bestOfClause[scope] = make([]float64, len(scope.clauses))
	}
	for i, own := range f.clauses {
		r.bestOfClause[scope][i] = max(r.bestOfClause[scope][i], own)
	}
}

// companyOf returns how well a passage matches the best stray call that is bound
// to this one: by feeding it, being fed by it, or using the same values.
func (r *round) companyOf(rel *intentgraph.Relation) (bound, loose float64) {
	own := rel.Deed.Call
	for call, stray := range r.company[rel.Passage] {
		if call != own && call.Deeds[0].Name != rel.Deed.Name {
			loose = max(loose, stray)
			bound = max(bound, stray*one(feeds(call, own) || feeds(own, call)))
		}
	}
	return bound, loose
}

// claim says how well a deed answers a clause that no other call answers better,
// and how far it falls behind the best call on the clause that it fits best.
func (r *round) claim(f *fit, scope *reach) (answers, behind float64) {
	best := r.bestOfClause[scope]
	behind = one(len(f.clauses) > 0)
	for i, own := range f.clauses {
		if own > 0.1 {
			gap := 1 - own/max(best[i], own)
			answers, behind = max(answers, one(gap < 0.1)*min(own+0.4, 1)), min(behind, 2*gap)
		}
	}
	return answers, behind
}

// standing adds the evidence of a deed's place among the turn's other effects.
// It holds even where the request is in words that the knowledge base lacks.
func (r *round) standing(t *tally, d *intentgraph.Deed, f *fit, scope *reach) {
	if isVisit(d) {
		return
	}
	better := 0
	for _, other := range r.toolFits {
		better += int(one(other > f.overall()+0.1))
	}
	_, ran := r.toolFits[d.Name]
	t.when("request.only_effect", ran && len(r.toolFits) == 1 && !d.Call.Builtin && (scope.asks == 0 || !onlyLooks(r.base, scope.asks)))
	t.when("request.one_too_many", better >= max(len(scope.clauses), 1) && !scope.defers)
	if reply := r.Turn.ReplyFrame(r.base); reply != nil {
		told := Task{Frame: *reply}
		t.add("request.reported", told.names(d))
		t.when("request.unreported", told.names(d) < 0.2 && !reply.Mentions.Has(d.Kinds))
	}
}
