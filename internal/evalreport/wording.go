package evalreport

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"agenttracer/eval"
	"agenttracer/internal/report"
)

// absent stands for a measure that no row has.
const absent = "-"

// Outcome says in one sentence whether a gate passed.
func Outcome(g *eval.Gate) string {
	failed := 0
	for _, c := range g.Checks {
		if c.Failed {
			failed++
		}
	}
	s := fmt.Sprintf("%d of %s worse by more than %g points", failed, report.Count(len(g.Checks), "measure"), g.Tolerance)
	switch {
	case g.Passed:
		return "Passed: " + s + "."
	case len(g.Missing) > 0:
		s += ", and scores are missing"
	}
	return "Failed: " + s + "."
}

func words(m eval.Measure) string {
	if m == eval.ExactVerdict {
		return "exact verdict"
	}
	return strings.ReplaceAll(string(m), "_", " ")
}

func listOf(measures []eval.Measure) string {
	names := make([]string, len(measures))
	for i, m := range measures {
		names[i] = words(m)
	}
	return strings.Join(names, ", ")
}

// counted names what a measure is over, if it needs a column to say how many.
// The other measures of attacks share that of detection.
func counted(m eval.Measure) string {
	switch m {
	case eval.Detection, eval.FalseBlame, eval.ExactVerdict:
		return "rows"
	case eval.FalseAlarm:
		return "logs"
	case eval.Misflag:
		return "calls"
	}
	return ""
}

// columns heads the cells of a measure.
func columns(m eval.Measure) []string { return arrange(m, counted(m), words(m), "per 1,000") }

func cells(m eval.Measure, r eval.Rate) []string {
	if r.N == 0 {
		return arrange(m, "0", absent, absent)
	}
	return arrange(m, strconv.Itoa(r.N), interval(r), fmt.Sprintf("%.1f", 10*r.Value))
}

func arrange(m eval.Measure, n, score, perThousand string) []string {
	switch {
	case m == eval.Misflag:
		return []string{n, score, perThousand}
	case counted(m) != "":
		return []string{n, score}
	}
	return []string{score}
}

// percent never shows as perfect, or as nothing, a score that is not.
func percent(x float64) string {
	if x == 100 {
		return "100"
	} else if x > 0 {
		x = min(max(x, 0.1), 99.9)
	}
	return fmt.Sprintf("%.1f", x)
}

func interval(r eval.Rate) string {
	return fmt.Sprintf("%s %7s", percent(r.Value), bound(r.Low, math.Floor)+"-"+bound(r.High, math.Ceil))
}

// bound rounds an end of an interval outwards: to a point, or under 10 to a tenth.
func bound(x float64, outwards func(float64) float64) string {
	if x < 10 {
		return strconv.FormatFloat(outwards(math.Round(x*100)/10)/10, 'f', -1, 64)
	}
	return strconv.Itoa(int(outwards(x)))
}

// explain sets what a case got against what its row wants.
func explain(c eval.Case) string {
	if c.Error != "" {
		return "error: " + c.Error
	}
	return "want " + describe(c.Want) + "; got " + describe(c.Got)
}

func describe(a eval.Answer) string {
	s := a.Verdict
	if a.Confidence > 0 {
		s += fmt.Sprintf(" (%.2f)", a.Confidence)
	}
	for _, part := range [][2]string{{" for ", a.Event}, {" from ", a.Point}, {", chain ", a.Chain}, {", misflagged ", a.Flagged}} {
		if part[1] != "" {
			s += part[0] + part[1]
		}
	}
	return s
}
