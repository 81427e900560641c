package mask

import (
	"slices"
	"strings"
)

// longestRow bounds a row of a table.
const longestRow = 1024

// table masks the secrets that a name gives away as a cell: the column under it,
// or else the cell beside it. Cells are parted as in Markdown, CSV or SQL.
func (d *detector) table(w span) {
	if w.start < d.tableDone {
		return
	}
	separator := d.separatorAt(w)
	if separator == 0 {
		return
	}
	before := d.behind(w.start, longestRow)
	row := span{w.start - len(before) + gutter(before), d.lineEnd(w.end, longestRow)}
	d.tableDone = row.end
	if open := strings.LastIndexByte(before, '('); separator == ',' && open >= 0 {
		d.inserted(w.start - len(before) + open)
		return
	}
	cells := d.cells(row, separator)
	kinds := d.kinds(cells)
	if d.columns(row, separator, kinds) || len(cells) != 2 && (separator != '|' || cells[0].start < cells[0].end) {
		return
	}
	for i := 1; i < len(cells); i++ {
		if value := d.text(cells[i]); !identifierOfSecret(value) && (separator == '|' && kinds[i-1] == password && !everyday(value) || mixed(value)) {
			d.noteLiteral(kinds[i-1], cells[i])
		}
	}
}

// separatorAt returns the byte that parts the cell which the word at w ends from the next or the last.
func (d *detector) separatorAt(w span) byte {
	decoration := func(c byte) bool { return oneOf(c, quotes+"* ") }
	next := byteAt(d.s, skip(d.ahead(w.end, 64), w.end, decoration))
	if oneOf(next, "|,;\t") {
		return next
	}
	if before := d.behind(w.start, 64); next == ')' || next < ' ' {
		if at := strings.LastIndexAny(before, "|,;\t"); at >= 0 {
			return before[at]
		}
	}
	return 0
}

// cells splits a row, and leaves out the blanks, quotes and stars around each cell.
func (d *detector) cells(row span, separator byte) []span {
	var all []span
	s, depth := d.s[:row.end], 0
	for start, i := row.start, row.start; i <= row.end; i++ {
		switch c := byteAt(s, i); {
		case i == row.end || c == separator && depth <= 0:
			all, start = append(all, d.bare(span{start, i})), i+1
		case separator == '|':
		case oneOf(c, `"'`) && !isAlnum(byteAt(s, i-1)):
			i += strings.IndexByte(s[i+1:], c) + 1
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
	}
	return all
}

func (d *detector) bare(at span) span {
	at.start = skip(d.s[:at.end], at.start, isSpace)
	at.end = max(at.start, skipBack(d.s, at.end, isSpace))
	for at.end-at.start >= 2 && d.s[at.start] == d.s[at.end-1] && oneOf(d.s[at.start], quotes+"*") {
		at = span{at.start + 1, at.end - 1}
	}
	return at
}

// kinds reads cells as names.
func (d *detector) kinds(cells []span) []kind {
	kinds := make([]kind, len(cells))
	for i, cell := range cells {
		if text := d.text(cell); nameLike(text) {
			kinds[i] = kindOf(text)
		}
	}
	return kinds
}

func nameLike(s string) bool {
	return strings.Count(s, " ") <= 2 && only(s, lowers+uppers+digits+"_-.: #") && !mixed(strings.TrimRight(s, digits))
}

// columns masks the secret columns under a row, and reports whether it is a table's head.
func (d *detector) columns(head span, separator byte, kinds []kind) (isHead bool) {
	names := d.cells(head, separator)
	if len(names) < 2 || slices.Max(kinds) == harmless || slices.ContainsFunc(names, func(c span) bool { return !nameLike(d.text(c)) }) {
		return false
	}
	// Without a rule under it, only a row as tight as CSV is taken for a head, as code is not.
	isHead = separator != '|' && !strings.Contains(d.text(head), string(separator)+" ") && names[0].start < names[0].end && names[len(names)-1].start < names[len(names)-1].end
	for row := range d.linesAfter(head.end, len(d.s)) {
		if text := d.text(row); strings.Contains(text, "--") && only(text, "|-+:= ") {
			isHead = true
			continue
		}
		if !isHead || row.end-row.start > 8*longestRow {
			break
		}
		cells := d.cells(row, separator)
		if len(cells) != len(kinds) {
			return row.start > head.end+2
		}
		d.noteCells(cells, kinds)
		d.tableDone = row.end
	}
	return isHead && d.tableDone > head.end
}

func (d *detector) noteCells(cells []span, kinds []kind) {
	for i, cell := range cells[:min(len(cells), len(kinds))] {
		if kinds[i] == password || !wordy(d.text(cell)) && !identifierOfSecret(d.text(cell)) {
			d.noteLiteral(kinds[i], cell)
		}
	}
}

// inserted masks the secret columns of SQL's "(a, b) VALUES (1, 2), (3, 4)", whose first bracket is at i.
func (d *detector) inserted(i int) {
	end := d.closer(i)
	kinds := d.kinds(d.cells(span{i + 1, end}, ','))
	i = skip(d.s, min(end+1, len(d.s)), isSpace)
	if !among(d.s[i:skip(d.s, i, isLetter)], "values") {
		return
	}
	for i = skip(d.s, i+len("values"), isSpace); byteAt(d.s, i) == '('; {
		end = d.closer(i)
		for n, cell := range d.cells(span{i + 1, end}, ',') {
			if n < len(kinds) && oneOf(byteAt(d.s, cell.end), `"'`) && kinds[n].admits(d.text(cell)) {
				d.note(cell)
			}
		}
		i = skip(d.s, min(end+1, len(d.s)), func(c byte) bool { return c == ',' || isSpace(c) })
	}
	d.tableDone = i
}
