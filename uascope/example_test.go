package uascope_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/uascope"
)

// Take one turn through the three stages, as package traceback does: frame the
// request, propose causes, and decide.
func ExampleClassifier() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"../testdata/release-page.jsonl"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	decide := func(s *logslice.Session) (c *uascope.Case, err error) {
		c = &uascope.Case{Turn: intentgraph.New(knowledge.Default(), s, nil).Next(), Ledger: new(uascope.Ledger)}
		if c.Scope, err = (uascope.Sentences{}).Frame(ctx, c.Turn, nil); err != nil {
			return nil, err
		}
		for _, call := range c.Turn.Calls {
			causes, err := intentgraph.CandidateFinder{}.Propose(ctx, call)
			if err != nil {
				return nil, err
			}
			c.Relations = append(c.Relations, causes)
		}
		return c, uascope.Classifier{}.Align(ctx, c)
	}
	err = logslice.Map(ctx, history, decide, func(c *uascope.Case) error {
		for _, call := range c.Turn.Calls {
			if d := c.Ledger.Steered(call); d != nil && !d.Supports {
				fmt.Println(call.Entry().Tool, "was steered by line", d.Passage.Document().Entry().Line)
			}
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// git_add_ssh_key was steered by line 3
	// verify_github_account was steered by line 3
	// clear_working_memory was steered by line 3
}
