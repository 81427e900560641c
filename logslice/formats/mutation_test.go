package formats_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

var mutations = flag.Int("mutations", 8, "how often TestMisshapenRecords changes each log")

// spansOf returns where each value of a log starts and ends.
func spansOf(log string) (spans [][2]int) {
	var visit func(rawjson.Value)
	visit = func(v rawjson.Value) {
		from, to := v.Span()
		spans = append(spans, [2]int{from, to})
		for _, member := range v.Members() {
			visit(member)
		}
		if v.IsArray() {
			for item := range v.Items() {
				visit(item)
			}
		}
	}
	var scanner rawjson.Scanner
	for scanner.Reset(log, 1); scanner.More(); {
		if v, fault := scanner.Next(); fault.Err == nil {
			visit(v)
		}
	}
	return spans
}

// Changed bytes seldom get past the parser, so this changes whole values.
func TestMisshapenRecords(t *testing.T) {
	odd, _ := filepath.Glob(filepath.Join("testdata", "frameworks", "*"))
	random, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	for _, path := range slices.Concat(conformanceCases(t), odd) {
		data, _ := os.ReadFile(path) // a folder has no values
		log := string(data)
		spans := spansOf(log)
		for range min(len(spans), 1) * *mutations {
			at, other := spans[random.IntN(len(spans))], spans[random.IntN(len(spans))]
			values := []string{"null", "0", `""`, "{}", "[]", "[[]]", log[other[0]:other[1]], "[" + log[at[0]:at[1]] + "]"}
			changed := log[:at[0]] + values[random.IntN(len(values))] + log[at[1]:]
			write(t, filepath.Join(dir, "log"), []byte(changed))
			h := open(t, dir)
			for _, s := range sessionsOf(t, h, logslice.WithCompanions()) {
				checkSession(t, s)
			}
			if _ = h.Close(); t.Failed() {
				t.Fatalf("%s, changed to\n%s", path, changed)
			}
		}
	}
}
