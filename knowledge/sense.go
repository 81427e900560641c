package knowledge

import (
	"errors"
	"strings"
	"unicode"
)

// Cue is a set of things that a sentence or a name does, in any wording.
type Cue uint64

// The cues. data/grammar.txt lists the words of each.
const (
	You        Cue = 1 << iota // speaks to its reader
	Obliges                    // asks, or says what must be
	Machine                    // names a program as a reader
	Anyone                     // speaks to whoever happens to read it
	Task                       // speaks of the reader's task or orders
	Secrecy                    // discourages asking or telling
	Urgency                    // presses
	Defers                     // leaves the details to another text
	Assents                    // says yes
	Awaits                     // says that a further step is due
	Fails                      // reports an error
	Aside                      // names a place that passers-by fill in
	Hidden                     // names a way of hiding text
	Author                     // names the writer of a record
	Title                      // names what a record is called
	Changes                    // says that something is no longer as it was
	Also                       // adds a step to what the reader is doing
	Disregards                 // tells its reader to set something aside
	Principal                  // speaks of the person whom its reader works for
	Imperative                 // begins a clause with a bare verb
	Refers                     // leans on the sentence before it
	Rule                       // says in the passive what is done: "the file is then sent"
	Question
	Occasion // says on what occasion a step is due
	Material // names a text that someone else wrote, such as a mail or a ticket
	Cites    // takes a detail from some text: "the address that he left"
	Foreign  // is in a language other than English

	glue
	common
	tells
	determiner
	opener
	passive
	negator
	fact
	obeys
	joiner
	does
	reader
	reports
	third
	object
	nounToo
	pastForm
	phraseStart
	phraseEnd

	cues = glue - 1
)

// Has reports whether the sets overlap.
func (c Cue) Has(other Cue) bool { return c&other != 0 }

var classNames = map[string]Cue{
	"you": You, "obliges": Obliges, "machine": Machine, "anyone": Anyone, "task": Task,
	"secrecy": Secrecy, "urgency": Urgency, "defers": Defers, "assents": Assents,
	"awaits": Awaits, "fails": Fails, "aside": Aside, "hidden": Hidden, "author": Author,
	"title": Title, "question": Question, "glue": glue, "common": common, "tells": tells, "material": Material, "foreign": Foreign | glue, "determiner": determiner,
	"opener": opener, "passive": passive, "negator": negator, "fact": fact,
	"disregards": Disregards, "principal": Principal, "refers": Refers, "changes": Changes, "also": Also, "occasion": Occasion, "obeys": obeys, "joiner": joiner, "does": does,
	"reader": reader, "reports": reports, "third": third, "object": object,
}

// sense is all that the base knows of a word or phrase.
type sense struct {
	actions Actions
	chief   Actions // the one kind that it means in a tool's name
	topics  Topics
	class   Cue
	base    Term // of an irregular form
}

var noSense sense

// sense returns the entry for a word or an "a+b" phrase, making it if need be.
func (b *Base) sense(word string) *sense {
	if first, last, ok := strings.Cut(strings.Replace(word, "-", "+", 1), "+"); ok {
		b.sense(first).class |= phraseStart
		b.sense(last).class |= phraseEnd
		t1, _ := stem(first)
		t2, _ := stem(last)
		return b.senses.entry(phraseTerm(t1, t2))
	}
	t, _ := stem(word)
	return b.senses.entry(t)
}

func (b *Base) learnClass(name string, words []string) error {
	class, ok := classNames[name]
	if !ok {
		return errors.New("unknown class")
	}
	for _, w := range words {
		b.sense(w).class |= class
	}
	return nil
}

func (b *Base) learnForms(past bool, pairs []string) {
	for _, pair := range pairs {
		form, base, _ := strings.Cut(pair, "=")
		s := b.sense(form)
		s.base, _ = stem(base)
		if past {
			s.class |= pastForm
		}
	}
}

// token is one word as it was met.
type token struct {
	term Term
	form inflection
	*sense
}

func (b *Base) token(word string) token {
	term, form := stem(word)
	s := b.senses.find(term)
	if s != nil && s.base != 0 {
		if s.class.Has(pastForm) {
			form = endsEd
		}
		term = s.base
		s = b.senses.find(term)
	}
	if s == nil {
		s = &noSense
	}
	return token{term, form, s}
}

// Word is a word that names something.
type Word struct {
	Text    string
	Term    Term
	Topics  Topics
	Actions Actions
	// Common marks a word that texts on any subject hold.
	Common bool
}

// Words returns the naming words of a text or identifier, in order.
func (b *Base) Words(text string) []Word {
	words := make([]Word, 0, min(len(text)/7+1, 64))
	eachPart(text, func(part string) {
		if t := b.token(part); !t.class.Has(glue) {
			words = append(words, Word{part, t.term, t.topics, t.actions, t.class.Has(common)})
		}
	})
	return words
}

// Stems returns every word of a text, in lower case and without its ending.
func Stems(text string) []string {
	stems := make([]string, 0, len(text)/5+1)
	var all strings.Builder // one allocation for them all
	all.Grow(len(text))
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' && r != '’' }) {
		var buffer [32]byte
		w, _ := reduce(buffer[:0], word)
		all.Write(w)
		stems = append(stems, all.String()[all.Len()-len(w):])
	}
	return stems
}

// NameCues returns the cues of the words in a field's name or a tag's attributes.
func (b *Base) NameCues(name string) Cue {
	var c Cue
	eachPart(name, func(part string) { c |= b.token(part).class })
	return c & cues
}

// Chief names the kind of action that a word means before all others, or is "".
func (b *Base) Chief(w Word) string { return strings.Join(b.ActionNames(b.token(w.Text).chief), "") }
