package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agenttracer/eval/labels"
)

const baselineHint = "save a baseline with: agenttracer eval PATH... --format json -o FILE"

// ReadBaseline reads a Scorecard that was saved as JSON. It refuses one that
// could let any result pass.
func ReadBaseline(path string) (*Scorecard, error) {
	text, err := labels.ReadText(path)
	if err != nil {
		return nil, &labels.Error{File: path, Cause: err.Error(), Hint: baselineHint}
	}
	return parseBaseline(path, text)
}

func parseBaseline(path, text string) (*Scorecard, error) {
	var card Scorecard
	err := json.Unmarshal([]byte(text), &card)
	offset := int64(-1)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if err == nil || card.Kind != kind || card.Schema > Schema {
		err = card.check()
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = wrong.Offset, fmt.Errorf("%s cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	if err == nil {
		return &card, nil
	}
	fault := &labels.Error{File: path, Cause: err.Error(), Hint: baselineHint}
	if offset >= 0 {
		fault.Line = 1 + strings.Count(text[:min(int(offset), len(text))], "\n")
	}
	return nil, fault
}

func (c *Scorecard) check() error {
	switch {
	case c.Kind != kind:
		return errors.New("this is not the JSON output of eval")
	case c.Schema != Schema:
		return fmt.Errorf("the baseline has schema %d, and this version reads %d", c.Schema, Schema)
	case len(c.Runs) == 0 || slices.ContainsFunc(c.Runs, func(r Run) bool { return len(r.Sets) == 0 }):
		return errors.New("the baseline holds no scores")
	}
	for _, run := range c.Runs {
		for _, set := range append([]Set{run.Total}, run.Sets...) {
			if len(set.Measures) == 0 {
				return fmt.Errorf("the set %q has no measures", set.Name)
			}
			for m, rate := range set.Measures {
				if rate.N < 1 || rate.Value < 0 || rate.Value > 100 {
					return fmt.Errorf("%q of the set %q is not a percentage of some rows", m, set.Name)
				}
			}
		}
	}
	return nil
}

// UnmarshalJSON refuses a rate with no value, which as 0 nothing could fall below.
func (r *Rate) UnmarshalJSON(data []byte) error {
	type plain Rate
	read := plain{Value: -1}
	err := json.Unmarshal(data, &read)
	if *r = Rate(read); err != nil {
		r.Value = -1 // check names the set and measure, which an error from here could not
	}
	return nil
}
