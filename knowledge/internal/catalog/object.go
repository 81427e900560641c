package catalog

import (
	"strings"

	"agenttracer/knowledge/internal/table"
)

// objectRule is one line of data/objects.txt.
type objectRule struct {
	Actions    []string
	Conditions []ObjectCondition
	table.Meaning
}

type ObjectCondition struct {
	Place   string
	Words   map[string]bool
	Negated bool
}

func loadObjects(text string) []objectRule {
	var rules []objectRule
	for r := range table.Rows(text) {
		rule := objectRule{Actions: r[0], Meaning: table.ParseMeaning(r[2], r.Column(3))}
		for _, field := range r[1] {
			field, negated := strings.CutPrefix(field, "!")
			place, words, _ := strings.Cut(field, ":")
			c := ObjectCondition{place, map[string]bool{}, negated}
			table.SetAll(c.Words, table.ParseChoice(words), true)
			rule.Conditions = append(rule.Conditions, c)
		}
		rules = append(rules, rule)
	}
	return rules
}
