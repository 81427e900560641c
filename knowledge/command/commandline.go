package command

import (
	"slices"
	"strings"
)

// token is an operand, or a flag with its value.
type token struct {
	value
	flag   string
	role   string // of a flag's value; empty where the tables name none
	folded string // the text in lower case, for matching
	at     int    // its place among the arguments
}

// commandLine is a program's arguments, sorted into flags and operands.
type commandLine struct {
	args     []value
	operands []token
	flags    []token
}

// foldLimit keeps long bodies from being copied only to be matched.
const foldLimit = 4096

func newToken(v value, flag, role string, at int) token {
	return token{value: v, flag: flag, role: role, at: at, folded: strings.ToLower(v.text[:min(len(v.text), foldLimit)])}
}

// split sorts the arguments. From a given place on, the flags in extra override
// the program's: git -c is not git commit -c.
func (p *program) split(args []value, extra map[string]string, from int) *commandLine {
	line := &commandLine{args: args, operands: make([]token, 0, len(args))}
	i := 0
	roleOf := func(flag string) string {
		if role, ok := extra[flag]; ok && i >= from {
			return role
		}
		return p.flags[flag]
	}
	ended := false
	for ; i < len(args); i++ {
		switch text := args[i].text; {
		case ended || len(text) < 2 || text[0] != '-':
			line.operands = append(line.operands, newToken(args[i], "", "", i))
		case text == "--":
			ended = true
			line.flags = append(line.flags, token{flag: text, at: i})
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
func (l *commandLine) addFlag(i int, p *program, roleOf func(string) string) int {
	name, text, joined := strings.Cut(l.args[i].text, "=")
	if p.long {
		name = strings.ToLower(name)
	}
	role, v, at := roleOf(name), l.args[i].withText(text), i
	if !joined && i+1 < len(l.args) && role != "switch" {
		next := l.args[i+1]
		if role != "" || p.valued && !strings.HasPrefix(next.text, "-") {
			v = next
			i++
		}
	}
	l.flags = append(l.flags, newToken(v, name, role, at))
	return i
}

// addCluster reads -rf, -XPOST or -so file.
func (l *commandLine) addCluster(i int, roleOf func(string) string) int {
	const longest = 24
	text := l.args[i].text
	for j := 1; j < min(len(text), longest); j++ {
		name := "-" + text[j:j+1]
		role := roleOf(name)
		switch {
		case role == "" || role == "switch":
			l.flags = append(l.flags, token{flag: name, at: i})
		case j+1 == len(text) && i+1 < len(l.args):
			l.flags = append(l.flags, newToken(l.args[i+1], name, role, i))
			return i + 1
		default:
			l.flags = append(l.flags, newToken(l.args[i].withText(strings.TrimPrefix(text[j+1:], "=")), name, role, i))
			return i
		}
	}
	return i
}

// after gives the place of the argument that follows the first n operands.
func (l *commandLine) after(n int) int {
	if n == 0 {
		return 0
	}
	return l.operands[n-1].at + 1
}

// flag returns the first flag that has one of the names.
func (l *commandLine) flag(names ...string) (token, bool) {
	i := slices.IndexFunc(l.flags, func(f token) bool { return slices.Contains(names, f.flag) })
	if i < 0 {
		return token{}, false
	}
	return l.flags[i], true
}

func (l *commandLine) has(names ...string) bool {
	_, ok := l.flag(names...)
	return ok
}
