// Package lexical finds words, lines and string literals in text of any language.
package lexical

import "strings"

func IsWordByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_'
}

// WordStart gives the start of the word that ends at an offset.
func WordStart(text string, at int) int {
	for at > 0 && IsWordByte(text[at-1]) {
		at--
	}
	return at
}

// WordEnd gives the end of the word that starts at an offset.
func WordEnd(text string, at int) int {
	for at < len(text) && IsWordByte(text[at]) {
		at++
	}
	return at
}

func IsSeparator(c rune) bool { return c <= ' ' || strings.ContainsRune("\"'`<>|;(),", c) }

// SplitWords splits names such as put-bucket-acl, DB_URL and addComment.
func SplitWords(name string) []string {
	var words []string
	start := 0
	for i := 0; i <= len(name); i++ {
		ends := i == len(name) || !IsWordByte(name[i]) || name[i] == '_'
		if ends || i > start && startsWord(name, i) {
			if i > start {
				words = append(words, strings.ToLower(name[start:i]))
			}
			if start = i; ends {
				start++
			}
		}
	}
	return words
}

// startsWord reports the C of addComment and the G of ADGroup.
func startsWord(name string, i int) bool {
	isLower := func(i int) bool { return i < len(name) && name[i] >= 'a' }
	return name[i] >= 'A' && name[i] <= 'Z' && (isLower(i-1) || isLower(i+1) && isLower(i+2))
}
