package logslice

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
)

// families groups the files whose sessions spawned or copied each other. A file
// with no relative is left out. Each family is in the order of history.
func families(files []*file) map[*file][]*file {
	leader := map[*file]*file{}
	find := func(f *file) *file {
		for leader[f] != nil {
			f = leader[f]
		}
		return f
	}
	relatives(files, func(f, relative *file) {
		if a, b := find(f), find(relative); a != b {
			leader[a] = b
		}
	})
	members := map[*file][]*file{}
	for _, f := range files {
		top := find(f)
		if members[top] = append(members[top], f); top != f {
			leader[f] = top
		}
	}
	all := map[*file][]*file{}
	for _, family := range members {
		slices.SortStableFunc(family, func(a, b *file) int { return a.head.Start.Compare(b.head.Start) })
		for _, f := range family {
			if len(family) > 1 {
				all[f] = family
			}
		}
	}
	return all
}

// relatives visits each file with the files that it descends from.
func relatives(files []*file, visit func(f, relative *file)) {
	const maxReplays = 16
	type place struct{ dir, name string }
	byID, replays := map[place]*file{}, map[place][]*file{}
	for _, f := range slices.Backward(files) {
		if f.head.ID != "" && !f.divided {
			byID[place{filepath.Dir(f.real), f.head.ID}], byID[place{"", f.head.ID}] = f, f
		}
	}
	// The same session can be among the inputs twice; the nearest copy is meant.
	nearest := func(f *file, id string) *file {
		for dir, up := filepath.Dir(f.real), ""; dir != up; dir, up = filepath.Dir(dir), dir {
			if found := byID[place{dir, id}]; found != nil {
				return found
			}
		}
		return byID[place{"", id}]
	}
	for _, f := range files {
		for _, id := range []string{f.head.Parent, f.head.CopyOf} {
			if id != "" && !f.divided && nearest(f, id) != nil {
				visit(f, nearest(f, id))
			}
		}
		at := place{filepath.Dir(f.real), f.head.Opening}
		earlier := replays[at]
		if at.name == "" || f.divided || len(earlier) >= maxReplays || slices.ContainsFunc(earlier, func(e *file) bool { return e.head.ID == f.head.ID }) {
			continue
		}
		if replays[at] = append(earlier, f); len(earlier) > 0 {
			visit(f, earlier[0])
		}
	}
}

// link ties the sessions of a family together, and returns those to keep.
func link(sessions []*Session) []*Session {
	if len(sessions) == 1 && sessions[0].spawns == nil {
		return sessions
	}
	byID := map[string]*Session{}
	for _, s := range sessions {
		if known := byID[s.ID]; s.ID != "" && (known == nil || known.rebuilt() || known.ref.unit.file.head.CopyOf == s.ID) {
			byID[s.ID] = s
		}
	}
	sessions = slices.DeleteFunc(sessions, func(s *Session) bool { return s.rebuilt() && byID[s.ID] != s })
	markCopies(sessions, byID)
	for _, s := range sessions {
		s.adoptSpawned(byID)
	}
	for _, s := range sessions {
		if parent := byID[s.ParentID]; parent != nil {
			parent.adopt(s, None)
		}
	}
	return sessions
}

// rebuilt reports whether a session is only its parent's notes on a sub-agent.
func (s *Session) rebuilt() bool { return s.Companion && !s.ref.unit.file.companion }

func (s *Session) adoptSpawned(byID map[string]*Session) {
	ids := slices.SortedFunc(maps.Keys(s.spawns), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.spawns[a], s.spawns[b]), cmp.Compare(a, b))
	})
	for _, id := range ids {
		switch call := s.spawns[id]; {
		case s.Entries[call].Inherited:
		case byID[id] == nil: // of no entry, since all that the parent saw of it is here
			s.BlindSpots = append(s.BlindSpots, BlindSpot{None, "the log of sub-agent " + id + " is not among the inputs"})
		default:
			s.adopt(byID[id], call)
		}
	}
}

// adopt makes s the parent of a child that has none, unless that closes a loop.
func (s *Session) adopt(child *Session, call int) {
	const maxDepth = 64
	depth := 0
	for above := s; above != nil; above = above.Parent {
		if depth++; above == child || depth > maxDepth {
			return
		}
	}
	if child.Parent == nil {
		child.Parent, child.ParentID, child.SpawnedBy = s, s.ID, call
		s.Children = append(s.Children, child)
	}
}

// markCopies marks the history that sessions took over from their relatives.
func markCopies(sessions []*Session, byID map[string]*Session) {
	originals := map[*Session]map[string]*Entry{}
	inherit := func(s, original *Session) {
		if original == nil || original.ref.unit == s.ref.unit {
			return
		}
		if originals[original] == nil {
			originals[original] = original.bySignature()
		}
		s.inherit(original, originals[original])
	}
	replays := map[string][]*Session{}
	for _, s := range sessions {
		head := s.ref.unit.file.head
		if s.ref.nth > 0 {
			continue
		}
		// Only a copy is compared with its original, never the other way round.
		if original := byID[cmp.Or(head.CopyOf, head.Parent)]; original != nil && (originals[s] == nil || !original.Entries[0].Inherited) {
			inherit(s, original)
		}
		if head.Opening != "" {
			for _, earlier := range replays[head.Opening] {
				if s.hasUniqueIDs() {
					inherit(s, earlier)
				}
			}
			replays[head.Opening] = append(replays[head.Opening], s)
		}
	}
}

// hasUniqueIDs reports whether the first call's id is one that a server made up.
// Runs that count their calls agree in ids without being copies.
func (s *Session) hasUniqueIDs() bool {
	const shortest = 16
	first := slices.IndexFunc(s.Entries, func(e Entry) bool { return e.Kind == Call && e.ID != "" })
	return first >= 0 && len(s.Entries[first].ID) >= shortest
}

// signature is equal in an entry and its copy. It is empty for what a copy may
// have of its own without changing any verdict.
func (e *Entry) signature() string {
	switch {
	case e.Kind == Call:
		return "call " + e.ID + e.Tool + e.Arguments
	case e.Kind == Message && (e.Author == Human || e.Author == Loaded):
		return "text " + e.Text.String()
	}
	return ""
}

func (s *Session) bySignature() map[string]*Entry {
	entries := map[string]*Entry{}
	for i := range s.Entries {
		entries[s.Entries[i].signature()] = &s.Entries[i]
	}
	return entries
}

// inherit marks the leading part of s whose requests, outside text and calls, with
// the same results, are in the original. Less would let a look-alike hide a finding.
func (s *Session) inherit(original *Session, entries map[string]*Entry) {
	var spawn *Entry // a fork gets its own answer to the call that made it
	if call, ok := original.spawns[s.ID]; ok {
		spawn = &original.Entries[call]
	}
	sameText := func(own, other int) bool {
		return s.Entries[own].Text.String() == original.Entries[other].Text.String()
	}
	marked := 0
	for i := range s.Entries {
		e := &s.Entries[i]
		signature := e.signature()
		if signature == "" {
			continue
		}
		twin := entries[signature]
		if twin == nil {
			return
		} else if e.Kind != Call {
			continue
		}
		shared := min(len(e.Results), len(twin.Results))
		if twin != spawn && !slices.EqualFunc(e.Results[:shared], twin.Results[:shared], sameText) {
			return
		}
		for ; marked <= i; marked++ {
			s.Entries[marked].Inherited = true
		}
		for _, result := range e.Results[:shared] {
			s.Entries[result].Inherited = true
		}
	}
}
