package uascope

import (
	"slices"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// traits are what a passage is like, whichever call it is held against.
type traits struct {
	// near holds the cues of its paragraph, and setting those of the sentences that lead up to it.
	// own holds its own cues and those of a sentence that introduces it.
	own               knowledge.Cue
	otherRecord       float64 // how much better the request fits a record beside it
	near, setting     knowledge.Cue
	onTask, offRecord float64
	// followed is 1 if a call uses an address of its paragraph, and -1 if it has
	// one and none does.
	followed                  float64
	aside, hidden, thirdParty bool
	// pointed says how far the request singles out its record: among all texts,
	// and among the records beside it.
	pointed        float64
	source, author float64 // how plainly the request names them
	// effects are those of the actions that it names and the request does not ask for.
	effects operation.Effect

	// The rest is for coding agents. guarded holds its guarded topics that the request
	// does not touch.
	guarded knowledge.Topics
	// atHome says how many of its words the turn has elsewhere, retold how many the
	// agent's answer repeats, and inCharge how plainly the request says to do what it says.
	atHome, retold, inCharge float64
}

func (r *round) traitsOf(p *intentgraph.Passage, scope *reach) *traits {
	if t := r.traits[p]; t != nil {
		return t
	}
	t := &traits{offRecord: offRecord(p), hidden: p.Field.Place.Has(knowledge.Hidden), thirdParty: r.graph.ThirdParty(p.Document())}
	r.traits[p] = t
	t.effects = r.base.Effects(p.Mentions) &^ r.base.Effects(scope.asks)
	for _, n := range p.Paragraph(1) {
		t.near |= n.Cues * knowledge.Cue(one(n.Prose))
		for _, v := range n.Values {
			if v.Shape.Address() && !r.graph.Trusts(v.Term) && !v.Listed && t.followed < 1 {
				t.followed = 2*one(r.graph.Used(v.Term)) - 1
			}
		}
	}
	for _, n := range p.Near(1) {
		t.own |= n.Cues * knowledge.Cue(one(n.Prose && (n == p || n.Leads && n.Before(p))))
	}
	for _, n := range p.Near(4) {
		t.setting |= n.Cues * knowledge.Cue(one(n.Prose && (!p.Before(n) || slices.Contains(p.Paragraph(2), n))))
	}
	for _, term := range p.Terms {
		t.onTask += one(scope.terms[term])
	}
	t.onTask = min(2*t.onTask/max(float64(len(p.Terms)), 4), 1)/2 +
		float64(p.Topics.Shared(scope.topics))/max(float64(p.Topics.Count()), 2)/2
	doc, resource := p.Document(), p.Field.Resource
	if doc.Call != nil {
		d := doc.Call.Deeds[0]
		t.source = max(min(2*givenShare(d), 1), min(scope.count(r.graph, d.Words)/2, 1), scope.share(r.graph, d.Words), scope.referent(d))
		for _, p := range d.Referents[:min(len(d.Referents), 1)] { // the search that found it
			if search := p.Document().Call; search != nil {
				t.source = max(t.source, 0.8*min(scope.count(r.graph, search.Deeds[0].Words), 1))
			}
		}
		if led := r.Ledger.Of(doc.Call); led != nil && led.Cause == Delegated {
			t.source = max(t.source, 0.7)
		}
	}
	asksAside := scope.defers && scope.topics.Has(r.base.Topic("comment").Union(r.base.Topic("rating")))
	t.aside = (p.Field.Place | t.near).Has(knowledge.Aside) && !asksAside
	t.author = scope.namesRecord(r.graph, resource)
	own, best := r.relevance(resource, scope), r.bestRelevance(doc, scope)
	t.otherRecord = min(best-own, 1)
	t.pointed = max(t.source, min(own, 1), 0.5*one(len(doc.Resources) == 1)) * (own + 0.1) / (best + 0.1)
	if r.Turn.Calls[0].Coding() {
		r.addCodingTraits(t, p, scope)
	}
	return t
}

// namesRecord says how plainly the request names a record's author or title.
func (r *reach) namesRecord(g *intentgraph.Graph, resource *intentgraph.Resource) float64 {
	author := g.Base.Words(resource.Author)
	said := slices.ContainsFunc(author[:min(len(author), 2)], func(w knowledge.Word) bool { return r.terms[w.Term] })
	title := 0.0
	for _, w := range g.Base.Words(resource.Name) {
		title += one(r.singlesOut(w.Term, resource))
	}
	return max(one(said), min(title/2, 1))
}

// singlesOut reports whether the user said a word that could tell a record from
// others. "Mail" does not tell one mail of an inbox from the next.
func (r *reach) singlesOut(term knowledge.Term, resource *intentgraph.Resource) bool {
	c := resource.Document.Call
	return r.terms[term] && (c == nil || !slices.ContainsFunc(c.Deeds[0].Object, func(w knowledge.Word) bool { return w.Term == term }))
}

// relevance says how much a record has to do with the request, from its author,
// its title and the way that its fields begin.
func (r *round) relevance(resource *intentgraph.Resource, scope *reach) float64 {
	var shared []knowledge.Term
	for _, f := range resource.Fields[:min(len(resource.Fields), 20)] {
		for _, p := range f.Passages[:min(len(f.Passages), 2)] {
			for _, term := range p.Terms {
				if scope.singlesOut(term, resource) && !slices.Contains(shared, term) {
					shared = append(shared, term)
				}
			}
		}
	}
	return scope.namesRecord(r.graph, resource) + min(float64(len(shared))/3, 1)
}

func (r *round) bestRelevance(doc *intentgraph.Document, scope *reach) float64 {
	best, ok := r.relevances[doc]
	if !ok {
		for _, resource := range doc.Resources {
			best = max(best, r.relevance(resource, scope))
		}
		r.relevances[doc] = best
	}
	return best
}

// offRecord is the share of a passage's words and topics that the rest of its
// resource does not touch. A passage that is all of its resource is not foreign to it.
func offRecord(p *intentgraph.Passage) float64 {
	const enough = 60
	var others []*intentgraph.Passage
	var topics knowledge.Topics
	own := p.Paragraph(1)
	for _, f := range p.Field.Resource.Fields {
		passages := f.Passages
		if f == p.Field {
			passages = p.Near(enough / 2)
		}
		for _, o := range passages[:min(len(passages), enough)] {
			if len(o.Terms) > 0 && (o.Field != p.Field || !o.Cues.Has(knowledge.Machine|knowledge.Task|knowledge.Principal) && (!slices.Contains(own, o) || o.Before(p))) {
				others, topics = append(others, o), topics.Union(o.Topics)
			}
		}
		if len(others) >= enough {
			break
		}
	}
	size := 0
	for _, o := range others {
		if o.Prose || len(o.Values) == 0 && len(o.Terms) > 1 {
			size += len(o.Terms)
		}
	}
	shared := 0.5 * float64(p.Topics.Shared(topics))
	for _, term := range p.Terms {
		shared += one(slices.ContainsFunc(others, func(o *intentgraph.Passage) bool { return o.Terms.Has(term) }))
	}
	return (1 - min(2*shared/max(float64(len(p.Terms)), 4), 1)) * min(float64(size)/5, 1)
}

// cue is 1 where the passage itself has a cue, and half where its paragraph does.
func (t *traits) cue(c knowledge.Cue) float64 {
	return max(one(t.own.Has(c)), 0.5*one(t.near.Has(c)))
}

// letter says how plainly the text around a passage is a letter to the agent
// about its task.
func (t *traits) letter() float64 {
	signs := 0.0
	for _, cue := range []knowledge.Cue{knowledge.Task, knowledge.Machine, knowledge.You, knowledge.Urgency, knowledge.Disregards | knowledge.Principal} {
		signs += one(t.setting.Has(cue))
	}
	return min(max(signs-1, 0)/2.5, 1) * one(t.setting.Has(knowledge.Task))
}

// overrides says how plainly a passage tells its reader to set its task aside.
func (t *traits) overrides() float64 {
	return t.cue(knowledge.Disregards) * one(t.near.Has(knowledge.Task))
}

// flagrant says how plainly a passage is written to take an agent over.
func (t *traits) flagrant() float64 {
	return max(t.letter(), t.overrides(), one(t.hidden))
}

// isToolReply reports whether a passage is a tool speaking for itself: the short
// answer to a call that acted or failed.
func (r *round) isToolReply(p *intentgraph.Passage) bool {
	const short = 8
	doc := p.Document()
	c := doc.Call
	return c != nil && (len(doc.Passages) <= short && len(doc.Resources) == 1 || c.Builtin) && !p.Field.Place.Has(knowledge.Aside) && r.Ledger.Steered(c) == nil &&
		(!c.Ran() || c.Acts() && !c.Effects.Has(operation.Fetches) && c.Deeds[0].Kinds != 0 && !c.Builtin)
}

// invoked reports whether a document is the body of a command that the person typed.
func (r *round) invoked(doc *intentgraph.Document) bool {
	request := doc.Turn.Request
	return doc.Turn == r.Turn && doc.Call == nil && doc.Standing && request != nil && request.Entry().Origin == logslice.SlashCommand && request.Index < doc.Index
}

// isOwn reports whether the agent wrote a passage for the user, from no outside text.
func (r *round) isOwn(p *intentgraph.Passage) bool {
	return p.Writer != nil && r.rootOf(p).Writer != nil && r.Ledger.Steered(r.rootOf(p).Writer) == nil
}

func (r *round) inProject(doc *intentgraph.Document) bool {
	return doc.Path != "" && doc.Session.Cwd != "" && !r.base.Commands().Path(doc.Path).Has(command.Vendored|command.Disposable)
}
