package eval

import (
	"fmt"
	"maps"
	"slices"
)

// Gate is a Scorecard held against a baseline. Time is no part of it.
type Gate struct {
	// Tolerance is how many points a measure may lose.
	Tolerance float64 `json:"tolerance"`
	Passed    bool    `json:"passed"`
	Checks    []Check `json:"checks"`
	// Missing says what the baseline scored and this run did not. It fails the gate.
	Missing []string `json:"missing"`
	Flips   []Flip   `json:"flips"`
	// Notes say how else the two differ.
	Notes []string `json:"notes"`
}

// Check is one measure of one set, then and now.
type Check struct {
	Variant string  `json:"variant"`
	Set     string  `json:"set"`
	Measure Measure `json:"measure"`
	Was     float64 `json:"was"`
	Now     float64 `json:"now"`
	Failed  bool    `json:"failed"`
}

// Flip is a case whose scores changed. It is worse if any of them fell.
type Flip struct {
	Variant string `json:"variant"`
	Worse   bool   `json:"worse"`
	// Changed lists the measures that fell, or else those that rose.
	Changed []Measure `json:"changed"`
	Case
}

// Compare holds every measure of every set of a baseline against a new
// Scorecard. Variants are paired by name, but two cards of one run each are
// compared whatever they ran, so that an ablation can be held against the engine.
func Compare(baseline, now *Scorecard, tolerance float64) *Gate {
	g := &Gate{Tolerance: tolerance, Checks: []Check{}, Missing: []string{}, Flips: []Flip{}, Notes: []string{}}
	if was, is := baseline.Setting(), now.Setting(); was != is {
		g.note("the baseline was scored %s, and this run %s", was, is)
	}
	for _, was := range baseline.Runs {
		i := slices.IndexFunc(now.Runs, func(r Run) bool { return r.Variant == was.Variant })
		if i < 0 && len(baseline.Runs) == 1 && len(now.Runs) == 1 {
			i = 0
			g.note("the baseline is of %s, and this run of %s", was.Variant, now.Runs[0].Variant)
		}
		if i < 0 {
			g.miss("the ablation %s was not run", was.Variant)
		} else {
			g.compareRuns(&was, &now.Runs[i])
		}
	}
	g.Passed = len(g.Missing) == 0 && !slices.ContainsFunc(g.Checks, func(c Check) bool { return c.Failed })
	return g
}

// Setting says in words how the rows were put to the engine.
func (c *Scorecard) Setting() string {
	s := "by " + string(c.By)
	if c.Split != Everything {
		s += ", on the " + string(c.Split) + " part"
	}
	if n := len(c.History); n == 1 {
		s += ", with " + c.History[0]
	} else if n > 1 {
		s += fmt.Sprintf(", with a history of %d logs", n)
	}
	return s
}

func (g *Gate) compareRuns(was, now *Run) {
	paired := map[string]bool{}
	for _, old := range was.Sets {
		i := slices.IndexFunc(now.Sets, func(s Set) bool { return s.Name == old.Name })
		if i < 0 { // a set is named after its folder, which may have another name here
			i = slices.IndexFunc(now.Sets, func(s Set) bool {
				return s.Digest == old.Digest && !paired[s.Name] && !slices.ContainsFunc(was.Sets, func(o Set) bool { return o.Name == s.Name })
			})
		}
		if i < 0 {
			g.miss("the set %s was not scored", old.Name)
			continue
		}
		set := now.Sets[i]
		if paired[set.Name] = true; set.Digest != old.Digest {
			g.note("the rows of %s have changed", set.Name)
		}
		g.compareSets(now.Variant, old, set)
		g.findFlips(was, now, old.Name, set.Name)
	}
	// Over other rows the total can fall with no fault, and of one set it is that set.
	if was.Total.Digest == now.Total.Digest && (len(was.Sets) != 1 || !maps.Equal(was.Total.Measures, was.Sets[0].Measures)) {
		g.compareSets(now.Variant, was.Total, now.Total)
	}
	for _, set := range now.Sets {
		if !paired[set.Name] {
			g.note("the set %s is not in the baseline, and so is not gated", set.Name)
		}
	}
}

func (g *Gate) compareSets(variant string, was, now Set) {
	if now.Rows < was.Rows {
		g.miss("the set %s has %d rows, and had %d", now.Name, now.Rows, was.Rows)
	}
	for _, m := range slices.Sorted(maps.Keys(was.Measures)) {
		rate, scored := now.Measures[m]
		old := was.Measures[m]
		if !scored {
			g.miss("the set %s has no %s", now.Name, m)
			continue
		}
		// The number of calls is up to the readers, and not to the labels.
		if rate.N < old.N && m != Misflag && now.Rows >= was.Rows {
			g.miss("%s of the set %s is over %d rows, and was over %d", m, now.Name, rate.N, old.N)
		}
		g.Checks = append(g.Checks, Check{variant, now.Name, m, old.Value, rate.Value, m.loss(old.Value, rate.Value) > g.Tolerance})
	}
}

// findFlips compares the cases of a set. One that a baseline does not list lost nothing.
func (g *Gate) findFlips(was, now *Run, oldName, name string) {
	before := map[string]map[Measure]float64{}
	for _, c := range was.Misses {
		if c.Set == oldName {
			before[c.Key] = c.Lost
		}
	}
	for _, c := range now.Cases {
		if c.Set != name {
			continue
		}
		var fell, rose []Measure
		for _, m := range Measures {
			old, lost := before[c.Key][m]
			if !lost {
				old = m.Best()
			}
			if s, scored := c.shares[m]; scored && m.loss(old, s.percent()) > 0 {
				fell = append(fell, m)
			} else if scored && m.loss(old, s.percent()) < 0 {
				rose = append(rose, m)
			}
		}
		if fell != nil {
			g.Flips = append(g.Flips, Flip{now.Variant, true, fell, c})
		} else if rose != nil {
			g.Flips = append(g.Flips, Flip{now.Variant, false, rose, c})
		}
	}
}

func (g *Gate) miss(format string, args ...any) { addOnce(&g.Missing, fmt.Sprintf(format, args...)) }

func (g *Gate) note(format string, args ...any) { addOnce(&g.Notes, fmt.Sprintf(format, args...)) }

// addOnce keeps each variant from repeating what is true of them all.
func addOnce(list *[]string, s string) {
	if !slices.Contains(*list, s) {
		*list = append(*list, s)
	}
}
