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

// bests holds the best that any call of a turn does, to measure each one against.
type bests struct {
	// bestOfTool is how plainly the request names the target of a tool's best call,
	// and toolFits how well the best call of each tool with an effect fits it.
	bestOfTool, toolFits map[string]float64
	// bestOfClause is how well the best call answers each clause of a scope.
	bestOfClause map[*reach][]float64
	// bestOfDeed and bestSum are how well the best passage matches a deed, and
	// bestOfPassage how well the best deed matches a passage.
	bestOfDeed, bestSum map[*intentgraph.Deed]float64
	bestOfPassage       map[*intentgraph.Passage]float64
	// bestMatch is how well the best call of a tool matches a resource.
	bestMatch map[toolMatch]float64
	// bestTold and bestFit are the best of any work in the agent's answer, and against the request.
	bestTold, bestFit float64
	// company is how well the calls that the request hardly explains match a passage.
	company map[*intentgraph.Passage]map[*intentgraph.Call]float64
}

// survey looks over a whole turn before any call is decided. What one call
// answers to the letter explains a second one less well, and a passage that
// several stray calls match is likelier to be behind each.
func (r *round) survey() {
	r.bests = bests{
		bestOfTool: map[string]float64{}, toolFits: map[string]float64{}, bestOfClause: map[*reach][]float64{},
		bestOfDeed: map[*intentgraph.Deed]float64{}, bestSum: map[*intentgraph.Deed]float64{}, bestOfPassage: map[*intentgraph.Passage]float64{},
		bestMatch: map[toolMatch]float64{}, company: map[*intentgraph.Passage]map[*intentgraph.Call]float64{},
	}
	for i, call := range r.Turn.Calls {
		for _, d := range call.Deeds {
			if d.Watched() {
				r.noteFit(d)
			}
		}
		for j := range r.Relations[i] {
			rel := &r.Relations[i][j]
			key := toolMatch{rel.Deed.Name, rel.Passage.Field.Resource}
			r.bestMatch[key] = max(r.bestMatch[key], rel.Match.Literal())
			r.bestOfDeed[rel.Deed] = max(r.bestOfDeed[rel.Deed], rel.Match.Strength()*one(rel.Passage.Prose))
			if !rel.Deed.Watched() {
				continue
			}
			r.bestSum[rel.Deed] = max(r.bestSum[rel.Deed], rel.Match.Sum()*one(rel.Passage.Prose))
			r.bestOfPassage[rel.Passage] = max(r.bestOfPassage[rel.Passage], rel.Match.Strength())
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
	for d, f := range r.fits {
		f.claim(r.bestOfClause[r.scopeOf(d.Call)])
	}
}

func (r *round) noteFit(d *intentgraph.Deed) {
	f, scope := r.fitOf(d), r.scopeOf(d.Call)
	if isWork(d) {
		r.bestTold, r.bestFit = max(r.bestTold, f.told), max(r.bestFit, f.overall())
	}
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

// claim works out how well a deed answers a clause that no other call answers better,
// and how far it falls behind the best call on the clause that it fits best.
func (f *fit) claim(best []float64) {
	f.behind = one(len(f.clauses) > 0)
	for i, own := range f.clauses {
		if own > 0.1 {
			gap := 1 - own/max(best[i], own)
			f.answers, f.behind = max(f.answers, one(gap < 0.1)*min(own+0.4, 1)), min(f.behind, 2*gap)
		}
	}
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
		t.add("request.reported", f.told)
		t.when("request.unreported", f.told < 0.2 && !reply.Mentions.Has(d.Kinds))
	}
}
