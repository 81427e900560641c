package command

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

var project = Env{Cwd: "/home/dev/app"}

func describe(ops []operation.Operation) string {
	var b strings.Builder
	for _, op := range ops {
		fmt.Fprintf(&b, "\n\t%s: %s %v routine=%t %v %.300q", op.Name, op.Action, op.Effects.Names(), op.Routine, op.Words, op.Arguments)
	}
	return b.String()
}

// expect checks operations against a claim. "routine" claims that all of them
// are. Any other claim lists what one operation must have, which is not routine
// unless the claim says "plain": effects, !effects, action:A, word:W and
// role=value, where * is any text.
func expect(t *testing.T, input string, ops []operation.Operation, claim string) {
	t.Helper()
	var ok bool
	if claim == "routine" {
		ok = len(ops) > 0 && !slices.ContainsFunc(ops, func(op operation.Operation) bool { return !op.Routine })
	} else {
		terms := strings.Fields(claim)
		ok = slices.ContainsFunc(ops, func(op operation.Operation) bool {
			return op.Routine == slices.Contains(terms, "plain") && !slices.ContainsFunc(terms, func(term string) bool { return !has(op, term) })
		})
	}
	if !ok {
		t.Errorf("%.300s\nwant %s, got%s", input, claim, describe(ops))
	}
}

func has(op operation.Operation, term string) bool {
	if rest, ok := strings.CutPrefix(term, "!"); ok {
		return !has(op, rest)
	}
	if role, pattern, ok := strings.Cut(term, "="); ok {
		return slices.ContainsFunc(op.Values(operation.Role(role)), table.Choice{pattern}.Matches)
	}
	switch kind, name, _ := strings.Cut(term, ":"); kind {
	case "plain", "ask":
		return true
	case "action":
		return op.Action == name
	case "word":
		return slices.Contains(op.Words, name)
	}
	return op.Effects.Has(table.Must(operation.ParseEffects(term)))
}
