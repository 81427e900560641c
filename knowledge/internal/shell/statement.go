package shell

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"mvdan.cc/sh/v3/syntax"
)

func sourceOf(r *reading.Reader, node syntax.Node) string {
	end := min(int(node.End().Offset()), len(r.Source))
	return r.Source[min(int(node.Pos().Offset()), end):end]
}

func readStatements(r *reading.Reader, list []*syntax.Stmt, stdin dataflow.Value) dataflow.Value {
	printed := make([]dataflow.Value, len(list))
	for i, s := range list {
		printed[i] = readStatement(r, s, stdin)
	}
	return dataflow.JoinValues(printed, "")
}

func readStatement(r *reading.Reader, s *syntax.Stmt, stdin dataflow.Value) dataflow.Value {
	if s == nil || !r.Enter() {
		return dataflow.Value{}
	}
	defer r.Leave()
	defer r.Reading(strings.TrimRight(sourceOf(r, s), "; \n"))()
	for _, redirect := range s.Redirs {
		stdin = redirectInput(r, redirect, stdin)
	}
	out := readCompound(r, s.Cmd, stdin)
	if !r.Afford(len(out.Text)) {
		out.Text = ""
	}
	printed := out
	for _, redirect := range s.Redirs {
		if redirectOutput(r, redirect, out) {
			printed = dataflow.Value{}
		}
	}
	return printed
}

func readCompound(r *reading.Reader, cmd syntax.Command, stdin dataflow.Value) dataflow.Value {
	switch c := cmd.(type) {
	case nil:
		return stdin
	case *syntax.CallExpr:
		return readCall(r, c, stdin)
	case *syntax.BinaryCmd:
		return readChain(r, c, stdin)
	case *syntax.Subshell:
		defer r.Within("")()
		return readStatements(r, c.Stmts, stdin)
	case *syntax.ForClause:
		return readLoop(r, c, stdin)
	case *syntax.DeclClause:
		return declare(r, c)
	case *syntax.FuncDecl:
		if c.Name != nil {
			f := &reading.Function{Body: c.Body, Source: r.Source}
			table.Put(&r.Functions, c.Name.Value, f)
			r.Declared = append(r.Declared, f)
			return dataflow.Value{}
		}
	}
	return readNested(r, cmd, stdin)
}

// readNested reads every statement within a node, as if all branches were taken.
func readNested(r *reading.Reader, node syntax.Node, stdin dataflow.Value) dataflow.Value {
	var printed []dataflow.Value
	syntax.Walk(node, func(n syntax.Node) bool {
		if s, ok := n.(*syntax.Stmt); ok {
			printed = append(printed, readStatement(r, s, stdin))
			return false
		}
		r.Steps++
		r.Cut = r.Cut || r.Steps > reading.StepLimit
		return r.Steps <= reading.StepLimit
	})
	return dataflow.JoinValues(printed, "")
}

// readChain reads a && b | c. The parser nests these leftwards, without limit.
func readChain(r *reading.Reader, c *syntax.BinaryCmd, stdin dataflow.Value) dataflow.Value {
	links := []*syntax.BinaryCmd{c}
	for {
		left, ok := c.X.Cmd.(*syntax.BinaryCmd)
		if !ok || len(c.X.Redirs) > 0 {
			break
		}
		c = left
		links = append(links, c)
	}
	printed := []dataflow.Value{readStatement(r, c.X, stdin)}
	for _, link := range slices.Backward(links) {
		if link.Op == syntax.Pipe || link.Op == syntax.PipeAll {
			printed = []dataflow.Value{readStatement(r, link.Y, dataflow.JoinValues(printed, ""))}
		} else {
			printed = append(printed, readStatement(r, link.Y, stdin))
		}
	}
	return dataflow.JoinValues(printed, "")
}

// readLoop reads the body once for each item.
func readLoop(r *reading.Reader, c *syntax.ForClause, stdin dataflow.Value) dataflow.Value {
	each, ok := c.Loop.(*syntax.WordIter)
	if !ok || len(each.Items) == 0 {
		return readNested(r, c, stdin)
	}
	var printed []dataflow.Value
	for _, item := range expandWords(r, each.Items) {
		table.Put(&r.Vars, each.Name.Value, item)
		printed = append(printed, readStatements(r, c.Do, stdin))
	}
	return dataflow.JoinValues(printed, "")
}

func readCall(r *reading.Reader, c *syntax.CallExpr, stdin dataflow.Value) dataflow.Value {
	for _, a := range c.Assigns {
		assign(r, a)
	}
	if name := powerShellTarget(c); name != "" {
		argv := expandWords(r, c.Args[2:])
		v := dataflow.JoinValues(argv, " ")
		if len(argv) > 0 && c.Args[2].Lit() != "" {
			v = r.Command(argv, stdin)
			v = dataflow.Value{Text: cmp.Or(v.Text, "$"+name), From: v.From.Join(dataflow.Computed)}
		}
		SetVariable(r, name, v)
		return v
	}
	argv := expandWords(r, c.Args)
	if len(argv) == 0 {
		return dataflow.Value{}
	}
	if f := r.Functions[argv[0].Text]; f != nil && !f.Running {
		return callFunction(r, f, argv[1:], stdin)
	}
	return r.Command(argv, stdin)
}

// powerShellTarget gives the variable of "$name = ...", which the parser takes for a command.
func powerShellTarget(c *syntax.CallExpr) string {
	if len(c.Args) < 3 || len(c.Args[0].Parts) > 2 || c.Args[1].Lit() != "=" {
		return ""
	}
	p, ok := c.Args[0].Parts[0].(*syntax.ParamExp)
	if !ok || p.Param == nil {
		return ""
	}
	if name, ok := c.Args[0].Parts[len(c.Args[0].Parts)-1].(*syntax.Lit); ok {
		return strings.TrimPrefix(name.Value, ":") // $env:NAME
	}
	return p.Param.Value
}

func callFunction(r *reading.Reader, f *reading.Function, args []dataflow.Value, stdin dataflow.Value) dataflow.Value {
	outer := r.Source
	r.Source, f.Called, f.Running = f.Source, true, true
	r.SetParameters(args)
	out := readStatement(r, f.Body, stdin)
	r.Source, f.Running = outer, false
	return out
}

// declare reads export and its kin, which print every variable if given none.
func declare(r *reading.Reader, c *syntax.DeclClause) dataflow.Value {
	named := false
	for _, a := range c.Args {
		named = named || a.Name != nil || a.Value != nil && !strings.HasPrefix(a.Value.Lit(), "-")
		assign(r, a)
	}
	if named || c.Variant.Value == "local" {
		return dataflow.Value{}
	}
	return r.Command([]dataflow.Value{dataflow.Literal("printenv")}, dataflow.Value{})
}

func assign(r *reading.Reader, a *syntax.Assign) {
	if a.Name == nil || a.Naked {
		readNested(r, a, dataflow.Value{})
		return
	}
	if a.Index != nil {
		readNested(r, a.Index, dataflow.Value{})
	}
	v := expandWord(r, a.Value)
	if a.Array != nil {
		var items []dataflow.Value
		for _, e := range a.Array.Elems {
			items = append(items, expandWord(r, e.Value))
		}
		v = dataflow.JoinValues(items, " ")
	}
	if a.Append {
		v = dataflow.JoinValues([]dataflow.Value{r.Vars[a.Name.Value], v}, "")
	}
	SetVariable(r, a.Name.Value, v)
}

// SetVariable also reports a variable that turns a safeguard off.
func SetVariable(r *reading.Reader, name string, v dataflow.Value) {
	table.Put(&r.Vars, name, v)
	if d := r.Draft("export", table.Meaning{Action: "update"}); edits.JudgeSetting(d, name+"="+v.Text) {
		d.Emit()
	}
}
