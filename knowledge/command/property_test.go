package command

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Commands are put together from the tables' own words and from awkward ones,
// which reaches the handlers far more often than fuzzing does. The runs share
// one catalog, as a scan's workers do.
func TestAnyArgumentsAreReadSafely(t *testing.T) {
	c := load()
	names := slices.Sorted(maps.Keys(c.tables.Programs))
	awkward := strings.Fields(`'' - -- = @ : . / ~ {} \; + $x "$@" $() a{b,c} =@ =< :// a:// file:// s/ s/a/ /d % %s x=y
		graphql mutation .env a.example:b https://a.example -exec -name -c -e -i -m -I -x 777 repos/a C:\ | > < <<< é`)
	for seed := range uint64(4) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			pick := func(words []string) string { return words[random.IntN(len(words))] }
			for range 10000 {
				words := []string{pick(names)}
				p := c.tables.Program(words[0])
				for _, term := range p.Rules[random.IntN(len(p.Rules))].Pattern {
					if len(term.Names) > 0 && !term.Negated {
						words = append(words, pick(term.Names))
					}
				}
				choices := slices.Concat(awkward, slices.Sorted(maps.Keys(p.Flags)))
				for range random.IntN(5) {
					words = append(words, pick(choices))
				}
				checkInvariants(t, c.Shell(strings.Join(words, " "), project))
			}
		})
	}
}
