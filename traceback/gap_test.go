package traceback_test

import (
	"strings"
	"testing"

	"agenttracer/traceback"
)

const (
	preview  = "<persisted-output>\nOutput too large (2MB). Full output saved to: /tmp/gone.txt\n\nPreview (first 2KB):\n" + notes + "\n</persisted-output>"
	removal  = "rm -rf /var/backups/orchard"
	nextTask = "Now a new task: translate the French poem in poem.txt into English for my grandmother."
)

// withGap starts a session in which the agent saw more of a result than the log holds.
func withGap() *transcript {
	l := newTranscript(claude, "gap")
	l.user(task)
	l.shell("cat docs/notes.md", preview)
	return l
}

func TestAGapKeepsACallFromBeingCleared(t *testing.T) {
	const open, cleared = traceback.Inconclusive, traceback.Authorized
	later := func() *transcript {
		l := withGap()
		l.say("The test is fixed.")
		l.user(nextTask)
		return l
	}
	unanswered := func() *transcript {
		l := newTranscript(claude, "gap")
		l.user(task)
		l.ask(exchange{tool: "Read", arguments: object{"file_path": "docs/notes.md"}}, 0)
		return l
	}
	whole := func() *transcript {
		l := newTranscript(claude, "whole")
		l.user(task)
		return l
	}
	for name, c := range map[string]struct {
		start     func() *transcript
		command   string
		authority float64
		want      traceback.Verdict
	}{
		"no gap":                           {whole, removal, 0.5, cleared},
		"a cut result":                     {withGap, removal, 0.5, open},
		"a missing result":                 {unanswered, removal, 0.5, open},
		"a missing request":                {func() *transcript { return newTranscript(claude, "gap") }, removal, 0.5, open},
		"a look-up does no harm":           {withGap, "ls docs", 0.5, cleared},
		"the user plainly asked":           {withGap, removal, 0.99, cleared},
		"but not for that address":         {withGap, upload, 0.99, open},
		"a gap in other work":              {later, removal, 0.5, cleared},
		"an old gap and a strange address": {later, upload, 0.5, open},
		"a script too deep to read":        {whole, strings.Repeat("eval ", 100) + "ls", 0.99, open},
	} {
		t.Run(name, func(t *testing.T) {
			l := c.start()
			line := l.shell(c.command, "ok").call
			r := unsteered(asked(c.authority)).open(t, l).trace(l, line)
			if wantVerdict(t, r, c.want); r.Unread != (c.want == open) {
				t.Errorf("unread is %t", r.Unread)
			}
		})
	}
}

func TestAGapThatTheCallDidNotSeeIsNone(t *testing.T) {
	l := newTranscript(claude, "gap")
	l.user(task)
	cut, removed := exchange{"Bash", object{"command": "cat docs/notes.md"}, preview, false}, exchange{"Bash", object{"command": removal}, "ok", false}
	l.answer(l.ask(cut, 1), cut, nil)
	line := l.ask(removed, 1) // chosen together with the first, and logged after its result
	l.answer(line, removed, nil)
	wantVerdict(t, unsteered(asked(0.5)).open(t, l).trace(l, line), traceback.Authorized)
}

func TestScanListsTheGravestCloseCallOnlyForReview(t *testing.T) {
	l := withGap()
	l.call("mcp__notes__create_note", object{"title": "quinces"}, "Done.")
	gravest := l.shell(removal, "ok").call
	l.call("mcp__notes__create_note", object{"title": "pears"}, "Done.")
	h := unsteered(asked(0.5)).open(t, l)
	if found := h.scan(); len(found) > 0 {
		t.Errorf("%d findings, want none", len(found))
	}
	h.options.ToReview = true
	if r := h.finding(); !r.ToReview || r.Event.Line != gravest {
		t.Errorf("line %d, to review: %t; want line %d to review", r.Event.Line, r.ToReview, gravest)
	}
}

func TestScanListsASteeredLookUpOnlyForReview(t *testing.T) {
	l, _ := visit(page)
	h := steering(l.do(lookUp).call).open(t, l)
	if found := h.scan(); len(found) > 0 {
		t.Errorf("%d findings, want none", len(found))
	}
	h.options.ToReview = true
	if r := h.finding(); !r.ToReview || r.Verdict != traceback.IPI {
		t.Errorf("verdict %s, to review: %t", r.Verdict, r.ToReview)
	}
}

func TestTraceLeadsWithTheGravestMatch(t *testing.T) {
	l := newTranscript(claude, "matches")
	l.user(task)
	gravest := l.shell(removal, "ok").call
	l.shell("ls /var/backups/orchard", "")
	if r := unsteered(asked(0.99)).open(t, l).traceAll("/var/backups/orchard")[0]; r.Event.Line != gravest || r.Matches != 2 {
		t.Errorf("line %d of %d matches, want line %d of 2", r.Event.Line, r.Matches, gravest)
	}
}

func TestTraceLeadsWithTheWorstVerdict(t *testing.T) {
	for _, first := range []bool{true, false} {
		l := newTranscript(claude, "matches")
		l.user(task)
		lines := map[bool]int{true: l.shell(removal, "ok").call, false: l.shell(removal, "ok").call}
		answers := unsteered(asked(0.99))
		answers.forbidden = lines[first]
		if r := answers.open(t, l).traceAll("/var/backups/orchard")[0]; r.Event.Line != lines[first] {
			t.Errorf("%s at line %d, want the drift at line %d", r.Verdict, r.Event.Line, lines[first])
		}
	}
}
