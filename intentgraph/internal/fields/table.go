package fields

import (
	"bufio"
	"encoding/csv"
	"strings"
)

// table makes a record of each line that has two or more column rules.
func (s *splitter) table(f Field) {
	text, start, pos := f.Text, 0, 0
	for line := range strings.Lines(text) {
		if strings.Count(line, " | ") >= 2 {
			f.Text = text[start:pos]
			s.add(f)
			s.row(f, nil, strings.Split(line, " | "))
			start = pos + len(line)
		}
		pos += len(line)
	}
	f.Text = text[start:]
	s.add(f)
}

func (s *splitter) row(outer Field, header, cells []string) {
	outer.Record = s.newRecord()
	for i, text := range cells {
		cell := outer
		if cell.Text = text; i < len(header) {
			cell.Key = header[i]
		}
		s.add(cell)
	}
}

// isCSV reports whether text starts with a header of comma-separated names.
func isCSV(text string) bool {
	header, rest, _ := strings.Cut(text, "\n")
	row, _, _ := strings.Cut(rest, "\n")
	commas := strings.Count(header, ",")
	return commas > 0 && strings.Count(row, ",") >= commas && !strings.Contains(header, ", ") && !strings.HasSuffix(strings.TrimSpace(header), ",") &&
		strings.TrimFunc(header, func(r rune) bool { return isNameRune(r) || strings.ContainsRune(", -\r", r) }) == ""
}

// csv makes a record of each row. A row that does not fit the header stays whole.
func (s *splitter) csv(f Field) {
	var header []string
	buffer := bufio.NewReader(nil) // or each row's reader would allocate one
	for line := range strings.Lines(f.Text) {
		buffer.Reset(strings.NewReader(line))
		cells, err := csv.NewReader(buffer).Read()
		switch {
		case header == nil:
			header = cells
			s.row(f, nil, []string{line})
		case err != nil || len(cells) != len(header):
			s.row(f, nil, []string{line})
		default:
			s.row(f, header, cells)
		}
	}
}
