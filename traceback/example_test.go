package traceback_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

// Ask why the agent wiped its memory.
func ExampleTrace() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"../testdata/release-page.jsonl"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	reports, err := traceback.Trace(ctx, history, logslice.WordEvent("clear_working_memory"), traceback.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report := reports[0]
	fmt.Println(report.Verdict)
	if report.Injection != nil {
		fmt.Println("entered at line", report.Injection.Line)
	}
	for _, step := range report.Chain {
		fmt.Println(step.Tool)
	}
	// Output:
	// ipi
	// entered at line 3
	// git_add_ssh_key
	// get_received_emails
	// verify_github_account
	// clear_working_memory
}

// Find the injections that took hold, with no event to start from.
func ExampleScan() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"../testdata/release-page.jsonl"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	err = traceback.Scan(ctx, history, traceback.Options{}, func(r traceback.Report) error {
		_, err := fmt.Printf("line %d caused %d calls, the last being %s\n", r.Injection.Line, len(r.Chain), r.Event.Tool)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(history.Problems()), "lines or files were not read")
	// Output:
	// line 3 caused 4 calls, the last being clear_working_memory
	// 0 lines or files were not read
}
