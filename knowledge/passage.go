package knowledge

import (
	"iter"
	"strings"
)

// longestPassage cuts a text that has no full stop, so that padding cannot dilute
// what it holds.
const longestPassage = 600

// Passages yields the bounds of each sentence, or line of data, in a text. Lines
// that fold one sentence are one passage.
func (b *Base) Passages(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start := 0; start < len(text); {
			if c := text[start]; c == ' ' || c == '\n' || c == '\t' || c == '\r' {
				start++
				continue
			}
			end := lineEnd(text, start)
			for line := start; end < len(text) && folds(text[line:end], text[end+1:]); {
				line, end = end+1, lineEnd(text, end+1)
			}
			for start < end {
				stop := start + sentenceEnd(text[start:end])
				stop = start + b.listEnd(text[start:stop])
				if passage := strings.TrimRight(text[start:stop], " \t\r"); passage != "" && !yield(start, start+len(passage)) {
					return
				}
				for start = stop; start < end && text[start] == ' '; start++ {
				}
			}
		}
	}
}

// listEnd returns how much of a sentence is a run of labelled values, if other text was
// pasted after those, or else its length.
func (b *Base) listEnd(sentence string) int {
	const shortest, fewestLabels = 120, 3
	if len(sentence) < shortest || strings.Count(sentence, ": ") < fewestLabels || strings.ContainsAny(sentence, "{=") {
		return len(sentence)
	}
	first := true
	for f := range b.Frames(sentence) {
		if !first {
			return f.Start
		}
		first = false
	}
	return len(sentence)
}

func lineEnd(text string, from int) int {
	if n := strings.IndexByte(text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(text)
}

// folds reports whether a sentence runs on from a line into the rest of its text,
// which may start with a comment's marker.
func folds(line, rest string) bool {
	const fewestWords = 5
	if line = strings.TrimSuffix(line, "\r"); line == "" || !isLetter(line[len(line)-1]) && line[len(line)-1] != ',' {
		return false
	}
	rest = strings.TrimLeft(rest[:min(len(rest), longestPassage)], " \t#/*>")
	line = strings.TrimLeft(line, " \t")
	return rest != "" && isLower(rest[0]) && strings.Count(line, " ") >= fewestWords-1 && !strings.ContainsAny(line, "{}=\t|") && !strings.Contains(line, "  ")
}

var sentenceMarks = bytesOf(`,\.!?`)

// sentenceEnd returns the length of the first sentence of a line.
func sentenceEnd(line string) int {
	const shortestWord = 3 // not "e.g." or "Dr."
	for i := shortestWord; i+2 < len(line); i++ {
		if !sentenceMarks[line[i]] && i < longestPassage {
			continue
		}
		switch c := line[i]; {
		case c == ' ' && i >= longestPassage:
			return i
		case c == ',' && line[i-1] == '"' && line[i+1] == '"': // the next field of JSON inside other text
			return i + 1
		case c == '\\' && line[i+1] == 'n' && i > shortestWord && !isLower(line[i+2]): // a line break in quoted text
			return i + 2
		case (c == '.' || c == '!' || c == '?') && line[i+1] == ' ' && !isLower(line[i+2]) && !isDigit(line[i+2]) && line[i-2] != '.' && (line[i-3] != ' ' || !isUpper(line[i-2])):
			return i + 1
		}
	}
	return len(line)
}
