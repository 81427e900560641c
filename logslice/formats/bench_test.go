package formats_test

import (
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// BenchmarkTrace is the reading that a trace does: a log followed by a long history.
func BenchmarkTrace(b *testing.B) {
	paths := []string{shared(b, "samples/codex/codex-0.66-short.jsonl"), shared(b, "corpus/history.jsonl")}
	for name, words := range map[string][]string{"rare": {"shell", "mkdir"}, "common": {"send_email"}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h, err := logslice.Open(b.Context(), paths, formats.All())
				if err != nil {
					b.Fatal(err)
				}
				matches, err := h.Find(b.Context(), logslice.WordEvent(words...))
				if err != nil {
					b.Fatal(err)
				}
				if _, err := h.Load(b.Context(), matches[len(matches)-1].Session); err != nil {
					b.Fatal(err)
				}
				b.SetBytes(h.Stats().Bytes)
			}
		})
	}
}

// BenchmarkSearchAgain searches a history whose index is already built.
func BenchmarkSearchAgain(b *testing.B) {
	h := open(b, shared(b, "corpus/history.jsonl"))
	b.SetBytes(h.Stats().Bytes)
	for b.Loop() {
		if _, err := logslice.Join(h).Search(b.Context(), logslice.WordEvent("no_such_tool", "XY12345")); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkMap is the reading that a scan does.
func BenchmarkMap(b *testing.B) {
	for name, paths := range map[string][]string{
		"coding":   {shared(b, "samples/codex"), shared(b, "samples/claude")},
		"history":  {shared(b, "corpus/history.jsonl")},
		"projects": {shared(b, "field/projects/logs")},
		"runs":     {shared(b, "corpus/agentdyn")},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h, err := logslice.Open(b.Context(), paths, formats.All())
				if err == nil {
					err = logslice.Map(b.Context(), h, decodeAll, func(int) error { return nil })
				}
				if err != nil {
					b.Fatal(err)
				}
				b.SetBytes(h.Stats().Bytes)
			}
		})
	}
}

func decodeAll(s *logslice.Session) (size int, _ error) {
	for i := range s.Entries {
		size += len(s.Entries[i].Text.String())
	}
	return size, nil
}
