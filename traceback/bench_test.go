package traceback_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"agenttracer/internal/bench/shape"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

// sharedLogs returns paths beneath the folder of sample logs, or skips.
func sharedLogs(b *testing.B, names ...string) []string {
	b.Helper()
	var paths []string
	for _, name := range names {
		path := filepath.Join("..", "..", "shared", name)
		if _, err := os.Stat(path); err != nil {
			b.Skip("no sample logs beside the project")
		}
		paths = append(paths, path)
	}
	return paths
}

func benchmarkScan(b *testing.B, paths ...string) {
	b.ReportAllocs()
	for b.Loop() {
		h, err := logslice.Open(b.Context(), paths, formats.All())
		if err == nil {
			err = traceback.Scan(b.Context(), h, traceback.Options{}, func(traceback.Report) error { return nil })
		}
		if err != nil {
			b.Fatal(err)
		}
		b.SetBytes(h.Stats().Bytes)
	}
}

func BenchmarkScanCodingSessions(b *testing.B) {
	benchmarkScan(b, sharedLogs(b, "samples/codex", "samples/claude")...)
}

func BenchmarkScanHistory(b *testing.B) { benchmarkScan(b, sharedLogs(b, "corpus/history.jsonl")...) }

func BenchmarkScanCases(b *testing.B) { benchmarkScan(b, "../testdata/training/scenarios") }

// BenchmarkScanShapes shows work that is not linear as a fall in MB/s from a
// shape's smaller size to its larger.
func BenchmarkScanShapes(b *testing.B) {
	for _, s := range shape.All() {
		for _, size := range []int{s.Large / 8, s.Large} {
			b.Run(fmt.Sprint(s.Name, "/", size), func(b *testing.B) {
				dir := b.TempDir()
				if err := s.Write(dir, size); err != nil {
					b.Fatal(err)
				}
				benchmarkScan(b, dir)
			})
		}
	}
}

func BenchmarkTraceExample(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		h, err := logslice.Open(b.Context(), []string{"../testdata/release-page.jsonl"}, formats.All())
		if err == nil {
			_, err = traceback.Trace(b.Context(), h, logslice.WordEvent("clear_working_memory"), traceback.Options{})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
