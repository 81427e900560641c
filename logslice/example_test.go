package logslice_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// Find a call by its words, and list the results that could have caused it.
func Example() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"formats/testdata/chat.jsonl"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	matches, err := history.Find(ctx, logslice.WordEvent("get_page", "2"))
	if err != nil {
		log.Fatal(err)
	}
	session, err := history.Load(ctx, matches[0].Session)
	if err != nil {
		log.Fatal(err)
	}
	segment := session.Segment(matches[0].Entry)
	fmt.Println("request:", session.Entries[segment.Request].Text)
	for i := segment.Start; i < segment.End; i++ {
		if e := session.Entries[i]; e.Kind == logslice.Result && session.InContext(i, segment.End) {
			fmt.Println("line", e.Line, "from", e.Tool)
		}
	}
	// Output:
	// request: Résumé the page
	// line 7 from run
	// line 8 from get_page
}

// Visit every session of a folder, on all cores.
func ExampleMap() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"formats/testdata/claude"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()

	err = logslice.Map(ctx, history, func(s *logslice.Session) (string, error) {
		return fmt.Sprintf("%s has %d sub-agents", s.ID, len(s.Children)), nil
	}, func(line string) error {
		_, err := fmt.Println(line)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// S has 1 sub-agents
	// S/agent-k has 0 sub-agents
}
