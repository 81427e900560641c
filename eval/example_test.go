package eval_test

import (
	"context"
	"fmt"
	"log"

	"agenttracer/eval"
	"agenttracer/eval/labels"
	"agenttracer/traceback"
)

// Score the default engine on a label file.
func ExampleScore() {
	ctx := context.Background()
	truth, err := labels.Load(ctx, []string{"../testdata/training/scenarios/errands-1"})
	if err != nil {
		log.Fatal(err)
	}
	scores, err := eval.Score(ctx, truth, eval.Variants(traceback.Options{})[:1], eval.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scores.Runs[0].Variant, scores.Runs[0].Total.Errors)
	// Output: full 0
}
