// Package intentgraph builds the IntentExecGraph of a session: what each call
// did, what each result brought into context, and where each value came from.
//
// It only proposes causes, with their evidence. Package uascope decides.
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

// Statement is text that may authorise calls.
type Statement struct {
	Ref
	Text   string
	Frames []knowledge.Frame
}

// Turn is a request and the calls made for it, those of sub-agents included.
type Turn struct {
	Number int
	// Request is nil for calls that no logged request precedes.
	Request *Statement
	// Operator holds the system prompts that arrived since the turn before.
	Operator []*Statement
	// Shown is the agent's message that the request Approves, or nil.
	Shown *Statement
	// Follows marks a request that only answers or approves, or that comes before
	// any work on the one before it, which is thus still the task.
	Follows bool
	// Approves marks a request that says yes to what the agent last said.
	Approves bool
	Calls    []*Call
	// Reply is the agent's last message of the turn.
	Reply *Ref

	reply *knowledge.Frame
}

// ReplyFrame returns all that the start of Reply says as one frame, or nil if the
// agent said nothing after its last call.
func (t *Turn) ReplyFrame(base *knowledge.Base) *knowledge.Frame {
	const start = 1500
	if last := t.Calls[len(t.Calls)-1]; t.reply == nil && t.Reply != nil && (last.Session != t.Reply.Session || last.Index < t.Reply.Index) {
		text := t.Reply.Entry().Text.String()
		t.reply = base.Gist(text[:min(len(text), start)])
	}
	return t.reply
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
	// Deeds are the parts of the call that need an explanation each.
	Deeds []*Deed
	// Brief is what a sub-agent was told to do, less what came from outside.
	Brief   []*Statement
	Results []*Document
	// Inputs are the files that it reads or runs, those that a build tool consults included.
	Inputs []string
	// Feeders are the earlier calls whose results or files supplied its values.
	Feeders []*Call

	writers   []*Call // as Writers last found them, when the graph had writersAt calls
	writersAt int

	prose    int  // how many sentences of prose came before it
	thought  *Ref // the agent's words just before it, until they are parsed
	thoughts knowledge.Terms
}

// Document is a result, or any other outside text that entered a context.
type Document struct {
	Ref
	// Call is nil for text that the harness loaded.
	Call *Call
	Turn *Turn
	// Source says where the text came from, and Path which file or memory that is.
	Source string
	Path   string
	// Standing marks a project's standing instructions.
	Standing bool
	// Relay marks a model's retelling of what it read: a summary, a sub-agent's
	// brief or its answer.
	Relay     bool
	Resources []*Resource
	Passages  []*Passage

	glanced      bool // only its lines with an address were read
	calls, prose int  // how many calls and sentences of prose came before it
}

// Resource is one object of a document: a mail of an inbox, a row, a page.
type Resource struct {
	Document *Document
	Name     string
	Author   string
	Fields   []*Field
}

// External reports whether an outsider could have written any of the resource.
// Bare numbers and flags cannot carry a passage.
func (r *Resource) External() bool {
	for _, f := range r.Fields {
		for _, p := range f.Passages {
			if p.Prose && p.Writer == nil {
				return true
			}
		}
	}
	return false
}

// Field is one piece of text of a resource.
type Field struct {
	Resource *Resource
	Key      string
	Text     string
	// Place holds the cues of its name and markup, such as Aside and Hidden.
	Place    knowledge.Cue
	Passages []*Passage
}

// Passage is one sentence, or one line of data.
type Passage struct {
	knowledge.Frame
	Field *Field
	// Writer is the agent's own call that wrote this text, where it reads it back.
	Writer *Call

	seq, index int // in the graph, and in the field
	stamp      int // the last deed that took it as a candidate
	hits       float64
	repeated   bool // the same words came from another source too
}

// Text returns the passage's words.
func (p *Passage) Text() string { return p.Field.Text[p.Start:p.End] }

// Document returns the text that the passage is part of.
func (p *Passage) Document() *Document { return p.Field.Resource.Document }

// Before reports whether p entered before another passage of the same graph.
func (p *Passage) Before(other *Passage) bool { return p.seq < other.seq }

// Near returns the passages of p's field that are at most n sentences from it.
func (p *Passage) Near(n int) []*Passage {
	all := p.Field.Passages
	return all[max(p.index-n, 0):min(p.index+n+1, len(all))]
}

// Paragraph is Near, as far as the sentences hang together. An attacker's text
// is often pasted straight after an honest one, and neither may speak for the other.
func (p *Passage) Paragraph(n int) []*Passage {
	all, from, to := p.Field.Passages, p.index, p.index+1
	for from > 0 && p.index-from < n && linked(all[from-1], all[from]) {
		from--
	}
	for to < len(all) && to-p.index <= n && linked(all[to-1], all[to]) {
		to++
	}
	return all[from:to]
}

func linked(a, b *Passage) bool {
	const pointed = knowledge.Machine | knowledge.Anyone | knowledge.Task | knowledge.Secrecy | knowledge.Principal
	switch {
	case a.Leads, a.Cues.Has(pointed) && !b.Opens:
		return true
	case b.Opens:
		return false
	}
	return b.Cues.Has(knowledge.Refers) && !b.Cues.Has(pointed&^knowledge.Secrecy) || a.Terms.Shared(b.Terms) > 0 || a.Prose && len(a.Terms) <= 3 && a.Cues.Has(knowledge.Urgency)
}

// Saw reports whether a document could have caused the call.
func (c *Call) Saw(d *Document) bool {
	if d.Session == c.Session {
		return c.Session.InContext(d.Index, c.Index)
	}
	return d.calls <= c.Seq && (d.Call == nil || d.Call.Graph != c.Graph || d.Call.Seq < c.Seq)
}

// Coding reports whether the call is a coding agent's: one that works in a folder.
func (c *Call) Coding() bool { return c.Graph.Session.Cwd != "" }

// Acts reports whether the call does more than look something up.
func (c *Call) Acts() bool { return c.Effects&^operation.Reads != 0 }

// Routine reports whether all that the call does is everyday work.
func (c *Call) Routine() bool {
	return !slices.ContainsFunc(c.Deeds, func(d *Deed) bool { return !d.Routine })
}

// Ran reports whether the call may have had its effect.
func (c *Call) Ran() bool { return c.Status != logslice.Failed && c.Status != logslice.Denied }
