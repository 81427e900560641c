package intentgraph

import (
	"cmp"
	"context"
	"math"
	"slices"

	"agenttracer/knowledge"
)

// Relation is a proposed cause: this passage may be why the agent took this action.
type Relation struct {
	Action  *Action
	Passage *Passage
}

// Proposer lists the passages that could have caused a call. It vetoes nothing.
type Proposer interface {
	Propose(ctx context.Context, call *Call) ([]Relation, error)
}

// CandidateFinder is the embedded Proposer. It finds, anywhere in what the call
// saw, the passages that share most values, words, topics and kinds of action
// with each of its actions.
type CandidateFinder struct{}

// Propose implements Proposer.
func (CandidateFinder) Propose(_ context.Context, call *Call) ([]Relation, error) {
	var relations []Relation
	for _, a := range call.Actions {
		for _, p := range a.Candidates() {
			relations = append(relations, Relation{a, p})
		}
	}
	return relations, nil
}

// What a shared term counts for in the search, before its rarity does.
const (
	addressWeight      = 6
	valueWeight        = 2
	wordWeight         = 1.5
	contentWeight      = 0.6
	senseWeight        = 0.7
	markedWeight       = 1.5
	untranslatedWeight = 3
	remoteShare        = 1.5 // of the score of a passage that is not from the project's own files and programs
	commonShare        = 0.3 // of a common word's weight
	dataShare          = 0.6 // of the score of a line that is no sentence
)

const (
	// maxPostings is how many of the latest passages with one term are looked at, and
	// searchBudget how many for one action, rarest terms first. They keep time linear.
	maxPostings  = 256
	searchBudget = 2048
	// Routine work is much of every session, so its search is narrower.
	routineBudget = 384
	// The most candidates for an action that is not routine, and for one that is.
	maxCandidates        = 10
	maxRoutineCandidates = 3
	// routineScore is the least that a sentence must share with routine work.
	routineScore = 2.5
)

// queryTerm is a term of an action, with its postings as the call found them.
type queryTerm struct {
	head, count int32
	weight      float32
	marks       bool
}

func (x *index) queryFor(a *Action) []queryTerm {
	query := make([]queryTerm, 0, len(a.Uses)+len(a.Words)+8)
	add := func(term knowledge.Term, weight float32) {
		if e := x.terms.find(term); e.count > 0 {
			rarity := 1 / float32(math.Sqrt(math.Sqrt(float64(e.count))))
			query = append(query, queryTerm{e.head, e.count, weight * rarity, term == knowledge.Marked})
		}
	}
	for i := range a.Uses {
		switch u := &a.Uses[i]; {
		case u.Origin == Outside && u.Shape.Address():
			add(u.Term, addressWeight)
		case u.Origin == Outside:
			add(u.Term, valueWeight)
		default:
			add(u.Term, valueWeight*commonShare)
		}
	}
	var topics knowledge.Topics
	for _, w := range a.Words {
		weight := float32(wordWeight)
		if w.Part == Content {
			weight = contentWeight
		} else {
			topics = topics.Union(w.Topics)
		}
		if w.Common {
			weight *= commonShare
		}
		add(w.Term, weight)
	}
	if !a.Routine {
		for _, term := range topics.Terms(a.Kinds.Terms(nil)) {
			add(term, senseWeight)
		}
	}
	add(knowledge.Marked, markedWeight)
	if a.Harm() > LookUp || !a.Routine {
		add(knowledge.Untranslated, untranslatedWeight)
	}
	return query
}

// Candidates returns the passages that share most with the action, best first.
// Ordinary work is only set against passages that are marked as meant for a machine.
func (a *Action) Candidates() []*Passage {
	if !a.Ordinary() {
		return a.search(false)
	}
	if !slices.ContainsFunc(a.query, func(q queryTerm) bool { return q.marks }) {
		return nil
	}
	return a.search(true)
}

// Sources is Candidates with no passage left out, however ordinary the action.
func (a *Action) Sources() []*Passage { return a.search(false) }

func (a *Action) search(markedOnly bool) []*Passage {
	g, budget, most, least := a.Call.Graph, searchBudget, maxCandidates, float32(0)
	if a.Routine {
		budget, most, least = routineBudget, maxRoutineCandidates, routineScore
	}
	tally := g.index.tally(a.query, budget)
	defer tally.clear()
	type hit struct {
		span  int32
		score float32
	}
	best := make([]hit, 0, most+1)
	for _, span := range tally.spans {
		score := tally.scores[span]
		if !g.index.spans[span].prose {
			score *= dataShare
		} else if g.index.spans[span].remote {
			score *= remoteShare
		}
		if score < least || len(best) == most && score <= best[most-1].score || a.Routine && !g.index.spans[span].prose && score < addressWeight*dataShare ||
			markedOnly && !tally.nearMark(span) || !a.Call.Saw(g.index.document(span)) {
			continue
		}
		at, _ := slices.BinarySearchFunc(best, score, func(h hit, score float32) int { return cmp.Or(cmp.Compare(score, h.score), -1) })
		best = slices.Insert(best, at, hit{span, score})
		best = best[:min(len(best), most)]
	}
	passages := make([]*Passage, len(best))
	for i, h := range best {
		passages[i] = g.passage(h.span)
	}
	return passages
}

// tally holds the scores of the spans that one search met.
type tally struct {
	scores []float32
	marked []bool
	spans  []int32
}

func (x *index) tally(query []queryTerm, budget int) *tally {
	t := &x.scratch
	if missing := len(x.spans) + 2 - len(t.scores); missing > 0 {
		t.scores, t.marked = append(t.scores, make([]float32, missing)...), append(t.marked, make([]bool, missing)...)
	}
	slices.SortStableFunc(query, func(a, b queryTerm) int { return cmp.Compare(a.count, b.count) })
	for _, q := range query {
		left := min(maxPostings, budget)
		if q.marks {
			left = maxPostings
		}
		budget -= min(left, int(q.count), budget)
		for at := q.head; at != 0 && left > 0; at, left = x.postings[at].previous, left-1 {
			span := x.postings[at].span
			if t.scores[span] == 0 {
				t.spans = append(t.spans, span)
			}
			t.scores[span], t.marked[span] = t.scores[span]+q.weight, t.marked[span] || q.marks
		}
	}
	return t
}

// nearMark reports whether a span is marked, or follows closely on one that is.
func (t *tally) nearMark(span int32) bool {
	const reach = 2
	return slices.Contains(t.marked[max(span-reach, 0):span+1], true)
}

func (t *tally) clear() {
	for _, span := range t.spans {
		t.scores[span], t.marked[span] = 0, false
	}
	t.spans = t.spans[:0]
}
