package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"agenttracer/internal/inert"
)

// pattern is a text to look for: its letters folded, and one space between words.
type pattern struct {
	runes []rune
	// opens and closes are set if a name must begin, or end, where the pattern does.
	opens, closes bool
}

func newPattern(text string, bounded bool) pattern {
	visible := strings.Map(func(r rune) rune {
		if r = fold(r); r != ' ' && inert.Hidden(r) {
			return -1
		}
		return r
	}, text)
	visible = strings.Join(strings.Fields(visible), " ")
	p := pattern{runes: []rune(visible)}
	if bounded && strings.Contains(visible, ".") && !strings.Contains(visible, " ") {
		p.opens, p.closes = isAlnum(visible[0]), isAlnum(visible[len(visible)-1]) && !strings.Contains(visible, "/")
	}
	return p
}

// fold gives all the cases of a letter one form, and all white space another. It
// turns no other letter into an ASCII one, so that the screen agrees with it.
func fold(r rune) rune {
	switch {
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	case unicode.IsSpace(r):
		return ' '
	case r < utf8.RuneSelf:
		return r
	}
	if lower := unicode.ToLower(unicode.ToUpper(r)); lower >= utf8.RuneSelf {
		return lower
	}
	return r
}

func isAlnum(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' }

func (p pattern) locate(reading string) (start, end int, found bool) {
	for start, r := range reading {
		if fold(r) != p.runes[0] {
			continue
		}
		if n := p.prefixOf(reading[start:]); n > 0 && p.standsAlone(reading[:start], reading[start+n:]) {
			return start, start + n, true
		}
	}
	return 0, 0, false
}

// standsAlone keeps a.example from being found in data.example or my-a.example, and
// 10.0.0.1 in 10.0.0.12.
func (p pattern) standsAlone(before, after string) bool {
	before = strings.TrimSuffix(before, "-")
	if p.opens && before != "" && isAlnum(before[len(before)-1]) {
		return false
	}
	return !p.closes || after == "" || !isAlnum(after[0])
}

// prefixOf returns how many bytes at the start of text spell the pattern, or 0.
// Invisible characters do not hide it.
func (p pattern) prefixOf(text string) int {
	next := 0
	for at, r := range text {
		switch r = fold(r); {
		case next == len(p.runes):
			return at
		case r == p.runes[next]:
			next++
		case r == ' ' && p.runes[next-1] == ' ', r != ' ' && inert.Hidden(r):
		default:
			return 0
		}
	}
	if next < len(p.runes) {
		return 0
	}
	return len(text)
}
