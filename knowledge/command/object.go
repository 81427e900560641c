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

// toolWords holds a call's words and pairs of words by the place where they stand.
type toolWords map[string][]string

func (w toolWords) add(place, text string) {
	forms := w[place]
	words := splitWords(text)
	for i, word := range words {
		singular := strings.TrimSuffix(word, "s")
		if forms = append(forms, word); singular != word {
			forms = append(forms, singular)
		}
		if i > 0 {
			forms = append(forms, words[i-1]+"_"+singular, words[i-1]+"_"+word)
		}
	}
	w[place] = forms
}

func (w toolWords) fails(c objectCondition) bool {
	return c.negated == slices.ContainsFunc(w[c.place], func(form string) bool { return c.words[form] || c.words["*"] })
}

// ownName leaves out the name of a tool's server, which says nothing of one call.
func ownName(tool string) string { return tool[strings.LastIndex(tool, "__")+1:] }

// isShort reports a value that is a name or a setting, and no prose.
func isShort(a operation.Argument) bool { return len(a.Value) < 80 && strings.Count(a.Value, " ") < 3 }

func (d *draft) toolWords() toolWords {
	w, name := toolWords{}, ownName(d.Name)
	w.add("name", name)
	if words := splitWords(name); len(words) > 0 {
		w.add("last", words[len(words)-1])
	}
	for _, a := range d.Arguments[:min(len(d.Arguments), argumentLimit)] {
		w["role"] = append(w["role"], string(a.Role))
		w.add("field", a.Name)
		if on, ok := d.settings().toggle(a.Value); ok && (a.Value[0] > '9' || a.Name == "value") {
			// A switch such as skip_check is on when the check is off.
			subject := d.subjectOf(a)
			if on {
				w.add("on", subject)
			} else if !d.settings().names("negation", nameOf(subject)) {
				w.add("off", subject)
			}
		} else if isShort(a) && a.Role != operation.URL {
			w.add("value", a.Value)
		}
	}
	w["about"] = slices.Concat(w["name"], w["field"], w["value"])
	return w
}

// byObject applies the rules of data/objects.txt.
func (d *draft) byObject() {
	w := d.toolWords()
	for _, rule := range d.objects() {
		if !slices.ContainsFunc(rule.actions, d.isAction) || slices.ContainsFunc(rule.conditions, w.fails) {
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
