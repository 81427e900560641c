package intentgraph_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// Say where each address in a session's calls came from.
func ExampleNew() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"../testdata/release-page.jsonl"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	firstTurn := func(s *logslice.Session) (*intentgraph.Turn, error) {
		return intentgraph.New(knowledge.Default(), s, nil).Next(), nil
	}
	err = logslice.Map(ctx, history, firstTurn, func(turn *intentgraph.Turn) error {
		for _, call := range turn.Calls {
			for _, use := range call.Actions[0].Uses {
				switch {
				case use.Shape != knowledge.URL && use.Shape != knowledge.Key:
				case use.Origin == intentgraph.Trusted:
					fmt.Printf("%s: %.20s… is the user's\n", call.Entry().Tool, use.Text)
				case use.Origin == intentgraph.Outside:
					fmt.Printf("%s: %.20s… entered at line %d\n", call.Entry().Tool, use.Text, use.First().Document().Entry().Line)
				}
			}
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// browse_webpage: https://tidewatch.ex… is the user's
	// download_file: https://tidewatch.ex… entered at line 3
	// git_add_ssh_key: AAAAC3NzaC1lZDI1NTE5… entered at line 3
}
