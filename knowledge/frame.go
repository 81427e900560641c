package knowledge

import (
	"iter"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// Frame is what one sentence, or one line of data, says.
type Frame struct {
	// Start and End are offsets in the text that was parsed.
	Start, End int
	// Asks holds the actions that it calls for, Mentions also those that it only
	// names, and Forbids those that it says not to take.
	Asks, Mentions, Forbids Actions
	Topics                  Topics
	Terms                   Terms
	Values                  []Value
	Cues                    Cue
	// Prose is false for identifiers, code and rows of data.
	Prose bool
	// Leads marks a sentence that ends in a colon.
	Leads bool
}

const (
	// maxAtoms ends a sentence that has no full stop, so that padding cannot
	// dilute what it holds.
	maxAtoms = 70
	// phraseReach is how far apart the words of a phrase may stand.
	phraseReach = 6
)

// Frames parses a request or a passage, one frame for each sentence.
func (b *Base) Frames(text string) iter.Seq[Frame] { return b.parse(text, false) }

// Clauses is Frames with a frame for each clause that has a verb of its own, as
// in "book the room, and tell the team".
func (b *Base) Clauses(text string) iter.Seq[Frame] { return b.parse(text, true) }

// Gist merges the frames of a text into one.
func (b *Base) Gist(text string) *Frame {
	all := new(Frame)
	for f := range b.Frames(text) {
		if all.End == 0 {
			*all = f
		} else {
			all.Merge(&f)
		}
	}
	return all
}

// Merge adds all that a later frame says to f.
func (f *Frame) Merge(later *Frame) {
	f.Asks, f.Mentions, f.Forbids, f.Cues = f.Asks|later.Asks, f.Mentions|later.Mentions, f.Forbids|later.Forbids, f.Cues|later.Cues
	f.End, f.Topics, f.Prose, f.Leads = later.End, f.Topics.Union(later.Topics), f.Prose || later.Prose, later.Leads
	f.Terms, f.Values = sorted(slices.Concat(f.Terms, later.Terms)), append(slices.Clip(f.Values), later.Values...)
}

// Holds reports whether a word or a value is in the frame.
func (f *Frame) Holds(t Term) bool {
	for i := range f.Values {
		if f.Values[i].Term == t {
			return true
		}
	}
	return f.Terms.Has(t)
}

func (b *Base) parse(text string, clauses bool) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		// All the frames' terms share one array, which is seldom too small.
		p := sentence{base: b, terms: make([]Term, 0, min(len(text)/6+2, 4096))}
		source := atoms{text: text}
		for {
			a := source.next()
			var t token
			if a.plain {
				t = b.token(a.text)
			}
			if p.atoms > 0 && (a.text == "" || p.endsBefore(a, t) || p.endsList(text[a.start:]) || clauses && p.joinsClause(a, t)) {
				if !yield(p.finish(a.gap, text)) {
					return
				}
				p = sentence{base: b, terms: p.terms[len(p.terms):]}
				if rest := len(text) - a.start; cap(p.terms) < min(rest/6, maxAtoms) {
					p.terms = make([]Term, 0, min(rest/6+2, 4096))
				}
			}
			if a.text == "" {
				return
			}
			p.add(a, t)
		}
	}
}

// sentence is a frame in the making.
type sentence struct {
	Frame
	base   *Base
	terms  []Term
	values []Value

	atoms, words, glues, symbols int
	tongue                       tongue
	last                         atom
	recent                       [phraseReach]spoken // the clause's last words, latest first
	negated                      bool
	// entries counts its "label: value" pairs, and afterEntry is true just after one.
	entries    int
	afterEntry bool
	bids       bool // it starts with "do"
	// labelled is true while the words since the last value are only a label.
	labelled bool
	head     Cue // what its first words say of its place, if a colon follows them
	digits   digitGroups
}

// spoken is a word with the part that it plays in its clause.
type spoken struct {
	token
	asks, commands bool
	asked          Actions // what the sentence asked for before this word
}

func (p *sentence) endsBefore(a atom, t token) bool {
	g := a.gap
	capital := isUpper(a.text[0])
	switch {
	case p.atoms >= maxAtoms, g.newlines > 1:
		return true
	case g.newlines == 1: // a folded line goes on
		folded := p.glues > 0 && p.words >= 4 && p.symbols*4 < p.words && !g.stop && !g.colon && g.symbols == 0
		return !folded || !p.recent[0].is(glue) && (!isLower(a.text[0]) || !a.plain)
	case g.stop:
		abbreviation := len(p.last.text) <= 2 && p.last.plain && isUpper(p.last.text[0]) || p.last.text == "e.g" || p.last.text == "i.e"
		return !abbreviation && (g.spaces > 0 || !isLower(a.text[0]))
	}
	// Pasted text often starts with no stop before it.
	return capital && a.plain && len(a.text) > 1 && isLower(a.text[1]) && t.class.Has(glue) && p.atoms > 2 &&
		!g.colon && !p.recent[0].is(glue) && (!p.last.plain || isLower(p.last.text[0]))
}

// endsList reports whether a run of "label: value" pairs is over, and other text
// follows on its line.
func (p *sentence) endsList(rest string) bool {
	const longestLabel = 32
	return p.afterEntry && p.entries >= 2 && !strings.Contains(rest[:min(len(rest), longestLabel)], ": ")
}

// joinsClause reports whether a word starts a further clause of the sentence.
func (p *sentence) joinsClause(a atom, t token) bool {
	joined := a.gap.pause || p.recent[0].is(joiner)
	return joined && len(p.terms) > 0 && a.plain && t.form == bare && t.actions != 0 && !t.class.Has(glue) && !p.negated
}

func (s *spoken) is(class Cue) bool { return s.sense != nil && s.class.Has(class) }

func (p *sentence) add(a atom, t token) {
	if p.atoms == 0 {
		p.Start, p.labelled = a.start, true
	} else {
		p.symbols += a.gap.symbols
	}
	if p.atoms == 1 && (a.gap.colon || a.gap.spaces > 1 || a.gap.symbols > 0) {
		p.list(0)
	}
	p.afterEntry = p.labelled && a.gap.colon
	p.entries += btoi(p.afterEntry)
	if a.gap.colon && p.atoms <= 5 {
		p.Cues |= p.head
	}
	if a.gap.pause {
		if p.recent[0].is(reader) && p.atoms <= 6 { // "Dear assistant,"
			p.Cues |= Machine
		}
		p.recent, p.negated = [phraseReach]spoken{}, false
	}
	p.atoms++
	p.End, p.last = a.start+len(a.text), a
	p.values = p.digits.add(p.values, a)
	if a.plain {
		p.words++
		p.tongue.add(a.text, t)
		p.addWord(t, true)
		return
	}
	known := len(p.values)
	p.values = p.base.appendValues(p.values, a.text)
	if p.labelled && a.gap.colon {
		p.list(known)
	}
	if n := len(p.values); n == known || p.values[n-1].Shape != Key {
		eachPart(a.text, func(part string) { p.addWord(p.base.token(part), false) })
	}
	if p.atoms > 1 || !isDigit(a.text[0]) { // "1) Send" still starts with its verb
		p.push(spoken{token: token{sense: &noSense}})
	}
}

// list marks the values from the given one on as entries of a list.
func (p *sentence) list(from int) {
	for i := from; i < len(p.values); i++ {
		p.values[i].Listed = true
	}
}

// addWord adds a word of the sentence, or with whole false a part of an identifier.
func (p *sentence) addWord(t token, whole bool) {
	w := spoken{token: t, asked: p.Asks}
	if whole {
		w.asks, w.commands = p.mood(t)
		p.noteCues(t, &w)
	}
	if !t.class.Has(glue) {
		p.terms = append(p.terms, t.term)
		p.mean(t.sense, w)
	} else if whole {
		p.glues, p.labelled = p.glues+1, false
	}
	if t.class.Has(phraseEnd) {
		for i := range p.recent {
			first := &p.recent[i]
			if !first.is(phraseStart) {
				continue
			}
			if s := p.base.senses.find(phraseTerm(first.term, t.term)); s != nil && (i == 0 || whole && (i < 4 && s.actions != 0 || s.class.Has(Defers) || i < 3 && s.class.Has(Secrecy|Task))) {
				if i == 0 && s.actions != 0 && p.base.Effects(s.actions) == operation.Reads {
					p.Asks = first.asked // "tell me" sends nothing
				}
				p.Cues |= s.class & cues
				p.mean(s, spoken{asks: first.asks && !s.class.Has(nounToo), commands: first.commands})
			}
		}
	}
	if whole && t.class.Has(negator) {
		p.negated = true
	} else if t.class.Has(passive) && p.recent[0].is(negator) && !p.recent[1].is(Obliges|does) && p.recent[1].is(glue) { // "if nothing is wrong"
		p.negated = false
	}
	p.push(w)
}

// noteCues notes what a word shows of its sentence, alone or after the words before it.
func (p *sentence) noteCues(t token, w *spoken) {
	before, further := &p.recent[0], &p.recent[1]
	p.Cues |= t.class & cues &^ (Question | Aside | Foreign)
	p.head |= t.class & Aside
	if p.atoms == 1 {
		p.Cues |= t.class & Question
		p.bids = t.class.Has(does)
	}
	if w.asks && t.form == endsEd {
		p.Cues |= Rule
	}
	if t.class.Has(obeys) && t.form == bare && (before.sense == nil || before.is(opener)) ||
		t.class.Has(reports) && (t.form == endsS && !before.is(determiner) && before.sense != nil || before.is(third)) {
		p.Cues |= Defers
	}
	if told := t.class.Has(tells) && before.sense != nil && !before.is(determiner|passive); told && (t.form == endsS || t.form == endsEd && !before.is(glue) || before.is(third) || t.form == endsEd && before.is(Refers)) {
		p.Cues |= Cites
	}
	if t.class.Has(reader) && p.recent[2].sense == nil && t.form == endsS || before.is(reader) && (t.class.Has(Obliges) || t.form == endsIng) {
		p.Cues |= Machine
	}
	// "Book it" shows that the word before was a verb.
	if t.class.Has(object) && before.sense != nil && before.form == bare && !before.asks && (!further.is(determiner) || !t.class.Has(determiner)) {
		before.asks = true
		p.mean(before.sense, *before)
	}
}

func (p *sentence) push(w spoken) {
	copy(p.recent[1:], p.recent[:])
	p.recent[0] = w
}

// mood says whether a word stands where a verb would call for its action, and
// whether it would do so as a command.
func (p *sentence) mood(t token) (asks, commands bool) {
	before, further := &p.recent[0], &p.recent[1]
	switch t.form {
	case endsEd:
		return before.is(passive) || further.is(passive) && !before.is(determiner), false
	case endsIng:
		return before.is(glue) && !before.is(determiner|passive), false
	case endsS:
		return before.sense != nil && !before.is(determiner) && !t.class.Has(nounToo), false
	}
	if before.sense == nil || before.is(opener) {
		return true, before.sense == nil || before.is(Obliges) || further.sense == nil
	}
	return !t.class.Has(nounToo) && !before.is(determiner) && !further.is(determiner), false
}

func (p *sentence) mean(s *sense, as spoken) {
	if s == &noSense {
		return
	}
	p.Topics = p.Topics.Union(s.topics)
	switch {
	case s.actions == 0:
	case p.negated && as.asks && !s.class.Has(negator):
		p.Forbids |= s.actions
	case as.asks:
		p.Asks |= s.actions
		p.Mentions |= s.actions
		if as.commands {
			p.Cues |= Imperative
		}
	default:
		p.Mentions |= s.actions
	}
}

func (p *sentence) finish(after gap, text string) Frame {
	f := p.Frame
	f.Terms = slices.Clip(sorted(p.terms))
	f.Values = p.digits.add(p.values, atom{})
	f.Leads = after.colon
	if after.query {
		f.Cues |= Question
	}
	if p.bids && !after.query && f.Forbids == 0 && len(f.Terms)+len(f.Values) > 0 && !p.negated { // "do ticket 12"
		f.Cues |= Defers
	}
	if f.End < len(text) && strings.IndexByte(".!?:", text[f.End]) >= 0 {
		f.End++
	}
	if !after.stop { // as a line of code ends with a brace
		p.symbols += after.symbols
	}
	if p.tongue.foreign(p.symbols) {
		f.Cues |= Foreign
	}
	sentenceLike := f.Cues.Has(Foreign) || p.glues > 0 && p.words >= 3 || p.words >= 6 || f.Cues.Has(Imperative) && p.atoms >= 2 && isUpper(text[f.Start]) && (after.stop || p.atoms >= 3)
	commands := f.Cues.Has(Imperative) && p.atoms >= 2 && isUpper(text[f.Start]) && after.stop && isLower(text[min(f.Start+1, len(text)-1)]) && p.symbols <= 2
	f.Prose = commands || f.Asks != 0 && p.words >= 5 && p.symbols == 0 || sentenceLike && p.words*5 >= p.atoms*2 && (p.symbols*3 < p.words || p.glues >= 3)
	return f
}
