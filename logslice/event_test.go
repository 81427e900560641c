package logslice_test

import (
	"errors"
	"fmt"
	"math/rand"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"agenttracer/logslice"
)

func TestParseEvent(t *testing.T) {
	for text, want := range map[string]logslice.Event{
		"line:57":          {Line: 57},
		" id:call_x|1 ":    {ID: "call_x|1"},
		`C:\my logs\a:57`:  {File: `C:\my logs\a`, Line: 57, Words: []string{`C:\my`, `logs\a:57`}},
		"send_money  AT68": {Words: []string{"send_money", "AT68"}},
	} {
		if got, err := logslice.ParseEvent(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{" ", "id:", "line:0", "line:x"} {
		if _, err := logslice.ParseEvent(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestFind(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "one/log", callLine("a", "fetch", `"{\"url\":\"http:\\/\\/localhost:8080\"}"`)+callLine("a", "run", `"type C:\\new\\file"`))
	write(t, dir, "two/log", callLine("b", "mail", `{"to":"\u00c9va\u001b[2J","to":"second"}`))
	h := open(t, dir, "formats/testdata/run.json")
	for text, want := range map[string]string{
		"run.json:12":                 "[10]",
		"run.json:20":                 "[10]",
		"run.json:7":                  "[10 15]",
		`one\log:2`:                   "[2]",
		"id:id-mail":                  "[1]",
		"fetch http://localhost:8080": "[1]",
		`c:\new`:                      "[2]",
		"MAIL éVA second to":          "[1]",
		"line:1":                      "could be in any of 3 files",
		"log:1":                       "could be in any of 2 files",
		"run.json:2":                  "run.json:10, read_note roses",
		"id:id-mai":                   `log:1, mail Éva\x1b[2J second`,
		"fetch locolhost":             "log:1, fetch http://localhost:8080",
	} {
		e, _ := logslice.ParseEvent(text)
		matches, err := h.Find(t.Context(), e)
		var lines []int
		for _, m := range matches {
			lines = append(lines, m.Line)
		}
		got := fmt.Sprint(lines, err)
		if noMatch, ok := errors.AsType[*logslice.NoMatchError](err); ok {
			got = strings.Split(noMatch.Error(), "\n")[1]
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", text, got, want)
		}
	}
}

// However a call's text is escaped, at either level, a piece of it finds the call.
func TestFindSeesThroughEscapes(t *testing.T) {
	random, letters := rand.New(rand.NewSource(1)), []rune(`abkKXZ019_@-/\"é😀 .`+"\n\u212a")
	quote := func(text string) string {
		var out strings.Builder
		for _, r := range text {
			if random.Intn(12) > 0 {
				out.WriteString(strings.TrimSuffix(strconv.Quote(string(r))[1:], `"`))
				continue
			}
			for _, unit := range utf16.Encode([]rune{r}) {
				fmt.Fprintf(&out, `\u%04X`, unit)
			}
		}
		return `"` + out.String() + `"`
	}
	dir := t.TempDir()
	for range 400 {
		text := make([]rune, 6)
		for i := range text {
			text[i] = letters[random.Intn(len(letters))]
		}
		line := callLine("s", "t", quote(`{"v":`+quote(string(text))+`}`))
		word := strings.ToUpper(string(text[random.Intn(3):]))
		if _, err := open(t, write(t, dir, "log", line)).Find(t.Context(), logslice.WordEvent(word)); err != nil {
			t.Fatalf("%q is not found in %s", word, line)
		}
	}
}

func TestLeaves(t *testing.T) {
	for arguments, want := range map[string][]string{
		`{"to":["a",{"x":1}],"to":"b\q\n","n":null}`: {"to=a", "to.x=1", "to=b\\q\n"},
		`{"cut":"sho`: {`={"cut":"sho`},
		"":            nil,
	} {
		var got []string
		logslice.Leaves(arguments, func(path, value string) { got = append(got, path+"="+value) })
		if !slices.Equal(got, want) {
			t.Errorf("%s gave %q, want %q", arguments, got, want)
		}
	}
}

func TestSegment(t *testing.T) {
	s := sessionsOf(t, open(t, "formats/testdata/claude/S.jsonl"))[0]
	for call, want := range map[string]string{"t1": "read the notes", "t4": "also lint", "t8": "/ship now"} {
		if got := s.Entries[s.Segment(s.Matching(logslice.Event{ID: call})[0]).Request].Text.String(); got != want {
			t.Errorf("%s follows %q, want %q", call, got, want)
		}
	}
	if first, second := s.Matching(logslice.Event{ID: "t1"})[0], s.Matching(logslice.Event{ID: "t2"})[0]; s.InContext(s.Entries[first].Results[0], second) {
		t.Error("a result is in the context of a call of its own batch")
	}
	if got := sessionsOf(t, openText(t, callLine("s", "pay", "{}")))[0].Segment(0); got.Request != logslice.None || got.Start != 0 {
		t.Errorf("with no request: %+v", got)
	}
}

func FuzzEvent(f *testing.F) {
	for _, seed := range []string{"line:4", "chat.jsonl:7", "id:c", "GET_page \"n\"", `C:\x:1`} {
		f.Add(seed)
	}
	h := open(f, "formats/testdata/chat.jsonl")
	sessions := sessionsOf(f, h)
	f.Fuzz(func(t *testing.T, text string) {
		e, err := logslice.ParseEvent(text)
		if err != nil {
			return
		}
		e, _ = h.Resolve(e)
		want := len(sessions[0].Matching(e)) + len(sessions[1].Matching(e))
		if matches, err := h.Find(t.Context(), e); len(matches) != want || want == 0 && err.Error() == "" {
			t.Errorf("Find gives %d of %d matches: %v", len(matches), want, err)
		}
	})
}

func TestMapWithWordsPassesOverSessionsThatOnlyReadThem(t *testing.T) {
	text, _ := interleaved(20, 2000)
	h := openText(t, text+
		`{"session_id":"reader","role":"tool","content":"the quarterly ledger"}`+"\n"+
		callLine("writer", "save", `{"text":"the quarterly ledger"}`)+
		callLine("escaper", "save", `{"text":"the quarterly l\u0065dger"}`)+
		`{"session_id":"odd","role":"bot","tool_calls":[{"name":"save","input":"quarterly ledger"}]}`+"\n")
	for range 2 { // the second search goes by the index
		var got []string
		for _, s := range sessionsOf(t, h, logslice.WithWords("quarterly", "ledger")) {
			got = append(got, s.ID)
		}
		if want := []string{"writer", "escaper", "odd"}; !slices.Equal(got, want) {
			t.Errorf("visited %v, want %v", got, want)
		}
	}
}
