package search

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"agenttracer/internal/defang"
	"agenttracer/internal/inert"
	"agenttracer/logslice/rawjson"
)

// maxDepth is how many layers of escapes are taken off a text.
const maxDepth = 4

// readings returns a text, and what is left as each layer of escapes comes off. All
// count, since what looks like an escape may be meant as it stands: C:\new, 100%ace.
func readings(text string, depth int) []string {
	all := []string{text}
	for range depth {
		plain := decode(text)
		if plain == text {
			break
		}
		text, all = plain, append(all, plain)
	}
	return all
}

// decode takes off one layer of escapes.
func decode(text string) string {
	var out strings.Builder
	done := 0
	for i := 0; i < len(text); i++ {
		if c := text[i]; classes[c].opens == 0 && c != '\'' && c != '"' {
			continue
		}
		if plain, n := cutEscape(text[i:]); n > 0 {
			out.Grow(len(text) - done)
			out.WriteString(text[done:i])
			out.WriteString(plain)
			done, i = i+n, i+n-1
		}
	}
	if done == 0 {
		return text
	}
	out.WriteString(text[done:])
	return out.String()
}

// cutEscape reads the escape with which s begins. Its length is 0 if there is none.
func cutEscape(s string) (plain string, length int) {
	if len(s) < 2 {
		return "", 0
	}
	switch s[0] {
	case '\\':
		return cutBackslash(s)
	case '\'', '"': // YAML and CSV double them
		if s[1] == s[0] {
			return s[:1], 2
		}
	case '%':
		if len(s) > 2 && isHex(s[1]) && isHex(s[2]) {
			c, _ := strconv.ParseUint(s[1:3], 16, 8) // both are digits
			return string([]byte{byte(c)}), 3
		}
	case '&':
		return cutEntity(s)
	case '<':
		return "", inlineTagLength(s)
	case tagLead:
		r, n := utf8.DecodeRuneInString(s)
		if c, ok := inert.Untag(r); ok {
			return string(rune(c)), n
		}
	default:
		return defang.Cut(s)
	}
	return "", 0
}

// tagLead is the first byte of Unicode's invisible copies of ASCII.
const tagLead = 0xF3

func isHex(c byte) bool { return c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'f' }

// cutBackslash reads an escape of JSON, Python or YAML.
func cutBackslash(s string) (plain string, length int) {
	switch s[1] {
	case '"', '\'', '/', ' ', '\\':
		return s[1:2], 2
	case '\n': // a folded line
		return "", len(s) - len(strings.TrimLeft(s[2:], " "))
	case 'u':
		r, ok := rawjson.CodeUnit(s)
		if !ok {
			return "", 0
		}
		if low, ok := rawjson.CodeUnit(s[6:]); ok && utf16.DecodeRune(r, low) != utf8.RuneError {
			return string(utf16.DecodeRune(r, low)), 12
		}
		return string(r), 6
	case 'n', 'r', 't', 'b', 'f', 'x', 'U':
		if r, _, rest, err := strconv.UnquoteChar(s, 0); err == nil {
			return string(r), len(s) - len(rest)
		}
	}
	return "", 0
}

func cutEntity(s string) (plain string, length int) {
	const longest = 32
	end := 1
	for end < min(len(s)-1, longest) && (isAlnum(s[end]) || s[end] == '#') {
		end++
	}
	if entity := s[:end+1]; s[end] == ';' && end > 2 {
		if plain := html.UnescapeString(entity); plain != entity {
			return plain, len(entity)
		}
	}
	return "", 0
}

// inlineTagLength measures markup that a page can put inside a word, as a search
// engine does to mark its hits. A tag with attributes is left, since those are text.
func inlineTagLength(s string) int {
	const longest = len("</strong>")
	end := strings.IndexByte(s[:min(len(s), longest)], '>')
	switch strings.Trim(s[1:max(end, 1)], "/") {
	case "a", "b", "i", "u", "em", "strong", "code", "span", "mark", "wbr", "!----", "!-- --":
		return end + 1
	}
	return 0
}
