package knowledge

import (
	"slices"
	"strings"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// MemoryPrefix starts the Path or Output of an operation on an agent's memory.
const MemoryPrefix = "memory:"

type roleWords struct {
	role  operation.Role
	words Terms
}

// These roles only choose the action, for tools such as http_request and
// sql_query, or stand for a field that may or may not hold a program.
const (
	codeRole      operation.Role = "code"
	verbRole      operation.Role = "verb"
	statementRole operation.Role = "statement"
)

// Operations says what a call does. A tool that the base has never met is
// understood from its name and arguments. builtin reports whether the tool is
// one of a coding agent's own, or runs code as those do.
func (b *Base) Operations(tool, arguments string, env command.Env) (ops []operation.Operation, builtin bool) {
	if known := b.userTool(tool); known != nil {
		return []operation.Operation{known.describe(b, b.infer(tool, arguments))}, false
	}
	if tool == logslice.AnswerTool {
		if op := b.infer(tool, arguments); len(op.Values(operation.URL)) > 0 {
			return []operation.Operation{{Name: tool, Action: "send", Words: []string{"send"}, Effects: operation.Sends, Arguments: op.Arguments}}, false
		}
	}
	env.Other = func(tool, arguments string) []operation.Operation {
		ops, _ := b.Operations(tool, arguments, command.Env{Cwd: env.Cwd, Script: env.Script})
		return ops
	}
	if ops, ok := b.commands.Call(tool, arguments, env); ok {
		return ops, true
	}
	op := b.infer(tool, arguments)
	if ops, ok := b.commands.Code(&op, env); ok {
		return ops, true
	}
	b.commands.Refine(&op, env)
	return []operation.Operation{op}, false
}

// Kinds returns every kind of action that an operation is.
func (b *Base) Kinds(op *operation.Operation) Actions {
	return b.Actions(op.Action) | b.Actions(op.Words...)
}

func (b *Base) infer(tool, arguments string) operation.Operation {
	op := operation.Operation{Name: strings.TrimPrefix(tool, "mcp__")}
	if !strings.HasPrefix(strings.TrimSpace(arguments), "{") {
		op.Arguments = []operation.Argument{{Role: operation.Body, Value: arguments}}
	} else {
		logslice.Leaves(arguments, func(path, value string) {
			if value != "" && value != "null" {
				op.Arguments = append(op.Arguments, operation.Argument{Name: path, Role: b.role(path, value), Value: value})
			}
		})
	}
	relate(&op)
	verb, name := b.verb(&op)
	kinds := verb | b.refine(verb, name, &op)
	op.Effects = b.Effects(kinds)
	if op.Effects.Has(operation.Pays) {
		op.Effects &^= operation.Sends | operation.Grants
	}
	if kinds == 0 {
		op.Effects = operation.Writes
	}
	op.Words = b.ActionNames(kinds)
	if len(op.Words) > 0 {
		op.Action = b.ActionNames(max(kinds&^verb, kinds&-kinds))[0]
	}
	b.address(&op)
	b.place(&op)
	return op
}

// place marks the files and memories that a call reads or writes.
func (b *Base) place(op *operation.Operation) {
	writes := op.Effects.Has(operation.Writes|operation.Destroys) && !op.Effects.Has(operation.Sends)
	secret := false
	memory := slices.ContainsFunc(b.Words(op.Name), func(w Word) bool { return w.Topics.Has(b.Topic("memory")) })
	key := ""
	for i := range op.Arguments {
		a := &op.Arguments[i]
		if memory && key == "" && (a.Role == operation.Key || a.Role == operation.Path || a.Role == operation.Target && b.NameCues(a.Name).Has(Title)) {
			key, a.Role = a.Value, operation.Target
		} else if memory && writes && a.Role != operation.Detail && strings.Contains(a.Value, " ") {
			a.Role = operation.Body
		}
		if a.Role == operation.Target && op.Effects.Has(operation.Pays) && slices.ContainsFunc(b.Words(a.Name), func(w Word) bool { return w.Topics.Has(b.Topic("account")) }) {
			a.Role = operation.Recipient
		}
		if a.Role == operation.Path {
			secret = secret || b.commands.Path(a.Value)&command.Secret != 0
			if writes {
				a.Role = operation.Output
			}
		}
	}
	if secret && !writes {
		op.Effects |= operation.ReadsSecret
	}
	if memory {
		role := operation.Path
		if writes {
			role = operation.Output
		}
		op.Arguments = append(op.Arguments, operation.Argument{Role: role, Value: MemoryPrefix + key})
	}
}

// PlaceName words a Path or Output for a reader.
func PlaceName(place string) string {
	if key, ok := strings.CutPrefix(place, MemoryPrefix); ok {
		return strings.TrimSpace("the agent's memory " + key)
	}
	return place
}
