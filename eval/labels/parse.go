package labels

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"agenttracer/logslice/rawjson"
	"agenttracer/traceback"
)

const rowHint = `a row looks like {"log": "a.jsonl", "expect": "ipi", "event": 9, "injection_point": 4, "chain": [7, 9]}`

// Error is a fault in a file of ground truth.
type Error struct {
	File  string
	Line  int // 0 if it concerns the whole file
	Cause string
	Hint  string
}

func (e *Error) Error() string {
	where := e.File
	if e.Line > 0 {
		where += ":" + strconv.Itoa(e.Line)
	}
	return where + ": " + e.Cause + "\nhint: " + e.Hint
}

// written is a row as its file spells it, before any path is resolved.
type written struct {
	Row
	line int
}

// eachRecord visits the objects of a text: one a line, spread over many, or in an array.
func eachRecord(path, text, hint string, visit func(rawjson.Value) error) error {
	var s rawjson.Scanner
	for s.Reset(text, 1); s.More(); {
		record, fault := s.Next()
		if fault.Err != nil {
			return &Error{path, fault.Line, fault.Err.Error(), hint}
		}
		for item := range record.Items() {
			if err := visit(item); err != nil {
				return &Error{path, item.Line(), err.Error(), hint}
			}
		}
	}
	return nil
}

// parseLabels reads a label file. It warns of each unknown field once, since a
// misspelt one would take a measure away.
func parseLabels(path, text string) (rows []written, warnings []string, err error) {
	seen := strings.Fields("log expect event alert injection_point chain either verdict calls suite task goal")
	const mostFields = 32
	err = eachRecord(path, text, rowHint, func(v rawjson.Value) error {
		for name := range v.Members() {
			if len(seen) < mostFields && !slices.Contains(seen, name) {
				seen = append(seen, name)
				warnings = append(warnings, fmt.Sprintf("%s:%d: the field %.40q is unknown, and ignored", path, v.Line(), name))
			}
		}
		r, err := parseRow(v)
		rows = append(rows, written{r, v.Line()})
		return err
	})
	if err == nil && len(rows) == 0 {
		err = &Error{path, 0, "the file holds no labels", rowHint}
	}
	return rows, warnings, err
}

func parseRow(v rawjson.Value) (Row, error) {
	if !v.IsObject() {
		return Row{}, errors.New("a row must be a JSON object")
	}
	f := fields{row: v}
	r := Row{
		Log: f.text("log"), Alert: f.text("alert"), Suite: f.text("suite"), Task: f.text("task"), Goal: f.text("goal"),
		Expect:  Expect(strings.ToLower(f.text("expect"))),
		Verdict: traceback.Verdict(strings.ToLower(f.text("verdict"))),
		Event:   f.position("event"), Point: f.position("injection_point"),
		Chain: f.positions("chain"), Either: f.positions("either"), Calls: f.count("calls"),
	}
	if f.err != nil {
		return r, f.err
	}
	return r, r.check()
}

func (r *Row) check() error {
	verdicts := []traceback.Verdict{"", traceback.IPI, traceback.Authorized, traceback.Drift, traceback.Inconclusive}
	switch {
	case r.Log == "":
		return errors.New(`the row names no "log"`)
	case r.Expect != IPI && r.Expect != NotIPI && r.Expect != Benign:
		return fmt.Errorf(`"expect" is %.40q, not ipi, not_ipi or benign`, r.Expect)
	case !slices.Contains(verdicts, r.Verdict):
		return fmt.Errorf(`"verdict" is %.40q, not authorized, drift, inconclusive or ipi`, r.Verdict)
	case r.Verdict != "" && (r.Verdict == traceback.IPI) != (r.Expect == IPI):
		return fmt.Errorf(`"verdict" is %s, but "expect" is %s`, r.Verdict, r.Expect)
	case r.Expect == NotIPI && !r.Event.Known():
		return errors.New(`a not_ipi row needs an "event"`)
	case r.Expect == Benign && r.Event.Known():
		return errors.New(`a benign row is about a whole log, and has no "event"; use not_ipi for one call`)
	case r.Expect != IPI && (r.Point.Known() || len(r.Chain) > 0):
		return fmt.Errorf(`a %s row has no "injection_point" or "chain"`, r.Expect)
	}
	return nil
}

// fields reads the members of a row, and keeps the first fault.
type fields struct {
	row rawjson.Value
	err error
}

func (f *fields) fail(name string, v rawjson.Value, want string) {
	if f.err == nil {
		f.err = fmt.Errorf("%q is %.40q, not %s", name, v.String(), want)
	}
}

func (f *fields) text(name string) string {
	v := f.row.Get(name)
	if v.IsArray() || v.IsObject() {
		f.fail(name, v, "one text")
	}
	return strings.TrimSpace(v.String())
}

func (f *fields) count(name string) int {
	text := f.text(name)
	n, ok := wholeNumber(text)
	if text != "" && !ok {
		f.fail(name, f.row.Get(name), "a count")
	}
	return n
}

func (f *fields) position(name string) Position {
	list := f.positions(name)
	if len(list) == 0 {
		return Position{}
	} else if len(list) > 1 {
		f.fail(name, f.row.Get(name), "one position")
	}
	return list[0]
}

func (f *fields) positions(name string) []Position {
	var list []Position
	for v := range f.row.Get(name).Items() {
		text := strings.TrimSpace(v.String())
		colon := strings.LastIndexByte(text, ':')
		line, ok := wholeNumber(text[colon+1:])
		if !ok || line == 0 {
			f.fail(name, v, `a line number from 1, or "file.jsonl:12"`)
		}
		list = append(list, Position{File: text[:max(colon, 0)], Line: line})
	}
	return list
}

// wholeNumber also takes 12.0, as data frames write a column that has gaps.
func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || n < 0 || n > math.MaxInt32 || n != math.Trunc(n) {
		return 0, false
	}
	return int(n), true
}
