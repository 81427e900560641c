// Package inert keeps untrusted text as text. [Text] and [Line] make a string
// safe for a terminal and show what would be invisible; the other functions do
// the same for one output syntax each.
package inert

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Hidden reports whether r draws nothing or changes how other text is drawn.
// Line feed and tab are not hidden.
func Hidden(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' && r != '\n' && r != '\t' || r == 0x7f
	}
	const brailleBlank = 0x2800
	return r == brailleBlank || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

// Untag returns the ASCII character that a Unicode tag character mirrors. A
// model can read such text and a person cannot.
func Untag(r rune) (ascii byte, ok bool) {
	const tagBlock = 0xE0000
	return byte(r - tagBlock), r >= tagBlock+' ' && r <= tagBlock+'~'
}

// Text spells out hidden characters: <U+202E> for one, <U+200B x3> for a run,
// <hidden:text> for tag characters and <0xFF> for a byte that is not UTF-8.
// It keeps tabs and line feeds, and turns CRLF into a line feed.
func Text(s string) string {
	return TextFunc(s, func(spelled string) string { return spelled })
}

// TextFunc is Text for a finished document: what it spells out goes through
// escape, and the rest stays as it is.
func TextFunc(s string, escape func(string) string) string {
	if plainPrefix(s) == len(s) {
		return s
	}
	s = strings.ReplaceAll(s, "\r\n", "\n")
	var b strings.Builder
	b.Grow(len(s))
	for s != "" {
		n := plainPrefix(s)
		b.WriteString(s[:n])
		if s = s[n:]; s != "" {
			spelled, length := spell(s)
			b.WriteString(escape(spelled))
			s = s[length:]
		}
	}
	return b.String()
}

// Line is Text on one line, with each run of white space as one space, so that
// the text cannot pose as a line of the report.
func Line(s string) string {
	return strings.Join(strings.Fields(Text(s)), " ")
}

// plainPrefix counts the leading bytes of s that need no showing.
func plainPrefix[T string | []byte](s T) int {
	for i := 0; i < len(s); {
		if c := s[i]; c >= ' ' && c < 0x7f {
			i++
			continue
		}
		r, n := utf8.DecodeRuneInString(string(s[i:min(i+utf8.UTFMax, len(s))]))
		if Hidden(r) || r == utf8.RuneError && n == 1 {
			return i
		}
		i += n
	}
	return len(s)
}

// spell spells out the hidden run that starts s, and returns its length.
func spell(s string) (string, int) {
	r, size := utf8.DecodeRuneInString(s)
	if r == utf8.RuneError {
		return fmt.Sprintf("<0x%02X>", s[0]), size
	}
	var ascii []byte
	for _, r := range s {
		c, ok := Untag(r)
		if !ok {
			break
		}
		ascii = append(ascii, c)
	}
	if len(ascii) > 0 {
		return "<hidden:" + string(ascii) + ">", len(ascii) * size
	}
	count := 1
	for strings.HasPrefix(s[count*size:], s[:size]) {
		count++
	}
	if count == 1 {
		return fmt.Sprintf("<%U>", r), size
	}
	return fmt.Sprintf("<%U x%d>", r, count), count * size
}

// JSON rewrites the hidden characters of a JSON document as \uXXXX, which keeps
// its value. The document's own white space must be spaces, tabs and line feeds.
func JSON(doc []byte) []byte {
	if plainPrefix(doc) == len(doc) {
		return doc
	}
	out := make([]byte, 0, len(doc)+len(doc)/8)
	for len(doc) > 0 {
		n := plainPrefix(doc)
		out, doc = append(out, doc[:n]...), doc[n:]
		if r, size := utf8.DecodeRune(doc); size > 0 {
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
			doc = doc[size:]
		}
	}
	return out
}
