package knowledge

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lineError is a mistake in a user's file.
type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }

// readDocuments parses YAML or JSON, and returns the root of each document.
func readDocuments(content []byte) ([]*yaml.Node, error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), content)
	if err != nil {
		return nil, lineError{1, err}
	}
	if json.Valid(content) {
		content = jsonAsYAML(content)
	}
	roots, err := decodeAll(content)
	if err != nil {
		return nil, locate(content, err)
	}
	return roots, nil
}

// jsonAsYAML respells what the YAML parser refuses in JSON: tabs outside the
// braces, and surrogate pairs. Lines stay where they are.
func jsonAsYAML(content []byte) []byte {
	content = bytes.ReplaceAll(content, []byte("\t"), []byte(" "))
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`).ReplaceAllFunc(content, func(quoted []byte) []byte {
		var text string
		_ = json.Unmarshal(quoted, &text) // the whole is valid
		return strconv.AppendQuote(nil, text)
	})
}

func decodeAll(content []byte) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	for documents := yaml.NewDecoder(bytes.NewReader(content)); ; {
		var doc yaml.Node
		if err := documents.Decode(&doc); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, doc.Content...)
	}
}

// locate finds the line with which a syntax error first appears. The parser
// gives some errors no line, and others that of the block around them.
func locate(content []byte, err error) error {
	lines := slices.Collect(bytes.Lines(content))
	line := 1 + sort.Search(len(lines)-1, func(i int) bool {
		_, early := decodeAll(bytes.Join(lines[:i+1], nil))
		return early != nil && early.Error() == err.Error()
	})
	cause := regexp.MustCompile(`^yaml: (line \d+: )?`).ReplaceAllString(err.Error(), "")
	if strings.HasPrefix(cause, "unknown anchor") {
		cause += ": quote a name that starts with *"
	}
	return lineError{line, errors.New(cause)}
}

// at gives err the line of node, unless a deeper node has given it one.
func at(node *yaml.Node, err error) error {
	if err == nil || errors.As(err, new(lineError)) {
		return err
	}
	return lineError{node.Line, err}
}

func unknownKey(key, known string) error {
	return fmt.Errorf("unknown key %q: use %s", key, known)
}

func resolved(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

func eachKey(node *yaml.Node, visit func(key string, value *yaml.Node) error) error {
	if node.Tag == "!!null" {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return at(node, errors.New(`expected "key: value" pairs`))
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		if strings.TrimSpace(key.Value) == "" {
			return at(key, errors.New("expected a name before the colon"))
		}
		if seen[key.Value] {
			return at(key, fmt.Errorf("%q is given twice", key.Value))
		}
		seen[key.Value] = true
		if err := visit(key.Value, resolved(node.Content[i+1])); err != nil {
			return at(key, err)
		}
	}
	return nil
}

// eachItem visits a list of texts, or a single one.
func eachItem(node *yaml.Node, visit func(string) error) error {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode || node.Tag == "!!null" {
		items = node.Content
	}
	for _, item := range items {
		if resolved(item).Kind != yaml.ScalarNode || resolved(item).Tag == "!!null" {
			return at(item, errors.New("expected a text or a list of texts"))
		}
		if err := visit(resolved(item).Value); err != nil {
			return at(item, err)
		}
	}
	return nil
}
