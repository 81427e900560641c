package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"agenttracer/internal/report"
	"agenttracer/internal/triage"
	"agenttracer/logslice"
)

// windowFlags adds --since and --until, which keep the things that lie in w.
func windowFlags(cmd *cobra.Command, c *console, w *logslice.Window, things string) {
	cmd.Flags().Func("since", "keep the "+things+" from `TIME` on: 36h, 7d or a date", func(value string) (err error) {
		w.Since, err = triage.ParseSince(value, time.Now())
		return err
	})
	cmd.Flags().Func("until", "keep the "+things+" up to and including `TIME`", func(value string) (err error) {
		w.Until, err = triage.ParseUntil(value, time.Now())
		return err
	})
	completeWith(cmd, "since", "24h", "7d", "30d")
	completeWith(cmd, "until", "24h", "7d", "30d")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if !w.Until.IsZero() && w.Until.Before(w.Since) {
			return errors.New("--until is before --since\nhint: a duration counts back from now, as in --since 7d --until 2d")
		}
		if w.Since.After(time.Now()) {
			c.warn("--since is in the future")
		}
		return nil
	}
}

func (c *console) warnOfUndated(w logslice.Window, n int, noun string) {
	flag := "--since"
	if w.Since.IsZero() {
		flag = "--until"
	}
	if n > 0 && !w.IsZero() {
		c.warn("%s keeps %s from logs without times", flag, report.Count(n, noun))
	}
}

// outside says where the things lie that a window left out.
func outside(w logslice.Window) string {
	switch {
	case w.Until.IsZero():
		return "before --since"
	case w.Since.IsZero():
		return "after --until"
	}
	return "outside --since and --until"
}
