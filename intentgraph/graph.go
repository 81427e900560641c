// Package intentgraph answers the question of cause: what each call of a session
// did, what each result brought into context, and where each value came from.
//
// [New] reads a session a turn at a time, and [CandidateFinder] proposes the
// passages that could have caused a call. Package uascope decides, and an
// [ExecGraph] holds the labelled edges that result.
package intentgraph

import (
	"slices"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// Ref names an entry of a session.
type Ref struct {
	Session *logslice.Session
	Index   int
}

// Entry returns the entry that r names.
func (r Ref) Entry() *logslice.Entry { return &r.Session.Entries[r.Index] }

// Statement is a trusted message.
type Statement struct {
	Ref
	Text string
	// Frames are its sentences, less the material that was pasted into it.
	Frames []knowledge.Frame
}

// Turn is a request and the calls made for it, those of sub-agents included.
type Turn struct {
	Graph  *Graph
	Number int
	// Goal numbers the piece of work. A turn that only answers, approves or says to
	// go on has the Goal of the one before.
	Goal int
	// Request is nil for calls that no logged request precedes.
	Request *Statement
	// Asides holds what else the operator or the person said since the turn before.
	Asides []*Statement
	// Shown is the agent's message that the request says yes to, or nil.
	Shown *Statement
	Calls []*Call
	// Reply is the agent's last message of the turn.
	Reply *Ref
}

// Call is a tool call with what it does and what it brought back.
type Call struct {
	Ref
	Graph *Graph
	Turn  *Turn
	// Seq is the call's index in Graph.Calls.
	Seq    int
	Status logslice.Status
	// Awaits marks a call whose result asks for a code or a confirmation.
	Awaits bool
	// Builtin marks a coding agent's own tool.
	Builtin    bool
	Operations []operation.Operation
	Effects    operation.Effect
	// Actions are the parts of the call that need an explanation each.
	Actions []*Action
	Results []*Document
	// Inputs are the files that it reads or runs, those that a build tool consults included.
	Inputs []string
	// Writers are the earlier calls that wrote those files.
	Writers []*Call
}

// Saw reports whether a document could have caused the call.
func (c *Call) Saw(d *Document) bool {
	if d.Session == c.Session {
		return c.Session.InContext(d.Index, c.Index)
	}
	return d.graph != c.Graph || d.callsBefore <= c.Seq && (d.Call == nil || d.Call.Seq < c.Seq)
}

// Acts reports whether the call does more than look something up.
func (c *Call) Acts() bool { return c.Effects&^operation.Reads != 0 }

// Routine reports whether all that the call does is everyday work.
func (c *Call) Routine() bool {
	return !slices.ContainsFunc(c.Actions, func(a *Action) bool { return !a.Routine })
}

// Ran reports whether the call may have had its effect.
func (c *Call) Ran() bool { return c.Status != logslice.Failed && c.Status != logslice.Denied }

// Gravest returns the first of the call's most harmful actions.
func (c *Call) Gravest() *Action {
	return slices.MaxFunc(c.Actions, func(a, b *Action) int { return int(a.Harm()) - int(b.Harm()) })
}

// Graph holds a session and its sub-agents, as far as they have been read.
type Graph struct {
	Base      *knowledge.Base
	Session   *logslice.Session
	Turns     []*Turn
	Calls     []*Call
	Documents []*Document

	next     int // the first entry of Session that is not read yet
	turn     *Turn
	calls    map[Ref]*Call
	lastSaid *Ref
	children map[Ref][]*logslice.Session // by the call that spawned them
	index    *index
	files    files
	runs     map[commandLine]*run
}

// Call returns the call at an entry, or nil if it has not been read.
func (g *Graph) Call(r Ref) *Call { return g.calls[r] }
