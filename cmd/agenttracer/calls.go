package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"agenttracer/internal/listing"
	"agenttracer/internal/report"
	"agenttracer/logslice"
)

type callsCommand struct {
	*console
	output outputFlags
	event  eventFlag
	window logslice.Window
	seen   string
}

func newCalls(c *console) *cobra.Command {
	l := &callsCommand{console: c}
	cmd := &cobra.Command{
		Use:   "calls PATH...",
		Short: "List requests and calls with their lines",
		Long: `Calls lists what a person typed and what the agent called, with lines and times.
With --seen it lists the results and loaded files that held a text, in any
letter case, and however the log escaped or folded it.

` + pathHelp + "\n\n" + eventHelp,
		Example: `  agenttracer calls log.jsonl
  agenttracer calls ~/.claude/projects --event 'git push'
  agenttracer calls log.jsonl --seen evil.example --format json`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return l.run(cmd.Context(), paths) },
	}
	l.event.register(cmd, "list only the calls that match `EVENT`")
	cmd.Flags().Func("seen", "list the results that held `TEXT`", func(s string) error {
		if l.seen = strings.TrimSpace(s); l.seen == "" {
			return errors.New("the text is empty")
		}
		return nil
	})
	completeWith(cmd, "seen")
	windowFlags(cmd, c, &l.window, "rows")
	l.output.register(cmd, report.CallFormats)
	return cmd
}

func (l *callsCommand) run(ctx context.Context, paths []string) error {
	return l.withLogs(ctx, paths, func(h *logslice.History) error {
		return l.output.writeAbout(ctx, l.console, h, paths, func(w io.Writer, style report.Options) error {
			return l.list(ctx, h, w, style)
		})
	})
}

func (l *callsCommand) list(ctx context.Context, h *logslice.History, w io.Writer, style report.Options) error {
	out, err := report.NewCalls(w, style)
	if err != nil {
		return err
	}
	found, undated := false, 0
	err = listing.List(ctx, h, listing.Query{Event: l.event.Event, Seen: l.seen, Window: l.window, Masker: l.masker()}, func(row report.Row) error {
		if found = true; row.Time == "" {
			undated++
		}
		return out.Add(row)
	})
	if err != nil {
		return err
	}
	if err := nothingRead(h); err != nil && l.seen == "" { // a search decodes only the sessions that may hold its text
		return err
	}
	l.warnOfUndated(l.window, undated, "row")
	if !found && l.seen != "" {
		l.note("no result holds %q", l.seen)
	}
	return out.Close()
}
