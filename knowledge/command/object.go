package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// objectRule is one line of data/objects.txt.
type objectRule struct {
	actions    []string
	conditions []objectCondition
	meaning
}

type objectCondition struct {
	place   string
	words   map[string]bool
	negated bool
}

func loadObjects() []objectRule {
	var rules []objectRule
	for r := range table("objects.txt") {
		rule := objectRule{actions: r[0], meaning: parseMeaning(r[2], r.column(3))}
		for _, field := range r[1] {
			field, negated := strings.CutPrefix(field, "!")
			place, words, _ := strings.Cut(field, ":")
			c := objectCondition{place, map[string]bool{}, negated}
			setAll(c.words, parseChoice(words), true)
			rule.conditions = append(rule.conditions, c)
		}
		rules = append(rules, rule)
	}
	return rules
}

// appendForms adds the words of a name, also in the singular and in pairs.
func appendForms(forms []string, name string) []string {
	words := splitWords(name)
	for i, word := range words {
		singular := strings.TrimSuffix(word, "s")
		if forms = append(forms, word); singular != word {
			forms = append(forms, singular)
		}
		if i > 0 {
			forms = append(forms, words[i-1]+"_"+singular)
		}
		if i > 0 && singular != word {
			forms = append(forms, words[i-1]+"_"+word)
		}
	}
	return forms
}

// ownName leaves out the name of a tool's server, which says nothing of one call.
func ownName(tool string) string { return tool[strings.LastIndex(tool, "__")+1:] }

// isShort reports a value that is a name or a setting, and no prose.
func isShort(a operation.Argument) bool { return len(a.Value) < 80 && strings.Count(a.Value, " ") < 3 }

// wordsAt gives the words of a call that stand in a place of data/objects.txt.
func (d *draft) wordsAt(place string) (forms []string) {
	switch place {
	case "name":
		return appendForms(nil, ownName(d.Name))
	case "last":
		words := splitWords(ownName(d.Name))
		return appendForms(nil, strings.Join(words[max(len(words)-1, 0):], ""))
	case "about":
		return slices.Concat(d.wordsAt("name"), d.wordsAt("field"), d.wordsAt("value"))
	}
	for _, a := range d.Arguments[:min(len(d.Arguments), argumentLimit)] {
		switch place {
		case "role":
			forms = append(forms, string(a.Role))
		case "field":
			forms = appendForms(forms, a.Name)
		case "value":
			if isShort(a) && a.Role != operation.URL {
				forms = appendForms(forms, a.Value)
			}
		default:
			forms = appendForms(forms, d.switchedTo(place == "on", a))
		}
	}
	return forms
}

// switchedTo says what an argument turns on or off, if anything. A number is a
// switch only as a "value", and skip_check=false turns no check off.
func (d *draft) switchedTo(state bool, a operation.Argument) string {
	if on, ok := d.settings().toggle(a.Value); !ok || on != state || a.Value[0] <= '9' && a.Name != "value" {
		return ""
	}
	if subject := d.subjectOf(a); state || !d.settings().names("negation", nameOf(subject)) {
		return subject
	}
	return ""
}

// byObject applies the rules of data/objects.txt.
func (d *draft) byObject() {
	known := make(map[string][]string, 8) // most calls are asked only for their name
	fails := func(c objectCondition) bool {
		forms, ok := known[c.place]
		if !ok {
			forms = d.wordsAt(c.place)
			known[c.place] = forms
		}
		return c.negated == slices.ContainsFunc(forms, func(form string) bool { return c.words[form] || c.words["*"] })
	}
	for _, rule := range d.objects() {
		if !slices.ContainsFunc(rule.actions, d.isAction) || slices.ContainsFunc(rule.conditions, fails) {
			continue
		}
		if rule.action != "." {
			if d.Action == "" || d.Effects == operation.Reads || rule.effects == operation.Reads {
				d.Effects, d.Words = 0, nil
			}
			d.Action = rule.action
			d.gain(0, rule.action)
		}
		d.gain(rule.effects, rule.words...)
	}
}

func (d *draft) isAction(name string) bool {
	switch name {
	case "change":
		return d.Effects.Has(operation.Writes | operation.Sends)
	case "none":
		return d.Action == ""
	case "noun":
		return d.Guessed && d.Effects == operation.Reads
	}
	return d.Action == name
}
