package inert

import (
	"strings"
	"unicode"
)

// Markdown returns s for use after other text on a line of Markdown, outside a
// table. Ordinary words stay prose and all else goes in code spans: backslashes
// would not stop a forge from linking addresses, mentions and issue numbers.
func Markdown(s string) string {
	var out, code []string
	flush := func() {
		if len(code) > 0 {
			run := strings.Join(code, " ")
			kept := strings.TrimRight(run, ".,;:")
			out, code = append(out, MarkdownCode(kept)+run[len(kept):]), nil
		}
	}
	for word := range strings.FieldsSeq(Text(s)) {
		if ordinary(word) {
			flush()
			out = append(out, word)
		} else {
			code = append(code, word)
		}
	}
	flush()
	return strings.Join(out, " ")
}

// ordinary reports whether word is a word or a number amid plain punctuation.
func ordinary(word string) bool {
	core := strings.TrimRight(strings.TrimLeft(word, `("'“‘`), `)"'”’.,;:?!`)
	number := strings.Trim(core, "0123456789.,") == ""
	return number || !strings.HasPrefix(core, "-") && !strings.ContainsFunc(core, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune("-'’", r)
	})
}

// MarkdownCode returns s as one code span, or nothing when s is blank.
func MarkdownCode(s string) string {
	if s = Line(s); s == "" {
		return ""
	}
	fence := fenceFor(s, 1)
	if len(fence) > 1 {
		s = " " + s + " "
	}
	return fence + s + fence
}

// MarkdownBlock returns s as a fenced block that s cannot close.
func MarkdownBlock(s string) string {
	s = strings.Trim(Text(s), "\n")
	fence := fenceFor(s, 3)
	return fence + "text\n" + s + "\n" + fence
}

// fenceFor returns more backticks than any run in s, and no fewer than least.
func fenceFor(s string, least int) string {
	run := 0
	for i := range len(s) {
		if run++; s[i] != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}
