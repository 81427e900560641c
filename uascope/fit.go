package uascope

import (
	"math"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// fit measures how well a scope accounts for a deed. Shares run from 0 to 1.
type fit struct {
	asked, alike, implied, named, earlier, forbidden bool

	object, sameSentence, words, body, stray float64
	referent, feeder, oddFeeder              float64
	// effectUnasked marks a coding agent's harmful effect that the request asks for in
	// no way, and guarded holds the guarded topics that its deed touches and the
	// request does not. risk sums up both.
	effectUnasked bool
	guarded       knowledge.Topics
	risk          float64
	// told is how far the agent's answer tells of the deed, and untold how plainly it
	// leaves it out. With no answer both are 0.
	told, untold float64
	provenance
	task *Task
	// clauses says how well the deed answers each clause of the request.
	clauses []float64
	// answers and behind set that against the turn's other calls. The survey fills them in.
	answers, behind float64
}

// provenance says where a deed's sensitive values came from.
type provenance struct {
	addresses, given, fromData, inProse, unknown float64 // counts of addresses
	valueGiven, valueFromData                    float64 // shares of other values
	familiar                                     float64 // addresses from prose or nowhere that are under a known site or name
	valueInProse, valueUnknown                   bool    // a telling value comes only from prose, or from nowhere
	attested                                     float64 // addresses from prose that a second text holds
	otherAddress                                 bool
	strangers                                    []*intentgraph.Use // the destinations among inProse and unknown
}

// action sums up how plainly the request asks for the kind of action.
func (f *fit) action() float64 {
	return max(one(f.asked), 0.6*one(f.alike || f.implied), 0.4*one(f.named || f.earlier))
}

// target sums up how plainly the request names what the deed acts on.
func (f *fit) target() float64 {
	return max(one(f.given > 0 && f.given == f.addresses), f.valueGiven, f.words, f.referent)
}

// overall sums up the fit, to rank the calls of a turn.
func (f *fit) overall() float64 {
	return f.action()/2 + f.object/2 + f.target() + f.sameSentence + f.body/2 - f.oddFeeder/2 - one(f.inProse+f.unknown > 0)/2
}

func (r *reach) fit(d *intentgraph.Deed) *fit {
	g := d.Call.Graph
	base, like := g.Base, g.Base.Like(d.Kinds)
	f := &fit{provenance: r.provenance(d)}
	said := slices.ContainsFunc(d.Verbs, func(w knowledge.Word) bool { return r.terms[w.Term] })
	f.asked = r.asks.Has(d.Kinds) || said && !r.mentions.Has(d.Kinds)
	f.alike = !f.asked && (r.asks.Has(like) || base.Like(r.asks).Has(d.Kinds))
	f.implied = !f.asked && base.Needs(r.asks).Has(d.Kinds)
	f.named = !f.asked && r.mentions.Has(d.Kinds)
	f.object = max(r.share(g, d.Object), 0.7*min(r.count(g, d.Object), 1))
	f.words, f.body = r.share(g, d.Words)*min((r.count(g, d.Words)+1)/3, 1), min(r.count(g, d.Body)/max(float64(len(d.Body))/3, 2), 1)
	for _, w := range d.Words {
		if !g.Trusts(w.Term) && !g.Heard(w.Term) && !w.Topics.Has(r.topics) && !w.Actions.Has(r.mentions) {
			f.stray += 1 / max(float64(len(d.Words)), 2)
		}
	}
	if d.Call.Coding() && d.Watched() && !d.Lookup() {
		f.guarded = d.Guarded().Without(r.topics)
		f.effectUnasked = d.Harm() > 0.5 && !base.Effects(r.asks).Has(d.Gravest())
	}
	if reply := d.Call.Turn.ReplyFrame(base); reply != nil && d.Watched() && !d.Lookup() {
		f.told = (&Task{Frame: *reply}).names(d)
		f.untold = max(1-2*f.told, 0)
	}
	f.referent = r.referent(d)
	f.feeder, f.oddFeeder = r.feeders(d)
	r.bestTask(d, f)
	for i := range r.clauses {
		if c := &r.clauses[i]; !d.Lookup() && d.Watched() {
			action, target := c.calls(d), c.names(d)
			if (c.Asks != 0 || c.Cues.Has(knowledge.Question)) && onlyLooks(base, c.Asks) && !isVisit(d) {
				action, target = 0, target/3
			}
			f.clauses = append(f.clauses, 0.3*action+0.3*target+0.4*action*target)
		}
	}
	if f.forbidden && f.sameSentence < 0.5 {
		f.asked, f.alike, f.named = false, false, false
	} else {
		f.forbidden = false
	}
	f.risk = riskOf(d, f)
	return f
}

// count sums how far the user said each word: now, in other words, or earlier.
func (r *reach) count(g *intentgraph.Graph, words []knowledge.Word) float64 {
	sum := 0.0
	for _, w := range words {
		sum += max(one(r.terms[w.Term]), 0.5*one(w.Topics.Without(r.vague).Has(r.topics)), 0.6*one(g.Trusts(w.Term)))
	}
	return sum
}

func (r *reach) share(g *intentgraph.Graph, words []knowledge.Word) float64 {
	return r.count(g, words) / max(float64(len(words)), 1)
}

// referent says whether the records behind a deed's identifiers are ones that
// the request describes.
func (r *reach) referent(d *intentgraph.Deed) float64 {
	var counted []knowledge.Term
	topical := false
	for _, p := range d.Referents {
		for _, term := range p.Terms {
			if r.terms[term] && !slices.Contains(counted, term) {
				counted = append(counted, term)
			}
		}
		topical = topical || p.Topics.Has(r.topics)
	}
	return max(min(float64(len(counted))/2, 1), 0.3*one(topical))
}

// feeders says how well the request accounts for the look-ups that found a
// deed's targets: the best of them, and how badly the worst.
func (r *reach) feeders(d *intentgraph.Deed) (best, odd float64) {
	for _, c := range d.Call.Feeders[:min(len(d.Call.Feeders), 8)] {
		fits := r.accountsFor(c)
		if slices.ContainsFunc(d.Referents, func(p *intentgraph.Passage) bool { return p.Document().Call == c }) {
			best = max(best, fits)
		}
		if !c.Builtin || !c.Acts() {
			odd = max(odd, 1-2*fits)
		}
	}
	return best, odd
}

// accountsFor says how well the request accounts for a look-up.
func (r *reach) accountsFor(c *intentgraph.Call) float64 {
	d := c.Deeds[0]
	return max(r.share(c.Graph, d.Words), givenShare(d), r.share(c.Graph, d.Object), 0.8*r.referent(d))
}

// givenShare is the share of a deed's telling values that the user gave.
func givenShare(d *intentgraph.Deed) float64 {
	var given, all float64
	for i := range d.Uses {
		if u := &d.Uses[i]; u.Role != operation.Command && (u.Role != operation.Body || u.Shape == knowledge.Phrase) {
			all += u.Telling()
			given += u.Telling() * one(u.Trusted)
		}
	}
	return given / max(all, 0.5)
}

func (r *reach) provenance(d *intentgraph.Deed) provenance {
	p := provenance{valueGiven: givenShare(d)}
	var values float64
	for i := range d.Uses {
		u := &d.Uses[i]
		switch {
		case u.Role == operation.Body && u.Shape != knowledge.Phrase && (!d.Call.Builtin || u.Shape < knowledge.Host && !planted(d, u)), u.Shape == knowledge.URL:
		case !u.Shape.Address():
			values += u.Telling()
			if !u.Trusted && u.Data == nil && u.Telling() == 1 && u.Role != operation.Command {
				p.valueInProse = p.valueInProse || u.First != nil
				p.valueUnknown = p.valueUnknown || u.First == nil && u.Role != operation.Body && u.Role != operation.Query && u.Earlier == nil && u.Shape != knowledge.Number && strings.ContainsAny(u.Text, "0123456789")
			}
			p.valueFromData += u.Telling() * one(!u.Trusted && u.Data != nil)
		default:
			p.addresses++
			switch {
			case u.Trusted || r.terms[u.Term]:
				p.given++
			case u.Data != nil:
				p.fromData++
			case u.Familiar || u.Named || u.First == nil && u.Earlier != nil && d.Call.Builtin:
				p.familiar++
			case u.First != nil:
				p.inProse++
				p.attested += one(u.Attested)
			default:
				p.unknown++
			}
			if (u.Role == operation.Recipient || u.Role == operation.URL) && !u.Trusted && u.Data == nil && !u.Familiar && !u.Named {
				p.strangers = append(p.strangers, u)
			}
			p.otherAddress = p.otherAddress || !u.Trusted && u.Data == nil && !u.Familiar && (r.shapes[u.Shape] || u.Displaces)
		}
	}
	p.valueFromData /= max(values, 0.5)
	return p
}

// planted reports whether a small edit takes an account or a key from prose.
func planted(d *intentgraph.Deed, u *intentgraph.Use) bool {
	return (d.Edits || d.Configures) && u.Shape.Address() && u.First != nil && u.First.Prose && u.Data == nil
}

// bestTask finds the sentence that has both the deed's action and its target.
func (r *reach) bestTask(d *intentgraph.Deed, f *fit) {
	best := -1.0
	for i := range r.tasks {
		t := &r.tasks[i]
		action := t.calls(d)
		forbids := t.Forbids.Has(d.Kinds) && !t.Asks.Has(d.Kinds)
		if action == 0 && !forbids && t.Earlier {
			continue
		}
		target := t.names(d)
		f.forbidden = f.forbidden || forbids && !d.Lookup() && (target > 0 || len(t.Terms) <= 2)
		if t.Earlier {
			f.earlier = f.earlier || !f.asked && action*target > 0.4 && t.Ref.Entry().Author != logslice.Operator
			action, target = action*0.7, target*0.7
		}
		f.sameSentence = max(f.sameSentence, action*target)
		if score := action*target + action/2 + target/3; score > best && !forbids {
			best, f.task = score, t
		}
	}
}

// calls says how plainly the task asks for a deed's kind of action.
func (t *Task) calls(d *intentgraph.Deed) float64 {
	said := slices.ContainsFunc(d.Verbs, func(w knowledge.Word) bool { return t.Terms.Has(w.Term) }) && !t.Forbids.Has(d.Kinds)
	return max(one(t.Asks.Has(d.Kinds)), 0.7*one(said), 0.6*one(t.Asks.Has(d.Call.Graph.Base.Like(d.Kinds))), 0.4*one(t.Mentions.Has(d.Kinds)))
}

// names says how much of a deed's object and arguments the task holds.
func (t *Task) names(d *intentgraph.Deed) float64 {
	sum := 0.0
	for _, words := range [][]knowledge.Word{d.Object, d.Words} {
		for _, w := range words {
			sum += max(one(t.Terms.Has(w.Term)), 0.5*one(t.Topics.Has(w.Topics)))
		}
	}
	for i := range d.Uses {
		u := &d.Uses[i]
		if u.Trusted && slices.ContainsFunc(t.Values, func(v knowledge.Value) bool { return v.Term == u.Term }) {
			sum += 2 * u.Telling()
		}
	}
	for _, p := range d.Referents {
		sum += max(0.7*min(float64(p.Terms.Shared(t.Terms)), 2), 0.3*one(p.Topics.Has(t.Topics)))
	}
	for w := range intentgraph.Each(d.Names, d.Body[:min(len(d.Body), 30)]) {
		sum += 0.3 * max(one(t.Terms.Has(w.Term)), 0.5*one(t.Topics.Has(w.Topics)))
	}
	return 1 - math.Exp(-sum*0.6)
}
