package formats

import (
	"cmp"

	"agenttracer/logslice"
)

// langSmith reads LangSmith's runs, which are spans by another name.
type langSmith struct{}

func (langSmith) Name() string { return "LangSmith runs" }

func isLangSmithRun(v value) bool { return v.Has("run_type") && v.Has("id") }

func (langSmith) Claim(record value) logslice.Claim {
	if isLangSmithRun(record.First()) || isLangSmithRun(record.Get("runs").First()) {
		return logslice.Claim{Strength: logslice.Keyed}
	}
	return logslice.Claim{}
}

func (langSmith) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: spanStart(either(record.Get("runs"), record).First())}
}

func (langSmith) Decode(in *logslice.Input) {
	var all []*span
	var visit func(runs value, parent *span)
	visit = func(runs value, parent *span) {
		for run := range runs.Items() {
			if !isLangSmithRun(run) {
				in.SkipUnknown(typeName(run), run)
				continue
			}
			s := langSmithSpan(run, parent)
			all = append(all, s)
			visit(run.Get("child_runs"), s)
		}
	}
	for _, record := range in.Records {
		visit(either(record.Get("runs"), record), &span{})
	}
	readSpans(in, "langsmith", withRootHistories(all))
}

func langSmithSpan(run value, parent *span) *span {
	extra, inputs, outputs := run.Get("extra"), run.Get("inputs"), run.Get("outputs")
	s := &span{
		record: run, id: run.Word("id"), parent: cmp.Or(run.Get("parent_run_id").String(), parent.id),
		trace: cmp.Or(run.Get("trace_id").String(), parent.trace, run.Word("id")),
		start: spanStart(run), end: timeOf(run.Any("end_time", "start_time")),
		attributes: attributes{
			// A run's own session_id is its project.
			"session.id": extra.Get("metadata").Any("thread_id", "session_id", "conversation_id").String(),
			"error.type": run.Get("error").String(),
		},
	}
	switch run.Word("run_type") {
	case "llm":
		s.setModel(inputs.String(), outputs.String())
		if prompt := s.prompt; !inputs.Has("tools") {
			s.prompt = func(p place) []item { return withTools(toolsOf(extra.Get("invocation_params")), prompt(p), p) }
		}
	case "tool":
		arguments := inputs.String()
		if input := inputs.Get("input"); input.Exists() && input.Raw() == onlyMember(inputs).Raw() {
			arguments = pythonToJSON(input.String())
		}
		s.setTool(run.Word("name"), extra.Word("tool_call_id"), arguments, cmp.Or(onlyMember(outputs).String(), s.any("error.type")))
	case "retriever":
		s.attributes["gen_ai.retrieval.documents"] = onlyMember(outputs).String()
	default:
		s.setChain(inputs.String(), outputs.String())
	}
	return s
}
