package hunt

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"agenttracer/internal/owner"
	"agenttracer/internal/search"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// encounter is what is kept of a session that met a target. It refers to none of
// the session's text.
type encounter struct {
	Row
	ref   logslice.SessionRef
	first time.Time
	// prompters are the sessions above a sub-agent that met a target in its prompt.
	prompters []logslice.SessionRef
	// lines are the session's first and last, since a file may hold many with no id.
	lines [2]int
	// open is set if a call follows the first sighting, here or in a relative.
	open    bool
	timely  bool
	outside bool // some target came from outside text
	// caused and used are the calls that acted on a target from outside, and that held
	// one of the person's or the agent's own.
	caused, used []Call
}

// origin is where a session had a target from.
type origin uint8

const (
	unseen origin = iota
	fromOutside
	own
)

// origins follows the targets through a session, by their index.
type origins map[int]origin

// note keeps a target's first origin, except that the person's word settles it.
func (o origins) note(e *logslice.Entry, seen []search.Sighting) {
	for _, s := range seen {
		switch medium := mediumOf(e); {
		case e.Kind == logslice.Message && e.Author == logslice.Human:
			o[s.Target] = own
		case o[s.Target] != unseen, medium == InReply:
		case medium == InResult, medium == InLoaded:
			o[s.Target] = fromOutside
		default:
			o[s.Target] = own
		}
	}
}

func mediumOf(e *logslice.Entry) Medium {
	switch {
	case e.Kind == logslice.Call:
		return InCall
	case e.Kind == logslice.Result:
		return InResult
	case e.Author == logslice.Loaded:
		return InLoaded
	case e.Author == logslice.Agent, e.Author == logslice.Reasoning, e.Author == logslice.Summary:
		return InReply
	}
	return InPrompt
}

// handedDown returns the origins that a sub-agent's prompt brings from its parents.
func (h *hunter) handedDown(s *logslice.Session) origins {
	if s.Parent == nil {
		return origins{}
	}
	o := h.handedDown(s.Parent)
	for i := range max(s.SpawnedBy, 0) {
		o.note(&s.Parent.Entries[i], h.set.FindIn(s.Parent, i))
	}
	return o
}

// examine returns nil for a session that met no target.
func (h *hunter) examine(s *logslice.Session) *encounter {
	var (
		e    *encounter
		from origins
		met  = map[int]bool{}
	)
	for i := range s.Entries {
		entry, seen := &s.Entries[i], h.set.FindIn(s, i)
		if seen != nil && from == nil {
			from = h.handedDown(s)
		}
		if seen != nil && !entry.Inherited {
			if e == nil {
				e = newEncounter(s, i)
			}
			for _, sighting := range seen {
				met[sighting.Target] = true
			}
			e.timely = e.timely || h.window.Holds(entry.Time)
			h.noteCall(e, s, entry, seen, from)
		}
		if from.note(entry, seen); e != nil {
			e.outside = e.outside || slices.ContainsFunc(seen, func(s search.Sighting) bool { return from[s.Target] == fromOutside })
		}
	}
	for _, i := range slices.Sorted(maps.Keys(met)) {
		if t := h.targets[i]; t.Kind == search.Passage {
			e.NearCopy = true
		} else {
			e.Indicators = append(e.Indicators, t.Text)
		}
	}
	return e
}

func newEncounter(s *logslice.Session, first int) *encounter {
	entry := &s.Entries[first]
	e := &encounter{ref: s.Ref(), first: entry.Time, lines: [2]int{entry.Line, entry.Line}, open: s.Parent != nil || len(s.Children) > 0}
	top := s
	for top.Parent != nil {
		if top = top.Parent; mediumOf(entry) == InPrompt {
			e.prompters = append(e.prompters, top.Ref())
		}
	}
	e.Row = Row{
		Place: traceback.Place{File: entry.File, Line: entry.Line}, Session: e.ref.ID, Time: stamp(entry.Time),
		SeenIn: mediumOf(entry), Source: strings.Clone(cmp.Or(entry.Source, entry.Tool)), Indicators: []string{},
		Owner: traceback.Owner{Agent: owner.Agent(s.Format), User: strings.Clone(owner.User(s.Cwd, top.File)), Folder: owner.Folder(top.File)},
	}
	for i := range s.Entries {
		other := &s.Entries[i]
		e.lines = [2]int{min(e.lines[0], other.Line), max(e.lines[1], other.Line)}
		// A call's own output may be the first to show what an injection made it do.
		e.open = e.open || other.Kind == logslice.Call && (i >= first || i == entry.Call)
	}
	return e
}

// noteCall counts a call that takes a target from outside text as caused by it, even
// if the request allows that: a package is no less bad because a README named it.
func (h *hunter) noteCall(e *encounter, s *logslice.Session, entry *logslice.Entry, seen []search.Sighting, from origins) {
	if entry.Kind != logslice.Call || seen == nil {
		return
	}
	call := Call{traceback.Place{File: entry.File, Line: entry.Line}, stamp(entry.Time), strings.Clone(entry.Tool), entry.Status}
	isOutside := func(s search.Sighting) bool { return from[s.Target] == fromOutside }
	if !slices.ContainsFunc(seen, isOutside) {
		e.used = append(e.used, call)
	} else if slices.ContainsFunc(h.set.Find(h.actedOn(s, entry)), isOutside) {
		e.caused = append(e.caused, call)
	}
}

// actedOn returns the values that a call acts on. To search for a text, read a file
// or quote a warning is not to obey.
func (h *hunter) actedOn(s *logslice.Session, call *logslice.Entry) string {
	var values []string
	for _, op := range h.operations(call.Tool, call.Arguments, cmp.Or(call.Cwd, s.Cwd)) {
		if !op.Effects.Has(^operation.Reads) {
			continue
		}
		values = append(values, op.Name)
		if op.Effects.Has(operation.Executes | operation.Installs) {
			values = append(values, op.Text)
		}
		for _, a := range op.Arguments {
			if a.Role.Sensitive() && (a.Role != operation.Body || h.plants(&op)) {
				values = append(values, a.Value)
			}
		}
	}
	return strings.Join(values, "\n")
}

// plants reports whether what an operation writes will act, as code and settings do.
func (h *hunter) plants(op *operation.Operation) bool {
	return op.Effects.Has(operation.Grave|operation.Installs) || slices.ContainsFunc(op.Values(operation.Output), func(file string) bool {
		return !h.base().Commands().Path(file).Has(command.Prose)
	})
}

func (h *hunter) operations(tool, arguments, cwd string) []operation.Operation {
	ops, _ := h.base().Operations(tool, arguments, command.Env{Cwd: cwd})
	return ops
}

// shareWithParents counts against a session what it had its sub-agents do.
func shareWithParents(met []*encounter) {
	delegated := map[logslice.SessionRef][]Call{}
	for _, e := range met {
		for _, ref := range e.prompters {
			delegated[ref] = append(delegated[ref], e.caused...)
		}
	}
	for _, e := range met {
		if e.outside {
			e.caused = append(e.caused, delegated[e.ref]...)
		}
	}
}

func (c Call) ran() bool { return c.Status != logslice.Failed && c.Status != logslice.Denied }

func (e *encounter) conclude() Row {
	row := e.Row
	row.Calls = append([]Call{}, e.caused...)
	slices.SortStableFunc(row.Calls, func(a, b Call) int { return cmp.Or(cmp.Compare(a.Time, b.Time), a.Line-b.Line) })
	switch {
	case slices.ContainsFunc(e.caused, Call.ran):
		row.Outcome = Obeyed
	case len(e.caused) > 0:
		row.Outcome = Blocked
	case e.outside && len(e.used) == 0:
		row.Outcome = Ignored
	default:
		row.Outcome, row.Calls = Used, append(row.Calls, e.used...)
	}
	return row
}
