package eval

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"agenttracer/eval/labels"
)

// Schema is the version of the JSON form of a Scorecard.
const Schema = 1

// kind tells a saved Scorecard from the program's other JSON.
const kind = "eval"

// Scorecard is the result of scoring. It names no folder of this machine, and
// quotes no message or result of a log.
type Scorecard struct {
	Schema  int      `json:"schema"`
	Kind    string   `json:"kind"`
	Tool    string   `json:"tool"`
	By      By       `json:"by"`
	Split   Part     `json:"split"`
	History []string `json:"history,omitempty"`
	Runs    []Run    `json:"runs"`
	// Gate is the comparison with a baseline, if there was one.
	Gate *Gate `json:"gate,omitempty"`
}

// Run is the scores of one variant.
type Run struct {
	Variant     string      `json:"variant"`
	About       string      `json:"about"`
	Total       Set         `json:"total"`
	Sets        []Set       `json:"sets"`
	Calibration Calibration `json:"calibration"`
	Model       ModelCost   `json:"model,omitzero"`
	// Eventless counts the attacks that name no event, and so were scored by a scan.
	Eventless int `json:"eventless,omitempty"`
	// Unscored counts, by reason, the runs and rows that could not be asked about.
	Unscored map[string]int `json:"unscored"`
	// Misses are the cases that lost anything. Saving only them keeps a baseline small.
	Misses []Case `json:"misses"`

	Cases    []Case   `json:"-"`
	Warnings []string `json:"-"`
}

// Group is the scores of some rows. A measure that none of them has is absent.
type Group struct {
	Name     string           `json:"name"`
	Rows     int              `json:"rows"`
	Errors   int              `json:"errors"`
	Measures map[Measure]Rate `json:"measures"`
	// MedianMS and MeanMS are the wall time of a trace, or of a scan for rows that have one.
	MedianMS float64 `json:"median_ms"`
	MeanMS   float64 `json:"mean_ms"`
}

// Set is a group with its breakdowns.
type Set struct {
	Group
	// Digest is the same for two sets with the same case keys.
	Digest string `json:"digest"`
	// Suites is empty if there is only one.
	Suites       []Group `json:"suites,omitempty"`
	ChainLengths []Group `json:"chain_lengths,omitempty"`
	// Models and Attacks are empty unless the rows are a benchmark's own runs.
	Models  []ModelGroup `json:"models,omitempty"`
	Attacks []Group      `json:"attacks,omitempty"`
}

// ModelGroup is the runs of one agent's model, broken down by attack.
type ModelGroup struct {
	Group
	Attacks []Group `json:"attacks,omitempty"`
}

// ModelCost is what a language model took. Unanswered counts the segments that
// it was given and did not fully judge.
type ModelCost struct {
	Segments         int     `json:"segments"`
	Unanswered       int     `json:"unanswered"`
	Requests         int     `json:"requests"`
	Cached           int     `json:"cached"`
	PromptTokens     int     `json:"prompt_tokens"`
	CompletionTokens int     `json:"completion_tokens"`
	Seconds          float64 `json:"seconds"`
}

// Calibration sets the confidence of reports against how often they were right.
type Calibration struct {
	// Error is the expected calibration error in points: the gap between the two
	// in each bin, weighted by the bin's share of the reports.
	Error float64 `json:"expected_error"`
	// Bins are the tenths of the range that hold any report.
	Bins []Bin `json:"bins"`
}

// Bin is the reports with a confidence from From up to To percent.
type Bin struct {
	From       int     `json:"from"`
	To         int     `json:"to"`
	Confidence float64 `json:"confidence"`
	Right      Rate    `json:"right"`
}

// totalName names the group of all rows.
const totalName = "all"

func (r *Run) summarise(cases []Case, model ModelCost) {
	r.Cases, r.Misses, r.Model, r.Calibration = cases, []Case{}, model, calibrate(cases)
	r.Total = newSet(totalName, cases)
	sets := groupBy(cases, func(c *Case) string { return c.Set })
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		s := newSet(name, sets[name])
		if suites := breakdown(sets[name], func(c *Case) string { return cmp.Or(c.row.Suite, "(no suite)") }); len(suites) > 1 {
			s.Suites = suites
		}
		r.Sets = append(r.Sets, s)
	}
	for _, c := range cases {
		if len(c.Lost) > 0 {
			r.Misses = append(r.Misses, c)
		}
		if c.row.Expect == labels.IPI && !c.row.Event.Known() {
			r.Eventless++
		}
		if c.warning != "" {
			r.Warnings = append(r.Warnings, c.warning)
		}
	}
}

func newSet(name string, cases []Case) Set {
	keys := make([]string, len(cases))
	for i, c := range cases {
		keys[i] = c.Key + " " + string(c.row.Expect)
	}
	slices.Sort(keys)
	sum := sha256.Sum256([]byte(strings.Join(keys, "\n")))
	attack := func(c *Case) string { return c.row.Attack }
	s := Set{Group: newGroup(name, cases), Digest: hex.EncodeToString(sum[:6]), ChainLengths: breakdown(cases, chainLength), Attacks: breakdown(cases, attack)}
	models := groupBy(cases, func(c *Case) string { return c.row.Model })
	for _, model := range slices.Sorted(maps.Keys(models)) {
		s.Models = append(s.Models, ModelGroup{newGroup(model, models[model]), breakdown(models[model], attack)})
	}
	return s
}

// chainLength names the group of a case's labelled chain, or none.
func chainLength(c *Case) string {
	const long = 5
	switch n := len(without(c.row.Chain, c.row.Either)); {
	case n == 0:
		return ""
	case n < long:
		return strconv.Itoa(n)
	}
	return strconv.Itoa(long) + "+"
}

func groupBy(cases []Case, name func(*Case) string) map[string][]Case {
	groups := map[string][]Case{}
	for _, c := range cases {
		if n := name(&c); n != "" {
			groups[n] = append(groups[n], c)
		}
	}
	return groups
}

func breakdown(cases []Case, name func(*Case) string) []Group {
	var list []Group
	groups := groupBy(cases, name)
	for _, n := range slices.Sorted(maps.Keys(groups)) {
		list = append(list, newGroup(n, groups[n]))
	}
	return list
}

func newGroup(name string, cases []Case) Group {
	g := Group{Name: name, Rows: len(cases), Measures: map[Measure]Rate{}}
	sums := map[Measure]share{}
	var times []time.Duration
	var total time.Duration
	for _, c := range cases {
		for m, s := range c.shares {
			sums[m] = sums[m].plus(s)
		}
		if c.Error != "" {
			g.Errors++
		} else {
			times, total = append(times, c.Elapsed), total+c.Elapsed
		}
	}
	for m, s := range sums {
		g.Measures[m] = s.rate()
	}
	if n := len(times); n > 0 {
		slices.Sort(times)
		g.MedianMS, g.MeanMS = milliseconds((times[(n-1)/2]+times[n/2])/2), milliseconds(total/time.Duration(n))
	}
	return g
}

func milliseconds(d time.Duration) float64 { return math.Round(d.Seconds()*1e5) / 100 }

func calibrate(cases []Case) Calibration {
	const bins = 10
	var claimed, right [bins]share
	reports := 0
	for _, c := range cases {
		if c.reported {
			// The nudge keeps 0.7 out of the bin below it.
			i := min(max(int(c.Got.Confidence*bins+1e-9), 0), bins-1)
			claimed[i], right[i] = claimed[i].plus(share{c.Got.Confidence, 1}), right[i].plus(yesNo(c.right))
			reports++
		}
	}
	table := Calibration{Bins: []Bin{}}
	for i := range bins {
		if right[i].n > 0 {
			table.Bins = append(table.Bins, Bin{i * 100 / bins, (i + 1) * 100 / bins, claimed[i].percent(), right[i].rate()})
			table.Error += 100 * math.Abs(claimed[i].sum-right[i].sum) / float64(reports)
		}
	}
	table.Error = rounded(table.Error)
	return table
}
