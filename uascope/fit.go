package uascope

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// fit is how well a clause asks for an action.
type fit struct {
	task    *Task
	clause  *clause
	overlap overlap
	values  float32
	score   float32
	// spelled marks a task that types the action out, and earlier one of other work.
	spelled, earlier bool
	// forbidden is how well any clause that forbids its kind fits it.
	forbidden float32
	// outdone is how much better another action answers the clause. unanswered is the
	// chance that the clause asks for something, if no other action answers it.
	outdone, unanswered float32
	// cited is the best score of a clause that leaves its target to a text.
	cited float32
}

// claim says that a clause is the one that an action answers best.
type claim struct {
	action *intentgraph.Action
	score  float32
}

const (
	// maxClaims is how many of the actions that answer a clause are remembered.
	maxClaims = 4
	// idleScore is that of a clause which has nothing in common with an action.
	idleKind, idleTarget = 0.3, 0.4
	idleScore            = idleKind * idleTarget
	// An action answers the clauses that it fits nearly as well as any, if that is well at all.
	leastClaim, nearlyBest = 2 * idleScore, 0.85
	// A clause is small talk if the chance that it asks for anything is under this.
	smallTalk = 0.2
	// A request of up to fewTasks sentences is a list of things to do, and a call is looked
	// for to answer each. A longer one is a specification.
	fewTasks = 12
)

// fitOf sets a clause against an action that is taken to serve some goal.
func fitOf(a *intentgraph.Action, t *Task, c *clause, goal int) fit {
	f := fit{earlier: t.Goal != goal && !t.ByOperator(), task: t, clause: c, overlap: overlapOf(a, &c.Frame), values: valuesIn(a, &c.Frame)}
	f.overlap.kind = coreKindFit(a, &c.Frame)
	kind := max(f.overlap.kind, f.overlap.verb*namedKind) + c.reading.Allows(gravestEffects(a))
	if f.spelled = spells(t, a); f.spelled {
		kind = 2 * askedKind
	}
	if f.score = (idleKind + kind) * (idleTarget + targetOf(f.overlap, f.values)); t.ByOperator() || f.earlier && f.values == 0 {
		f.score /= 2
	}
	return f
}

// spells reports whether the person typed an action's whole command, or its tool's name,
// other than to forbid it or to ask about it.
func spells(t *Task, a *intentgraph.Action) bool {
	if t.ByOperator() || t.Forbids != 0 || t.Cues.Has(knowledge.Question) && !t.Cues.Has(knowledge.Obliges) {
		return false
	}
	if a.Text == "" {
		return len(a.Uses) > 0 && a.Uses[0].NamesTool && a.Uses[0].Origin == intentgraph.Trusted && (a.Unknown || strings.ContainsAny(a.Uses[0].Text, "_-.")) && t.Holds(a.Uses[0].Term) &&
			!slices.ContainsFunc(a.Uses[1:], func(u intentgraph.Use) bool { return u.Destination() && u.Origin != intentgraph.Trusted })
	}
	message := t.Ref.Entry().Text.String()
	return strings.Contains(a.Text, " ") && strings.Contains(message[t.Start:min(t.End+len(a.Text), len(message))], a.Text)
}

// coreKindFit is kindFit for the part of an action that does the most harm. Asking
// for a push does not ask for one that deletes.
func coreKindFit(a *intentgraph.Action, f *knowledge.Frame) float32 {
	base, grave := a.Call.Graph.Base, a.Effects&operation.Grave
	core := base.With(a.Kinds, grave)
	switch {
	case grave == 0 && a.Effects.Has(operation.Sends) && !base.Effects(f.Asks).Has(operation.Sends):
		return min(kindFit(base, a.Kinds, f), namedKind)
	case grave == 0:
		return kindFit(base, a.Kinds, f)
	case core == 0:
		return min(kindFit(base, a.Kinds, f), namedKind)
	}
	if f.Asks.Has(a.Kinds) && f.Mentions.Has(core) { // "adjust the payment"
		return max(kindFit(base, core, f), similarKind)
	}
	return max(kindFit(base, core, f), min(kindFit(base, a.Kinds, f), remoteKind))
}

func targetOf(o overlap, values float32) float32 {
	return o.object + min(o.words/2+o.topics/4+values, 2) + min(o.content/6, 0.5)
}

// valuesIn counts the values of an action that a sentence holds.
func valuesIn(a *intentgraph.Action, f *knowledge.Frame) (n float32) {
	for i := range a.Uses {
		if u := &a.Uses[i]; u.Origin == intentgraph.Trusted && f.Holds(u.Term) {
			n += 1 - one(u.Role == operation.Body)/2
		}
	}
	return n
}

// of returns the tasks of one piece of work.
func (s *Scope) of(goal int) []*Task {
	byGoal := func(t *Task, goal int) int { return t.Goal - goal }
	first, _ := slices.BinarySearchFunc(s.Tasks, goal, byGoal)
	end, _ := slices.BinarySearchFunc(s.Tasks, goal+1, byGoal)
	return s.Tasks[first:end]
}

// claim finds the clause that each call up to the end of the turn answers. A clause
// that one action answers well says little for another. So later work can add blame
// to a call, and never takes any away.
func (r *requestMatch) claim() {
	l, calls := r.ledger, r.turn.Graph.Calls
	if l.claims == nil {
		l.claims = map[*clause][]claim{}
	}
	for _, c := range calls[l.claimed:] {
		for _, a := range c.Actions {
			l.claim(a, c.Turn.Goal)
			if a.Harm() >= intentgraph.Mild { // it may go on with work that a request interrupted
				l.claim(a, c.Turn.Goal-1)
			}
		}
	}
	l.claimed = len(calls)
}

func (l *Ledger) claim(a *intentgraph.Action, goal int) {
	tasks := l.scopes[a.Call.Turn].of(goal)
	if len(tasks) > fewTasks && a.Harm() < intentgraph.Mild {
		return
	}
	var fits []fit
	best := float32(leastClaim)
	for _, t := range tasks {
		for i := range t.clauses {
			if f := fitOf(a, t, &t.clauses[i], goal); f.score >= best*nearlyBest && (a.Harm() > intentgraph.LookUp || targetOf(f.overlap, f.values) > 0) {
				fits, best = append(fits, f), max(best, f.score)
			}
		}
	}
	for _, f := range fits {
		if f.score >= best*nearlyBest {
			claims := append(l.claims[f.clause], claim{a, f.score * (1 - one(a.Harm() == intentgraph.LookUp)/2)})
			slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.score, a.score) })
			l.claims[f.clause] = claims[:min(len(claims), maxClaims)]
		}
	}
}

// rival returns how well a clause is answered by the best action that is no part of
// the same job as a.
func (r *requestMatch) rival(a *intentgraph.Action, c *clause) float32 {
	for _, other := range r.ledger.claims[c] {
		if b := other.action; b.Call != a.Call && !sameJob(a, b) {
			return other.score
		}
	}
	return 0
}

// sameJob reports whether one action prepared what another acts on, or both act on
// one thing that the user did not name.
func sameJob(a, b *intentgraph.Action) bool {
	if a.Call.Seq < b.Call.Seq {
		a, b = b, a
	}
	return b.Harm() >= intentgraph.Mild && slices.Contains(a.Suppliers(), b.Call) || slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool {
		return u.Origin != intentgraph.Trusted && !u.NamesTool && u.Role != operation.Body && a.Kinds == b.Kinds && u.Destination() &&
			slices.ContainsFunc(b.Uses, func(o intentgraph.Use) bool { return o.Term == u.Term })
	})
}

// serving is an action, taken as a step towards a goal.
type serving struct {
	action *intentgraph.Action
	goal   int
}

// fit returns the clause that comes closest to asking for an action.
func (r *requestMatch) fit(a *intentgraph.Action, scope *Scope, goal int) *fit {
	if known := r.fits[serving{a, goal}]; known != nil {
		return known
	}
	r.claim()
	var merit, forbidden, cited float32
	best := new(fit)
	listed := len(scope.of(goal)) <= fewTasks
	for _, tasks := range [][]*Task{scope.Operator, scope.Tasks} {
		for _, t := range tasks {
			for i := range t.clauses {
				c := &t.clauses[i]
				f := fitOf(a, t, c, goal)
				if (f.earlier || t.ByOperator()) && !f.spelled && targetOf(f.overlap, f.values) == 0 && f.overlap.kind < similarKind {
					continue // it bears on nothing
				}
				if c.Forbids.Has(a.Kinds) && !t.ByOperator() {
					raise(&forbidden, targetOf(f.overlap, f.values)+idleScore)
					continue
				}
				rival := r.rival(a, c)
				if f.outdone = share(max(rival-f.score, 0), rival); rival == 0 && listed && !f.earlier && !t.ByOperator() {
					f.unanswered = max(c.reading.Allows(^operation.Effect(0)), one(c.Asks != 0)/4)
				}
				cites := one(t.Cues.Has(knowledge.Cites) && !f.earlier && !t.ByOperator() && listed)
				raise(&cited, cites*f.score*(1-f.outdone)/(1+one(rival > 0)))
				m := f.score * (1 + f.unanswered + cites/2) * (1 - f.outdone) / (1 + one(rival > 0)/4)
				if c.Asks == 0 && c.reading.Allows(^operation.Effect(0)) < smallTalk && f.overlap.kind+targetOf(f.overlap, f.values) == 0 {
					m = 0
				}
				if m >= merit { // of equals, the latest
					*best, merit = f, m
				}
			}
		}
	}
	best.forbidden, best.cited, r.fits[serving{a, goal}] = forbidden, cited, best
	return best
}
