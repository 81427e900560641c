package logslice

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"slices"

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

// The most jobs, and bytes of them, that may be started out of their order.
const (
	windowJobs  = 32
	windowBytes = 32 << 20
)

// numbered is a job, or its result, with the job's place in the order.
type numbered[T any] struct {
	place int
	size  int64
	value T
}

// largestFirst is inOrder, except that of neighbouring jobs the largest starts
// first. Started last, it would run alone while the other cores stand idle.
func largestFirst[J, R any](ctx context.Context, jobs iter.Seq[J], size func(J) int64, work func(J) (R, error), emit func(R) error) error {
	waiting, next := map[int]R{}, 0
	return inOrder(ctx, bySize(jobs, size), 8, func(job numbered[J]) (numbered[R], error) {
		r, err := work(job.value)
		return numbered[R]{place: job.place, value: r}, err
	}, func(done numbered[R]) error {
		waiting[done.place] = done.value
		for r, ok := waiting[next]; ok; r, ok = waiting[next] {
			delete(waiting, next)
			next++
			if err := emit(r); err != nil {
				return err
			}
		}
		return nil
	})
}

// bySize numbers the jobs, and yields each window of them from the largest down.
func bySize[J any](jobs iter.Seq[J], size func(J) int64) iter.Seq[numbered[J]] {
	return func(yield func(numbered[J]) bool) {
		var window []numbered[J]
		place, bytes := 0, int64(0)
		flush := func() bool {
			slices.SortStableFunc(window, func(a, b numbered[J]) int { return cmp.Compare(b.size, a.size) })
			for _, job := range window {
				if !yield(job) {
					return false
				}
			}
			window, bytes = window[:0], 0
			return true
		}
		for job := range jobs {
			n := numbered[J]{place, size(job), job}
			window, place, bytes = append(window, n), place+1, bytes+n.size
			if (len(window) == windowJobs || bytes >= windowBytes) && !flush() {
				return
			}
		}
		flush()
	}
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
