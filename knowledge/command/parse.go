package command

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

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

func parseShell(text string) (*syntax.File, error) {
	parser := parsers.Get().(*syntax.Parser)
	defer parsers.Put(parser)
	return parser.Parse(&shallowReader{Reader: strings.NewReader(text)}, "")
}

// shell reads a script and returns what it prints.
func (r *reader) shell(script, stdin value) value {
	if len(script.text) > sizeLimit || !r.afford(len(script.text)) {
		r.cut = true
		return value{}
	}
	text := script.text
	file, err := parseShell(text)
	if errors.Is(err, errTooDeep) {
		r.cut = true
		return value{}
	}
	if err != nil {
		return r.salvage(text)
	}
	outer := r.source
	r.source = text
	defer func() { r.source = outer }()
	first := len(r.declared)
	out := r.statements(file.Stmts, stdin)
	// A function that is not called here may be called later.
	for i := first; i < len(r.declared); i++ {
		if f := r.declared[i]; !f.called {
			r.callFunction(f, nil, value{})
		}
	}
	r.declared = r.declared[:first]
	return out
}

// salvage reads what the parser refused: line by line, and a line that is still
// refused as plain words between separators.
func (r *reader) salvage(text string) value {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		for line := range strings.Lines(text) {
			r.shell(literal(line), value{})
		}
		return value{}
	}
	defer r.reading(strings.TrimSpace(text))()
	var piped value
	if isDotNet(text) {
		piped = r.code(literal(text), value{}) // PowerShell's calls to .NET
	}
	for part := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(";|&(){}`", c) }) {
		var argv []value
		for word := range strings.FieldsSeq(part) {
			if word = strings.Trim(word, `"'`); word != "" && (argv != nil || !syntax.IsKeyword(word) && word[0] != '$' && word != "=") {
				argv = append(argv, literal(word))
			}
		}
		if len(argv) > 0 && r.Knows(argv[0].text) {
			piped = r.command(argv, piped)
		}
	}
	d := r.draft("shell", meaning{action: "run", effects: operation.Executes})
	d.mentions(text)
	d.ask = d.hasAddress()
	d.emit()
	if d.ask && slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(text), isSeparator), r.verbs().lists["evaluator"].matches) {
		r.execute("shell", value{from: &origin{urls: d.Values(operation.URL)}}, value{})
	}
	return piped
}

func isDotNet(text string) bool {
	return strings.Contains(text, "]::") || strings.Contains(strings.ToLower(text), "new-object")
}
