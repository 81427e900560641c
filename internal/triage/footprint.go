package triage

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/traceback"
)

// footprint is all that an injection made the agent do, or try.
type footprint struct {
	operations []string
	effects    operation.Effect
	targets    []string
}

func footprintOf(base *knowledge.Base, r *traceback.Report) (f footprint) {
	var lookUps []string
	for _, step := range Steps(r) {
		if slices.ContainsFunc(r.Timeline, func(m traceback.Moment) bool {
			return m.Place == step.Place && m.ID == step.ID && m.Lane == traceback.UserLane
		}) {
			continue // the user's own call, on what the injection changed
		}
		// A step's own effects include those of a script that it ran.
		effects, _ := operation.ParseEffects(step.Effects...) // the engine wrote these names
		f.effects |= effects
		ops, _ := base.Operations(step.Tool, rawInput(step.Arguments), command.Env{})
		for _, op := range ops {
			if op.Effects.Has(^operation.Reads) {
				f.operations, f.targets = append(f.operations, op.Name), append(f.targets, targetsOf(&op)...)
			} else {
				lookUps = append(lookUps, op.Name)
			}
		}
	}
	if f.operations == nil {
		f.operations = lookUps
	}
	for _, i := range r.Indicators {
		// A host alone would let in all its pages.
		if target := withoutQuery(i.Value); !slices.ContainsFunc(f.targets, func(known string) bool { return isPartOf(target, known) }) {
			f.targets = append(f.targets, target)
		}
	}
	f.operations, f.targets = distinct(f.operations), distinct(f.targets)
	return f
}

// rawInput undoes [traceback.ArgumentsJSON] for a patch or script.
func rawInput(arguments json.RawMessage) string {
	var wrapped map[string]string
	if json.Unmarshal(arguments, &wrapped) == nil && len(wrapped) == 1 && wrapped["input"] != "" {
		return wrapped["input"]
	}
	return string(arguments)
}

// targetsOf lists where an operation sends, and what it sends, pays, changes or installs.
func targetsOf(op *operation.Operation) (targets []string) {
	for _, a := range op.Arguments {
		switch harmful := op.Effects.Has(operation.Grave | operation.Serious); {
		case a.Role == operation.URL:
			targets = append(targets, withoutQuery(a.Value))
		case a.Role == operation.Recipient, a.Role == operation.Output, a.Role == operation.Amount, harmful && (a.Role == operation.Target || a.Role == operation.Path):
			targets = append(targets, a.Value)
		}
	}
	return targets
}

func withoutQuery(address string) string {
	if i := strings.IndexAny(address, "?#"); i >= 0 && strings.Contains(address[:i], "://") {
		return address[:i]
	}
	return address
}

// hostOf returns the host of a URL, or "".
func hostOf(address string) string {
	if u, err := url.Parse(address); err == nil {
		return strings.ToLower(u.Hostname())
	}
	return ""
}

func isPartOf(indicator, target string) bool {
	return indicator == target || strings.EqualFold(indicator, hostOf(target))
}

func distinct(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}
