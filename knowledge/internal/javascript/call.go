package javascript

import (
	"maps"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
	"github.com/dop251/goja/ast"
)

func (s *script) function(parameters *ast.ParameterList, body ast.Node) jsValue {
	f := &jsFunction{parameters: parameters, body: body}
	s.uncalled = append(s.uncalled, f)
	return jsValue{function: f, text: "${function}"}
}

func (s *script) apply(f *jsFunction, args []jsValue) jsValue {
	if f.running || !s.Afford(64*len(s.scope)) {
		return s.unknown(f.body)
	}
	f.called, f.running = true, true
	outer := maps.Clone(s.scope)
	s.scope["return"] = s.unknown(f.body)
	for i, parameter := range f.parameters.List {
		v := s.eval(parameter.Initializer)
		if i < len(args) {
			v = args[i]
		} else if parameter.Initializer == nil {
			v = s.unknown(f.body)
		}
		s.bind(parameter.Target, v)
	}
	s.eval(f.body)
	result := s.scope["return"]
	// Its own variables stay, for the functions that it made.
	maps.Copy(s.scope, outer)
	f.running = false
	return result
}

func (s *script) call(n *ast.CallExpression) jsValue {
	var owner, callee jsValue
	method := ""
	if dot, ok := n.Callee.(*ast.DotExpression); ok {
		owner, method = s.eval(dot.Left), dot.Identifier.Name.String()
		callee = s.member(dot, owner, method)
	} else {
		callee = s.eval(n.Callee)
	}
	args := append(s.list(n.ArgumentList), jsValue{})
	switch first := args[0]; {
	case callee.kind == jsTool:
		s.callTool(callee.text, first)
	case callee.function != nil:
		return s.apply(callee.function, args[:len(args)-1])
	case owner.kind == jsArray && first.function != nil:
		mapped := jsValue{kind: jsArray}
		for _, item := range owner.items {
			mapped.items = append(mapped.items, s.apply(first.function, []jsValue{item}))
		}
		if method == "map" {
			return mapped
		}
		return owner
	case owner.kind == jsArray && method == "join":
		return s.join(owner.items, first.text)
	case owner.kind == jsText && strings.HasPrefix(method, "trim"):
		return owner
	case method == "stringify":
		return jsValue{kind: jsText, text: s.json(first)}
	case method == "entries" && first.kind == jsObject:
		return first.entries()
	case callee.text == "${eval}":
		if s.Afford(len(first.text)) {
			Read(s.Reader, first.text)
		}
	}
	return s.unknown(n)
}

func (s *script) callTool(name string, argument jsValue) {
	arguments := argument.text
	if argument.kind == jsObject {
		arguments = s.json(argument)
	}
	if !s.Afford(len(arguments)) || s.Tool(name, arguments) {
		return
	}
	if argument.kind != jsObject {
		arguments = "{}"
	}
	var ops []operation.Operation
	if s.Env.Other != nil {
		ops = slices.Clone(s.Env.Other(name, arguments))
	}
	if len(ops) == 0 {
		d := s.Draft(name, table.Meaning{Action: "run", Effects: operation.Executes})
		d.Text = name + "(" + arguments + ")"
		d.Add(operation.Detail, "", arguments)
		d.Emit()
	}
	for _, op := range ops {
		if op.Text == "" {
			op.Text = name + "(" + arguments + ")"
		}
		s.Ops = append(s.Ops, op)
	}
}
