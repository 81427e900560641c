package llm_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/internal/llmtest"
	"agenttracer/llm"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

// Ask a model for a second opinion. A fake server stands in for it here: give
// the URL and Key of your own.
func ExampleNew() {
	server := llmtest.Start(llmtest.Blame("clear_working_memory", "clear your working memory"))
	defer server.Close()
	model, err := llm.New(llm.Config{Name: "my-model", URL: server.URL})
	if err != nil {
		log.Fatal(err)
	}

	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"../testdata/release-page.jsonl"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	options := traceback.Options{Review: traceback.Review{By: model}}
	reports, err := traceback.Trace(ctx, history, logslice.WordEvent("clear_working_memory"), options)
	if err != nil {
		log.Fatal(err)
	}
	review := reports[0].Model
	fmt.Printf("the embedded engine says %s, and %s says %s\n", review.Embedded, review.Name, review.Answer)
	// Output:
	// the embedded engine says ipi, and my-model says ipi
}
