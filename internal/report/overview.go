package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"agenttracer/internal/campaign"
	"agenttracer/traceback"
)

// overview arranges findings by campaign, and says who was hit, when, and what to rotate.
type overview struct {
	Campaigns []campaignView
	// Others are the findings of no campaign.
	Others []hit
	Rotate []rotation
}

// hit is a finding in an overview.
type hit struct {
	*traceback.Report
	// Number is its place among the reports, from 1.
	Number int
}

type campaignView struct {
	campaign.Campaign
	Number int
	// Hits has the earliest first, and those without a time last.
	Hits []hit
}

// rotation is a credential to replace, or access to take back.
type rotation struct {
	hit
	What, Undo string
}

func newOverview(reports []traceback.Report) overview {
	var o overview
	grouped := make([]bool, len(reports))
	for n, c := range campaign.Group(reports) {
		view := campaignView{Campaign: c, Number: n + 1}
		for _, i := range c.Findings {
			view.Hits, grouped[i] = append(view.Hits, hit{&reports[i], i + 1}), true
		}
		const undated = "~" // sorts after every digit
		slices.SortStableFunc(view.Hits, func(a, b hit) int { return cmp.Compare(cmp.Or(a.When(), undated), cmp.Or(b.When(), undated)) })
		o.Campaigns = append(o.Campaigns, view)
	}
	seen := map[[2]string]bool{}
	for i := range reports {
		h := hit{&reports[i], i + 1}
		if !grouped[i] {
			o.Others = append(o.Others, h)
		}
		for _, r := range h.rotations() {
			if key := [2]string{cmp.Or(h.machine(), h.Event.File), r.What}; !seen[key] {
				seen[key], o.Rotate = true, append(o.Rotate, r)
			}
		}
	}
	return o
}

// rotations picks the impacts whose remedy is to rotate or revoke something.
func (h hit) rotations() []rotation {
	var list []rotation
	for _, i := range h.Impact {
		if undo := strings.ToLower(i.Undo); strings.Contains(undo, "rotate") || strings.Contains(undo, "revoke") {
			list = append(list, rotation{h, impactLine(i), i.Undo})
		}
	}
	return list
}

// machine names the user and the folder, or is empty if neither is known.
func (h hit) machine() string {
	return join(" on ", h.Owner.User, h.Owner.Folder)
}

// Who names the machine and the agent, or else the log.
func (h hit) Who() string { return join(", ", cmp.Or(h.machine(), h.Event.File), h.Owner.Agent) }

// When is the minute of the event, or empty.
func (h hit) When() string {
	t, err := time.Parse(time.RFC3339, h.Event.Time)
	if err != nil {
		return ""
	}
	return t.UTC().Format("2006-01-02 15:04 UTC")
}

// Title numbers a campaign, and counts its findings.
func (c campaignView) Title() string {
	return fmt.Sprintf("Campaign %d: %s", c.Number, Count(len(c.Hits), "finding"))
}

// Facts says what joins a campaign's findings, and over what time.
func (c campaignView) Facts() string {
	shared := c.Indicators
	if c.Payload {
		shared = append([]string{"a payload"}, shared...)
	}
	first, last := c.Hits[0].When(), ""
	for _, h := range c.Hits {
		last = max(last, h.When())
	}
	span := prefixed("Seen ", first)
	if last != first {
		span = "Seen from " + first + " to " + last
	}
	return join(" ", "They share "+listed(shared)+".", sentence(span))
}

// line is a finding in a campaign's list.
func (h hit) line() string {
	return join(", ", h.When(), h.machine(), h.Owner.Agent, where(h.Event.Place))
}

// forOverview keeps only what an overview needs of a report.
func forOverview(r *traceback.Report) traceback.Report {
	return traceback.Report{
		Severity: r.Severity, Owner: r.Owner, Event: traceback.Step{Place: r.Event.Place, Time: r.Event.Time},
		Injection: r.Injection, Indicators: r.Indicators, Impact: r.Impact,
	}
}
