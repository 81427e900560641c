package logslice

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// inOrder runs work on all cores and hands the results to emit in the order of
// the jobs. At most ahead results wait for an earlier one.
func inOrder[J, R any](ctx context.Context, jobs iter.Seq[J], ahead int, work func(J) (R, error), emit func(R) error) error {
	type task struct {
		job    J
		result chan R
	}
	workers := runtime.GOMAXPROCS(0)
	tasks, results := make(chan task, workers), make(chan chan R, workers+ahead)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(tasks)
		defer close(results)
		for job := range jobs {
			t := task{job, make(chan R, 1)}
			if !send(running, results, t.result) || !send(running, tasks, t) {
				break
			}
		}
		return nil
	})
	for range workers {
		group.Go(func() (err error) {
			defer Recover("", &err)
			for t := range tasks {
				if running.Err() != nil {
					break
				}
				r, err := work(t.job)
				if err != nil {
					return err
				}
				t.result <- r
			}
			return nil
		})
	}
	group.Go(func() error { return drain(running, results, emit) })
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func drain[R any](ctx context.Context, results <-chan chan R, emit func(R) error) (err error) {
	defer Recover("", &err)
	for result := range results {
		select {
		case r := <-result:
			if err := emit(r); err != nil {
				return err
			}
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}
