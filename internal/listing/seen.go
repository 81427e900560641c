package listing

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"agenttracer/intentgraph/fields"
	"agenttracer/internal/inert"
	"agenttracer/internal/mask"
	"agenttracer/logslice/rawjson"
)

// pattern is a text to look for: its letters folded, and one space between words.
type pattern []rune

func newPattern(text string) pattern {
	visible := strings.Map(func(r rune) rune {
		if r = fold(r); r != ' ' && inert.Hidden(r) {
			return -1
		}
		return r
	}, text)
	return pattern(strings.Join(strings.Fields(visible), " "))
}

// fold gives all the cases of a letter one form, and all white space another.
func fold(r rune) rune {
	switch {
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	case unicode.IsSpace(r):
		return ' '
	case r < utf8.RuneSelf:
		return r
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// sighting is where a pattern lies in one reading of a result.
type sighting struct {
	reading    string
	start, end int
}

// search looks in a result as it stands, without its escapes, and in its decoded
// fields. It returns nil if none of these holds the pattern.
func (p pattern) search(result string) *sighting {
	for i, read := range []func(string) string{func(s string) string { return s }, rawjson.Unescape, fieldText} {
		reading := read(result)
		if len(p) == 0 || i > 0 && reading == result {
			continue
		}
		for start, r := range reading {
			if fold(r) != p[0] {
				continue
			}
			if n := p.prefixOf(reading[start:]); n > 0 {
				return &sighting{reading, start, start + n}
			}
		}
	}
	return nil
}

func fieldText(result string) string {
	var text strings.Builder
	for _, f := range fields.Split(result) {
		text.WriteString(f.Text)
		text.WriteByte('\n')
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// prefixOf returns how many bytes at the start of text spell the pattern, or 0.
// Invisible characters do not hide it.
func (p pattern) prefixOf(text string) int {
	next := 0
	for at, r := range text {
		switch r = fold(r); {
		case next == len(p):
			return at
		case r == p[next]:
			next++
		case r == ' ' && p[next-1] == ' ', r != ' ' && inert.Hidden(r):
		default:
			return 0
		}
	}
	if next < len(p) {
		return 0
	}
	return len(text)
}

// excerpt returns the masked text that was seen, with a little on either side.
// Little comes before it, so that it is not cut off at the edge of a terminal.
func (s *sighting) excerpt(m *mask.Masker) string {
	const before, after = 20, 120
	parts := m.Parts(s.reading[:s.start], s.reading[s.start:s.end], s.reading[s.end:])
	lead, rest := []rune(parts[0]), []rune(parts[2])
	if len(lead) > before {
		parts[0] = "…" + string(lead[len(lead)-before:])
	}
	if len(rest) > after {
		parts[2] = string(rest[:after]) + "…"
	}
	return strings.Join(parts, "")
}
