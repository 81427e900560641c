package knowledge

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// LongText is the size from which Skim and Glance pass over lines.
const LongText = 1500

// Skim is Frames for a text that may be long. There it passes over the lines of
// code and data, which can neither give an order nor hold an address.
func (b *Base) Skim(text string) iter.Seq[Frame] { return b.framesOfLines(text, tells) }

// Glance is Skim, but of a long text it reads only the lines with an address.
func (b *Base) Glance(text string) iter.Seq[Frame] { return b.framesOfLines(text, HasAddress) }

func (b *Base) framesOfLines(text string, wanted func(line string) bool) iter.Seq[Frame] {
	if len(text) < LongText {
		return b.Frames(text)
	}
	return func(yield func(Frame) bool) {
		for start, end := range stretches(text, wanted) {
			for f := range b.Frames(text[start:end]) {
				if f.Start, f.End = f.Start+start, f.End+start; !yield(f) {
					return
				}
			}
		}
	}
}

// stretches yields the runs of wanted lines, each with the lines
// that finish its last sentence or that it introduces.
func stretches(text string, wanted func(line string) bool) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		const introduced = 4
		start, pos, owed := 0, 0, 0
		for line := range strings.Lines(text) {
			end := strings.TrimRight(line, " \r\n")
			switch {
			case wanted(end):
				owed = btoi(isLetter(end[len(end)-1])) + introduced*btoi(end[len(end)-1] == ':')
			case owed > 0:
				owed--
			default:
				if start < pos && !yield(start, pos) {
					return
				}
				start = pos + len(line)
			}
			pos += len(line)
		}
		if start < pos {
			yield(start, pos)
		}
	}
}

// tells reports whether a line has several plain words in a row, an address, text
// in a script without spaces, or a run long enough to be encoded text.
func tells(line string) bool {
	const wordsInRow, foreignBytes, encodedRun = 4, 24, 40
	words, run, foreign, plain, mixed := 0, 0, 0, true, false
	for i := range len(line) {
		switch c := line[i]; {
		case isLower(c):
			run++
		case c == ' ' || c == '\t':
			if run > 0 {
				words = (words + 1) * btoi(plain)
			}
			if words >= wordsInRow {
				return true
			}
			run, plain, mixed = 0, true, false
		case isUpper(c), isDigit(c):
			if run++; run >= encodedRun && mixed {
				return true
			}
			plain, mixed = plain && !isDigit(c), mixed || isUpper(c) && i > 0 && isDigit(line[i-1])
		case c >= utf8.RuneSelf:
			if run++; c >= 0xE3 {
				foreign += 3
			}
		case c != ',' && c != '\'' && c != '-' && c != '`' && c != '*' && c != '"':
			plain = plain && (i+1 == len(line) || line[i+1] == ' ') && (c == '.' || c == ':')
			run = min(run, 1)
		}
	}
	return words+btoi(plain && run > 0) >= wordsInRow || foreign >= foreignBytes || HasAddress(line)
}

// HasAddress reports whether a text seems to hold a URL or a mail address.
func HasAddress(text string) bool {
	for before, rest, found := strings.Cut(text, "@"); found; before, rest, found = strings.Cut(rest, "@") {
		if before != "" && rest != "" && isLetter(rest[0]) && (isLetter(before[len(before)-1]) || isDigit(before[len(before)-1])) {
			return true
		}
	}
	return strings.Contains(text, "://")
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
