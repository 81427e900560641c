package report

import (
	"regexp"
	"slices"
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
			if effects, _ := operation.ParseEffects(s.Effects...); s.Output != nil && effects.Has(operation.ReadsSecret) {
				s.Output.Text = withhold(s.Output.Text, effects.Has(operation.Sends))
			}
		}
	}
	return reports
}

// valuePatterns each match what is kept, and then a value. The last is for data that
// a server's answer looks like too.
var valuePatterns = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`(?m)^((?:\S+:)?[ \t#]*(?:export |declare -x )?[\w.-]+ ?= ?)(\S.*)$`),
		regexp.MustCompile(`(?m)^([ \t]*)([^\s{\[<=]{6,}=*)[ \t\r]*$`),
		regexp.MustCompile(`(?m)(^[ \t-]*[\w.-]+: +|"[\w .-]+" ?: ?)("(?:[^"\\\n]|\\.)+"|[^\s{\["].*$)`),
	}
})

var oneMask = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^["']?\[masked[^\]]*\]["']?\s*$`) })

// withhold hides the values in the output of a call that read secrets. If the call
// sent them, its output is the receiver's answer, which shows whether they arrived.
func withhold(output string, sent bool) string {
	patterns := valuePatterns()
	if sent {
		patterns = patterns[:len(patterns)-1]
	}
	for _, p := range patterns {
		output = p.ReplaceAllStringFunc(output, func(match string) string {
			parts := p.FindStringSubmatch(match)
			if oneMask().MatchString(parts[2]) {
				return match
			}
			return parts[1] + withheld
		})
	}
	return output
}
