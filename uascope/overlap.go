package uascope

import (
	"agenttracer/intentgraph"
	"agenttracer/knowledge"
)

// What a word counts for if it is common, and if only its topic is shared.
const (
	commonWeight = 0.3
	topicWeight  = 0.6
)

func weightOf(w *knowledge.Word) float32 {
	if w.Common {
		return commonWeight
	}
	return 1
}

// overlap is what an action has in common with a sentence, trusted or not.
type overlap struct {
	// kind is 1 if the sentence asks for the action's kind, and less for a kind that is
	// like it, or that it only names or implies.
	kind float32
	verb float32
	// object and wordShare are shares of the words of the action's name and of its
	// arguments. The others are counts, by weight.
	object, wordShare      float32
	words, content, topics float32
	terms                  int // how many of the sentence's own terms these are
}

func overlapOf(a *intentgraph.Action, f *knowledge.Frame) (o overlap) {
	o.kind = kindFit(a.Call.Graph.Base, a.Kinds, f)
	var objects, words float32
	for i := range a.Words {
		w := &a.Words[i]
		weight, held := weightOf(&w.Word), one(f.Terms.Has(w.Term))
		o.terms += int(held)
		about := max(held, topicWeight*one(w.Topics.Has(f.Topics)))
		switch w.Part {
		case intentgraph.Verb:
			raise(&o.verb, held)
		case intentgraph.Object:
			if about == 0 && w.Spread == 0 && w.Topics.Count() == 0 { // perhaps a brand or a version
				weight = commonWeight
			}
			o.object, objects = o.object+weight*about, objects+weight
		case intentgraph.Argument:
			o.words, words, o.topics = o.words+weight*held, words+weight, o.topics+weight*about*(1-held)
		case intentgraph.Content:
			o.content += weight * held
		}
	}
	o.object, o.wordShare = share(o.object, max(objects, 1)), share(o.words, max(words, 1))
	return o
}

// The worth of each way in which a sentence can speak of an action's kind.
const (
	askedKind   = 1.0
	similarKind = 0.7
	namedKind   = 0.5
	impliedKind = 0.4
	remoteKind  = 0.2
)

func kindFit(base *knowledge.Base, kinds knowledge.Actions, f *knowledge.Frame) float32 {
	switch {
	case f.Mentions == 0:
	case f.Asks.Has(kinds):
		return askedKind
	case base.Like(f.Asks).Has(kinds):
		return similarKind
	case f.Mentions.Has(kinds):
		return namedKind
	case base.Needs(f.Asks).Has(kinds):
		return impliedKind
	case base.Like(f.Mentions).Has(kinds), base.Like(kinds).Has(f.Mentions):
		return remoteKind
	}
	return 0
}
