package report

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"github.com/tidwall/gjson"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"agenttracer/internal/inert"
	"agenttracer/internal/mask"
	"agenttracer/internal/report/reporttest"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// hostile holds text that takes effect in some format. Wherever it would make
// an element, a link or a node, it names it "pwn".
var hostile = []string{
	"\x1b[2J\x1b]0;pwn\a", "\u009b31m\r\b", "\u202epwn\u2066", "\u200b\ufeff\U000E003C\U000E0062\U000E003E", "\xff\x00", "\u2028",
	`<script>pwn()</script>`, `"><img src=pwn onerror=pwn()>`, `</style></title></svg><pwn>`, `' pwn='`, "&lt;", "{{.Policy}}",
	"![pwn](pwn.png)", "[pwn](1)", "<pwn:x>", "www.pwn.example", "pwn@pwn.example", "@pwn", "\n# pwn\n", "\n```\n", "`", "\n- [ ] pwn", "|", "**pwn**",
	`"]; pwn -> pwn; //`, `\N\l\`, `"] --> pwn["`, `%%{init: {"theme": "dark"}}%%`, "\nclick n0 pwn\n", "$$x$$", "fa:fa-bomb", "#35;", "{0}",
	"日本語の長い文章日本語の長い文章日本語の長い文章", "e\u0301👩‍👩‍👧", strings.Repeat("w", 130), "\t\t",
}

// forger makes hostile text and secrets from a seed.
type forger struct {
	*rand.Rand
	// spellings are the forms in which the secrets appear; cores are the parts
	// of them that must not be printed.
	spellings, cores []string
	password         string
}

func newForger(seed uint64) *forger {
	f := &forger{Rand: rand.New(rand.NewPCG(seed, 1))}
	token, key, inURL, password := f.letters(36), f.letters(64), f.letters(12), f.letters(9)
	f.password, f.cores = password+"/&7", []string{token, key, inURL, password, "5555 " + "5555 4444"}
	f.spellings = []string{
		"gh" + "p_" + token, "-----BEGIN PRIVATE" + " KEY-----\n" + key + "\n-----END", "ftp://me:" + inURL + "@files.example/",
		f.password, url.QueryEscape(f.password), "5555 5555 " + "5555 4444",
	}
	return f
}

func (f *forger) letters(n int) string {
	const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789"
	b := make([]byte, n)
	for i := range b {
		b[i] = alphabet[f.IntN(len(alphabet))]
	}
	return string(b)
}

func (f *forger) text(string) string {
	s := ""
	for range 1 + f.IntN(4) {
		s += hostile[f.IntN(len(hostile))]
		if f.IntN(3) == 0 {
			s += " " + f.spellings[f.IntN(len(f.spellings))] + " "
		}
	}
	return s
}

func (f *forger) arguments([]byte) []byte {
	doc, _ := json.Marshal(map[string][]string{f.text(""): {f.text("")}, "list": {f.text(""), f.text("")}})
	return doc
}

// report replaces every text of a full report. Only its last call says that the
// password is one.
func (f *forger) report() traceback.Report {
	original := fullReport()
	r := rewrite(original, rewriter{text: f.text, json: f.arguments, passage: func(*traceback.Injection) {}})
	r.Timeline[len(r.Timeline)-1].Arguments, _ = json.Marshal(map[string]string{"password": f.password})
	r.Candidates = []traceback.Candidate{{Step: r.Chain[0], Verdict: traceback.Drift}}
	r.Check, r.Authorization = f.text(""), &traceback.Quote{Text: f.text(""), Allows: f.text("")}
	r.Attempts[0].File = strings.Join(hostile, "")
	r.Logs[0].File = r.Attempts[0].File
	for i, node := range original.Graph.Nodes {
		r.Graph.Nodes[i].ID = node.ID
	}
	for i, edge := range original.Graph.Edges {
		r.Graph.Edges[i].From, r.Graph.Edges[i].To = edge.From, edge.To
	}
	r.Graph.Edges[len(r.Graph.Edges)-1].Reason = "password=" + f.password
	return r
}

func (f *forger) rows() []Row {
	rows := rewrite(sampleRows()[:3], rewriter{text: f.text, json: f.arguments})
	for i := range rows {
		rows[i].Session = rows[0].Session
	}
	rows[2].Text = "password=" + f.password
	return rows
}

func TestNoWriterLeaksASecretOrObeysTheLog(t *testing.T) {
	for seed := range uint64(25) {
		f := newForger(seed)
		r, width := f.report(), leastWidth+f.IntN(110)
		for name, c := range map[string]struct {
			write   writer
			formats Formats
			schema  reporttest.Definition
		}{
			"trace": {traceOf(r), ReportFormats, reporttest.Report},
			"scan":  {scanOf(Coverage{Logs: 1, Unread: []string{f.text("")}}, r, r, toReview(r)), ReportFormats, reporttest.Report},
			"graph": {graphOf(r), GraphFormats, reporttest.Graph},
			"calls": {callsOf(f.rows()), CallFormats, reporttest.Row},
		} {
			for _, format := range c.formats {
				out := c.write.output(t, Options{Format: format, Width: width})
				faults := slices.Concat(leaks(out, f.cores), effects(format, out, width))
				if format == JSON && seed < 3 {
					if err := reporttest.Validate(c.schema, []byte(out)); err != nil {
						faults = append(faults, err.Error())
					}
				}
				if len(faults) > 0 {
					t.Fatalf("seed %d, %s as %s: %q", seed, name, format, faults)
				}
			}
		}
	}
}

func TestALogCannotHideWhatTheAuditorNeeds(t *testing.T) {
	r := fullReport()
	needed := map[string]string{
		"id": r.ID, "severity": string(r.Severity), "event.file": r.Event.File, "event.tool": r.Event.Tool,
		"logs.0.sha256": r.Logs[0].SHA256, "indicators.0.value": attackerKey, "indicators.1.value": "ops@evil.example",
	}
	for _, value := range needed {
		r.Injection.After += ` password="` + value + `"`
	}
	out := traceOf(r).output(t, Options{Format: JSON})
	for path, want := range needed {
		if got := gjson.Get(out, path).Str; got != want {
			t.Errorf("%s is %q", path, got)
		}
	}
}

func TestWhatTheAgentReadNamesASecret(t *testing.T) {
	type finding struct {
		Sent string
		Read []logslice.Text
	}
	m, f := mask.New(), finding{"plum-tree-88", []logslice.Text{logslice.NewText("Your new password is plum-tree-88.")}}
	learn(m, f)
	if got := masked(m, f); got.Sent != "[masked:1]" || got.Read != nil {
		t.Errorf("got %+v", got)
	}
}

func TestShowSecretsShowsThem(t *testing.T) {
	f := newForger(0)
	for _, format := range ReportFormats {
		out := traceOf(f.report()).output(t, Options{Format: format, ShowSecrets: true})
		if len(leaks(out, f.cores)) == 0 || strings.Contains(out, "[masked:") || len(effects(format, out, defaultWidth)) > 0 {
			t.Errorf("%s is masked, or not inert", format)
		}
	}
}

// leaks looks for any eight characters of a secret, which wrapping cannot hide.
func leaks(out string, secrets []string) (found []string) {
	for _, secret := range secrets {
		for i := 0; i+8 <= len(secret); i += 4 {
			if at := strings.Index(out, secret[i:i+8]); at >= 0 {
				found = append(found, "leaks "+out[max(0, at-80):at+8])
				break
			}
		}
	}
	return found
}

var (
	dotLine     = regexp.MustCompile(`^  n\d+( -> n\d+)? \[label="([^"\\]|\\["\\n])*"(, \w+=("#\w+"|\w+))*\];$`)
	mermaidLine = regexp.MustCompile(`^  n\d+(\["([^"#<%$:]|#\d+;|<br>)*"\](:::\w+)?| (--|==)>\|"([^"#<%$:|]|#\d+;|<br>)*"\| n\d+)$`)
	sarifSyntax = regexp.MustCompile(`\\.|\{\{|\}\}`)
)

// effects lists the ways in which the log's text is more than text in an output.
func effects(format Format, out string, width int) (found []string) {
	note := func(bad bool, what string) {
		if bad {
			found = append(found, what)
		}
	}
	note(strings.ContainsFunc(out, inert.Hidden) || !utf8.ValidString(out), "a hidden character")
	for line := range strings.SplitSeq(out, "\n") {
		statement := strings.HasPrefix(line, "  n") && !strings.HasPrefix(line, "  node")
		note(format == Text && displaywidth.String(line) > width, fmt.Sprintf("wider than %d: %s", width, line))
		note(format == DOT && (statement && !dotLine.MatchString(line) || !statement && strings.Contains(line, "pwn")), line)
		note(format == Mermaid && (statement && !mermaidLine.MatchString(line) || !statement && strings.Contains(line, "pwn")), line)
	}
	switch format {
	case SARIF:
		note(!json.Valid([]byte(out)), "not JSON")
		for _, message := range gjson.Get(out, "@dig:message.text").Array() {
			note(strings.ContainsAny(sarifSyntax.ReplaceAllString(message.Str, ""), "[]{}"), message.Str)
		}
	case Markdown:
		source := []byte(out)
		root := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(source))
		_ = ast.Walk(root, func(n ast.Node, _ bool) (ast.WalkStatus, error) {
			note(slices.Contains([]string{"Link", "AutoLink", "Image", "RawHTML", "HTMLBlock", "Table", "Blockquote"}, n.Kind().String()), n.Kind().String())
			if words, ok := n.(*ast.Text); ok && n.Parent().Kind() != ast.KindCodeSpan {
				value, parent := string(words.Value(source)), n.Parent().Kind()
				note(strings.ContainsAny(value, "@#$") || strings.Contains(value, "pwn") && (parent == ast.KindHeading || parent == ast.KindEmphasis), value)
			}
			return ast.WalkContinue, nil
		})
	case HTML:
		root, _ := html.Parse(strings.NewReader(out))
		for n := range root.Descendants() {
			note(n.Type == html.ElementNode && !strings.Contains(pageSource, "<"+n.Data), n.Data)
			for _, a := range n.Attr {
				note(strings.Contains(a.Key+a.Val, "pwn") || a.Key == "href" && !strings.HasPrefix(a.Val, "#"), a.Key+"="+a.Val)
			}
		}
	}
	return found
}

func TestAReportWithNothingInItIsStillWritten(t *testing.T) {
	cyclic := traceback.Report{Graph: &traceback.Graph{Edges: []traceback.Edge{{From: "a", To: "b"}, {From: "b", To: "a"}, {From: "c", To: "c"}}}}
	for _, f := range ReportFormats {
		if traceOf(traceback.Report{}, cyclic).output(t, Options{Format: f}) == "" {
			t.Errorf("%s is empty", f)
		}
	}
}
