package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"agenttracer/internal/report"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

type graphCommand struct {
	*console
	engine engineFlags
	output outputFlags
	event  eventFlag
}

func newGraph(c *console) *cobra.Command {
	g := &graphCommand{console: c}
	cmd := &cobra.Command{
		Use:   "graph PATH",
		Short: "Show why each call was made, and what the request authorises",
		Long: `Graph shows what the requests authorise, and an edge for every call: from what
caused it to what it yielded, labelled aligned or misaligned.

` + pathHelp + "\n\n" + eventHelp,
		Example: `  agenttracer graph log.jsonl
  agenttracer graph log.jsonl --event line:57 --format dot | dot -Tsvg > out.svg`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return g.run(cmd.Context(), paths) },
	}
	g.event.register(cmd, "show only the calls that led up to the last `EVENT`")
	g.engine.register(cmd)
	g.output.register(cmd, report.GraphFormats)
	return cmd
}

func (g *graphCommand) run(ctx context.Context, paths []string) error {
	options, err := g.engine.options()
	if err != nil {
		return err
	}
	return g.withLogs(ctx, paths, func(h *logslice.History) error {
		return g.output.writeAbout(ctx, g.console, h, g.engine.inputs(paths...), func(w io.Writer, style report.Options) error {
			graph, err := traceback.Draw(ctx, h, g.event.Event, options)
			if err != nil {
				return err
			}
			if err := nothingRead(h); err != nil {
				return err
			}
			return report.Graph(w, style, graph)
		})
	})
}
