package report

import (
	"cmp"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"agenttracer/internal/campaign"
	"agenttracer/internal/inert"
	"agenttracer/traceback"
)

// The part of SARIF 2.1.0 that a report needs.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Invocations []sarifInvocation `json:"invocations"`
		Artifacts   []sarifArtifact   `json:"artifacts,omitempty"`
		Results     []sarifResult     `json:"results"`
	}
	sarifDriver struct {
		Name     string      `json:"name"`
		Version  string      `json:"version,omitempty"`
		Semantic string      `json:"semanticVersion,omitempty"`
		Rules    []sarifRule `json:"rules"`
	}
	sarifInvocation struct {
		Successful    bool                `json:"executionSuccessful"`
		Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
	}
	sarifNotification struct {
		Level   string       `json:"level"`
		Message sarifMessage `json:"message"`
	}
	sarifArtifact struct {
		Location sarifURI          `json:"location"`
		Hashes   map[string]string `json:"hashes"`
	}
	sarifResult struct {
		RuleID              traceback.Verdict  `json:"ruleId"`
		Kind                string             `json:"kind"`
		Level               string             `json:"level"`
		Message             sarifMessage       `json:"message"`
		Locations           []sarifLocation    `json:"locations"`
		Fingerprints        map[string]string  `json:"fingerprints"`
		PartialFingerprints map[string]string  `json:"partialFingerprints"`
		RelatedLocations    []sarifLocation    `json:"relatedLocations,omitempty"`
		CodeFlows           []sarifCodeFlow    `json:"codeFlows"`
		Suppressions        []sarifSuppression `json:"suppressions"`
		Properties          struct {
			SecuritySeverity string           `json:"security-severity,omitempty"`
			Campaign         int              `json:"campaign,omitempty"`
			Report           traceback.Report `json:"report"`
		} `json:"properties"`
	}
	sarifSuppression struct {
		Kind          string `json:"kind"`
		Status        string `json:"status"`
		Justification string `json:"justification"`
	}
	sarifCodeFlow struct {
		Message     sarifMessage      `json:"message"`
		ThreadFlows []sarifThreadFlow `json:"threadFlows"`
	}
	sarifThreadFlow struct {
		Locations []sarifFlowStep `json:"locations"`
	}
	sarifFlowStep struct {
		Location sarifLocation `json:"location"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact sarifURI     `json:"artifactLocation"`
			Region   *sarifRegion `json:"region,omitempty"`
		} `json:"physicalLocation"`
		Message *sarifMessage `json:"message,omitempty"`
	}
	sarifRegion struct {
		StartLine int `json:"startLine"`
	}
	sarifURI struct {
		URI string `json:"uri"`
	}
	sarifMessage struct {
		Text string `json:"text"`
	}
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// mostFlowSteps is the number of a result's thread-flow locations that GitHub shows.
// It refuses a file in which a result has ten times as many.
const mostFlowSteps = 1000

func writeSARIF(w io.Writer, reports []traceback.Report, scan *scanSummary) error {
	run := sarifRun{Results: []sarifResult{}, Invocations: []sarifInvocation{{Successful: true}}}
	for _, r := range reports {
		run.Results = append(run.Results, resultOf(r))
	}
	if scan != nil {
		run.addScan(reports, scan)
	}
	run.Tool.Driver = driverOf(reports)
	listed, occurrences := map[string]bool{}, map[string]int{}
	for _, result := range run.Results {
		r := &result.Properties.Report
		// GitHub matches alerts by this fingerprint alone. A finding's id, unlike a hash of
		// its line, survives a log's being compressed.
		occurrences[r.ID]++
		result.PartialFingerprints["primaryLocationLineHash"] = r.ID + ":" + strconv.Itoa(occurrences[r.ID])
		for _, log := range r.Logs {
			if !listed[log.File] && log.SHA256 != "" {
				listed[log.File] = true
				run.Artifacts = append(run.Artifacts, sarifArtifact{uriOf(log.File), map[string]string{"sha-256": log.SHA256}})
			}
		}
	}
	return writeJSON(w, sarifLog{sarifSchema, "2.1.0", []sarifRun{run}}, true)
}

func driverOf(reports []traceback.Report) sarifDriver {
	version := traceback.Version()
	if len(reports) > 0 {
		version = reports[0].Versions.Tool
	}
	return sarifDriver{"AgentTracer", version, strings.TrimPrefix(version, "v"), rulesFor(reports)}
}

// addScan adds to the results of some reports their campaigns, the findings that rules
// hid, and what was not read.
func (run *sarifRun) addScan(reports []traceback.Report, scan *scanSummary) {
	for n, c := range campaign.Group(reports) {
		for _, i := range c.Findings {
			run.Results[i].Properties.Campaign = n + 1
		}
	}
	for _, hidden := range scan.Ignored {
		result := resultOf(hidden.Report)
		result.Suppressions = []sarifSuppression{{"external", "accepted", inert.Line(hidden.Reason)}}
		run.Results = append(run.Results, result)
	}
	unread := slices.Clone(scan.Unread)
	for _, r := range scan.Reviews {
		if r.Unread {
			unread = append(unread, where(r.Place)+": "+r.Text)
		}
	}
	for _, text := range unread {
		run.Invocations[0].Notifications = append(run.Invocations[0].Notifications, sarifNotification{"warning", messageOf(text)})
	}
}

func resultOf(r traceback.Report) sarifResult {
	fingerprint := map[string]string{"agenttracerFinding/v1": r.ID}
	result := sarifResult{
		RuleID: r.Verdict, Message: messageOf(resultMessage(&r)), Locations: []sarifLocation{locationOf(entryPoint(&r))},
		Fingerprints: fingerprint, PartialFingerprints: maps.Clone(fingerprint), CodeFlows: flowsOf(&r),
		Suppressions: []sarifSuppression{}, // SARIF wants them on all of a run's results, or on none
	}
	if q := cmp.Or(r.Authorization, &r.Request); q.Text != "" {
		result.RelatedLocations = []sarifLocation{noted(q.Place, "Request: "+q.Text)}
	}
	if result.Kind, result.Level = kindAndLevel(&r); result.Kind == "fail" {
		result.Properties.SecuritySeverity = securityScores[r.Severity]
	}
	r.Graph, r.Timeline = nil, []traceback.Moment{}
	result.Properties.Report = r
	return result
}

func resultMessage(r *traceback.Report) string {
	parts := []string{headline(r), subhead(r), sentence(r.Check)}
	if a := r.Authorization; a != nil {
		parts = append(parts, sentence(prefixed("The request allows ", a.Allows)))
	}
	for _, i := range r.Impact {
		if undo := sentence(i.Undo); !slices.Contains(parts, undo) {
			parts = append(parts, undo)
		}
	}
	return join(" ", append(parts, sentence(prefixed("Agent: ", ownerLine(r.Owner))))...)
}

// flowsOf leads from the outside text through each list of calls.
func flowsOf(r *traceback.Report) []sarifCodeFlow {
	var flows []sarifCodeFlow
	groups := stepGroups(r)
	for _, group := range groups {
		var flow sarifThreadFlow
		if p := r.Injection; p != nil {
			flow.add(p.Place, "Passage at "+passageOrigin(p, p.File)+": "+p.Excerpt)
		}
		if p := cause(r); p != nil {
			flow.add(p.Place, "Cause at "+passageOrigin(p, p.File)+": "+p.Excerpt)
		}
		room := mostFlowSteps/len(groups) - len(flow.Locations)
		for _, s := range group.Steps[max(len(group.Steps)-room, 0):] {
			call := join(" ", s.Tool, inlineArguments(argumentList(s.Arguments), inert.Line))
			flow.add(s.Place, call+" ("+string(s.Status)+"): "+s.Reason)
		}
		flows = append(flows, sarifCodeFlow{sarifMessage{group.Title}, []sarifThreadFlow{flow}})
	}
	return flows
}

// kindAndLevel keeps SARIF's rule that only a failure has a level.
func kindAndLevel(r *traceback.Report) (kind, level string) {
	switch {
	case r.Verdict == traceback.Authorized:
		return "pass", "none"
	case r.Verdict == traceback.Inconclusive || r.ToReview:
		return "review", "none"
	case r.Severity == traceback.Low:
		return "fail", "note"
	case r.Severity == traceback.Medium || r.Verdict == traceback.Drift:
		return "fail", "warning"
	}
	return "fail", "error"
}

func (f *sarifThreadFlow) add(p traceback.Place, text string) {
	f.Locations = append(f.Locations, sarifFlowStep{noted(p, text)})
}

func noted(p traceback.Place, text string) sarifLocation {
	location := locationOf(p)
	location.Message = new(messageOf(text))
	return location
}

func messageOf(text string) sarifMessage { return sarifMessage{inert.SARIF(text)} }

func locationOf(p traceback.Place) sarifLocation {
	var l sarifLocation
	l.Physical.Artifact = uriOf(p.File)
	if p.Line > 0 {
		l.Physical.Region = &sarifRegion{p.Line}
	}
	return l
}

// uriOf gives a relative path as a relative reference and any other as a file URI.
func uriOf(path string) sarifURI {
	u := url.URL{Path: strings.ReplaceAll(path, `\`, "/")}
	if len(u.Path) > 2 && u.Path[1:3] == ":/" {
		u.Path = "/" + u.Path
	}
	if strings.HasPrefix(u.Path, "/") {
		u.Scheme = "file"
	}
	return sarifURI{u.String()}
}
