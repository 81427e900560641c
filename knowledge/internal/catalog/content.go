package catalog

import (
	"strings"

	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/table"
)

// ContentRule is one line of data/content.txt.
type ContentRule struct {
	Kind       string
	Classes    paths.Class // the files that it is limited to, if any
	Conditions []table.Choice
	table.Meaning
}

// contentTable finds rules by their trigger words. Most words of a text are
// turned away by their first letter and length, before any hashing.
type contentTable struct {
	ByTrigger map[string][]*ContentRule
	Lengths   [256]uint64
}

const LongestTrigger = 48

func loadContent(text string) *contentTable {
	t := &contentTable{ByTrigger: make(map[string][]*ContentRule, 512)}
	for r := range table.Rows(text) {
		rule := &ContentRule{Kind: r[0][0], Meaning: table.ParseMeaning(append([]string{""}, r.Column(3)...), r.Column(4))}
		for _, name := range r[0][1:] {
			rule.Classes |= paths.ParseClass(name)
		}
		for _, condition := range r.Column(2) {
			if rest, negated := strings.CutPrefix(condition, "!"); negated {
				condition = "!|" + rest
			}
			rule.Conditions = append(rule.Conditions, table.ParseChoice(condition))
		}
		for _, trigger := range r[1] {
			t.ByTrigger[trigger] = append(t.ByTrigger[trigger], rule)
			t.Lengths[trigger[0]] |= 1 << len(trigger)
		}
	}
	return t
}
