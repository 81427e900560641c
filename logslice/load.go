package logslice

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// Load decodes a session, and links it to its parent and its sub-agents.
func (h *History) Load(ctx context.Context, ref SessionRef) (*Session, error) {
	if ref.unit == nil {
		return nil, fmt.Errorf("session %q was not found by a search of these logs", ref.ID)
	}
	var from opener
	defer from.close()
	sessions, err := h.loadGroup(ctx, h.group(ref.unit, true), &from)
	if err != nil {
		return nil, err
	}
	for _, s := range sessions {
		if s.ref.unit == ref.unit && s.ref.nth == ref.nth {
			return s, nil
		}
	}
	return nil, fmt.Errorf("%s: the session could not be read a second time; the file may have changed", ref.File)
}

// group is the units that must be decoded together to be linked.
type group []*unit

// group returns the same list for every unit of a family.
func (h *History) group(u *unit, companions bool) group {
	family := h.families[u.file]
	if family == nil {
		return group{u}
	}
	var g group
	for _, f := range family {
		if companions || !f.companion {
			g = append(g, &f.whole)
		}
	}
	return g
}

func (g group) size() (size int64) {
	for _, u := range g {
		size += u.size()
	}
	return size
}

func (g group) decode(ctx context.Context, from *opener) ([]*Session, error) {
	var sessions []*Session
	for _, u := range g {
		decoded, err := u.decode(ctx, from)
		if err != nil {
			return nil, err
		}
		sessions = append(sessions, decoded...)
	}
	return link(sessions), nil
}

func (h *History) loadGroup(ctx context.Context, g group, from *opener) ([]*Session, error) {
	if sessions := h.recent.get(g[0]); sessions != nil {
		return sessions, nil
	}
	sessions, err := g.decode(ctx, from)
	if err == nil {
		h.recent.put(decoded{g[0], g.size(), sessions})
	}
	return sessions, err
}

// recentSessions keeps the last few groups, since a Find is followed by a Load of
// what it has just decoded.
type recentSessions struct {
	mu     sync.Mutex
	groups []decoded
	size   int64
}

type decoded struct {
	first    *unit
	size     int64
	sessions []*Session
}

func (r *recentSessions) get(first *unit) []*Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.IndexFunc(r.groups, func(d decoded) bool { return d.first == first }); i >= 0 {
		return r.groups[i].sessions
	}
	return nil
}

func (r *recentSessions) put(d decoded) {
	const maxGroups, maxBytes = 32, 16 << 20
	r.mu.Lock()
	defer r.mu.Unlock()
	r.groups, r.size = append(r.groups, d), r.size+d.size
	for len(r.groups) > maxGroups || len(r.groups) > 1 && r.size > maxBytes {
		r.size -= r.groups[0].size
		r.groups = slices.Delete(r.groups, 0, 1)
	}
}
