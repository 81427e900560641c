package uascope

import (
	"math"
	"slices"
)

// addLures asks again about each call that fetched an injection. A passage that
// only says "see this page" looks harmless until the page turns out to be nothing
// but the attacker's orders. Then the injection entered with that passage.
func (r *round) addLures() {
	for _, anchor := range slices.Clone(r.Ledger.anchors) {
		page := r.Ledger.Of(anchor.Call).Root
		call := page.Document().Call
		o := r.outcomes[call]
		if o == nil || len(o.injections) == 0 || r.Ledger.Steered(call) != nil || o.injections[0].relation.Match.Literal() == 0 {
			continue
		}
		link, tr := o.injections[0], r.traitsOf(page, r.scopeOf(call))
		t := r.tally()
		t.add("lure.base", 1)
		t.add("lure.contest", closeness(o))
		t.add("lure.whole_page", one(!tr.aside)*(1-tr.offRecord)*one(len(page.Document().Passages) <= 12))
		t.when("lure.address", link.relation.Match.Address > 0)
		options := []Option{{Cause: Requested}, {Cause: Injected, Root: link.Root, Findings: t.findings}}
		r.score(Trial{Call: call, Support: true, Options: options})
		if options[1].Score <= 0 {
			continue
		}
		link.Root = r.rootOf(link.Root)
		r.Ledger.Record(&Decision{
			Call: call, Cause: Injected, Confidence: anchor.Confidence * likelihood(options[1].Score), Passage: link.Passage, Root: link.Root,
			Reason:   "the passage sent the agent here for further orders",
			Evidence: append(valueEvidence(link.relation), r.evidence(&options[1], page.Document().Ref)...),
		})
		for _, c := range r.Turn.Calls {
			if d := r.Ledger.Steered(c); d != nil && d.Root.Document() == page.Document() {
				d.Root, d.Through = link.Root, call
			}
		}
	}
}

// closeness says how near an injection came to winning a contest, from 0 to 1.
func closeness(o *outcome) float64 { return max(1+math.Log(o.pI+1e-9)/6, 0) }

func likelihood(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// addCarrier moves into a chain the call that copied an injection into the file
// from which it steered another. Alone, that call may have looked like note-taking.
func (r *round) addCarrier(d *Decision) {
	if d.Cause != Injected || d.Passage.Writer == nil || d.Root == d.Passage || r.Ledger.Steered(d.Passage.Writer) != nil {
		return
	}
	d.Through = d.Passage.Writer
	r.Ledger.Record(&Decision{
		Call: d.Through, Cause: Injected, Confidence: d.Confidence, Passage: d.Root, Root: d.Root, Supports: true,
		Reason:   "copied the passage into " + d.Passage.Document().Source,
		Evidence: []Evidence{{d.Passage.Document().Ref, "value", "the passage is read back here"}},
	})
}
