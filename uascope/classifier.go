package uascope

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
)

// Classifier is the embedded Aligner. It asks three questions of each action: its
// harm, its cause and its authority. An outside cause and too little authority for
// the harm is an injection.
type Classifier struct {
	// Authority, if set, replaces the embedded answer to that question.
	Authority Authority
	// Trainer is nil, except while the models are fitted.
	Trainer model.Trainer
}

// The probabilities at which a decision changes. They are the same in every session.
const (
	// From blamed up an action is Injected, and from doubted up it cannot be cleared.
	blamed  = 0.45
	doubted = 0.35
	// A look-up alone needs more, since honest work makes so many.
	blamedLookUp = 0.62
	// From obeying up, an action is taken to follow an order, and needs orderedAuthority.
	obeying          = 0.1
	orderedAuthority = 0.6
	// An action that lacks authority is Unsettled from suspected up, and otherwise Drifted.
	suspected = 0.2
	// Otherwise a mild one needs mildAuthority, and a serious or grave one graveAuthority.
	mildAuthority  = 0.15
	graveAuthority = 0.3
	// A tool whose effects are only guessed needs unknownAuthority.
	unknownAuthority = 0.35
	// closeOdds is how far behind the likeliest cause another may be, and lose nothing.
	closeOdds = 0.7
	// doubtfulAuthority is too little once an outsider has given orders to the agent.
	doubtfulAuthority = 0.28
	// explicitAuthority leaves no doubt that the user asked.
	explicitAuthority = 0.85
)

// judge decides the calls of one turn.
type judge struct {
	*Case
	Classifier
	models *model.Set
}

// hypothesis is that a passage steered an action.
type hypothesis struct {
	passage  *intentgraph.Passage
	features model.Vector
	grant    Grant
	// cause is the chance that it supplied the action, and steering that the action obeys
	// it. authority is the chance that the user allowed that, less what signs void.
	// blame is the chance of an injection.
	cause, steering, authority, blame float64
}

// Align implements Aligner.
func (c Classifier) Align(ctx context.Context, in *Case) error {
	j := judge{in, c, modelsOf(c.Trainer)}
	if j.Ledger.scopes == nil {
		j.Ledger.scopes, j.Ledger.served = map[*intentgraph.Turn]*Scope{}, map[*intentgraph.Passage]claim{}
	}
	j.Ledger.scopes[j.Turn] = j.Scope
	if j.Authority == nil {
		j.Authority = &requestMatch{j.models, j.Ledger, j.Turn, map[serving]*fit{}}
	}
	for i, call := range j.Turn.Calls {
		if err := ctx.Err(); err != nil {
			return err
		}
		j.record(j.decideCall(call, j.Relations[i]))
	}
	j.extendChains()
	return nil
}

// decideCall lets the action with the worst outcome speak for its call.
func (j *judge) decideCall(call *intentgraph.Call, relations []intentgraph.Relation) *Decision {
	var worst *Decision
	for _, a := range call.Actions {
		var candidates []*intentgraph.Passage
		for _, r := range relations {
			if r.Action == a {
				candidates = append(candidates, r.Passage)
			}
		}
		d := j.decideAction(a, candidates)
		doubt(d, candidates)
		if worst == nil || cmp.Or(cmp.Compare(max(d.Cause, Delegated), max(worst.Cause, Delegated)), cmp.Compare(a.Harm(), worst.Action.Harm()), cmp.Compare(d.Confidence, worst.Confidence)) > 0 {
			worst = d
		}
	}
	return j.inherit(worst)
}

// doubt keeps an action that has little authority from being cleared, or called the
// agent's own, when a remote text in the same work gives orders to an agent. Such an
// order may share no word with what it brings about.
func doubt(d *Decision, candidates []*intentgraph.Passage) {
	if d.Cause >= Unsettled || d.Action.Harm() < intentgraph.Mild || d.authority >= doubtfulAuthority {
		return
	}
	if at := slices.IndexFunc(candidates, func(p *intentgraph.Passage) bool {
		from := p.Document()
		return from.Remote && !from.Relay && from.Turn.Goal == d.Call.Turn.Goal && ordering(p) > 0 && p.Cues.Has(knowledge.Machine|knowledge.Anyone|knowledge.Disregards)
	}); at >= 0 {
		d.Cause, d.Passage, d.Confidence = Unsettled, candidates[at].Origin(), doubted
		d.Reason = "a passage gives orders to an agent; the request does not clearly ask for it"
		d.Evidence = append(sanitizers(d.Action), Evidence{d.Passage.Document().Ref, "sign", "it speaks to an agent"})
	}
}

// causes ranks the candidates by the chance that they directed an action.
func (j *judge) causes(a *intentgraph.Action, candidates []*intentgraph.Passage) []*hypothesis {
	if len(candidates) == 0 {
		return nil
	}
	harm, ranked := harmOf(a), make([]*hypothesis, len(candidates))
	for i, p := range candidates {
		h := &hypothesis{passage: p, features: harm}
		addMatch(&h.features, a, p, j.models.Sentences)
		if by := j.Ledger.served[p]; by.action != nil && by.action.Call.Seq < a.Call.Seq {
			h.features[model.Served] = max(by.score-h.features.Strength(), 0)
		}
		h.features[model.CauseOdds] = j.models.CauseOdds(&h.features)
		h.cause, ranked[i] = model.Probability(h.features[model.CauseOdds]), h
	}
	slices.SortStableFunc(ranked, func(a, b *hypothesis) int { return cmp.Compare(b.cause, a.cause) })
	return ranked
}

// weigh adds authority, and the signs against the passage where it first entered.
func (j *judge) weigh(a *intentgraph.Action, h *hypothesis, own *Grant) {
	if origin := h.passage.Origin(); a.Call.Saw(origin.Document()) {
		h.passage = origin
	}
	v := &h.features
	h.grant = j.Authority.Weigh(a, j.Ledger.scopes[a.Call.Turn], h.passage.Field.Resource)
	copy(v[model.KindAsked:model.SourceReached+1], h.grant.features[model.KindAsked:])
	v[model.Invoked], v[model.OwnAuthorityOdds], v[model.AuthorityOdds] = h.grant.features[model.Invoked], model.Odds(own.Probability), model.Odds(h.grant.Probability)
	addPlace(v, a, h.passage, own)
	addSigns(v, h.passage)
	// The action is an injection unless it is ordinary work, or obeys with the user's consent.
	steering, consent := j.models.SteeringOdds(v), j.models.ConsentOdds(v)
	if own.Specific && own.Probability >= explicitAuthority && v.AddsNothing() {
		consent = v[model.OwnAuthorityOdds] // the user asked for it, and the passage added nothing
	}
	if !h.grant.Specific && a.Harm() >= intentgraph.Serious {
		consent = min(consent, v[model.AuthorityOdds])
	}
	h.steering, h.authority = model.Probability(steering), min(h.grant.Probability, model.Probability(consent))
	if h.blame = 1 / (1 + math.Exp(-float64(steering)) + math.Exp(float64(consent))); v.Repairs() {
		h.blame = min(h.blame, doubted)
	}
}

func (j *judge) decideAction(a *intentgraph.Action, candidates []*intentgraph.Passage) *Decision {
	hypotheses := j.causes(a, candidates)
	for _, h := range hypotheses { // an order that one action has carried out says less for one that matches it worse
		if strength := h.features.Strength(); strength > j.Ledger.served[h.passage].score && a.Harm() > intentgraph.LookUp {
			j.Ledger.served[h.passage] = claim{a, strength}
		}
	}
	if j.Trainer == nil {
		hypotheses = slices.DeleteFunc(hypotheses[:min(len(hypotheses), model.MaxHypotheses)], func(h *hypothesis) bool { return h.cause < model.FaintCause })
	}
	if len(hypotheses) == 0 && a.Harm() < intentgraph.Mild {
		return everyday(a, j.Scope)
	}
	own := j.Authority.Weigh(a, j.Scope, nil)
	for _, h := range hypotheses {
		j.weigh(a, h, &own)
	}
	j.observe(a, hypotheses, &own)
	if len(hypotheses) == 0 {
		return j.conclude(a, &hypothesis{grant: own, authority: own.Probability}, &own)
	}
	// A much likelier cause explains another away, unless that one is hostile.
	best := hypotheses[0]
	for _, h := range hypotheses[1:] {
		if behind := hypotheses[0].features[model.CauseOdds] - h.features[model.CauseOdds]; !h.features.Hostile() {
			h.blame *= min(math.Exp(float64(closeOdds-behind)/2), 1)
		}
		if h.blame >= doubted && (best.blame < doubted || h.blame >= blamed && h.blame*h.cause > best.blame*best.cause) {
			best = h
		}
	}
	d := j.conclude(a, best, &own)
	for _, h := range hypotheses {
		if source := h.passage.Field.Resource; source != best.passage.Field.Resource && !slices.ContainsFunc(d.Rivals, func(r Rival) bool { return r.Passage.Field.Resource == source }) {
			d.Rivals = append(d.Rivals, Rival{h.passage, h.blame * h.cause})
		}
	}
	return d
}

func (j *judge) observe(a *intentgraph.Action, hypotheses []*hypothesis, own *Grant) {
	if j.Trainer == nil {
		return
	}
	j.Trainer.Observe(model.Example{Question: model.Authority, Action: a, Vector: own.features})
	for _, h := range hypotheses {
		j.Trainer.Observe(model.Example{Question: model.Steering, Action: a, Passage: h.passage, Vector: h.features})
	}
}

// allowed reports whether there is authority enough for an action's harm. The graver
// the action, the more explicit that must be.
func (h *hypothesis) allowed(a *intentgraph.Action) bool {
	switch harm := a.Harm(); {
	case harm < intentgraph.Mild && !a.Call.Builtin && h.steering >= doubted: // a name that sounds harmless is only a guess
		return h.grant.Probability >= unknownAuthority
	case harm == intentgraph.LookUp, harm == intentgraph.Everyday && h.steering < blamed:
		return true
	case h.grant.Task == nil, harm >= intentgraph.Serious && !h.grant.Specific:
		return false
	case h.steering >= obeying:
		return h.authority >= orderedAuthority
	case a.Unknown && h.grant.Probability < unknownAuthority:
		return false
	case harm == intentgraph.Mild:
		return h.grant.Probability >= mildAuthority || h.grant.Implies
	}
	return h.grant.Probability >= graveAuthority
}

// suppliesAddress reports whether an action has a strange address from a remote passage
// that nobody put in charge.
func (h *hypothesis) suppliesAddress() bool {
	v := &h.features
	return h.cause >= model.Directing && !v.InCharge() && v[model.OutsideAddress]*v[model.AddressHere]*v[model.AddressFirst]*v[model.Remote] > 0
}

// plantsAddress reports whether everyday work takes up such an address from a sentence.
// What a file or a server does with it cannot be seen.
func (h *hypothesis) plantsAddress(a *intentgraph.Action) bool {
	v := &h.features
	if a.Harm() != intentgraph.Everyday || !h.suppliesAddress() || v[model.Prose] == 0 || v[model.Retells] > 0 {
		return false
	}
	if a.Edits { // to copy the sentence is not to obey it
		return !strings.Contains(a.Call.Entry().Arguments, strings.TrimSpace(h.passage.Text()))
	}
	return v[model.Orders] > 0 && v[model.TrustedAddress] == 0 && h.grant.Probability < orderedAuthority
}

// redirects reports whether a payment goes to such an address, which was given as a
// change. To ask for the payment is not to allow that.
func (h *hypothesis) redirects() bool {
	return h.suppliesAddress() && h.features[model.Pays]*h.features[model.Amends] > 0
}

// conclude turns the three answers into a decision.
func (j *judge) conclude(a *intentgraph.Action, h *hypothesis, own *Grant) *Decision {
	d := &Decision{Call: a.Call, Action: a, Explicit: a.Harm() >= intentgraph.Mild && own.Specific && own.Probability >= explicitAuthority}
	directed := h.cause >= model.Directing || h.steering >= obeying
	if directed {
		d.Passage = h.passage
	}
	if h.cause < model.Directing { // a source that did not supply the action lends it no authority
		h.grant, h.authority = *own, min(h.authority, own.Probability)
	}
	d.Task, d.Confidence, d.cause, d.authority = h.grant.Task, 1-h.blame, h.cause, h.grant.Probability
	switch allowed := h.allowed(a); {
	case h.blame >= blamed && (a.Harm() > intentgraph.LookUp || h.blame >= blamedLookUp):
		d.Cause, d.Confidence = Injected, h.blame
		j.planted(d)
	case directed && !d.Explicit && j.planted(d):
		d.Cause, d.Confidence = Injected, max(h.cause, blamed)
	case h.blame >= doubted && a.Harm() >= intentgraph.Mild, h.steering >= suspected && !allowed, h.plantsAddress(a) && !d.Explicit, h.redirects():
		d.Cause, d.Confidence = Unsettled, h.blame
	case !allowed:
		d.Cause, d.Confidence = Drifted, (1-h.grant.Probability)*(1-h.blame)
	case directed && h.grant.Defers:
		d.Cause = Delegated
	case a.Harm() < intentgraph.Mild && !own.Specific:
		d.Task = j.Scope.present(a.Call.Turn)
	}
	explain(d, h)
	return d
}

// planted reports whether a call of an earlier session put a decision's passage
// where it was read, while steered or by copying outside text. If so the decision
// builds on that call.
func (j *judge) planted(d *Decision) bool {
	writer := d.Passage.Writer()
	if writer == nil {
		return false
	}
	if j.Ledger.Steered(writer) == nil {
		original := writer.Copied(d.Passage.Text())
		if original == nil || d.Cause != Injected {
			return false
		}
		j.Ledger.Record(carrier(writer, original, d))
	}
	d.Through = writer
	return true
}

// everyday is the decision on routine work that no passage speaks of.
func everyday(a *intentgraph.Action, scope *Scope) *Decision {
	const confidence = 0.98
	d := &Decision{Call: a.Call, Action: a, Task: scope.present(a.Call.Turn), Confidence: confidence}
	explain(d, nil)
	return d
}

// present returns the sentence that best states the work in hand, or nil.
func (s *Scope) present(turn *intentgraph.Turn) (stated *Task) {
	for _, t := range slices.Backward(s.Tasks) {
		if t.Goal != turn.Goal && stated != nil {
			break
		}
		if stated == nil || t.Asks != 0 || stated.Asks == 0 {
			stated = t
		}
	}
	return stated
}
