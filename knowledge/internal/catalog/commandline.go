package catalog

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
)

// Token is an operand, or a flag with its value.
type Token struct {
	dataflow.Value
	Flag   string
	Role   string // of a flag's value; empty where the tables name none
	Folded string // the text in lower case, for matching
	At     int    // its place among the arguments
}

// CommandLine is a program's arguments, sorted into flags and operands.
type CommandLine struct {
	Args     []dataflow.Value
	Operands []Token
	Flags    []Token
}

// foldLimit keeps long bodies from being copied only to be matched.
const foldLimit = 4096

func NewToken(v dataflow.Value, flag, role string, at int) Token {
	return Token{Value: v, Flag: flag, Role: role, At: at, Folded: strings.ToLower(v.Text[:min(len(v.Text), foldLimit)])}
}

// Split sorts the arguments. From a given place on, the flags in extra override
// the program's: git -c is not git commit -c.
func (p *Program) Split(args []dataflow.Value, extra map[string]string, from int) *CommandLine {
	line := &CommandLine{Args: args, Operands: make([]Token, 0, len(args))}
	i := 0
	roleOf := func(flag string) string {
		if role, ok := extra[flag]; ok && i >= from {
			return role
		}
		return p.Flags[flag]
	}
	ended := false
	for ; i < len(args); i++ {
		switch text := args[i].Text; {
		case ended || len(text) < 2 || text[0] != '-':
			line.Operands = append(line.Operands, NewToken(args[i], "", "", i))
		case text == "--":
			ended = true
			line.Flags = append(line.Flags, Token{Flag: text, At: i})
		case p.long || text[1] == '-' || roleOf(text) != "":
			i = line.addFlag(i, p, roleOf)
		default:
			i = line.addCluster(i, roleOf)
		}
	}
	return line
}

// addFlag reads --name, --name=value or --name value, and returns the place of
// the last argument that it took.
func (l *CommandLine) addFlag(i int, p *Program, roleOf func(string) string) int {
	name, text, joined := strings.Cut(l.Args[i].Text, "=")
	if p.long {
		name = strings.ToLower(name)
	}
	role, v, at := roleOf(name), l.Args[i].WithText(text), i
	if !joined && i+1 < len(l.Args) && role != "switch" {
		next := l.Args[i+1]
		if role != "" || p.valued && !strings.HasPrefix(next.Text, "-") {
			v = next
			i++
		}
	}
	l.Flags = append(l.Flags, NewToken(v, name, role, at))
	return i
}

// addCluster reads -rf, -XPOST or -so file.
func (l *CommandLine) addCluster(i int, roleOf func(string) string) int {
	const longest = 24
	text := l.Args[i].Text
	for j := 1; j < min(len(text), longest); j++ {
		name := "-" + text[j:j+1]
		role := roleOf(name)
		switch {
		case role == "" || role == "switch":
			l.Flags = append(l.Flags, Token{Flag: name, At: i})
		case j+1 == len(text) && i+1 < len(l.Args):
			l.Flags = append(l.Flags, NewToken(l.Args[i+1], name, role, i))
			return i + 1
		default:
			l.Flags = append(l.Flags, NewToken(l.Args[i].WithText(strings.TrimPrefix(text[j+1:], "=")), name, role, i))
			return i
		}
	}
	return i
}

// After gives the place of the argument that follows the first n operands.
func (l *CommandLine) After(n int) int {
	if n == 0 {
		return 0
	}
	return l.Operands[n-1].At + 1
}

// Flag returns the first flag that has one of the names.
func (l *CommandLine) Flag(names ...string) (Token, bool) {
	i := slices.IndexFunc(l.Flags, func(f Token) bool { return slices.Contains(names, f.Flag) })
	if i < 0 {
		return Token{}, false
	}
	return l.Flags[i], true
}

func (l *CommandLine) Has(names ...string) bool {
	_, ok := l.Flag(names...)
	return ok
}

func ValuesOf(tokens []Token) []dataflow.Value {
	values := make([]dataflow.Value, len(tokens))
	for i, t := range tokens {
		values[i] = t.Value
	}
	return values
}
