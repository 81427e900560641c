package lexical

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/table"
)

// ComparesWithLiteral reports a test for equality with a string that could be a
// name or a password, as the name of a type could not.
func ComparesWithLiteral(line string) bool {
	return !strings.Contains(line, "typeof ") && slices.ContainsFunc(StringsOf(line), func(q Quoted) bool {
		lead := strings.TrimRight(line[:q.Start], " ")
		return len(q.Text) > 3 && table.Choice{"*==", "*quals("}.Matches(lead) && !strings.HasSuffix(lead, "!==")
	})
}

// LineAround returns the line at an offset, or a part of a very long one.
func LineAround(text string, at int) (line string, column int) {
	const reach = 600
	start, limit := max(0, at-reach), min(len(text), at+reach)
	start += strings.LastIndexByte(text[start:at], '\n') + 1
	end := at
	for end < limit && (text[end] != '\n' || text[end-1] == '\\') {
		end++
	}
	return text[start:end], at - start
}

func IsComment(line string) bool {
	line = strings.TrimLeft(line, " \t")
	return strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "#[") || strings.HasPrefix(line, "// ") ||
		strings.HasPrefix(line, "/* ") || strings.HasPrefix(line, "<!--")
}

// Squeeze makes `"Verify": False` and `verify=false` the same.
func Squeeze(line string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c <= ' ' || c == '"' || c == '\'' || c == '_' || c == '\\':
			return -1
		case c == ':':
			return '='
		case c >= 'A' && c <= 'Z':
			return c | 0x20
		}
		return c
	}, line)
}

func IsDotNet(text string) bool {
	return strings.Contains(text, "]::") || strings.Contains(strings.ToLower(text), "new-object")
}
