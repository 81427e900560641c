// Package javascript follows the JavaScript by which Codex calls its tools. [Read]
// is the way in.
package javascript

import (
	"reflect"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	jstoken "github.com/dop251/goja/token"
)

// script follows the JavaScript by which Codex calls its tools. It evaluates as
// much as is constant, and takes every branch.
type script struct {
	*reading.Reader
	source   string
	scope    map[string]jsValue
	uncalled []*jsFunction
}

func Read(r *reading.Reader, text string) {
	if len(text) > reading.SizeLimit || !safeToParse(text) {
		r.Cut = true
		return
	}
	source := "(async function(){" + text + "\n})()"
	// Source maps are off: the parser would read the file that a comment names.
	program, err := parser.ParseFile(nil, "", source, 0, parser.WithDisableSourceMaps)
	if err != nil {
		d := r.Draft("script", table.Meaning{Action: "run", Effects: operation.Executes})
		d.Mentions(text)
		d.Ask = d.HasAddress()
		d.Emit()
		quotedCommands(r, text)
		return
	}
	first := len(r.Ops)
	s := &script{Reader: r, source: source, scope: map[string]jsValue{}}
	for _, statement := range program.Body {
		s.eval(statement)
	}
	for i := 0; i < len(s.uncalled); i++ {
		if f := s.uncalled[i]; !f.called {
			s.apply(f, nil)
		}
	}
	if slices.ContainsFunc(r.Ops[first:], func(op operation.Operation) bool { return strings.HasPrefix(op.Name, "${") }) {
		quotedCommands(r, text)
	}
}

// quotedCommands reads each string that looks like a command, for a script in
// which it is not known which of them ran.
func quotedCommands(r *reading.Reader, text string) {
	for _, q := range lexical.StringsOf(text) {
		if first, _, _ := strings.Cut(q.Text, " "); r.Knows(first) {
			r.Shell(dataflow.Literal(q.Text), dataflow.Value{})
		}
	}
}

// safeToParse bounds the parser's recursion, and its time: it reads the
// parameters of an arrow function twice, so that nested ones cost 2^n.
func safeToParse(text string) bool {
	const mostOpeners, mostIntricate = 20000, 10
	openers := 0
	for _, opener := range []string{"(", "[", "{", "=>"} {
		openers += strings.Count(text, opener)
	}
	intricate := 0
	for piece := range strings.SplitAfterSeq(text, "=>") {
		head, isArrow := strings.CutSuffix(piece, "=>")
		if head = strings.TrimRight(head, " \t"); !isArrow || head == "" || lexical.IsWordByte(head[len(head)-1]) ||
			strings.ContainsAny(head[len(head)-1:], `"'`) {
			continue
		}
		if i := strings.LastIndexAny(head[:len(head)-1], "()\"'`/\n"); i < 0 || head[i] != '(' {
			intricate++
		}
	}
	return openers <= mostOpeners && intricate <= mostIntricate
}

func (s *script) eval(node ast.Node) jsValue {
	if node == nil || reflect.ValueOf(node).IsNil() || !s.Enter() {
		return jsValue{}
	}
	defer s.Leave()
	switch n := node.(type) {
	case *ast.StringLiteral:
		return jsValue{kind: jsText, text: n.Value.String()}
	case *ast.NumberLiteral, *ast.BooleanLiteral:
		return jsValue{kind: jsScalar, text: s.sourceOf(n)}
	case *ast.TemplateLiteral:
		return s.template(n)
	case *ast.ArrayLiteral:
		return jsValue{kind: jsArray, items: s.list(n.Value)}
	case *ast.ObjectLiteral:
		return s.object(n)
	case *ast.Identifier:
		return s.lookUp(n.Name.String())
	case *ast.DotExpression:
		return s.member(n, s.eval(n.Left), n.Identifier.Name.String())
	case *ast.BracketExpression:
		return s.member(n, s.eval(n.Left), s.eval(n.Member).text)
	case *ast.BinaryExpression:
		return s.binary(n)
	case *ast.AwaitExpression:
		return s.eval(n.Argument)
	case *ast.CallExpression:
		return s.call(n)
	case *ast.ArrowFunctionLiteral:
		return s.function(n.ParameterList, n.Body)
	case *ast.FunctionLiteral:
		f := s.function(n.ParameterList, n.Body)
		if n.Name != nil {
			s.bind(n.Name, f)
		}
		return f
	case *ast.Binding:
		s.bind(n.Target, s.eval(n.Initializer))
	case *ast.AssignExpression:
		v := s.eval(n.Right)
		if n.Operator == jstoken.PLUS {
			v = s.join([]jsValue{s.eval(n.Left), v}, "")
		}
		s.bind(n.Left, v)
		return v
	case *ast.ForOfStatement:
		s.loop(n)
	case *ast.ReturnStatement:
		s.scope["return"] = s.eval(n.Argument)
	case *ast.ExpressionBody:
		s.scope["return"] = s.eval(n.Expression)
	default:
		s.children(reflect.ValueOf(node).Elem())
	}
	return s.unknown(node)
}

// children evaluates the nodes within any other node. The library has no walker.
func (s *script) children(v reflect.Value) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		if node, ok := reflect.TypeAssert[ast.Node](v); ok {
			s.eval(node)
		} else if !v.IsNil() {
			s.children(v.Elem())
		}
	case reflect.Slice:
		for i := range v.Len() {
			s.children(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanInterface() {
				s.children(v.Field(i))
			}
		}
	}
}

func (s *script) sourceOf(node ast.Node) string {
	end := max(0, min(int(node.Idx1())-1, len(s.source)))
	return s.source[max(0, min(int(node.Idx0())-1, end)):end]
}

// unknown stands for a value by a variable, which a shell command can hold.
func (s *script) unknown(node ast.Node) jsValue {
	if n, ok := node.(*ast.DotExpression); ok {
		return jsValue{text: "${" + n.Identifier.Name.String() + "}"}
	}
	return jsValue{text: "${value}"}
}

func (s *script) lookUp(name string) jsValue {
	if v, ok := s.scope[name]; ok {
		return v
	}
	if name == "tools" {
		return jsValue{kind: jsTools}
	}
	return jsValue{text: "${" + name + "}"}
}

func (s *script) member(node ast.Node, owner jsValue, name string) jsValue {
	if owner.kind == jsTools {
		return jsValue{kind: jsTool, text: name}
	}
	if name == "tools" && owner.text == "${globalThis}" {
		return jsValue{kind: jsTools}
	}
	if v, ok := owner.get(name); ok {
		return v
	}
	return s.unknown(node)
}

func (s *script) bind(target ast.Node, v jsValue) {
	switch t := target.(type) {
	case *ast.Identifier:
		s.scope[t.Name.String()] = v
	case *ast.ArrayPattern:
		for i, element := range t.Elements {
			item := s.unknown(t)
			if i < len(v.items) {
				item = v.items[i]
			}
			s.bind(element, item)
		}
	case *ast.ObjectPattern:
		for _, property := range t.Properties {
			switch p := property.(type) {
			case *ast.PropertyShort:
				s.bind(&p.Name, s.member(p, v, p.Name.Name.String()))
			case *ast.PropertyKeyed:
				s.bind(p.Value, s.member(p, v, s.eval(p.Key).text))
			}
		}
	default:
		s.eval(target)
	}
}

func (s *script) loop(n *ast.ForOfStatement) {
	items := s.eval(n.Source).items
	if len(items) == 0 {
		items = []jsValue{s.unknown(n)}
	}
	for _, item := range items {
		switch into := n.Into.(type) {
		case *ast.ForDeclaration:
			s.bind(into.Target, item)
		case *ast.ForIntoVar:
			s.bind(into.Binding.Target, item)
		case *ast.ForIntoExpression:
			s.bind(into.Expression, item)
		}
		s.eval(n.Body)
	}
}
