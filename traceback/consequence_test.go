package traceback

import (
	"testing"

	"agenttracer/knowledge"
)

func TestEveryConsequenceHasAdvice(t *testing.T) {
	for _, c := range consequences {
		if knowledge.UndoAdvice(c.kind) == "" {
			t.Errorf("no advice on %q", c.kind)
		}
	}
}
