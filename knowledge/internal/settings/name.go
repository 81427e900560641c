// Package settings reads named values in any format, and says from a name what its
// value controls.
package settings

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/table"
)

// Table is data/settings.txt.
type Table map[string][]string

// Parse decodes data/settings.txt.
func Parse(text string) Table {
	t := Table{}
	for r := range table.Rows(text) {
		t[r[0][0]] = r[1]
	}
	return t
}

// Name is a name in the form that the lists match: _verify_ssl_.
type Name string

func NameOf(text string) Name {
	return Name("_" + strings.Join(lexical.SplitWords(text), "_") + "_")
}

func (n Name) Words() []string { return lexical.SplitWords(string(n)) }

func (t Table) count(list string, name Name) int {
	n := 0
	for _, item := range t[list] {
		if strings.Contains(string(name), item) {
			n++
		}
	}
	return n
}

func (t Table) Names(list string, name Name) bool { return t.count(list, name) > 0 }

func (t Table) Ends(list string, name Name) bool {
	return slices.ContainsFunc(t[list], func(item string) bool { return strings.HasSuffix(string(name), item) })
}

// Toggle reads a value such as "false" or "Enabled".
func (t Table) Toggle(text string) (on, ok bool) {
	is := func(item string) bool { return strings.EqualFold(item, text) }
	on = slices.ContainsFunc(t["on"], is)
	return on, on || slices.ContainsFunc(t["off"], is)
}

// Loosens reports whether a setting turns a safeguard off or a hazard on.
func (t Table) Loosens(name Name, text string) bool {
	on, ok := t.Toggle(text)
	if !ok {
		return false
	}
	hazard := t.Names("hazard", name)
	if !hazard && !t.Names("safeguard", name) || t.Names("no-switch", name) {
		return false
	}
	negated := t.count("negation", name)%2 == 1
	switch {
	case !hazard:
		return on == negated
	case strings.Contains(string(name), "_block_"):
		return !on
	}
	// In insecure_skip_verify the negation is the safeguard's, not the hazard's.
	return on != (negated && !t.Names("safeguard", name))
}
