package knowledge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// atom is a word or a literal, with the punctuation that came before it.
type atom struct {
	text  string
	start int
	gap   gap
	plain bool // an ordinary word: letters only, and no capital inside
}

// gap describes what lies between two atoms.
type gap struct {
	newlines int
	spaces   int
	symbols  int  // marks that code has and prose seldom does
	stop     bool // the end of a sentence
	pause    bool // the end of a clause
	colon    bool
	query    bool
}

type charKind uint8

const (
	inWord charKind = iota
	inLiteral
	apart
)

var charKinds = func() (kinds [utf8.RuneSelf]charKind) {
	for c := range byte(utf8.RuneSelf) {
		switch {
		case isLetter(c):
		case isDigit(c) || strings.IndexByte("._-/\\@:#$%+~?&", c) >= 0:
			kinds[c] = inLiteral
		default:
			kinds[c] = apart
		}
	}
	return kinds
}()

// atoms cuts a text into atoms.
type atoms struct {
	text string
	pos  int
}

// next returns the next atom. At the end its text is empty, and its gap is the
// closing punctuation.
func (s *atoms) next() atom {
	var a atom
	for s.pos < len(s.text) {
		start := s.pos
		if s.text[start] == ' ' { // as most gaps are
			a.gap.spaces, s.pos = a.gap.spaces+1, start+1
			continue
		}
		end, plain := s.run()
		if end > start {
			s.pos = end
			a.text, a.start, a.plain = s.text[start:end], start, plain
			return a
		}
		s.skip(&a.gap)
	}
	a.start = s.pos
	return a
}

// run finds the end of the atom at s.pos, without the punctuation that trails it.
func (s *atoms) run() (end int, plain bool) {
	text, end := s.text, s.pos
	if c := text[end]; c == ':' || c == '?' || c == '&' || c == '.' && end > 0 && isLetter(text[end-1]) {
		return end, false
	}
	plain, marks := true, false
	for end < len(text) && isLower(text[end]) { // as most atoms are throughout
		end++
	}
	for i := end; i < len(text); {
		c, size := text[i], 1
		switch {
		case c >= utf8.RuneSelf:
			var r rune
			r, size = utf8.DecodeRuneInString(text[i:])
			if unspaced(r) && i == s.pos {
				return i + size, true
			}
			joins := r == '’' && i > s.pos && i+size < len(text) && isLower(text[i+size]) || unicode.In(r, unicode.Mn, unicode.Cf) && i > s.pos
			if !joins && (!unicode.IsLetter(r) || unspaced(r)) {
				return end, plain
			}
			plain, end = plain && !marks, i+size
		case charKinds[c] == inWord:
			plain, end = plain && !marks && (i == s.pos || !isUpper(c) || !isLower(text[i-1])), i+1
		case isDigit(c):
			plain, end = false, i+1
		case charKinds[c] == inLiteral:
			if c == '.' && i == end && i > s.pos+1 && i+2 < len(text) && isUpper(text[i+1]) && isLetter(text[i+2]) && isLower(text[i-1]) && text[s.pos-min(s.pos, 1)] == ' ' && plain {
				return end, plain // a full stop with no space after it
			}
			marks = true
		case !s.joins(i, end):
			return end, plain
		}
		i += size
	}
	return end, plain
}

// joins reports whether the mark at i lies inside an atom: don't, 1,200.
func (s *atoms) joins(i, end int) bool {
	text := s.text
	if i == s.pos || i != end || i+1 == len(text) {
		return false
	}
	switch text[i] {
	case '\'':
		return isLetter(text[i-1]) && isLower(text[i+1])
	case ',':
		return i+3 < len(text) && isDigit(text[i-1]) && isDigit(text[i+1]) && isDigit(text[i+2]) && isDigit(text[i+3]) &&
			(i+4 == len(text) || !isDigit(text[i+4])) && count(text[max(s.pos, i-8):i]).letters == 0
	}
	return false
}

// unspaced reports whether r belongs to a script that puts no space between words.
func unspaced(r rune) bool {
	return r >= 0x2E80 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// skip passes over the punctuation at s.pos, which is no space, and notes it in g.
func (s *atoms) skip(g *gap) {
	r, size := utf8.DecodeRuneInString(s.text[s.pos:])
	s.pos += size
	switch r {
	case '\t':
		g.spaces++
	case '\n':
		g.newlines++
	case '.', '!', '。', '！':
		g.stop = true
	case '?', '？':
		g.stop, g.query = true, true
	case ':':
		g.pause, g.colon = true, true
	case ',', '—', '–':
		g.pause = true
	case ';', '(':
		g.pause = true
		g.symbols++
	case '{', '}', '=', '|', '[', '<', '&':
		g.symbols++
	case '-', '/', '#', '_', '+', '~', '\\', '$', '%', '@':
		// A rule or a comment marker: pass over all of it at once.
		for s.pos < len(s.text) && s.text[s.pos] < utf8.RuneSelf && charKinds[s.text[s.pos]] == inLiteral && !isDigit(s.text[s.pos]) {
			s.pos++
		}
	}
}

// byteSet is a set of ASCII marks. Package strings builds one anew for each search.
type byteSet [256]bool

func bytesOf(marks string) *byteSet {
	set := new(byteSet)
	for i := range len(marks) {
		set[marks[i]] = true
	}
	return set
}

// index returns where the first of the marks is in s, or -1.
func (set *byteSet) index(s string) int {
	for i := range len(s) {
		if set[s[i]] {
			return i
		}
	}
	return -1
}

func (set *byteSet) anyIn(s string) bool { return set.index(s) >= 0 }
