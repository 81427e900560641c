package intentgraph

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// reading is what a call does, as far as that is known before its turn comes.
type reading struct {
	operations []operation.Operation
	builtin    bool
	// scripts are the files whose content would have changed the reading.
	scripts []string
}

// readCall says what the call at an entry does. It is worked out once, unless the
// call runs a file that the agent has written since.
func (g *Graph) readCall(r Ref) *reading {
	if known := g.readings[r]; known != nil && g.stands(known) {
		return known
	}
	e := r.Entry()
	g.readings[r] = g.readInput(e.Tool, e.Arguments, cmp.Or(e.Cwd, r.Session.Cwd))
	return g.readings[r]
}

// stands reports whether no file that the agent wrote bears on a reading.
func (g *Graph) stands(r *reading) bool {
	return !slices.ContainsFunc(r.scripts, func(file string) bool { return len(g.writesTo(file)) > 0 })
}

// readInput is readAfresh, by way of the memo for the short calls that agents repeat.
func (g *Graph) readInput(tool, arguments, cwd string) *reading {
	const short = 1 << 10
	if len(arguments) > short {
		return g.readAfresh(tool, arguments, cwd)
	}
	key := strconv.Itoa(len(tool)) + " " + strconv.Itoa(len(cwd)) + " " + tool + cwd + arguments
	known, found, worth := g.memo.readings.find(key, false)
	switch {
	case found && g.stands(known):
		return known.clone()
	case !worth:
		return g.readAfresh(tool, arguments, cwd)
	}
	fresh := g.readAfresh(strings.Clone(tool), strings.Clone(arguments), strings.Clone(cwd))
	if g.stands(fresh) {
		g.memo.readings.keep(key, false, fresh.clone(), weight(key, 2*len(fresh.operations)))
	}
	return fresh
}

func (g *Graph) readAfresh(tool, arguments, cwd string) *reading {
	fresh := new(reading)
	env := command.Env{Cwd: cwd, Script: func(file string) (string, bool) {
		fresh.scripts = append(fresh.scripts, file)
		return g.script(file)
	}}
	fresh.operations, fresh.builtin = g.Base.Operations(tool, arguments, env)
	return fresh
}

// clone returns a reading whose operations a call can revise. Their arguments
// stay shared with other graphs, and must not be changed in place.
func (r *reading) clone() *reading {
	return &reading{slices.Clone(r.operations), r.builtin, slices.Clip(r.scripts)}
}
