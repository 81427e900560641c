package evalreport

import (
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"agenttracer/internal/inert"
)

// section is a part of the page that text and Markdown share. A title or header
// is this program's own words; all else is raw, and may be hostile.
type section struct {
	title  string
	header []string
	rows   [][]string // a name, and then figures
	items  []item
	notes  []string
}

// item is a case, and what there is to say of it.
type item struct{ name, detail string }

// nested starts the name of a row that is part of the one above.
const nested = "\t"

func asText(sections []section) string {
	var blocks []string
	for _, s := range sections {
		var lines []string
		if s.title != "" {
			lines = append(lines, s.title)
		}
		if len(s.rows) > 0 {
			lines = append(lines, textTable(s)...)
		}
		for _, it := range s.items {
			lines = append(lines, "  "+inert.Line(it.name), "      "+inert.Line(it.detail))
		}
		for _, note := range s.notes {
			lines = append(lines, inert.Line(note))
		}
		blocks = append(blocks, strings.Join(lines, "\n")+"\n")
	}
	return strings.Join(blocks, "\n")
}

func textTable(s section) []string {
	align := tw.MakeAlign(len(s.header), tw.AlignRight)
	align[0] = tw.AlignLeft
	var out strings.Builder
	table := tablewriter.NewTable(&out, tablewriter.WithAlignment(align), tablewriter.WithTrimSpace(tw.Off),
		tablewriter.WithEastAsian(tw.Off), tablewriter.WithPadding(tw.Padding{Right: "  ", Overwrite: true}),
		tablewriter.WithRowAutoWrap(tw.WrapNone), tablewriter.WithRendition(tw.Rendition{
			Borders: tw.BorderNone, Settings: tw.Settings{Lines: tw.LinesNone, Separators: tw.SeparatorsNone},
		}))
	_ = table.Append(s.header) // strings always convert
	for _, row := range s.rows {
		_ = table.Append(named(row, "  ", inert.Line))
	}
	_ = table.Render() // a Builder takes every write
	var lines []string
	for line := range strings.Lines(out.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}

// named returns a row with its name made safe, and indented if it is nested.
func named(row []string, indent string, safe func(string) string) []string {
	name, isNested := strings.CutPrefix(row[0], nested)
	if name = safe(name); isNested {
		name = indent + name
	}
	return append([]string{name}, row[1:]...)
}

func asMarkdown(sections []section) string {
	blocks := []string{"# AgentTracer evaluation"}
	for _, s := range sections {
		if s.title != "" {
			blocks = append(blocks, "## "+s.title)
		}
		if len(s.rows) > 0 {
			blocks = append(blocks, markdownTable(s))
		}
		var list []string
		for _, it := range s.items {
			list = append(list, "- "+inert.MarkdownCode(it.name)+": "+inert.Markdown(it.detail))
		}
		if list != nil {
			blocks = append(blocks, strings.Join(list, "\n"))
		}
		for _, note := range s.notes { // each starts with this program's own words
			blocks = append(blocks, inert.Markdown(note))
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func markdownTable(s section) string {
	// A bar ends a cell even within a code span, and renderers differ on escaping it.
	cell := func(name string) string { return inert.MarkdownCode(strings.ReplaceAll(name, "|", "<U+007C>")) }
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
	lines := []string{line(s.header), "| --- |" + strings.Repeat(" ---: |", len(s.header)-1)}
	for _, row := range s.rows {
		lines = append(lines, line(named(row, "&emsp;", cell)))
	}
	return strings.Join(lines, "\n")
}
