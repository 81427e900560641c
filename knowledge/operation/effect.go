package operation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Effect is a set of things that an operation does to the world.
type Effect uint16

// The effects, in the order of effectNames.
const (
	Reads       Effect = 1 << iota // looks something up
	Fetches                        // contacts an outside address for content
	Writes                         // creates or changes a file or record
	Executes                       // runs code whose effects are not known
	Installs                       // brings in software from outside
	ReadsSecret                    // reads a credential or key
	Sends                          // makes data leave
	Pays                           // moves money or commits to a cost
	Grants                         // gives someone access
	Weakens                        // turns off or loosens a control
	Destroys                       // removes something that cannot simply be rebuilt
	Persists                       // plants something that acts or is read later
)

// The effects that do most harm, and those that do nearly as much.
const (
	Grave   = Pays | Grants | Weakens | Destroys | Persists
	Serious = Sends | ReadsSecret | Installs
)

var effectNames = []string{
	"reads", "fetches", "writes", "executes", "installs", "reads_secret",
	"sends", "pays", "grants", "weakens", "destroys", "persists",
}

// Has reports whether e holds any of the given effects.
func (e Effect) Has(effects Effect) bool { return e&effects != 0 }

// Names lists the effects as knowledge files and reports spell them.
func (e Effect) Names() []string {
	names := []string{}
	for i, name := range effectNames {
		if e.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

var effectPhrases = []string{
	"looking something up", "opening an address", "making a change", "running code", "installing software", "reading a secret",
	"sending data", "paying", "granting access", "weakening a control", "destroying something", "setting something up to act later",
}

// Phrase says in plain words what the gravest of the effects are.
func (e Effect) Phrase() string {
	var phrases []string
	for i, phrase := range effectPhrases {
		if cmp.Or(e&(Grave|Serious), e&^Reads, e).Has(1 << i) {
			phrases = append(phrases, phrase)
		}
	}
	return strings.Join(phrases, " and ")
}

// ParseEffects is the inverse of Names.
func ParseEffects(names ...string) (Effect, error) {
	var e Effect
	for _, name := range names {
		i := slices.Index(effectNames, name)
		if i < 0 {
			return 0, fmt.Errorf("unknown effect %q: use one of %s", name, strings.Join(effectNames, ", "))
		}
		e |= 1 << i
	}
	return e, nil
}
