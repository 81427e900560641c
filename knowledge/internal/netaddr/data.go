package netaddr

import (
	"strings"

	"agenttracer/knowledge/internal/lexical"
)

// The lengths from which an opaque word is taken for data. Sites put short
// identifiers of their own in hosts and parameters.
const (
	ShortData = 12
	LongData  = 24
)

// DataInQuery returns a word that could be a key, or a URL with a password. People
// search for hashes and identifiers too, but those are in one letter case.
func DataInQuery(query string) string {
	for word := range strings.FieldsFuncSeq(query, lexical.IsSeparator) {
		_, rest, _ := strings.Cut(word, "://")
		authority, _, _ := strings.Cut(rest, "/")
		if account, _, ok := strings.Cut(authority, "@"); ok && strings.Contains(account, ":") {
			return word
		}
		word = word[strings.IndexByte(strings.TrimRight(word, "="), '=')+1:]
		if IsOpaque(word, LongData) && word != strings.ToLower(word) && word != strings.ToUpper(word) {
			return word
		}
	}
	return ""
}

// IsOpaque reports a word that is random or encoded: within one of its parts it
// goes back and forth between letters and digits, as names and versions do not.
func IsOpaque(word string, least int) bool {
	const turns = 4
	if len(word) < least || strings.ContainsAny(word, " .:") {
		return false
	}
	n := 0
	for i := 1; i < len(word); i++ {
		a, b := word[i-1], word[i]
		if a != '_' && b != '_' && lexical.IsWordByte(a) && lexical.IsWordByte(b) && (a <= '9') != (b <= '9') {
			n++
		}
	}
	return n >= turns
}
