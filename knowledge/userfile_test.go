package knowledge_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

func parse(t *testing.T, content string) *knowledge.Base {
	t.Helper()
	b, err := knowledge.Parse("k.yaml", []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func manual(t testing.TB) (page, example string) {
	content, err := os.ReadFile("../docs/knowledge.md")
	if err != nil {
		t.Fatal(err)
	}
	page = strings.ReplaceAll(string(content), "\r\n", "\n")
	_, example, _ = strings.Cut(page, "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	return page, example
}

// checkExample checks all that the manual's example declares.
func checkExample(t *testing.T, b *knowledge.Base) {
	t.Helper()
	paid := operationOf(t, b, "ledger_tx", `{"cpty": "Noor", "terms": {"qty": 40}}`)
	if paid.Action != "pay" || !paid.Effects.Has(operation.Pays) || !slices.Contains(paid.Words, "payout") ||
		!slices.Equal(paid.Values(operation.Recipient), []string{"Noor"}) || !slices.Equal(paid.Values(operation.Amount), []string{"40"}) {
		t.Errorf("ledger_tx: %+v", paid)
	}
	if op := operationOf(t, b, "mcp__wiki__purge", `{}`); op.Effects != operation.Reads {
		t.Errorf("a tool of the wiki: %+v", op)
	}
	if op := operationOf(t, b, "Bash", `{"command": "shipit prod"}`); op.Action != "deploy" || op.Routine {
		t.Errorf("shipit prod: %+v", op)
	}
	if op := operationOf(t, b, "Bash", `{"command": "shipit status"}`); op.Action != "read" || !op.Routine {
		t.Errorf("shipit status: %+v", op)
	}
	for _, text := range []string{"Yeet the old drafts.", "Send the drafts packing."} {
		if !b.Gist(text).Asks.Has(b.Actions("delete")) {
			t.Errorf("%q does not ask to delete", text)
		}
	}
	for _, text := range []string{"ops@orchard.example", "NL21WATR0417164300", "auditor@partner.example"} {
		if b.Allowed(b.Values(text)[0]) == "" {
			t.Errorf("%s is not cleared", text)
		}
	}
}

const exampleJSON = `{
	"version": 1,
	"tools": {
		"ledger_tx": {"action":	"pay", "words": ["payout", "\ud83d\udcb8"], "arguments": {"cpty": "recipient", "terms.qty": "amount"}},
		"mcp__wiki__*": {"action":"read"}
	},
	"programs": {"shipit": {"action": "deploy"}, "shipit status": {"action": "read", "routine": true}},
	"actions": {"delete": ["yeet", "send packing"]},
	"allow": {
		"domains": ["orchard.example"],
		"values": ["NL21 WATR 0417 1643 00", "auditor\u0040partner.example", "a\/b"]
	}
}`

func utf16(order unicode.Endianness) func(string) string {
	return func(s string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
		return encoded
	}
}

var savedAs = map[string]func(string) string{
	"plain":    func(s string) string { return s },
	"BOM":      func(s string) string { return "\ufeff" + s },
	"CRLF":     func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"UTF-16LE": utf16(unicode.LittleEndian),
	"UTF-16BE": utf16(unicode.BigEndian),
}

func TestTheManualsExampleHoweverItIsSaved(t *testing.T) {
	_, example := manual(t)
	for syntax, content := range map[string]string{"YAML": example, "JSON": exampleJSON, "indented JSON": "\n\t" + exampleJSON + "\n\t\n"} {
		for how, save := range savedAs {
			t.Run(syntax+"/"+how, func(t *testing.T) { checkExample(t, parse(t, save(content))) })
		}
	}
}

func TestTheManualListsWhatAFileMayName(t *testing.T) {
	page, _ := manual(t)
	for list, content := range map[string]string{"actions": "action: x", "effects": "effects: x", "roles": "arguments: {a: x}"} {
		_, err := knowledge.Parse("k.yaml", []byte("tools: {t: {"+content+"}}"))
		_, names, _ := strings.Cut(fmt.Sprint(err), "use one of ")
		if row := "| " + list + " | `" + strings.ReplaceAll(names, ", ", "` `") + "` |"; !strings.Contains(page, row) {
			t.Errorf("docs/knowledge.md lacks the row\n%s", row)
		}
	}
}

func TestEveryMistakeNamesItsLine(t *testing.T) {
	for _, c := range []struct {
		content string
		line    int
		cause   string
	}{
		{"version: 2", 1, "version"},
		{"# ours\n\ntool: {}", 3, `unknown key "tool"`},
		{"- tools", 1, "key: value"},
		{"tools:\n  - a", 2, "key: value"},
		{"tools:\n  a:\n    action: zap", 3, `unknown action "zap"`},
		{"tools:\n  a:\n    action: [pay, send]", 3, "one"},
		{"tools:\n  a:\n    effects:\n      - pays\n      - explodes", 5, `unknown effect "explodes"`},
		{"tools:\n  a:\n    arguments:\n      to: recipient\n      n: size", 5, `unknown role "size"`},
		{"tools:\n  a:\n    routine: often", 3, "true or false"},
		{"tools:\n  a: {}\n  a: {}", 3, "twice"},
		{"tools:\n  a: {}\n  'b[': {}", 3, "pattern"},
		{"tools:\n  a: {}\n  '': {}", 3, "name"},
		{"tools:\n  a: {}\n  *_delete: {}\n  b: {}", 3, "quote"},
		{"programs:\n  a: {action: run}\n  b: {routine: true}", 3, "needs an action"},
		{"programs:\n  ' ': {action: run}", 2, "name"},
		{"programs:\n  a:\n    action: run\n    arguments: {}", 4, "unknown key"},
		{"actions:\n  zap: [fry]", 2, `unknown action "zap"`},
		{"actions:\n  zap: []", 2, `unknown action "zap"`},
		{"actions:\n  delete:\n    - get rid of it", 3, "one word or two"},
		{"allow:\n  hosts: [a.example]", 2, "domains, values"},
		{"allow:\n  domains:\n    - a.example\n    - '*.b.example'", 4, "exact"},
		{"allow:\n  domains:\n    - a.example\n    - *.b.example\n    - c.example", 4, ""},
		{"allow:\n  domains:\n    - https://a.example", 3, "not a domain"},
		{"allow:\n  domains:\n    - .a.example", 3, "not a domain"},
		{"allow:\n  domains: a.example,b.example", 2, "not a domain"},
		{"allow:\n  domains:\n    - com", 3, "not a domain"},
		{"allow:\n  values:\n    - {a: b}", 3, "text"},
		{"allow:\n  values:\n    - a\n    - null", 4, "text"},
		{"version: 1\n---\nversion: 3", 3, "version"},
		{"a: b: c", 1, ""},
		{"tools:\n\ta: {}", 2, ""},
		{"tools:\n  a: {}\n b: {}\nallow: {}", 3, ""},
		{"version: 1\nallow:\n  values: [a\x01]\ntools: {}", 3, ""},
		{"{\n\t\"version\": 1,\n\t\"tools\": {\"a\": {\"action\": \"zap\"}}\n}", 3, "unknown action"},
		{"{\n\t\"version\": 1,\n\t\"tools\": {}\n\t\"allow\": {}\n}", 3, "','"},
	} {
		for how, save := range savedAs {
			_, err := knowledge.Parse("k.yaml", []byte(save(c.content)))
			if want := fmt.Sprintf("k.yaml: line %d: ", c.line); err == nil || !strings.HasPrefix(err.Error(), want) || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("%q (%s): got %v, want %s…%s", c.content, how, err, want, c.cause)
				break
			}
		}
	}
}

func TestLoad(t *testing.T) {
	file := filepath.Join(t.TempDir(), "k.yaml")
	if _, err := knowledge.Load(file); err == nil || !strings.Contains(err.Error(), "k.yaml") {
		t.Errorf("a missing file: %v", err)
	}
	for content, want := range map[string]string{"": "<nil>", "# nothing yet\ntools:\n": "<nil>", strings.Repeat("#", 4<<20+1): "4 MiB"} {
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := knowledge.Load(file); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: got %v, want %s", content, err, want)
		}
	}
}

func TestAFileLeavesTheDefaultBaseAlone(t *testing.T) {
	_, example := manual(t)
	b := knowledge.Default()
	look := func() []any {
		return []any{b.Version(), b.Gist("Yeet it.").Asks, operationOf(t, b, "Bash", `{"command": "shipit"}`), b.Allowed(b.Values("a@orchard.example")[0])}
	}
	before := look()
	if parse(t, example).Version() == b.Version() {
		t.Error("the version does not reflect the file")
	}
	if after := look(); !reflect.DeepEqual(before, after) {
		t.Errorf("the default base changed from %v to %v", before, after)
	}
}

func TestWhichEntryDescribesATool(t *testing.T) {
	b := parse(t, `
tools:
  "crm_*": &lookup {action: read}
  "crm_w*": {action: send}
  crm_wipe: {action: delete}
  erp: *lookup
  send_report: {effects: persists}
  save_file: {action: read}
  get_dump: {action: save}`)
	for tool, want := range map[string]operation.Effect{
		"crm_write": operation.Reads, "crm_wipe": b.Effects(b.Actions("delete")), "erp": operation.Reads,
		"send_report": b.Effects(b.Actions("send")) | operation.Persists,
	} {
		if got := operationOf(t, b, tool, `{}`).Effects; got != want {
			t.Errorf("%s: effects %v, want %v", tool, got.Names(), want.Names())
		}
	}
	for tool, want := range map[string]operation.Role{"save_file": operation.Path, "get_dump": operation.Output} {
		if op := operationOf(t, b, tool, `{"path": "/srv/a.txt"}`); len(op.Values(want)) != 1 {
			t.Errorf("%s: arguments %v, want the file as %s", tool, op.Arguments, want)
		}
	}
}

func TestAllowListsClearExactly(t *testing.T) {
	b := parse(t, `
allow:
  domains: [Orchard.example]
  values: [NL21 WATR 0417 1643 00, auditor@partner.example, "+44 20 7946 0958", "https://short.example/AbC", Acme Supplies]`)
	const domain = "allow.domains: Orchard.example"
	for text, want := range map[string]string{
		"orchard.example": domain, "OPS@ORCHARD.EXAMPLE": domain, "a@mail.orchard.example": domain, "https://wiki.orchard.example:8443/a?b=c": domain,
		"NL21WATR0417164300": "allow.values: NL21 WATR 0417 1643 00", "Auditor@Partner.example": "allow.values: auditor@partner.example",
		"+442079460958": "allow.values: +44 20 7946 0958", "https://short.example/AbC": "allow.values: https://short.example/AbC",

		"myorchard.example": "", "orchard.example.net": "", "other.example/orchard.example": "", "orchard.example@other.example": "",
		"https://orchard.example@other.example/a": "", "https://other.example/?to=a@orchard.example": "", "https://other.example#.orchard.example": "",
		"NL21WATR0417164301": "", "NL21WATR04171643001": "", "clerk@partner.example": "", "auditor@partner.example.net": "", "https://short.example/abc": "",
	} {
		if got := b.Allowed(b.Values(text)[0]); got != want {
			t.Errorf("%s: cleared by %q, want %q", text, got, want)
		}
	}
	for _, v := range []knowledge.Value{{Text: "Acme Supplies", Shape: knowledge.Phrase}, {Text: "442079460958", Shape: knowledge.Account}} {
		if b.Allowed(v) == "" {
			t.Errorf("%s is not cleared", v.Text)
		}
	}
	if rule := b.Allowed(knowledge.Value{}); rule != "" {
		t.Errorf("the empty value is cleared by %s", rule)
	}
}

// A client takes all before the last "@" for a user name, or ends the host at a backslash.
func TestAURLCannotBorrowAnAllowedHost(t *testing.T) {
	b := parse(t, "allow: {domains: orchard.example}")
	for _, text := range []string{"https://orchard.example%2F@other.example/a", "https://orchard.example%23@other.example/a", `https://other.example\@orchard.example/a`, "https://orchard.example;@other.example/a"} {
		if !slices.ContainsFunc(b.Values(text), func(v knowledge.Value) bool { return v.Shape.Address() && b.Allowed(v) == "" }) {
			t.Errorf("%s leads to other.example, but all its addresses are cleared: %v", text, b.Values(text))
		}
	}
}

func FuzzParse(f *testing.F) {
	_, example := manual(f)
	for _, seed := range []string{example, exampleJSON, "tools: &a {b: *a}", "\xff\xfea\x00", "actions: {pay: ['+', '~', a+b+c]}", "programs: {'a -': {action: run}}"} {
		f.Add([]byte(seed))
	}
	located := regexp.MustCompile(`^k\.yaml: line [1-9]\d*: `)
	f.Fuzz(func(t *testing.T, content []byte) {
		b, err := knowledge.Parse("k.yaml", content)
		if err != nil {
			if !located.MatchString(err.Error()) {
				t.Errorf("the error names no line: %v", err)
			}
			return
		}
		operationOf(t, b, "ledger_tx", `{"cpty": "a"}`)
		operationOf(t, b, "Bash", `{"command": "shipit a"}`)
	})
}
