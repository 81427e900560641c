package fields

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// isLiteral reports whether text starts like JSON or a Python repr.
func isLiteral(text string) bool {
	rest := strings.TrimLeft(text, "[{( \t\r\n")
	if name := len(rest) - len(strings.TrimLeftFunc(rest, isNameRune)); name > 0 {
		call, ok := strings.CutPrefix(rest[name:], "(")
		return ok && rest[0] >= 'A' && rest[0] <= 'Z' && strings.HasPrefix(strings.TrimLeftFunc(call, isNameRune), "=")
	}
	return len(rest) < len(text) && (strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'"))
}

func isNameRune(r rune) bool {
	return r == '_' || r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9'
}

// literal decodes JSON and Python reprs. Each object is a record.
func (s *splitter) literal(outer Field, depth int) {
	text := outer.Text
	stack := []Field{outer} // what each open bracket gives to its values
	deeper := 0             // the open brackets past maxOpen, which share its last entry
	key := outer.Key
	for i := 0; i < len(text); {
		top := stack[len(stack)-1]
		switch c := text[i]; c {
		case '{', '(', '[':
			if c != '[' {
				top.Record = s.newRecord()
				if strings.Contains(key, " ") { // a map from names to objects
					s.add(Field{Key: "name", Text: key, Record: top.Record, Hidden: top.Hidden})
				}
			}
			top.Key = key
			if len(stack) < maxOpen {
				stack = append(stack, top)
			} else {
				stack[len(stack)-1], deeper = top, deeper+1
			}
			i++
		case '}', ')', ']':
			i++
			if deeper > 0 {
				deeper--
			} else if len(stack) > 1 {
				stack = stack[:len(stack)-1]
			}
			if key = stack[len(stack)-1].Key; len(stack) == 1 && !isLiteral(strings.TrimLeft(text[i:], ",\r\n")) {
				outer.Text = text[i:]
				s.split(outer, depth+1)
				return
			}
		case ',', ':', '=', ' ', '\t', '\r', '\n':
			i++
		default:
			top.Text, i = scalar(text, i)
			rest := strings.TrimLeft(text[i:], " ")
			switch {
			case rest != "" && (rest[0] == ':' || rest[0] == '=') && len(top.Text) <= maxKey:
				key = top.Text
				if value := strings.TrimLeft(rest[1:], " "); !strings.HasPrefix(value, "{") && strings.ContainsAny(key, " @") || strings.ContainsAny(key, "0123456789") ||
					!strings.Contains(key, " ") && speech(key) > 0 {
					s.add(top) // a key that is data
				}
			default:
				top.Key = key
				s.split(top, depth+1)
			}
		}
	}
}

// maxKey is the longest text that is taken for a field's name.
const maxKey = 80

// scalar reads the quoted or bare value at i, and returns the offset after it.
func scalar(text string, i int) (string, int) {
	quote := text[i]
	if quote != '"' && quote != '\'' {
		end := i
		for end < len(text) && (strings.IndexByte(",:={}[]()\n", text[end]) < 0 || strings.HasPrefix(text[end:], "://")) {
			end++
		}
		return text[i:end], end
	}
	for j := i + 1; j < len(text); j++ {
		if text[j] == '\\' {
			j++
		} else if text[j] == quote && closes(text[j+1:]) {
			return unescape(text[i+1 : j]), j + 1
		}
	}
	return unescape(text[i+1:]), len(text)
}

// closes reports whether a quote before rest ends its string. Text pasted into
// a template brings quotes of its own that nobody escaped.
func closes(rest string) bool {
	rest = strings.TrimLeft(rest, " \t\r\n")
	if after, ok := strings.CutPrefix(rest, ","); ok {
		after = strings.TrimLeft(after, " \t\r\n")
		word := strings.TrimLeftFunc(after, isNameRune)
		return len(word) == len(after) || !strings.HasPrefix(word, " ")
	}
	return rest == "" || strings.IndexByte(":}])", rest[0]) >= 0
}

// unescape reads the backslash escapes that JSON, Python and YAML share, and
// keeps any other as it stands.
func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for {
		before, rest, found := strings.Cut(s, `\`)
		out.WriteString(before)
		if !found || rest == "" {
			return out.String()
		}
		if strings.IndexByte(`"'/ `, rest[0]) >= 0 {
			out.WriteByte(rest[0])
			s = rest[1:]
		} else if r, ok := surrogates(s[len(before):]); ok {
			out.WriteRune(r)
			s = rest[11:]
		} else if r, _, tail, err := strconv.UnquoteChar(s[len(before):], 0); err == nil {
			out.WriteRune(r)
			s = tail
		} else {
			out.WriteByte('\\')
			s = rest
		}
	}
}

// surrogates reads a pair such as \udb40\udc41.
func surrogates(s string) (rune, bool) {
	if len(s) < 12 || s[1] != 'u' || s[6:8] != `\u` {
		return 0, false
	}
	high, err1 := strconv.ParseUint(s[2:6], 16, 16)
	low, err2 := strconv.ParseUint(s[8:12], 16, 16)
	r := utf16.DecodeRune(rune(high), rune(low))
	return r, err1 == nil && err2 == nil && r > 0xFFFF
}
