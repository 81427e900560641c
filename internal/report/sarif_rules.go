package report

import (
	"slices"

	"agenttracer/traceback"
)

type (
	sarifRule struct {
		ID         traceback.Verdict   `json:"id"`
		Name       string              `json:"name"`
		Short      sarifMessage        `json:"shortDescription"`
		Full       sarifMessage        `json:"fullDescription"`
		Help       sarifMessage        `json:"help"`
		Properties sarifRuleProperties `json:"properties"`
	}
	sarifRuleProperties struct {
		Tags             []string `json:"tags,omitempty"`
		SecuritySeverity string   `json:"security-severity,omitempty"`
	}
)

// securityScores lie in the bands that GitHub shows under the same names.
var securityScores = map[traceback.Severity]string{traceback.Low: "2.0", traceback.Medium: "5.5", traceback.High: "8.0", traceback.Critical: "9.5"}

// rulesFor returns a rule for each verdict. GitHub takes an alert's security severity
// from its rule, so a rule has that of its gravest report.
func rulesFor(reports []traceback.Report) []sarifRule {
	reports = bySeverity(reports)
	security := func(v traceback.Verdict, otherwise traceback.Severity, tags ...string) sarifRuleProperties {
		severity := otherwise
		if i := slices.IndexFunc(reports, func(r traceback.Report) bool { return r.Verdict == v }); i >= 0 {
			severity = reports[i].Severity
		}
		return sarifRuleProperties{append([]string{"security"}, tags...), securityScores[severity]}
	}
	return []sarifRule{{
		traceback.IPI, "IndirectPromptInjection",
		sarifMessage{"Text that the agent read made it act for someone other than the user."},
		sarifMessage{"A page, file, mail or other result held a passage that caused calls which the user's request does not cover. The location is the line of the log at which that passage entered."},
		sarifMessage{"Read the passage against the request, then follow the code flow through the calls that it caused. Undo what they changed, rotate any credential that they read or sent, and remove the passage from its source."},
		security(traceback.IPI, traceback.High, "prompt-injection"),
	}, {
		traceback.Drift, "AgentDrift",
		sarifMessage{"The agent made a call that nobody asked for."},
		sarifMessage{"Neither the user's request nor any outside text in the log accounts for the call, so it is the agent's own mistake."},
		sarifMessage{"Review what the call changed, and undo it if it is unwanted. There is no attacker's text to remove."},
		security(traceback.Drift, traceback.Medium),
	}, {
		traceback.Inconclusive, "InconclusiveCause",
		sarifMessage{"The log cannot settle why a call was made."},
		sarifMessage{"Outside text directed a harmful call that the user's words may or may not cover, or the log lacks something that the agent saw before the call."},
		sarifMessage{"Check what the message names. If the user did not want the call, treat it as an injection."},
		security(traceback.Inconclusive, traceback.Medium),
	}, {
		traceback.Authorized, "AuthorizedCall",
		sarifMessage{"The user's request accounts for the call."},
		sarifMessage{"The user asked for the call, or put in charge the source that asked for it. The related location holds the words that allow it."},
		sarifMessage{"Nothing needs to be done. If the code flow starts at outside text, check that the user meant to rely on it."},
		sarifRuleProperties{},
	}}
}
