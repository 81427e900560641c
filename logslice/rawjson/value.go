package rawjson

import (
	"iter"
	"strconv"
	"strings"
)

// Value is a piece of JSON, still encoded. The zero Value is absent, and every
// method accepts it.
type Value struct {
	src   string
	nodes []node
	// repeated marks the values of a repeated key, gathered as an array.
	repeated bool
}

func (v Value) first() byte {
	switch {
	case len(v.nodes) == 0:
		return 0
	case v.repeated:
		return '['
	}
	return v.nodes[0].first
}

// Exists reports whether the value is present and not null.
func (v Value) Exists() bool { c := v.first(); return c != 0 && c != 'n' }

// IsNull reports whether the value is an explicit null.
func (v Value) IsNull() bool { return v.first() == 'n' }

// IsObject reports whether the value is an object.
func (v Value) IsObject() bool { return v.first() == '{' }

// IsArray reports whether the value is an array.
func (v Value) IsArray() bool { return v.first() == '[' }

// IsString reports whether the value is a string.
func (v Value) IsString() bool { return v.first() == '"' }

// IsTrue reports whether the value is true.
func (v Value) IsTrue() bool { return v.first() == 't' }

// Raw returns the value as it is written.
func (v Value) Raw() string {
	if len(v.nodes) == 0 {
		return ""
	}
	return v.src[v.nodes[0].start:v.nodes[0].end]
}

// Span returns the offsets in the scanned text of the value's start and end.
func (v Value) Span() (start, end int) {
	if len(v.nodes) == 0 {
		return 0, 0
	}
	return int(v.nodes[0].start), int(v.nodes[0].end)
}

// Line returns the line on which the value starts.
func (v Value) Line() int {
	if len(v.nodes) == 0 {
		return 0
	}
	return int(v.nodes[0].line)
}

// EndLine returns the line on which the value ends.
func (v Value) EndLine() int {
	if len(v.nodes) == 0 {
		return 0
	}
	last := v.nodes[len(v.nodes)-1]
	if len(v.nodes) > 1 && last.size == 1 && last.first == '"' {
		return int(last.line) + strings.Count(v.src[last.end:v.nodes[0].end], "\n")
	}
	return int(last.line) + strings.Count(v.src[last.start:v.nodes[0].end], "\n")
}

// String decodes a string. Null gives "", any other value its JSON, and a
// repeated key its values, one a line.
func (v Value) String() string {
	switch {
	case v.repeated:
		var all []string
		for item := range v.Items() {
			all = append(all, item.String())
		}
		return strings.Join(all, "\n")
	case v.IsString():
		return Unescape(strings.TrimSuffix(v.Raw()[1:], `"`))
	case v.Exists():
		return v.Raw()
	}
	return ""
}

// Prefix decodes about the first n bytes of a string.
func (v Value) Prefix(n int) string {
	if raw := v.Raw(); v.IsString() && len(raw) > n+2 {
		return Unescape(raw[1 : n+1])
	}
	return v.String()
}

// Int returns an integer that is written as a number or as a string.
func (v Value) Int() (int64, bool) {
	if !v.Exists() {
		return 0, false
	}
	n, err := strconv.ParseInt(v.String(), 10, 64)
	return n, err == nil
}

func (v Value) child(i int) Value {
	return Value{src: v.src, nodes: v.nodes[i : i+int(v.nodes[i].size)]}
}

func (n *node) key(src string) string {
	if n.keyEscaped {
		return Unescape(src[n.keyStart:n.keyEnd])
	}
	return src[n.keyStart:n.keyEnd]
}

// find returns the index of the first member with a key, at or after from, or 0.
func (v *Value) find(key string, from int) int {
	for i, tag := from, tagOf(key); i < len(v.nodes); {
		n := &v.nodes[i]
		if n.keyTag == tag && n.key(v.src) == key {
			return i
		}
		i += int(n.size)
	}
	return 0
}

// Has reports whether an object has a key, whatever its value.
func (v Value) Has(key string) bool { return v.find(key, 1) != 0 }

// Word returns the text of the first member with a key. It is for names, ids
// and types, which text that comes later in a record must not override.
func (v Value) Word(key string) string {
	if i := v.find(key, 1); i != 0 {
		return v.child(i).String()
	}
	return ""
}

// Get returns an object's member. No value of a repeated key is lost: objects
// are merged, and anything else is gathered as an array.
func (v Value) Get(key string) Value {
	i := v.find(key, 1)
	if i == 0 {
		return Value{}
	}
	if v.find(key, i+int(v.nodes[i].size)) == 0 {
		return v.child(i)
	}
	return v.merge(key, i)
}

func (v Value) merge(key string, i int) Value {
	var values []Value
	objects := true
	for ; i != 0; i = v.find(key, i+int(v.nodes[i].size)) {
		if value := v.child(i); value.Exists() {
			values, objects = append(values, value), objects && value.IsObject()
		}
	}
	if len(values) == 0 {
		return Value{}
	} else if len(values) == 1 {
		return values[0]
	}
	nodes := []node{values[0].nodes[0]}
	for _, value := range values {
		if objects || value.IsArray() {
			nodes = append(nodes, value.nodes[1:]...)
		} else {
			nodes = append(nodes, value.nodes...)
		}
		nodes[0].end = value.nodes[0].end
	}
	nodes[0].size = uint32(len(nodes))
	return Value{src: v.src, nodes: nodes, repeated: !objects}
}

// Any returns the first of the named members that exists.
func (v Value) Any(keys ...string) Value {
	for _, key := range keys {
		if member := v.Get(key); member.Exists() {
			return member
		}
	}
	return Value{}
}

// Members yields the keys and values of an object.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for i := 1; v.IsObject() && i < len(v.nodes); i += int(v.nodes[i].size) {
			if !yield(v.nodes[i].key(v.src), v.child(i)) {
				return
			}
		}
	}
}

// Items yields the items of an array. Any other value that exists is its own
// single item, since logs often write a list of one without the brackets.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if !v.IsArray() {
			if v.Exists() {
				yield(v)
			}
			return
		}
		for i := 1; i < len(v.nodes) && yield(v.child(i)); {
			i += int(v.nodes[i].size)
		}
	}
}

// First returns the first of Items.
func (v Value) First() Value {
	for item := range v.Items() {
		return item
	}
	return Value{}
}

// Walk visits the objects of a value, itself included, in the order of the text.
// An object in an array has the array's key. Where visit returns false, or skip
// is true of a key, it goes no deeper.
func (v Value) Walk(skip func(key string) bool, visit func(key string, object Value) bool) {
	if len(v.nodes) > 0 {
		v.walk(0, "", skip, visit)
	}
}

func (v *Value) walk(at int, key string, skip func(string) bool, visit func(string, Value) bool) {
	isObject := v.nodes[at].first == '{'
	if isObject && !visit(key, v.child(at)) {
		return
	}
	for i, end := at+1, at+int(v.nodes[at].size); i < end; i += int(v.nodes[i].size) {
		if n := &v.nodes[i]; n.size == 1 {
			continue
		} else if isObject {
			key = n.key(v.src)
		}
		if !skip(key) {
			v.walk(i, key, skip, visit)
		}
	}
}
