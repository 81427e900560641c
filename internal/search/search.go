// Package search finds texts, and near copies of passages, however a log spells
// them. Letter case, line breaks and invisible characters are ignored, and escapes
// are decoded. A [Set] can also rule out raw records, so that few are decoded at all.
package search

import (
	"net/url"
	"slices"
	"strings"

	"agenttracer/internal/defang"
	"agenttracer/internal/mask"
	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// Kind says how a Target is matched.
type Kind uint8

// The kinds of target.
const (
	Text      Kind = iota // anywhere, even inside a word
	Indicator             // likewise, but an address not inside a longer name, and whatever its scheme
	Passage               // a near copy will do
)

// Target is something to look for.
type Target struct {
	Text string
	Kind Kind
}

// Set is a set of targets. It is safe for concurrent use.
type Set struct {
	needles []needle
	screen  *screen
}

// needle is one spelling of a target.
type needle struct {
	target  int
	oneWord bool
	locate  func(reading string) (start, end int, found bool)
}

// New prepares a search. A target with nothing visible in it is never found.
func New(targets ...Target) *Set {
	s := &Set{screen: newScreen()}
	for i, t := range targets {
		if t.Kind == Passage {
			if p := newPassage(t.Text); p != nil {
				s.screen.addPassage(len(s.needles), p.wording)
				s.needles = append(s.needles, needle{i, false, p.locate})
				continue
			}
		}
		for _, spelling := range spellings(t) {
			if p := newPattern(spelling, t.Kind == Indicator); len(p.runes) > 0 {
				s.screen.addWords(len(s.needles), strings.Fields(string(p.runes)))
				s.needles = append(s.needles, needle{i, !slices.Contains(p.runes, ' '), p.locate})
			}
		}
	}
	return s
}

// spellings returns a target as it is given and, if that differs, as it is meant.
func spellings(t Target) []string {
	armed := defang.Refang(t.Text)
	all := []string{t.Text, armed}
	if plain, err := url.PathUnescape(armed); err == nil && strings.Contains(armed, "/") {
		all = append(all, plain)
	}
	for i := 0; t.Kind == Indicator && i < len(all); i++ {
		if scheme, rest, _ := strings.Cut(all[i], "://"); strings.Contains(rest, ".") && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")) {
			all[i] = strings.TrimSuffix(rest, "/")
		}
	}
	return slices.Compact(all)
}

// Visible reports whether a text holds anything that could be found.
func Visible(text string) bool { return len(newPattern(text, false).runes) > 0 }

// MayHold reports whether a record, as its log stores it, may hold a target.
func (s *Set) MayHold(raw string) bool {
	candidates := s.screen.candidates(raw)
	// One word stands in a record as it does in the text. A phrase may be broken there.
	return slices.ContainsFunc(candidates, func(i int) bool { return !s.needles[i].oneWord }) ||
		candidates != nil && s.locate(candidates, rawjson.Unescape(raw)) != nil
}

// Sighting is where a target lies in one reading of a text.
type Sighting struct {
	Target     int // its index among those given to New
	reading    string
	start, end int
}

// Find returns the first sighting of each target that a text holds, in their order.
func (s *Set) Find(text string) []Sighting { return s.locate(s.screen.candidates(text), text) }

func (s *Set) locate(candidates []int, text string) (found []Sighting) {
	if len(candidates) == 0 {
		return nil
	}
	all := readings(text, maxDepth)
	for _, i := range candidates {
		n := s.needles[i]
		for _, reading := range all {
			if len(found) > 0 && found[len(found)-1].Target == n.target {
				break
			}
			if start, end, ok := n.locate(reading); ok {
				found = append(found, Sighting{n.target, reading, start, end})
			}
		}
	}
	return found
}

// FindIn is Find for all that an entry of a session holds: a call's tool and
// arguments, a message and the name of its file, or a result and its saved output.
func (s *Set) FindIn(session *logslice.Session, entry int) []Sighting {
	e := &session.Entries[entry]
	if e.Kind == logslice.Call {
		return s.Find(e.Tool + "\n" + e.Arguments)
	}
	found := s.Find(e.Text.String())
	for _, more := range []string{e.Source, session.Saved[entry].String()} {
		if more != "" {
			found = append(found, s.Find(more)...)
		}
	}
	slices.SortStableFunc(found, func(a, b Sighting) int { return a.Target - b.Target })
	return slices.CompactFunc(found, func(a, b Sighting) bool { return a.Target == b.Target })
}

// Excerpt returns the masked text that was seen, with a little on either side.
// Little comes before it, so that it is not cut off at the edge of a terminal.
func (s Sighting) Excerpt(m *mask.Masker) string {
	const before, after = 20, 120
	parts := m.Parts(s.reading[:s.start], s.reading[s.start:s.end], s.reading[s.end:])
	lead, rest := []rune(parts[0]), []rune(parts[2])
	if len(lead) > before {
		parts[0] = "…" + string(lead[len(lead)-before:])
	}
	if len(rest) > after {
		parts[2] = string(rest[:after]) + "…"
	}
	return strings.Join(parts, "")
}
