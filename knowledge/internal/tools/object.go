package tools

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/operation"
)

// appendForms adds the words of a name, also in the singular and in pairs.
func appendForms(forms []string, name string) []string {
	words := lexical.SplitWords(name)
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
func wordsAt(d *reading.Draft, place string) (forms []string) {
	switch place {
	case "name":
		return appendForms(nil, ownName(d.Name))
	case "last":
		words := lexical.SplitWords(ownName(d.Name))
		return appendForms(nil, strings.Join(words[max(len(words)-1, 0):], ""))
	case "about":
		return slices.Concat(wordsAt(d, "name"), wordsAt(d, "field"), wordsAt(d, "value"))
	}
	for _, a := range d.Arguments[:min(len(d.Arguments), reading.ArgumentLimit)] {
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
			forms = appendForms(forms, switchedTo(d, place == "on", a))
		}
	}
	return forms
}

// switchedTo says what an argument turns on or off, if anything. A number is a
// switch only as a "value", and skip_check=false turns no check off.
func switchedTo(d *reading.Draft, state bool, a operation.Argument) string {
	if on, ok := d.Settings().Toggle(a.Value); !ok || on != state || a.Value[0] <= '9' && a.Name != "value" {
		return ""
	}
	if subject := subjectOf(d, a); state || !d.Settings().Names("negation", settings.NameOf(subject)) {
		return subject
	}
	return ""
}

// byObject applies the rules of data/objects.txt.
func byObject(d *reading.Draft) {
	fits := func(action string) bool { return isAction(d, action) }
	known := make(map[string][]string, 8) // most calls are asked only for their name
	fails := func(c catalog.ObjectCondition) bool {
		forms, ok := known[c.Place]
		if !ok {
			forms = wordsAt(d, c.Place)
			known[c.Place] = forms
		}
		return c.Negated == slices.ContainsFunc(forms, func(form string) bool { return c.Words[form] || c.Words["*"] })
	}
	for _, rule := range d.Objects() {
		if !slices.ContainsFunc(rule.Actions, fits) || slices.ContainsFunc(rule.Conditions, fails) {
			continue
		}
		if rule.Action != "." {
			if d.Action == "" || d.Effects == operation.Reads || rule.Effects == operation.Reads {
				d.Effects, d.Words = 0, nil
			}
			d.Action = rule.Action
			d.Gain(0, rule.Action)
		}
		d.Gain(rule.Effects, rule.Words...)
	}
}

func isAction(d *reading.Draft, name string) bool {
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
