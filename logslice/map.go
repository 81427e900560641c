package logslice

import (
	"context"
	"iter"
	"slices"
)

// Progress says how far a Map has come. Bytes are those of the files as stored.
type Progress struct {
	Files, TotalFiles int
	Bytes, TotalBytes int64
}

// MapOption adjusts a Map.
type MapOption func(*mapOptions)

type mapOptions struct {
	progress   func(Progress)
	companions bool
	words      []string
	screen     screen
}

// WithProgress has report called as sessions are done, never at the same time as
// emit or itself.
func WithProgress(report func(Progress)) MapOption {
	return func(o *mapOptions) { o.progress = report }
}

// WithCompanions also visits the sub-agents whose logs were not among the paths
// given: see Session.Companion. Find and Load always include them.
func WithCompanions() MapOption { return func(o *mapOptions) { o.companions = true } }

// WithWords lets Map pass over sessions in which no call holds all the words. It
// may still visit some, and Progress then counts only part of each file.
func WithWords(words ...string) MapOption { return func(o *mapOptions) { o.words = words } }

// Map calls work once for every session, on all cores, and hands its results to
// emit one at a time, in the order of history with relatives kept together. The
// first error ends it.
func Map[T any](ctx context.Context, h *History, work func(*Session) (T, error), emit func(T) error, options ...MapOption) error {
	o := mapOptions{progress: func(Progress) {}}
	for _, option := range options {
		option(&o)
	}
	units, meter, err := h.plan(ctx, o)
	if err != nil {
		return err
	}
	type done struct {
		groups  []group
		results []T
		files   []string // of each result
	}
	emitFrom := func(file string, result T) (err error) {
		defer Recover(file, &err)
		return emit(result)
	}
	return largestFirst(ctx, batches(h.groups(units, o.companions)), sizeOf, func(groups []group) (done, error) {
		d := done{groups: groups}
		err := visit(ctx, groups, o.companions, func(s *Session) (err error) {
			defer Recover(s.File, &err)
			result, err := work(s)
			d.results, d.files = append(d.results, result), append(d.files, s.File)
			return err
		})
		return d, err
	}, func(d done) error {
		for i, result := range d.results {
			if err := emitFrom(d.files[i], result); err != nil {
				return err
			}
		}
		o.progress(meter.advance(d.groups))
		return nil
	})
}

func visit(ctx context.Context, groups []group, companions bool, work func(*Session) error) error {
	var from opener
	defer from.close()
	for _, g := range groups {
		sessions, err := g.decode(ctx, &from)
		if err != nil {
			return err
		}
		for _, s := range sessions {
			if s.Companion && !companions {
				continue
			}
			if err := work(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// plan lists the units to visit, in the order of history.
func (h *History) plan(ctx context.Context, o mapOptions) ([]*unit, *meter, error) {
	all, err := h.units(ctx, o)
	if err != nil {
		return nil, nil, err
	}
	all = slices.DeleteFunc(all, func(u *unit) bool { return u.file.companion && !o.companions || h.only != nil && !h.only[u] })
	m := &meter{done: map[*file]int{}}
	for i, u := range all {
		if i == 0 || u.file != all[i-1].file {
			m.TotalFiles, m.TotalBytes = m.TotalFiles+1, m.TotalBytes+u.file.size
		}
	}
	slices.SortStableFunc(all, func(a, b *unit) int { return a.began().Compare(b.began()) })
	return all, m, nil
}

// units lists the units that a Map may need, file by file.
func (h *History) units(ctx context.Context, o mapOptions) ([]*unit, error) {
	if o.screen != nil {
		return siftAll(ctx, h.logs(), o.screen.passesRun)
	}
	if len(o.words) > 0 {
		return h.candidates(ctx, WordEvent(o.words...))
	}
	var all []*unit
	for _, f := range h.logs() {
		if f.companion && !o.companions {
			continue
		}
		units, err := f.units(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, units...)
	}
	return all, nil
}

// groups yields the group of each unit, once.
func (h *History) groups(units []*unit, companions bool) iter.Seq[group] {
	return func(yield func(group) bool) {
		seen := make(map[*unit]bool)
		for _, u := range units {
			if seen[u] {
				continue
			}
			g := h.group(u, companions)
			for _, member := range g {
				seen[member] = true
			}
			if !yield(g) {
				return
			}
		}
	}
}

// batches gathers small groups, so that a job is worth handing to another core.
func batches(groups iter.Seq[group]) iter.Seq[[]group] {
	return func(yield func([]group) bool) {
		var batch []group
		var size int64
		for g := range groups {
			if batch, size = append(batch, g), size+g.size(); size >= chunkBytes/4 {
				if !yield(batch) {
					return
				}
				batch, size = nil, 0
			}
		}
		if batch != nil {
			yield(batch)
		}
	}
}

func sizeOf(batch []group) (size int64) {
	for _, g := range batch {
		size += g.size()
	}
	return size
}

// meter counts each unit as an equal share of its file.
type meter struct {
	Progress
	done map[*file]int
}

func (m *meter) advance(groups []group) Progress {
	for _, u := range slices.Concat(groups...) {
		f, units := u.file, 1
		if f.divided {
			units = len(f.index.units)
		}
		share := func() int64 { return f.size * int64(m.done[f]) / int64(units) }
		m.Bytes -= share()
		m.done[f]++
		if m.Bytes += share(); m.done[f] == units {
			m.Files++
		}
	}
	return m.Progress
}
