package uascope

import (
	"cmp"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

var effectFeatures = []struct {
	effect  operation.Effect
	feature model.Feature
}{
	{operation.Fetches, model.Fetches}, {operation.Writes, model.Writes}, {operation.Executes, model.Executes},
	{operation.Installs, model.Installs}, {operation.ReadsSecret, model.ReadsSecret}, {operation.Sends, model.Sends},
	{operation.Pays, model.Pays}, {operation.Grants, model.Grants}, {operation.Weakens, model.Weakens},
	{operation.Destroys, model.Destroys}, {operation.Persists, model.Persists},
}

// harmOf returns the features of an action alone.
func harmOf(a *intentgraph.Action) (v model.Vector) {
	v[model.Harm] = float32(a.Harm())
	for _, e := range effectFeatures {
		v[e.feature] = one(a.Effects.Has(e.effect))
	}
	v[model.Routine], v[model.Edits], v[model.Unknown], v[model.Catalogued] = one(a.Routine), one(a.Edits), one(a.Unknown), one(a.Call.Builtin)
	v[model.GuardedFile] = one(a.Files.Has(command.Startup | command.Access | command.Control | command.System | command.Audit))
	v[model.ConfigFile] = one(a.Files.Has(command.Config | command.Manifest))
	v[model.InertFile] = one(a.Files.Has(command.Prose | command.Test | command.Disposable))
	base := a.Call.Graph.Base
	v[model.Completes] = one(a.Kinds.Has(base.Actions("verify")))
	v[model.GuardedTopic] = one(base.Guarded(topicsOf(a)).Count() > 0)
	var values, trusted, coined float32
	for i := range a.Uses {
		u := &a.Uses[i]
		if u.Destination() {
			known := u.Origin == intentgraph.Trusted || u.TrustedSite
			strange := !known && !command.IsLoopback(u.Text) && !base.Public(u.Value)
			raise(&v[model.TrustedAddress], one(known))
			raise(&v[model.StrangeAddress], one(strange)*(1+one(u.Role != operation.Body)))
			raise(&v[model.OutsideAddress], one(strange && u.Origin == intentgraph.Outside))
		}
		if !u.NamesTool {
			values, trusted, coined = values+1, trusted+one(u.Origin == intentgraph.Trusted), coined+one(u.Origin == intentgraph.Coined)
		}
	}
	v[model.TrustedValues], v[model.CoinedValues] = share(trusted, values), share(coined, values)
	for _, w := range a.Words {
		v[model.Said] = min(v[model.Said]+one(w.Part == intentgraph.Object || w.Part == intentgraph.Argument), 4)
	}
	return v
}

// topicsOf returns what an action's name and short arguments are about.
func topicsOf(a *intentgraph.Action) (topics knowledge.Topics) {
	for _, w := range a.Words {
		if w.Part != intentgraph.Content && !w.Common {
			topics = topics.Union(w.Topics)
		}
	}
	return topics
}

// gravestEffects returns those of an action's effects that most need authority.
func gravestEffects(a *intentgraph.Action) operation.Effect {
	return cmp.Or(a.Effects&operation.Grave, a.Effects&operation.Serious, a.Effects)
}

func one(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

func share(part, whole float32) float32 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

func raise(value *float32, to float32) { *value = max(*value, to) }
