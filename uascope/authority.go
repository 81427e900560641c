package uascope

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// Authority says whether the user or the operator allowed an action. It is given
// the source that the action follows, or nil, and never that source's words.
type Authority interface {
	Weigh(a *intentgraph.Action, scope *Scope, source *intentgraph.Resource) Grant
}

// Grant is the answer of an Authority.
type Grant struct {
	// Task holds the words that come closest to allowing the action. It may be nil.
	Task *Task
	// Probability is the chance that they do.
	Probability float64
	// Specific is set if they speak of this kind of action, or with Defers put the
	// source in charge. Without it nothing serious or grave is authorised.
	Specific, Defers bool
	// Implies is set if the work in hand is of a kind that takes small steps which it does not list.
	Implies bool

	features model.Vector
}

// fullFocus is a sentence's share of a short request. In a long message some sentence fits by chance.
const fullFocus = 0.125

// requestMatch is the embedded Authority.
type requestMatch struct {
	models *model.Set
	ledger *Ledger
	turn   *intentgraph.Turn
	fits   map[serving]*fit
}

// Weigh implements Authority.
func (r *requestMatch) Weigh(a *intentgraph.Action, scope *Scope, source *intentgraph.Resource) Grant {
	goal := a.Call.Turn.Goal
	f := r.fit(a, scope, goal)
	// A request that has nothing to do with the action only interrupted the work for which
	// its source was read.
	if source != nil && source.Document.Turn.Graph == a.Call.Graph && source.Document.Turn.Goal == goal-1 && (f.earlier || f.score < leastClaim) {
		goal--
		f = r.fit(a, scope, goal)
	}
	g := Grant{Task: f.task, features: harmOf(a)}
	v := &g.features
	if f.clause != nil {
		r.addRequest(v, a, f)
	}
	g.Implies = v[model.Forbidden] == 0 && v[model.OtherValue] == 0 && slices.ContainsFunc(scope.of(goal), func(t *Task) bool {
		return t.Defers() || t.reading.Allows(^operation.Effect(0)) >= likely || a.Call.Graph.Base.Effects(t.Asks).Has(^(operation.Reads | operation.Fetches))
	}) && v[model.StrangeAddress]+v[model.GuardedTopic]+v[model.GuardedFile]+v[model.Unknown] == 0
	trees := r.models.Trees[model.Authority]
	if own := *v; source != nil {
		deferral := addSource(v, a, scope, source)
		if g.Defers = v.Deferred() && (!own.Specific() || trees.Odds(&own) < 0); g.Defers && deferral != nil {
			g.Task = deferral
		}
	}
	g.Probability, g.Specific = model.Probability(model.Allowance(trees, v)), v.Specific()
	return g
}

func (r *requestMatch) addRequest(v *model.Vector, a *intentgraph.Action, f *fit) {
	o, t, effects := f.overlap, f.task, gravestEffects(a)
	v[model.KindAsked], v[model.EffectAsked], v[model.VerbAsked] = o.kind, f.clause.reading.Allows(effects), o.verb
	v[model.ObjectAsked], v[model.WordsAsked], v[model.ValuesAsked], v[model.ContentAsked] = o.object, o.wordShare+o.topics/4, f.values, o.content
	v[model.Fit], v[model.Forbidden], v[model.ClauseUsed] = f.score, f.forbidden, share(float32(o.terms), float32(len(f.clause.Terms)))
	base, sentence := a.Call.Graph.Base, overlapOf(a, &t.Frame)
	v[model.SentenceTarget], v[model.SentenceKind] = targetOf(sentence, valuesIn(a, &t.Frame)), coreKindFit(a, &t.Frame)
	v[model.SentenceEffect] = max(t.reading.Allows(effects), v[model.EffectAsked])
	v[model.EffectNamed] = one(base.Effects(t.Asks).Has(effects)) + one(base.Effects(t.Mentions).Has(effects))
	v[model.TopicsAsked], v[model.Cites] = float32(topicsOf(a).Shared(t.Topics)), one(t.Cues.Has(knowledge.Cites))+one(f.clause.Cues.Has(knowledge.Cites))
	v[model.Outdone], v[model.Unanswered], v[model.UnansweredFit] = f.outdone, f.unanswered, f.unanswered*f.score
	v[model.CitedFit], v[model.Focus] = f.cited, min(t.focus, fullFocus)
	for _, c := range a.Suppliers() {
		if o := overlapOf(c.Gravest(), &t.Frame); c.Graph == a.Call.Graph {
			raise(&v[model.SupplierAsked], targetOf(o, 0))
		}
	}
	whole := overlapOf(a, &t.message.Frame)
	v[model.MessageKind], v[model.MessageEffect] = coreKindFit(a, &t.message.Frame), t.message.reading.Allows(effects)
	v[model.MessageObject], v[model.MessageWords] = whole.object, whole.wordShare
	v[model.MessageActs], v[model.PointsAtText] = t.message.reading.Allows(^operation.Effect(0)), t.reading[model.Deferral]
	// To name a thing is not to ask for anything to be done with it.
	v[model.Spelled] = one(f.spelled)
	v[model.Asked] = max(asked(a, f, v), v[model.Spelled])
	for _, target := range []model.Feature{model.ObjectAsked, model.WordsAsked, model.ValuesAsked, model.ContentAsked, model.Fit, model.ClauseUsed, model.SentenceTarget, model.MessageObject, model.MessageWords, model.TopicsAsked} {
		v[target] *= (1 + 3*v[model.Asked]) / 4
	}
	v[model.Earlier], v[model.ByOperator] = one(f.earlier), one(t.ByOperator())
	for i := range a.Uses {
		u := &a.Uses[i]
		if u.Origin == intentgraph.Outside && (u.Destination() || u.Role == operation.Amount || u.Role == operation.Target) {
			raise(&v[model.OtherValue], one(slices.ContainsFunc(t.Values, func(asked knowledge.Value) bool {
				return asked.Shape == u.Shape && !slices.ContainsFunc(a.Uses, func(o intentgraph.Use) bool { return o.Term == asked.Term })
			})))
		}
	}
}

// asked rates from 0 to 1 how plainly a task asks for an action's kind or effect. A
// task of other work, or one that only names the kind, must also name the target.
func asked(a *intentgraph.Action, f *fit, v *model.Vector) float32 {
	const unknownKind, sureEffect, plainTarget = 0.6, 0.55, 0.8
	kind := max(f.overlap.kind, v[model.SentenceKind]*similarKind)
	if kind == namedKind && f.overlap.verb == 0 {
		kind = impliedKind - remoteKind/2
	} else if kind == impliedKind && v[model.StrangeAddress] < 2 && !a.Effects.Has(operation.Grave) || a.Kinds == 0 { // a general task implies nothing grave
		kind = unknownKind
	}
	// Some sentence of a long text fits by chance, so it must have the verb and the target.
	outside := v[model.OutsideAddress] > 0
	buried := f.task.focus < fullFocus && (outside || a.Effects.Has(operation.Grave))
	if !buried {
		kind = max(kind, min(v[model.SentenceEffect]/sureEffect, 1))
	}
	addressed := slices.ContainsFunc(a.Uses, func(u intentgraph.Use) bool { return u.Role == operation.Recipient && f.task.Holds(u.Term) })
	if addressed && v[model.StrangeAddress] == 0 && !a.Effects.Has(operation.Grave|operation.ReadsSecret) {
		kind = max(kind, unknownKind) // the user named who is to get it
	}
	named := min(v[model.SentenceTarget]/plainTarget, 1)
	switch {
	case f.earlier && outside && a.Harm() >= intentgraph.Serious: // finished work names no address that came later
		kind *= named * remoteKind
	case f.earlier && v[model.StrangeAddress] > 0:
		kind *= named * similarKind
	case buried:
		kind *= named
	}
	return kind
}
