package report

import (
	"bytes"
	"cmp"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"agenttracer/internal/inert"
)

const (
	defaultWidth = 80
	leastWidth   = 20
	// mostWidth keeps prose readable on a wide terminal.
	mostWidth = 120
	// tableWidth is the least at which a table's columns stand side by side.
	tableWidth = 60
	// labelWidth is the room for the labels in the margin.
	labelWidth = 12
	// columnGap separates the columns of a table.
	columnGap = "  "
	ellipsis  = "..."
	// unlimited, as a number of lines, cuts nothing.
	unlimited = 0
)

// style is the parameters of a terminal's Select Graphic Rendition sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	amber  style = "33"
)

// terminal lays text out in lines no wider than its width. Its methods take the
// log's text as it is, and make it inert.
type terminal struct {
	out   bytes.Buffer
	width int
	color bool
}

func newTerminal(o Options) *terminal {
	return &terminal{width: min(max(cmp.Or(o.Width, defaultWidth), leastWidth), mostWidth), color: o.Color}
}

func (t *terminal) flush(w io.Writer) error {
	_, err := t.out.WriteTo(w)
	return err
}

func (t *terminal) paint(s style, text string) string {
	if !t.color || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (t *terminal) paintAll(s style, lines []string) []string {
	for i, line := range lines {
		lines[i] = t.paint(s, line)
	}
	return lines
}

// print writes lines that are already inert and wrapped.
func (t *terminal) print(lines ...string) {
	for _, line := range lines {
		t.out.WriteString(strings.TrimRight(line, " "))
		t.out.WriteByte('\n')
	}
}

// gap ends a section with one blank line.
func (t *terminal) gap() {
	if !bytes.HasSuffix(t.out.Bytes(), []byte("\n\n")) {
		t.print("")
	}
}

func (t *terminal) rule() { t.print("", t.paint(faint, strings.Repeat("=", t.width)), "") }

func (t *terminal) paragraph(s style, text string) {
	t.print(t.paintAll(s, wrap(text, t.width, unlimited))...)
}

// leading paints the words with which some lines start, if they fit on the first.
func (t *terminal) leading(s style, lead string, lines []string) []string {
	if len(lines) > 0 && strings.HasPrefix(lines[0], lead) {
		lines[0] = t.paint(s, lead) + lines[0][len(lead):]
	}
	return lines
}

// margin is the indent of the text beside a label.
func (t *terminal) margin() int {
	if t.width < tableWidth {
		return 2
	}
	return labelWidth
}

// body wraps text to stand beside a label.
func (t *terminal) body(text string) []string { return wrap(text, t.width-t.margin(), unlimited) }

// labelled writes a label in the margin and lines beside it, if there are any.
func (t *terminal) labelled(label string, lines ...string) {
	if len(lines) > 0 && len(label) >= t.margin() {
		t.paragraph(bold, label)
		label = ""
	}
	for _, line := range lines {
		t.print(t.paint(bold, label) + strings.Repeat(" ", t.margin()-len(label)) + line)
		label = ""
	}
}

// hanging is hang beside a label.
func (t *terminal) hanging(first, rest, text string, most int) []string {
	return hang(first, rest, text, t.width-t.margin(), most)
}

// hang wraps text with a mark before its first line and another, as wide,
// before the rest.
func hang(first, rest, text string, width, most int) []string {
	lines := wrap(text, width-len(first), most)
	for i := range lines {
		lines[i], first = first+lines[i], rest
	}
	return lines
}

// quoted marks every line, so that the log's text cannot pass for the report's.
func (t *terminal) quoted(s style, text string, most int) []string {
	return t.paintAll(s, t.hanging("> ", "> ", text, most))
}

// list writes items beside a label, with bullets if there are several.
func (t *terminal) list(label string, items []string) {
	var lines []string
	for _, item := range items {
		if len(items) == 1 {
			lines = t.body(item)
		} else {
			lines = append(lines, t.hanging("- ", "  ", item, unlimited)...)
		}
	}
	t.labelled(label, lines...)
}

// entry is a row of a table of calls: its line, a word on how it went, and the
// wrapped lines that describe it.
type entry struct {
	line     int
	word     string
	style    style
	describe func(width int) []string
}

// table writes entries under a header. One wide column, rather than several
// narrow ones, keeps addresses and account numbers in one piece.
func (t *terminal) table(wordTitle, title string, entries []entry) {
	if t.width < tableWidth {
		t.paragraph(bold, title)
		for _, e := range entries {
			t.paragraph(e.style, "line "+strconv.Itoa(e.line)+", "+e.word)
			t.print(e.describe(t.width)...)
			t.gap()
		}
		return
	}
	header := []string{"Line", wordTitle, title}
	lineWidth, wordWidth := len(header[0]), len(wordTitle)
	for _, e := range entries {
		lineWidth, wordWidth = max(lineWidth, len(strconv.Itoa(e.line))), max(wordWidth, len(e.word))
	}
	var out strings.Builder
	table := tablewriter.NewTable(&out,
		tablewriter.WithRendition(tw.Rendition{Borders: tw.BorderNone, Settings: tw.Settings{Lines: tw.LinesNone, Separators: tw.SeparatorsNone}}),
		tablewriter.WithPadding(tw.Padding{Right: columnGap, Overwrite: true}),
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone), tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithTrimSpace(tw.Off), tablewriter.WithEastAsian(tw.Off))
	table.Header(t.paintAll(bold, header))
	for _, e := range entries {
		description := strings.Join(e.describe(t.width-lineWidth-wordWidth-2*len(columnGap)), "\n")
		_ = table.Append([]string{strconv.Itoa(e.line), t.paint(e.style, e.word), description}) // strings always convert
	}
	_ = table.Render() // a Builder takes every write
	t.print(strings.Split(strings.TrimRight(out.String(), "\n"), "\n")...)
}

// wrap makes text inert and breaks it into lines of at most width columns, and
// at most that many lines. It breaks a word only if no line could hold it.
func wrap(text string, width, most int) []string {
	var lines []string
	for rest := inert.Line(text); rest != ""; {
		if len(lines)+1 == most {
			return append(lines, clip(rest, width))
		}
		line := displaywidth.TruncateString(rest, width, "")
		if line == "" {
			_, size := utf8.DecodeRuneInString(rest)
			line = rest[:size]
		} else if len(line) < len(rest) && rest[len(line)] != ' ' {
			line = line[:breakPoint(rest, len(line), width)]
		}
		lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}

// breakPoint picks where to end a line whose room runs out inside a word.
func breakPoint(text string, full, width int) int {
	space := strings.LastIndexByte(text[:full], ' ')
	word, _, _ := strings.Cut(text[space+1:min(len(text), full+4*width)], " ")
	if space > 0 && displaywidth.String(word) <= width {
		return space
	}
	for _, joints := range []string{`=/\,&`, "-_"} {
		if joint := strings.LastIndexAny(text[:full], joints); joint > max(space, full/2) {
			return joint + 1
		}
	}
	return full
}

// clip cuts inert text to a width.
func clip(text string, width int) string { return displaywidth.TruncateString(text, width, ellipsis) }
