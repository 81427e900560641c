package mask

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// LearnJSON remembers the secrets in a JSON document.
func (m *Masker) LearnJSON(doc []byte) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.learnJSON(string(doc))
}

// JSON masks the keys, strings and numbers of a JSON document. Their order and
// nesting stay; a masked number becomes a string.
func (m *Masker) JSON(doc []byte) []byte {
	if m == nil {
		return doc
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	all := m.learnJSON(string(doc))
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	copied := 0
	for _, v := range all {
		if secrets := m.find(v.text, v.secrets()...); len(secrets) > 0 {
			out.Write(doc[copied:v.start])
			_ = encoder.Encode(m.replace(v.text, span{0, len(v.text)}, secrets)) // a string always encodes
			out.Truncate(out.Len() - len("\n"))
			copied = v.end
		}
	}
	if copied == 0 {
		return doc
	}
	return append(out.Bytes(), doc[copied:]...)
}

func (m *Masker) learnJSON(doc string) []scalar {
	all := scalars(doc)
	// A list of arguments is a command, and a value may come before its name.
	d := detector{s: doc}
	for _, v := range all {
		if word := (span{v.start + 1, v.end - 1}); v.end-v.start == len(v.text)+2 && v.text != "" {
			d.command(word)
			if k := kindOf(v.text); k != harmless {
				d.neighbour(word, k)
			}
		}
	}
	for _, at := range d.found {
		if i, _ := slices.BinarySearchFunc(all, at.start, func(v scalar, start int) int { return v.end - 1 - start }); i < len(all) {
			all[i].placed(at)
		}
	}
	for _, v := range all {
		for _, at := range v.secrets() {
			m.known.add(v.text[at.start:at.end])
		}
		m.learn(v.text, views(v.text))
	}
	return all
}

// scalar is a key, string or number of a document, with the kind of its name.
type scalar struct {
	span
	text string
	kind kind
	// part is the secret in the text that other values give away, if any.
	part span
}

// placed takes a secret by its place in the document. Escapes shift places, so
// a string that has any is taken whole.
func (v *scalar) placed(at span) {
	if v.part = (span{0, len(v.text)}); v.end-v.start == len(v.text)+2 && at.start > v.start && at.end < v.end {
		v.part = span{at.start - v.start - 1, at.end - v.start - 1}
	}
}

// secrets returns the whole value if its name makes it a secret. A header's
// credentials are only learned, so that its scheme stays readable.
func (v scalar) secrets() []span {
	if v.kind == header {
		d := detector{s: v.text}
		d.header(span{0, len(v.text)})
		return d.found
	}
	if v.kind.admits(v.text) {
		return []span{{0, len(v.text)}}
	}
	if v.part.end > 0 {
		return []span{v.part}
	}
	return nil
}

// scalars lexes a document without recursion, so no nesting is too deep.
func scalars(doc string) []scalar {
	var all []scalar
	var n naming
	for i := 0; i < len(doc); {
		v := scalar{span: span{i, i + 1}}
		switch c := doc[i]; {
		case c == '"':
			v.end, v.text = stringAt(doc, i)
		case isDigit(c) || c == '-':
			v.end = skip(doc, i, func(c byte) bool { return isDotted(c) || c == '+' })
			v.text = doc[i:v.end]
		default:
			n.punctuation(c)
			i++
			continue
		}
		if i = v.end; byteAt(doc, skip(doc, i, isSpace)) == ':' {
			n.key(v.text)
		} else {
			v.kind = n.value(v.text)
		}
		all = append(all, v)
	}
	return all
}

// naming follows what names the next value of a document.
type naming struct {
	byKey   kind
	byLabel kind // {"name": "DB_PASSWORD", "value": "x"}
	byFlag  kind // ["--password", "x"]
	// fields is the last list, whose items name those of the next:
	// {"fields": ["user", "password"], "values": ["bob", "x"]}
	fields, items []kind
	inList        bool
}

func (n *naming) punctuation(c byte) {
	switch c {
	case '}':
		*n = naming{}
	case '[':
		n.items, n.inList = nil, true
	case ']':
		n.fields, n.inList = n.items, false
	}
}

func (n *naming) key(name string) {
	if n.byKey, n.byFlag, n.inList = kindOf(name), harmless, false; among(name, "value", "text") {
		n.byKey = n.byLabel
	}
	if len(n.fields) > 0 && !strings.Contains(strings.ToLower(name), "value") {
		n.fields = nil
	}
}

// value returns the kind of a value, and notes what it may name in turn.
func (n *naming) value(text string) kind {
	own, names := max(n.byKey, n.byFlag), harmless
	n.byFlag = harmless
	if k := kindOf(text); strings.HasPrefix(text, "--") && !strings.Contains(text, "=") {
		n.byFlag = k
	} else if k != harmless && strings.Count(text, " ") < 3 && !strings.ContainsAny(text, "./") {
		if names = k; strings.Contains(strings.ToLower(text), "password") {
			names = password // as in "password_input"
		}
		n.byLabel = names
	}
	if n.inList {
		if len(n.items) < len(n.fields) {
			own = max(own, n.fields[len(n.items)])
		}
		n.items = append(n.items, names)
	}
	return own
}

// stringAt returns the end and the value of the string that starts at i.
func stringAt(doc string, i int) (end int, text string) {
	escaped := false
	for end = i + 1; end < len(doc) && doc[end] != '"'; end++ {
		if doc[end] == '\\' {
			escaped = true
			end++
		}
	}
	if end >= len(doc) {
		return len(doc), doc[i+1:]
	}
	if !escaped || json.Unmarshal([]byte(doc[i:end+1]), &text) != nil {
		text = doc[i+1 : end]
	}
	return end + 1, text
}
