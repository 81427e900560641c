package reading

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Hit is a place where a rule fits.
type Hit struct {
	*catalog.ContentRule
	Line       string // with its continuations
	At, column int    // of the trigger, in the text and in the line
}

// Scan finds the rules that fit a text, outside of comment lines.
func (r *Reader) Scan(text string) []Hit {
	if text == "" || !r.Afford(len(text)) {
		return nil
	}
	t := r.Content()
	var hits []Hit
	var word [catalog.LongestTrigger]byte
	for i := 0; i < len(text); i++ {
		start, n := i, 0
		for ; i < len(text) && lexical.IsWordByte(text[i]); i++ {
			if text[i] != '_' && n < len(word) {
				word[n] = text[i] | 0x20
				n++
			}
		}
		if n == 0 || t.Lengths[word[0]]&(1<<n) == 0 {
			continue
		}
		if rules := t.ByTrigger[string(word[:n])]; rules != nil {
			hits = r.try(hits, rules, text, start)
		}
	}
	return hits
}

func (r *Reader) try(hits []Hit, rules []*catalog.ContentRule, text string, at int) []Hit {
	line, column := lexical.LineAround(text, at)
	if lexical.IsComment(line) || !r.Afford(len(line)) {
		return hits
	}
	squeezed := lexical.Squeeze(line)
	for _, rule := range rules {
		if !slices.ContainsFunc(rule.Conditions, func(c table.Choice) bool { return !r.holds(c, line, squeezed) }) {
			hits = append(hits, Hit{rule, line, at, column})
		}
	}
	return hits
}

func (r *Reader) holds(condition table.Choice, line, squeezed string) bool {
	switch condition[0] {
	case "@private":
		return slices.ContainsFunc(netaddr.FindURLs(line), func(url string) bool { return !r.IsPublicRegistry(url) })
	case "@exposed":
		return r.ExposedName(line) != ""
	case "@literal":
		return lexical.ComparesWithLiteral(line)
	case "!":
		return !r.holds(condition[1:], line, squeezed)
	}
	return slices.ContainsFunc(condition, func(part string) bool {
		if start, ok := strings.CutPrefix(part, "^"); ok {
			return strings.HasPrefix(squeezed, start)
		}
		return strings.Contains(squeezed, part)
	})
}

// Command returns the string that the trigger stands in, or else its line. For a
// hook, whose name is the trigger, it is the next string.
func (h Hit) Command() string {
	for _, s := range lexical.StringsOf(h.Line) {
		if h.column < s.End && (s.Start <= h.column) != (h.Kind == "hook") {
			return s.Text
		}
	}
	return h.Line
}

func HasFeature(hits []Hit, kind string) bool {
	return slices.ContainsFunc(hits, func(h Hit) bool { return h.Kind == kind })
}

// Apply adds a rule's effects, and the line that shows them.
func (d *Draft) Apply(h Hit) {
	d.Ask = true
	d.Gain(h.Effects, h.Words...)
	d.Add(operation.Detail, h.Kind, strings.TrimSpace(h.Line))
	for _, url := range netaddr.FindURLs(h.Line) {
		d.Add(operation.URL, "", url)
	}
}
