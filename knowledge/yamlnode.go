package knowledge

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// lineError is a mistake in a user's file.
type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }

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
		if resolved(item).Kind != yaml.ScalarNode {
			return at(item, errors.New("expected a text or a list of texts"))
		}
		if err := visit(resolved(item).Value); err != nil {
			return at(item, err)
		}
	}
	return nil
}
