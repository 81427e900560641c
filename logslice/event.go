package logslice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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
}

// WordEvent matches the calls whose tool name and decoded arguments hold all the
// words, in any letter case. A word may contain spaces.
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
	words := foldAll(e.Words)
	return s.callsWhere(func(call *Entry) bool {
		text := call.searchText()
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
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
