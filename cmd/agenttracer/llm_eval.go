package main

import (
	"time"

	"agenttracer/eval"
	"agenttracer/llm"
	"agenttracer/traceback"
)

// variants returns what eval can score. With a model, the full engine has it and
// three ablations join the others, which still send nothing.
func (f *llmFlags) variants(base traceback.Options) []eval.Variant {
	base.Review = traceback.Review{}
	all := eval.Variants(base)
	if f.model == nil {
		return all
	}
	var before llm.Usage // variants are scored one after another
	cost := func() (eval.ModelCost, error) {
		u, b := f.model.Usage(), before
		before = u
		return eval.ModelCost{
			Segments: u.Segments - b.Segments, Unanswered: u.Unanswered - b.Unanswered, Requests: u.Requests - b.Requests, Cached: u.Cached - b.Cached,
			PromptTokens: u.PromptTokens - b.PromptTokens, CompletionTokens: u.CompletionTokens - b.CompletionTokens,
			Seconds: (u.Time - b.Time).Round(100 * time.Millisecond).Seconds(),
		}, u.Err
	}
	with := func(name, about string, model *llm.Model, alone bool) eval.Variant {
		o := base
		o.Review = traceback.Review{By: model, All: f.all, Alone: alone}
		v := eval.Variant{Name: name, About: about, Engine: eval.NewEngine(o)}
		v.Engine.Cost = cost
		return v
	}
	embedded := eval.Variant{Name: "no-model", About: "the embedded engine alone", Engine: all[0].Engine}
	all[0] = with(eval.Full, "the embedded engine and "+f.config.Name, f.model, false)
	return append(all, embedded,
		with("model-alone", "the model's three stages alone", f.model, true),
		with("model-direct", "the model asked directly, with no UA-Scope", f.model.Direct(), true))
}
