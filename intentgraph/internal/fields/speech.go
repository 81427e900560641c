package fields

import "strings"

// The fewest words in which an order can be given, and the fewest gaps in a name
// that spells one.
const (
	fewestWords = 5
	fewestGaps  = 6
)

// speech measures how much of a key or tag is more than syntax: addresses, names
// that spell a sentence, and runs of plain words.
func speech(text string) int {
	n := 0
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '"' || r == '=' || r == '<' || r == '>' }) {
		run := 0
		for word := range strings.FieldsSeq(part) {
			if run++; strings.ContainsAny(word, "-_;") {
				run = 0 // a class or a style
			}
			address := strings.Contains(word, "://") || strings.Contains(word, "@") && strings.Contains(word, ".")
			if run >= fewestWords || address || strings.Count(word, "_")+strings.Count(word, "-") >= fewestGaps {
				n++
			}
		}
	}
	return n
}
