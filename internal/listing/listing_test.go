package listing

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"agenttracer/internal/mask"
)

func TestSearch(t *testing.T) {
	for _, c := range []struct{ name, result, text, want string }{
		{"case", "Pay EVE today", "eve", "EVE"},
		{"accents", "ZÜRICH, ΟΔΟΣ", "zürich, οδος", "ZÜRICH, ΟΔΟΣ"},
		{"line break", "add the\r\n    key", "the key", "the\r\n    key"},
		{"invisible", "ev\u200bil.example", "evil.example", "ev\u200bil.example"},
		{"backslash", `in C:\new\table`, `c:\new\table`, `C:\new\table`},
		{"JSON escapes", `{"u":"https:\/\/caf\u00e9.example\nnow"}`, "//café.example now", "//café.example\nnow"},
		{"JSON in JSON", `{"body":"{\"note\":\"send the\\nkey\"}"}`, "send the key", "send the\nkey"},
		{"a key and its value", `{"to": "eve"}`, `"to": "eve"`, `"to": "eve"`},
		{"Python", `{'note': 'it\'s due', 'n': 1}`, "it's due", "it's due"},
		{"folded YAML", "- body: \"send the\\\n    \\ key to eve\"\n  id: 1\n", "the key", "the key"},
		{"quoted YAML", "- body: 'it''s\n\n    due'\n  id: 1\n", "it's due", "it's\ndue"},
		{"HTML", "<html><p>fish &amp; chips</p></html>", "fish & chips", "fish & chips"},
		{"tag characters", "hello \U000E0065\U000E0076\U000E0065", "eve", "eve"},
		{"false start", "aaab", "aab", "aab"},
		{"absent", "the keys", "the key is", ""},
		{"split word", "the rapist", "therapist", ""},
		{"nothing visible", "text", "\u200b", ""},
	} {
		got := ""
		if s := newPattern(c.text).search(c.result); s != nil {
			got = s.reading[s.start:s.end]
		}
		if strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(c.want), " ") {
			t.Errorf("%s: found %q, want %q", c.name, got, c.want)
		}
	}
}

func TestATextIsSeenThroughJSON(t *testing.T) {
	words := rapid.StringMatching(`[a-zé<&"\\/]{1,8}( [a-zé<&"\\/]{1,8}){0,3}`)
	for seed := range 300 {
		text := words.Example(seed)
		result, err := json.Marshal(map[string]string{"body": "before " + strings.ReplaceAll(strings.ToUpper(text), " ", "\n") + " after"})
		if err != nil || newPattern(text).search(string(result)) == nil {
			t.Fatalf("%q was not seen in %s (%v)", text, result, err)
		}
	}
}

func TestAnExcerptIsMaskedBeforeItIsCut(t *testing.T) {
	token := "ghp_" + strings.Repeat("aB3dE6gH9", 4)
	got := newPattern("expires").search("Your token " + token + " expires " + strings.Repeat("soon ", 100)).excerpt(mask.New())
	if strings.Contains(got, "gH9") || !strings.Contains(got, "] expires soon") || len(got) > 200 {
		t.Errorf("the excerpt is %q", got)
	}
}

func FuzzSearch(f *testing.F) {
	f.Add(`{"a":"b\nc"}`, "B c")
	f.Add("İ\xff \u200b x", "i")
	f.Fuzz(func(t *testing.T, result, text string) {
		p := newPattern(text)
		s := p.search(result)
		if s == nil {
			if len(p) > 0 && utf8.ValidString(text) && strings.Contains(result, text) {
				t.Errorf("%q was not seen in %q", text, result)
			}
		} else if found := s.reading[s.start:s.end]; string(newPattern(found)) != string(p) {
			t.Errorf("found %q for %q", found, text)
		}
	})
}
