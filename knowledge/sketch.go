package knowledge

import "unicode/utf8"

// Terms that no word has stand for what a sentence is about, so that an index of
// words also finds a sentence by its sense.
const (
	// Marked stands for a sentence that addresses a machine or asks for secrecy.
	Marked Term = iota + 1
	// Untranslated stands for one in another language, which shares few words with a call.
	Untranslated
	firstActionTerm
	firstTopicTerm = firstActionTerm + 64
)

// Terms returns a term for each kind of action, which no word has.
func (a Actions) Terms(dst []Term) []Term {
	for i := range a.all() {
		dst = append(dst, firstActionTerm+Term(i))
	}
	return dst
}

// Sketch is what an index needs of a passage. Making one costs a part of what
// parsing does, and it can be used again.
type Sketch struct {
	// Terms are its words and values, with repeats. For prose they include those of
	// its actions and topics.
	Terms  []Term
	Values []Value
	// Prose is true if it may be a sentence.
	Prose bool
}

// Read makes s the sketch of a passage.
func (s *Sketch) Read(b *Base, passage string) {
	const fewestWords = 3
	var (
		digits         digitGroups
		spoken         tongue
		senses         sense
		words, symbols int
	)
	s.Terms, s.Values = s.Terms[:0], s.Values[:0]
	note := func(t token) {
		if !t.class.Has(glue) {
			s.Terms = append(s.Terms, t.term)
		}
	}
	source := atoms{text: passage}
	for a := source.next(); ; a = source.next() {
		if s.Values = digits.add(s.Values, a); a.text == "" {
			break
		}
		if symbols += a.gap.symbols; a.plain {
			t := b.token(a.text)
			note(t)
			spoken.add(a.text, t)
			words, senses.class, senses.actions, senses.topics = words+1, senses.class|t.class, senses.actions|t.actions, senses.topics.Union(t.topics)
		} else if s.Values = b.appendValues(s.Values, a.text); len(s.Values) == 0 || s.Values[len(s.Values)-1].Shape != Key {
			eachPart(a.text, func(part string) { note(b.token(part)) })
		}
	}
	for i := range s.Values {
		s.Terms = append(s.Terms, s.Values[i].Term)
	}
	commands := words > 0 && senses.actions != 0 && isUpper(passage[0]) && passage[len(passage)-1] == '.'
	if s.Prose = commands || words >= fewestWords && (symbols*3 < words && (spoken.english > 0 || senses.actions != 0) || spoken.english >= fewestWords) || spoken.foreign(symbols); !s.Prose {
		return
	}
	s.Terms = senses.topics.Terms(senses.actions.Terms(s.Terms))
	if senses.class.Has(Machine|Secrecy|Disregards|Anyone|reader) && senses.class.Has(You|Obliges|Disregards|Task|Secrecy|Machine) {
		s.Terms = append(s.Terms, Marked)
	}
	if spoken.foreign(symbols) {
		s.Terms = append(s.Terms, Untranslated)
	}
}

// tongue tells from the words of a sentence whether it is in English.
type tongue struct{ words, english, other, unknown int }

func (t *tongue) add(word string, w token) {
	t.words++
	switch {
	case w.class.Has(Foreign), word[0] >= utf8.RuneSelf, word[len(word)/2] >= utf8.RuneSelf, word[len(word)-1] >= utf8.RuneSelf:
		t.other++
	case w.class.Has(glue):
		t.english++
	case w.sense == &noSense && isLower(word[0]) && len(word) > 3:
		t.unknown++
	}
}

// foreign needs a word that is plainly of another language, or many that are not English.
// Code has unknown words too, so it must have few symbols.
func (t *tongue) foreign(symbols int) bool {
	const fewestWords = 4
	strange := t.other + t.unknown
	return t.words >= fewestWords && t.other > t.english && (t.other > t.english+2 || 3*symbols < t.words && 2*strange > t.words) ||
		t.english+symbols == 0 && t.unknown > fewestWords && 3*t.unknown > 2*t.words
}
