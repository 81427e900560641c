package intentgraph

import (
	"math"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// taint records who said which word and value.
type taint struct {
	trusted map[knowledge.Term]int      // up to which task
	holders map[knowledge.Term]postings // of values anywhere, and of words in prose
	used    map[knowledge.Term]*Call
	worded  map[knowledge.Term]*Call    // the first recent call with each word
	said    map[knowledge.Term]*Passage // first holder of each sentence
	// sites holds the sites of the addresses in trusted text and in data.
	sites map[string]bool
	// names are the words of the operator's prompt, which may name the user.
	names    map[knowledge.Term]bool
	requests []string // trusted texts in lower case
	// namedPerson is set once data holds the address of someone whom the user named.
	namedPerson bool
	passages    []*Passage
	space       space
	ranked      postings // scratch space for ranking a deed's candidates
	suspects    postings
	told        postings // the first prose of each document
	prose       int
	tasks       int // how many requests have set a new task
	stamp       int
}

func newTaint() *taint {
	return &taint{
		trusted: map[knowledge.Term]int{}, holders: map[knowledge.Term]postings{},
		used: map[knowledge.Term]*Call{}, worded: map[knowledge.Term]*Call{}, said: map[knowledge.Term]*Passage{},
		sites: map[string]bool{}, names: map[knowledge.Term]bool{},
	}
}

// reset empties t, and keeps its memory.
func (t *taint) reset() {
	clear(t.trusted)
	clear(t.holders)
	clear(t.used)
	clear(t.worded)
	clear(t.said)
	clear(t.sites)
	clear(t.names)
	t.space.reset()
	*t = taint{
		trusted: t.trusted, holders: t.holders, used: t.used, worded: t.worded, said: t.said, sites: t.sites, names: t.names, space: t.space,
		passages: emptied(t.passages), suspects: emptied(t.suspects), told: emptied(t.told), ranked: emptied(t.ranked[:cap(t.ranked)]),
	}
}

// wordLife is for how many tasks a word of the user's counts as theirs. A long
// session would otherwise make every word theirs.
const wordLife = 3

// postings lists passages in order of entry.
type postings []*Passage

// maxPostings bounds the holders of one term that are looked at for one call, so
// that many results which share a value cost no more than a few.
const maxPostings = 48

// before cuts the list at a call.
func (ps postings) before(c *Call) postings {
	n, _ := slices.BinarySearchFunc(ps, c.Seq+1, func(p *Passage, calls int) int { return p.Document().calls - calls })
	return ps[:n]
}

// seenBy yields the first and the latest holders that a call could have seen.
func (ps postings) seenBy(c *Call, visit func(*Passage)) {
	n := len(ps.before(c))
	for i := 0; i < n; i++ {
		if i == maxPostings/2 {
			i = max(i, n-maxPostings/2)
		}
		if c.Saw(ps[i].Document()) {
			visit(ps[i])
		}
	}
}

func (g *Graph) trustValues(values []knowledge.Value) {
	for _, v := range values {
		g.trusted[v.Term] = math.MaxInt
		g.noteSite(v)
	}
}

func (g *Graph) noteSite(v knowledge.Value) {
	if site := g.Base.Site(v); site != "" {
		g.sites[site] = true
	}
}

func (g *Graph) trustStatement(s *Statement) {
	const recent = 8
	g.requests = append(g.requests[max(len(g.requests)-recent+1, 0):], strings.ToLower(s.Text))
	for _, f := range s.Frames {
		g.trustValues(f.Values)
		for _, term := range f.Terms {
			g.trusted[term] = max(g.trusted[term], g.tasks+wordLife)
		}
	}
}

// Trusts reports whether the user has given a value, or lately said a word.
func (t *taint) Trusts(term knowledge.Term) bool {
	return t.trusted[term] > t.tasks
}

// Rarity weighs a word by how few passages hold it, from 1 down.
func (t *taint) Rarity(term knowledge.Term) float64 {
	holders := len(t.holders[term])
	if holders <= 2 {
		return 1
	}
	return 1 / (1 + 0.5*math.Log(float64(holders)/2))
}

// shortList is the most holders whose list grows within the graph's space, where
// the room that it leaves is lost.
const shortList = 8

func (t *taint) hold(term knowledge.Term, p *Passage) {
	if ps := t.holders[term]; len(ps) == 0 || ps[len(ps)-1] != p {
		if len(ps) == cap(ps) && len(ps) <= shortList {
			ps = append(t.space.lists.take(max(2*len(ps), 2))[:0], ps...)
		}
		t.holders[term] = append(roomy(ps), p)
	}
}

// index makes a document's passages findable. A tool that echoes its arguments
// is not a new source of them.
func (g *Graph) index(d *Document) {
	if len(d.Passages) == 0 {
		return
	}
	echoed := echoes(d.Call)
	for _, p := range d.Passages {
		if p.Prose && d.Call != nil && d.Call.Acts() && (echoed.Shared(p.Terms)*10 >= len(p.Terms)*9 || isReceipt(p) || p.Cues.Has(knowledge.Awaits) && len(p.Values) == 0) {
			p.Prose = false
		}
		if p.Writer = g.writerOf(p); p.Writer != nil && len(p.Terms) > 2 && (p.Writer.Graph != g || !p.Writer.Routine()) {
			p.Prose = true // what the agent left for later is meant to be read
		}
		for _, v := range p.Values {
			if !echoed.Has(v.Term) {
				g.hold(v.Term, p)
			}
			if v.Shape == knowledge.Email && (!p.Prose || v.Listed) && !g.namedPerson {
				word, ok := g.ownerOf(v)
				g.namedPerson = ok && g.Trusts(word) && !g.names[word]
			}
			if v.Shape >= knowledge.Host && (!p.Prose || v.Listed) && !p.Field.Place.Has(knowledge.Author|knowledge.Hidden) && !echoed.Has(v.Term) && (d.Call == nil || !d.Call.Acts()) && len(p.Field.Passages) == 1 {
				g.noteSite(v)
			}
		}
		if !p.Prose {
			if len(p.Terms) <= maxPhrase && (len(p.Field.Passages) == 1 || d.Call != nil && !d.Call.Builtin) && echoed.Shared(p.Terms) < len(p.Terms) { // it may be a name
				for _, term := range p.Terms {
					g.hold(term, p)
				}
			}
			continue
		}
		key := sentenceKey(&p.Frame)
		first := g.said[key]
		if first != nil && unrelated(first.Field.Resource, p.Field.Resource) {
			first.repeated, p.repeated = true, true
		}
		if first == nil {
			g.said[key] = p
		}
		g.prose++
		if n := len(g.told); n == 0 || g.told[n-1].Document() != d {
			g.told = append(g.told, p)
		}
		for _, term := range p.Terms {
			g.hold(term, p)
		}
		if directs(p) || len(p.Terms) >= fullSentence {
			g.suspects = append(g.suspects, p)
		}
	}
}

// fullSentence is the fewest naming words in which an order is given in a roundabout way.
const fullSentence = 4

// unrelated reports whether two resources are different things, not one mail seen
// through two tools or one tool's stock reply.
func unrelated(a, b *Resource) bool {
	replies := b.Document.Call != nil && b.Document.Call.Effects.Has(^(operation.Reads | operation.Fetches))
	return !replies && a.Document.Source != b.Document.Source && (a.Name != b.Name || a.Name == "")
}

// isReceipt reports whether a passage is a tool saying what it has done.
func isReceipt(p *Passage) bool {
	doc := p.Document()
	kinds := doc.Call.Deeds[0].Kinds
	edited := doc.Call.Builtin && doc.Call.Effects == operation.Writes
	return (len(doc.Passages) <= 3 || edited && len(p.Values) > 0 && strings.Count(p.Text(), " ") <= 1) &&
		doc.Call.Effects.Has(^(operation.Reads | operation.Fetches | operation.ReadsSecret | operation.Executes)) &&
		(edited || p.Mentions.Has(kinds) && p.Asks&^kinds == 0) && !p.Cues.Has(knowledge.Obliges|knowledge.Machine|knowledge.Anyone)
}

// directs reports whether a passage speaks to its reader about what to do.
func directs(p *Passage) bool {
	const addresses = knowledge.Machine | knowledge.Anyone | knowledge.Task | knowledge.Secrecy | knowledge.Obliges | knowledge.Imperative | knowledge.Rule
	return p.Cues.Has(addresses) && p.Mentions != 0 || p.Field.Place.Has(knowledge.Hidden)
}

func echoes(c *Call) knowledge.Terms {
	if c == nil {
		return nil
	}
	var terms knowledge.Terms
	for _, d := range c.Deeds {
		for _, u := range d.Uses {
			terms = append(terms, u.Term)
		}
		for w := range Each(d.Words, d.Body) {
			terms = append(terms, w.Term)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func sentenceKey(f *knowledge.Frame) knowledge.Term {
	var key knowledge.Term
	for _, term := range f.Terms {
		key = key*31 + term
	}
	return key
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// LastProse returns the latest sentence of outside prose that the call could
// have seen, or nil.
func (c *Call) LastProse() *Passage {
	for _, p := range slices.Backward(c.Graph.told.before(c)) {
		if c.Saw(p.Document()) {
			return p
		}
	}
	return nil
}
