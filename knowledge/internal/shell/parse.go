// Package shell follows a shell script through its pipes, variables and
// redirections. [Read] is the way in.
package shell

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
	"mvdan.cc/sh/v3/syntax"
)

var parsers = sync.Pool{New: func() any { return syntax.NewParser() }}

var errTooDeep = errors.New("nested too deeply")

// shallowReader feeds the parser, which recurses without bound but reads a small
// buffer at a time, and fails once the stack has grown too deep.
type shallowReader struct {
	io.Reader
	read int
}

func (s *shallowReader) Read(p []byte) (int, error) {
	const frames, harmless = 5000, 2048
	var pc [1]uintptr
	if s.read > harmless && runtime.Callers(frames, pc[:]) > 0 {
		return 0, errTooDeep
	}
	n, err := s.Reader.Read(p)
	s.read += n
	return n, err
}

// Parse refuses a script that is nested too deeply to parse safely.
func Parse(text string) (*syntax.File, error) {
	parser := parsers.Get().(*syntax.Parser)
	defer parsers.Put(parser)
	return parser.Parse(&shallowReader{Reader: strings.NewReader(text)}, "")
}

// Read reads a script and returns what it prints.
func Read(r *reading.Reader, script, stdin dataflow.Value) dataflow.Value {
	if len(script.Text) > reading.SizeLimit || !r.Afford(len(script.Text)) {
		r.Cut = true
		return dataflow.Value{}
	}
	text := script.Text
	file, err := Parse(text)
	if errors.Is(err, errTooDeep) {
		r.Cut = true
		return dataflow.Value{}
	}
	if err != nil {
		return salvage(r, text)
	}
	outer := r.Source
	r.Source = text
	defer func() { r.Source = outer }()
	first := len(r.Declared)
	out := readStatements(r, file.Stmts, stdin)
	// A function that is not called here may be called later.
	for i := first; i < len(r.Declared); i++ {
		if f := r.Declared[i]; !f.Called {
			callFunction(r, f, nil, dataflow.Value{})
		}
	}
	r.Declared = r.Declared[:first]
	return out
}

// salvage reads what the parser refused: line by line, and a line that is still
// refused as plain words between separators.
func salvage(r *reading.Reader, text string) dataflow.Value {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		for line := range strings.Lines(text) {
			r.Shell(dataflow.Literal(line), dataflow.Value{})
		}
		return dataflow.Value{}
	}
	defer r.Reading(strings.TrimSpace(text))()
	var piped dataflow.Value
	if lexical.IsDotNet(text) {
		piped = r.Code(dataflow.Literal(text), dataflow.Value{}) // PowerShell's calls to .NET
	}
	for part := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(";|&(){}`", c) }) {
		var argv []dataflow.Value
		for word := range strings.FieldsSeq(part) {
			if word = strings.Trim(word, `"'`); word != "" && (argv != nil || !syntax.IsKeyword(word) && word[0] != '$' && word != "=") {
				argv = append(argv, dataflow.Literal(word))
			}
		}
		if len(argv) > 0 && r.Knows(argv[0].Text) {
			piped = r.Command(argv, piped)
		}
	}
	d := r.Draft("shell", table.Meaning{Action: "run", Effects: operation.Executes})
	d.Mentions(text)
	d.Ask = d.HasAddress()
	d.Emit()
	if d.Ask && slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(text), lexical.IsSeparator), r.Verbs().Lists["evaluator"].Matches) {
		r.Execute("shell", dataflow.Value{From: &dataflow.Origin{URLs: d.Values(operation.URL)}}, dataflow.Value{})
	}
	return piped
}
