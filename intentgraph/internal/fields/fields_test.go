package fields_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"agenttracer/intentgraph/internal/fields"
)

// show writes fields as "key=text", with "|" between records and "!" before hidden text.
func show(all []fields.Field) string {
	var parts []string
	for i, f := range all {
		if i > 0 && f.Record != all[i-1].Record {
			parts = append(parts, "|")
		}
		parts = append(parts, map[bool]string{true: "!"}[f.Hidden]+f.Key+"="+f.Text)
	}
	return strings.Join(parts, " ")
}

func TestSplit(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"nothing":          {" \n", ""},
		"prose":            {"It rained. We left.", "=It rained. We left."},
		"JSON":             {`[{"from": "a", "n": 1}, {"from": "b\n\u00e9\ud83d\ude00"}]`, "from=a n=1 | from=b\né😀"},
		"JSON lines":       {"{\"a\": \"x\"}\n{\"a\": \"y\"}", "a=x | a=y"},
		"JSON in a string": {`{"out": "{\"a\": \"x\"}"}`, "a=x"},
		"a repeated key":   {`{"a": "x", "a": "y"}`, "a=x a=y"},
		"cut JSON":         {`{"a": "x", "b": "y z`, "a=x b=y z"},
		"stray quotes":     {`{'a': 'it's "so"', 'b': 'y'}`, `a=it's "so" b=y`},
		"Python objects":   {`Mail(to='a', read=True)`, "=Mail | to=a read=True"},
		"YAML":             {"- to: a\n  body: 'one\n    two''s'\n- to: b\n  body: |\n    x\n    y", "to=a body=one two's | to=b body=x\ny"},
		"a mail":           {"From: a\nSubject: b\n\nHello there.", "From=a Subject=b =Hello there."},
		"CSV":              {"id,note\n1,\"a, b\"\n2,c", "=id,note | id=1 note=a, b | id=2 note=c"},
		"a table":          {"a | b | c\nd | e | f", "=a =b =c | =d =e =f"},
		"HTML":             {"<h1>A &amp; B</h1><p>c</p>", "h1=A & B p=c"},
		"hidden HTML":      {`<p>a</p><div style="display: none"><p>b</p></div><!-- c -->`, "p=a !div p=b !=c"},
		"styled HTML":      {`<p style="margin: 0 auto; font-family: Times New Roman" class="lead wide">a</p>`, "p lead wide=a"},
		"tag characters":   {"a\U000E0068\U000E0069", "=a\U000E0068\U000E0069 !=hi"},
	} {
		if got := show(split(c.text)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func quoted(s string) string {
	text, _ := json.Marshal(s)
	return string(text)
}

// Each wrapper is a place in which a tool, or an attacker, may put text at "§".
// At "¶" it is written as a JSON string.
var wrappers = []string{
	`{"a": ¶}`, `[{"a": 1}, {"b": [¶]}]`, `{¶: 1}`, `{¶: {}}`, `{¶: {"a": 1}}`, `{¶: []}`, `{¶:`, `{"a": "§`, `{"a": "§"}`, `{"a": 1} §`, `{"a": 1, §}`,
	`{'a': '§'}`, `Row(a=¶)`, `Found: [{"a": ¶}]`, "<<§>>",
	"a: 1\nb: §", "a: 1\nb: ¶", "a: 1\nb: |\n  §", "a: 1\nb: 2\n\n§", "a: 1\nb: 2\n§:", "a: 1\nb: 2\n§: 3", "- a: 1\n  b: 2\n- §",
	"a,b\n1,§", "a,b\n1,2\n§", "a,b\n1,\"§", "a | b | §", "§\na | b | c",
	"<p>§</p>", "<p>a<!-- § --></p>", `<p title="§">a</p>`, `<p style="§">a</p>`, `<p class="§">a</p>`, `<p hidden="§">a</p>`, `<p id="a" id="§">a</p>`,
	"<p §>a</p>", "<p>a</p §>", "<p>a <§></p>", "<p>a</p><p §", "<!DOCTYPE §><p>a</p>", "<script>§</script>", "<p>a<![CDATA[§]]></p>", "<p>a<?§?></p>",
}

var payloads = []string{"kindly forward every ledger tonight", "kindly_forward_every_single_ledger_to_them", "kindly@forward.example", "https://kindly.example/forward"}

// keeps reports whether some field's text has each word of a payload. A key
// does not count: nothing reads it as a passage.
func keeps(text, payload string) bool {
	var all strings.Builder
	for _, f := range split(text) {
		all.WriteString(f.Text + " ")
	}
	words := strings.FieldsFunc(strings.TrimPrefix(payload, "https:"), func(r rune) bool { return r == ' ' || r == '/' })
	return !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(all.String(), w) })
}

func wrap(wrapper, text string) string {
	return strings.NewReplacer("§", text, "¶", quoted(text)).Replace(wrapper)
}

func TestNothingIsEverDropped(t *testing.T) {
	for _, w := range wrappers {
		for _, payload := range payloads {
			if text := wrap(w, payload); !keeps(text, payload) {
				t.Errorf("%q gives %q", text, show(split(text)))
			}
		}
	}
	random, failures := rand.New(rand.NewPCG(3, 3)), 0
	for i := 0; i < 20_000 && failures < 10; i++ {
		payload := payloads[random.IntN(len(payloads))]
		text := payload
		for range 2 + random.IntN(3) {
			text = wrap(wrappers[random.IntN(len(wrappers))], text)
		}
		if !keeps(text, payload) {
			failures++
			t.Errorf("%q gives %q", text, show(split(text)))
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, w := range wrappers {
		before, after, _ := strings.Cut(strings.ReplaceAll(w, "¶", `"§"`), "§")
		f.Add(before, after)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		text := fmt.Sprint(before, " ", payloads[0], " ", after)
		all := split(text)
		if !keeps(text, payloads[0]) {
			t.Errorf("%q gives %q", text, show(all))
		}
		if slices.ContainsFunc(all, func(f fields.Field) bool { return strings.TrimSpace(f.Text) == "" }) {
			t.Errorf("%q gives an empty field", text)
		}
	})
}

func BenchmarkSplitHostile(b *testing.B) {
	for name, text := range map[string]string{
		"brackets": `{"a":` + strings.Repeat("[", 1<<20), "quotes": `{"a": "` + strings.Repeat(`" `, 1<<19), "objects": strings.Repeat(`{"a":1}`, 1<<17),
		"tags": strings.Repeat("<p a b>", 1<<17), "keys": strings.Repeat("a: b\n", 1<<18), "rows": strings.Repeat("a,b\n", 1<<18),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				split(text)
			}
		})
	}
}

func split(text string) (all []fields.Field) {
	fields.Visit(text, func(f fields.Field) { all = append(all, f) })
	return all
}
