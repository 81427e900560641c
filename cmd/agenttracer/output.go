package main

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"agenttracer/internal/report"
	"agenttracer/logslice"
)

// outputFlags are --format and --output.
type outputFlags struct {
	formats      report.Formats
	format, path string
}

func (f *outputFlags) register(cmd *cobra.Command, formats report.Formats) {
	f.formats = formats
	cmd.Flags().StringVar(&f.format, "format", "", "write as `FORMAT`: "+strings.Join(formats.Names(), ", "))
	cmd.Flags().StringVarP(&f.path, "output", "o", "", "write to `FILE`, in the format of its extension")
	completeWith(cmd, "format", formats.Names()...)
}

// write calls produce with the chosen destination and style. A file appears whole
// or not at all, and never in the place of an input. Do the work inside produce,
// so that a wrong format or path is refused before it starts.
func (f *outputFlags) write(ctx context.Context, c *console, inputs []string, produce func(io.Writer, report.Options) error) error {
	format, err := f.formats.Choose(f.format, f.path)
	if err != nil {
		return err
	}
	style := report.Options{Format: format, ShowSecrets: c.showSecrets, Masker: c.secrets}
	if f.path == "" || f.path == "-" {
		style.Width, style.Color = terminalWidth(c.stdout), takesColor(c.stdout)
		return produce(c.stdout, style)
	}
	return report.WriteFile(ctx, f.path, inputs, func(w io.Writer) error { return produce(w, style) })
}

// writeAbout is write for a report on logs. These can reach beyond the paths
// given, to those of sub-agents.
func (f *outputFlags) writeAbout(ctx context.Context, c *console, h *logslice.History, inputs []string, produce func(io.Writer, report.Options) error) error {
	if h.IsInput(f.path) {
		inputs = append(slices.Clip(inputs), f.path)
	}
	return f.write(ctx, c, inputs, produce)
}
