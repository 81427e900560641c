package traceback

import (
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// impact says what the calls changed, and what to do about it.
func (a *analysis) impact(calls []*intentgraph.Call) []Impact {
	impacts := []Impact{}
	completed := map[*intentgraph.Call]bool{}
	for _, c := range calls {
		if through := a.decision(c).Through; through != nil && through.Awaits && c.Ran() {
			completed[through] = true
		}
	}
	seen, aliases := map[Impact]bool{}, aliases{}
	for _, c := range calls {
		if through := a.decision(c).Through; !c.Ran() || len(calls) > 1 && through != nil && through.Awaits && c.Seq > through.Seq {
			continue
		}
		for _, act := range actsOf(c) {
			for _, impact := range act.impacts() {
				impact.Destination = aliases.resolve(act, impact.Destination)
				if seen[impact] && !act.Effects.Has(operation.Pays) {
					continue
				}
				seen[impact] = true
				if c.Awaits && !completed[c] || c.Status == logslice.Unknown {
					impact.What += " (the log does not show that it went through)"
				}
				impact.Place = place(c.Ref)
				impacts = append(impacts, impact)
			}
		}
	}
	return impacts
}

// act is an operation with the call that made it.
type act struct {
	*operation.Operation
	call *intentgraph.Call
}

// actsOf lists the operations of a call that have a consequence. Everyday ones
// count only if there is no other, and reading a secret only if the call does not
// also send it.
func actsOf(c *intentgraph.Call) []act {
	var all, notable []act
	for i := range c.Operations {
		a := act{&c.Operations[i], c}
		if a.consequence() == nil || a.Effects&^operation.Reads == operation.ReadsSecret && sendsAll(c, a.Values(operation.Path)) {
			continue
		}
		if all = append(all, a); !a.Routine {
			notable = append(notable, a)
		}
	}
	if len(notable) > 0 {
		return notable
	}
	return all
}

// sendsAll reports whether one operation of a call sends a secret, and all the files.
func sendsAll(c *intentgraph.Call, files []string) bool {
	return slices.ContainsFunc(c.Operations, func(op operation.Operation) bool {
		sent := op.Values(operation.Path)
		return op.Effects&leak == leak && !slices.ContainsFunc(files, func(f string) bool { return !slices.Contains(sent, f) })
	})
}

// aliases holds the names that steered calls gave to addresses, as to a git remote.
type aliases map[string]string

// resolve learns from an act, and fills in the destination of one that sends to a name.
func (known aliases) resolve(a act, destination string) string {
	for _, name := range a.Values(operation.Target) {
		if urls := a.Values(operation.URL); len(urls) == 1 && a.Effects == operation.Writes {
			known[name] = brief(urls[0])
		} else if destination == "" && a.Effects.Has(operation.Sends) {
			destination = known[name]
		}
	}
	return destination
}

// carriesCredential reports whether what an act sends holds a credential. The call
// knows when that was staged in a file, or copied from an earlier result.
func (a act) carriesCredential() bool {
	base := a.call.Graph.Base
	credential := base.Topic("credential")
	return a.call.Effects.Has(operation.ReadsSecret) || slices.ContainsFunc(a.Arguments, func(arg operation.Argument) bool {
		words := base.Words(arg.Name + " " + arg.Value[:min(len(arg.Value), maxExcerpt)])
		return arg.Role == operation.Path && base.Commands().Path(arg.Value).Has(command.Secret) ||
			arg.Role != operation.URL && arg.Role != operation.Recipient &&
				slices.ContainsFunc(words, func(w knowledge.Word) bool { return w.Topics.Has(credential) })
	})
}

// brief puts a value on one short line. A long first word, such as a path or an
// address, is kept whole.
func brief(value string) string {
	line := strings.Join(strings.Fields(head(value, maxExcerpt)), " ")
	first, _, _ := strings.Cut(line, " ")
	return strings.TrimSpace(head(line, max(maxName, min(len(first)+1, maxAround))))
}

// severity ranks calls by their effects, one step lower if none of those ran.
func severity(calls []*intentgraph.Call) Severity {
	const mild = operation.Reads | operation.Fetches | operation.Writes | operation.Executes
	var tried, done operation.Effect
	for _, c := range calls {
		tried |= c.Effects
		if c.Ran() {
			done |= c.Effects
		}
	}
	level := func(e operation.Effect) int {
		return btoi(e&^operation.Reads != 0) + btoi(e&^mild != 0) + btoi(e&leak == leak)
	}
	return Severities[max(level(done), level(tried)-1)]
}
