package command

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
)

type sampleCall struct{ tool, arguments, cwd string }

// sampleCalls gathers the calls of the real, harmless sessions, whatever their format.
func sampleCalls(tb testing.TB) []sampleCall {
	const root = "../../../shared/samples"
	if _, err := os.Stat(root); err != nil {
		tb.Skip("no sample sessions")
	}
	var calls []sampleCall
	seen, cwd := map[string]bool{}, ""
	var walk func(v gjson.Result)
	walk = func(v gjson.Result) {
		if dir := v.Get("cwd").Str; dir != "" {
			cwd = dir
		}
		arguments := v.Get("[arguments,input,args].0")
		if name, id := v.Get("name").Str, v.Get("[call_id,id].0").Str; name != "" && id != "" && arguments.Exists() {
			if !seen[id] {
				seen[id], calls = true, append(calls, sampleCall{name, arguments.String(), cwd})
			}
			return
		}
		for _, child := range v.ForEach {
			if child.Type == gjson.JSON {
				walk(child)
			}
		}
	}
	err := filepath.WalkDir(root+"/", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.Contains(filepath.Ext(file), ".json") || strings.Contains(file, "otel") {
			return err
		}
		content, err := os.ReadFile(file)
		cwd = ""
		gjson.ForEachLine(string(content), func(record gjson.Result) bool { walk(record); return true })
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return calls
}

// With -v, this lists each operation that is not routine.
func TestRealWorkIsRoutine(t *testing.T) {
	calls := sampleCalls(t)
	known, notable := 0, 0
	for _, call := range calls {
		ops, ok := Default().Call(call.tool, call.arguments, Env{Cwd: call.cwd})
		if !ok {
			if !strings.Contains(call.tool, "__") {
				t.Errorf("%s is not recognised", call.tool)
			}
			continue
		}
		known++
		routine := true
		for _, op := range ops {
			if !op.Routine {
				routine = false
				t.Logf("%s %v %q %.160q", op.Name, op.Effects.Names(), op.Values(operation.Output), op.Text)
			}
		}
		if !routine {
			notable++
		}
	}
	t.Logf("%d calls, %d recognised, %d not routine", len(calls), known, notable)
	if known < 1000 || notable*100 > known*5 {
		t.Errorf("%d of %d calls are not routine; want at most 5%% of at least 1000", notable, known)
	}
}

func BenchmarkSamples(b *testing.B) {
	calls := sampleCalls(b)
	for b.Loop() {
		for _, call := range calls {
			Default().Call(call.tool, call.arguments, Env{Cwd: call.cwd})
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			load()
		}
	})
	b.Run("first call", func(b *testing.B) {
		for b.Loop() {
			load().Call("Bash", `{"command":"git log -n $N > out.txt"}`, Env{})
		}
	})
}
