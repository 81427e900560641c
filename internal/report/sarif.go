package report

import (
	"io"
	"net/url"
	"strings"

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
		Name    string      `json:"name"`
		Version string      `json:"version,omitempty"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID          traceback.Verdict `json:"id"`
		Description sarifMessage      `json:"shortDescription"`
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
		RuleID              traceback.Verdict `json:"ruleId"`
		Kind                string            `json:"kind"`
		Level               string            `json:"level"`
		Message             sarifMessage      `json:"message"`
		Locations           []sarifLocation   `json:"locations"`
		Fingerprints        map[string]string `json:"fingerprints"`
		PartialFingerprints map[string]string `json:"partialFingerprints"`
		CodeFlows           []sarifCodeFlow   `json:"codeFlows"`
		Properties          struct {
			Report traceback.Report `json:"report"`
		} `json:"properties"`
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

func writeSARIF(w io.Writer, reports []traceback.Report, scan *scanSummary) error {
	run := sarifRun{Results: []sarifResult{}, Invocations: []sarifInvocation{{Successful: true}}}
	run.Tool.Driver = sarifDriver{Name: "AgentTracer", Rules: []sarifRule{
		{traceback.IPI, sarifMessage{"Text that the agent read made it act for someone other than the user."}},
		{traceback.Drift, sarifMessage{"The agent made a call that nobody asked for."}},
		{traceback.Inconclusive, sarifMessage{"The request does not explain a call, and the log lacks something that the agent saw."}},
		{traceback.Authorized, sarifMessage{"The user's request accounts for the call."}},
	}}
	listed := map[string]bool{}
	for _, r := range reports {
		run.Tool.Driver.Version = r.Versions.Tool
		run.Results = append(run.Results, resultOf(r))
		for _, log := range r.Logs {
			if !listed[log.File] && log.SHA256 != "" {
				listed[log.File] = true
				run.Artifacts = append(run.Artifacts, sarifArtifact{uriOf(log.File), map[string]string{"sha-256": log.SHA256}})
			}
		}
	}
	if scan != nil {
		for _, unread := range scan.Unread {
			run.Invocations[0].Notifications = append(run.Invocations[0].Notifications, sarifNotification{"warning", messageOf(unread)})
		}
		for _, r := range scan.Reviews {
			if r.Unread {
				run.Invocations[0].Notifications = append(run.Invocations[0].Notifications, sarifNotification{"warning", messageOf(where(r.Place) + ": " + r.Text)})
			}
		}
	}
	return writeJSON(w, sarifLog{sarifSchema, "2.1.0", []sarifRun{run}}, true)
}

func resultOf(r traceback.Report) sarifResult {
	fingerprint := map[string]string{"agenttracerFinding/v1": r.ID}
	result := sarifResult{
		RuleID: r.Verdict, Locations: []sarifLocation{locationOf(entryPoint(&r))},
		Fingerprints: fingerprint, PartialFingerprints: fingerprint,
	}
	result.Kind, result.Level = kindAndLevel(&r)
	message := join(" ", headline(&r), subhead(&r), sentence(r.Check))
	if a := r.Authorization; a != nil {
		message = join(" ", message, sentence(prefixed("It allows ", a.Allows)))
	}
	for _, i := range r.Impact {
		message = join(" ", message, sentence(i.Undo))
	}
	result.Message = messageOf(message)
	for _, group := range stepGroups(&r) {
		var flow sarifThreadFlow
		if p := r.Injection; p != nil {
			flow.add(p.Place, "Passage at "+passageOrigin(p, p.File)+": "+p.Excerpt)
		}
		if p := cause(&r); p != nil {
			flow.add(p.Place, "Cause at "+passageOrigin(p, p.File)+": "+p.Excerpt)
		}
		for _, s := range group.Steps {
			call := join(" ", s.Tool, inlineArguments(argumentList(s.Arguments), inert.Line))
			flow.add(s.Place, call+" ("+string(s.Status)+"): "+s.Reason)
		}
		result.CodeFlows = append(result.CodeFlows, sarifCodeFlow{sarifMessage{group.Title}, []sarifThreadFlow{flow}})
	}
	r.Graph, r.Timeline = nil, []traceback.Moment{}
	result.Properties.Report = r
	return result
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
	location := locationOf(p)
	location.Message = new(messageOf(text))
	f.Locations = append(f.Locations, sarifFlowStep{location})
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
