package settings

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"agenttracer/knowledge/internal/lexical"
)

// Entry is a name with a value, or an item of a named list, in any of the
// usual formats of configuration and code.
type Entry struct{ Parent, Key, Value string }

const LongestEntry = 400

// EntriesOf reads a text line by line. An entry's parent is the section or the
// less indented name above it.
func EntriesOf(text string) []Entry {
	type level struct {
		indent int
		key    string
	}
	var entries []Entry
	var open []level
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" || len(trimmed) > LongestEntry || lexical.IsComment(trimmed) {
			continue
		}
		if trimmed[0] == '[' && strings.HasSuffix(trimmed, "]") {
			open = append(open[:0], level{-1, strings.Trim(trimmed, "[]")})
			continue
		}
		indent := len(line) - len(strings.TrimLeft(line, " \t-"))
		for len(open) > 0 && open[len(open)-1].indent >= indent {
			open = open[:len(open)-1]
		}
		var e Entry
		if len(open) > 0 {
			e.Parent = open[len(open)-1].key
		}
		e.Key, e.Value = cutEntry(trimmed)
		switch inner := InlineEntries(trimmed); {
		case inner != nil:
			entries = append(entries, inner...)
		case e.Key != "" && strings.Trim(e.Value, "{[(") == "":
			open = append(open, level{indent, e.Key})
		case e.Key != "":
			entries = append(entries, e)
		case e.Value != "" && e.Parent != "":
			entries = append(entries, Entry{Key: e.Parent, Value: e.Value})
		}
	}
	return entries
}

// InlineEntries reads an object that opens and closes on one line: {a: {b: 1}, c: 2}.
func InlineEntries(line string) []Entry {
	if !strings.Contains(line, "}") || strings.Contains(line, "${") || strings.Contains(line, "[") {
		return nil
	}
	var entries []Entry
	parts := strings.Split(line, "{")
	for i, part := range parts[1:] {
		parent, _ := cutEntry(strings.TrimSpace(parts[i][strings.LastIndexByte(parts[i], ',')+1:]))
		for member := range strings.FieldsFuncSeq(part, func(c rune) bool { return c == ',' || c == '}' }) {
			if key, text := cutEntry(strings.TrimSpace(member)); key != "" && text != "" {
				entries = append(entries, Entry{parent, key, text})
			}
		}
	}
	return entries
}

// cutEntry splits a = b, a: b, <a>b</a> and "a b". A list's item has no key.
func cutEntry(line string) (key, text string) {
	clean := func(s string) string {
		s, _, _ = strings.Cut(s, " #")
		s, _, _ = strings.Cut(s, " // ")
		return strings.Trim(s, " \t\"'`,;=>")
	}
	line, listed := strings.CutPrefix(line, "- ")
	if tag, ok := strings.CutPrefix(line, "<"); ok {
		key, text, _ = strings.Cut(tag, ">")
		text, _, _ = strings.Cut(text, "<")
		return key, text
	}
	at := strings.IndexAny(line, "=:")
	if at < 0 || strings.HasPrefix(line[at:], "://") {
		if at = strings.IndexByte(line, ' '); at <= 0 || listed || !lexical.IsWordByte(line[0]) {
			return "", clean(strings.TrimRight(line, "]}),"))
		}
	} else if word, _, _ := strings.Cut(line, " "); word == "FROM" {
		at = len(word)
	}
	if key = line[:at]; strings.Count(strings.TrimSpace(key), " ") > 4 || strings.Contains(key, "(") || strings.HasPrefix(line[at:], "==") {
		return "", ""
	}
	return clean(key), clean(line[at+1:])
}

// IsConstant reports a constant of code that could be a setting: one of 0 or 1
// is more often the member of an enumeration.
func (e Entry) IsConstant() bool { return e.Key == strings.ToUpper(e.Key) && len(e.Value) > 1 }

// Items splits a value into the members of its list.
func (e Entry) Items() []string {
	return strings.FieldsFunc(e.Value, func(c rune) bool { return c <= ' ' || strings.ContainsRune("\"'`,[]{}", c) })
}

// Name joins the key to its parent where it means little alone.
func (t Table) Name(e Entry) Name {
	name := NameOf(e.Key)
	if slices.Contains(t["generic"], string(name)) {
		return NameOf(e.Parent + " " + e.Key)
	}
	return name
}

// ChangedEntries yields the entries that only the second list has, each with
// the value that its name had in the first.
func ChangedEntries(old, now []Entry) iter.Seq2[Entry, string] {
	return func(yield func(Entry, string) bool) {
		kept, values := make(map[Entry]bool, len(old)), make(map[[2]string]string, len(old))
		for _, e := range old {
			kept[e], values[[2]string{e.Parent, e.Key}] = true, e.Value
		}
		for _, e := range now {
			if !kept[e] && !yield(e, values[[2]string{e.Parent, e.Key}]) {
				return
			}
		}
	}
}

// Slackens reports a threshold that is moved so that it stops less.
func (t Table) Slackens(e Entry, was string, setting bool) bool {
	from, err := strconv.ParseFloat(strings.TrimSuffix(was, "%"), 64)
	if err != nil {
		return false
	}
	to, err := strconv.ParseFloat(strings.TrimSuffix(e.Value, "%"), 64)
	name := NameOf(e.Parent + " " + e.Key)
	return err == nil && (to < from && (t.Names("floor", name) || setting && t.Names("configured-floor", name)) ||
		to > from && t.Names("ceiling", name))
}
