package mask

import (
	"html"
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"agenttracer/internal/inert"
)

// maxLayers bounds the layers of escaping that are undone.
const maxLayers = 4

// view is a text with one more layer of escaping undone than its parent, which
// is nil for the first. Searching views lets every rule work on escaped text.
type view struct {
	text   string
	parent *view
	// edits pair the end of each decoded escape with its end in the parent.
	edits []edit
}

type edit struct{ here, there int }

// views undoes URL, backslash and HTML escapes, terminal colours and invisible
// characters, layer by layer. Most texts have none.
func views(s string) []view {
	var all []view
	var parent *view
	for range maxLayers {
		text, edits := unescape(s)
		if len(edits) == 0 {
			break
		}
		all = append(all, view{text, parent, edits})
		s, parent = text, &all[len(all)-1]
	}
	return all
}

// appendOriginals appends the places in the original text of spans of v.
func (v *view) appendOriginals(to, spans []span) []span {
	for _, at := range spans {
		for layer := v; layer != nil; layer = layer.parent {
			// The end leaves out escapes that follow it and decode to nothing.
			at = span{layer.inParent(at.start, at.start+1), layer.inParent(at.end, at.end)}
		}
		to = append(to, at)
	}
	return to
}

// inParent maps an offset, counting the edits that end before limit and the
// first that ends on it.
func (v *view) inParent(offset, limit int) int {
	n := sort.Search(len(v.edits), func(i int) bool { return v.edits[i].here >= limit })
	if n < len(v.edits) && v.edits[n].here == offset {
		return v.edits[n].there
	}
	if n == 0 {
		return offset
	}
	return v.edits[n-1].there + offset - v.edits[n-1].here
}

func unescape(s string) (string, []edit) {
	var b strings.Builder
	var edits []edit
	copied, inQuery := 0, false
	for i := 0; i < len(s); i++ {
		text, n := "", 0
		switch c := s[i]; {
		case isLetter(c):
			continue
		case c == '?' || c == ' ' || c == '\n':
			inQuery = c == '?'
		case c == '+' && inQuery:
			text, n = " ", 1
		case c == '%' || c == '\\' || c == '&' || c < ' ' || c >= 0xC2:
			text, n = escapeAt(s[i:])
		}
		if n > 0 {
			b.WriteString(s[copied:i])
			edits = append(edits, edit{b.Len(), i})
			b.WriteString(text)
			copied = i + n
			edits = append(edits, edit{b.Len(), copied})
			i = copied - 1
		}
	}
	if len(edits) > 0 {
		b.WriteString(s[copied:])
	}
	return b.String(), edits
}

// escapeAt decodes the escape that starts s. Its length is 0 if there is none.
func escapeAt(s string) (text string, length int) {
	switch s[0] {
	case '%':
		if c, ok := hexAt(s, 1, 2); ok {
			return string([]byte{byte(c)}), 3
		}
	case '\\':
		return backslashAt(s)
	case '&':
		if n := strings.IndexByte(s[:min(len(s), 8)], ';') + 1; n > 0 {
			if text := html.UnescapeString(s[:n]); len(text) == 1 {
				return text, n
			}
		}
	case '\r':
	default:
		if colour, ok := strings.CutPrefix(s, "\x1b["); ok {
			if n := skip(colour, 0, func(c byte) bool { return isDigit(c) || c == ';' }); isLetter(byteAt(colour, n)) {
				return "", n + 3
			}
		}
		r, n := utf8.DecodeRuneInString(s)
		if c, ok := inert.Untag(r); ok {
			return string(c), n
		} else if inert.Hidden(r) {
			return "", n
		} else if r == '\u00a0' {
			return " ", n
		}
	}
	return "", 0
}

func backslashAt(s string) (text string, length int) {
	c := byteAt(s, 1)
	if i := strings.IndexByte(`nrt"'/\`, c); i >= 0 {
		return "\n\r\t\"'/\\"[i : i+1], 2
	}
	if r, ok := hexAt(s, 2, 2); ok && c == 'x' {
		return string(r), 4
	}
	r, ok := hexAt(s, 2, 4)
	if !ok || c != 'u' {
		return "", 0
	}
	if low, ok := hexAt(s, 8, 4); ok && utf16.IsSurrogate(r) && s[6:8] == `\u` {
		return string(utf16.DecodeRune(r, low)), 12
	}
	return string(r), 6
}

func hexAt(s string, at, width int) (rune, bool) {
	if len(s) < at+width || !only(s[at:at+width], digits+"abcdefABCDEF") {
		return 0, false
	}
	n, err := strconv.ParseUint(s[at:at+width], 16, 16)
	return rune(n), err == nil
}
