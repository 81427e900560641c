package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"agenttracer/internal/bench/shape"
	"agenttracer/logslice"
)

// historyRatios prints each job's time on the history as a share of jq's on the same logs.
func (b bench) historyRatios() error {
	header("job", "input", "time", "CPU", "peak memory", "`jq empty`", "ratio")
	for _, r := range []struct {
		name string
		job  job
		logs []string
	}{
		{"`scan` of the history", b.agenttracer("scan", b.history), []string{b.history}},
		{"`hunt` of a log and the history, one match", b.agenttracer("hunt", example, b.history, "--indicator", "tidewatch.example.org"), []string{example, b.history}},
		{"`trace` of a log and the history, rare words", b.trace(b.history, rareEvent), []string{example, b.history}},
		{"`trace` of a log and the history, common words", b.trace(b.history, commonEvent), []string{example, b.history}},
	} {
		files, size, err := logsBeneath(r.logs...)
		if err != nil {
			return err
		}
		costs, err := fastest(b.runs, r.job, append(job{"jq", "empty"}, files...))
		if err != nil {
			return err
		}
		own, jq := costs[0], costs[1]
		row(r.name, megabytes(size), duration(own.wall), duration(own.cpu), megabytes(own.peak), duration(jq.wall), own.shareOf(jq))
	}
	costs, err := fastest(b.runs, b.agenttracer("--version"))
	if err == nil {
		fmt.Printf("\nStart-up (`--version`): %.1f ms\n", costs[0].wall.Seconds()*1000)
	}
	return err
}

func logsBeneath(paths ...string) (files []string, size int64, err error) {
	for _, root := range paths {
		err = errors.Join(err, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".jsonl" {
				return err
			}
			info, err := entry.Info()
			if err == nil {
				files, size = append(files, path), size+info.Size()
			}
			return err
		}))
	}
	return files, size, err
}

// costRow runs each job once, and prints the costs after a name and a size.
func costRow(name, logs string, jobs ...job) error {
	_, size, err := logsBeneath(logs)
	if err != nil {
		return err
	}
	forgetPeak()
	cells := []string{name, megabytes(size)}
	for _, j := range jobs {
		c, err := j.run()
		if err != nil {
			return err
		}
		cells = append(cells, c.String())
	}
	row(cells...)
	return nil
}

// histories prints the cost of ever longer histories.
func (b bench) histories(multiples []int) error {
	header("history", "input", "`trace`, rare words", "`scan`")
	path := filepath.Join(b.scratch, "history.jsonl")
	for _, n := range multiples {
		if err := b.repeatHistory(path, n); err != nil {
			return err
		}
		if err := costRow(fmt.Sprint(n, "×"), path, b.trace(path, rareEvent), b.agenttracer("scan", path)); err != nil {
			return err
		}
	}
	return nil
}

// repeatHistory writes copies of the history, each with sessions of its own.
func (b bench) repeatHistory(path string, copies int) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(f)
	for i := 0; i < copies && err == nil; i++ {
		err = copySessions(out, b.history, i)
	}
	return errors.Join(err, out.Flush(), f.Close())
}

func copySessions(out *bufio.Writer, path string, prefix int) error {
	const key = `"session_id":"`
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(f)
	lines.Buffer(nil, logslice.MaxRecordBytes)
	for lines.Scan() && err == nil {
		if before, after, ok := bytes.Cut(lines.Bytes(), []byte(key)); ok {
			_, err = fmt.Fprintf(out, "%s%s%d-%s\n", before, key, prefix, after)
		} else if len(before) > 0 {
			err = fmt.Errorf("%s: a record has no %s", path, key)
		}
	}
	return errors.Join(err, lines.Err(), f.Close())
}

// shapes prints the cost of each command on each shape of log.
func (b bench) shapes() error {
	header("shape", "input", "`scan`", "`trace`", "`calls`", "`graph`")
	for _, s := range shape.All() {
		dir := filepath.Join(b.scratch, s.Name)
		if err := errors.Join(os.Mkdir(dir, 0o700), s.Write(dir, s.Large)); err != nil {
			return err
		}
		err := costRow(fmt.Sprint(s.Large, " ", s.Unit), dir,
			b.agenttracer("scan", dir), b.agenttracer("trace", dir, "--event", s.Event), b.agenttracer("calls", dir), b.agenttracer("graph", dir, "--event", s.Event))
		if err != nil {
			return err
		}
	}
	return nil
}
