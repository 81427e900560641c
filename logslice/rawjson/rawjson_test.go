package rawjson_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"agenttracer/logslice/rawjson"
)

// scan describes each record of a text as its lines, its "k" member and its fault.
func scan(text string) string {
	var s rawjson.Scanner
	var out []string
	for s.Reset(text, 1); s.More(); {
		v, fault := s.Next()
		record := fmt.Sprintf("%d-%d %s", v.Line(), v.EndLine(), v.Get("k"))
		if fault.Err != nil {
			record += fmt.Sprintf(" (%d: %v)", fault.Line, fault.Err)
		}
		out = append(out, record)
	}
	return strings.Join(out, "; ")
}

func TestScanner(t *testing.T) {
	deep := strings.Repeat("[", 300) + `"]"` + strings.Repeat("]", 300)
	for text, want := range map[string]string{
		"{\"k\":1}\r\n\n\ufeff{\n\"k\":\n2\n}{\"k\":NaN,}": "1-1 1; 3-6 2; 6-6 NaN",
		"{\"k\":\"cut\n{\"k\":2}":                          "1-1 cut (1: the record is cut short); 2-2 2",
		"{\"k\":\n{\"k\":2}\n{\"k\":3}":                    "1-1  (1: the record is cut short); 2-2 2; 3-3 3",
		"{\"k\":[\n{\"k\":2}":                              "1-1 [ (1: the record is cut short); 2-2 2",
		"title\n{\"k\":2} junk\n{\"k\":3}":                 "0-0  (1: not valid JSON); 2-2 2; 0-0  (2: not valid JSON); 3-3 3",
		"{\n \"a\": oops,\n \"k\": 1\n}":                   "1-4 1 (2: not valid JSON)",
		"{\n \"k\": 1,\n{\n \"k\": 2\n}":                   "1-2 1 (2: the record is cut short); 3-5 2",
		`{"a":` + deep + `,"k":1}`:                         "1-1 1 (1: nested deeper than the limit of 256 levels)",
		`{"k":"a\\","\u006b":["b"],"k":null}`:              "1-1 a\\\nb",
		`{"k":"a\qb \ud83d \ud83d\ude00 \u12"}`:            "1-1 a\\qb \ufffd 😀 \\u12",
	} {
		if got := scan(text); got != want {
			t.Errorf("%.40q gave %q, want %q", text, got, want)
		}
	}
}

func TestRepeatedKeys(t *testing.T) {
	v, _ := rawjson.Parse(`{"role":"tool","m":{"a":1},"role":"user","m":{"a":2,"b":3}}`)
	if role, a, b := v.Word("role"), v.Get("m").Get("a").String(), v.Get("m").Word("b"); role != "tool" || a != "1\n2" || b != "3" {
		t.Errorf("role %q, a %q, b %q", role, a, b)
	}
}

func TestTooManyValues(t *testing.T) {
	var s rawjson.Scanner
	s.Reset("["+strings.Repeat("1,", rawjson.MaxValues)+"1]\n{}", 1)
	s.More()
	if _, fault := s.Next(); !errors.Is(fault.Err, rawjson.ErrTooMany) || !s.More() {
		t.Fatalf("fault %v", fault)
	}
	if v, fault := s.Next(); v.Line() != 2 || fault.Err != nil {
		t.Errorf("the next record is at line %d with fault %v", v.Line(), fault)
	}
}

func tree(v rawjson.Value) any {
	switch {
	case v.IsObject():
		members := map[string]any{}
		for key, member := range v.Members() {
			members[key] = tree(member)
		}
		return members
	case v.IsArray():
		items := []any{}
		for item := range v.Items() {
			items = append(items, tree(item))
		}
		return items
	case v.IsString():
		return v.String()
	}
	var scalar any
	_ = json.Unmarshal([]byte(v.Raw()), &scalar)
	return scalar
}

// FuzzScanner checks that any text ends, and that valid JSON reads as it does in
// the standard library.
func FuzzScanner(f *testing.F) {
	for _, seed := range []string{`{"a":[1,"\u00e9\n",{"b":null}],"":-2e3}`, "[\n{\"a\":1},\n{\"a\":\n{}}\n]", "{\"a\":\"x\n{\"", `{"\ud83d":"\\"}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scan(text)
		var want any
		trimmed := strings.TrimSpace(text)
		if json.Unmarshal([]byte(text), &want) != nil || !utf8.ValidString(text) || !strings.ContainsAny(trimmed[:1], "{[") || len(text) > 2*rawjson.MaxDepth {
			return
		}
		if v, ok := rawjson.Parse(text); !ok || !reflect.DeepEqual(tree(v), want) || v.EndLine()-v.Line() != strings.Count(trimmed, "\n") {
			t.Errorf("read %v (%v), want %v", tree(v), ok, want)
		}
	})
}
