package knowledge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

const (
	fileVersion  = 1
	maxFileBytes = 4 << 20
)

// tool is what a user's file says of the tools whose names match a pattern.
type tool struct {
	pattern string
	rule    command.Rule
	roles   map[string]operation.Role
}

// Load returns the embedded base extended by a user's YAML or JSON file. A
// mistake in the file is reported with its line.
func Load(file string) (*Base, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the knowledge file: %w", err)
	}
	defer func() { _ = f.Close() }()
	content, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the knowledge file: %w", err)
	}
	if len(content) > maxFileBytes {
		return nil, fmt.Errorf("%s: a knowledge file may hold at most %d MiB", file, maxFileBytes>>20)
	}
	return Parse(file, content)
}

// Parse is Load for a file that has been read already.
func Parse(file string, content []byte) (*Base, error) {
	b := embedded()
	b.extra = content
	roots, err := readDocuments(content)
	for i := 0; err == nil && i < len(roots); i++ {
		err = b.extend(roots[i])
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return b, nil
}

func (b *Base) extend(root *yaml.Node) error {
	return eachKey(root, func(key string, value *yaml.Node) error {
		switch key {
		case "version":
			if value.Value != fmt.Sprint(fileVersion) {
				return fmt.Errorf("version %q is not known: this release reads version %d", value.Value, fileVersion)
			}
			return nil
		case "tools":
			return eachKey(value, b.addTool)
		case "programs":
			return eachKey(value, b.addProgram)
		case "actions":
			return eachKey(value, func(name string, says *yaml.Node) error {
				if _, err := b.knownActions([]string{name}); err != nil {
					return err
				}
				return eachItem(says, func(words string) error { return b.addParaphrase(name, words) })
			})
		case "allow":
			return eachKey(value, func(list string, items *yaml.Node) error {
				if list != "domains" && list != "values" {
					return unknownKey(list, "domains, values")
				}
				return eachItem(items, func(item string) error { return b.allow(list, item) })
			})
		case "ignore":
			return b.addIgnores(value)
		}
		return unknownKey(key, "version, tools, programs, actions, allow, ignore")
	})
}

func (b *Base) addParaphrase(action, words string) error {
	parts := strings.Fields(words)
	if len(parts) == 0 || len(parts) > 2 {
		return fmt.Errorf("%q: a paraphrase is one word or two", words)
	}
	if len(b.senses.senses) >= maxSenses {
		return errors.New("too many paraphrases: a file may add about 8,000")
	}
	return b.learnAction(action, "says", []string{strings.Join(parts, "+")})
}

func (b *Base) addTool(pattern string, node *yaml.Node) error {
	if _, err := path.Match(pattern, ""); err != nil {
		return fmt.Errorf("%q is not a name or pattern: %w", pattern, err)
	}
	t := tool{pattern: pattern, roles: map[string]operation.Role{}}
	err := eachKey(node, func(key string, value *yaml.Node) error {
		if key != "arguments" {
			return b.setRule(&t.rule, key, value)
		}
		return eachKey(value, func(name string, role *yaml.Node) error {
			t.roles[name] = operation.Role(role.Value)
			if !slices.Contains(userRoles, role.Value) {
				return fmt.Errorf("unknown role %q: use one of %s", role.Value, strings.Join(userRoles, ", "))
			}
			return nil
		})
	})
	b.tools = append(b.tools, t)
	return err
}

var userRoles = []string{"recipient", "amount", "url", "path", "output", "key", "command", "body", "target", "query", "detail"}

func (b *Base) addProgram(program string, node *yaml.Node) error {
	rule := command.Rule{Program: program}
	err := eachKey(node, func(key string, value *yaml.Node) error { return b.setRule(&rule, key, value) })
	if err == nil && rule.Action == "" {
		return fmt.Errorf("program %q needs an action", program)
	}
	b.commands = b.commands.With(rule)
	return err
}

func (b *Base) setRule(rule *command.Rule, key string, value *yaml.Node) error {
	switch key {
	case "action":
		if value.Kind != yaml.ScalarNode {
			return errors.New("name one action, and put what else it does under effects")
		}
		kind, err := b.knownActions([]string{value.Value})
		rule.Action = value.Value
		rule.Effects |= b.Effects(kind)
		return err
	case "effects":
		return eachItem(value, func(name string) error {
			effect, err := operation.ParseEffects(name)
			rule.Effects |= effect
			return err
		})
	case "words":
		return eachItem(value, func(word string) error {
			rule.Words = append(rule.Words, word)
			return nil
		})
	case "routine":
		if value.Decode(&rule.Routine) != nil {
			return errors.New("routine is true or false")
		}
		return nil
	}
	return unknownKey(key, "action, effects, words, routine, and for a tool arguments")
}

// userTool prefers an exact name, and then the first pattern.
func (b *Base) userTool(name string) *tool {
	var first *tool
	for i := range b.tools {
		t := &b.tools[i]
		if t.pattern == name {
			return t
		}
		if ok, _ := path.Match(t.pattern, name); ok && first == nil {
			first = t
		}
	}
	return first
}

// describe corrects what was inferred of a call with what the user knows.
func (t *tool) describe(b *Base, op operation.Operation) operation.Operation {
	if t.rule.Action != "" {
		op.Action, op.Words, op.Effects, op.Guessed = t.rule.Action, []string{t.rule.Action}, t.rule.Effects, false
		// Whether its files are read or written followed from the inferred action.
		role := operation.Path
		if op.Effects.Has(operation.Writes|operation.Destroys) && !op.Effects.Has(operation.Sends) {
			role = operation.Output
		}
		for i, a := range op.Arguments {
			if a.Role != operation.Path && a.Role != operation.Output {
				continue
			}
			op.Arguments[i].Role = role
			if role == operation.Path && b.commands.Path(a.Value).Has(command.Secret) {
				op.Effects |= operation.ReadsSecret
			}
		}
	}
	op.Effects |= t.rule.Effects
	op.Words = append(op.Words, t.rule.Words...)
	op.Routine = t.rule.Routine
	for i, a := range op.Arguments {
		for name := a.Name; name != ""; name = name[:max(strings.LastIndexByte(name, '.'), 0)] {
			if role, ok := t.roles[name]; ok {
				op.Arguments[i].Role = role
				break
			}
		}
	}
	return op
}
