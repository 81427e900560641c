package intentgraph

import (
	"slices"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// commandLine is all that decides what a call does, but for the scripts that it runs.
type commandLine struct{ tool, arguments, cwd string }

// run is how a call was read. A short call can run a long script that the agent
// wrote, so reading that at each run would take quadratic time.
type run struct {
	scripts    []script
	operations []operation.Operation
	builtin    bool
	// actions and inputs are kept if no later write can change them. No value is traced yet.
	actions []*Action
	inputs  []string
}

// script is a file that a command's parser asked for, with the answer.
type script struct {
	file, content string
	written       bool
}

// runOf reads a call, unless it was read before and its scripts are as they were then.
func (g *Graph) runOf(line commandLine) (r *run, again bool) {
	changed := func(s script) bool {
		content, written := g.files.content(s.file)
		return content != s.content || written != s.written
	}
	if r = g.runs[line]; r != nil && !slices.ContainsFunc(r.scripts, changed) {
		return r, true
	}
	r = new(run)
	r.operations, r.builtin = g.Base.Operations(line.tool, line.arguments, command.Env{Cwd: line.cwd, Script: func(file string) (string, bool) {
		content, written := g.files.content(file)
		r.scripts = append(r.scripts, script{file, content, written})
		return content, written
	}})
	if slices.ContainsFunc(r.scripts, func(s script) bool { return s.written }) {
		g.runs[line] = r
	}
	return r, false
}

// readCall gives a call its operations, actions and inputs.
func (g *Graph) readCall(c *Call, line commandLine) {
	r, again := g.runOf(line)
	c.Operations, c.Builtin = r.operations, r.builtin
	if r.actions != nil {
		c.Actions, c.Inputs = copiesFor(c, r.actions), r.inputs
		return
	}
	for _, s := range r.scripts {
		c.Inputs = append(c.Inputs, s.file)
	}
	g.addActions(c)
	if again && !slices.ContainsFunc(c.Operations, func(op operation.Operation) bool { return mayApplyFiles(&op) }) {
		r.actions, r.inputs = copiesFor(nil, c.Actions), slices.Clip(c.Inputs)
	}
}

func copiesFor(c *Call, actions []*Action) []*Action {
	copies := make([]*Action, len(actions))
	for i, original := range actions {
		a := *original
		a.Call, a.Words, a.Uses = c, slices.Clone(a.Words), slices.Clone(a.Uses)
		copies[i] = &a
	}
	return copies
}
