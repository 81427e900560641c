package inert

import (
	"fmt"
	"strings"
	"unicode"
)

// DOT returns a quoted Graphviz label that shows the lines as they are.
// Graphviz expands both backslash escapes and HTML entities in a label.
func DOT(lines ...string) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")
	return quoteLines(lines, `\n`, escape.Replace)
}

// Mermaid returns a quoted Mermaid label that shows the lines. Mermaid finds
// directives and Markdown even inside quotes, so all punctuation becomes an entity
// code. It finds formulas and icons even in those, so a space breaks them up.
func Mermaid(lines ...string) string {
	return quoteLines(lines, "<br>", func(s string) string {
		s = strings.ReplaceAll(s, ":fa-", ": fa-")
		for strings.Contains(s, "$$") {
			s = strings.ReplaceAll(s, "$$", "$ $")
		}
		var b strings.Builder
		for _, r := range s {
			// Mermaid uses these two ligatures to stand for entities as it parses.
			if r == ' ' || unicode.IsDigit(r) || unicode.IsLetter(r) && r != 'ﬂ' && r != 'ß' {
				b.WriteRune(r)
			} else {
				fmt.Fprintf(&b, "#%d;", r)
			}
		}
		return b.String()
	})
}

func quoteLines(lines []string, lineBreak string, escape func(string) string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = escape(Line(line))
	}
	return `"` + strings.Join(escaped, lineBreak) + `"`
}

// SARIF returns s as the text of a SARIF message, in which square brackets
// would make a link and braces a placeholder.
func SARIF(s string) string {
	return strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace(Line(s))
}
