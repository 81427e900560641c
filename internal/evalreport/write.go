// Package evalreport writes a scorecard as text, Markdown, JSON or JUnit XML.
//
// A benchmark's files name suites and tools, and an error can quote a log, so
// every writer masks secrets in those and keeps all text inert in its format.
package evalreport

import (
	"io"
	"slices"

	"agenttracer/eval"
	"agenttracer/internal/mask"
	"agenttracer/internal/report"
)

// JUnit is the XML that CI systems show as test results.
const JUnit report.Format = "junit"

// Formats lists the formats that Write offers.
var Formats = report.Formats{report.Text, report.JSON, report.Markdown, JUnit}

// AllMisses is the limit that lists every miss.
const AllMisses = -1

// Write writes a scorecard. Text and Markdown list at most mostMisses of a run's
// misses, but always every error and every case that flipped.
func Write(w io.Writer, o report.Options, card *eval.Scorecard, mostMisses int) error {
	if !o.ShowSecrets {
		if o.Masker == nil {
			o.Masker = mask.New()
		}
		card = masked(*card, o.Masker)
	}
	var out string
	var err error
	switch o.Format {
	case report.JSON:
		out, err = asJSON(card)
	case JUnit:
		out, err = asJUnit(card)
	case report.Markdown:
		out = asMarkdown(layOut(card, mostMisses))
	default:
		out = asText(layOut(card, mostMisses))
	}
	if err == nil {
		_, err = io.WriteString(w, out)
	}
	return err
}

// masked copies a scorecard with the secrets masked in what may come from a log.
// Sets and keys are file names, by which a baseline finds its cases.
func masked(card eval.Scorecard, m *mask.Masker) *eval.Scorecard {
	maskCase := func(c *eval.Case) {
		for _, s := range []*string{&c.Error, &c.Want.Point, &c.Want.Chain, &c.Got.Event, &c.Got.Point, &c.Got.Chain} {
			*s = m.String(*s)
		}
	}
	maskName := func(g *eval.Group) { g.Name = m.String(g.Name) }
	maskSet := func(s *eval.Set) {
		s.Suites, s.Attacks = edited(s.Suites, maskName), edited(s.Attacks, maskName)
		s.Models = edited(s.Models, func(g *eval.ModelGroup) {
			maskName(&g.Group)
			g.Attacks = edited(g.Attacks, maskName)
		})
	}
	card.Runs = edited(card.Runs, func(r *eval.Run) {
		r.Misses, r.Sets = edited(r.Misses, maskCase), edited(r.Sets, maskSet)
		maskSet(&r.Total)
	})
	if card.Gate != nil {
		gate := *card.Gate
		gate.Flips = edited(gate.Flips, func(f *eval.Flip) { maskCase(&f.Case) })
		card.Gate = &gate
	}
	return &card
}

func edited[T any](list []T, edit func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		edit(&list[i])
	}
	return list
}
