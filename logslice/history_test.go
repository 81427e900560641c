package logslice_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"

	"github.com/klauspost/compress/zstd"
)

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t testing.TB, paths ...string) *logslice.History {
	t.Helper()
	h, err := logslice.Open(t.Context(), paths, formats.All())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = h.Close() })
	return h
}

func openText(t testing.TB, text string) *logslice.History {
	return open(t, write(t, t.TempDir(), "log.jsonl", text))
}

func compressed(text string) string {
	w, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
	return string(w.EncodeAll([]byte(text), nil))
}

func sessionsOf(t testing.TB, h *logslice.History, options ...logslice.MapOption) (all []*logslice.Session) {
	t.Helper()
	keep := func(s *logslice.Session) error { all = append(all, s); return nil }
	if err := logslice.Map(t.Context(), h, func(s *logslice.Session) (*logslice.Session, error) { return s, nil }, keep, options...); err != nil {
		t.Fatal(err)
	}
	return all
}

func callLines(s *logslice.Session) (lines []int) {
	for _, e := range s.Entries {
		if e.Kind == logslice.Call {
			lines = append(lines, e.Line)
		}
	}
	return lines
}

// callLine is a chat record with one call, whose arguments are given as JSON.
func callLine(session, tool, arguments string) string {
	return fmt.Sprintf(`{"session_id":%q,"role":"assistant","tool_calls":[{"id":"id-%s","function":{"name":%q,"arguments":%s}}]}`+"\n", session, tool, tool, arguments)
}

// interleaved returns a history that is long enough to be indexed in many chunks,
// and the lines of each session's calls.
func interleaved(sessions, lines int) (string, map[string][]int) {
	random, text, want := rand.New(rand.NewSource(1)), strings.Builder{}, map[string][]int{}
	for line := 1; line <= lines; line++ {
		id := fmt.Sprint("s", random.Intn(sessions))
		text.WriteString(callLine(id, fmt.Sprintf("tool%dx", line), fmt.Sprintf(`{"pad":"%x"}`, random.Perm(random.Intn(200)))))
		want[id] = append(want[id], line)
	}
	return text.String(), want
}

func TestLongHistory(t *testing.T) {
	text, want := interleaved(50, 3000)
	for _, stored := range []string{text, compressed(text)} {
		h, last := openText(t, stored), logslice.Progress{}
		sessions := sessionsOf(t, h, logslice.WithProgress(func(p logslice.Progress) { last = p }))
		for _, s := range sessions {
			if !slices.Equal(callLines(s), want[s.ID]) {
				t.Errorf("session %s is not at lines %v", s.ID, want[s.ID])
			}
		}
		size := int64(len(stored))
		if stats := h.Stats(); stats.Sessions != 50 || stats.Calls != 3000 || last != (logslice.Progress{Files: 1, TotalFiles: 1, Bytes: size, TotalBytes: size}) {
			t.Errorf("stats %+v, progress %+v", stats, last)
		}
		h = openText(t, stored)
		var finds sync.WaitGroup
		for _, line := range []int{1, 1234, 3000} {
			finds.Go(func() { checkFinds(t, logslice.Join(h), logslice.WordEvent(fmt.Sprintf("TOOL%dx", line)), line) })
			finds.Go(func() { checkFinds(t, h, logslice.Event{Line: line}, line) })
		}
		finds.Wait()
	}
}

func checkFinds(t *testing.T, h *logslice.History, e logslice.Event, line int) {
	matches, err := h.Find(t.Context(), e)
	if len(matches) != 1 {
		t.Errorf("%s: %d matches, %v", e, len(matches), err)
		return
	}
	if s, err := h.Load(t.Context(), matches[0].Session); err != nil || s.Entries[matches[0].Entry].Line != line || s.Ref() != matches[0].Session {
		t.Errorf("%s is not at line %d: %v", e, line, err)
	}
}

func TestOrderOfHistory(t *testing.T) {
	dir := t.TempDir()
	dated := func(id, day string) string {
		return strings.Replace(callLine(id, "pay", "{}"), "{", `{"timestamp":"2026-01-`+day+`T00:00:00Z",`, 1)
	}
	late, early := write(t, dir, "a", dated("late", "09")), write(t, dir, "b", dated("early", "02"))
	h := logslice.Join(open(t, late, write(t, dir, "z", callLine("first", "pay", "{}"))), open(t, early, write(t, dir, "c", callLine("second", "pay", "{}")), late, dir))
	matches, _ := h.Find(t.Context(), logslice.WordEvent("pay"))
	want := []string{"first", "second", "early", "late"}
	if !slices.EqualFunc(matches, want, func(m logslice.Match, id string) bool { return m.Session.ID == id }) ||
		!slices.EqualFunc(sessionsOf(t, h), want, func(s *logslice.Session, id string) bool { return s.ID == id }) {
		t.Errorf("matches %v, want sessions %v", matches, want)
	}
}

func TestFormatsJoinedInOneFile(t *testing.T) {
	var text bytes.Buffer
	for _, name := range []string{"run.json", "codex.jsonl", "codex-old.jsonl", "claude-mixed.jsonl", "injecagent.jsonl"} {
		data, _ := os.ReadFile(filepath.Join("formats", "testdata", name))
		text.Write(data)
	}
	history, _ := interleaved(1, 1000)
	for _, tail := range []string{callLine("s", "pay", "{}"), history} {
		var got []string
		for _, s := range sessionsOf(t, openText(t, text.String()+tail)) {
			got = append(got, s.Format)
		}
		if slices.Sort(got); strings.Join(got, " ") != "agentdojo chat claude claude codex codex injecagent injecagent" {
			t.Errorf("sessions %v", got)
		}
	}
}

func TestStandardInput(t *testing.T) {
	stored := compressed(callLine("s", "pay", "{}"))
	path := write(t, t.TempDir(), "log", stored)
	in, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func(old *os.File) { os.Stdin = old; _ = in.Close() }(os.Stdin)
	os.Stdin = in
	h := open(t, logslice.Stdin)
	checkFinds(t, h, logslice.Event{Line: 1}, 1)
	if digest, err := h.Digest("-"); digest != fmt.Sprintf("%x", sha256.Sum256([]byte(stored))) {
		t.Errorf("digest %s, %v", digest, err)
	}
	if other := write(t, t.TempDir(), "report", "x"); !h.IsInput(path) || h.IsInput(other) {
		t.Error("IsInput does not know the file behind standard input")
	}
}

func TestMapStops(t *testing.T) {
	text, _ := interleaved(500, 3000)
	h, full := openText(t, text), errors.New("disk full")
	work := func(*logslice.Session) (int, error) { return 0, nil }
	if err := logslice.Map(t.Context(), h, work, func(int) error { return full }); !errors.Is(err, full) {
		t.Errorf("after an error of emit: %v", err)
	}
	if err := logslice.Map(t.Context(), h, func(*logslice.Session) (int, error) { return 0, full }, func(int) error { return nil }); !errors.Is(err, full) {
		t.Errorf("after an error of work: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := logslice.Map(ctx, h, work, func(int) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
	h = openText(t, text)
	if _, err := h.Find(ctx, logslice.WordEvent("tool")); !errors.Is(err, context.Canceled) {
		t.Errorf("Find after cancelling: %v", err)
	}
	checkFinds(t, h, logslice.Event{Line: 3000}, 3000) // no half-built index was kept
}

// BenchmarkShapes reads the inputs on which a slip would be quadratic.
func BenchmarkShapes(b *testing.B) {
	folder, turn := b.TempDir(), callLine("s", "pay", "{}")+`{"role":"tool","tool_call_id":"id-pay","content":"paid"}`+"\n"
	for i := range 10_000 {
		write(b, folder, fmt.Sprint(i), turn)
	}
	mixed, _ := interleaved(5000, 20_000)
	for name, path := range map[string]string{
		"10000 files": folder,
		"20000 calls": write(b, b.TempDir(), "log", strings.Repeat(turn, 20_000)),
		"interleaved": write(b, b.TempDir(), "log", mixed),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				sessionsOf(b, open(b, path))
			}
		})
	}
}
