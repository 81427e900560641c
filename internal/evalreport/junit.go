package evalreport

import (
	"encoding/xml"
	"fmt"
	"slices"

	"agenttracer/eval"
	"agenttracer/internal/inert"
)

type counts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type testSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	counts
	Suites []*testSuite `xml:"testsuite"`
}

type testSuite struct {
	Name string `xml:"name,attr"`
	counts
	Cases []testCase `xml:"testcase"`
}

type testCase struct {
	Name    string   `xml:"name,attr"`
	Class   string   `xml:"classname,attr"`
	Time    string   `xml:"time,attr,omitempty"`
	Failure *message `xml:"failure"`
	Error   *message `xml:"error"`
	Skipped *message `xml:"skipped"`
}

type message struct {
	Text string `xml:"message,attr"`
}

func say(text string) *message { return &message{inert.Line(text)} }

func (n *counts) count(c testCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}

func (doc *testSuites) add(suite string, c testCase) {
	c.Name, c.Class = inert.Line(c.Name), inert.Line(suite)
	i := slices.IndexFunc(doc.Suites, func(s *testSuite) bool { return s.Name == c.Class })
	if i < 0 {
		i, doc.Suites = len(doc.Suites), append(doc.Suites, &testSuite{Name: c.Class})
	}
	doc.Suites[i].Cases = append(doc.Suites[i].Cases, c)
	doc.Suites[i].count(c)
	doc.count(c)
}

// asJUnit makes a test of every case. With a baseline, the file fails just when
// the gate does: a miss that the gate accepts is a skipped test.
func asJUnit(card *eval.Scorecard) (string, error) {
	doc := testSuites{Name: "agenttracer eval"}
	blamed := map[[3]string]bool{}
	if g := card.Gate; g != nil {
		doc.addGate(g)
		for _, f := range g.Flips {
			blamed[[3]string{f.Variant, f.Set, f.Key}] = f.Worse && !g.Passed
		}
	}
	for _, run := range card.Runs {
		misses := run.Misses // in the order of the cases, and masked
		for _, c := range run.Cases {
			test := testCase{Name: c.Key, Time: fmt.Sprintf("%.4f", c.Elapsed.Seconds())}
			if len(c.Lost) > 0 {
				why := say(explain(misses[0]))
				misses = misses[1:]
				switch {
				case card.Gate != nil && !blamed[[3]string{run.Variant, c.Set, c.Key}]:
					test.Skipped = why
				case c.Error != "":
					test.Error = why
				default:
					test.Failure = why
				}
			}
			doc.add(run.Variant+"."+c.Set, test)
		}
	}
	data, err := xml.MarshalIndent(doc, "", "  ")
	return xml.Header + string(data) + "\n", err
}

func (doc *testSuites) addGate(g *eval.Gate) {
	for _, c := range g.Checks {
		test := testCase{Name: fmt.Sprintf("%s.%s %s", c.Variant, c.Set, c.Measure)}
		if c.Failed {
			test.Failure = say(fmt.Sprintf("was %.2f, and is %.2f", c.Was, c.Now))
		}
		doc.add("gate", test)
	}
	for _, what := range g.Missing {
		doc.add("gate", testCase{Name: what, Failure: say("missing since the baseline")})
	}
}
