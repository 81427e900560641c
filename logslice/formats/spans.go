package formats

import (
	"cmp"
	"slices"

	"agenttracer/logslice"
)

// spans reads OpenTelemetry traces that follow the GenAI or the OpenInference
// conventions.
type spans struct{}

func (spans) Name() string { return "OpenTelemetry and OpenInference spans" }

func firstSpan(record value) (first value) {
	eachSpan(record, func(v value) bool {
		first = v
		return false
	})
	return first
}

func (spans) Claim(record value) logslice.Claim {
	if firstSpan(record).Exists() {
		return logslice.Claim{Strength: logslice.Keyed}
	}
	return logslice.Claim{}
}

func (spans) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: spanStart(firstSpan(record))}
}

func (spans) Decode(in *logslice.Input) {
	var all []*span
	for _, record := range in.Records {
		if !firstSpan(record).Exists() {
			in.SkipUnknown(typeName(record), record)
		}
		eachSpan(record, func(v value) bool {
			all = append(all, readSpan(v))
			return true
		})
	}
	readSpans(in, "spans", all)
}

// readSpans builds the sessions of a file's spans, which may be in any order.
func readSpans(in *logslice.Input, format string, all []*span) {
	tree := spanTree{}
	all = slices.DeleteFunc(all, func(s *span) bool { // an exporter may send a span twice
		if tree[spanKey{s.trace, s.id}] != nil && s.id != "" {
			return true
		}
		tree[spanKey{s.trace, s.id}] = s
		return false
	})
	slices.SortStableFunc(all, func(a, b *span) int { return a.start.Compare(b.start) })
	content := false
	for _, c := range conversations(all) {
		r := spanReader{in: in, format: format, id: c.id, tree: tree, traces: map[string]bool{}, owners: map[*span]*spanAgent{}}
		content = r.read(c.spans) || content
	}
	if !content {
		in.Problem(0, "the spans hold no messages, arguments or results; turn on content capture in the exporter")
	}
}

type spanKey struct{ trace, id string }

type spanTree map[spanKey]*span

// above returns the nearest ancestor that passes a test, or nil.
func (t spanTree) above(s *span, test func(*span) bool) *span {
	const maxDepth = 256 // parents can form a loop
	for range maxDepth {
		if s = t[spanKey{s.trace, s.parent}]; s == nil || test(s) {
			return s
		}
	}
	return nil
}

type spanGroup struct {
	id    string
	spans []*span
}

// conversations groups spans by the conversation that any span of their trace
// names, or else by trace.
func conversations(all []*span) []*spanGroup {
	named := map[string]string{}
	for _, s := range all {
		named[s.trace] = cmp.Or(named[s.trace], s.any("gen_ai.conversation.id", "session.id"))
	}
	var groups []*spanGroup
	byID := map[string]*spanGroup{}
	for _, s := range all {
		id := cmp.Or(named[s.trace], s.trace)
		if byID[id] == nil {
			byID[id] = &spanGroup{id: id}
			groups = append(groups, byID[id])
		}
		byID[id].spans = append(byID[id].spans, s)
	}
	return groups
}
