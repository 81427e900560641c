package logslice

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"agenttracer/internal/defang"
)

// NoMatchError says that no call matches an event.
type NoMatchError struct {
	Event Event
	// Nearest returns the few calls most like the event. The first call reads the
	// whole history, and so does the first call of Error.
	Nearest func() []NearCall
}

// NearCall is a call that nearly matches an event.
type NearCall struct {
	Position
	// Summary is the tool and the start of its arguments, on one line and with
	// nothing in it that a terminal would obey.
	Summary string
	// Session and Entry lead to the whole call.
	Session SessionRef
	Entry   int

	tool  string
	time  time.Time
	score float64
}

func (e *NoMatchError) Error() string {
	return e.describe(func(call NearCall) string { return call.Summary })
}

// Describe is Error with other arguments for each near call, such as masked ones.
func (e *NoMatchError) Describe(arguments func(NearCall) string) string {
	return e.describe(func(call NearCall) string { return summarise(call.tool, arguments(call)) })
}

func (e *NoMatchError) describe(summary func(NearCall) string) string {
	text := strings.TrimSpace(fmt.Sprintf("no call matches %q %s", e.Event, e.Event.Window))
	for _, call := range e.Nearest() {
		text += fmt.Sprintf("\nnearest: %s:%d, %s", printable(call.File), call.Line, summary(call))
		if !e.Event.Window.Holds(call.time) {
			text += ", at " + call.time.UTC().Format(time.RFC3339)
		}
	}
	return text + "\nhint: the calls command lists every call with its line"
}

func newNoMatchError(ctx context.Context, h *History, e Event) *NoMatchError {
	return &NoMatchError{e, sync.OnceValue(func() []NearCall {
		if ctx.Err() != nil { // the error is being printed after its caller has finished
			ctx = context.WithoutCancel(ctx)
		}
		var best []NearCall
		score := closeness(e)
		// Only a hint is lost if this fails.
		_ = Map(ctx, h, func(s *Session) ([]NearCall, error) { return s.nearest(score), nil }, func(calls []NearCall) error {
			best = keepNearest(append(best, calls...))
			return nil
		})
		return best
	})}
}

func keepNearest(calls []NearCall) []NearCall {
	const shown = 3
	slices.SortStableFunc(calls, func(a, b NearCall) int { return cmp.Compare(b.score, a.score) })
	return calls[:min(len(calls), shown)]
}

func (s *Session) nearest(score func(*Entry) float64) []NearCall {
	var best []NearCall
	for i := range s.Entries {
		call := &s.Entries[i]
		if call.Kind != Call {
			continue
		}
		near := NearCall{Position: call.Position, Session: s.ref, Entry: i, tool: call.Tool, time: call.Time, score: score(call)}
		if near.score < 0 || len(best) > 2 && near.score <= best[len(best)-1].score {
			continue
		}
		near.Summary = summarise(call.Tool, call.Arguments)
		best = keepNearest(append(best, near))
	}
	return best
}

func summarise(tool, arguments string) string {
	const width = 60
	words := []string{tool}
	Leaves(arguments, func(_, value string) { words = append(words, strings.Fields(clip(value, width))...) })
	return printable(clip(strings.Join(words, " "), width))
}

// closeness scores a call by its distance from the event's line, or by the share
// of the event's three-letter pieces that it holds. Below zero is no candidate.
func closeness(e Event) func(*Entry) float64 {
	if e.Line > 0 {
		return func(call *Entry) float64 {
			if call.File != e.File {
				return -1
			}
			return 1 / float64(1+max(call.Line-e.Line, e.Line-call.Line))
		}
	}
	const piece, maxPieces = 3, 64
	var pieces []string
	for _, word := range foldAll(append([]string{e.ID}, e.Words...)) {
		word = defang.Refang(word)
		for i := 0; word != "" && i <= max(0, len(word)-piece) && len(pieces) < maxPieces; i++ {
			pieces = append(pieces, word[i:min(i+piece, len(word))])
		}
	}
	return func(call *Entry) float64 {
		text, held := fold(call.ID), 0.0
		if e.ID == "" {
			text = call.searchText()
		}
		for _, p := range pieces {
			if strings.Contains(text, p) {
				held++
			}
		}
		return held + 1/float64(2+len(text)) // of two that hold as much, the shorter is nearer
	}
}

// clip returns a copy of s, cut to about n bytes.
func clip(s string, n int) string {
	if len(s) <= n {
		return strings.Clone(s)
	}
	return strings.ToValidUTF8(s[:n], "") + "…"
}

// printable escapes control and direction characters.
func printable(s string) string {
	var out strings.Builder
	for _, r := range s {
		if strconv.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
