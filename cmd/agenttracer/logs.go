package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"agenttracer/internal/listing"
	"agenttracer/internal/report"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// withLogs opens the logs for work, and afterwards warns of what was not read.
func (c *console) withLogs(ctx context.Context, paths []string, work func(*logslice.History) error) error {
	h, err := logslice.Open(ctx, paths, formats.All())
	if err != nil {
		return err
	}
	return c.use(ctx, h, paths, work)
}

// use is withLogs for logs that are open already. It closes them.
func (c *console) use(ctx context.Context, h *logslice.History, paths []string, work func(*logslice.History) error) (err error) {
	defer func() { _ = h.Close() }() // only temporary copies are closed
	defer c.warnOfUnread(h)
	defer logslice.Recover(strings.Join(paths, ", "), &err)
	if len(h.Files()) == 0 {
		return fmt.Errorf("no log could be read in %s\nhint: give a log, or a folder with logs somewhere beneath it", strings.Join(paths, ", "))
	}
	err = work(h)
	if miss, ok := errors.AsType[*logslice.NoMatchError](err); ok {
		return errors.New(listing.NoMatch(ctx, h, miss, c.masker()))
	}
	return err
}

// nothingRead refuses an empty answer that is empty only because the logs are
// damaged. Ask it once all sessions have been visited.
func nothingRead(h *logslice.History) error {
	if h.Stats().Sessions == 0 && len(h.Problems()) > 0 {
		return errors.New("no log could be read\nhint: the warnings above say why")
	}
	return nil
}

func (c *console) warnOfUnread(h *logslice.History) {
	for _, p := range h.Problems() {
		c.warn("%s", p)
	}
	unknown := h.Stats().Unknown
	for _, name := range slices.Sorted(maps.Keys(unknown)) {
		c.warn("met %s of an unknown type (%s)", report.Count(unknown[name], "record"), name)
	}
}
