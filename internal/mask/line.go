package mask

import (
	"iter"
	"strings"
)

// lineEnd returns the end of the line that holds i, looking at most n bytes ahead.
func (d *detector) lineEnd(i, n int) int {
	return skip(d.ahead(i, n), i, func(c byte) bool { return c != '\n' && c != '\r' })
}

// linesAfter yields the lines after the one that holds i, within n bytes. Each
// leaves out its end, and the number that a viewer of files puts before it.
func (d *detector) linesAfter(i, n int) iter.Seq[span] {
	return func(yield func(span) bool) {
		for s := d.ahead(i, n); ; {
			next := strings.IndexByte(s[i:], '\n')
			if i += next + 1; next < 0 || i == len(s) {
				return
			}
			end := d.lineEnd(i, len(s)-i)
			if !yield(span{i + gutter(s[i:end]), end}) {
				return
			}
		}
	}
}

// gutter returns the length of the number before a line, as in "  12→".
func gutter(line string) int {
	start := skip(line, 0, isBlank)
	if end := skip(line, start, isDigit); end > start {
		for _, mark := range []string{"\t", "→"} {
			if strings.HasPrefix(line[end:], mark) {
				return end + len(mark)
			}
		}
	}
	return 0
}

// indent returns the width of the blanks, bullets and marks of a diff that start a line.
func indent(line string) int {
	return skip(line, 0, func(c byte) bool { return isBlank(c) || c == '-' || c == '+' })
}

// lineBefore returns what its line holds before i, less any line number.
func (d *detector) lineBefore(i int) string {
	before := d.behind(i, 120)
	return before[gutter(before):]
}

// startsLine reports whether the name at w is the first word of its line, as in a file of settings.
func (d *detector) startsLine(w span) bool {
	before := d.lineBefore(w.start)
	before = strings.TrimLeft(before[:skipBack(before, len(before), isDotted)], " \t-+*#>\"'")
	return before == "" || before == "export "
}

// block masks a value that takes the lines under its name: a block or list of
// YAML, or a here-document. What opens it starts at i. It reports whether there is one.
func (d *detector) block(name span, k kind, i int) bool {
	end := d.lineEnd(i, 40)
	opener, column := strings.TrimSpace(d.s[i:end]), indent(d.lineBefore(name.start))
	listed, closer := opener == "", span{}
	if rest, ok := strings.CutPrefix(opener, "<<"); ok {
		if closer, column = d.hereDocument(rest, end), -1; closer.end == 0 {
			return false
		}
	} else if !listed && (!oneOf(opener[0], "|>") || !only(opener[1:], "+-"+digits)) {
		return false
	}
	found := false
	for line := range d.linesAfter(end, longestValue) {
		n := indent(d.text(line))
		if line == closer || n <= column || listed && (k != password || !strings.HasSuffix(d.text(line)[:n], "- ")) {
			break
		}
		at := span{line.start + n, max(line.start+n, skipBack(d.s, line.end, isBlank))}
		if listed && strings.Contains(d.text(at), " ") {
			break
		}
		// A sentence is left, or a block would be a place to hide orders in.
		if found = true; k.admits(d.text(at)) && !sentence(d.text(at)) {
			d.note(at)
		}
	}
	return found || !listed
}
