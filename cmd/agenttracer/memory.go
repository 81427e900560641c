package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	gcPercent = 250
	// firstPercent puts the first collection at 48 MiB: the runtime scales 4 MiB by it.
	firstPercent = 1200
	// softLimit leaves room, within 256 MB, for the program's code and for what
	// is allocated while a collection runs.
	softLimit = 192 << 20
)

// tuneCollector trades memory for time while memory is plentiful: most runs are
// over before a collection is worth its cost. The user's own settings win.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		if len(os.Args) > 1 && os.Args[1] == "scan" { // other commands are too short to gain
			preferHugePages()
		}
		debug.SetGCPercent(firstPercent)
		limitMemory(softLimit)
	}
}

// limitMemory sets the soft limit, and retunes the collector after its next run.
// A fixed limit would have the collector run without pause on a huge session.
func limitMemory(limit int64) {
	debug.SetMemoryLimit(limit)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		debug.SetGCPercent(gcPercent)
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		limitMemory(max(softLimit, int64(live[0].Value.Uint64())*7/4))
	}, struct{}{})
}
