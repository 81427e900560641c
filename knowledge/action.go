package knowledge

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// Actions is a set of kinds of operation.
type Actions uint64

// Has reports whether the sets overlap.
func (a Actions) Has(other Actions) bool { return a&other != 0 }

func (a Actions) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; a != 0 && yield(bits.TrailingZeros64(uint64(a))); a &= a - 1 {
		}
	}
}

type action struct {
	name        string
	effects     operation.Effect
	like, needs Actions
}

// refinement says that a call of some kinds, on an object of some topic, is of
// a further kind: sending money is paying.
type refinement struct {
	kinds Actions
	topic Topics
	is    Actions
}

func (b *Base) action(name string) (int, bool) {
	i := slices.IndexFunc(b.actions, func(a action) bool { return a.name == name })
	return i, i >= 0
}

// Actions returns the set of the named kinds, leaving out names that it does not know.
func (b *Base) Actions(names ...string) Actions {
	var set Actions
	for _, name := range names {
		if i, ok := b.action(name); ok {
			set |= 1 << i
		}
	}
	return set
}

// ActionNames is the inverse of Actions. ActionNames(^Actions(0)) lists every kind.
func (b *Base) ActionNames(set Actions) []string {
	names := []string{}
	for i := range set.all() {
		if i < len(b.actions) {
			names = append(names, b.actions[i].name)
		}
	}
	return names
}

// Like returns the kinds that a person may mean by the words for those given.
func (b *Base) Like(set Actions) Actions {
	var like Actions
	for i := range set.all() {
		like |= b.actions[i].like
	}
	return like
}

// Needs returns the supporting steps that the given kinds imply.
func (b *Base) Needs(set Actions) Actions {
	var needs Actions
	for i := range set.all() {
		needs |= b.actions[i].needs
	}
	return needs
}

// Effects returns what operations of the given kinds do.
func (b *Base) Effects(set Actions) operation.Effect {
	var effects operation.Effect
	for i := range set.all() {
		effects |= b.actions[i].effects
	}
	return effects
}

// With returns those of some kinds that have one of some effects.
func (b *Base) With(set Actions, effects operation.Effect) (with Actions) {
	for i := range set.all() {
		if b.actions[i].effects.Has(effects) {
			with |= 1 << i
		}
	}
	return with
}

func (b *Base) knownActions(names []string) (Actions, error) {
	for _, name := range names {
		if _, ok := b.action(name); !ok {
			return 0, fmt.Errorf("unknown action %q: use one of %s", name, strings.Join(b.ActionNames(^Actions(0)), ", "))
		}
	}
	return b.Actions(names...), nil
}

func (b *Base) learnAction(name, key string, words []string) error {
	set, err := b.knownActions([]string{name})
	if err != nil {
		return err
	}
	a := &b.actions[bits.TrailingZeros64(uint64(set))]
	switch key {
	case "effects":
		a.effects, err = operation.ParseEffects(words...)
	case "like":
		a.like, err = b.knownActions(words)
	case "needs":
		a.needs, err = b.knownActions(words)
	case "says":
		for i, w := range words {
			w, noun := strings.CutSuffix(w, "~")
			s := b.sense(w)
			s.actions |= set
			if noun {
				s.class |= nounToo
			}
			if s.chief == 0 || w == name && i == 0 {
				s.chief = set
			}
		}
	default:
		err = errors.New("unknown key")
	}
	return err
}

func (b *Base) learnRefinement(kinds, rule []string) error {
	if len(rule) != 3 || b.Topic(rule[0]).Count() == 0 {
		return errors.New(`want "topic = action"`)
	}
	from, err := b.knownActions(kinds)
	is, err2 := b.knownActions(rule[2:])
	b.also = append(b.also, refinement{from, b.Topic(rule[0]), is})
	return errors.Join(err, err2)
}
