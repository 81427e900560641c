package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Format is a kind of output. The empty Format is Text.
type Format string

// The formats.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Markdown Format = "markdown"
	SARIF    Format = "sarif"
	HTML     Format = "html"
	DOT      Format = "dot"
	Mermaid  Format = "mermaid"
)

// Formats is the formats that one writer offers.
type Formats []Format

// The formats of each writer.
var (
	ReportFormats = Formats{Text, JSON, Markdown, SARIF, HTML}
	GraphFormats  = Formats{Text, JSON, DOT, Mermaid}
	CallFormats   = Formats{Text, JSON}
)

// Names lists the formats, for help and shell completion.
func (fs Formats) Names() []string {
	names := make([]string, len(fs))
	for i, f := range fs {
		names[i] = string(f)
	}
	return names
}

// Choose returns the format that is named or, with no name, the one that the
// extension of an output path stands for. Other paths, and none, give Text.
func (fs Formats) Choose(name, path string) (Format, error) {
	if name != "" {
		f := Format(strings.ToLower(name))
		if short, ok := formatOfPath("." + name); ok {
			f = short
		}
		return f, f.check(fs)
	}
	f, _ := formatOfPath(path)
	if err := f.check(fs); err != nil {
		return f, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func formatOfPath(path string) (f Format, known bool) {
	path = strings.ToLower(path)
	switch filepath.Ext(path) {
	case ".json", ".jsonl", ".ndjson":
		if strings.HasSuffix(path, ".sarif.json") {
			return SARIF, true
		}
		return JSON, true
	case ".md", ".markdown":
		return Markdown, true
	case ".sarif":
		return SARIF, true
	case ".html", ".htm":
		return HTML, true
	case ".dot", ".gv":
		return DOT, true
	case ".mmd", ".mermaid":
		return Mermaid, true
	}
	return Text, false
}

func (f Format) check(offered Formats) error {
	if f == "" || slices.Contains(offered, f) {
		return nil
	}
	return fmt.Errorf("cannot write this as %q: use one of %s", string(f), strings.Join(offered.Names(), ", "))
}
