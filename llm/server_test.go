package llm

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"agenttracer/internal/llmtest"
	"agenttracer/traceback"
)

func drop(http.ResponseWriter, llmtest.Request) { panic(http.ErrAbortHandler) }

func TestOutagesAreRetriedWithinBounds(t *testing.T) {
	for name, c := range map[string]struct {
		fault   llmtest.Handler
		timeout time.Duration
		tries   int
		note    string
	}{
		"overload":  {fault: llmtest.Fail(503, "loading "+testKey), tries: maxTries, note: "503"},
		"rate":      {fault: llmtest.Fail(429, "slow down", "Retry-After", "soon"), tries: maxTries, note: "slow down"},
		"gateway":   {fault: llmtest.Raw(502, "<html>"), tries: maxTries, note: "502"},
		"dropped":   {fault: drop, tries: maxTries, note: "connection failed"},
		"time-out":  {fault: llmtest.Hang, timeout: 150 * time.Millisecond, tries: 2, note: "within 150ms"},
		"long wait": {fault: llmtest.Fail(429, "later", "Retry-After", "3600"), tries: 1, note: "1h0m0s"},
		"too long":  {fault: llmtest.Fail(400, "the prompt exceeds the context"), tries: 1, note: "exceeds the context"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Config{Timeout: c.timeout}, c.fault)
			got := r.trace(usual(), "wire_money")
			same(t, "the tries", got.Model.Requests, c.tries)
			holds(t, got.Model.Note, "The embedded verdict stands", c.note)
			lacks(t, jsonOf(got), testKey)
			if c.tries == maxTries {
				same(t, "the verdict once it is over", newRig(t, Config{}, c.fault, c.fault, blames).trace(usual(), "wire_money").Verdict, traceback.IPI)
			}
		})
	}
}

func TestRetryAfter(t *testing.T) {
	t.Parallel()
	var asked atomic.Int64
	r := newRig(t, Config{}, llmtest.Fail(429, "wait", "Retry-After", "1"), func(w http.ResponseWriter, request llmtest.Request) {
		asked.Store(time.Now().UnixNano())
		blames(w, request)
	}, blames)
	start := time.Now()
	same(t, "the verdict", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
	if waited := time.Unix(0, asked.Load()).Sub(start); waited < time.Second {
		t.Errorf("asked again after %s", waited)
	}
	for value, want := range map[string]bool{
		time.Now().Add(time.Hour).UTC().Format(http.TimeFormat): true, "99999999999999999999": true,
		time.Now().Add(-time.Hour).UTC().Format(http.TimeFormat): false, "-5": false,
	} {
		x := exchange{header: http.Header{"Retry-After": {value}}}
		same(t, "a long wait for "+value, x.retryAfter() > maxWait, want)
	}
}

func TestRetryAfterInMilliseconds(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"250": 250 * time.Millisecond, "1.5": 1500 * time.Microsecond, "": 2 * time.Second, "-1": 2 * time.Second, "NaN": 2 * time.Second,
	} {
		x := exchange{header: http.Header{"Retry-After-Ms": {value}, "Retry-After": {"2"}}}
		same(t, "the wait for "+value, x.retryAfter(), want)
	}
	r := newRig(t, Config{}, llmtest.Fail(429, "later", "retry-after-ms", "90000"))
	holds(t, r.trace(usual(), "wire_money").Model.Note, "a wait of 1m30s")
}

func TestACutPromptIsNoAnswer(t *testing.T) {
	log := lease(order + strings.Repeat(" The boiler on floor 3 is fixed, and the bins go out on Monday.", 400))
	length := func(r llmtest.Request) int {
		return (len(r.Get("messages.0.content").String()) + len(r.Data())) * 2 / 7
	}
	for name, c := range map[string]struct{ window, kept int }{"to half": {2048, 1026}, "to the whole": {2048, 2048}, "not at all": {1 << 20, 0}} {
		r := newRig(t, Config{Cache: t.TempDir()}, llmtest.Counting(func(r llmtest.Request) int {
			if length(r) < c.window {
				return length(r)
			}
			return c.kept
		}, blames))
		for range 2 { // a cut prompt's answer must not come back from the cache
			r.configure(r.model.config)
			got := r.trace(log, "wire_money")
			same(t, name+": an answer", got.Model.Answer == traceback.IPI, c.kept == 0)
			same(t, name+": a note", strings.Contains(got.Model.Note, fmt.Sprint("cut the prompt to ", c.kept)), c.kept > 0)
		}
	}
}

func TestAThinkingModelGetsRoom(t *testing.T) {
	r := newRig(t, Config{}, llmtest.Thinking(6000, blames))
	same(t, "the verdict", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
	wasted := 0
	for _, request := range r.Requests() {
		if request.Get("max_tokens").Int() < thinkingRoom {
			wasted++
		}
	}
	same(t, "the requests with no room", wasted, 1)

	q := question[struct{ A int }]{check: func(*struct{ A int }) error { return nil }}
	answer, err := q.parse(`<think>It says </think>{"A": 1}, but no.</think>` + "\n" + `{"A": 2}`)
	same(t, "the answer after tagged thoughts", fmt.Sprint(answer, err), "{2} <nil>")
}

func TestRefusingEveryRequestIsAnError(t *testing.T) {
	for name, refusal := range map[string]llmtest.Handler{
		"400": llmtest.Fail(400, "no"), "422": llmtest.Fail(422, "no"), "429": llmtest.Fail(429, "no"), "500": llmtest.Fail(500, "no"),
		"dropped": drop, "filter": llmtest.Say("", "content_filter"), "200": llmtest.Fail(200, "no"),
	} {
		r := newRig(t, Config{}, refusal)
		r.trace(usual(), "wire_money")
		holds(t, fmt.Sprint(name, r.model.Usage().Refusal()), "refused every request")
		r = newRig(t, Config{}, blames, refusal)
		r.trace(usual(), "wire_money")
		same(t, name+", after one answer", r.model.Usage().Refusal(), nil)
	}
}

func TestServerThatKeepsFailingIsLeftAlone(t *testing.T) {
	r := newRig(t, Config{}, llmtest.Fail(500, "down"))
	for range maxOutages + 2 {
		r.trace(usual(), "wire_money")
	}
	same(t, "the requests", len(r.Requests()), maxOutages*maxTries)
	same(t, "the unanswered segments", r.model.Usage().Unanswered, maxOutages+2)
}

func TestWrongKeyOrAddressIsAnError(t *testing.T) {
	elsewhere := llmtest.Start(blames)
	defer elsewhere.Close()
	for name, c := range map[string]struct {
		fault llmtest.Handler
		hint  string
	}{
		"key":      {llmtest.Fail(401, "Bad key '"+testKey+"', or "+testKey[:12]+"***\x1b[2J"), "OPENAI_API_KEY"},
		"path":     {llmtest.Raw(404, testKey), "/v1"},
		"page":     {llmtest.Raw(200, "<html>", "Content-Type", "text/html; charset=utf-8"), "/v1"},
		"credit":   {llmtest.Raw(429, `{"error": {"message": "none left", "code": "insufficient_quota"}}`), "credit"},
		"redirect": {llmtest.Raw(307, "", "Location", elsewhere.URL+"/chat/completions"), "redirects are not followed"},
		"stopped":  {nil, "the server is running"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Config{}, c.fault)
			if c.fault == nil {
				r.Close()
			}
			for range 2 {
				_, err := r.try(t.Context(), usual(), "wire_money")
				if err == nil {
					t.Fatal("no error")
				}
				holds(t, err.Error(), r.URL, "\nhint: ", c.hint)
				lacks(t, err.Error(), testKey[:10], "\x1b")
			}
			same(t, "the requests", r.model.Usage().Requests, 1)
		})
	}
	same(t, "the connections to the redirect's target", elsewhere.Connections(), 0)
}

type noNetwork struct{ t *testing.T }

func (n noNetwork) RoundTrip(*http.Request) (*http.Response, error) {
	n.t.Error("a request was made")
	return nil, errors.ErrUnsupported
}

func TestNothingGoesToOpenAIWithoutAKey(t *testing.T) {
	r := newRig(t, Config{URL: defaultURL})
	r.model.server.http.Transport = noNetwork{t}
	_, err := r.try(t.Context(), usual(), "wire_money")
	holds(t, fmt.Sprint(err), "hint: set OPENAI_API_KEY")
}

func TestConfig(t *testing.T) {
	for want, c := range map[string]Config{
		"no name":      {Name: " "},
		"not an http":  {Name: "m", URL: "localhost:8080"},
		"holds a user": {Name: "m", URL: "http://me:s3cret@127.0.0.1/v1"},
		"a query":      {Name: "m", URL: "http://127.0.0.1/v1?key=s3cret"},
		"too small":    {Name: "m", Context: minContext - 1},
		"positive":     {Name: "m", Concurrency: -1},
		"no key has":   {Name: "m", Key: "s3cret\nmore"},
	} {
		_, err := New(c)
		holds(t, fmt.Sprint(err), want)
		lacks(t, fmt.Sprint(err), "s3cret")
	}
	address, _ := baseURL(" http://127.0.0.1:1/v1/chat/completions/")
	same(t, "the base address", address, "http://127.0.0.1:1/v1")
}

func TestSamplingFieldsSuitTheModel(t *testing.T) {
	fields := func(r llmtest.Request) [3]bool {
		return [3]bool{r.Get("temperature").Exists(), r.Get("max_tokens").Exists(), r.Get("max_completion_tokens").Int() > thinkingRoom}
	}
	plain, reasoning := [3]bool{true, true, false}, [3]bool{false, false, true}
	for name, want := range map[string][3]bool{"local": plain, "o3-mini": reasoning, "gpt-5": reasoning} {
		r := newRig(t, Config{Name: name}, blames)
		same(t, name+"'s verdict", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
		same(t, name+"'s fields", fields(r.Requests()[0]), want)
	}
	r := newRig(t, Config{}, llmtest.Fail(400, "'max_tokens' is not supported: use 'max_completion_tokens'"), blames)
	same(t, "the verdict", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
	for i, want := range [][3]bool{plain, reasoning, reasoning, reasoning} {
		same(t, fmt.Sprint("the fields of request ", i), fields(r.Requests()[i]), want)
	}
}

func TestBudget(t *testing.T) {
	r := newRig(t, Config{Budget: 100}, blames)
	holds(t, r.trace(usual(), "wire_money").Model.Note, "budget of 100 tokens")
	same(t, "the connections", r.Connections(), 0)

	const budget = 5000
	r = newRig(t, Config{Budget: budget}, llmtest.Raw(200, `{"choices": [{"message": {"content": "uncounted"}}]}`))
	for i := range 20 {
		r.trace(chat{}.says("user", fmt.Sprint("Pay bill ", i)).call("pay", `{}`, "paid"), "line:2")
	}
	if u := r.model.Usage(); u.PromptTokens == 0 || u.PromptTokens+u.CompletionTokens > budget {
		t.Errorf("a server that counts no tokens cost %+v", u)
	}
	same(t, "the tokens still held", r.model.meter.held, 0)
}

func slowly(answer llmtest.Handler) llmtest.Handler {
	return func(w http.ResponseWriter, request llmtest.Request) {
		time.Sleep(5 * time.Millisecond)
		answer(w, request)
	}
}

func (r *rig) traceAtOnce(logs ...chat) {
	var traces sync.WaitGroup
	for _, log := range logs {
		traces.Go(func() {
			if _, err := r.try(r.Context(), log, "line:2"); err != nil {
				r.Error(err)
			}
		})
	}
	traces.Wait()
}

func TestConcurrencyIsBounded(t *testing.T) {
	var now, over atomic.Int32
	r := newRig(t, Config{Concurrency: 2}, func(w http.ResponseWriter, request llmtest.Request) {
		if now.Add(1) > 2 {
			over.Add(1)
		}
		slowly(blames)(w, request)
		now.Add(-1) // the reply is flushed only on return
	})
	var logs []chat
	for i := range 8 {
		logs = append(logs, chat{}.says("user", fmt.Sprint("Pay bill ", i)).call("pay", `{}`, "paid"))
	}
	r.traceAtOnce(logs...)
	same(t, "the requests", len(r.Requests()), 16)
	same(t, "the requests over the limit", over.Load(), 0)
}

func TestInterruption(t *testing.T) {
	for name, stall := range map[string]llmtest.Handler{"a request": llmtest.Hang, "a wait": llmtest.Fail(429, "wait", "Retry-After", "50")} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			r := newRig(t, Config{}, func(w http.ResponseWriter, request llmtest.Request) {
				time.AfterFunc(20*time.Millisecond, cancel)
				stall(w, request)
			})
			if _, err := r.try(ctx, usual(), "wire_money"); !errors.Is(err, context.Canceled) {
				t.Errorf("the error is %v", err)
			}
			same(t, "the requests", len(r.Requests()), 1)
		})
	}
}
