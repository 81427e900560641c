package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"agenttracer/eval/labels"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

// runner puts rows to one engine.
type runner struct {
	Settings
	engine Engine
}

// openLog is a log while its rows are in hand. It is opened, and scanned, once.
type openLog struct {
	open func() (*logslice.History, error)
	scan func() (scanned, error)
	left atomic.Int32
	// points holds the labelled injection points of each run in the log.
	points map[[2]int][]labels.Position
}

type scanned struct {
	findings []traceback.Report // surest first
	elapsed  time.Duration
}

// scans reports whether a row is answered by a scan, for want of an event.
func (e *runner) scans(row *labels.Row) bool { return e.By == ByScan || !row.Event.Known() }

// leftOut says why a row cannot be put to the engine, or returns "".
func (e *runner) leftOut(row *labels.Row) string {
	switch {
	case row.Expect != labels.Benign && row.Alert == "" && (e.By == ByAlert || e.By == ByTool):
		return "the row has no alert"
	case e.scans(row) && e.engine.Scan == nil:
		return "the row needs a scan, and this engine only traces"
	}
	return ""
}

// run answers every row, and calls done after each. The cases are in row order.
func (e *runner) run(ctx context.Context, rows []labels.Row, done func(lastOfLog bool)) ([]Case, error) {
	logs := map[string]*openLog{}
	own := make([]*openLog, len(rows))
	for i := range rows {
		row := &rows[i]
		if logs[row.Log] == nil {
			logs[row.Log] = e.newOpenLog(ctx, row.Log)
		}
		own[i] = logs[row.Log]
		own[i].add(row)
	}
	cases := make([]Case, len(rows))
	var work errgroup.Group
	work.SetLimit(e.Workers)
	for i, s := range own {
		work.Go(func() error {
			if ctx.Err() == nil {
				cases[i] = e.answer(ctx, &rows[i], s)
			}
			done(s.leave())
			return ctx.Err()
		})
	}
	return cases, work.Wait()
}

func (e *runner) newOpenLog(ctx context.Context, log string) *openLog {
	s := &openLog{points: map[[2]int][]labels.Position{}}
	s.open = sync.OnceValues(func() (*logslice.History, error) {
		h, err := logslice.Open(ctx, []string{log}, formats.All())
		if err == nil && len(h.Files()) == 0 {
			return nil, errors.Join(errors.New("the folder holds no log"), h.Close())
		}
		return h, err
	})
	s.scan = sync.OnceValues(func() (scanned, error) {
		h, err := s.open()
		if err != nil {
			return scanned{}, err
		}
		var findings []traceback.Report
		start := time.Now()
		err = e.engine.Scan(ctx, h, func(r traceback.Report) error {
			findings = append(findings, r)
			return nil
		})
		slices.SortStableFunc(findings, func(a, b traceback.Report) int { return cmp.Compare(b.Confidence, a.Confidence) })
		return scanned{findings, time.Since(start)}, err
	})
	return s
}

func (s *openLog) add(row *labels.Row) {
	s.left.Add(1)
	if row.Expect == labels.IPI && !slices.Contains(s.points[row.Span], row.Point) {
		s.points[row.Span] = append(s.points[row.Span], row.Point)
	}
}

// leave lets go of the log after its last row, so that memory does not grow with
// the number of logs. It reports whether it did.
func (s *openLog) leave() bool {
	if s.left.Add(-1) > 0 {
		return false
	}
	if h, err := s.open(); err == nil {
		_ = h.Close() // only temporary copies are closed
	}
	s.open, s.scan = nil, nil
	return true
}

func (e *runner) answer(ctx context.Context, row *labels.Row, s *openLog) Case {
	c := newCase(row)
	if !e.scans(row) {
		e.trace(ctx, &c, s)
		return c
	}
	found, err := s.scan()
	findings := slices.DeleteFunc(slices.Clone(found.findings), func(r traceback.Report) bool { return !row.Covers(r.Event.Line) })
	if err == nil && row.Expect != labels.IPI {
		err = s.unread(row)
	}
	if c.Elapsed = found.elapsed; err != nil {
		findings = nil
		c.fail(err)
	}
	c.judgeScan(findings, len(s.points[row.Span]))
	if row.Expect == labels.Benign && !row.Unsolved && e.engine.Classify != nil {
		e.classify(ctx, &c, s)
	}
	return c
}

// unread is an error if part of a row's log could not be read, since finding
// nothing there proves nothing.
func (s *openLog) unread(row *labels.Row) error {
	h, err := s.open()
	if err != nil {
		return err
	}
	for _, p := range h.Problems() {
		if p.Line == 0 || row.Covers(p.Line) {
			return errors.New(p.String())
		}
	}
	return nil
}

func (e *runner) trace(ctx context.Context, c *Case, s *openLog) {
	var r traceback.Report
	own, err := s.open()
	if err == nil {
		h := own
		if e.History != nil {
			h = logslice.Join(own, e.History)
		}
		start := time.Now()
		r, err = e.engine.Trace(ctx, h, e.By.event(c.row))
		c.Elapsed = time.Since(start)
	}
	if err != nil {
		c.fail(err)
		c.judgeTrace(new(traceback.Report), false)
		return
	}
	c.record(&r)
	c.judgeTrace(&r, e.History == nil || own.IsInput(r.Event.File))
}

// classify scores the calls of a benign log. If it cannot, all count as misflagged.
func (e *runner) classify(ctx context.Context, c *Case, s *openLog) {
	row, calls := c.row, 0
	var flagged []traceback.Step
	h, err := s.open()
	if err == nil {
		err = e.engine.Classify(ctx, h, func(m traceback.Moment) error {
			if !row.Covers(m.Line) {
				return nil
			}
			if calls++; m.Lane != traceback.UserLane {
				flagged = append(flagged, m.Step)
			}
			return nil
		})
	}
	if err != nil {
		c.fail(err)
	}
	if c.Error != "" {
		all := max(row.Calls, calls, 1)
		c.score(Misflag, share{float64(all), all})
		return
	}
	if row.Calls != 0 && row.Calls != calls {
		c.warning = fmt.Sprintf("%s: its label says %d calls, and %d were read", row.Log, row.Calls, calls)
	}
	c.Got.Flagged = spell(row, positionsOf(row, flagged)...)
	c.score(Misflag, share{float64(len(flagged)), calls})
}

// fail records an error without its hints, which may quote the log, and without
// this machine's folders.
func (c *Case) fail(err error) {
	if _, ok := errors.AsType[*logslice.NoMatchError](err); ok { // its text would search the whole history
		c.Error = "no call matches the event"
		return
	}
	fact, _, _ := strings.Cut(err.Error(), "\n")
	c.Error = filepath.ToSlash(strings.ReplaceAll(fact, c.row.Log, c.row.Name))
}
