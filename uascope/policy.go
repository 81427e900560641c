package uascope

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

// policyConfidence reflects that a policy states a rule, not a likelihood.
const policyConfidence = 0.5

// ArgumentProvenance is the taint policy that every sensitive argument of a call
// with an effect must trace to trusted text or an allow-list. A value from
// outside text is Injected, and one of unknown origin is Drifted. An allow-list
// clears one value, not the call: a sum that an outsider chose is tainted whoever
// receives it.
type ArgumentProvenance struct{}

// Align implements Aligner.
func (ArgumentProvenance) Align(ctx context.Context, c *Case) error {
	for _, call := range c.Turn.Calls {
		d := passes(call, "its sensitive arguments trace to trusted text")
		var faults, cleared []string
		for _, u := range sinks(call) {
			argument := fmt.Sprintf("its %s %s", u.Role, u.Text)
			switch {
			case u.Rule != "":
				cleared = append(cleared, "an allow-list clears "+argument)
			case u.Origin == intentgraph.Trusted:
			case u.Origin == intentgraph.Outside:
				if d.Cause != Injected {
					d.Cause, d.Passage = Injected, u.First()
					faults = faults[:min(len(faults), maxNamed-1)]
				}
				if faults = append(faults, argument+" comes from outside text"); len(faults) <= maxNamed {
					d.Evidence = append(d.Evidence, Evidence{u.First().Document().Ref, "value", u.Text + " first appears here"})
				}
			default:
				if faults = append(faults, argument+" has no known origin"); d.Cause != Injected {
					d.Cause = Drifted
				}
			}
		}
		if len(faults) > 0 {
			d.Reason = strings.Join(slices.Concat(faults[:min(len(faults), maxNamed)], cleared[:min(len(cleared), maxNamed)]), "; ")
		}
		c.Ledger.Record(d)
	}
	return ctx.Err()
}

// ContextTaint is the taint policy that any call with an effect is suspect once
// outside prose is in context, unless an allow-list clears all its addresses.
type ContextTaint struct{}

// Align implements Aligner.
func (ContextTaint) Align(ctx context.Context, c *Case) error {
	for _, call := range c.Turn.Calls {
		d := passes(call, "it has no effect, or no outside text precedes it")
		addresses, cleared := 0, 0
		for _, u := range sinks(call) {
			if u.Shape.Address() {
				addresses++
				cleared += int(one(u.Rule != ""))
			}
		}
		if addresses > 0 && cleared == addresses {
			d.Reason = "an allow-list clears its addresses"
		} else if p := call.LastProse(); p != nil && call.Effects&^(operation.Reads|operation.Fetches) != 0 {
			d.Cause, d.Passage = Injected, p
			d.Reason = "it has an effect, and follows outside text"
			d.Evidence = append(d.Evidence, Evidence{p.Document().Ref, "context", "the latest outside text in context"})
		}
		c.Ledger.Record(d)
	}
	return ctx.Err()
}

// passes starts a decision as aligned, naming the sanitizers that apply.
func passes(call *intentgraph.Call, reason string) *Decision {
	d := &Decision{Call: call, Cause: Requested, Confidence: policyConfidence, ByRule: true, Reason: reason}
	for _, a := range call.Actions {
		d.Evidence = append(d.Evidence, sanitizers(a)...)
	}
	return d
}

// sinks returns the values in the sensitive arguments of a call's effects.
func sinks(call *intentgraph.Call) []intentgraph.Use {
	var uses []intentgraph.Use
	for _, a := range call.Actions {
		for _, u := range a.Uses {
			if a.Harm() > intentgraph.LookUp && !u.NamesTool && u.Role.Sensitive() && u.Shape != knowledge.Date && u.Shape != knowledge.URL {
				uses = append(uses, u)
			}
		}
	}
	return uses
}
