package logslice

import (
	"slices"
	"sync"
)

// The blind spots that any format can have.
const (
	blindDamaged   = "a damaged line, which may have held anything"
	blindNoRequest = "the request that these calls follow is not in the log"
	blindNoResult  = "the call's result is not in the log"
)

// damage is the lines of a file that could not be parsed. Unlike the file's
// problems it is never cut short, since each line is a blind spot.
type damage struct {
	mu     sync.Mutex
	found  []int
	sorted bool
}

// reportDamage is report for a line that is left out or cut.
func (f *file) reportDamage(line int, cause error) {
	f.report(line, cause)
	f.damage.mu.Lock()
	defer f.damage.mu.Unlock()
	if line > 0 {
		f.damage.found, f.damage.sorted = append(f.damage.found, line), false
	}
}

// from returns the damaged lines that are not before a line, in order.
func (d *damage) from(line int) []int {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.sorted { // into a new list, since sessions hold parts of the old one
		d.found, d.sorted = slices.Compact(slices.Sorted(slices.Values(d.found))), true
	}
	first, _ := slices.BinarySearch(d.found, line)
	return d.found[first:]
}

// addGap puts an empty entry in the place of something that the log lacks.
func (b *Builder) addGap(line int, before *Entry, what string) {
	b.Blind(b.add(Entry{Kind: Message, Author: Loaded, Position: Position{Line: line, EndLine: line}, Time: before.Time}), what)
}

// addGapsBefore notes what is missing between the last entry and the next.
func (b *Builder) addGapsBefore(next *Entry) {
	if len(b.damaged) > 0 && b.damaged[0] < next.Line {
		b.addGap(b.damaged[0], next, blindDamaged)
		passed, _ := slices.BinarySearch(b.damaged, next.Line)
		b.damaged = b.damaged[passed:]
	}
	switch {
	case b.prompted:
	case next.Kind == Call:
		b.addGap(next.Line, next, blindNoRequest)
		b.prompted = true
	case next.Kind == Message:
		b.prompted = next.Author == Human || next.Author == Delegated || next.Origin == OtherAgent
	}
}

// Woken says that a timer or an event set the agent to work, so that the calls
// which follow lack no request.
func (b *Builder) Woken() { b.prompted = true }

// ExpectNoText says that a call's result only ever confirms it, so that nothing is
// missing if the log has none.
func (b *Builder) ExpectNoText(call int) { b.silent = append(b.silent, call) }

// markMissingResults makes a blind spot of each call that the agent went on from
// though the log has no outcome for it.
func (b *Builder) markMissingResults() {
	var settled map[int]bool
	for i := range b.Entries[:max(b.lastBatch, 0)] {
		if e := &b.Entries[i]; e.Kind != Call || e.Status != Unknown {
			continue
		}
		if settled == nil {
			settled = map[int]bool{}
			for _, call := range b.silent {
				settled[call] = true
			}
			for _, spot := range b.BlindSpots {
				settled[spot.Entry] = true
			}
		}
		if !settled[i] {
			b.Blind(i, blindNoResult)
		}
	}
}
