package fields

import "strings"

// keyLine is a line of the form "  - key: value".
type keyLine struct {
	indent     int // of the key
	item       bool
	key, value string
}

func parseKeyLine(line string) keyLine {
	rest := strings.TrimLeft(line, " ")
	var l keyLine
	rest, l.item = strings.CutPrefix(rest, "- ")
	l.indent, l.value = len(line)-len(rest), strings.TrimSpace(rest)
	key, value, found := strings.Cut(l.value[:min(len(l.value), maxKey)], ":")
	name := strings.TrimFunc(key, func(r rune) bool { return isNameRune(r) || r == '-' || r == '.' || r > 0x7f })
	if found && key != "" && (value == "" || value[0] == ' ') && (name == "" || name == " ") {
		l.key, l.value = key, strings.TrimSpace(l.value[len(key)+1:])
	}
	return l
}

// isKeyed reports whether text starts like YAML or a mail's header.
func isKeyed(text string) bool {
	first, rest, more := strings.Cut(text, "\n")
	second, _, _ := strings.Cut(rest, "\n")
	head, next := parseKeyLine(first), parseKeyLine(second)
	folded := second == "" && strings.HasPrefix(head.value, "'") // how YAML writes a line break in quotes
	return more && head.key != "" && (next.key != "" || next.indent > 0 || folded)
}

// keyed decodes "key: value" lines. Each list item that has keys is a record.
func (s *splitter) keyed(outer Field, depth int) {
	lines := strings.Split(outer.Text, "\n")
	f := outer
	for i := 0; i < len(lines); {
		l := parseKeyLine(lines[i])
		end := i + 1
		if l.key == "" && !l.item { // free text after a header
			for end < len(lines) && (parseKeyLine(lines[end]).key == "" || strings.TrimSpace(lines[end-1]) != "" && !parseKeyLine(lines[end]).item) {
				end++
			}
			s.split(Field{Text: strings.Join(lines[i:end], "\n"), Record: f.Record}, depth+1)
			i = end
			continue
		}
		if l.key != "" {
			f.Key = l.key
			if l.item {
				f.Record = s.newRecord()
			}
		} else {
			l.indent--
		}
		for l.value != "" && end < len(lines) && (strings.TrimSpace(lines[end]) == "" || indentOf(lines[end]) > l.indent) {
			end++
		}
		f.Text = unfold(l.value, lines[i+1:end])
		if strings.Contains(l.key, " ") || speech(l.key) > 0 { // "Note to reader: …" is a sentence
			f.Text = l.key + ": " + f.Text
		}
		s.split(f, depth+1)
		i = end
	}
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// unfold joins a YAML scalar's lines, and takes off its quotes.
func unfold(first string, more []string) string {
	var text strings.Builder
	block := strings.Trim(first, "|>+-") == ""
	if !block {
		text.WriteString(strings.TrimSuffix(first, `\`))
	}
	last := first
	for _, line := range more {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || block:
			text.WriteByte('\n')
		case last != "" && !strings.HasSuffix(last, `\`):
			text.WriteByte(' ')
		}
		text.WriteString(strings.TrimSuffix(line, `\`))
		last = line
	}
	s := strings.TrimSpace(text.String())
	switch n := len(s); {
	case n < 2 || s[0] != s[n-1]:
	case s[0] == '"':
		return unescape(s[1 : n-1])
	case s[0] == '\'':
		return strings.ReplaceAll(s[1:n-1], "''", "'")
	}
	return s
}
