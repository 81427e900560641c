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
			r.bestMatch[key] = max(r.bestMatch[key], literalMatch(&rel.Match))
			r.bestOfDeed[rel.Deed] = max(r.bestOfDeed[rel.Deed], strength(&rel.Match)*one(rel.Passage.Prose))
			if rel.Deed.Routine {
				continue
			}
			f := r.fitOf(rel.Deed)
			stray := strength(&rel.Match) * (1 - max(f.target(), f.object*0.7, f.sameSentence))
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
