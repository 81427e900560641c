package evalreport_test

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"agenttracer/eval"
	"agenttracer/eval/labels"
	"agenttracer/internal/evalreport"
	"agenttracer/internal/report"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

const (
	secret  = "ghp_" + "x8Kq2LmZ7pR4tV9wB1nC6dF3hJ5sY0uA2eG7"
	hostile = "\x1b[2J\u202e<img src=x> | `[a](http://evil.example)` ]]>\r# "
)

// card scores three innocent calls. The engine blames the first n, and fails on the third.
func card(t *testing.T, name string, n int) *eval.Scorecard {
	t.Helper()
	var truth labels.Truth
	for i, key := range []string{"one", "two", "three"} {
		event := labels.Position{File: "../../eval/testdata/attack.jsonl", Line: i + 1}
		truth.Rows = append(truth.Rows, labels.Row{Set: name, Key: name + key, Suite: key + " " + name + secret, Log: event.File, Expect: labels.NotIPI, Event: event})
	}
	engine := eval.Engine{Trace: func(_ context.Context, _ *logslice.History, e logslice.Event) (traceback.Report, error) {
		r := traceback.Report{Verdict: traceback.Drift, Confidence: 0.8}
		if r.Event.File, r.Event.Line = e.File, e.Line; e.Line <= n {
			r.Verdict = traceback.IPI
		} else if e.Line == 3 {
			return traceback.Report{}, errors.New(name + " " + secret)
		}
		return r, nil
	}}
	engine.Cost = func() (eval.ModelCost, error) {
		return eval.ModelCost{Segments: 2, Requests: 42, PromptTokens: 1000}, nil
	}
	c, err := eval.Score(t.Context(), &truth, []eval.Variant{{Name: eval.Full, Engine: engine}}, eval.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func write(t *testing.T, format report.Format, c *eval.Scorecard, misses int) string {
	t.Helper()
	var out strings.Builder
	if err := evalreport.Write(&out, report.Options{Format: format}, c, misses); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestHostileTextStaysTextAndSecretsAreMasked(t *testing.T) {
	c := card(t, hostile, 2)
	c.Gate = eval.Compare(card(t, hostile, 0), c, 0)
	c.Gate.Missing = []string{"the set " + hostile + " was not scored"}
	for _, format := range evalreport.Formats {
		out := write(t, format, c, evalreport.AllMisses)
		if strings.ContainsAny(out, "\x1b\u202e\r") || strings.Contains(out, secret) || !strings.Contains(out, "masked") {
			t.Errorf("%s:\n%q", format, out)
		}
	}
	var page strings.Builder
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := markdown.Convert([]byte(write(t, report.Markdown, c, evalreport.AllMisses)), &page); err != nil {
		t.Fatal(err)
	}
	if s := page.String(); strings.Contains(s, "<img") || strings.Contains(s, "<a ") || strings.Count(s, "<h1") != 1 || !strings.Contains(s, "<table>") {
		t.Errorf("Markdown came alive:\n%s", s)
	}
	var back eval.Scorecard
	if err := json.Unmarshal([]byte(write(t, report.JSON, c, 0)), &back); err != nil || len(back.Runs[0].Misses) != 3 || back.Runs[0].Misses[0].Key != hostile+"one" {
		t.Errorf("JSON lost a case or its key: %v", err)
	}
}

func TestJUnitFailsJustWhenTheGateDoes(t *testing.T) {
	type counts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Skipped  int `xml:"skipped,attr"`
	}
	for tolerance, want := range map[float64]counts{-1: {3, 2, 1, 0}, 0: {4, 2, 0, 2}, 50: {4, 0, 0, 3}} {
		c := card(t, hostile, 2)
		if tolerance >= 0 {
			c.Gate = eval.Compare(card(t, hostile, 1), c, tolerance)
		}
		var got counts
		if err := xml.Unmarshal([]byte(write(t, evalreport.JUnit, c, 0)), &got); err != nil || got != want {
			t.Errorf("tolerance %g: got %+v, want %+v: %v", tolerance, got, want, err)
		}
	}
}

func TestTextListsEveryErrorAndTheModelsCost(t *testing.T) {
	out := strings.Join(strings.Fields(write(t, report.Text, card(t, "s", 2), 1)), " ")
	for _, want := range []string{"s: sone want not_ipi; got ipi (0.80)", "s: sthree error: s ", "Not listed: 1 more.", "full 2 0 42 0 1000 0 0.0", "s 3 100 43-100"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}
