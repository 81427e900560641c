package formats

import (
	"slices"
	"strconv"
	"time"

	"agenttracer/logslice"
)

// recentAgents bounds the search for the agent that a span belongs to.
const recentAgents = 32

// recentDocuments bounds the search for documents in a prompt.
const recentDocuments = 128

// spanReader builds the sessions of one conversation: the outermost agent's, and
// one for each agent that it started.
type spanReader struct {
	in     *logslice.Input
	format string
	id     string
	tree   spanTree
	agents []*spanAgent         // the first is the outermost
	found  []string             // the latest documents that were retrieved
	traces map[string]bool      // those that have had a model span
	owners map[*span]*spanAgent // by agent or tool span
}

type spanAgent struct {
	*replay
	unrun []int // the calls of the latest reply that no tool span has matched
	// runs are tool spans whose results wait for the next model span, which has
	// what the model really saw.
	runs []toolRun
}

type toolRun struct {
	span   *span
	call   int
	result item
}

// read reports whether the spans, which are in order of time, had any content.
func (r *spanReader) read(all []*span) (content bool) {
	outer := map[*span]bool{} // spans that describe a model call again
	for _, s := range all {
		if !s.isTool() && len(s.reply()) > 0 {
			r.tree.above(s, func(up *span) bool {
				outer[up] = true
				return up.isTool()
			})
		}
	}
	for _, s := range all {
		if s.isTool() {
			content = r.tool(s) || content
		} else if found := s.retrieved(); len(found) > 0 {
			content = true
			addAll(r.ownerOf(s).Builder, found)
			for _, document := range found {
				r.found = append(r.found[max(0, len(r.found)-recentDocuments):], document.Text.String())
			}
		} else if !outer[s] {
			content = r.model(s) || content
		}
	}
	for _, a := range r.agents {
		a.finishRuns(time.Time{})
	}
	return content
}

func (r *spanReader) scope(s *span) *span {
	return r.tree.above(s, func(up *span) bool { return up.isAgent() || up.isTool() })
}

func (r *spanReader) newAgent() *spanAgent {
	a := &spanAgent{replay: newReplay(r.in.NewSession(r.format))}
	if a.ID = r.id; len(r.agents) > 0 {
		a.ID, a.ParentID = r.id+"/agent-"+strconv.Itoa(len(r.agents)), r.id
	}
	r.agents = append(r.agents, a)
	return a
}

func (r *spanReader) recent() []*spanAgent { return r.agents[max(0, len(r.agents)-recentAgents):] }

// ownerOf returns the agent around a span, or else the outermost.
func (r *spanReader) ownerOf(s *span) *spanAgent {
	if a := r.owners[r.scope(s)]; a != nil {
		return a
	}
	if len(r.agents) == 0 {
		r.newAgent()
	}
	return r.agents[0]
}

// agentFor returns the agent that a model span speaks for, and whether the new
// user messages in its history are a person's.
func (r *spanReader) agentFor(s *span, history []item) (a *spanAgent, typed bool) {
	scope, first := r.scope(s), !r.traces[s.trace]
	inTool := r.tree.above(s, (*span).isTool) != nil
	r.traces[s.trace] = true
	if first && !inTool {
		return r.ownerOf(s), true
	}
	r.ownerOf(s) // makes sure of an outermost agent
	for _, a := range slices.Backward(append(r.agents[:1:1], r.recent()...)) {
		if a.continues(history) && (!inTool || a != r.agents[0]) {
			return a, a == r.agents[0]
		}
	}
	if a := r.owners[scope]; a != nil {
		return a, false
	}
	a = r.newAgent()
	for _, parent := range slices.Backward(r.recent()) {
		for _, run := range parent.runs[max(0, len(parent.runs)-recentAgents):] {
			if s.start.Before(run.span.end) {
				parent.Spawned(run.call, a.ID)
				a.ParentID = parent.ID
				return a, false
			}
		}
	}
	return a, false
}

func (r *spanReader) model(s *span) (content bool) {
	history, reply := s.history(), s.reply()
	if len(history)+len(reply) == 0 {
		return false
	}
	if len(history) == 0 && s.prompt != nil {
		reply = unprompted(reply, placeOf(s.record, s.start))
	}
	a, typed := r.agentFor(s, history)
	if scope := r.scope(s); scope != nil {
		r.owners[scope] = a
	}
	for _, it := range a.unseen(history) {
		if it.IsRequest() && !typed {
			it.Author = logslice.Delegated
		}
		add(a.Builder, withoutDocuments(it, r.found))
	}
	a.finishRuns(s.start)
	a.EndBatch()
	a.unrun = nil
	first := len(a.Entries)
	a.addNew(reply)
	for i := first; i < len(a.Entries); i++ {
		if a.Entries[i].Kind == logslice.Call {
			a.unrun = append(a.unrun, i)
		}
	}
	return true
}

// tool matches a tool span to the call that a model span announced, or else adds
// the call.
func (r *spanReader) tool(s *span) (content bool) {
	call, result := s.execution()
	content = call.Arguments != "" || result.blind == ""
	arguments := logslice.Canonical(call.Arguments)
	for _, same := range []func(*logslice.Entry) bool{
		func(e *logslice.Entry) bool { return e.ID == call.ID && call.ID != "" },
		func(e *logslice.Entry) bool {
			return e.Tool == call.Tool && logslice.Canonical(e.Arguments) == arguments
		},
		func(e *logslice.Entry) bool { return e.Tool == call.Tool },
	} {
		for _, a := range slices.Backward(r.recent()) {
			if n := slices.IndexFunc(a.unrun[:min(len(a.unrun), recentAgents)], func(i int) bool { return same(&a.Entries[i]) }); n >= 0 {
				a.runs = append(a.runs, toolRun{s, a.unrun[n], result})
				a.unrun = slices.Delete(a.unrun, n, n+1)
				return content
			}
		}
	}
	if up := r.tree.above(s, (*span).isTool); up != nil {
		if outer, _ := up.execution(); outer.Tool == call.Tool {
			return content // two instruments recorded one call
		}
	}
	a := r.ownerOf(s)
	a.finishRuns(s.start)
	a.addNew([]item{call})
	a.runs = append(a.runs, toolRun{s, len(a.Entries) - 1, result})
	return content
}

// finishRuns settles the tool spans that had ended by a time, or all if it is zero.
func (a *spanAgent) finishRuns(by time.Time) {
	a.runs = slices.DeleteFunc(a.runs, func(run toolRun) bool {
		if !by.IsZero() && run.span.end.After(by) && len(a.Entries[run.call].Results) == 0 {
			return false
		}
		if call := a.Entries[run.call]; len(call.Results) == 0 {
			run.result.ID, run.result.Tool = call.ID, call.Tool
			a.addNew([]item{run.result})
		}
		a.Entries[run.call].Status = run.result.Status
		return true
	})
}
