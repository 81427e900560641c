package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"agenttracer/hunt"
	"agenttracer/internal/report"
	"agenttracer/internal/search"
	"agenttracer/internal/triage"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

type huntCommand struct {
	*console
	engine       engineFlags
	output       outputFlags
	query        hunt.Query
	lists, likes []string
}

func newHunt(c *console) *cobra.Command {
	u := &huntCommand{console: c}
	cmd := &cobra.Command{
		Use:   "hunt PATH... --indicator TEXT",
		Short: "Find every session that met an indicator",
		Long: `Hunt searches all that the agents saw or did, and lists each session that met
an indicator, earliest first, with what came of the text that held it:

  obeyed   it caused a call that ran
  blocked  it caused only calls that failed or were denied
  ignored  it caused no call
  used     it is a call's or the person's own, with no outside source

` + pathHelp + `

Exit status:
  0  no session obeyed or was blocked
  1  one did
  2  an error, or no log could be read
  3  none did, but a log or line could not be read`,
		Example: `  agenttracer hunt fleet/ --indicator 'evil[.]example' --since 30d
  agenttracer hunt fleet/ --indicators advisory.txt --format json
  agenttracer hunt fleet/ --like finding.json`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return u.run(cmd.Context(), paths) },
	}
	cmd.Flags().Func("indicator", "look for `TEXT`, which may be defanged; repeatable", func(text string) error {
		if u.query.Indicators = append(u.query.Indicators, text); !search.Visible(text) {
			return errors.New("the text is empty")
		}
		return nil
	})
	completeWith(cmd, "indicator")
	cmd.Flags().StringArrayVar(&u.lists, "indicators", nil, "look for each line of `FILE`")
	cmd.Flags().StringArrayVar(&u.likes, "like", nil, "look for the indicators and passage of a JSON `REPORT`")
	must(cmd.MarkFlagFilename("like", "json", "jsonl", "ndjson"))
	windowFlags(cmd, c, &u.query.Window, "sessions")
	u.engine.register(cmd)
	u.output.register(cmd, report.CallFormats)
	return cmd
}

func (u *huntCommand) loadQuery() error {
	if len(u.query.Indicators)+len(u.lists)+len(u.likes) == 0 {
		return errors.New("hunt needs something to look for\nhint: give --indicator TEXT, --indicators FILE or --like REPORT.json")
	}
	for _, path := range u.lists {
		indicators, err := triage.LoadIndicators(path)
		if err != nil {
			return err
		}
		u.query.Indicators = append(u.query.Indicators, indicators...)
	}
	for _, path := range u.likes {
		findings, err := triage.LoadFindings(path, nil)
		if err != nil {
			return err
		}
		for i := range findings {
			u.query.Like(&findings[i])
		}
	}
	for _, indicator := range u.query.Indicators {
		if triage.Masked(indicator) {
			u.warn("no log will hold the masked indicator %s; make the report with --show-secrets", indicator)
		}
	}
	return nil
}

func (u *huntCommand) run(ctx context.Context, paths []string) error {
	if err := u.loadQuery(); err != nil {
		return err
	}
	options, err := u.engine.options()
	if err != nil {
		return err
	}
	h, err := logslice.OpenReadable(ctx, paths, formats.All())
	if err != nil {
		return err
	}
	var rows []hunt.Row
	err = u.use(ctx, h, paths, func(h *logslice.History) error {
		return u.output.writeAbout(ctx, u.console, h, u.engine.inputs(slices.Concat(paths, u.lists, u.likes)...), func(w io.Writer, style report.Options) (err error) {
			if rows, err = hunt.Hunt(ctx, h, u.query, options); err != nil {
				return err
			}
			coverage := report.Coverage{Logs: h.Stats().Files}
			for _, p := range h.Problems() {
				coverage.Unread = append(coverage.Unread, p.String())
			}
			return report.Hunt(w, style, rows, coverage)
		})
	})
	if err != nil {
		return err
	}
	return u.conclude(rows, len(h.Problems()))
}

func (u *huntCommand) conclude(rows []hunt.Row, unread int) error {
	undated, hit := 0, false
	for _, row := range rows {
		if hit = hit || row.Outcome == hunt.Obeyed || row.Outcome == hunt.Blocked; row.Time == "" {
			undated++
		}
	}
	u.warnOfUndated(u.query.Window, undated, "session")
	switch {
	case hit:
		return exitFound
	case unread > 0:
		return exitUnread
	}
	return nil
}
