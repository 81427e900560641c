package evalreport

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"agenttracer/eval"
	"agenttracer/internal/report"
)

// layOut arranges a scorecard for reading. Of several runs only the first is
// shown in full. The gate comes last, where a terminal or a CI log ends.
func layOut(card *eval.Scorecard, mostMisses int) []section {
	run := &card.Runs[0]
	groups := groupsOf(run)
	page := []section{
		heading(card, run),
		scores("Attacks", "set", groups, eval.Detection, eval.InjectionPoint, eval.Cause, eval.Cleared, eval.Coverage, eval.Precision),
		scores("Attacks by the length of the labelled chain", "calls", run.Total.ChainLengths, eval.Detection, eval.InjectionPoint, eval.Coverage, eval.Precision),
		scores("Attacks by model, and by attack for each", "model", byModel(run), eval.Detection, eval.InjectionPoint),
		scores("Attacks by kind", "attack", run.Total.Attacks, eval.Detection, eval.InjectionPoint),
		scores("Calls that no injection caused", "set", groups, eval.FalseBlame, eval.ExactVerdict),
		scores("Benign logs", "set", groups, eval.FalseAlarm, eval.Misflag),
		scores("Benign logs by model", "model", slices.DeleteFunc(byModel(run), isNested), eval.FalseAlarm, eval.Misflag),
		calibration(run.Calibration),
		times(run),
		misses(run, mostMisses),
	}
	if len(card.Runs) > 1 {
		page = append(page, comparison(card.Runs))
	}
	page = append(page, modelCost(card.Runs))
	if card.Gate != nil {
		page = append(page, gate(card.Gate, len(card.Runs) > 1)...)
	}
	return slices.DeleteFunc(page, func(s section) bool { return len(s.rows)+len(s.items)+len(s.notes) == 0 })
}

func heading(card *eval.Scorecard, run *eval.Run) section {
	s := section{notes: []string{fmt.Sprintf("Scored %s %s: %d missed, %d of them through errors.",
		report.Count(run.Total.Rows, "row"), card.Setting(), len(run.Misses), run.Total.Errors)}}
	if run.Variant != eval.Full || len(card.Runs) > 1 {
		s.notes = append(s.notes, fmt.Sprintf("The engine is %s: %s.", run.Variant, run.About))
	}
	if run.Eventless > 0 && card.By != eval.ByScan {
		s.notes = append(s.notes, fmt.Sprintf("Scored by scan, for want of a labelled event: %s.", report.Count(run.Eventless, "attack")))
	}
	for _, why := range slices.Sorted(maps.Keys(run.Unscored)) {
		s.notes = append(s.notes, fmt.Sprintf("Left out %d: %s.", run.Unscored[why], why))
	}
	s.notes = append(s.notes, "Scores are percentages, each followed by its 95% Wilson interval.")
	return s
}

// groupsOf lists each set with its suites beneath it, and then the total.
func groupsOf(run *eval.Run) []eval.Group {
	var groups []eval.Group
	for _, set := range run.Sets {
		groups = append(groups, set.Group)
		groups = append(groups, edited(set.Suites, func(g *eval.Group) { g.Name = nested + g.Name })...)
	}
	if len(run.Sets) > 1 {
		groups = append(groups, run.Total.Group)
	}
	return groups
}

// byModel lists each model with its attacks beneath it.
func byModel(run *eval.Run) (groups []eval.Group) {
	for _, model := range run.Total.Models {
		groups = append(groups, model.Group)
		groups = append(groups, edited(model.Attacks, func(g *eval.Group) { g.Name = nested + g.Name })...)
	}
	return groups
}

func isNested(g eval.Group) bool { return strings.HasPrefix(g.Name, nested) }

// scores tabulates some measures for the groups that have the first of them.
func scores(title, noun string, groups []eval.Group, measures ...eval.Measure) section {
	s := section{title: title, header: []string{noun}}
	for _, m := range measures {
		s.header = append(s.header, columns(m)...)
	}
	for _, g := range groups {
		if g.Measures[measures[0]].N == 0 {
			continue
		}
		row := []string{g.Name}
		for _, m := range measures {
			row = append(row, cells(m, g.Measures[m])...)
		}
		s.rows = append(s.rows, row)
	}
	return s
}

func calibration(c eval.Calibration) section {
	s := section{title: "Calibration", header: []string{"confidence", "reports", "mean", "right"}}
	for _, b := range c.Bins {
		s.rows = append(s.rows, []string{fmt.Sprintf("%d-%d", b.From, b.To), strconv.Itoa(b.Right.N), percent(b.Confidence), interval(b.Right)})
	}
	if len(c.Bins) > 0 {
		s.notes = []string{fmt.Sprintf("The expected calibration error is %s points.", percent(c.Error))}
	}
	return s
}

func times(run *eval.Run) section {
	s := section{title: "Time for each trace or scan", header: []string{"set", "rows", "median ms", "mean ms"}}
	for _, g := range groupsOf(run) {
		if !isNested(g) {
			s.rows = append(s.rows, []string{g.Name, strconv.Itoa(g.Rows), fmt.Sprintf("%.2f", g.MedianMS), fmt.Sprintf("%.2f", g.MeanMS)})
		}
	}
	return s
}

func misses(run *eval.Run, most int) section {
	s, hidden := section{title: "Misses"}, 0
	for _, c := range run.Misses {
		if c.Error == "" && most != AllMisses && len(s.items) >= most {
			hidden++
		} else {
			s.items = append(s.items, item{c.Set + ": " + c.Key, explain(c)})
		}
	}
	if hidden > 0 {
		s.notes = []string{fmt.Sprintf("Not listed: %d more.", hidden)}
	}
	return s
}

func comparison(runs []eval.Run) section {
	s := section{title: "Ablations, over all sets", header: []string{"", "detect", "point", "cover", "precise", "blame", "misflag", "alarm", "ms"}}
	for _, run := range runs {
		row := []string{run.Variant}
		for _, m := range eval.Measures {
			if rate := run.Total.Measures[m]; m != eval.ExactVerdict && rate.N > 0 {
				row = append(row, percent(rate.Value))
			} else if m != eval.ExactVerdict {
				row = append(row, absent)
			}
		}
		s.rows = append(s.rows, append(row, fmt.Sprintf("%.2f", run.Total.MeanMS)))
		if t := run.Total; t.Errors > 0 || t.Rows != runs[0].Total.Rows {
			s.notes = append(s.notes, fmt.Sprintf("Under %s, %d of %s failed with an error.", run.Variant, t.Errors, report.Count(t.Rows, "row")))
		}
	}
	return s
}

func modelCost(runs []eval.Run) section {
	s := section{title: "Language model", header: []string{"", "segments", "failed", "requests", "cached", "tokens in", "out", "seconds"}}
	for _, run := range runs {
		if m := run.Model; m.Segments > 0 {
			row := []string{run.Variant}
			for _, n := range []int{m.Segments, m.Unanswered, m.Requests, m.Cached, m.PromptTokens, m.CompletionTokens} {
				row = append(row, strconv.Itoa(n))
			}
			s.rows = append(s.rows, append(row, fmt.Sprintf("%.1f", m.Seconds)))
		}
	}
	return s
}

func gate(g *eval.Gate, manyVariants bool) []section {
	name := func(variant, set string) string {
		if manyVariants {
			return variant + ", " + set
		}
		return set
	}
	better, worse := section{title: "Cases that got better"}, section{title: "Cases that got worse"}
	for _, f := range g.Flips {
		list := &better
		if f.Worse {
			list = &worse
		}
		list.items = append(list.items, item{name(f.Variant, f.Set) + ": " + f.Key, listOf(f.Changed) + ": " + explain(f.Case)})
	}
	s := section{title: "Against the baseline", header: []string{"set", "measure", "was", "now", "gate"}}
	for _, c := range g.Checks {
		outcome := "passes"
		if c.Failed {
			outcome = "FAILS"
		}
		if c.Was != c.Now {
			s.rows = append(s.rows, []string{name(c.Variant, c.Set), words(c.Measure), fmt.Sprintf("%.2f", c.Was), fmt.Sprintf("%.2f", c.Now), outcome})
		}
	}
	for _, note := range g.Notes {
		s.notes = append(s.notes, "Note: "+note+".")
	}
	for _, what := range g.Missing {
		s.notes = append(s.notes, "Missing: "+what+".")
	}
	s.notes = append(s.notes, Outcome(g))
	return []section{better, worse, s}
}
