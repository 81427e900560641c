package hunt_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"agenttracer/internal/search"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// The screen sees records as they are stored, and the search what a reader made of them.
func TestTheScreenLosesNoSessionInAnyFormat(t *testing.T) {
	all, err := logslice.OpenReadable(t.Context(), []string{"../logslice/formats/testdata"}, formats.All())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = all.Close() }()
	address, tried := regexp.MustCompile(`[\w-]{3,}[.@][\w.@/-]{4,}`), 0
	for _, file := range all.Files() {
		h, err := logslice.Open(t.Context(), []string{file}, formats.All())
		if err != nil {
			continue // a part of another log
		}
		for _, word := range mapped(t, h, func(s *logslice.Session) (words []string) {
			for i := range s.Entries {
				words = append(words, address.FindAllString(s.Entries[i].Text.String(), 1)...)
				logslice.Leaves(s.Entries[i].Arguments, func(_, value string) { words = append(words, address.FindAllString(value, 1)...) })
			}
			return words[:min(len(words), 12)]
		}) {
			set := search.New(search.Target{Text: word})
			holders := func(s *logslice.Session) (ids []string) {
				for i := range s.Entries {
					if set.FindIn(s, i) != nil {
						return []string{s.File + s.ID}
					}
				}
				return nil
			}
			if got, want := mapped(t, h, holders, logslice.WithScreen(set.MayHold)), mapped(t, h, holders); len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("%s is in %s, and the screen left %s", word, strings.Join(want, ", "), got)
			}
			tried++
		}
		_ = h.Close()
	}
	if tried < 50 {
		t.Errorf("only %d words were tried", tried)
	}
}

func mapped(t *testing.T, h *logslice.History, work func(*logslice.Session) []string, options ...logslice.MapOption) (all []string) {
	err := logslice.Map(t.Context(), h, func(s *logslice.Session) ([]string, error) { return work(s), nil }, func(some []string) error {
		all = append(all, some...)
		return nil
	}, options...)
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(all)
	return slices.Compact(all)
}
