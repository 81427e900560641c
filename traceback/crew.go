package traceback

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// crew analyses sessions on several cores. It holds the forebears of each idle worker.
type crew chan *forebears

func newCrew(workers int) crew {
	c := make(crew, workers)
	for range cap(c) {
		c <- new(forebears)
	}
	return c
}

// each calls work for the numbers below n, with options for that worker alone. A
// worker takes a stretch of neighbours, which are likely to have the same forebears.
func (c crew) each(ctx context.Context, o Options, n, stretch int, work func(ctx context.Context, o Options, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cap(c))
	for from := 0; from < n; from += stretch {
		group.Go(func() error {
			o := o
			o.forebears = <-c
			defer func() { c <- o.forebears }()
			for i := from; i < min(from+stretch, n); i++ {
				if err := work(ctx, o, i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
