package main

import (
	"context"
	"maps"
	"slices"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// withLogs opens the logs for use, and afterwards warns of what was not read.
func (c *console) withLogs(ctx context.Context, paths []string, use func(*logslice.History) error) error {
	h, err := logslice.Open(ctx, paths, formats.All())
	if err != nil {
		return err
	}
	defer func() { _ = h.Close() }() // only temporary copies are closed
	err = use(h)
	for _, p := range h.Problems() {
		c.warn("%s", p)
	}
	unknown := h.Stats().Unknown
	for _, name := range slices.Sorted(maps.Keys(unknown)) {
		c.warn("skipped %d records of unknown type (%s)", unknown[name], name)
	}
	return err
}
