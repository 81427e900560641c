package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// langfuse reads Langfuse's observations: alone, in a page of its API, or inside
// their traces. Its keys are in snake case in Python and in bulk exports.
type langfuse struct{}

func (langfuse) Name() string { return "Langfuse observations" }

func isObservation(v value) bool {
	switch v.Word("type") {
	case "GENERATION", "SPAN", "EVENT", "AGENT", "TOOL", "CHAIN", "RETRIEVER", "EVALUATOR", "EMBEDDING", "GUARDRAIL":
		return v.Has("id") && v.Any("startTime", "start_time").Exists()
	}
	return false
}

func isLangfuseTrace(v value) bool {
	return v.Has("observations") && (v.Has("htmlPath") || v.Has("html_path") || isObservation(v.Get("observations").First()))
}

// langfuseItems returns the observations or traces of a record.
func langfuseItems(record value) value {
	if list := record.Get("data"); list.IsArray() {
		return list
	}
	if trace := record.Get("trace"); isLangfuseTrace(trace) && !record.Has("observations") {
		return trace
	}
	return record
}

func (langfuse) Claim(record value) logslice.Claim {
	if first := langfuseItems(record).First(); isObservation(first) || isLangfuseTrace(first) {
		return logslice.Claim{Strength: logslice.Keyed}
	}
	return logslice.Claim{}
}

func (langfuse) Head(_ string, record value) logslice.Head {
	first := langfuseItems(record).First()
	return logslice.Head{Start: cmp.Or(spanStart(first), timeOf(first.Get("timestamp")))}
}

func (langfuse) Decode(in *logslice.Input) {
	var all []*span
	for _, record := range in.Records {
		for v := range langfuseItems(record).Items() {
			switch observations := v.Get("observations"); {
			case isObservation(v):
				all = append(all, observationSpan(v, value{}))
			case !isLangfuseTrace(v):
				in.SkipUnknown(typeName(v), v)
			case observations.First().IsString():
				in.Problem(v.Line(), "the trace only lists the ids of its observations; export the observations")
			default:
				for observation := range observations.Items() {
					all = append(all, observationSpan(observation, either(v.Get("trace"), v)))
				}
			}
		}
	}
	readSpans(in, "langfuse", withRootHistories(all))
}

func observationSpan(v, trace value) *span {
	s := &span{
		record: v, id: v.Word("id"), parent: v.Any("parentObservationId", "parent_observation_id").String(),
		trace: cmp.Or(v.Any("traceId", "trace_id").String(), trace.Word("id")),
		start: spanStart(v), end: cmp.Or(timeOf(v.Any("endTime", "end_time")), spanStart(v)),
		attributes: attributes{"session.id": either(v.Any("sessionId", "session_id"), trace.Any("sessionId", "session_id")).String()},
	}
	output := v.Get("output").String()
	if v.Word("level") == "ERROR" {
		s.attributes["error"] = "true"
		if v.Word("type") == "TOOL" {
			output = cmp.Or(output, v.Any("statusMessage", "status_message").String())
		}
	}
	s.setObservation(v.Word("type"), v.Get("input").String(), output)
	return s
}

// adoptLangfuse reads the attributes that Langfuse's SDKs put on their spans.
func (s *span) adoptLangfuse() {
	if kind := s.any("langfuse.observation.type"); kind != "" {
		s.setObservation(strings.ToUpper(kind), s.any("langfuse.observation.input"), s.any("langfuse.observation.output"))
	}
}

func (s *span) setObservation(kind, input, output string) {
	switch kind {
	case "GENERATION":
		s.setModel(input, output)
	case "TOOL":
		s.setTool(s.record.Word("name"), "", pythonToJSON(input), decoded(output))
	case "RETRIEVER":
		s.attributes["gen_ai.retrieval.documents"] = output
	case "AGENT":
		s.attributes["gen_ai.operation.name"] = "invoke_agent"
		fallthrough
	case "SPAN", "CHAIN":
		s.setChain(input, output)
	}
}
