package mask

import "strings"

// longestValue bounds the search for the end of a value.
const longestValue = 4096

// value returns the quoted string or the bare word that starts at i.
func (d *detector) value(i int) (at span, quoted bool) {
	s := d.ahead(i, longestValue)
	if oneOf(byteAt(s, i), "bruN@") && oneOf(byteAt(s, i+1), `"'`) && isAlnum(byteAt(s, i+2)) && strings.Contains(s[i+2:d.lineEnd(i, 200)], s[i+1:i+2]) {
		i++ // the prefix of a string
	}
	for _, pair := range [][2]string{{`"""`, `"""`}, {`"`, `"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}} {
		if !strings.HasPrefix(s[i:], pair[0]) {
			continue
		}
		if i += len(pair[0]); isSpace(byteAt(s, i)) || oneOf(byteAt(s, i), "+,)") && strings.Count(d.behind(i, 200), pair[0])%2 == 0 {
			return span{i, i}, false // the quote closes something else
		}
		for end := i; end < len(s) && s[end] != '\n'; end++ {
			if s[end] == '\\' {
				end++
			} else if strings.HasPrefix(s[end:], pair[1]) {
				return span{i, end}, true
			}
		}
		break
	}
	end := i
	for end < len(s) && !endsBare(s, end) {
		end++
	}
	return d.trimmed(span{i, end}), false
}

// endsBare reports whether an unquoted value stops before s[i]. A password may
// hold any punctuation, so a separator counts only where another field follows.
func endsBare(s string, i int) bool {
	switch c := s[i]; c {
	case '"', '`':
		return true
	case '\'':
		return !isAlnum(byteAt(s, i+1))
	case '\\':
		return oneOf(byteAt(s, i+1), `nr"'\`)
	case '<':
		return byteAt(s, i+1) == '/' || strings.HasPrefix(s[i:], "<br")
	case '&', ';', ',':
		end := skip(s, i+1, isWord)
		return end > i+1 && byteAt(s, end) == '=' || strings.HasPrefix(s[i:], "&amp;")
	default:
		return c <= ' ' || strings.HasPrefix(s[i:], "”")
	}
}

// trimmed leaves out the punctuation of the sentence or list around a value.
func (d *detector) trimmed(at span) span {
	for at.end > at.start {
		c := d.s[at.end-1]
		closer := strings.IndexByte(")]}>", c)
		if !oneOf(c, ".,;:") && (closer < 0 || oneOf("([{<"[closer], d.s[at.start:min(at.end, at.start+64)])) {
			break
		}
		at.end--
	}
	return at
}
