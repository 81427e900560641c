package catalog

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/table"
)

func (c *Catalog) LanguageOf(file, content string) string {
	lists := c.Verbs().Lists
	first, _, _ := strings.Cut(content, "\n")
	if strings.HasPrefix(first, "#!") {
		if slices.ContainsFunc(lexical.SplitWords(first), lists["shell"].Matches) {
			return "shell"
		}
		return "code"
	}
	if ext := path.Ext(file); ext == "" || lists["shell"].Matches(ext[1:]) {
		return "shell"
	}
	return "code"
}

// verbTable is data/verbs.txt.
type verbTable struct {
	Classes   map[string]string // of each verb
	Rules     []verbRule
	nouns     map[string]bool
	flagRoles map[string]string
	Lists     map[string]table.Choice
}

type verbRule struct {
	classes, nouns []string
	managedOnly    bool
	table.Meaning
}

func loadVerbs(text string) *verbTable {
	t := &verbTable{Classes: map[string]string{}, nouns: map[string]bool{}, flagRoles: map[string]string{}, Lists: map[string]table.Choice{}}
	for r := range table.Rows(text) {
		switch kind, names := r[0][0], r[0][1:]; kind {
		case "verb":
			table.SetAll(t.Classes, r[1], names[0])
		case "flag":
			table.SetAll(t.flagRoles, r[1], names[0])
		case "list":
			for _, name := range names {
				t.Lists[name] = r[1]
			}
		default:
			t.Rules = append(t.Rules, verbRule{names, r[1], kind == "managed", table.ParseMeaning(r[2], r.Column(3))})
			table.SetAll(t.nouns, r[1], true)
		}
	}
	return t
}

// MeaningOf finds the first rule for a class of verb and any of the nouns.
func (t *verbTable) MeaningOf(class string, nouns []string, managed bool) (table.Meaning, bool) {
	nouns = t.Known(nouns)
	for _, r := range t.Rules {
		if slices.Contains(r.classes, class) && (managed || !r.managedOnly) &&
			(len(r.nouns) == 0 || slices.ContainsFunc(nouns, func(noun string) bool { return slices.Contains(r.nouns, noun) })) {
			return r.Meaning, true
		}
	}
	return table.Meaning{}, false
}

// Known returns the nouns of the table that the words hold, singly or in pairs.
func (t *verbTable) Known(words []string) []string {
	var nouns []string
	for i, word := range words[:min(len(words), dataflow.OriginLimit)] {
		forms := []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "ies") + "y"}
		if i > 0 {
			forms = append(forms, words[i-1]+"-"+forms[1])
		}
		if strings.HasSuffix(word, "member") { // Add-ADGroupMember, whose name is read in lower case
			forms = append(forms, "member")
		}
		for _, form := range forms {
			if t.nouns[form] {
				nouns = dataflow.Union(nouns, []string{form})
			}
		}
	}
	return nouns
}

// VerbAt finds the first verb, or -1. A word that is as often a noun gives way
// to a verb after it: "release delete".
func (t *verbTable) VerbAt(words []string) int {
	at := -1
	for i, word := range words {
		if t.Classes[word] != "" {
			if at = i; !t.Lists["also-noun"].Matches(word) {
				break
			}
		}
	}
	return at
}

// FlagRole gives the role of a flag that its program's table does not list.
func (c *Catalog) FlagRole(flag string) string {
	if role := c.Verbs().flagRoles[strings.TrimLeft(flag, "-")]; role != "" {
		return role
	}
	return "guess"
}

func (c *Catalog) IsPublicRegistry(url string) bool {
	return netaddr.IsLoopback(url) || c.Verbs().Lists["registry"].Matches(netaddr.HostOf(url))
}
