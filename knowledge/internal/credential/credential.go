// Package credential finds the secrets that a shell command gives to its programs.
package credential

import (
	_ "embed"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/shell"
	"agenttracer/knowledge/internal/table"
	"mvdan.cc/sh/v3/syntax"
)

// credentialTable is no part of a catalog's version, as it changes no verdict.
//
//go:embed credentials.txt
var credentialTable string

// credentialRule says which arguments of a program are secrets.
type credentialRule struct {
	catalog.Rule
	stdin string // the role of standard input
}

const anyProgram = "*"

var credentialRules = sync.OnceValue(func() map[string][]credentialRule {
	all := map[string][]credentialRule{}
	for r := range table.Rows(credentialTable) {
		next, fields := credentialRule{Rule: catalog.Rule{Pattern: catalog.ParsePattern(r[1])}}, r[2]
		if role, ok := strings.CutPrefix(fields[len(fields)-1], "<="); ok {
			next.stdin, fields = role, fields[:len(fields)-1]
		}
		next.Shape, next.Flags = catalog.ParseShape(fields)
		for _, name := range r[0] {
			all[name] = append(all[name], next)
		}
	}
	return all
})

// Words returns the programs and flags, one of which is in any command that has a credential.
func Words() []string {
	words := slices.Collect(maps.Keys(credentialRules()))
	return append(slices.DeleteFunc(words, func(w string) bool { return w == anyProgram }), credentialRules()[anyProgram][0].Pattern[0].Names...)
}

// Span is the bytes [Start, End) of a text.
type Span struct{ Start, End int }

// Find returns the passwords and tokens that a shell command gives to its programs.
func Find(c *catalog.Catalog, text string) []Span {
	file, err := shell.Parse(text)
	if bad, ok := errors.AsType[syntax.ParseError](err); ok && int(bad.Pos.Offset()) < len(text) {
		file, err = shell.Parse(text[:bad.Pos.Offset()])
	}
	if err != nil {
		return nil
	}
	f := credentialFinder{tables: c, text: text, piped: map[*syntax.Stmt][]Span{}}
	for node := range syntax.Preorder(file) {
		if statement, ok := node.(*syntax.Stmt); ok {
			f.statement(statement)
		}
	}
	return f.found
}

type credentialFinder struct {
	tables *catalog.Catalog
	text   string
	// piped is the text that the command before a statement prints into it.
	piped map[*syntax.Stmt][]Span
	found []Span
}

func (f *credentialFinder) statement(s *syntax.Stmt) {
	switch c := s.Cmd.(type) {
	case *syntax.BinaryCmd:
		if c.Op == syntax.Pipe {
			f.piped[c.Y] = f.printed(c.X)
		}
	case *syntax.CallExpr:
		words, stdin := f.words(c.Args), slices.Concat(f.piped[s], f.hereText(s))
		// A program may stand anywhere, behind sudo, ssh, npx or docker exec.
		for i, w := range words[:min(len(words), 64)] {
			name := f.text[w.Start:w.End]
			rules := credentialRules()[name[strings.LastIndexByte(name, '/')+1:]]
			if i == 0 {
				rules = slices.Concat(rules, credentialRules()[anyProgram])
			}
			for _, r := range rules {
				f.apply(r, f.tables.Program(catalog.ProgramName(name)), words[i+1:], stdin)
			}
		}
	}
}

// words returns each word without the quotes around it.
func (f *credentialFinder) words(list []*syntax.Word) []Span {
	spans := make([]Span, len(list))
	for i, w := range list {
		end := min(int(w.End().Offset()), len(f.text))
		spans[i] = f.unquoted(Span{min(int(w.Pos().Offset()), end), end})
	}
	return spans
}

func (f *credentialFinder) unquoted(at Span) Span {
	if s := f.text[at.Start:at.End]; len(s) >= 2 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\'') {
		return Span{at.Start + 1, at.End - 1}
	}
	return at
}

// printed returns the text that a statement prints, where it is written out.
func (f *credentialFinder) printed(s *syntax.Stmt) []Span {
	call, ok := s.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 {
		return nil
	}
	words := f.words(call.Args[1:])
	switch call.Args[0].Lit() {
	case "cat":
		return f.hereText(s)
	case "echo":
		words = slices.DeleteFunc(words, func(w Span) bool { return slices.Contains([]string{"-n", "-e", "-ne", "-en"}, f.text[w.Start:w.End]) })
	case "printf":
		words = words[min(1, max(len(words)-1, 0)):] // a format that stands alone is the text
	default:
		return nil
	}
	return words
}

// hereText returns a statement's here-string, or the lines of its here-document.
func (f *credentialFinder) hereText(s *syntax.Stmt) (lines []Span) {
	for _, r := range s.Redirs {
		if r.Op == syntax.WordHdoc {
			return f.words([]*syntax.Word{r.Word})
		}
		if r.Hdoc == nil {
			continue
		}
		body, delimiter := f.words([]*syntax.Word{r.Hdoc})[0], f.words([]*syntax.Word{r.Word})[0]
		for line := range strings.Lines(f.text[body.Start:body.End]) {
			if strings.TrimSpace(line) != f.text[delimiter.Start:delimiter.End] {
				lines = append(lines, Span{body.Start, body.Start + len(strings.TrimRight(line, "\r\n"))})
			}
			body.Start += len(line)
		}
	}
	return lines
}

func (f *credentialFinder) apply(r credentialRule, p *catalog.Program, words, stdin []Span) {
	args := make([]dataflow.Value, len(words))
	for i, w := range words {
		args[i] = dataflow.Literal(f.text[w.Start:w.End])
	}
	if p == nil {
		p = catalog.UnknownProgram
	}
	line := p.Split(args, r.Flags, 0)
	used, ok := r.Match(line)
	if !ok {
		return
	}
	for _, flag := range line.Flags {
		role, word := r.Flags[flag.Flag], words[flag.At]
		switch attached := flag.Text != "" && strings.HasSuffix(args[flag.At].Text, flag.Text); {
		case role == "leading" && len(line.Operands) > 0 && line.Operands[0].At < flag.At:
		case attached:
			f.add(role, f.unquoted(Span{word.End - len(flag.Text), word.End}))
		case flag.Text != "" && role != "attached" && flag.Text[0] != '-':
			f.add(role, words[flag.At+1])
		}
	}
	operands := line.Operands[used:]
	for i, operand := range operands {
		f.add(catalog.RoleAt(r.Shape, i, len(operands)), words[operand.At])
	}
	for _, at := range stdin {
		f.add(r.stdin, at)
	}
}

// add takes the part of an argument that its role makes a secret.
func (f *credentialFinder) add(role string, at Span) {
	text, before := f.text[at.Start:at.End], -1
	switch role {
	case "secret", "attached", "leading":
		f.found = append(f.found, at)
	case "token":
		if strings.ContainsAny(text, "0123456789") && !strings.Contains(text, "=") {
			f.found = append(f.found, at)
		}
	case "login":
		before = strings.IndexAny(text, ":%")
	case "setting":
		before = strings.IndexByte(text, '=')
	case "source":
		if strings.HasPrefix(text, "pass:") {
			before = len("pass")
		}
	case "connect":
		text, _, _ = strings.Cut(text, "@")
		before, at.End = strings.IndexByte(text, '/'), at.Start+len(text)
	}
	if before > 0 {
		f.found = append(f.found, f.unquoted(Span{at.Start + before + 1, at.End}))
	}
}
