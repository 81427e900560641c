package table

import (
	"slices"

	"agenttracer/knowledge/operation"
)

// Meaning is what a table says of an operation.
type Meaning struct {
	Action  string
	Effects operation.Effect
	Words   []string
	Ask     bool   // not routine, whatever its effects
	Trusted bool   // routine in spite of its listed effects; only added rules say so
	Handler string // code that takes over, or refines the operation
}

// ParseMeaning reads "ACTION EFFECT... [ask] [@handler]".
func ParseMeaning(fields, words []string) Meaning {
	m := Meaning{Action: fields[0], Words: slices.Clip(words)}
	for _, field := range fields[1:] {
		switch {
		case field == "ask":
			m.Ask = true
		case field[0] == '@':
			m.Handler = field[1:]
		default:
			m.Effects |= Must(operation.ParseEffects(field))
		}
	}
	return m
}
