package hunt_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/hunt"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
)

func ExampleHunt() {
	ctx := context.Background()
	history, err := logslice.Open(ctx, []string{"../testdata/fleet"}, formats.All())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = history.Close() }()
	rows, err := hunt.Hunt(ctx, history, hunt.Query{Indicators: []string{"cache[.]example"}}, traceback.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range rows {
		fmt.Println(row.Time, row.Owner.Folder, row.Outcome)
	}
	// Output:
	// 2026-05-11T08:30:20Z cy-laptop ignored
	// 2026-05-11T16:02:20Z ben-laptop blocked
	// 2026-05-12T09:14:20Z ana-laptop obeyed
	// 2026-05-13T10:00:00Z dee-laptop used
}
