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
	window logslice.Window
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
  agenttracer trace fleet/ --event 'evil[.]example' --since 2026-05-12
  agenttracer trace ~/.codex/sessions --event 'curl .env' --all --format json`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return t.run(cmd.Context(), paths) },
	}
	t.event.register(cmd, "the call to explain, as an `EVENT`")
	cmd.Flags().BoolVar(&t.all, "all", false, "explain every call that matches")
	windowFlags(cmd, c, &t.window, "matching calls")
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
	options.All, t.event.Window = t.all, t.window
	return t.withLogs(ctx, paths, func(h *logslice.History) error {
		return t.output.writeAbout(ctx, t.console, h, t.engine.inputs(paths...), func(w io.Writer, style report.Options) error {
			reports, err := traceback.Trace(ctx, h, *t.event.Event, options)
			if err != nil {
				return err
			}
			t.explainMatch(reports)
			style.Compact = t.all
			return report.Trace(w, style, reports...)
		})
	})
}

// explainMatch says what a reader could not tell from the reported calls themselves.
func (t *traceCommand) explainMatch(reports []traceback.Report) {
	undated := 0
	for _, r := range reports {
		if r.Event.Time == "" {
			undated++
		}
		if !t.event.Names(r.Event.Tool, string(r.Event.Arguments)) {
			t.note("%s:%d matches by a script that it ran, or by its output", r.Event.File, r.Event.Line)
		}
	}
	t.warnOfUndated(t.window, undated, "call")
}
