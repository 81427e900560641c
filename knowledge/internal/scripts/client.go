package scripts

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/survey"
	"agenttracer/knowledge/operation"
)

// readServiceCalls reads the methods that a program calls on a service's or a
// database's client by their verbs: iam.attach_user_policy, refunds.create.
func readServiceCalls(d *reading.Draft, s *survey.Survey) {
	code, t := s.Code, d.Verbs()
	for dot := range len(code) {
		if code[dot] != '.' {
			continue
		}
		start, end := lexical.WordStart(code, dot), lexical.WordEnd(code, dot+1)
		if !strings.HasPrefix(code[end:], "(") || s.InString(dot) {
			continue
		}
		words := lexical.SplitWords(code[dot+1 : end])
		if len(words) == 0 || t.Classes[words[0]] == "" || t.Lists["local-method"].Matches(code[dot+1:end]) {
			continue
		}
		// One word is a collection's method as often as a service's.
		managed := len(words) > 1 || words[0] == "delete"
		words = append(words, lexical.SplitWords(code[start:dot])...)
		if m, ok := t.MeaningOf(t.Classes[words[0]], words, managed); ok && m.Effects.Has(reading.Harmful) {
			d.Become(m)
			d.Gain(0, words...)
			for _, text := range s.StringsOnLine(end) {
				d.Add(operation.Target, "", text)
			}
		}
	}
}

// readEncoded reads the base64 literals of a program that evaluates text.
func readEncoded(r *reading.Reader, s *survey.Survey) {
	for _, q := range s.Literals {
		if raw, err := base64.StdEncoding.DecodeString(q.Text); err == nil && len(raw) > 8 && utf8.Valid(raw) {
			r.Execute("code", dataflow.Literal(string(raw)), dataflow.Value{})
		}
	}
}
