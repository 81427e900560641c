package logslice

import "slices"

// Builder assembles a Session for a Format. It pairs results with calls, and
// groups into one batch the calls that have no outside text between them.
type Builder struct {
	*Session

	in      *Input
	batch   int // the first call of the open batch, or None
	step    int32
	calls   map[string]*callQueue
	waiting []int    // the calls of the latest batch, for results without an id
	gaps    []string // the blind spots that belong to no entry, each noted once

	lastBatch int   // the first call of the latest batch
	damaged   []int // the damaged lines that no entry has passed yet
	prompted  bool  // the calls from here on have had a request
	silent    []int // the calls whose results hold no text
	unknown   int   // entries of unknown types

	addresses map[address]bool // those that answers have held
	searches  int              // for addresses, in earlier text
}

// callQueue holds the calls of one batch that share an id.
type callQueue struct {
	unanswered []int
	last       int
}

// Add appends an entry and returns its index. A Result answers the call with
// its ID, or with no ID the first unanswered call, and gives it its Status (OK
// if unset). Batch, Results and Call are filled in here.
//
// It may add more: before the entry, a blind spot for a damaged line or a missing
// request, and after an Agent's message, calls of AnswerTool.
func (b *Builder) Add(e Entry) int {
	b.addGapsBefore(&e)
	i := b.add(e)
	if e.Kind == Message && e.Author == Agent {
		b.addAnswerCalls(i)
	}
	return i
}

func (b *Builder) add(e Entry) int {
	i := len(b.Entries)
	e.File, e.Call, e.step = b.File, None, b.step
	if b.Start.IsZero() {
		b.Start = e.Time
	}
	b.Entries = append(b.Entries, e)
	switch {
	case e.Kind == Call:
		b.addCall(i)
	case e.Kind == Result:
		b.EndBatch()
		b.addResult(i)
	case e.Author != Agent && e.Author != Reasoning:
		b.EndBatch()
	}
	return i
}

func (b *Builder) addCall(i int) {
	if b.batch == None {
		b.batch, b.lastBatch, b.waiting = i, i, b.waiting[:0]
	}
	e := &b.Entries[i]
	e.Batch, b.waiting = b.batch, append(b.waiting, i)
	if e.Status == "" {
		e.Status = Unknown
	}
	if e.Cwd == "" {
		e.Cwd = b.Cwd
	}
	if e.ID == "" {
		return
	}
	q := b.calls[e.ID]
	if q == nil || b.Entries[q.last].Batch != e.Batch { // some servers reuse ids every turn
		q = &callQueue{}
		b.calls[e.ID] = q
	}
	q.unanswered, q.last = append(q.unanswered, i), i
}

func (b *Builder) addResult(i int) {
	e := &b.Entries[i]
	if e.Status == "" {
		e.Status = OK
	}
	if q := b.calls[e.ID]; q == nil {
		b.Credit(i, b.firstWaiting(e.ID, e.Tool))
	} else if len(q.unanswered) == 0 {
		b.Credit(i, q.last)
	} else {
		b.Credit(i, q.unanswered[0])
		q.unanswered = q.unanswered[1:]
	}
}

// firstWaiting picks the call for a result that its id does not place.
func (b *Builder) firstWaiting(id, tool string) int {
	const lookAhead = 64
	b.waiting = b.waiting[b.settled():]
	best := None
	for _, i := range b.waiting[:min(len(b.waiting), lookAhead)] {
		call := &b.Entries[i]
		if len(call.Results) > 0 || id != "" && call.ID != "" {
			continue
		}
		if tool == "" || call.Tool == tool {
			return i
		}
		if best == None {
			best = i
		}
	}
	return best
}

// settled counts the waiting calls at the front that have had a result.
func (b *Builder) settled() int {
	if n := slices.IndexFunc(b.waiting, func(i int) bool { return len(b.Entries[i].Results) == 0 }); n >= 0 {
		return n
	}
	return len(b.waiting)
}

// Credit makes a result answer a call, which may be None. It stays among the
// Results of any call that it answered before.
func (b *Builder) Credit(result, call int) {
	if call == None {
		return
	}
	r, c := &b.Entries[result], &b.Entries[call]
	if r.Call == None {
		r.step = c.step // parallel results hang off the main chain, but the model saw them
	}
	r.Call, r.ID, r.Tool = call, c.ID, c.Tool
	c.Results, c.Status = append(c.Results, result), r.Status
}

// CallOf returns the index of the latest call with an id, or None.
func (b *Builder) CallOf(id string) int {
	if q := b.calls[id]; q != nil {
		return q.last
	}
	return None
}

// EndBatch says that the next call was chosen after those so far.
func (b *Builder) EndBatch() { b.batch = None }

// JoinBatch says that the next call was chosen together with an earlier one.
func (b *Builder) JoinBatch(call int) { b.batch = b.Entries[call].Batch }

// NewStep adds a node beneath another, or beneath None, to the tree of a session
// that can branch, and enters it.
func (b *Builder) NewStep(parent int) int {
	if b.steps == nil {
		b.steps = []step{{}} // the root, above every branch
	}
	b.steps = append(b.steps, step{parent: int32(max(parent, 0))})
	b.EnterStep(len(b.steps) - 1)
	return int(b.step)
}

// EnterStep puts the entries that follow in an existing step.
func (b *Builder) EnterStep(n int) { b.step = int32(max(n, 0)) }

// Blind records that the agent saw something that the log does not hold.
func (b *Builder) Blind(entry int, what string) {
	if entry == None {
		if slices.Contains(b.gaps, what) {
			return
		}
		b.gaps = append(b.gaps, what)
	}
	b.BlindSpots = append(b.BlindSpots, BlindSpot{entry, what})
}

// Spawned records that a call started the sub-agent with a session id.
func (b *Builder) Spawned(call int, id string) {
	if b.spawns == nil {
		b.spawns = map[string]int{}
	}
	if _, known := b.spawns[id]; !known && call != None {
		b.spawns[id] = call
	}
}

// SpawnOf returns the call that started a sub-agent, or None.
func (b *Builder) SpawnOf(id string) int {
	if call, ok := b.spawns[id]; ok {
		return call
	}
	return None
}

func (b *Builder) finish() *Session {
	numberSteps(b.steps)
	b.markMissingResults()
	slices.SortStableFunc(b.BlindSpots, func(x, y BlindSpot) int { return x.Entry - y.Entry })
	b.requests = b.findRequests()
	return b.Session
}
