package main

import (
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"agenttracer/internal/llmtest"
)

// modelServers holds each script's latest fake server.
var modelServers sync.Map

// fakeModel is the scripts' "model" command. These start a server at $MODEL:
//
//	model blame TOOL WORDS   finds the tool's calls injected by those words
//	model say TEXT           always replies with that text
//	model fail STATUS        fails, and repeats the key that it was sent
//	model hang               never answers
//
// "model sent" prints what it received, "model await" waits for a request, and
// "model stop" stops it.
func fakeModel(ts *testscript.TestScript, args []string) {
	start := func(handler llmtest.Handler) {
		s := llmtest.Start(handler)
		modelServers.Store(ts, s)
		ts.Defer(s.Close)
		ts.Setenv("MODEL", s.URL)
		for _, name := range []string{"HOME", "LocalAppData"} { // for a cache of the script's own
			ts.Setenv(name, ts.MkAbs("home"))
		}
	}
	latest, _ := modelServers.Load(ts)
	switch s, _ := latest.(*llmtest.Server); args[0] {
	case "blame":
		start(llmtest.Blame(args[1], args[2]))
	case "say":
		start(llmtest.Say(args[1], "stop"))
	case "fail":
		status, err := strconv.Atoi(args[1])
		ts.Check(err)
		start(llmtest.Fail(status, "no luck with "+ts.Getenv("OPENAI_API_KEY")))
	case "hang":
		start(llmtest.Hang)
	case "sent":
		_, err := fmt.Fprintf(ts.Stdout(), "connections: %d\nrequests: %d\n", s.Connections(), len(s.Requests()))
		ts.Check(err)
		for _, r := range s.Requests() {
			_, err := fmt.Fprintf(ts.Stdout(), "authorization: %s\n%s", r.Authorization, r.Data())
			ts.Check(err)
		}
	case "await":
		for deadline := time.Now().Add(time.Minute); len(s.Requests()) == 0; time.Sleep(5 * time.Millisecond) {
			if time.Now().After(deadline) {
				ts.Fatalf("no request came")
			}
		}
	case "stop":
		s.Close()
	default:
		ts.Fatalf("no such use of model")
	}
}
