package command

import (
	"slices"
	"strings"
	"sync"
)

// program is one section of a table in data/programs, whose format is described
// in data/programs/README.txt.
type program struct {
	flags  map[string]string // the flags that take a value, with its role
	long   bool              // one dash starts a whole flag, in any letter case
	valued bool              // any long flag takes the word after it
	rules  []rule
}

type rule struct {
	pattern []term
	shape   []slot
	flags   map[string]string
	meaning
}

// slot gives the role of an operand, or of a run of them.
type slot struct {
	role    string
	repeats bool
}

type termKind int

const (
	subcommandTerm termKind = iota
	flagTerm
	anywhereTerm
	endTerm
)

// term is one condition of a rule.
type term struct {
	kind    termKind
	negated bool
	names   choice
	values  choice // of a flag; nil for any
}

func indexPrograms(index map[string]func() *program, text string) {
	_, text, _ = strings.Cut(text, "\n[")
	for section := range strings.SplitSeq(text, "\n[") {
		names, body, _ := strings.Cut(section, "]")
		get := sync.OnceValue(func() *program { return parseProgram(body) })
		for name := range strings.FieldsSeq(names) {
			index[name] = get
		}
	}
}

func parseProgram(body string) *program {
	var p *program
	for r := range rows("header" + body) {
		if p == nil {
			p = &program{long: slices.Contains(r[0], "long"), valued: slices.Contains(r[0], "valued")}
			_, p.flags = parseShape(r[0])
			continue
		}
		next := rule{pattern: parsePattern(r[0]), meaning: parseMeaning(r[1], r.column(3))}
		next.shape, next.flags = parseShape(r.column(2))
		p.rules = append(p.rules, next)
	}
	return p
}

func parseShape(fields []string) (shape []slot, flags map[string]string) {
	for _, field := range fields {
		if field[0] != '-' {
			role, repeats := strings.CutSuffix(field, "...")
			shape = append(shape, slot{role, repeats})
			continue
		}
		if flags == nil {
			flags = map[string]string{}
		}
		names, role, ok := strings.Cut(field, "=")
		if !ok {
			role = "skip"
		}
		for name := range strings.SplitSeq(names, "|") {
			flags[name] = role
		}
	}
	return shape, flags
}

func parsePattern(fields []string) []term {
	var pattern []term
	for _, field := range fields {
		var t term
		field, t.negated = strings.CutPrefix(field, "!")
		switch {
		case field == "." || field == "":
			continue
		case field == "$":
			t.kind = endTerm
		case field[0] == '~':
			t.kind, t.names = anywhereTerm, parseChoice(field[1:])
		case field[0] == '-':
			names, values, ok := strings.Cut(field, "=")
			t.kind, t.names = flagTerm, parseChoice(names)
			if ok {
				t.values = parseChoice(strings.ToLower(values))
			}
		default:
			t.names = parseChoice(strings.ToLower(field))
		}
		pattern = append(pattern, t)
	}
	return pattern
}

// match reports whether the rule fits, and how many operands were subcommands.
func (r *rule) match(line *commandLine) (used int, ok bool) {
	for _, t := range r.pattern {
		var found bool
		switch t.kind {
		case subcommandTerm:
			found = used < len(line.operands) && t.names.matches(line.operands[used].folded)
			if found {
				used++
			}
		case endTerm:
			found = used == len(line.operands)
		case flagTerm:
			found = slices.ContainsFunc(line.flags, func(f token) bool {
				return t.names.matches(f.flag) && (t.values == nil || t.values.matches(f.folded))
			})
		case anywhereTerm:
			holds := func(w token) bool { return t.names.matches(w.folded) }
			found = slices.ContainsFunc(line.operands, holds) || slices.ContainsFunc(line.flags, holds)
		}
		if found == t.negated {
			return 0, false
		}
	}
	return used, true
}

// roleAt gives the role of operand i of n. A repeating slot leaves enough
// operands for the slots after it.
func roleAt(shape []slot, i, n int) string {
	repeat := slices.IndexFunc(shape, func(s slot) bool { return s.repeats })
	if repeat >= 0 && i > repeat {
		i = max(repeat, len(shape)-(n-i))
	}
	if i >= len(shape) {
		return "detail"
	}
	return shape[i].role
}
