package table

import (
	"slices"
	"strings"
)

// Choice is a list of alternatives, in each of which * stands for any text.
type Choice []string

func ParseChoice(s string) Choice { return strings.Split(s, "|") }

func (c Choice) Matches(s string) bool {
	return slices.ContainsFunc(c, func(pattern string) bool { return Wildcard(pattern, s) })
}

// Wildcard differs from path.Match in that * crosses slashes and nothing else
// is special.
func Wildcard(pattern, s string) bool {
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
