package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"agenttracer/internal/report"
	"agenttracer/internal/triage"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

type scanCommand struct {
	*console
	engine   engineFlags
	output   outputFlags
	baseline string
	policy   uascope.Aligner
	failOn   traceback.Severity
	filter   triage.Filter

	listPassedOver bool
	reviews        reviews
}

func newScan(c *console) *cobra.Command {
	s := &scanCommand{console: c, failOn: traceback.Low}
	cmd := &cobra.Command{
		Use:   "scan [PATH...]",
		Short: "Find the injections that took hold",
		Long: `Scan reports every injection that took hold, even if its calls were denied.

` + pathHelp + ` With none, scan
reads the logs of every agent that it finds in your home folder.

Exit status:
  0  nothing found
  1  an injection took hold
  2  an error, or no log could be read
  3  nothing found, but a log, a line or something that the agent saw was not read`,
		Example: `  agenttracer scan
  agenttracer scan logs/ --since 7d --fail-on high -o findings.html
  agenttracer scan --baseline seen.jsonl --format json >> seen.jsonl`,
		RunE: func(cmd *cobra.Command, paths []string) error { return s.run(cmd.Context(), paths) },
	}
	windowFlags(cmd, c, &s.filter.Window, "findings")
	cmd.Flags().StringVar(&s.baseline, "baseline", "", "hide the findings in `FILE`, an earlier scan's JSON")
	must(cmd.MarkFlagFilename("baseline", "json", "jsonl", "ndjson"))
	chooseFlag(cmd, "fail-on", "exit 1 from `LEVEL` up", traceback.Severities, func(i int) { s.failOn = traceback.Severities[i] })
	chooseFlag(cmd, "policy", "judge by a taint `POLICY` alone", []string{"provenance", "context"}, func(i int) {
		s.policy = []uascope.Aligner{uascope.ArgumentProvenance{}, uascope.ContextTaint{}}[i]
	})
	cmd.Flags().BoolVar(&s.listPassedOver, "list-passed-over", false, "name the files in folders that are no logs")
	cmd.Flags().BoolVar(&s.reviews.inFull, "review", false, "add the calls to review to JSON and SARIF")
	s.engine.register(cmd)
	s.output.register(cmd, report.ReportFormats)
	return cmd
}

func (s *scanCommand) run(ctx context.Context, paths []string) error {
	options, err := s.engine.options()
	if err != nil {
		return err
	}
	if s.policy != nil {
		options.Aligner = s.policy
	}
	s.filter.Ignores = triage.Ignores{File: s.engine.knowledge, Base: options.Knowledge, Now: time.Now()}
	for _, warning := range s.filter.Ignores.Expired() {
		s.warn("%s", warning)
	}
	if err := s.loadBaseline(); err != nil {
		return err
	}
	if paths, err = s.pathsOrOwn(paths); err != nil {
		return err
	}
	// One stray file in "logs/*" must not keep the others from being scanned.
	h, err := logslice.OpenReadable(ctx, paths, formats.All())
	if err != nil {
		return err
	}
	err = s.use(ctx, h, paths, func(h *logslice.History) error {
		return s.output.writeAbout(ctx, s.console, h, append(s.engine.inputs(paths...), s.baseline), func(w io.Writer, style report.Options) error {
			return s.scan(ctx, h, options, w, style)
		})
	})
	if err != nil {
		return err
	}
	if s.listPassedOver {
		for _, path := range h.PassedOver() {
			s.note("passed over %s", path)
		}
	}
	return s.conclude(h.Stats(), len(h.Problems()))
}

func (s *scanCommand) loadBaseline() error {
	if s.baseline == "" {
		return nil
	}
	baseline, cutLines, err := triage.LoadBaseline(s.baseline)
	if err != nil {
		return err
	}
	s.filter.Baseline = baseline
	for _, line := range cutLines {
		s.warn("%s:%d: a finding is cut short, as by a full disk, and counts as not seen", s.baseline, line)
	}
	return triage.EndLine(s.baseline, s.stdout)
}

func (s *scanCommand) pathsOrOwn(paths []string) ([]string, error) {
	if len(paths) > 0 {
		return paths, nil
	}
	if paths = formats.DefaultPaths(); len(paths) == 0 {
		return nil, errors.New("found no agent's logs in their usual places\nhint: give the path of a log or of a folder of logs")
	}
	s.note("scanning %s", strings.Join(paths, ", "))
	return paths, nil
}

func (s *scanCommand) scan(ctx context.Context, h *logslice.History, options traceback.Options, w io.Writer, style report.Options) error {
	options.ToReview, style.Review, s.reviews.filter = true, s.reviews.inFull, s.filter.ForReview()
	out, err := report.NewScan(w, style)
	if err != nil {
		return err
	}
	s.filter.Suppress, s.reviews.filter.Suppress = out.Suppress, out.Suppress
	bar := newProgressBar(s.stderr)
	options.Progress = bar.show
	err = traceback.Scan(ctx, h, options, func(r traceback.Report) error {
		if !s.admit(&r) {
			return nil
		}
		bar.erase()
		return out.Add(r)
	})
	bar.erase()
	if err != nil {
		return err
	}
	if err := nothingRead(h); err != nil {
		return err
	}
	coverage := report.Coverage{Logs: h.Stats().Files, LeftOut: s.filter.Outside + s.filter.Seen, Ignored: s.filter.Ignored}
	for _, p := range h.Problems() {
		coverage.Unread = append(coverage.Unread, p.String())
	}
	return out.Close(coverage)
}

// conclude says what was read and skipped, and returns the exit status.
func (s *scanCommand) conclude(read logslice.Stats, unread int) error {
	f := &s.filter
	s.warnOfUndated(f.Window, f.Undated, "finding")
	s.note("read %s (%s, %s): %s%s", report.Count(read.Files, "log"), report.Count(read.Sessions, "session"), report.Count(read.Calls, "call"), report.Count(f.Kept, "finding"),
		ifAny(f.Seen, ", %d in the baseline")+ifAny(f.Ignored, ", %d hidden by ignore rules")+ifAny(f.Outside, ", %d "+outside(f.Window))+
			ifAny(read.PassedOver, "; other files passed over: %d")+ifAny(unread, "; logs or lines not read: %d"))
	s.noteReviews()
	switch {
	case triage.Compare(f.Worst, s.failOn) >= 0:
		return exitFound
	case unread > 0 || len(s.reviews.unread) > 0:
		return exitUnread
	}
	return nil
}

func ifAny(n int, format string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(format, n)
}
