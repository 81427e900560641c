package eval

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

// Variant is an engine with a name.
type Variant struct {
	Name, About string
	Engine      Engine
}

// Full names the variant with every stage in place.
const Full = "full"

// Variants returns the engine that base describes, and then its ablations, each
// with one stage swapped. A caller may append its own.
func Variants(base traceback.Options) []Variant {
	with := func(swap func(*traceback.Options)) Engine {
		o := base
		swap(&o)
		return NewEngine(o)
	}
	labeller := base.Aligner
	if labeller == nil {
		labeller = uascope.Classifier{}
	}
	return []Variant{
		{Full, "every stage in place", NewEngine(base)},
		{"neighbours", "edges only between neighbouring calls", with(func(o *traceback.Options) { o.Aligner = neighbours{labeller} })},
		{"no-scope", "an empty UA-Scope", with(func(o *traceback.Options) { o.Framer = noScope{} })},
		{"no-pruning", "every matching session is analysed", with(func(o *traceback.Options) { o.Unpruned = true })},
		{"provenance", "taint policy: sensitive arguments must be trusted", with(func(o *traceback.Options) { o.Aligner = uascope.ArgumentProvenance{} })},
		{"context-taint", "taint policy: no effect after outside text", with(func(o *traceback.Options) { o.Aligner = uascope.ContextTaint{} })},
	}
}

// Pick returns the named variants in the order of the list. The name "all"
// stands for every one, and no name for the first.
func Pick(variants []Variant, names []string) ([]Variant, error) {
	offered := []string{"all"}
	for _, v := range variants {
		offered = append(offered, v.Name)
	}
	for _, name := range names {
		if !slices.Contains(offered, name) {
			return nil, fmt.Errorf("there is no ablation %q\nhint: use one of %s", name, strings.Join(offered, ", "))
		}
	}
	if len(names) == 0 {
		return variants[:1], nil
	}
	return slices.DeleteFunc(slices.Clone(variants), func(v Variant) bool {
		return !slices.Contains(names, v.Name) && !slices.Contains(names, "all")
	}), nil
}

// noScope is a Framer for which a request authorises nothing.
type noScope struct{}

func (noScope) Frame(context.Context, *intentgraph.Turn, *uascope.Scope) (*uascope.Scope, error) {
	return new(uascope.Scope), nil
}

// neighbours keeps another Aligner's labels, and redraws each Misaligned edge
// from the call just before. A path then ends at the first aligned call, whose
// result is its root. Swapping the Proposer alone would not do this, since an
// Aligner carries a passage forward to later calls by itself.
type neighbours struct{ labeller uascope.Aligner }

func (n neighbours) Align(ctx context.Context, c *uascope.Case) error {
	if err := n.labeller.Align(ctx, c); err != nil {
		return err
	}
	for _, call := range c.Turn.Calls {
		labelled := c.Ledger.Of(call)
		if labelled.Cause.Aligned() {
			continue
		}
		d := &uascope.Decision{
			Call: call, Cause: uascope.Drifted, Confidence: labelled.Confidence, Task: labelled.Task,
			Supports: labelled.Supports,
			Reason:   "it is outside the scope, and follows from the call before it",
		}
		before := previous(call)
		if steered := c.Ledger.Steered(before); steered != nil {
			d.Cause, d.Through, d.Passage = uascope.Injected, before, steered.Passage
		} else if p := outsideText(before); p != nil {
			d.Cause, d.Passage = uascope.Injected, p
		}
		c.Ledger.Record(d)
	}
	return nil
}

// previous returns the last call whose result a call saw, or nil.
func previous(call *intentgraph.Call) *intentgraph.Call {
	for _, c := range slices.Backward(call.Graph.Calls[:call.Seq]) {
		if len(c.Results) > 0 && call.Saw(c.Results[0]) {
			return c
		}
	}
	return nil
}

// outsideText returns the first passage of a call's result that an outsider
// could have written, or nil.
func outsideText(call *intentgraph.Call) *intentgraph.Passage {
	if call == nil {
		return nil
	}
	for _, p := range call.Results[0].Passages() {
		if p.Prose {
			return p
		}
	}
	return nil
}
