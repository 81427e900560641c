package hunt_test

import (
	"os"
	"testing"

	"agenttracer/hunt"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

func BenchmarkHuntOfRealLogs(b *testing.B) {
	paths := []string{"../../shared/samples/codex", "../../shared/samples/claude"}
	if _, err := os.Stat(paths[0]); err != nil {
		b.Skip("no real logs beside the project")
	}
	for b.Loop() {
		h, err := logslice.Open(b.Context(), paths, formats.All())
		if err != nil {
			b.Fatal(err)
		}
		if _, err := hunt.Hunt(b.Context(), h, hunt.Query{Indicators: []string{"cache.example"}}, traceback.Options{}); err != nil {
			b.Fatal(err)
		}
		b.SetBytes(h.Stats().Bytes)
	}
}
