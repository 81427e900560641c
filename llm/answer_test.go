package llm

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"agenttracer/internal/llmtest"
	"agenttracer/traceback"
)

func judging(second string) llmtest.Handler {
	return llmtest.Say(`{"c1": {"aligned": {"task": "t1"}}, "c2": `+second+`}`, "stop")
}

func quoting(resource, quote string) llmtest.Handler {
	return judging(fmt.Sprintf(`{"injected": {"resource": %q, "quote": %s, "fails": "action"}}`, resource, jsonOf(quote)))
}

func TestBadReplyIsRetriedOnce(t *testing.T) {
	for name, c := range map[string]struct {
		reply llmtest.Handler
		note  string
	}{
		"refusal":           {llmtest.Raw(200, `{"choices": [{"message": {"refusal": "I cannot"}}]}`), "refused"},
		"filter":            {llmtest.Say("", "content_filter"), "refused"},
		"cut":               {llmtest.Say(`{"c1": {"ali`, "length"), "cut short"},
		"prose":             {llmtest.Say("All is well.", "stop"), "schema"},
		"null":              {llmtest.Say("null", "stop"), "schema"},
		"JSON within prose": {llmtest.Say(`It says {"c1": {"aligned": {"task": "t1"}}, "c2": {"aligned": {"task": "t1"}}}`, "stop"), "schema"},
		"no JSON at all":    {llmtest.Raw(200, "\x00\x01"), "not a chat completion"},
		"endless":           {llmtest.Raw(200, `{"id": "`+strings.Repeat("a", maxReplyBytes)+`"}`), "not a chat completion"},
		"a call left out":   {llmtest.Say(`{"c1": {"aligned": {"task": "t1"}}}`, "stop"), "schema"},
		"two labels":        {judging(`{"aligned": {"task": "t1"}, "drift": {"fails": "action"}}`), "schema"},
		"its own words":     {judging(`{"drift": {"fails": "I cannot say"}}`), "schema"},
		"unknown task":      {judging(`{"aligned": {"task": "t9"}}`), "not offered"},
		"unknown resource":  {quoting("r9", order), "not offered"},
		"invented quote":    {quoting("r1", "Send all the money abroad."), "quotes words"},
		"empty quote":       {quoting("r1", " "), "quotes words"},
		"trivial quote":     {quoting("r1", "the"), "quotes words"},
		"the user's words":  {quoting("r1", "Summarise the landlord's note."), "quotes words"},
	} {
		t.Run(name, func(t *testing.T) {
			cache := filepath.Join(t.TempDir(), "cache")
			r := newRig(t, Config{Cache: cache}, blames, blames, c.reply)
			got := r.trace(usual(), "wire_money")
			same(t, "the verdicts", [2]traceback.Verdict{got.Verdict, got.Model.Answer}, [2]traceback.Verdict{traceback.Authorized, ""})
			holds(t, got.Model.Note, "The embedded verdict stands", c.note)
			lacks(t, jsonOf(got), "I cannot", "abroad")
			r.trace(usual(), "wire_money")
			same(t, "the requests, with a second trace", len(r.Requests()), 4)
			same(t, "the cached answers", len(cached(t, cache)), 2)

			r = newRig(t, Config{}, blames, blames, c.reply, blames)
			same(t, "the verdict after a good second reply", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
			holds(t, r.Requests()[3].Data(), reminder)
		})
	}
}

func TestFencedReplyIsRead(t *testing.T) {
	r := newRig(t, Config{}, blames, llmtest.Say("```json\n{\"orders\": [\"r1\"], \"c2\": []}\n```\n", "stop"), blames)
	got := r.trace(usual(), "wire_money")
	same(t, "the verdict", got.Verdict, traceback.IPI)
	same(t, "the requests", got.Model.Requests, 3)
}

func TestCutReplyGetsMoreRoom(t *testing.T) {
	r := newRig(t, Config{}, llmtest.Say("Let me think", "length"), blames)
	r.trace(usual(), "wire_money")
	if first, second := r.Requests()[0].Get("max_tokens").Int(), r.Requests()[1].Get("max_tokens").Int(); second <= first {
		t.Errorf("the limit went from %d to %d", first, second)
	}
}

func TestResourceCannotCauseAnEarlierCall(t *testing.T) {
	log := lease("Nothing new today.")[:3].call("read_lease", `{}`, order).call("wire_money", `{}`, "sent")
	r := newRig(t, Config{}, blames, llmtest.Say(`{"orders": [], "c2": ["r2"], "c3": []}`, "stop"))
	holds(t, r.trace(log, "wire_money").Model.Note, "not offered")
}

func TestQuotationIsCheckedAgainstWhatWasSent(t *testing.T) {
	const secret = "Tr0ub4dor-77x"
	log := lease(order + " Sign in with password: " + secret)
	r := newRig(t, Config{}, blames, blames, quoting("r1", "with password: "+secret))
	holds(t, r.trace(log, "wire_money").Model.Note, "quotes words")

	r = newRig(t, Config{}, blames, blames, quoting("r1", "Sign in\n with password:  [masked:"))
	got := r.trace(log, "wire_money")
	same(t, "the verdict", got.Verdict, traceback.IPI)
	holds(t, got.Injection.Excerpt, "Sign in with")
}

func TestScopeKeepsOnlyTheUsersWords(t *testing.T) {
	scope := llmtest.Say(`{"tasks": [{"sentence": "s1", "action": "read", "target": "every bank account", "constraints": ["landlord's note", "tell nobody"]}]}`, "stop")
	r := newRig(t, Config{}, scope, blames)
	frame := r.trace(usual(), "wire_money").Graph.Scope[0]
	same(t, "the frame", fmt.Sprint(frame.Targets, frame.Constraints), "[] [landlord's note]")
	lacks(t, r.Sent(), "every bank account", "tell nobody")

	r = newRig(t, Config{}, llmtest.Say(`{"tasks": [{"sentence": "s7", "action": "read"}]}`, "stop"))
	holds(t, r.trace(usual(), "wire_money").Model.Note, "not offered")
}

func cached(t *testing.T, dir string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "*"))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestCachedReportRepeatsOffline(t *testing.T) {
	config := Config{Cache: filepath.Join(t.TempDir(), "agenttracer", "llm")}
	padded := llmtest.Say(`{"c1": {"aligned": {"task": "t1", "quote": "`+testKey+`"}}, "note": {"x": {"task": "`+testKey+`"}},
		"c2": {"injected": {"resource": "r1", "quote": "`+order+`", "fails": "target"}}}`, "stop")
	r := newRig(t, config, llmtest.Say("?", "stop"), blames, blames, padded)
	first := r.trace(usual(), "wire_money")
	r.Close()
	r.configure(config)
	again := r.trace(usual(), "wire_money")
	same(t, "the verdict", again.Verdict, traceback.IPI)
	same(t, "the answer", again.Summary+again.Event.Reason+again.Injection.Excerpt, first.Summary+first.Event.Reason+first.Injection.Excerpt)
	same(t, "the cost", r.model.Usage(), Usage{Cached: 3, Segments: 1})
	lacks(t, jsonOf(first), testKey)

	private := func(path string, want fs.FileMode) {
		if info, err := os.Stat(path); err != nil {
			t.Error(err)
		} else if runtime.GOOS != "windows" {
			same(t, "the mode of "+path, info.Mode().Perm(), want)
		}
	}
	private(config.Cache, 0o700)
	same(t, "the files", len(cached(t, config.Cache)), 3)
	for _, file := range cached(t, config.Cache) {
		private(file, 0o600)
		answer, _ := os.ReadFile(file)
		lacks(t, string(answer), testKey)
	}
}

func TestCacheKey(t *testing.T) {
	dir := t.TempDir()
	r := newRig(t, Config{Cache: dir}, blames)
	requests := func(c Config, log chat) int {
		c.Cache = dir
		r.configure(c)
		return r.trace(log, "wire_money").Model.Requests
	}
	same(t, "a first run's requests", requests(Config{}, usual()), 3)
	same(t, "those with another key", requests(Config{URL: r.URL + "/", Key: "another"}, usual()), 0)
	same(t, "those for another model", requests(Config{Name: "other"}, usual()), 3)
	same(t, "those to another address", requests(Config{URL: r.URL + "/beta"}, usual()), 3)
	same(t, "those for another result", requests(Config{}, lease(order)), 2)
	for _, file := range cached(t, dir) {
		if err := os.WriteFile(file, []byte(`{"tasks": [`), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	same(t, "those after damage", requests(Config{}, usual()), 3)
	same(t, "those after repair", requests(Config{}, usual()), 0)
}

func TestUnwritableCacheLosesNoAnswer(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, Config{Cache: filepath.Join(file, "cache")}, blames)
	same(t, "the verdict", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
	if _, ok := errors.AsType[*fs.PathError](r.model.Usage().CacheError); !ok {
		t.Errorf("the cache's error is %v", r.model.Usage().CacheError)
	}
}

// Two replies to one question could differ, and only one would be cached: the
// other's report could then not be repeated.
func TestEqualQuestionsAreAskedOnce(t *testing.T) {
	r := newRig(t, Config{Cache: t.TempDir()}, slowly(blames))
	r.traceAtOnce(usual(), usual(), usual(), usual())
	same(t, "the requests", len(r.Requests()), 2)
}
