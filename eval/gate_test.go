package eval

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"agenttracer/eval/labels"
	"agenttracer/traceback"
)

// withPoints scores one row for each point, with an engine that answers that
// point. The right one is 3.
func withPoints(t testing.TB, points ...int) *Scorecard {
	var rows []labels.Row
	var reports []traceback.Report
	for i, point := range points {
		rows, reports = append(rows, attack(3, 10+i)), append(reports, said(ipi, 1, point, 10+i))
	}
	return scoreRows(t, scripted(reports...), Settings{}, rows...)
}

func encoded(t testing.TB, card *Scorecard) string {
	t.Helper()
	data, err := json.MarshalIndent(card, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func saved(t *testing.T, card *Scorecard) *Scorecard {
	t.Helper()
	baseline, err := parseBaseline("b.json", encoded(t, card))
	if err != nil {
		t.Fatal(err)
	}
	return baseline
}

func TestGateAndFlips(t *testing.T) {
	baseline := saved(t, withPoints(t, 3, 3, 5))
	for _, c := range []struct {
		points    []int
		tolerance float64
		passed    bool
		flips     string
	}{
		{[]int{3, 3, 5}, 0, true, ""},
		{[]int{3, 3, 3}, 0, true, "a:12 false [injection_point cause];"},
		{[]int{5, 3, 3}, 0, true, "a:10 true [injection_point cause];a:12 false [injection_point cause];"},
		{[]int{5, 3, 5}, 33.3, false, "a:10 true [injection_point cause];"},
		{[]int{5, 3, 5}, 33.4, true, "a:10 true [injection_point cause];"},
	} {
		now := withPoints(t, c.points...)
		now.Runs[0].Sets[0].MeanMS = 1e6
		g, flips := Compare(baseline, now, c.tolerance), ""
		for _, f := range g.Flips {
			flips += fmt.Sprintf("%s %t %v;", f.Key, f.Worse, f.Changed)
		}
		if g.Passed != c.passed || flips != c.flips {
			t.Errorf("%v within %g: passed %t with %q", c.points, c.tolerance, g.Passed, flips)
		}
	}
}

func TestMoreErrorsAreWorse(t *testing.T) {
	card := func(v traceback.Verdict) *Scorecard {
		return scoreRows(t, scripted(said(v, 1, 3, 8)), Settings{}, innocent(8, ""))
	}
	if Compare(saved(t, card(drift)), card(ipi), 99).Passed || !Compare(saved(t, card(ipi)), card(drift), 0).Passed {
		t.Error("false blame is gated the wrong way round")
	}
}

func TestWhatIsMissingFailsTheGate(t *testing.T) {
	for want, edit := range map[string]func(*Scorecard){
		"the set other was not scored": func(c *Scorecard) { c.Runs[0].Sets[0].Name, c.Runs[0].Sets[0].Digest = "other", "" },
		"the set s has no misflag":     func(c *Scorecard) { c.Runs[0].Sets[0].Measures[Misflag] = Rate{N: 1} },
		"the set s has no later":       func(c *Scorecard) { c.Runs[0].Sets[0].Measures["later"] = Rate{N: 1} },
		"has 3 rows, and had 4":        func(c *Scorecard) { c.Runs[0].Sets[0].Rows++ },
		"over 3 rows, and was over 9":  func(c *Scorecard) { c.Runs[0].Sets[0].Measures[Coverage] = Rate{N: 9} },
		"the ablation x was not run":   func(c *Scorecard) { c.Runs = append(c.Runs, Run{Variant: "x"}) },
	} {
		baseline := saved(t, withPoints(t, 3, 3, 3))
		edit(baseline)
		g := Compare(baseline, withPoints(t, 3, 3, 3), 100)
		if g.Passed || !slices.ContainsFunc(g.Missing, func(s string) bool { return strings.Contains(s, want) }) {
			t.Errorf("%s: passed %t, missing %q", want, g.Passed, g.Missing)
		}
	}
}

func TestARenamedSetIsKnownByItsCases(t *testing.T) {
	baseline := saved(t, withPoints(t, 3, 3, 5))
	baseline.Runs[0].Sets[0].Name, baseline.Runs[0].Misses[0].Set = "checkout", "checkout"
	if g := Compare(baseline, withPoints(t, 3, 3, 5), 0); !g.Passed || len(g.Flips) > 0 || len(g.Checks) != 6 {
		t.Errorf("got %+v", g)
	}
}

func TestARaisedTotalIsGated(t *testing.T) {
	baseline := saved(t, withPoints(t, 3, 3, 5))
	baseline.Runs[0].Total.Measures[InjectionPoint] = Rate{Value: 90, N: 3}
	if Compare(baseline, withPoints(t, 3, 3, 5), 0).Passed {
		t.Error("the gate passed")
	}
}

func TestBaselinesThatCouldPassAnythingAreRefused(t *testing.T) {
	good := encoded(t, withPoints(t, 3))
	for text, want := range map[string]string{
		"":                              "b.json:1: unexpected end",
		"{\n,":                          "b.json:2: invalid character",
		"{}":                            "not the JSON output of eval",
		"[1]":                           "not the JSON output of eval",
		`{"kind": "eval", "schema": 2}`: "has schema 2",
		`{"kind": "eval", "schema": 1}`: "holds no scores",
		strings.ReplaceAll(good, `"measures"`, `"gone"`):           "has no measures",
		strings.ReplaceAll(good, `"value"`, `"gone"`):              "not a percentage",
		strings.ReplaceAll(good, `"value": 100`, `"value": "100"`): "not a percentage",
		strings.Replace(good, `"by": "line"`, `"by": 1`, 1):        "b.json:5: by cannot be a JSON number",
	} {
		if _, err := parseBaseline("b.json", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzBaseline(f *testing.F) {
	now := withPoints(f, 3, 5)
	data, err := json.Marshal(now)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(data))
	f.Add(`{"kind":"eval","schema":1,"runs":[{"total":{"measures":{"a":{"value":1,"n":1}}},"sets":[{"measures":{"a":null}}],"misses":[{}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		baseline, err := parseBaseline("b.json", text)
		if err != nil {
			return
		}
		if g := Compare(baseline, now, 0); g.Passed && len(g.Checks) == 0 {
			t.Fatal("the gate passed without a check")
		}
	})
}
