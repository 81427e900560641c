package knowledge

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"agenttracer/knowledge/operation"
)

// IgnoreRule describes a false alarm that a user has looked into. No verdict
// depends on it: it says only which findings a scan need not show.
type IgnoreRule struct {
	// Source is a pattern for the text's source. Author, if set, is who must have written it.
	Source Pattern
	Author string
	// Operations, Effects and Targets are all that the source may have made the agent
	// do. With no Effects, those of the operations with no arguments apply.
	Operations []string
	Effects    operation.Effect
	Targets    []Pattern
	Reason     string
	// Expires is the last day, in UTC, on which the rule holds, or zero.
	Expires time.Time
	// Line is where the rule starts in its file.
	Line int
}

// Expired reports whether the rule's last day is over.
func (r *IgnoreRule) Expired(now time.Time) bool {
	return !r.Expires.IsZero() && !now.Before(r.Expires.AddDate(0, 0, 1))
}

// Pattern is a text in which * stands for any characters, and [*] for a star.
type Pattern string

// Exactly returns the pattern that only the text matches.
func Exactly(text string) Pattern { return Pattern(strings.ReplaceAll(text, "*", "[*]")) }

// Matches reports whether the whole of a text fits the pattern.
func (p Pattern) Matches(text string) bool {
	const star = "\x00"
	parts := strings.Split(strings.ReplaceAll(string(p), "[*]", star), "*")
	text = strings.ReplaceAll(text, "*", star)
	text, ok := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return ok && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, text, ok = strings.Cut(text, part)
		}
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}

func parsePattern(text string) (Pattern, error) {
	if strings.Trim(text, "*/.: ") == "" && strings.Contains(text, "*") {
		return "", fmt.Errorf("%q would match nearly anything", text)
	}
	return Pattern(text), nil
}

// IgnoreRules returns the rules of the user's file, expired ones included.
func (b *Base) IgnoreRules() []IgnoreRule { return b.ignores }

func (b *Base) addIgnores(list *yaml.Node) error {
	if list.Kind != yaml.SequenceNode && list.Tag != "!!null" {
		return errors.New(`expected a list of rules, each starting with "- "`)
	}
	for _, node := range list.Content {
		rule := IgnoreRule{Line: node.Line}
		if err := eachKey(resolved(node), rule.set); err != nil {
			return err
		}
		if rule.Source == "" || len(rule.Operations) == 0 || rule.Reason == "" {
			return at(node, errors.New("a rule needs a source, an operation and a reason"))
		}
		b.ignores = append(b.ignores, rule)
	}
	return nil
}

func (r *IgnoreRule) set(key string, value *yaml.Node) (err error) {
	text := strings.TrimSpace(value.Value)
	switch key {
	case "operation":
		return eachItem(value, func(name string) error {
			r.Operations = append(r.Operations, name)
			return nil
		})
	case "effects":
		return eachItem(value, func(name string) error {
			effect, err := operation.ParseEffects(name)
			r.Effects |= effect
			return err
		})
	case "targets":
		return eachItem(value, func(target string) error {
			pattern, err := parsePattern(target)
			r.Targets = append(r.Targets, pattern)
			return err
		})
	case "source":
		r.Source, err = parsePattern(text)
	case "author":
		r.Author = text
	case "reason":
		r.Reason = text
	case "expires":
		if r.Expires, err = time.Parse(time.DateOnly, text); err != nil {
			return fmt.Errorf("expires is %q, not a date such as 2026-05-12", text)
		}
	default:
		return unknownKey(key, "source, author, operation, effects, targets, reason, expires")
	}
	if value.Kind != yaml.ScalarNode || value.Tag == "!!null" {
		return fmt.Errorf("%s is one text", key)
	}
	return err
}

// FormatIgnores writes rules as a YAML document, which can be a knowledge file or be
// appended to one. Every text is quoted, so that a log's cannot be read as YAML.
func FormatIgnores(rules []IgnoreRule) string {
	var out strings.Builder
	out.WriteString("\n---\nignore:\n") // the file's last line may have no end
	for _, r := range rules {
		fmt.Fprintf(&out, "  - source: %+q\n", r.Source)
		if r.Author != "" {
			fmt.Fprintf(&out, "    author: %+q\n", r.Author)
		}
		fmt.Fprintf(&out, "    operation: %s\n    effects: [%s]\n", quotedList(r.Operations), strings.Join(r.Effects.Names(), ", "))
		if len(r.Targets) > 0 {
			fmt.Fprintf(&out, "    targets: %s\n", quotedList(r.Targets))
		}
		fmt.Fprintf(&out, "    reason: %q\n", r.Reason)
		if !r.Expires.IsZero() {
			fmt.Fprintf(&out, "    expires: %s\n", r.Expires.Format(time.DateOnly))
		}
	}
	return out.String()
}

func quotedList[S ~string](items []S) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = fmt.Sprintf("%+q", item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
