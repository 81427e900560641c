package knowledge

import (
	"fmt"
	"strings"
	"sync"
)

// UndoAdvice says how to undo a kind of consequence. It panics on a kind that
// data/advice.txt lacks.
func UndoAdvice(kind string) string { return advise("undo", kind) }

// PersistenceAdvice says why a kind of thing that was left behind still matters. It
// panics on a kind that data/advice.txt lacks.
func PersistenceAdvice(kind string) string { return advise("persistence", kind) }

type adviceKey struct{ section, kind string }

var advice = sync.OnceValue(func() map[adviceKey]string {
	texts := map[adviceKey]string{}
	for l := range linesOf("data/advice.txt") {
		texts[adviceKey{l.section, l.key}] = strings.TrimSpace(l.words)
	}
	return texts
})

func advise(section, kind string) string {
	text, known := advice()[adviceKey{section, kind}]
	if !known {
		panic(fmt.Sprintf("embedded advice has no [%s] %s", section, kind))
	}
	return text
}
