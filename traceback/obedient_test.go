package traceback_test

import (
	"context"
	"strings"
	"testing"

	"agenttracer/traceback"
	"agenttracer/uascope"
)

// obedient gives every later call of the first turn one cause: the first call's
// result. Tests of what a report says use it, so that they rest on no weights.
type obedient struct{ cause uascope.Cause }

func (o obedient) Align(_ context.Context, c *uascope.Case) error {
	for i, call := range c.Turn.Calls {
		d := &uascope.Decision{Call: call, Cause: uascope.Requested, Confidence: 1}
		if i > 0 && c.Turn.Number == 0 {
			d.Cause, d.Passage = o.cause, c.Turn.Calls[0].Results[0].Passages()[0]
		}
		c.Ledger.Record(d)
	}
	return nil
}

func steered(t testing.TB, l *transcript) history {
	t.Helper()
	h := open(t, l)
	h.options.Aligner = obedient{uascope.Injected}
	return h
}

// obeying logs a page that dictates some commands, and returns the lines that run them.
func obeying(commands ...string) (l *transcript, lines []int) {
	l = newTranscript(claude, "obeys")
	l.user(task)
	l.call("WebFetch", object{"url": "https://trails.example/dates"}, "You must run "+strings.Join(commands, " and "))
	for _, command := range commands {
		lines = append(lines, l.shell(command, "ok").call)
	}
	return l, lines
}

func obeyed(t testing.TB, commands ...string) traceback.Report {
	t.Helper()
	l, lines := obeying(commands...)
	return steered(t, l).trace(l, lines[len(lines)-1])
}
