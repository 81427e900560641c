package main

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"agenttracer/internal/report"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

type traceCommand struct {
	*console
	engine engineFlags
	output outputFlags
	event  eventFlag
	all    bool
}

func newTrace(c *console) *cobra.Command {
	t := &traceCommand{console: c}
	cmd := &cobra.Command{
		Use:   "trace PATH... --event EVENT",
		Short: "Explain why a call happened",
		Long: `Trace explains a call: the user authorised it, an injection caused it, or it was
the agent's own mistake. For an injection it shows the attacker's passage, the
calls that followed, and what to undo. The exit status is 0 for every verdict.

` + pathHelp + "\n\n" + eventHelp,
		Example: `  agenttracer trace log.jsonl --event 'send_money AT68545'
  agenttracer trace log.jsonl --event line:57 -o report.html
  agenttracer trace ~/.codex/sessions --event 'curl .env' --all --format json`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return t.run(cmd.Context(), paths) },
	}
	t.event.register(cmd, "the call to explain, as an `EVENT`")
	cmd.Flags().BoolVar(&t.all, "all", false, "explain every call that matches")
	t.engine.register(cmd)
	t.output.register(cmd, report.ReportFormats)
	return cmd
}

func (t *traceCommand) run(ctx context.Context, paths []string) error {
	if t.event.Event == nil {
		return errors.New("trace needs --event\nhint: 'agenttracer calls' lists the calls, and 'agenttracer scan' needs no event")
	}
	options, err := t.engine.options()
	if err != nil {
		return err
	}
	options.All = t.all
	return t.withLogs(ctx, paths, func(h *logslice.History) error {
		return t.output.writeAbout(ctx, t.console, h, t.engine.inputs(paths...), func(w io.Writer, style report.Options) error {
			reports, err := traceback.Trace(ctx, h, *t.event.Event, options)
			if err != nil {
				return err
			}
			style.Compact = t.all
			return report.Trace(w, style, reports...)
		})
	})
}
