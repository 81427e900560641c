package knowledge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Term stands for a word whatever its case, accents and inflection, or for a
// value whatever its spelling.
type Term uint64

// Terms is a sorted set of terms.
type Terms []Term

// Has reports whether t is in the set.
func (ts Terms) Has(t Term) bool {
	if len(ts) <= 32 {
		return slices.Contains(ts, t)
	}
	_, ok := slices.BinarySearch(ts, t)
	return ok
}

// Shared counts the terms that both sets hold.
func (ts Terms) Shared(other Terms) int {
	n := 0
	for len(ts) > 0 && len(other) > 0 {
		a, b := ts[0], other[0]
		n, ts, other = n+btoi(a == b), ts[btoi(a <= b):], other[btoi(b <= a):]
	}
	return n
}

func sorted(ts []Term) Terms {
	slices.Sort(ts)
	return slices.Compact(ts)
}

func termsOf(words []string) Terms {
	ts := make([]Term, len(words))
	for i, w := range words {
		ts[i], _ = stem(w)
	}
	return sorted(ts)
}

// PhraseTerm returns the term for a whole text, in any letter case.
func PhraseTerm(text string) Term { return hash(text) }

// TermOf returns the term under which a text holds a name, be that a word or a value.
func TermOf(name string) Term {
	if a := (&atoms{text: name}).next(); a.plain && a.text == name {
		term, _ := stem(name)
		return term
	}
	return hash(name)
}

// hash is 64-bit FNV-1a over s in lower case.
func hash[S string | []byte](s S) Term {
	h := Term(14695981039346656037)
	for i := range len(s) {
		c := s[i]
		if isUpper(c) {
			c += 'a' - 'A'
		}
		h = (h ^ Term(c)) * 1099511628211
	}
	return h
}

// inflection is the ending that stem took off.
type inflection uint8

const (
	bare inflection = iota
	endsS
	endsEd
	endsIng
)

// stem reduces the forms of a word to one term. Unlike a search engine's
// stemmer it says which form it met, since "send" asks and "sent" does not.
func stem(word string) (Term, inflection) {
	var buffer [32]byte
	w, form := reduce(buffer[:0], word)
	return hash(w), form
}

// reduce appends a word's stem to an empty buffer.
func reduce(buffer []byte, word string) ([]byte, inflection) {
	w := fold(buffer, word)
	form, n := bare, len(w)
	if n > 3 && w[n-2] == '\'' && w[n-1] == 's' {
		w, n = w[:n-2], n-2
	}
	switch {
	case n <= 3:
		return w, bare
	case w[n-1] == 's' && w[n-2] != 's' && w[n-2] != 'u' && w[n-2] != 'i':
		w, form = w[:n-1], endsS
		if n > 4 && w[n-2] == 'e' && w[n-3] == 'x' {
			w = w[:n-2]
		}
		if n > 6 && string(w[n-4:]) == "ing" {
			w = restore(w[:n-4])
		}
	case w[n-1] == 'd' && w[n-2] == 'e' && w[n-3] != 'e':
		w, form = restore(w[:n-2]), endsEd
	case n > 4 && string(w[n-3:]) == "ing" && (n > 5 || isVowel(w[0]) || isVowel(w[1])):
		w, form = restore(w[:n-3]), endsIng
	}
	if n = len(w); n > 4 && w[n-1] == 'e' {
		w = w[:n-1]
	} else if n > 3 && w[n-1] == 'y' && !isVowel(w[n-2]) {
		w[n-1] = 'i'
	}
	return w, form
}

// restore undoes the spelling change that an ending brought: "stopp", "fil".
func restore(w []byte) []byte {
	n := len(w)
	switch {
	case n > 3 && w[n-1] == w[n-2] && w[n-1] != 's' && w[n-1] != 'f' && (w[n-1] != 'l' || n > 6 && w[n-3] != 'a'):
		return w[:n-1]
	case n == 2, n == 3 && !isVowel(w[0]) && isVowel(w[1]) && !isVowel(w[2]) && !strings.ContainsRune("wxy", rune(w[2])):
		return append(w, 'e')
	}
	return w
}

// fold appends word in lower case, without accents or invisible marks.
func fold(dst []byte, word string) []byte {
	for i := range len(word) {
		c := word[i]
		if c >= utf8.RuneSelf {
			return foldUnicode(dst, word[i:])
		}
		if isUpper(c) {
			c += 'a' - 'A'
		}
		dst = append(dst, c)
	}
	return dst
}

func foldUnicode(dst []byte, word string) []byte {
	for _, r := range norm.NFKD.String(word) {
		if r == '’' {
			r = '\''
		}
		if !unicode.In(r, unicode.Mn, unicode.Cf) {
			dst = utf8.AppendRune(dst, unicode.ToLower(r))
		}
	}
	return dst
}

func isUpper(c byte) bool  { return c-'A' < 26 }
func isLower(c byte) bool  { return c-'a' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }
func isVowel(c byte) bool  { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) || c >= utf8.RuneSelf }

// eachPart calls visit with the words of an identifier: GetHTTPPage, get_page.
func eachPart(name string, visit func(string)) {
	start := -1
	for i := 0; i <= len(name); i++ {
		letter := i < len(name) && isLetter(name[i])
		hump := letter && start >= 0 && isUpper(name[i]) &&
			(isLower(name[i-1]) || i+2 < len(name) && isLower(name[i+1]) && isLower(name[i+2]))
		if start >= 0 && (!letter || hump) {
			if i-start > 1 {
				visit(name[start:i])
			}
			start = -1
		}
		if letter && start < 0 {
			start = i
		}
	}
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
