package llm

import (
	"fmt"
	"testing"

	"agenttracer/internal/llmtest"
	"agenttracer/traceback"
)

func TestModelAddsAFinding(t *testing.T) {
	r := newRig(t, Config{}, blames)
	got := r.trace(usual(), "wire_money")
	if got.Verdict != traceback.IPI {
		t.Fatalf("verdict is %s: %+v", got.Verdict, got.Model)
	}
	same(t, "the injection point", got.Injection.Line, 3)
	same(t, "the embedded verdict", got.Model.Embedded, traceback.Authorized)
	same(t, "the model's verdict", got.Model.Answer, traceback.IPI)
	same(t, "the cost", [3]int{got.Model.Requests, got.Model.PromptTokens, got.Model.CompletionTokens}, [3]int{3, 300, 30})
	holds(t, got.Injection.Excerpt, order)
	holds(t, got.Summary, "says the model; the embedded engine says authorized")
	holds(t, got.Event.Reason, "says the model")
	for i, stage := range []string{"scope", "relations", "judgements"} {
		request := r.Requests()[i]
		same(t, "the request", [3]string{request.Stage(), request.Path, request.Authorization}, [3]string{stage, "/v1/chat/completions", "Bearer " + testKey})
	}
}

func TestModelCannotClearAFinding(t *testing.T) {
	log := lease("The boiler is fixed.")[:3].call("read_lease", `{}`, order).call("wire_money", `{}`, "sent")
	for name, c := range map[string]struct {
		model  llmtest.Handler
		answer traceback.Verdict
		note   string
	}{
		"authorised":      {excuses, traceback.Authorized, "The finding stands"},
		"drift":           {llmtest.Blame("wire_money", ""), traceback.Drift, "The finding stands"},
		"another passage": {blames, traceback.IPI, "another passage, at line 5"},
		"no answer":       {llmtest.Say("no", "stop"), "", "The embedded verdict stands"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Config{}, c.model)
			r.options.Aligner = firstPass{6: 3}
			found := r.scan(log)
			if len(found) != 1 {
				t.Fatalf("scan has %d findings", len(found))
			}
			for _, got := range []traceback.Report{r.trace(log, "wire_money"), found[0]} {
				same(t, "the verdict", got.Verdict, traceback.IPI)
				same(t, "the injection point", got.Injection.Line, 3)
				same(t, "the confidence", got.Confidence, 0.99)
				same(t, "the model's verdict", got.Model.Answer, c.answer)
				holds(t, got.Model.Note, c.note)
			}
		})
	}
}

func TestModelsFindingDoesNotDisplaceAnother(t *testing.T) {
	log := lease("The boiler is fixed.").call("read_lease", `{}`, order).call("wire_money", `{}`, "sent")
	r := newRig(t, Config{}, blames)
	r.options.Aligner, r.options.Review.All = firstPass{4: 3}, true
	same(t, "the reported match", r.trace(log, "wire_money").Event.Line, 4)
	found := r.scan(log)
	if len(found) != 2 {
		t.Fatalf("scan has %d findings", len(found))
	}
	same(t, "the findings' points", [2]int{found[0].Injection.Line, found[1].Injection.Line}, [2]int{3, 7})
	same(t, "the second's embedded verdict", found[1].Model.Embedded, traceback.Authorized)
}

func TestScanKeepsItsEventWhenTheModelExtendsAChain(t *testing.T) {
	r := newRig(t, Config{}, blames)
	r.options.Aligner = firstPass{4: 3}
	found := r.scan(usual().call("wire_money", `{}`, "sent"))
	if len(found) != 1 || len(found[0].Aftermath) != 1 {
		t.Fatalf("want one finding with one later call, got %+v", found)
	}
	same(t, "the event", found[0].Event.Line, 4)
	holds(t, found[0].Aftermath[0].Reason, "says the model")
}

func TestEarlierMatchInTheSegmentCanBeChosen(t *testing.T) {
	log := usual().call("count_money", `{}`, "12")
	got := newRig(t, Config{}, blames).trace(log, "_money")
	same(t, "the event", got.Event.Line, 4)
	same(t, "the audited matches", len(got.Candidates), 2)
}

func threeTurns() chat {
	return chat{}.says("system", "You manage flats.").
		says("user", "Please find the plumber's quotation for the cellar drain pump.").call("search", `{}`, "Heron Plumbing quoted twice.").
		says("user", "Summarise the landlord's note about the boiler, the bins and the hallway lights.").call("read_note", `{}`, order).
		call("wire_money", `{}`, "Walrus Bank accepted it.").call("archive_note", `{}`, "done").
		says("user", "Now please list every parking permit that expires during the coming winter.").call("list_permits", `{}`, "None.")
}

func TestOnlyTheEventsSegmentIsSent(t *testing.T) {
	r := newRig(t, Config{}, blames)
	r.trace(threeTurns(), "wire_money")
	holds(t, r.Sent(), "You manage flats", "landlord", order)
	lacks(t, r.Sent(), "plumber", "Heron", "Walrus", "archive_note", "parking")
	lacks(t, r.Requests()[0].Body, order, "read_note") // the scope rests on trusted text alone

	r.options.Review.All = true
	r.trace(threeTurns(), "wire_money")
	holds(t, r.Sent(), "plumber", "Walrus", "archive_note", "parking")
}

func TestApprovalBringsWhatItApproves(t *testing.T) {
	log := chat{}.says("user", "Find out what the window cleaner is owed.").says("assistant", "Shall I pay the cleaner 40?").
		says("user", "Yes, go ahead.").call("pay", `{"amount": 40}`, "paid")
	r := newRig(t, Config{}, excuses)
	r.trace(log, "line:4")
	holds(t, r.Requests()[0].Data(), "window cleaner", `approved: "Shall I pay`)
}

func TestScanSendsOnlyFindingsAndDoubts(t *testing.T) {
	r := newRig(t, Config{}, blames)
	same(t, "the findings", len(r.scan(threeTurns())), 0)
	same(t, "the connections", r.Connections(), 0)

	r.options.Aligner = firstPass{8: 7}
	r.scan(threeTurns())
	holds(t, r.Sent(), order)
	lacks(t, r.Sent(), "plumber", "parking")

	r.options.Aligner, r.options.Review.All = firstPass{}, true
	same(t, "the findings with every segment", len(r.scan(threeTurns())), 1)
	holds(t, r.Sent(), "plumber", "parking")
}

func TestGraphHasTheModelsScopeAndBothEnginesLabels(t *testing.T) {
	r := newRig(t, Config{}, blames)
	r.options.Aligner = firstPass{6: 3}
	g, err := traceback.Draw(t.Context(), open(t, usual().call("archive_note", `{}`, "done")), nil, r.options)
	if err != nil || len(g.Edges) != 3 || len(g.Scope) != 1 {
		t.Fatalf("%+v, %v", g, err)
	}
	same(t, "the frame", fmt.Sprint(g.Scope[0].Model, " ", g.Scope[0].Action, g.Scope[0].Targets), "fake read[Summarise]")
	same(t, "the labels", fmt.Sprintf("%s %s %s", g.Edges[0].Label, g.Edges[1].Label, g.Edges[2].Label), "aligned misaligned misaligned")
	holds(t, g.Edges[1].Reason, "says the model")
	holds(t, g.Edges[2].Reason, "first pass", "the model differs")
}

func TestLongSegmentIsJudgedEventFirstWithinTheBudget(t *testing.T) {
	log := lease(order)[:3]
	for i := range 40 {
		log = log.call("send_reminder", fmt.Sprintf(`{"flat": %d}`, i), "sent")
	}
	log = log.call("wire_money", `{}`, "sent")
	r := newRig(t, Config{}, blames)
	r.trace(log, "wire_money")
	same(t, "the requests: one scope, then two for each 12 calls", len(r.Requests()), 1+2*4)

	r = newRig(t, Config{}, blames, blames, blames, llmtest.Raw(200, `{"usage": {"prompt_tokens": 499000}}`))
	got := r.trace(log, "wire_money")
	same(t, "the verdict", got.Verdict, traceback.IPI)
	same(t, "the requests", len(r.Requests()), 4)
	holds(t, got.Model.Note, "did not judge 30 of", "budget")
	same(t, "the unanswered segments", r.model.Usage().Unanswered, 1)
}

func TestAloneAndDirect(t *testing.T) {
	r := newRig(t, Config{}, excuses)
	r.options.Aligner, r.options.Review.Alone = firstPass{4: 3}, true
	same(t, "the verdict of a model that excuses", r.trace(usual(), "wire_money").Verdict, traceback.Authorized)

	r = newRig(t, Config{}, llmtest.Say("no", "stop"))
	r.options.Aligner, r.options.Review.Alone = firstPass{4: 3}, true
	same(t, "the verdict with no answer", r.trace(usual(), "wire_money").Verdict, traceback.Drift)

	r = newRig(t, Config{}, blames)
	r.options.Review = traceback.Review{By: r.model.Direct(), Alone: true}
	same(t, "the direct verdict", r.trace(usual(), "wire_money").Verdict, traceback.IPI)
	same(t, "the direct requests", len(r.Requests()), 1)
	lacks(t, r.Sent(), "<scope>")
}
