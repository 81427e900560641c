package command

import (
	"iter"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// row is one line of a table: columns parted by " ; ", each a list of words.
type row [][]string

func (r row) column(i int) []string {
	if i >= len(r) {
		return nil
	}
	return r[i]
}

// rows yields a table's lines, less comments and blanks. An indented line
// continues the one before.
func rows(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		var current row
		for line := range strings.Lines(text) {
			if line[0] == '#' || strings.TrimSpace(line) == "" {
				continue
			}
			if line[0] != ' ' {
				if current != nil && !yield(current) {
					return
				}
				current = row{nil}
			}
			for word := range strings.FieldsSeq(line) {
				if last := len(current) - 1; word != ";" {
					current[last] = append(current[last], word)
				} else {
					current = append(current, nil)
				}
			}
		}
		if current != nil {
			yield(current)
		}
	}
}

func table(name string) iter.Seq[row] {
	return rows(string(must(data.ReadFile("data/" + name))))
}

// meaning is what a table says of an operation.
type meaning struct {
	action  string
	effects operation.Effect
	words   []string
	ask     bool   // not routine, whatever its effects
	trusted bool   // routine in spite of its listed effects; only added rules say so
	handler string // code that takes over, or refines the operation
}

// parseMeaning reads "ACTION EFFECT... [ask] [@handler]".
func parseMeaning(fields, words []string) meaning {
	m := meaning{action: fields[0], words: slices.Clip(words)}
	for _, field := range fields[1:] {
		switch {
		case field == "ask":
			m.ask = true
		case field[0] == '@':
			m.handler = field[1:]
		default:
			m.effects |= must(operation.ParseEffects(field))
		}
	}
	return m
}

// choice is a list of alternatives, in each of which * stands for any text.
type choice []string

func parseChoice(s string) choice { return strings.Split(s, "|") }

func (c choice) matches(s string) bool {
	return slices.ContainsFunc(c, func(pattern string) bool { return wildcard(pattern, s) })
}

// wildcard differs from path.Match in that * crosses slashes and nothing else
// is special.
func wildcard(pattern, s string) bool {
	head, pattern, more := strings.Cut(pattern, "*")
	if !more {
		return head == s
	}
	s, ok := strings.CutPrefix(s, head)
	for ok {
		head, pattern, more = strings.Cut(pattern, "*")
		if !more {
			return strings.HasSuffix(s, head)
		}
		_, s, ok = strings.Cut(s, head)
	}
	return false
}
