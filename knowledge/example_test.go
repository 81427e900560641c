package knowledge_test

import (
	"fmt"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// Find out what a call does, whether or not its tool is known.
func ExampleBase_Operations() {
	ops, _ := knowledge.Default().Operations("send_invoice", `{"to": "shop@vendor.example"}`, command.Env{})
	fmt.Println(ops[0].Effects.Has(operation.Sends), ops[0].Values(operation.Recipient))
	// Output: true [shop@vendor.example]
}
