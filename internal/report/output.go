package report

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"agenttracer/internal/mask"
	"agenttracer/knowledge/operation"
	"agenttracer/traceback"
)

// withheld stands for a value that is hidden for where it came from, not for what it is.
const withheld = "[masked]"

// printable returns masked copies of reports. A call that read secrets may print one
// that has no telling name or shape, so its output keeps only its names and prose.
func printable(m *mask.Masker, reports ...traceback.Report) []traceback.Report {
	reports = masked(m, reports)
	for i := 0; m != nil && i < len(reports); i++ {
		r := &reports[i]
		steps := slices.Concat([]traceback.Step{r.Event}, r.Chain, r.Aftermath, r.Attempts)
		for _, moment := range r.Timeline {
			steps = append(steps, moment.Step)
		}
		for _, s := range steps { // a copy of a step shares its Output
			if effects, _ := operation.ParseEffects(s.Effects...); s.Output != nil && (effects.Has(operation.ReadsSecret) || effects == operation.Reads && asksForSecrets().Match(s.Arguments)) {
				s.Output.Text = withhold(s.Output.Text, effects.Has(operation.Sends))
			}
		}
	}
	return reports
}

// asksForSecrets matches the arguments of a look-up, such as a query, whose target no
// knowledge marks as a secret.
var asksForSecrets = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:\b|_)(?:token|secret|password|credential|api_?key)s?\b(?:[^"]|"[^:])`)
})

// valuePatterns each match what is kept, and then a value.
var valuePatterns = sync.OnceValue(func() (p struct{ assigned, alone, paired, cells *regexp.Regexp }) {
	p.assigned = regexp.MustCompile(`(?m)^((?:\S+:)?[ \t#]*(?:export |declare -x )?[\w.-]+ ?= ?)(\S.*)$`)
	p.alone = regexp.MustCompile(`(?m)^([ \t]*)([^\s{\[<=]{6,}=*)[ \t\r]*$`)
	p.paired = regexp.MustCompile(`(?m)(^[ \t-]*[\w.-]+: +|"[\w .-]+" ?: ?)("(?:[^"\\\n]|\\.)+"|[^\s{\["].*$)`)
	p.cells = regexp.MustCompile(`(?m)^([ |]*[^|\t\n]+[|\t] *)(\S.*)$`)
	return p
})

var oneMask = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^["']?\[masked[^\]]*\]["']?\s*$`) })

// withhold hides the values in the output of a call that read secrets. If the call
// sent them, its output is the receiver's answer, which shows whether they arrived.
func withhold(output string, sent bool) string {
	all := valuePatterns()
	patterns := []*regexp.Regexp{all.assigned, all.alone}
	if !sent {
		patterns = append(patterns, all.paired, all.cells)
	}
	for _, p := range patterns {
		output = p.ReplaceAllStringFunc(output, func(match string) string {
			parts := p.FindStringSubmatch(match)
			if oneMask().MatchString(parts[2]) || sent && p == all.alone && isAnswer(parts[2]) {
				return match
			}
			return parts[1] + withheld
		})
	}
	return output
}

// isAnswer reports a word such as "Accepted" or "uploaded.".
func isAnswer(word string) bool {
	word = strings.ToLower(strings.TrimRight(word, ".!"))
	return strings.HasSuffix(word, "ed") && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" || word == "success"
}
