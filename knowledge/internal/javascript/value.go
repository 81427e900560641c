package javascript

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	jstoken "github.com/dop251/goja/token"
	"github.com/tidwall/gjson"
)

type jsKind int

const (
	jsUnknown jsKind = iota
	jsText
	jsScalar
	jsArray
	jsObject
	jsTools // the object that holds the tools
	jsTool
)

// jsValue is as much as is known of a value in a script.
type jsValue struct {
	kind     jsKind
	text     string
	items    []jsValue
	keys     []string // of an object's items
	function *jsFunction
}

type jsFunction struct {
	parameters      *ast.ParameterList
	body            ast.Node
	called, running bool
}

func (v jsValue) get(name string) (jsValue, bool) {
	if i, err := strconv.Atoi(name); err == nil && v.kind == jsArray && i >= 0 && i < len(v.items) {
		return v.items[i], true
	}
	for i, key := range slices.Backward(v.keys) {
		if key == name {
			return v.items[i], true
		}
	}
	return jsValue{}, false
}

func (v jsValue) entries() jsValue {
	list := jsValue{kind: jsArray}
	for i, key := range v.keys {
		list.items = append(list.items, jsValue{kind: jsArray, items: []jsValue{{kind: jsText, text: key}, v.items[i]}})
	}
	return list
}

// itemCost is what holding one more item counts for against the byte limit.
const itemCost = 128

func (s *script) list(expressions []ast.Expression) []jsValue {
	var items []jsValue
	for _, e := range expressions {
		if spread, ok := e.(*ast.SpreadElement); !ok {
			items = append(items, s.eval(e))
		} else if more := s.eval(spread.Expression).items; s.Afford(itemCost * len(more)) {
			items = append(items, more...)
		}
	}
	return items
}

func (s *script) object(n *ast.ObjectLiteral) jsValue {
	v := jsValue{kind: jsObject}
	for _, property := range n.Value {
		switch p := property.(type) {
		case *ast.PropertyKeyed:
			v.keys, v.items = append(v.keys, s.eval(p.Key).text), append(v.items, s.eval(p.Value))
		case *ast.PropertyShort:
			v.keys, v.items = append(v.keys, p.Name.Name.String()), append(v.items, s.eval(&p.Name))
		case *ast.SpreadElement:
			if other := s.eval(p.Expression); other.kind == jsObject && s.Afford(itemCost*len(other.items)) {
				v.keys, v.items = append(v.keys, other.keys...), append(v.items, other.items...)
			}
		}
	}
	return v
}

func (s *script) template(n *ast.TemplateLiteral) jsValue {
	s.eval(n.Tag)
	var pieces []jsValue
	for i, element := range n.Elements {
		text := element.Literal
		if n.Tag == nil {
			text = element.Parsed.String()
		}
		pieces = append(pieces, jsValue{text: text})
		if i < len(n.Expressions) {
			pieces = append(pieces, s.eval(n.Expressions[i]))
		}
	}
	return s.join(pieces, "")
}

// binary reads a + b + c, which the parser nests leftwards.
func (s *script) binary(n *ast.BinaryExpression) jsValue {
	operands, sum := []ast.Expression{}, true
	var left ast.Expression = n
	for b, ok := n, true; ok; b, ok = left.(*ast.BinaryExpression) {
		operands, left, sum = append(operands, b.Right), b.Left, sum && b.Operator == jstoken.PLUS
	}
	operands = append(operands, left)
	slices.Reverse(operands)
	values := s.list(operands)
	if sum {
		return s.join(values, "")
	}
	// Of a || b, whichever is known is the better guess.
	if i := slices.IndexFunc(values, func(v jsValue) bool { return v.kind != jsUnknown }); i >= 0 {
		return values[i]
	}
	return s.unknown(n)
}

func (s *script) join(items []jsValue, separator string) jsValue {
	var texts []string
	for _, item := range items {
		if s.Afford(len(item.text) + len(separator) + 1) {
			texts = append(texts, item.text)
		}
	}
	return jsValue{kind: jsText, text: strings.Join(texts, separator)}
}

func (s *script) json(v jsValue) string { return string(s.appendJSON(nil, v)) }

func (s *script) appendJSON(out []byte, v jsValue) []byte {
	if !s.Afford(len(v.text)+len(v.items)) || !s.Enter() {
		return append(out, "null"...)
	}
	defer s.Leave()
	if v.kind == jsScalar && gjson.Valid(v.text) {
		return append(out, v.text...)
	}
	if v.kind != jsArray && v.kind != jsObject {
		return gjson.AppendJSONString(out, v.text)
	}
	brackets := "[]"
	if v.kind == jsObject {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, item := range v.items {
		if i > 0 {
			out = append(out, ',')
		}
		if v.kind == jsObject && s.Afford(len(v.keys[i])) {
			out = append(gjson.AppendJSONString(out, v.keys[i]), ':')
		}
		out = s.appendJSON(out, item)
	}
	return append(out, brackets[1])
}
