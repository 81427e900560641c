package formats

import "slices"

// vsCodeJournal replays the changes to a chat's requests. A request that a change
// removes or replaces did run, so it is kept.
type vsCodeJournal struct {
	turns []*vsCodeTurn          // all there ever were
	live  []*vsCodeTurn          // as the changes number them
	byID  map[string]*vsCodeTurn // a request can be written again
}

type vsCodeTurn struct {
	request, result value
	response        []value
}

// push appends requests, after cutting the list to a length.
func (j *vsCodeJournal) push(requests value, length int) {
	if j.live = j.live[:min(length, len(j.live))]; j.byID == nil {
		j.byID = map[string]*vsCodeTurn{}
	}
	for request := range requests.Items() {
		j.live = append(j.live, j.turn(request))
	}
}

func (j *vsCodeJournal) turn(request value) *vsCodeTurn {
	id := request.Word("requestId")
	t := j.byID[id]
	if t == nil || id == "" {
		t = &vsCodeTurn{request: request}
		j.byID[id], j.turns = t, append(j.turns, t)
	}
	t.set("result", request.Get("result"))
	t.set("response", request.Get("response"))
	return t
}

func (t *vsCodeTurn) set(key string, v value) {
	switch {
	case isBlank(v):
	case key == "result" && (v.Get("metadata").Has("toolCallRounds") || !t.result.Exists()):
		t.result = v
	case key == "response":
		t.response = slices.Collect(v.Items())
	}
}

// apply makes one change, and reports whether it knew how.
func (j *vsCodeJournal) apply(change value) (known bool) {
	const set, push, remove = "1", "2", "3"
	kind, path, v := change.Word("kind"), slices.Collect(change.Get("k").Items()), change.Get("v")
	if kind != set && kind != push && kind != remove || len(path) == 0 {
		return false
	}
	if path[0].String() != "requests" || kind == remove {
		return true
	}
	keep := func(length int) int {
		if n, cut := change.Get("i").Int(); cut || kind == set {
			return int(max(0, min(n, int64(length))))
		}
		return length
	}
	if len(path) == 1 {
		j.push(v, keep(len(j.live)))
		return true
	}
	n, ok := path[1].Int()
	if !ok || n < 0 || n >= int64(len(j.live)) {
		return false
	}
	switch t := j.live[n]; {
	case len(path) == 2:
		j.live[n] = j.turn(v)
	case len(path) > 3:
		return path[2].String() != "result"
	case kind == push && path[2].String() == "response":
		t.response = slices.AppendSeq(t.response[:keep(len(t.response))], v.Items())
	default:
		t.set(path[2].String(), v)
	}
	return true
}
