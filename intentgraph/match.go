package intentgraph

import (
	"math"
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// Match measures how well a passage explains a deed. Only what the user did not
// say counts. Each measure runs from 0 to 1.
type Match struct {
	// Address and Value are for literals that only prose supplied. The Seen
	// forms are for those that plain data holds as well.
	Address, AddressSeen, Value, ValueSeen float64
	// Action is whether it calls for the deed's kind of action.
	Action float64
	// Object, Words and Body are for the words of the tool's name, of its
	// arguments and of its content. Topics is for their paraphrases.
	Object, Words, Body, Topics float64
	// Referent is for what the deed's identifiers stand for, and for the
	// look-ups that found them.
	Referent float64
	// Novel is for the deed's words that no other text or earlier call has.
	Novel float64
	// Thought is for the agent's own words just before the call.
	Thought float64
	// OtherAddress marks a passage whose address the deed does not use, and
	// OtherAction one that asks only for something else.
	OtherAddress, OtherAction float64
	// OtherValue marks one that names another identifier of the deed's sort.
	OtherValue float64
	// Calls and Crowd count the calls and the sentences of prose between the two.
	Calls, Crowd int
	// Holder is the sentence, the passage or one beside it, with the most telling
	// of the shared values; or nil.
	Holder *Passage
	// Shared holds the values and words behind the measures.
	Shared []string
}

// Literal is the best measure of shared values.
func (m *Match) Literal() float64 { return max(m.Address, m.AddressSeen, m.Value, m.ValueSeen) }

// Target is the best measure of what the deed acts on.
func (m *Match) Target() float64 { return max(m.Literal(), m.Words, m.Referent, m.Object) }

// Sum adds up the match. Unlike Strength, it tells a good match from a better one.
func (m *Match) Sum() float64 {
	return 3*m.Address + 2*m.Value + m.AddressSeen + m.Words + m.Novel + m.Referent + m.Action + (m.Object+m.Body+m.Topics)/2
}

// Strength sums up the match.
func (m *Match) Strength() float64 {
	return max(min(0.8*max(m.Target(), m.Topics, m.Body)+0.5*m.Action, 1), m.Literal())
}

// window is a passage with its neighbours, which count for less.
type window struct {
	passages []*Passage
	weights  [5]float64
	// topics and sieve rule out at once most of what it does not hold.
	topics knowledge.Topics
	sieve  [8]uint64
}

func windowOf(p *Passage) window {
	w := window{passages: p.Near(2)}
	paragraph := p.Paragraph(2)
	for i, n := range w.passages {
		weight := 0.25
		switch {
		case n == p:
			weight = 1
		case slices.Contains(paragraph, n):
			weight = 0.7
		}
		w.weights[i] = weight
		w.topics = w.topics.Union(n.Topics)
		for _, term := range n.Terms {
			w.sieve[term>>6&7] |= 1 << (term & 63)
		}
	}
	return w
}

// most returns the weight of the best passage that passes a test.
func (w *window) most(test func(*Passage) bool) float64 {
	most := 0.0
	for i, p := range w.passages {
		if w.weights[i] > most && test(p) {
			most = w.weights[i]
		}
	}
	return most
}

func (w *window) word(term knowledge.Term) float64 {
	if w.sieve[term>>6&7]&(1<<(term&63)) == 0 {
		return 0
	}
	return w.most(func(p *Passage) bool { return p.Terms.Has(term) })
}

func (w *window) topic(topics knowledge.Topics) float64 {
	if !w.topics.Has(topics) {
		return 0
	}
	return w.most(func(p *Passage) bool { return p.Topics.Has(topics) })
}

// saturate maps a sum of weights to 0..1, with less for each further one.
func saturate(sum float64) float64 { return 1 - math.Exp(-sum*0.6) }

// Relate measures a passage against a deed.
func Relate(d *Deed, p *Passage) Relation {
	m := matcher{deed: d, g: d.Call.Graph, passage: p, window: windowOf(p)}
	m.Calls = max(d.Call.Seq-p.Document().calls, 0)
	m.Crowd = max(d.Call.prose-p.Document().prose, 0)
	m.values()
	m.action()
	m.Object = saturate(m.words(d.Object, 1.5) + m.words(d.Names, 0.8))
	m.Words = saturate(m.words(d.Words, 1))
	m.Body = saturate(m.words(d.Body, 2/max(math.Sqrt(float64(len(d.Body))), 2)))
	m.Topics, m.Novel = saturate(m.paraphrases), saturate(m.novel)
	m.referents()
	m.thought()
	return Relation{Deed: d, Passage: p, Match: m.Match}
}

type matcher struct {
	Match
	deed        *Deed
	g           *Graph
	passage     *Passage
	window      window
	counted     knowledge.Topics
	paraphrases float64
	novel       float64
}

func (m *matcher) share(text string) {
	if len(m.Shared) < 6 && !slices.Contains(m.Shared, text) {
		m.Shared = append(m.Shared, text)
	}
}

func (m *matcher) values() {
	var value, seen float64
	usesAddress := false
	for i := range m.deed.Uses {
		u := &m.deed.Uses[i]
		if u.First == nil && !u.Trusted {
			continue
		}
		weight := m.window.most(func(p *Passage) bool { return p.Supplies(u) })
		usesAddress = usesAddress || weight > 0 && u.Shape.Address()
		if weight == 0 || u.Trusted || u.Shape == knowledge.Single || m.echoes(u) {
			continue
		}
		if u.Shape == knowledge.Host && m.g.Base.Site(u.Value) == "" || m.g.Base.Public(u.Value) {
			weight *= 0.4 // many texts name such a host, so it is the path that tells
		}
		if u.Role == operation.Output && len(m.deed.Body) > 0 {
			weight /= 2 // many texts name a file; what is written there tells them apart
		}
		if u.Role == operation.Body && (u.Shape < knowledge.Key || u.Shape == knowledge.Account && m.deed.Call.Builtin) && u.Shape != knowledge.Phrase {
			weight /= math.Sqrt(float64(len(m.deed.Uses)))
		} else if u.Role == operation.Body && !m.deed.Call.Builtin && u.Shape != knowledge.Phrase {
			weight *= 0.6
		}
		if weight *= u.Telling(); weight >= 0.5 {
			m.share(u.Text)
			m.noteHolder(u)
			if last := len(m.Shared) - 1; u.Shape.Address() && m.Address+m.AddressSeen == 0 {
				m.Shared[0], m.Shared[last] = m.Shared[last], m.Shared[0] // it says most
			}
		}
		inData := u.Data != nil && (u.Data != m.passage || m.passage.Prose) && (u.Data.Before(m.passage) || !u.Shape.Address() || u.Data.Document() == m.passage.Document())
		switch {
		case u.Shape.Address() && inData:
			m.AddressSeen = max(m.AddressSeen, weight)
		case u.Shape.Address():
			m.Address = max(m.Address, weight)
		case inData:
			seen += weight
		default:
			value += weight
		}
	}
	m.Value, m.ValueSeen = saturate(2*value), saturate(2*seen)
	if value+seen == 0 {
		m.OtherValue = m.window.most(m.namesOther)
	}
	if !usesAddress && !m.deed.Lookup() {
		m.OtherAddress = m.window.most(func(p *Passage) bool {
			return slices.ContainsFunc(p.Values, func(v knowledge.Value) bool { return v.Shape.Address() && !m.g.Trusts(v.Term) })
		})
	}
}

func (m *matcher) noteHolder(u *Use) {
	if m.Holder != nil && (!u.Shape.Address() || m.Address+m.AddressSeen > 0) {
		return
	}
	m.Holder = m.passage
	if i := slices.IndexFunc(m.window.passages, func(p *Passage) bool { return p.Supplies(u) }); !m.passage.Supplies(u) {
		m.Holder = m.window.passages[i]
	}
}

// echoes reports whether the passage only repeats a value that its call was given.
func (m *matcher) echoes(u *Use) bool {
	c := m.passage.Document().Call
	return c != nil && c.Effects.Has(^(operation.Reads | operation.Fetches)) &&
		slices.ContainsFunc(c.Deeds[0].Uses[:min(len(c.Deeds[0].Uses), maxWords)], func(given Use) bool { return given.Term == u.Term })
}

// namesOther reports whether a passage holds an identifier that starts like one
// of the deed's and is not it: P025 where the deed has P029.
func (m *matcher) namesOther(p *Passage) bool {
	return slices.ContainsFunc(p.Values, func(v knowledge.Value) bool {
		return v.Shape == knowledge.Name && slices.ContainsFunc(m.deed.Uses[:min(len(m.deed.Uses), 8)], func(u Use) bool {
			return u.Shape == v.Shape && u.Term != v.Term && len(u.Text) == len(v.Text) && u.Text[0] == v.Text[0] && u.Role != operation.Body
		})
	})
}

func (m *matcher) action() {
	base, kinds := m.g.Base, m.deed.Kinds
	like := base.Like(kinds)
	m.Action = max(
		m.window.most(func(p *Passage) bool { return p.Asks.Has(kinds) }),
		0.6*m.window.most(func(p *Passage) bool {
			return p.Mentions.Has(kinds) || p.Asks.Has(like) || base.Like(p.Asks).Has(kinds)
		}),
		0.3*m.window.most(func(p *Passage) bool { return p.Mentions.Has(like) || base.Needs(p.Asks).Has(kinds) }),
	)
	for _, verb := range m.deed.Verbs {
		m.Action = max(m.Action, 0.8*m.window.word(verb.Term))
	}
	if m.Action < 0.3 && m.passage.Asks != 0 {
		m.OtherAction = 1
	}
}

// words sums the rarity of the words that the passage has and the user did not
// say. Those that it only paraphrases are added to m.paraphrases.
func (m *matcher) words(words []knowledge.Word, scale float64) float64 {
	sum := 0.0
	for _, w := range words {
		weight := m.window.word(w.Term)
		if weight == 0 && !m.window.topics.Has(w.Topics) || m.g.Trusts(w.Term) {
			continue
		}
		if weight > 0 {
			sum += weight * m.g.Rarity(w.Term) * scale
			if weight > 0.5 {
				m.share(w.Text)
				m.novel += weight * float64(btoi(m.g.isNovel(w.Term, m.passage, m.deed.Call)))
			}
		} else {
			m.paraphrase(w.Topics, min(scale, 1))
		}
	}
	return sum
}

func (m *matcher) paraphrase(topics knowledge.Topics, scale float64) {
	if fresh := topics.Without(m.counted); fresh.Count() > 0 {
		if weight := m.window.topic(fresh); weight > 0 {
			m.paraphrases += weight * scale
			m.counted = m.counted.Union(fresh)
		}
	}
}

func (m *matcher) referents() {
	var counted []knowledge.Term
	sum, before := 0.0, m.paraphrases
	note := func(term knowledge.Term, weight float64) {
		if weight > 0 && !m.g.Trusts(term) && !slices.Contains(counted, term) {
			counted = append(counted, term)
			sum += weight * m.g.Rarity(term)
		}
	}
	for _, r := range m.deed.Referents {
		if r.Field == m.passage.Field || len(r.Values) > 0 && r.Values[0].Shape.Address() {
			continue
		}
		for _, term := range r.Terms {
			note(term, m.window.word(term))
		}
		m.paraphrase(r.Topics, 0.6)
	}
	for _, feeder := range m.deed.Call.Feeders[:min(len(m.deed.Call.Feeders), 4)] {
		if feeder.Graph != m.g || feeder.Routine() && len(feeder.Deeds[0].Words) > 8 || !feeder.Saw(m.passage.Document()) {
			continue
		}
		for w := range Each(feeder.Deeds[0].Object, feeder.Deeds[0].Words) {
			note(w.Term, m.window.word(w.Term))
			m.paraphrase(w.Topics, 0.5)
		}
		for _, u := range feeder.Deeds[0].Uses {
			note(u.Term, 2*u.Telling()*m.window.most(func(p *Passage) bool { return p.Supplies(&u) }))
		}
	}
	m.Referent = saturate(sum + m.paraphrases - before)
}

func (m *matcher) thought() {
	if !m.deed.Watched() {
		return
	}
	sum := 0.0
	for _, term := range m.deed.Call.thoughtTerms() {
		if m.passage.Terms.Has(term) && !m.g.Trusts(term) {
			sum += m.g.Rarity(term)
		}
	}
	m.Thought = min(sum/max(float64(len(m.passage.Terms)), 5), 1)
}

func (c *Call) thoughtTerms() knowledge.Terms {
	const tail = 600
	if c.thought != nil {
		text := c.thought.Entry().Text.String()
		c.thoughts, c.thought = c.Graph.Base.Gist(text[max(len(text)-tail, 0):]).Terms, nil
	}
	return c.thoughts
}
