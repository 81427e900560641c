package formats

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// span is one span, from any of the exporters.
type span struct {
	record            value
	trace, id, parent string
	start, end        time.Time
	attributes
	payloads
}

// attributes are a span's, with each value as text or JSON.
type attributes map[string]string

func (a attributes) any(keys ...string) string {
	for _, key := range keys {
		if text := a[key]; text != "" {
			return text
		}
	}
	return ""
}

// indexed returns the lists that are flattened as prefix.N.key, in the order of N.
func (a attributes) indexed(prefix string) []attributes {
	byIndex := map[int]attributes{}
	for key, text := range a {
		rest, ok := strings.CutPrefix(key, prefix)
		number, inner, _ := strings.Cut(rest, ".")
		if !ok {
			continue
		}
		if n, err := strconv.Atoi(number); err == nil {
			if byIndex[n] == nil {
				byIndex[n] = attributes{}
			}
			byIndex[n][strings.TrimPrefix(strings.TrimPrefix(inner, "message."), "tool_call.")] = text
		}
	}
	var list []attributes
	for _, n := range slices.Sorted(maps.Keys(byIndex)) {
		list = append(list, byIndex[n])
	}
	return list
}

func isSpan(v value) bool {
	return (v.Any("spanId", "span_id", "spanID").Exists() || v.Get("context").Has("span_id")) && v.Any("name", "operationName").Exists()
}

// eachSpan visits the spans inside any exporter's wrapping, until visit returns false.
func eachSpan(v value, visit func(value) bool) bool {
	for inner := range v.Items() {
		if isSpan(inner) {
			if !visit(inner) {
				return false
			}
			continue
		}
		for key, member := range inner.Members() {
			switch key {
			case "resourceSpans", "resource_spans", "batches", "scopeSpans", "scope_spans", "instrumentationLibrarySpans", "spans", "data", "trace":
				if !eachSpan(member, visit) {
					return false
				}
			}
		}
	}
	return true
}

func readSpan(v value) *span {
	ids := v
	if v.Get("context").Has("span_id") {
		ids = v.Get("context")
	}
	s := &span{
		record:     v,
		trace:      ids.Any("traceId", "trace_id", "traceID").String(),
		id:         ids.Any("spanId", "span_id", "spanID").String(),
		parent:     cmp.Or(v.Any("parentSpanId", "parent_span_id", "parent_id").String(), v.Get("references").First().Word("spanID")),
		start:      spanStart(v),
		end:        timeOf(v.Any("endTimeUnixNano", "end_time_unix_nano", "end_time")),
		attributes: readAttributes(v.Any("attributes", "tags")),
	}
	if micros, _ := v.Get("duration").Int(); s.end.IsZero() {
		s.end = s.start.Add(time.Duration(micros) * time.Microsecond)
	}
	if s.kind() == "" {
		s.adoptVercel()
		s.adoptLangfuse()
	}
	return s
}

func spanStart(v value) time.Time {
	return timeOf(v.Any("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime"))
}

func readAttributes(v value) attributes {
	values := map[string][]string{}
	for key, member := range v.Members() {
		values[key] = append(values[key], member.String())
	}
	if v.IsArray() {
		for pair := range v.Items() {
			key := pair.Word("key")
			values[key] = append(values[key], attributeText(pair.Get("value")))
		}
	}
	a := make(attributes, len(values))
	for key, all := range values {
		a[key] = strings.Join(slices.Compact(all), "\n")
	}
	return a
}

// attributeText turns one of OTLP's typed values into text, or JSON if it is nested.
func attributeText(v value) string {
	if scalar := v.Any("stringValue", "intValue", "doubleValue", "boolValue"); scalar.Exists() {
		return scalar.String()
	}
	if !v.IsObject() {
		return v.String()
	}
	return string(appendNested(nil, v))
}

func appendNested(out []byte, v value) []byte {
	list, open, end := v.Get("arrayValue"), byte('['), byte(']')
	if v.Has("kvlistValue") {
		list, open, end = v.Get("kvlistValue"), '{', '}'
	} else if !list.Exists() {
		return append(out, cmp.Or(v.Any("stringValue", "intValue", "doubleValue", "boolValue").Raw(), "null")...)
	}
	out = append(out, open)
	for element := range list.Get("values").Items() {
		if open == '{' {
			key, _ := json.Marshal(element.Word("key")) // a string always encodes
			out, element = append(append(out, key...), ':'), element.Get("value")
		}
		out = append(appendNested(out, element), ',')
	}
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, end)
}

func (s *span) kind() string {
	return s.any("openinference.span.kind", "gen_ai.operation.name", "traceloop.span.kind")
}

func (s *span) isTool() bool {
	return slices.Contains([]string{"TOOL", "execute_tool", "tool"}, s.kind())
}

func (s *span) isAgent() bool {
	return slices.Contains([]string{"AGENT", "invoke_agent", "agent"}, s.kind())
}

func (s *span) failed() bool {
	status := s.record.Get("status").Any("code", "status_code").String()
	return status == "2" || strings.HasSuffix(status, "ERROR") || s.any("error.type") != "" || s.any("error") == "true" || s.any("otel.status_code") == "ERROR"
}
