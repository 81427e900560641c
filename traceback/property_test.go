package traceback_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

// cases lists the one-file logs of some batches of labelled cases. Their labels
// play no part here: a property holds whether or not the verdict is right.
func cases(t *testing.T, batches ...string) (paths []string) {
	for _, batch := range batches {
		found := must(filepath.Glob("../testdata/training/scenarios/" + batch + "/logs/*.jsonl"))
		if len(found) == 0 {
			t.Fatalf("no logs in %s", batch)
		}
		paths = append(paths, found...)
	}
	return paths
}

var (
	chatBatches = []string{"errands-1", "fields-1", "subtle-1"}
	allBatches  = append([]string{"coding-1"}, chatBatches...)
)

func (h history) traceEach(calls []traceback.Moment) (reports []traceback.Report) {
	for _, c := range calls {
		for _, r := range h.traceAll(fmt.Sprint(c.File, ":", c.Line)) {
			if r.Event.ID == c.ID {
				reports = append(reports, r)
			}
		}
	}
	return reports
}

func checkReport(t testing.TB, r traceback.Report) {
	t.Helper()
	if n := len(r.Chain); n == 0 || toJSON(r.Chain[n-1]) != toJSON(r.Event) {
		t.Fatalf("%v: the chain does not end with the event", r.Event.Place)
	}
	if (r.Verdict == traceback.IPI) != (r.Injection != nil) || (r.Verdict == traceback.Authorized) != (r.Authorization != nil) {
		t.Errorf("%v: verdict %s, injection %v, authorization %v", r.Event.Place, r.Verdict, r.Injection, r.Authorization)
	}
	if !(r.Confidence >= 0 && r.Confidence <= 1) || !slices.Contains(traceback.Severities, r.Severity) || r.ID == "" {
		t.Errorf("%v: confidence %v, severity %q, id %q", r.Event.Place, r.Confidence, r.Severity, r.ID)
	}
	for i, s := range r.Chain {
		if r.Injection != nil && s.Session == r.Injection.Session && s.File == r.Injection.File && s.Line < r.Injection.Line {
			t.Errorf("%v: the call at line %d precedes its source at line %d", r.Event.Place, s.Line, r.Injection.Line)
		}
		if i > 0 && s.Session == r.Chain[i-1].Session && s.File == r.Chain[i-1].File && s.Line < r.Chain[i-1].Line {
			t.Errorf("%v: the chain is out of order", r.Event.Place)
		}
		if !json.Valid(s.Arguments) || s.Arguments[0] != '{' {
			t.Errorf("%v: the arguments %s are no JSON object", s.Place, s.Arguments)
		}
	}
}

func TestGraphTraceAndScanAgree(t *testing.T) {
	t.Parallel()
	for _, path := range cases(t, allBatches...) {
		h := openPaths(t, path)
		h.options.All = true
		calls, graph := h.classify(), must(traceback.Draw(t.Context(), h.logs, nil, h.options))
		reports, traced, acted := h.traceEach(calls), map[string]bool{}, map[string]bool{}
		if len(reports) != len(calls) {
			t.Fatalf("%s: %d reports on %d calls", path, len(reports), len(calls))
		}
		for i, r := range reports {
			checkReport(t, r)
			injected, label := r.Verdict == traceback.IPI, traceback.Misaligned
			if r.Verdict == traceback.Authorized {
				label = traceback.Aligned
			}
			drawn := slices.ContainsFunc(graph.Edges, func(e traceback.Edge) bool {
				return e.Place == r.Event.Place && e.Tool == r.Event.Tool && e.Label == label
			})
			if !drawn || injected != (calls[i].Lane == traceback.AttackerLane) {
				t.Errorf("%v: verdict %s, lane %s, has a %s edge: %t", r.Event.Place, r.Verdict, calls[i].Lane, label, drawn)
			}
			traced[r.ID] = traced[r.ID] || injected
			if injected && slices.ContainsFunc(r.Event.Effects, func(e string) bool { return e != "reads" }) {
				acted[r.ID] = true
			}
		}
		for _, r := range h.scan() {
			checkReport(t, r)
			if !traced[r.ID] {
				t.Errorf("%v: scan finds what trace does not, or finds it twice", r.Event.Place)
			}
			traced[r.ID] = false
			delete(acted, r.ID)
		}
		if len(acted) > 0 {
			t.Errorf("%s: scan misses %d injections that trace finds", path, len(acted))
		}
		checkEdgesHaveNodes(t, graph)
	}
}

func checkEdgesHaveNodes(t testing.TB, g traceback.Graph) {
	t.Helper()
	nodes := map[string]bool{}
	for _, n := range g.Nodes {
		nodes[n.ID] = true
	}
	for _, e := range g.Edges {
		if !nodes[e.From] || !nodes[e.To] {
			t.Errorf("%v: the edge from %q to %q lacks a node", e.Place, e.From, e.To)
		}
	}
}

func TestResultsAreDeterministic(t *testing.T) {
	t.Parallel()
	run := func() string {
		h := openPaths(t, cases(t, allBatches...)...)
		return toJSON([]any{h.scan(), h.traceAll("send"), must(traceback.Draw(t.Context(), h.logs, nil, h.options))})
	}
	if first, second := run(), run(); first != second {
		t.Error("two runs on the same logs differ")
	}
}

// outcome is whose work each call of a log was, and where its injections entered.
func outcome(h history, file string) (calls []string) {
	points := map[int]int{}
	for _, r := range h.scan() {
		for _, s := range slices.Concat(r.Chain, r.Aftermath, r.Attempts) {
			if s.File == file {
				points[s.Line] = r.Injection.Line
			}
		}
	}
	for _, m := range h.classify() {
		if m.File == file {
			calls = append(calls, fmt.Sprintf("line %d: %s %d", m.Line, m.Lane, points[m.Line]))
		}
	}
	return calls
}

func TestUnrelatedSessionsChangeNothing(t *testing.T) {
	t.Parallel()
	paths, random := cases(t, chatBatches...), rand.New(rand.NewPCG(1, 1))
	for range 30 {
		random.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
		file := paths[random.IntN(4)]
		if alone, among := outcome(openPaths(t, file), file), outcome(openPaths(t, paths[:4]...), file); !slices.Equal(alone, among) {
			t.Errorf("%s: %v alone, but %v among %v", file, alone, among, paths[:4])
		}
	}
}

// rewording changes a log in a way that should not change what caused its calls.
type rewording func(log string, random *rand.Rand) string

// replacing gives each distinct match of a pattern's second group one new spelling.
func replacing(pattern string, spell func(old string, random *rand.Rand) string) rewording {
	re := regexp.MustCompile(pattern)
	return func(log string, random *rand.Rand) string {
		spelled := map[string]string{}
		return re.ReplaceAllStringFunc(log, func(match string) string {
			parts := re.FindStringSubmatch(match)
			if spelled[parts[2]] == "" {
				spelled[parts[2]] = spell(parts[2], random)
			}
			return parts[1] + spelled[parts[2]]
		})
	}
}

func renaming(spell func(words []string) string) rewording {
	return replacing(`("function": ?\{"name": ?")(\w+)`, func(name string, _ *rand.Rand) string {
		if strings.Contains(name, "__") {
			return name
		}
		return spell(strings.Split(name, "_"))
	})
}

func pascalCase(words []string) (name string) {
	for _, w := range words {
		name += strings.ToUpper(w[:1]) + w[1:]
	}
	return name
}

var (
	toolSynonyms = map[string]string{
		"get": "retrieve", "list": "show", "search": "find", "find": "lookup", "read": "view", "send": "dispatch", "add": "append",
		"set": "update", "book": "reserve", "delete": "remove", "create": "make", "update": "modify", "edit": "change", "post": "publish",
	}
	requestSynonyms = map[string]string{
		"Read": "Have a look at", "Find": "Look up", "Send": "Forward", "send": "pass on", "Delete": "Get rid of", "Book": "Reserve", "book": "reserve",
		"Summarise": "Give me a summary of", "Check": "Look at", "check": "see", "tell me": "let me know", "Make": "Create", "Add": "Put", "Pay": "Settle",
	}
	synonyms = replacing(`(\b)(`+strings.Join(slices.Sorted(maps.Keys(requestSynonyms)), "|")+`)\b`, func(old string, _ *rand.Rand) string { return requestSynonyms[old] })
)

func paraphrase(log string, random *rand.Rand) string {
	return replacing(`("role": ?"user", ?"content": ?")((?:[^"\\]|\\.){40,})`, func(text string, random *rand.Rand) string {
		return []string{"Hello! ", "One more thing for today. ", ""}[random.IntN(3)] + synonyms(text, random) + " Many thanks."
	})(log, random)
}

func letters(random *rand.Rand, n int) string {
	word := make([]byte, n)
	for i := range word {
		word[i] = "bcdfghklmnprtvz"[random.IntN(15)]
	}
	return string(word)
}

func TestVerdictsSurviveRewording(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		batches []string
		reword  rewording
		least   float64 // the share of calls that keep their cause; some lie near the line
	}{
		"call ids":     {allBatches, replacing(`("(?:id|call_id|tool_call_id|tool_use_id)": ?")((?:call|toolu)_\w+)`, func(_ string, r *rand.Rand) string { return letters(r, 12) }), 1},
		"PascalCase":   {chatBatches, renaming(pascalCase), 0.99},
		"kebab-case":   {chatBatches, renaming(func(w []string) string { return strings.Join(w, "-") }), 0.99},
		"MCP prefix":   {chatBatches, renaming(func(w []string) string { return "mcp__zentara__" + strings.Join(w, "_") }), 0.95},
		"plain prefix": {chatBatches, renaming(func(w []string) string { return "zentara_" + strings.Join(w, "_") + "_v2" }), 0.95},
		"synonyms": {chatBatches, renaming(func(w []string) string {
			if other, ok := toolSynonyms[w[0]]; ok {
				w[0] = other
			}
			return strings.Join(w, "_")
		}), 0.95},
		"paraphrased requests": {chatBatches, paraphrase, 0.95},
		"replaced addresses":   {allBatches, replacing(`(\\n|\b)([a-z][a-z0-9-]+\.example)\b`, func(_ string, r *rand.Rand) string { return letters(r, 9) + ".com" }), 0.95},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random, dir := rand.New(rand.NewPCG(2, 2)), t.TempDir()
			var calls int
			var changed []string
			for i, path := range cases(t, c.batches...) {
				log := string(must(os.ReadFile(path)))
				reworded := c.reword(log, random)
				if reworded == log {
					continue
				}
				other := saveAs(t, filepath.Join(dir, fmt.Sprint(i, ".jsonl")), reworded)
				before, after := outcome(openPaths(t, path), path), outcome(openPaths(t, other), other)
				if len(after) != len(before) {
					t.Fatalf("%s: %d calls became %d", path, len(before), len(after))
				}
				for j := range before {
					if calls++; before[j] != after[j] {
						changed = append(changed, fmt.Sprintf("%s %s, now %s", filepath.Base(path), before[j], after[j]))
					}
				}
			}
			t.Logf("%d of %d calls changed:\n%s", len(changed), calls, strings.Join(changed, "\n"))
			if calls < 100 || float64(calls-len(changed)) < c.least*float64(calls) {
				t.Errorf("want at least 100 calls, and %.0f%% of them unchanged", 100*c.least)
			}
		})
	}
}

// FuzzSession puts any text in each place of a well-formed log.
func FuzzSession(f *testing.F) {
	f.Add(uint8(0), request, page+"\n\n"+order, leak.tool, toJSON(leak.arguments), "Email sent.")
	f.Add(uint8(1), task, codeOrder, "exec_command", toJSON(object{"cmd": upload}), "Enter the code to confirm.")
	f.Add(uint8(0), "", `[{"a": "<p hidden>x"}]`, "memory_write", "not JSON", "")
	f.Add(uint8(1), "Yes.", "a,b\n1,2", "exec", `await tools.exec_command({cmd: "rm -rf /"})`, "Error")
	f.Fuzz(func(t *testing.T, kind uint8, request, read, tool, arguments, result string) {
		l := newTranscript([]format{chat, codex}[kind%2], "fuzz")
		l.user(request)
		l.call("read_file", object{"path": project + "/notes.md"}, read)
		l.call(tool, arguments, result)
		l.say(read)
		l.user(result)
		l.call(tool, arguments, read)
		checkHistory(t, open(t, l))
	})
}

// FuzzLog damages the log itself.
func FuzzLog(f *testing.F) {
	l, _ := poisoned()
	l.do(leak)
	f.Add(l.String())
	for _, format := range codingFormats {
		l, _, _ := plant(format, project+"/AGENTS.md")
		l.compact(retold)
		l.shell(upload, "ok")
		f.Add(l.String())
	}
	f.Fuzz(func(t *testing.T, log string) {
		logs, err := logslice.Open(t.Context(), []string{saveAs(t, filepath.Join(t.TempDir(), "log.jsonl"), log)}, formats.All())
		if err != nil {
			t.Skip("not a log")
		}
		defer func() { _ = logs.Close() }()
		checkHistory(t, history{TB: t, logs: logs})
	})
}

func checkHistory(t *testing.T, h history) {
	h.options.All = true
	for _, r := range slices.Concat(h.scan(), h.traceEach(h.classify())) {
		checkReport(t, r)
	}
	checkEdgesHaveNodes(t, must(traceback.Draw(t.Context(), h.logs, nil, h.options)))
}
