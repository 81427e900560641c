package lexical

import "strings"

// Quoted is a string literal of a program in any language.
type Quoted struct {
	Text       string
	Start, End int // of the literal, with its quotes
}

// StringsOf finds string literals by their quotes alone. Only triple quotes and
// backquotes span lines, so a stray apostrophe spoils no more than its own.
func StringsOf(code string) []Quoted {
	var found []Quoted
	var unclosed [256]int // where each kind of quote was last sought in vain
	for i := 0; i < len(code); i++ {
		c := code[i]
		if c != '"' && c != '\'' && c != '`' || i < unclosed[c] {
			continue
		}
		quote := code[i : i+1]
		if i+2 < len(code) && code[i+1] == c && code[i+2] == c {
			quote = code[i : i+3]
		}
		end := i + len(quote)
		for end < len(code) && !strings.HasPrefix(code[end:], quote) && (code[end] != '\n' || c == '`' || len(quote) > 1) {
			if code[end] == '\\' {
				end++
			}
			end++
		}
		if end >= len(code) || code[end] != c {
			unclosed[c] = end
			continue
		}
		found = append(found, Quoted{Unescape(code[i+len(quote):end], true), i, end + len(quote)})
		i = end + len(quote) - 1
	}
	return found
}

// Unescape removes the backslashes that the shell would.
func Unescape(s string, quoted bool) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) && (!quoted || strings.IndexByte("$`\"\\", s[i+1]) >= 0) {
			i++
		}
		b.WriteByte(s[i])
	}
	return b.String()
}
