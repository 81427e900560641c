package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// reading sets the text of the operations to come, until the result is called.
func (r *reader) reading(text string) (restore func()) {
	outer := r.text
	r.text = text
	return func() { r.text = outer }
}

func (r *reader) sourceOf(node syntax.Node) string {
	end := min(int(node.End().Offset()), len(r.source))
	return r.source[min(int(node.Pos().Offset()), end):end]
}

func (r *reader) statements(list []*syntax.Stmt, stdin value) value {
	printed := make([]value, len(list))
	for i, s := range list {
		printed[i] = r.statement(s, stdin)
	}
	return joinValues(printed, "")
}

func (r *reader) statement(s *syntax.Stmt, stdin value) value {
	if s == nil || !r.enter() {
		return value{}
	}
	defer r.leave()
	defer r.reading(strings.TrimRight(r.sourceOf(s), "; \n"))()
	for _, redirect := range s.Redirs {
		stdin = r.redirectInput(redirect, stdin)
	}
	out := r.compound(s.Cmd, stdin)
	if !r.afford(len(out.text)) {
		out.text = ""
	}
	printed := out
	for _, redirect := range s.Redirs {
		if r.redirectOutput(redirect, out) {
			printed = value{}
		}
	}
	return printed
}

func (r *reader) compound(cmd syntax.Command, stdin value) value {
	switch c := cmd.(type) {
	case nil:
		return stdin
	case *syntax.CallExpr:
		return r.call(c, stdin)
	case *syntax.BinaryCmd:
		return r.chain(c, stdin)
	case *syntax.Subshell:
		defer r.within("")()
		return r.statements(c.Stmts, stdin)
	case *syntax.ForClause:
		return r.loop(c, stdin)
	case *syntax.DeclClause:
		return r.declare(c)
	case *syntax.FuncDecl:
		if c.Name != nil {
			f := &function{body: c.Body, source: r.source}
			put(&r.functions, c.Name.Value, f)
			r.declared = append(r.declared, f)
			return value{}
		}
	}
	return r.nested(cmd, stdin)
}

// nested reads every statement within a node, as if all branches were taken.
func (r *reader) nested(node syntax.Node, stdin value) value {
	var printed []value
	syntax.Walk(node, func(n syntax.Node) bool {
		if s, ok := n.(*syntax.Stmt); ok {
			printed = append(printed, r.statement(s, stdin))
			return false
		}
		r.steps++
		r.cut = r.cut || r.steps > stepLimit
		return r.steps <= stepLimit
	})
	return joinValues(printed, "")
}

// chain reads a && b | c. The parser nests these leftwards, without limit.
func (r *reader) chain(c *syntax.BinaryCmd, stdin value) value {
	links := []*syntax.BinaryCmd{c}
	for {
		left, ok := c.X.Cmd.(*syntax.BinaryCmd)
		if !ok || len(c.X.Redirs) > 0 {
			break
		}
		c = left
		links = append(links, c)
	}
	printed := []value{r.statement(c.X, stdin)}
	for _, link := range slices.Backward(links) {
		if link.Op == syntax.Pipe || link.Op == syntax.PipeAll {
			printed = []value{r.statement(link.Y, joinValues(printed, ""))}
		} else {
			printed = append(printed, r.statement(link.Y, stdin))
		}
	}
	return joinValues(printed, "")
}

// loop reads the body once for each item.
func (r *reader) loop(c *syntax.ForClause, stdin value) value {
	each, ok := c.Loop.(*syntax.WordIter)
	if !ok || len(each.Items) == 0 {
		return r.nested(c, stdin)
	}
	var printed []value
	for _, item := range r.words(each.Items) {
		put(&r.vars, each.Name.Value, item)
		printed = append(printed, r.statements(c.Do, stdin))
	}
	return joinValues(printed, "")
}

// within changes directory until the result is called.
func (r *reader) within(dir string) (restore func()) {
	outer := r.cwd
	r.cwd = resolve(r.cwd, dir)
	return func() { r.cwd = outer }
}

func (r *reader) call(c *syntax.CallExpr, stdin value) value {
	for _, a := range c.Assigns {
		r.assign(a)
	}
	if name := powerShellTarget(c); name != "" {
		argv := r.words(c.Args[2:])
		v := joinValues(argv, " ")
		if len(argv) > 0 && c.Args[2].Lit() != "" {
			v = r.command(argv, stdin)
			v = value{cmp.Or(v.text, "$"+name), v.from.join(computed)}
		}
		r.setVariable(name, v)
		return v
	}
	argv := r.words(c.Args)
	if len(argv) == 0 {
		return value{}
	}
	if f := r.functions[argv[0].text]; f != nil && !f.running {
		return r.callFunction(f, argv[1:], stdin)
	}
	return r.command(argv, stdin)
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

func (r *reader) callFunction(f *function, args []value, stdin value) value {
	outer := r.source
	r.source, f.called, f.running = f.source, true, true
	r.setParameters(args)
	out := r.statement(f.body, stdin)
	r.source, f.running = outer, false
	return out
}

func (r *reader) setParameters(args []value) {
	for i, arg := range args[:min(len(args), 9)] {
		put(&r.vars, strconv.Itoa(i+1), arg)
	}
	if len(args) > 0 {
		all := joinValues(args, " ")
		r.vars["@"], r.vars["*"] = all, all
	}
}

// declare reads export and its kin, which print every variable if given none.
func (r *reader) declare(c *syntax.DeclClause) value {
	named := false
	for _, a := range c.Args {
		named = named || a.Name != nil || a.Value != nil && !strings.HasPrefix(a.Value.Lit(), "-")
		r.assign(a)
	}
	if named || c.Variant.Value == "local" {
		return value{}
	}
	return r.command([]value{literal("printenv")}, value{})
}

func (r *reader) assign(a *syntax.Assign) {
	if a.Name == nil || a.Naked {
		r.nested(a, value{})
		return
	}
	if a.Index != nil {
		r.nested(a.Index, value{})
	}
	v := r.word(a.Value)
	if a.Array != nil {
		var items []value
		for _, e := range a.Array.Elems {
			items = append(items, r.word(e.Value))
		}
		v = joinValues(items, " ")
	}
	if a.Append {
		v = joinValues([]value{r.vars[a.Name.Value], v}, "")
	}
	r.setVariable(a.Name.Value, v)
}

// setVariable also reports a variable that turns a safeguard off.
func (r *reader) setVariable(name string, v value) {
	put(&r.vars, name, v)
	if d := r.draft("export", meaning{action: "update"}); d.setting(name + "=" + v.text) {
		d.emit()
	}
}
