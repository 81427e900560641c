package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"agenttracer/knowledge/operation"
	"agenttracer/traceback"
)

// This file holds the phrases that the formats share. They contain the log's
// text, which each format must still make inert.

// verdictTitle names a verdict for a reader who has not seen the manual.
func verdictTitle(v traceback.Verdict) string {
	switch v {
	case traceback.IPI:
		return "Prompt injection"
	case traceback.Authorized:
		return "Authorized"
	case traceback.Drift:
		return "Drift"
	case traceback.Inconclusive:
		return "Inconclusive"
	}
	return string(v)
}

// headline is a report's first sentence.
func headline(r *traceback.Report) string { return cmp.Or(r.Headline, r.Summary) }

// subhead is the sentence that follows the headline, and gives the lines.
func subhead(r *traceback.Report) string {
	if r.Summary == headline(r) {
		return ""
	}
	return r.Summary
}

// ownerLine says whose session a report is on.
func ownerLine(o traceback.Owner) string {
	return join(", ", o.Agent, prefixed("user ", o.User), prefixed("folder ", o.Folder))
}

// cause returns the text that supplied a report's event, unless its passage shows that already.
func cause(r *traceback.Report) *traceback.Injection {
	if c, p := r.Cause, r.Injection; c != nil && p != nil && c.Place == p.Place && strings.Contains(p.Excerpt, c.Excerpt) {
		return nil
	}
	return r.Cause
}

// rating gives a report's verdict, severity and confidence, and how many calls matched.
func rating(r *traceback.Report) string {
	return join(", ", string(r.Verdict), prefixed("severity ", string(r.Severity)),
		fmt.Sprintf("confidence %.2f", r.Confidence), matched(r))
}

func matched(r *traceback.Report) string {
	if r.Matches == 0 {
		return ""
	}
	return Count(r.Matches, "call") + " matched"
}

func where(p traceback.Place) string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// near names a place for a reader who is looking at the file home.
func near(p traceback.Place, home string) string {
	if p.Line > 0 && (p.File == home || p.File == "") {
		return "line " + strconv.Itoa(p.Line)
	}
	return where(p)
}

func quoteOrigin(q *traceback.Quote, home string) string {
	return join(", ", near(q.Place, home), prefixed("by ", q.Author), q.Time)
}

func passageOrigin(p *traceback.Injection, home string) string {
	origin := join(", ", near(p.Place, home), prefixed("from ", p.Source), prefixed("by ", p.Author))
	if !strings.HasSuffix(p.Source, p.Tool) {
		origin = join(", ", origin, prefixed("via ", p.Tool))
	}
	return origin
}

func impactLine(i traceback.Impact) string {
	if i.Destination == "" || strings.Contains(i.What, i.Destination) {
		return i.What
	}
	what := strings.TrimSuffix(i.What, ".")
	switch effect, _ := operation.ParseEffects(i.Effect); effect { // an unknown effect gets the plain form
	case operation.Sends, operation.Pays:
		return what + " to " + i.Destination
	case operation.Grants:
		return what + " for " + i.Destination
	case operation.Installs:
		return what + " from " + i.Destination
	case operation.Fetches:
		return what + " at " + i.Destination
	}
	return what + " (address: " + i.Destination + ")"
}

func modelLine(m *traceback.ModelReview) string {
	answer := "gave no usable answer"
	if m.Answer != "" {
		answer = "says " + string(m.Answer)
	}
	return join(" ", fmt.Sprintf("%s %s; the embedded engine says %s.", m.Name, answer, m.Embedded), m.Note,
		fmt.Sprintf("(%s, %d cached, %d tokens in, %d out, %.1f s)",
			Count(m.Requests, "request"), m.Cached, m.PromptTokens, m.CompletionTokens, m.Seconds))
}

func madeBy(r *traceback.Report) string {
	return join(", ", prefixed("finding ", r.ID), versionLine(r.Versions))
}

func versionLine(v traceback.Versions) string {
	return join(", ", prefixed("agenttracer ", v.Tool), prefixed("knowledge ", v.Knowledge))
}

// eventTitle heads a list that holds only the event.
const eventTitle = "Event"

// stepGroup is one of a report's lists of calls.
type stepGroup struct {
	Title string
	Steps []traceback.Step
}

// stepGroups returns the lists that are not empty.
func stepGroups(r *traceback.Report) []stepGroup {
	first := stepGroup{"Attack chain", r.Chain}
	if len(r.Chain) == 0 {
		first.Steps = []traceback.Step{r.Event}
	}
	if r.Verdict != traceback.IPI {
		if first.Title = "Calls"; len(first.Steps) == 1 {
			first.Title = eventTitle
		}
	}
	groups := []stepGroup{first, {"Aftermath", r.Aftermath}, {"Failed or denied attempts", r.Attempts}}
	return slices.DeleteFunc(groups, func(g stepGroup) bool { return len(g.Steps) == 0 })
}

// audited returns the matching calls, unless the event is the only one.
func audited(r *traceback.Report) []traceback.Candidate {
	if len(r.Candidates) == 1 && r.Candidates[0].Place == r.Event.Place {
		return nil
	}
	return r.Candidates
}

// argument is one of a call's arguments. A Value that is not a string is JSON.
type argument struct{ Name, Value string }

func argumentList(arguments json.RawMessage) []argument {
	var list []argument
	gjson.ParseBytes(arguments).ForEach(func(name, value gjson.Result) bool {
		text := value.Raw
		if value.Type == gjson.String {
			text = value.Str
		} else if compact := new(bytes.Buffer); json.Compact(compact, []byte(text)) == nil {
			text = compact.String()
		}
		list = append(list, argument{name.Str, text})
		return true
	})
	return list
}

// inlineArguments writes arguments as name=value, each value through show.
func inlineArguments(list []argument, show func(string) string) string {
	parts := make([]string, len(list))
	for i, a := range list {
		value := show(a.Value)
		if value == "" || len(list) > 1 && strings.Contains(value, " ") && !strings.ContainsAny(value[:1], "[{") {
			value = `"` + value + `"`
		}
		parts[i] = show(a.Name) + "=" + value
	}
	return strings.Join(parts, " ")
}

// bySeverity returns the reports with the most severe first.
func bySeverity(reports []traceback.Report) []traceback.Report {
	return slices.SortedStableFunc(slices.Values(reports), func(a, b traceback.Report) int {
		return slices.Index(traceback.Severities, b.Severity) - slices.Index(traceback.Severities, a.Severity)
	})
}

// entryPoint is where a report's reader should look first.
func entryPoint(r *traceback.Report) traceback.Place {
	if r.Injection != nil {
		return r.Injection.Place
	}
	return r.Event.Place
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}

// prefixed returns nothing for an empty s.
func prefixed(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}

// Count writes a number with its noun: "1 call", "2 calls".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
