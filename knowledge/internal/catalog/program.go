package catalog

import (
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

var UnknownProgram = &Program{Rules: []Rule{{
	Meaning: table.Meaning{Action: "run", Effects: operation.Executes, Handler: "unknown"},
	Shape:   []Slot{{role: "guess", repeats: true}},
}}}

// RuleFor prefers an added rule, unless the embedded one says more: a rule for
// "git push" does not cover a forced one.
func (c *Catalog) RuleFor(name string, p *Program, line *CommandLine) (*Rule, int) {
	embedded, used := firstMatch(p.Rules, line)
	if embedded == nil {
		embedded = &UnknownProgram.Rules[0]
	}
	added, addedUsed := firstMatch(c.custom[name], line)
	if added == nil || len(added.Pattern) < len(embedded.Pattern) {
		return embedded, used
	}
	if addedUsed != used || embedded == &UnknownProgram.Rules[0] || embedded.Handler == "cloud" {
		return added, addedUsed
	}
	// The table still knows best what the arguments are.
	merged := *embedded
	merged.Meaning, merged.Handler = added.Meaning, embedded.Handler
	return &merged, used
}

func firstMatch(rules []Rule, line *CommandLine) (*Rule, int) {
	for i := range rules {
		if used, ok := rules[i].Match(line); ok {
			return &rules[i], used
		}
	}
	return nil, 0
}

// Program is one section of a table in data/programs, whose format is described
// in data/programs/README.txt.
type Program struct {
	Flags  map[string]string // the flags that take a value, with its role
	long   bool              // one dash starts a whole flag, in any letter case
	valued bool              // any long flag takes the word after it
	Rules  []Rule
}

type Rule struct {
	Pattern []term
	Shape   []Slot
	Flags   map[string]string
	table.Meaning
}

// Slot gives the role of an operand, or of a run of them.
type Slot struct {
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
	Negated bool
	Names   table.Choice
	values  table.Choice // of a flag; nil for any
}

func indexPrograms(index map[string]func() *Program, text string) {
	_, text, _ = strings.Cut(text, "\n[")
	for section := range strings.SplitSeq(text, "\n[") {
		names, body, _ := strings.Cut(section, "]")
		get := sync.OnceValue(func() *Program { return parseProgram(body) })
		for name := range strings.FieldsSeq(names) {
			index[name] = get
		}
	}
}

func parseProgram(body string) *Program {
	var p *Program
	for r := range table.Rows("header" + body) {
		if p == nil {
			p = &Program{long: slices.Contains(r[0], "long"), valued: slices.Contains(r[0], "valued")}
			_, p.Flags = ParseShape(r[0])
			continue
		}
		next := Rule{Pattern: ParsePattern(r[0]), Meaning: table.ParseMeaning(r[1], r.Column(3))}
		next.Shape, next.Flags = ParseShape(r.Column(2))
		p.Rules = append(p.Rules, next)
	}
	return p
}

func ParseShape(fields []string) (shape []Slot, flags map[string]string) {
	for _, field := range fields {
		if field[0] != '-' {
			role, repeats := strings.CutSuffix(field, "...")
			shape = append(shape, Slot{role, repeats})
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

func ParsePattern(fields []string) []term {
	var pattern []term
	for _, field := range fields {
		var t term
		field, t.Negated = strings.CutPrefix(field, "!")
		switch {
		case field == "." || field == "":
			continue
		case field == "$":
			t.kind = endTerm
		case field[0] == '~':
			t.kind, t.Names = anywhereTerm, table.ParseChoice(field[1:])
		case field[0] == '-':
			names, values, ok := strings.Cut(field, "=")
			t.kind, t.Names = flagTerm, table.ParseChoice(names)
			if ok {
				t.values = table.ParseChoice(strings.ToLower(values))
			}
		default:
			t.Names = table.ParseChoice(strings.ToLower(field))
		}
		pattern = append(pattern, t)
	}
	return pattern
}

// Match reports whether the rule fits, and how many operands were subcommands.
func (r *Rule) Match(line *CommandLine) (used int, ok bool) {
	for _, t := range r.Pattern {
		var found bool
		switch t.kind {
		case subcommandTerm:
			found = used < len(line.Operands) && t.Names.Matches(line.Operands[used].Folded)
			if found {
				used++
			}
		case endTerm:
			found = used == len(line.Operands)
		case flagTerm:
			found = slices.ContainsFunc(line.Flags, func(f Token) bool {
				return t.Names.Matches(f.Flag) && (t.values == nil || t.values.Matches(f.Folded))
			})
		case anywhereTerm:
			holds := func(w Token) bool { return t.Names.Matches(w.Folded) }
			found = slices.ContainsFunc(line.Operands, holds) || slices.ContainsFunc(line.Flags, holds)
		}
		if found == t.Negated {
			return 0, false
		}
	}
	return used, true
}

// RoleAt gives the role of operand i of n. A repeating slot leaves enough
// operands for the slots after it.
func RoleAt(shape []Slot, i, n int) string {
	repeat := slices.IndexFunc(shape, func(s Slot) bool { return s.repeats })
	if repeat >= 0 && i > repeat {
		i = max(repeat, len(shape)-(n-i))
	}
	if i >= len(shape) {
		return "detail"
	}
	return shape[i].role
}
