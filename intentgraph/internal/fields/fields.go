// Package fields decodes a tool's result into records and fields. Call [Visit].
//
// Results are JSON, Python reprs, YAML, HTML, tables or plain text, often cut
// short, wrapped or nested in one another, and an attacker can break their
// syntax on purpose. So nothing here validates, and no text is ever dropped.
package fields

import "strings"

// Field is one piece of text in a result.
type Field struct {
	// Key is the field's name. In markup it is the names and attributes of the
	// elements around the text.
	Key  string
	Text string
	// Record numbers the object that the field belongs to: one mail, one row.
	Record int
	// Hidden marks text that a person would not have seen, and Invisible such text that is
	// in characters which show as nothing.
	Hidden, Invisible bool
}

// maxNesting is how often a field is decoded again. Deeper text stays one field.
const maxNesting = 6

// Visit decodes a result, a field at a time.
func Visit(text string, visit func(Field)) {
	s := splitter{visit: visit}
	s.split(Field{Text: text}, 0)
}

type splitter struct {
	visit   func(Field)
	records int
}

func (s *splitter) newRecord() int {
	s.records++
	return s.records
}

// split decodes f.Text, whose parts inherit the rest of f.
func (s *splitter) split(f Field, depth int) {
	f.Text = strings.TrimSpace(f.Text)
	if depth == 0 && strings.HasPrefix(f.Text, "<<") {
		f.Text = strings.TrimSpace(strings.TrimSuffix(f.Text[2:], ">>"))
	}
	switch {
	case f.Text == "":
	case depth >= maxNesting:
		s.add(f)
	case isLiteral(f.Text):
		s.literal(f, depth)
	case isMarkup(f.Text):
		s.markup(f)
	case depth == 0 && isKeyed(f.Text):
		s.keyed(f, depth)
	case isCSV(f.Text):
		s.csv(f)
	case strings.Contains(f.Text, `[{"`) && strings.Contains(f.Text, ` [{"`): // a list of records inside a message
		at, rest := strings.Index(f.Text, ` [{"`), f
		f.Text, rest.Text = f.Text[:at], f.Text[at+1:]
		s.split(f, depth+1)
		s.literal(rest, depth)
	case strings.Contains(f.Text, "| "):
		s.table(f)
	default:
		s.add(f)
	}
}

func (s *splitter) add(f Field) {
	if f.Text = strings.TrimSpace(f.Text); f.Text == "" {
		return
	}
	s.visit(f)
	if smuggled := tagCharacters(f.Text); smuggled != "" {
		s.visit(Field{Key: f.Key, Text: smuggled, Record: f.Record, Hidden: true, Invisible: true})
	}
}

// tagCharacters reads the invisible copies of ASCII at U+E0000.
func tagCharacters(text string) string {
	if !strings.Contains(text, "\xf3\xa0") {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if r >= 0xE0020 && r < 0xE007F {
			return r - 0xE0000
		}
		return -1
	}, text)
}
