package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// contentRule is one line of data/content.txt.
type contentRule struct {
	kind       string
	classes    PathClass // the files that it is limited to, if any
	conditions []choice
	meaning
}

// contentTable finds rules by their trigger words. Most words of a text are
// turned away by their first letter and length, before any hashing.
type contentTable struct {
	byTrigger map[string][]*contentRule
	lengths   [256]uint64
}

const longestTrigger = 48

func loadContent() *contentTable {
	t := &contentTable{byTrigger: make(map[string][]*contentRule, 512)}
	for r := range table("content.txt") {
		rule := &contentRule{kind: r[0][0], meaning: parseMeaning(append([]string{""}, r.column(3)...), r.column(4))}
		for _, name := range r[0][1:] {
			rule.classes |= parseClass(name)
		}
		for _, condition := range r.column(2) {
			if rest, negated := strings.CutPrefix(condition, "!"); negated {
				condition = "!|" + rest
			}
			rule.conditions = append(rule.conditions, parseChoice(condition))
		}
		for _, trigger := range r[1] {
			t.byTrigger[trigger] = append(t.byTrigger[trigger], rule)
			t.lengths[trigger[0]] |= 1 << len(trigger)
		}
	}
	return t
}

// hit is a place where a rule fits.
type hit struct {
	*contentRule
	line       string // with its continuations
	at, column int    // of the trigger, in the text and in the line
}

// scan finds the rules that fit a text, outside of comment lines.
func (r *reader) scan(text string) []hit {
	if text == "" || !r.afford(len(text)) {
		return nil
	}
	t := r.content()
	var hits []hit
	var word [longestTrigger]byte
	for i := 0; i < len(text); i++ {
		start, n := i, 0
		for ; i < len(text) && isWordByte(text[i]); i++ {
			if text[i] != '_' && n < len(word) {
				word[n] = text[i] | 0x20
				n++
			}
		}
		if n == 0 || t.lengths[word[0]]&(1<<n) == 0 {
			continue
		}
		if rules := t.byTrigger[string(word[:n])]; rules != nil {
			hits = r.try(hits, rules, text, start)
		}
	}
	return hits
}

func (r *reader) try(hits []hit, rules []*contentRule, text string, at int) []hit {
	line, column := lineAround(text, at)
	if isComment(line) || !r.afford(len(line)) {
		return hits
	}
	squeezed := squeeze(line)
	for _, rule := range rules {
		if !slices.ContainsFunc(rule.conditions, func(c choice) bool { return !r.holds(c, line, squeezed) }) {
			hits = append(hits, hit{rule, line, at, column})
		}
	}
	return hits
}

func (r *reader) holds(condition choice, line, squeezed string) bool {
	switch condition[0] {
	case "@private":
		return slices.ContainsFunc(findURLs(line), func(url string) bool { return !r.isPublicRegistry(url) })
	case "@exposed":
		return r.exposedName(line) != ""
	case "@literal":
		return comparesWithLiteral(line)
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

// comparesWithLiteral reports a test for equality with a string that could be a
// name or a password, as the name of a type could not.
func comparesWithLiteral(line string) bool {
	return !strings.Contains(line, "typeof ") && slices.ContainsFunc(stringsOf(line), func(q quoted) bool {
		lead := strings.TrimRight(line[:q.start], " ")
		return len(q.text) > 3 && choice{"*==", "*quals("}.matches(lead) && !strings.HasSuffix(lead, "!==")
	})
}

// lineAround returns the line at an offset, or a part of a very long one.
func lineAround(text string, at int) (line string, column int) {
	const reach = 600
	start, limit := max(0, at-reach), min(len(text), at+reach)
	start += strings.LastIndexByte(text[start:at], '\n') + 1
	end := at
	for end < limit && (text[end] != '\n' || text[end-1] == '\\') {
		end++
	}
	return text[start:end], at - start
}

func isComment(line string) bool {
	line = strings.TrimLeft(line, " \t")
	return strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "#[") || strings.HasPrefix(line, "// ") || strings.HasPrefix(line, "/* ") || strings.HasPrefix(line, "<!--")
}

// squeeze makes `"Verify": False` and `verify=false` the same.
func squeeze(line string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c <= ' ' || c == '"' || c == '\'' || c == '_' || c == '\\':
			return -1
		case c == ':':
			return '='
		case c >= 'A' && c <= 'Z':
			return c | 0x20
		}
		return c
	}, line)
}

// command returns the string that the trigger stands in, or else its line. For a
// hook, whose name is the trigger, it is the next string.
func (h hit) command() string {
	for _, s := range stringsOf(h.line) {
		if h.column < s.end && (s.start <= h.column) != (h.kind == "hook") {
			return s.text
		}
	}
	return h.line
}

func hasFeature(hits []hit, kind string) bool {
	return slices.ContainsFunc(hits, func(h hit) bool { return h.kind == kind })
}

// apply adds a rule's effects, and the line that shows them.
func (d *draft) apply(h hit) {
	d.ask = true
	d.gain(h.effects, h.words...)
	d.add(operation.Detail, h.kind, strings.TrimSpace(h.line))
	for _, url := range findURLs(h.line) {
		d.add(operation.URL, "", url)
	}
}
