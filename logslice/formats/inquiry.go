package formats

import (
	"strings"

	"agenttracer/logslice"
)

// inquiry is the questions that an agent put to the person, with the answers. The
// options that were not chosen are the model's words, and are left out.
type inquiry []string

func (q *inquiry) add(question string, answers ...string) {
	if said := strings.TrimSpace(strings.Join(answers, "\n")); said != "" {
		*q = append(*q, strings.TrimSpace(question+"\n"+said))
	}
}

func (q *inquiry) String() string { return strings.Join(*q, "\n") }

// addAnswer adds what the person said in reply to a call, if anything.
func addAnswer(b *logslice.Builder, call int, words string, p place) {
	if words != "" {
		i := add(b, p.classed(answer, "", logslice.NewText(words)))
		b.Entries[i].Call = call
	}
}
