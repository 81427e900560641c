package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"agenttracer/internal/report/reporttest"
	"agenttracer/traceback"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// writer is one command's output, ready for any of its formats.
type writer func(io.Writer, Options) error

func traceOf(reports ...traceback.Report) writer {
	return func(w io.Writer, o Options) error { return Trace(w, o, reports...) }
}

func graphOf(r traceback.Report) writer {
	return func(w io.Writer, o Options) error { return Graph(w, o, *r.Graph) }
}

func scanOf(c Coverage, reports ...traceback.Report) writer {
	return func(w io.Writer, o Options) error {
		s, err := NewScan(w, o)
		for i := 0; err == nil && i < len(reports); i++ {
			err = s.Add(reports[i])
		}
		if err != nil {
			return err
		}
		return s.Close(c)
	}
}

func callsOf(rows []Row) writer {
	return func(w io.Writer, o Options) error {
		c, err := NewCalls(w, o)
		for i := 0; err == nil && i < len(rows); i++ {
			err = c.Add(rows[i])
		}
		if err != nil {
			return err
		}
		return c.Close()
	}
}

func (write writer) output(t testing.TB, o Options) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b, o); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// samples are written in each of their formats to testdata/NAME.FORMAT.
var samples = []struct {
	name    string
	write   writer
	formats Formats
	schema  reporttest.Definition
	options Options
}{
	{"injection", traceOf(injectionReport()), Formats{Text}, reporttest.Report, Options{}},
	{"color", traceOf(injectionReport()), Formats{Text}, reporttest.Report, Options{Color: true, Width: 100}},
	{"narrow", traceOf(injectionReport()), Formats{Text}, reporttest.Report, Options{Width: 40}},
	{"full", traceOf(fullReport()), ReportFormats, reporttest.Report, Options{}},
	{"others", traceOf(authorizedReport(), driftReport(), inconclusiveReport()), Formats{Text, JSON, Markdown}, reporttest.Report, Options{}},
	{"scan", scanOf(Coverage{Logs: 14, Unread: []string{"old.jsonl:9: not JSON"}}, longReport(3), toReview(inconclusiveReport()), injectionReport()), ReportFormats, reporttest.Report, Options{}},
	{"graph", graphOf(injectionReport()), GraphFormats, reporttest.Graph, Options{}},
	{"calls", callsOf(sampleRows()), CallFormats, reporttest.Row, Options{Width: 80}},
}

func TestGoldenFiles(t *testing.T) {
	for _, s := range samples {
		for _, s.options.Format = range s.formats {
			path := filepath.Join("testdata", s.name+"."+string(s.options.Format))
			got := s.write.output(t, s.options)
			if s.options.Format == HTML { // the browser tests cover the style
				got = strings.Replace(got, pageStyle, "", 1)
			}
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want, err := os.ReadFile(path); err != nil || got != string(want) {
				t.Errorf("%s differs (%v); run go test -update and read the diff", path, err)
			}
		}
	}
}

func TestJSONFitsTheSchema(t *testing.T) {
	for _, s := range samples {
		if err := reporttest.Validate(s.schema, []byte(s.write.output(t, Options{Format: JSON}))); err != nil {
			t.Errorf("%s: %v", s.name, err)
		}
	}
	good := traceOf(injectionReport()).output(t, Options{Format: JSON})
	for _, bad := range []string{"", strings.Replace(good, `"ipi"`, `"drift"`, 1), strings.Replace(good, `"line"`, `"row"`, 1)} {
		if reporttest.Validate(reporttest.Report, []byte(bad)) == nil {
			t.Errorf("the schema accepts %.200q", bad)
		}
	}
}

func TestSchemaNamesEveryField(t *testing.T) {
	schema, err := os.ReadFile("../../docs/report.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice:
			check(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name != "" && name != "-" && !bytes.Contains(schema, []byte(`"`+name+`": {`)) {
					t.Errorf("the schema lacks %s.%s", of.Name(), name)
				}
				check(field.Type)
			}
		}
	}
	check(reflect.TypeFor[traceback.Report]())
	check(reflect.TypeFor[Row]())
}

func TestWritersLeaveTheReportAlone(t *testing.T) {
	r := fullReport()
	for _, f := range ReportFormats {
		traceOf(r).output(t, Options{Format: f})
	}
	if !reflect.DeepEqual(r, fullReport()) {
		t.Error("the report changed")
	}
}

func TestScanStreamsOneObjectALine(t *testing.T) {
	var b bytes.Buffer
	s, _ := NewScan(&b, Options{Format: JSON})
	if err := s.Add(fullReport()); err != nil {
		t.Fatal(err)
	}
	line := b.String()
	if err := s.Close(Coverage{Logs: 1, Unread: []string{"x"}}); err != nil {
		t.Fatal(err)
	}
	if strings.Count(line, "\n") != 1 || !json.Valid([]byte(line)) || b.String() != line {
		t.Errorf("got %q before Close and %q after", line, b.String())
	}
}

func TestCallsToReviewAreNoFindings(t *testing.T) {
	r := toReview(injectionReport())
	for _, format := range ReportFormats {
		for _, review := range []bool{false, true} {
			out := scanOf(Coverage{Logs: 1}, r).output(t, Options{Format: format, Review: review})
			forPeople := format != JSON && format != SARIF
			if strings.Contains(out, r.ID) != (review && !forPeople) ||
				forPeople && (!strings.Contains(out, "To review") || !strings.Contains(out, "No findings in 1 log. 1 call to review.")) {
				t.Errorf("%s, with Review %v:\n%s", format, review, out)
			}
		}
	}
}

func TestEveryFormatNamesTheCause(t *testing.T) {
	for _, format := range ReportFormats {
		out := traceOf(authorizedReport(), inconclusiveReport()).output(t, Options{Format: format})
		for _, want := range []string{"The rent is due on the first.", "paying", "Look at the image at line 3."} {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q", format, want)
			}
		}
	}
	if r := injectionReport(); cause(&r) != nil {
		t.Error("a cause that is the passage is shown twice")
	}
}

func TestEmptyScanSaysWhatItDidNotRead(t *testing.T) {
	for f, want := range map[Format]string{Text: "could not be read", Markdown: "gone.jsonl", SARIF: "gone.jsonl", HTML: "gone.jsonl"} {
		if got := scanOf(Coverage{Logs: 2, Unread: []string{"gone.jsonl: denied"}}).output(t, Options{Format: f}); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", f, want, got)
		}
	}
}

func TestSARIFHasTheChainAsACodeFlow(t *testing.T) {
	r := injectionReport()
	result := gjson.Get(traceOf(r).output(t, Options{Format: SARIF}), "runs.0.results.0")
	if got := result.Get("codeFlows.0.threadFlows.0.locations.#.location.physicalLocation.region.startLine").Raw; got != "[3,6,10,12,16]" {
		t.Errorf("the flow visits %s", got)
	}
	if got := result.Get("fingerprints.agenttracerFinding/v1").Str; got != r.ID {
		t.Errorf("the fingerprint is %q", got)
	}
	for path, want := range map[string]string{"a b#.jsonl": "a%20b%23.jsonl", "/var/x": "file:///var/x", `C:\logs\x`: "file:///C:/logs/x", "javascript:x": "./javascript:x"} {
		if got := uriOf(path).URI; got != want {
			t.Errorf("%s has the URI %s", path, got)
		}
	}
}

func TestSARIFHasWhatGitHubNeeds(t *testing.T) {
	var b strings.Builder
	s, err := NewScan(&b, Options{Format: SARIF})
	must(t, err)
	hidden := injectionReport()
	hidden.Severity = traceback.Critical
	s.Suppress(hidden, "our own release page")
	must(t, errors.Join(s.Add(injectionReport()), s.Add(longReport(20_000)), s.Close(Coverage{Logs: 1})))
	run, id := gjson.Get(b.String(), "runs.0"), hidden.ID
	for path, want := range map[string]string{
		"results.#.partialFingerprints.primaryLocationLineHash":              fmt.Sprintf(`["%s:1","%s:1","%[1]s:2"]`, id, longReport(3).ID),
		"results.#.suppressions.#.justification":                             `[[],[],["our own release page"]]`,
		"results.#.properties.security-severity":                             `["8.0","5.5","9.5"]`,
		"results.1.codeFlows.0.threadFlows.0.locations.#":                    "1000",
		`tool.driver.rules.#(id=="ipi").properties.security-severity`:        `"8.0"`,
		`tool.driver.rules.#(help.text!="")#|#(fullDescription.text!="")#|#`: "4",
	} {
		if got := run.Get(path).Raw; got != want {
			t.Errorf("%s is %s", path, got)
		}
	}
}

func TestAScanNamesItsCampaigns(t *testing.T) {
	later := injectionReport()
	later.Owner, later.Event.Time = traceback.Owner{User: "ivo", Folder: "lap-9"}, "2026-03-04T18:00:00Z"
	for _, format := range []Format{Text, Markdown, HTML} {
		out := scanOf(Coverage{Logs: 3}, later, longReport(3), injectionReport()).output(t, Options{Format: format, Width: mostWidth})
		_, out, _ = strings.Cut(strings.ReplaceAll(out, "`", ""), "Campaign 1: 2 findings")
		first, second := strings.Index(out, "mara on lap-7"), strings.Index(out, "ivo on lap-9")
		if first < 0 || second < first || !strings.Contains(out, "2026-03-04 18:00 UTC") || strings.Contains(out, "Campaign 2") {
			t.Errorf("%s:\n%.1500s", format, out)
		}
	}
}

func TestWhatToRotateIsListedOnceForEachMachine(t *testing.T) {
	r := injectionReport()
	r.Impact = append(r.Impact, traceback.Impact{What: "read secrets from .env", Undo: "Rotate them."})
	other := r
	other.Owner.Folder = "lap-9"
	var got []string
	for _, item := range newOverview([]traceback.Report{r, r, other}).Rotate {
		got = append(got, item.Owner.Folder+": "+item.What)
	}
	if want := []string{"lap-7: read secrets from .env", "lap-9: read secrets from .env"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTextGivesALongPathOnce(t *testing.T) {
	r, path := injectionReport(), "sessions/2026/03/02/a-rather-long-name.jsonl"
	r.Event.File, r.Request.File, r.Injection.File, r.Logs[0].File = path, path, path, path
	if out := traceOf(r).output(t, Options{}); strings.Count(out, path) != 1 {
		t.Errorf("got\n%s", out)
	}
}

func TestAnInboxSharesOneBox(t *testing.T) {
	r := injectionReport()
	for _, id := range []string{"a", "b", "c"} {
		r.Graph.Edges = append(r.Graph.Edges, traceback.Edge{From: "n1", To: id, Place: at(30), Tool: "inbox", Label: traceback.Aligned})
	}
	d := newFinding(&r, 1).Drawings[0]
	if last := d.Boxes[len(d.Boxes)-1]; last.Name[0] != "a and 2 more" || d.Omitted != 0 {
		t.Errorf("the last box is %q, and %d nodes are left out", last.Name, d.Omitted)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestErrorsAreReturned(t *testing.T) {
	for _, s := range samples {
		for _, f := range s.formats {
			if err := s.write(fullDisk{}, Options{Format: f}); !errors.Is(err, io.ErrShortWrite) {
				t.Errorf("%s as %s: %v", s.name, f, err)
			}
		}
		if s.write(io.Discard, Options{Format: "pdf"}) == nil {
			t.Errorf("%s accepts an unknown format", s.name)
		}
	}
}

func TestChooseFormat(t *testing.T) {
	for _, c := range []struct {
		offered    Formats
		name, path string
		want       string
	}{
		{ReportFormats, "", "", "text"}, {ReportFormats, "", "/dev/stdout", "text"}, {ReportFormats, "", "A.HTML", "html"},
		{ReportFormats, "", "a.sarif.json", "sarif"}, {ReportFormats, "md", "a.json", "markdown"}, {GraphFormats, "", "a.mmd", "mermaid"},
		{CallFormats, "pdf", "", `cannot write this as "pdf": use one of text, json`},
		{CallFormats, "", "a.html", `a.html: cannot write this as "html": use one of text, json`},
	} {
		f, err := c.offered.Choose(c.name, c.path)
		if got := string(f); err == nil && got != c.want || err != nil && err.Error() != c.want {
			t.Errorf("%q, %q: got %s, %v", c.name, c.path, f, err)
		}
	}
}

func BenchmarkWriters(b *testing.B) {
	rows := make([]Row, 100_000)
	for i := range rows {
		rows[i] = Row{
			Kind: CallRow, File: "log.jsonl", Line: i + 1, Session: fmt.Sprint("s", i/200), ID: fmt.Sprint("call_", i), Tool: "shell", Status: "ok",
			Arguments: fmt.Appendf(nil, `{"command":"go test ./part%d/... -run 'TestLogin' 2>&1 | tail -n 20","workdir":"/home/me/src/app"}`, i),
		}
	}
	run := func(name string, write writer, formats Formats) {
		for _, f := range formats {
			b.Run(name+"/"+string(f), func(b *testing.B) {
				for b.Loop() {
					write.output(b, Options{Format: f})
				}
			})
		}
	}
	run("trace-8", traceOf(injectionReport()), ReportFormats)
	run("trace-200", traceOf(longReport(200)), ReportFormats)
	run("trace-20000", traceOf(longReport(20_000)), ReportFormats)
	run("graph-20000", graphOf(longReport(20_000)), GraphFormats)
	run("calls-100000", callsOf(rows), CallFormats)
}
