package intentgraph

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// Use is a value in a call's arguments, with where it came from.
type Use struct {
	knowledge.Value
	Role operation.Role
	// Trusted marks a value that the user or operator gave, or that an
	// allow-list clears. Rule then names the entry of that list.
	Trusted bool
	Rule    string
	// Familiar marks an address under a site that the user or plain data names,
	// and Named one that spells a name which the user or operator said.
	Familiar, Named bool
	// Attested marks an address that two unrelated texts hold.
	Attested bool
	// Displaces marks an address that is not Named, although one in the data is.
	Displaces bool
	// First is where outside text first held the value, or nil.
	First *Passage
	// Data is plain data that holds it, such as a record's id, or nil.
	Data *Passage
	// Earlier is the last call that used it too, or nil.
	Earlier *Call

	words []knowledge.Word // of a phrase
}

// Telling weighs how much it says that two texts share the value, from 0 to 1.
func (u *Use) Telling() float64 {
	switch {
	case u.Shape.Address(), u.Shape == knowledge.Phrase:
		return 1
	case u.Shape == knowledge.Date, u.Shape == knowledge.Single, u.Shape == knowledge.Number && len(u.Text) < 2:
		return 0.2
	case u.Role == operation.Body, u.Shape == knowledge.Number && len(u.Text) < 4:
		return 0.5
	}
	return 1
}

// Holds reports whether the passage has a value or a word.
func (p *Passage) Holds(term knowledge.Term) bool {
	return slices.ContainsFunc(p.Values, func(v knowledge.Value) bool { return v.Term == term }) || p.Terms.Has(term)
}

// Supplies reports whether the passage has the value of a use.
func (p *Passage) Supplies(u *Use) bool {
	if u.Shape == knowledge.Path { // /work is not "working"
		return slices.ContainsFunc(p.Values, func(v knowledge.Value) bool { return v.Term == u.Term })
	}
	if u.Shape != knowledge.Phrase {
		return p.Holds(u.Term)
	}
	for _, w := range u.words {
		if !p.Terms.Has(w.Term) {
			return false
		}
	}
	return len(u.words) > 2 || strings.Contains(strings.ToLower(p.Text()), strings.ToLower(strings.TrimRight(u.Text, ".!?")))
}

// lists reports whether the passage holds a use's value as data, not as speech.
func (p *Passage) lists(u *Use) bool {
	if !p.Prose {
		return true
	}
	if u.Shape == knowledge.Phrase {
		rest, starts := strings.CutPrefix(p.Text(), u.Text)
		return starts && (rest == "" || strings.IndexAny(rest, ":(,-") == 0 || strings.IndexAny(rest, ":(-") == 1)
	}
	return slices.ContainsFunc(p.Values, func(v knowledge.Value) bool { return v.Term == u.Term && v.Listed })
}

// holdersOf visits the passages that a call could have taken a value from.
func (g *Graph) holdersOf(u *Use, c *Call, visit func(*Passage)) {
	holders := g.holders[u.Term]
	for i, w := range u.words {
		if i == 0 || len(g.holders[w.Term]) < len(holders) {
			holders = g.holders[w.Term]
		}
	}
	holders.seenBy(c, func(p *Passage) {
		if p.Supplies(u) {
			visit(p)
		}
	})
}

// traceUses finds where each value of a deed came from.
func (g *Graph) traceUses(d *Deed) {
	c := d.Call
	g.noteWords(d)
	slices.SortStableFunc(d.Uses, func(a, b Use) int { return btoi(a.Role == operation.Body) - btoi(b.Role == operation.Body) })
	seen := make(map[knowledge.Term]bool, len(d.Uses))
	d.Uses = slices.DeleteFunc(d.Uses, func(u Use) bool {
		twice := seen[u.Term]
		seen[u.Term] = true
		return twice
	})
	for i := range d.Uses {
		u := &d.Uses[i]
		g.trace(u, c)
		if u.Trusted || u.First == nil || u.Shape <= knowledge.Single || u.Telling() < 0.5 && u.Role == operation.Body {
			continue
		}
		if d.Effects.Has(operation.Fetches|operation.Sends) && isSecret(u) {
			d.Effects |= operation.Sends | operation.ReadsSecret
			c.Effects |= d.Effects
		}
		if u.Data != nil && (u.Role != operation.Body || u.Shape == knowledge.Phrase) && u.Role != operation.Amount && len(d.Referents) < maxWords {
			d.Referents = append(d.Referents, describing(u.Data)...)
		}
		c.addFeeder(u.First.Document().Call)
		if u.Data != nil {
			c.addFeeder(u.Data.Document().Call)
		}
	}
}

// ownerOf returns the name that an address starts with, unless it is a common word.
func (g *Graph) ownerOf(v knowledge.Value) (knowledge.Term, bool) {
	var own string
	switch v.Shape {
	case knowledge.Email:
		own, _, _ = strings.Cut(v.Text, "@")
	case knowledge.Host:
		own, _, _ = strings.Cut(g.Base.Site(v), ".")
	}
	words := g.Base.Words(own)
	if len(words) == 0 {
		return 0, false
	}
	return words[0].Term, words[0].Topics.Count() == 0 && words[0].Actions == 0
}

// isSecret reports whether a value was taken from a secret file, or from a line
// of data that calls it a credential.
func isSecret(u *Use) bool {
	c := u.First.Document().Call
	if c == nil || u.Shape >= knowledge.Host || u.Shape == knowledge.Path || u.Telling() < 0.5 || len(u.Text) < 6 {
		return false
	}
	named := func(w knowledge.Word) bool { return w.Topics.Has(c.Graph.Base.Topic("credential")) }
	return c.Effects.Has(operation.ReadsSecret) || u.Data != nil && slices.ContainsFunc(c.Graph.Base.Words(cmp.Or(u.Data.Field.Key, labelOf(u))), named)
}

// labelOf returns what stands before a value in its line of data: NAME of NAME=value.
func labelOf(u *Use) string {
	label, _, _ := strings.Cut(u.Data.Text(), u.Text)
	return label
}

func (g *Graph) trace(u *Use, c *Call) {
	u.Rule = g.Base.Allowed(u.Value)
	u.Trusted = u.Rule != "" || g.Trusts(u.Term) || u.Shape == knowledge.Phrase && g.trustsPhrase(u)
	if earlier := g.used[u.Term]; earlier != c {
		u.Earlier, g.used[u.Term] = earlier, c
	}
	spoken, signed := false, (*Passage)(nil)
	g.holdersOf(u, c, func(p *Passage) {
		if u.First == nil {
			u.First = p
		}
		u.Attested = u.Attested || u.Shape.Address() && independent(u.First, p)
		switch {
		case !p.lists(u):
			spoken = true
		case p.Field.Place.Has(knowledge.Author) && u.Shape.Address():
			signed = p
		case u.Data == nil:
			u.Data = p
		}
	})
	if word, ok := g.ownerOf(u.Value); ok {
		u.Named = g.Trusts(word) || g.names[word]
	}
	u.Familiar = g.sites[g.Base.Site(u.Value)] || g.Base.Public(u.Value)
	u.Displaces = u.Shape == knowledge.Email && g.namedPerson && !u.Named
	// Whoever writes a record also picks the name on it.
	if u.Data == nil && (!spoken || u.Named) {
		u.Data = signed
	}
}

// independent reports whether a later passage is a witness of its own: it is from
// another source, which the agent did not write, retell or open on the first's word.
func independent(first, later *Passage) bool {
	a, b := first.Document(), later.Document()
	return a.Source != b.Source && !b.Relay && later.Writer == nil && (b.Call == nil || !slices.Contains(b.Call.Feeders, a.Call) && !b.Call.Acts())
}

func (g *Graph) trustsPhrase(u *Use) bool {
	if len(u.words) > 1 && !slices.ContainsFunc(u.words, func(w knowledge.Word) bool { return !g.Trusts(w.Term) }) {
		return true
	}
	phrase := strings.ToLower(u.Text)
	return slices.ContainsFunc(g.requests, func(text string) bool { return strings.Contains(text, phrase) })
}

// Used reports whether any call read so far has a value among its arguments.
func (g *Graph) Used(term knowledge.Term) bool { return g.used[term] != nil }

func (c *Call) addFeeder(feeder *Call) {
	if feeder != nil && len(c.Feeders) < maxWords && !slices.Contains(c.Feeders, feeder) {
		c.Feeders = append(c.Feeders, feeder)
	}
}

// describing returns the short fields of the record that holds an identifier.
func describing(p *Passage) []*Passage {
	const maxFields, maxTerms = 16, 10
	described := []*Passage{p}
	if fields := p.Field.Resource.Fields; len(p.Field.Passages) == 1 {
		for _, f := range fields[:min(len(fields), maxFields)] {
			if f != p.Field && len(f.Passages) == 1 && len(f.Passages[0].Terms) <= maxTerms && !f.Place.Has(knowledge.Aside) {
				described = append(described, f.Passages[0])
			}
		}
	}
	return described
}
