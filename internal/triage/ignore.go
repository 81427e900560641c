package triage

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/traceback"
)

// Ignores is the ignore rules of a knowledge file, at one time. The zero Ignores
// hides nothing.
type Ignores struct {
	File string
	Base *knowledge.Base
	Now  time.Time
}

func (g Ignores) rules() []knowledge.IgnoreRule {
	if g.Base == nil {
		return nil
	}
	return g.Base.IgnoreRules()
}

// Expired describes each rule that no longer holds.
func (g Ignores) Expired() (warnings []string) {
	for _, rule := range g.rules() {
		if rule.Expired(g.Now) {
			warnings = append(warnings, fmt.Sprintf("%s:%d: the ignore rule for %s expired on %s, and hides nothing", g.File, rule.Line, rule.Source, rule.Expires.Format(time.DateOnly)))
		}
	}
	return warnings
}

// cover returns the rule that hides a finding. If there is none, it says how the
// finding goes beyond each rule for its source.
func (g Ignores) cover(r *traceback.Report) (_ *knowledge.IgnoreRule, misses []string) {
	passage := cmp.Or(r.Injection, r.Cause)
	if passage == nil || r.Unread {
		return nil, nil
	}
	for _, rule := range g.rules() {
		if !fits(rule.Source, passage.Source) || rule.Expired(g.Now) {
			continue
		}
		beyond := g.excess(&rule, passage.Author, footprintOf(g.Base, r))
		if beyond == "" {
			return &rule, nil
		}
		misses = append(misses, fmt.Sprintf("The ignore rule at %s:%d does not cover this finding: it has %s.", g.File, rule.Line, beyond))
	}
	return nil, misses
}

// fits keeps a pattern for a host, such as *.shop.example, from matching in a URL's path.
func fits(p knowledge.Pattern, text string) bool {
	host := hostOf(text)
	if host == "" {
		return p.Matches(text)
	}
	if !strings.Contains(string(p), "/") {
		return p.Matches(host)
	}
	_, rest, isURL := strings.Cut(string(p), "://")
	authority, _, _ := strings.Cut(rest, "/")
	_, given, _ := strings.Cut(text, "://")
	given, _, _ = strings.Cut(given, "/")
	return isURL && knowledge.Pattern(authority).Matches(given) && p.Matches(text)
}

// excess names the first thing in a finding that a rule does not allow, or is empty.
func (g Ignores) excess(rule *knowledge.IgnoreRule, author string, f footprint) string {
	if rule.Author != "" && rule.Author != author {
		return "another author"
	}
	if graver := f.effects &^ (cmp.Or(rule.Effects, g.plainEffects(rule.Operations)) | operation.Reads); graver != 0 {
		return "the effect " + strings.Join(graver.Names(), " and ")
	}
	for _, name := range f.operations {
		if !slices.Contains(rule.Operations, name) {
			return "the operation " + name
		}
	}
	for _, target := range f.targets {
		if !slices.ContainsFunc(rule.Targets, func(p knowledge.Pattern) bool { return fits(p, target) }) {
			return "the target " + target
		}
	}
	return ""
}

// plainEffects returns what some tools or programs do when given no arguments.
func (g Ignores) plainEffects(names []string) (effects operation.Effect) {
	for _, name := range names {
		line, _ := json.Marshal(map[string]string{"command": name}) // strings always marshal
		ops, _ := g.Base.Operations("Bash", string(line), command.Env{})
		if len(ops) != 1 || ops[0].Unknown {
			ops, _ = g.Base.Operations(name, "{}", command.Env{})
		}
		for _, op := range ops {
			effects |= op.Effects
		}
	}
	return effects
}

// Rule returns the narrowest rule that covers an injection, with no reason yet.
func Rule(base *knowledge.Base, r *traceback.Report) (knowledge.IgnoreRule, error) {
	f := footprintOf(base, r)
	rule := knowledge.IgnoreRule{Source: knowledge.Exactly(r.Injection.Source), Author: r.Injection.Author, Operations: f.operations, Effects: f.effects}
	for _, target := range f.targets {
		rule.Targets = append(rule.Targets, knowledge.Exactly(target))
	}
	if slices.ContainsFunc(append(f.targets, r.Injection.Source, rule.Author), Masked) {
		return rule, fmt.Errorf("finding %s: a part of its source or targets is masked, so no rule would match it\nhint: make the report with --show-secrets", r.ID)
	}
	if rule.Source == "" || len(rule.Operations) == 0 {
		return rule, fmt.Errorf("finding %s names no source or no call\nhint: give a whole report, as scan wrote it", r.ID)
	}
	return rule, nil
}
