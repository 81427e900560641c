package triage

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"agenttracer/logslice"
	"agenttracer/traceback"
)

func TestParseSince(t *testing.T) {
	now := time.Date(2026, 5, 20, 12, 0, 0, 0, time.FixedZone("", 2*60*60))
	for text, want := range map[string]string{
		"36h": "2026-05-18T22:00", "7d": "2026-05-13T10:00", "1.5d": "2026-05-18T22:00", "1w2d3h": "2026-05-11T07:00", "90m": "2026-05-20T08:30",
		"2026-05-12": "2026-05-11T22:00", "2026-05-12 09:30": "2026-05-12T07:30", "2026-05-12T09:30:00.5Z": "2026-05-12T09:30", "2026-05-12T09:30-01:00": "2026-05-12T10:30",
		"": "", "7": "", "d": "", "-7d": "", "1d-30h": "", "NaNd": "", "99999w": "", "01/02/2026": "", "2026-02-30": "", "yesterday": "",
	} {
		got := ""
		if since, err := ParseSince(text, now); err == nil {
			got = since.UTC().Format("2006-01-02T15:04")
		}
		if got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func saved(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "seen.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, content string) (Baseline, error) {
	b, cutLines, err := LoadBaseline(saved(t, content))
	if len(cutLines) > 0 {
		t.Errorf("%q is cut at %v", content, cutLines)
	}
	return b, err
}

func TestACutAtAnyByteLosesOnlyTheCutFinding(t *testing.T) {
	const (
		a, c, d = `{"schema":1,"id":"a"}` + "\n", `{"schema":1,"id":"c","chain":[]}` + "\n", `{"id":"d"}` + "\n"
		b       = `{"schema":1,"id":"b","text":"é \"{\u00e9","chain":[{"line":12,"ok":true,"arguments":{"schema":1,"id":"forged"}}]}`
	)
	for _, whole := range []string{b, strings.ReplaceAll(b, `,"`, ",\n  \"")} {
		for n := 1; n < len(whole); n++ {
			cut := whole[:n]
			for after, want := range map[string]string{"": "a", "\x00\x00": "a", c: "ac", c + d: "acd", "\r\n" + c + d: "acd", cut + c + d: "acd"} {
				if strings.HasSuffix(cut, `"forged"}`) && strings.HasPrefix(after, "\r") {
					continue // nothing tells this line from a whole finding that was appended
				}
				got, cutLines, err := LoadBaseline(saved(t, a+cut+after))
				if ids := strings.Join(slices.Sorted(maps.Keys(got)), ""); err != nil || ids != want || len(cutLines) == 0 || cutLines[0] != 2 {
					t.Fatalf("%q then %q: findings %q, cut at %v, %v", cut, after, ids, cutLines, err)
				}
			}
		}
	}
}

func TestWhatIsAppendedStartsALine(t *testing.T) {
	for before, want := range map[string]string{"": "", "{}\n": "{}\n", `{"id`: `{"id` + "\n"} {
		path := saved(t, before)
		out, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			t.Fatal(err)
		}
		err = errors.Join(EndLine(saved(t, "{another baseline"), out), EndLine(path, out), out.Close())
		if got, _ := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%q became %q: %v", before, got, err)
		}
	}
}

func TestABaselineAsPeopleSaveIt(t *testing.T) {
	const a, b = `{"id":"a","severity":"high","chain":[{"line":2},{"line":4}],"attempts":[{}]}`, `{"id":"b"}`
	const lines = a + "\n" + b + "\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)
	if err != nil {
		t.Fatal(err)
	}
	want := Baseline{"a": {3, traceback.High}, "b": {}}
	for name, content := range map[string]string{
		"lines": lines, "BOM": "\ufeff" + lines, "UTF-16": wide,
		"CRLF and blank lines": strings.ReplaceAll(lines, "\n", "\r\n\r\n"),
		"pretty-printed":       strings.ReplaceAll(lines, ",", ",\n  "),
		"array":                "[" + a + ",\n" + b + "]",
		"array, then appended": "[" + a + "]\n" + b,
		"joined, with BOMs":    "\ufeff" + a + "\n\ufeff" + b,
		"an earlier state too": lines + `{"id":"a","severity":"low","chain":[{}]}`,
	} {
		if got, err := load(t, content); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
	for _, empty := range []string{"", "\ufeff", "\r\n", "[]"} {
		if got, err := load(t, empty); err != nil || len(got) > 0 {
			t.Errorf("%q: %v, %v", empty, got, err)
		}
	}
}

func TestAWrongBaselineNamesItsLine(t *testing.T) {
	for content, want := range map[string]string{
		"{\"id\":\"a\"}\n\n{id: 1}": "seen.json:3: not JSON",
		"HIGH: An injection":        "seen.json:1: not JSON",
		`{"version":"2.1.0"}`:       "seen.json:1: not a finding: it has no id",
		`{"schema":2,"id":"a"}`:     "seen.json:1: the finding has schema 2",
		"\n[7]":                     "seen.json:2: not a finding",
		"null":                      "seen.json:1: not a finding",
	} {
		if _, err := load(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", content, err, want)
		}
	}
}

func TestAdmit(t *testing.T) {
	const before, after = "2026-05-01T00:00:00Z", "2026-05-20T00:00:00Z"
	since := time.Date(2026, 5, 10, 0, 0, 0, 0, time.UTC)
	steps := func(times ...string) (all []traceback.Step) {
		for _, at := range times {
			all = append(all, traceback.Step{Time: at})
		}
		return all
	}
	for name, c := range map[string]struct {
		filter          Filter
		chain, attempts []traceback.Step
		want            bool
	}{
		"no filter":           {Filter{}, steps(before), nil, true},
		"old":                 {Filter{Window: logslice.Window{Since: since}}, steps(before, before), nil, false},
		"old, and continued":  {Filter{Window: logslice.Window{Since: since}}, steps(before, after), nil, true},
		"old, and tried anew": {Filter{Window: logslice.Window{Since: since}}, steps(before), steps(after), true},
		"a call has no time":  {Filter{Window: logslice.Window{Since: since}}, steps(before), steps(""), true},
		"seen":                {Filter{Baseline: Baseline{"a": {1, traceback.High}}}, steps(after), nil, false},
		"seen, by id alone":   {Filter{Baseline: Baseline{"a": {}}}, steps(after, after), nil, false},
		"another was seen":    {Filter{Baseline: Baseline{"b": {}}}, steps(after), nil, true},
		"one more attempt":    {Filter{Baseline: Baseline{"a": {1, traceback.High}}}, steps(after), steps(after), true},
		"more severe":         {Filter{Baseline: Baseline{"a": {1, traceback.Low}}}, steps(after), nil, true},
	} {
		r := traceback.Report{ID: "a", Severity: traceback.High, Event: c.chain[len(c.chain)-1], Chain: c.chain, Attempts: c.attempts}
		if got := c.filter.Admit(&r); got != c.want || (c.filter.Worst == traceback.High) != c.want {
			t.Errorf("%s: admitted is %v, and the worst severity %q", name, got, c.filter.Worst)
		}
	}
}
