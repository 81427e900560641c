package reading

import (
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Languages are the readers of what a call can hold. Each can hold any other, so
// they reach one another through here.
type Languages struct {
	Shell   func(r *Reader, script, stdin dataflow.Value) dataflow.Value
	Command func(r *Reader, argv []dataflow.Value, stdin dataflow.Value) dataflow.Value
	Code    func(r *Reader, code, stdin dataflow.Value) dataflow.Value
	SQL     func(r *Reader, text string) dataflow.Value
	Tool    func(r *Reader, name, arguments string) (known bool)
}

// Shell reads a script and returns what it prints.
func (r *Reader) Shell(script, stdin dataflow.Value) dataflow.Value {
	return r.languages.Shell(r, script, stdin)
}

// Command reads one command and returns what it prints.
func (r *Reader) Command(argv []dataflow.Value, stdin dataflow.Value) dataflow.Value {
	return r.languages.Command(r, argv, stdin)
}

// Code reads a program in any other language, and returns what it prints.
func (r *Reader) Code(code, stdin dataflow.Value) dataflow.Value {
	return r.languages.Code(r, code, stdin)
}

// SQL reads statements for a database, and returns what they print.
func (r *Reader) SQL(text string) dataflow.Value { return r.languages.SQL(r, text) }

// Tool reads a call to a built-in tool, and reports whether it is one.
func (r *Reader) Tool(name, arguments string) (known bool) {
	return r.languages.Tool(r, name, arguments)
}

// Execute reads code in a language: "shell", "sql", or "code" for any other.
func (r *Reader) Execute(language string, code, stdin dataflow.Value) dataflow.Value {
	if code.From.IsDownload() {
		d := r.Draft("run download", table.Meaning{
			Action: "install", Effects: operation.Installs | operation.Executes, Ask: true,
			Words: []string{"install", "installer", "script", "download", "run"},
		})
		for _, url := range code.From.URLs {
			d.Add(operation.URL, "", url)
		}
		d.Emit()
	}
	if code.Text == "" || !r.Enter() {
		return dataflow.Value{}
	}
	defer r.Leave()
	switch language {
	case "shell":
		defer r.Within("")()
		return r.Shell(code, stdin)
	case "sql":
		return r.SQL(code.Text)
	}
	return r.Code(code, stdin)
}
