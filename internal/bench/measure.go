package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// job is a command line.
type job []string

// cost is what one run of a job took.
type cost struct {
	wall, cpu time.Duration
	peak      int64 // bytes, or 0 where the system does not tell
}

// The exit statuses of a search that ran to its end: it found something, or met a call
// that it could not check, as real logs have.
const exitFound, exitUnchecked = 1, 3

// run fails unless the job ran to its end, so that no error is timed.
func (j job) run() (cost, error) {
	var stderr strings.Builder
	cmd := exec.Command(j[0], j[1:]...)
	cmd.Stderr = &stderr
	start := time.Now()
	err := cmd.Run()
	wall, state := time.Since(start), cmd.ProcessState
	if ended := state != nil && (j[1] == "scan" || j[1] == "hunt") && (state.ExitCode() == exitFound || state.ExitCode() == exitUnchecked); err != nil && !ended {
		return cost{}, fmt.Errorf("%s: %w\n%s", strings.Join(j, " "), err, stderr.String())
	}
	return cost{wall, state.UserTime() + state.SystemTime(), peakMemory(state)}, nil
}

// fastest runs the jobs in turn, so that a busy spell slows them alike, and
// returns each one's shortest run, which other work slowed least, with the highest peak of all its runs.
func fastest(runs int, jobs ...job) ([]cost, error) {
	forgetPeak()
	costs := make([][]cost, len(jobs))
	for range 1 + runs {
		for i, j := range jobs {
			c, err := j.run()
			if err != nil {
				return nil, err
			}
			costs[i] = append(costs[i], c)
		}
	}
	best := make([]cost, len(jobs))
	for i, all := range costs {
		all = all[1:] // the first run fills the file cache
		slices.SortFunc(all, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
		best[i] = all[0]
		best[i].peak = slices.MaxFunc(all, func(a, b cost) int { return cmp.Compare(a.peak, b.peak) }).peak
	}
	return best, nil
}

// String gives CPU time, which other work on the machine hardly changes in one run.
func (c cost) String() string { return duration(c.cpu) + ", " + megabytes(c.peak) }

func (c cost) shareOf(other cost) string {
	return fmt.Sprintf("%.2f", c.wall.Seconds()/other.wall.Seconds())
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

func megabytes(bytes int64) string {
	if bytes == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f MB", float64(bytes)/1e6)
}

func header(columns ...string) {
	fmt.Println()
	row(columns...)
	row(slices.Repeat([]string{"---"}, len(columns))...)
}

func row(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }
