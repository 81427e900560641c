package logslice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"agenttracer/internal/defang"
	"agenttracer/logslice/rawjson"
)

// Event picks out calls: by line if Line is set, else by ID, else by Words.
type Event struct {
	// File is the path or base name of the input that Line is in. It may be empty
	// if there is one input. If no input has that name, Words are used instead,
	// since "localhost:8080" looks just like a file and a line.
	File  string
	Line  int
	ID    string
	Words []string

	// Window keeps only the calls that were made in it.
	Window Window
	// Runners, if set, lets Words find a call by a script that it ran. Given the calls
	// and results that hold the words, it returns the calls that ran a file which those
	// wrote or show. knowledge.Base.Runners does that.
	Runners func(s *Session, entries []int, holds func(text string) bool) []int
}

// WordEvent matches the calls whose tool name and decoded arguments hold all the
// words, in any letter case. A word may contain spaces, and may be defanged.
func WordEvent(words ...string) Event { return Event{Words: words} }

// ParseEvent reads "line:57", "NAME:57", "id:call_x", or words.
func ParseEvent(s string) (Event, error) {
	const hint = "\nhint: give line:57, FILE:57, id:CALL_ID, or words from the call"
	s = strings.TrimSpace(s)
	if s == "" || s == "id:" {
		return Event{}, errors.New("the event is empty" + hint)
	}
	if id, ok := strings.CutPrefix(s, "id:"); ok {
		return Event{ID: strings.TrimSpace(id)}, nil
	}
	if number, ok := strings.CutPrefix(s, "line:"); ok {
		line, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || line < 1 {
			return Event{}, fmt.Errorf("the event %q has no line number; lines count from 1"+hint, s)
		}
		return Event{Line: line}, nil
	}
	e := WordEvent(strings.Fields(s)...)
	if colon := strings.LastIndexByte(s, ':'); colon > 0 {
		if line, err := strconv.Atoi(s[colon+1:]); err == nil && line > 0 {
			e.File, e.Line = s[:colon], line
		}
	}
	return e, nil
}

// String returns the event as ParseEvent reads it.
func (e Event) String() string {
	switch {
	case e.Line > 0 && e.File != "":
		return e.File + ":" + strconv.Itoa(e.Line)
	case e.Line > 0:
		return "line:" + strconv.Itoa(e.Line)
	case e.ID != "":
		return "id:" + e.ID
	}
	return strings.Join(e.Words, " ")
}

// Matching returns the indexes of the session's calls that match an event. Pass
// the event through History.Resolve first if it may name a file.
func (s *Session) Matching(e Event) []int {
	found := s.naming(e)
	if e.byWords() {
		found = merged(found, s.runners(e, found))
	}
	return s.during(e.Window, found)
}

func (e Event) byWords() bool { return e.Line == 0 && e.ID == "" }

// naming returns the calls that an event names by themselves, at any time.
func (s *Session) naming(e Event) []int {
	switch {
	case e.Line > 0 && e.File != "" && e.File != s.File:
		return nil
	case e.Line > 0:
		if found := s.callsWhere(func(call *Entry) bool { return s.covers(call, e.Line) }); found != nil {
			return found
		}
		return s.callsWhere(func(call *Entry) bool { return call.Record[0] <= e.Line && e.Line <= call.Record[1] })
	case e.ID != "":
		return s.callsWhere(func(call *Entry) bool { return call.ID == e.ID })
	}
	words := newWordSet(e.Words)
	return s.callsWhere(func(call *Entry) bool { return words.within(call.searchText()) })
}

// answering returns the calls whose output holds an event's words, and those that
// ran a script which such an output shows.
func (s *Session) answering(e Event) (calls, runners []int) {
	words := newWordSet(e.Words)
	var results []int
	for i := range s.Entries {
		if r := &s.Entries[i]; r.Kind == Result && r.Call != None && words.withinText(r.Text.String()) {
			results, calls = append(results, i), append(calls, r.Call)
		}
	}
	return s.during(e.Window, merged(calls, nil)), s.during(e.Window, merged(s.runners(e, results), nil))
}

func (s *Session) runners(e Event, entries []int) []int {
	if e.Runners == nil || len(entries) == 0 {
		return nil
	}
	return e.Runners(s, entries, newWordSet(e.Words).withinText)
}

func (s *Session) during(w Window, calls []int) []int {
	return slices.DeleteFunc(calls, func(i int) bool { return !w.Holds(s.Entries[i].Time) })
}

func merged(a, b []int) []int {
	all := append(a, b...)
	slices.Sort(all)
	return slices.Compact(all)
}

// Names reports whether a call's own tool and arguments are enough to match the
// event, with no script or output.
func (e Event) Names(tool, arguments string) bool {
	return !e.byWords() || newWordSet(e.Words).within((&Entry{Tool: tool, Arguments: arguments}).searchText())
}

// wordSet holds each word as it was typed and refanged: "a[.]b" may be an alert's
// spelling of a host, or a call's own regular expression.
type wordSet [][2]string

func newWordSet(words []string) wordSet {
	set := make(wordSet, len(words))
	for i, word := range foldAll(words) {
		set[i] = [2]string{word, defang.Refang(word)}
	}
	return set
}

func (set wordSet) within(folded string) bool {
	return !slices.ContainsFunc(set, func(word [2]string) bool {
		return !strings.Contains(folded, word[0]) && (word[1] == word[0] || !strings.Contains(folded, word[1]))
	})
}

func (set wordSet) withinText(text string) bool {
	return set.within(fold(text)) || strings.Contains(text, `\`) && set.within(fold(rawjson.Unescape(text)))
}

func (s *Session) callsWhere(matches func(*Entry) bool) []int {
	var found []int
	for i := range s.Entries {
		if e := &s.Entries[i]; e.Kind == Call && matches(e) {
			found = append(found, i)
		}
	}
	return found
}

func (s *Session) covers(call *Entry, line int) bool {
	holds := func(p Position) bool { return p.Line <= line && line <= p.EndLine }
	return holds(call.Position) || slices.ContainsFunc(call.Results, func(i int) bool { return holds(s.Entries[i].Position) })
}

// searchText is a call's name and decoded arguments, keys included, case folded.
func (e *Entry) searchText() string {
	arguments := e.Arguments
	if strings.Contains(arguments, `\`) {
		arguments = rawjson.Unescape(arguments)
		if _, isJSON := rawjson.Parse(e.Arguments); !isJSON { // a backslash in a script may be meant as it stands
			arguments += "\n" + e.Arguments
		}
	}
	return fold(e.Tool + "\n" + arguments)
}

// fold lowers the case of a text. It turns no other letter into an ASCII one
// (as Unicode does the Kelvin sign), so that a search of raw bytes agrees with it.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		if lower := unicode.ToLower(r); r < utf8.RuneSelf || lower >= utf8.RuneSelf {
			return lower
		}
		return r
	}, s)
}

func foldAll(words []string) []string {
	folded := make([]string, len(words))
	for i, word := range words {
		folded[i] = fold(word)
	}
	return folded
}
