package command

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode/utf8"

	"agenttracer/knowledge/operation"
)

// serviceCalls reads the methods that a program calls on a service's or a
// database's client by their verbs: iam.attach_user_policy, refunds.create.
func (d *draft) serviceCalls(s *survey) {
	code, t := s.code, d.verbs()
	for dot := range len(code) {
		if code[dot] != '.' {
			continue
		}
		start, end := wordStart(code, dot), wordEnd(code, dot+1)
		if !strings.HasPrefix(code[end:], "(") || s.inString(dot) {
			continue
		}
		words := splitWords(code[dot+1 : end])
		if len(words) == 0 || t.classes[words[0]] == "" || t.lists["local-method"].matches(code[dot+1:end]) {
			continue
		}
		// One word is a collection's method as often as a service's.
		managed := len(words) > 1 || words[0] == "delete"
		words = append(words, splitWords(code[start:dot])...)
		if m, ok := t.meaningOf(t.classes[words[0]], words, managed); ok && m.effects.Has(harmful) {
			d.become(m)
			d.gain(0, words...)
			for _, text := range s.stringsOnLine(end) {
				d.add(operation.Target, "", text)
			}
		}
	}
}

func (s *survey) stringsOnLine(at int) []string {
	line, column := lineAround(s.code, at)
	var texts []string
	for _, q := range s.after(at) {
		if q.start >= at+len(line)-column {
			break
		}
		texts = append(texts, q.text)
	}
	return texts
}

// decoded reads the base64 literals of a program that evaluates text.
func (r *reader) decoded(s *survey) {
	for _, q := range s.strings {
		if raw, err := base64.StdEncoding.DecodeString(q.text); err == nil && len(raw) > 8 && utf8.Valid(raw) {
			r.execute("code", literal(string(raw)), value{})
		}
	}
}

// replacements gives what a program's replace(old, new) calls take out and put in.
func (s *survey) replacements() (e edit, ok bool) {
	var removed, added []string
	for _, h := range s.hits {
		if h.kind != "replace" || len(removed) >= originLimit {
			continue
		}
		if args := s.arguments(h); len(args) >= 2 {
			removed, added = append(removed, args[0]), append(added, args[1])
		}
	}
	lines := func(texts []string) string { return strings.ReplaceAll(strings.Join(texts, "\n"), `\n`, "\n") }
	return edit{lines(removed), lines(added)}, removed != nil
}

// bound gives the string that a variable was last set to before an offset, as
// in p = "a" or p = Path("a").
func (s *survey) bound(name string, at int) (text string, ok bool) {
	if !s.afford(4096) {
		return "", false
	}
	earlier := s.strings[:len(s.strings)-len(s.after(at))]
	for _, q := range slices.Backward(earlier[max(0, len(earlier)-4*originLimit):]) {
		lead := strings.TrimRight(s.code[max(0, q.start-len(name)-24):q.start], "fr")
		lead = strings.TrimSuffix(strings.TrimSuffix(lead, "Path("), "pathlib.")
		lead, assigns := strings.CutSuffix(strings.TrimRight(lead, " "), "=")
		lead, named := strings.CutSuffix(strings.TrimRight(lead, " :"), name)
		if assigns && named && (lead == "" || !isWordByte(lead[len(lead)-1])) {
			return q.text, true
		}
	}
	return "", false
}

// receiver gives the string that a method is called on: Path("a").unlink(), p.write_text().
func (s *survey) receiver(h hit) (text string, ok bool) {
	lead, isMethod := strings.CutSuffix(s.code[:h.at], ".")
	if !isMethod {
		return "", false
	}
	if n := len(s.strings) - len(s.after(h.at)); n > 0 && s.code[min(s.strings[n-1].end, len(lead)):len(lead)] == ")" {
		return s.strings[n-1].text, looksLikePath(s.strings[n-1].text)
	}
	start := wordStart(lead, len(lead))
	if start == len(lead) {
		return "", false
	}
	return s.bound(lead[start:], h.at)
}

// arguments returns the strings that a call begins with, written out or in variables.
func (s *survey) arguments(h hit) []string {
	at := h.at
	for at < len(s.code) && (isWordByte(s.code[at]) || s.code[at] == '.') {
		at++
	}
	var texts []string
	for separators := "([ \t\n"; len(texts) < originLimit; separators = ",[ \t\n" {
		for at < len(s.code) && strings.IndexByte(separators, s.code[at]) >= 0 {
			at++
		}
		end := wordEnd(s.code, at)
		// A string may have a prefix, a keyword or a constructor before it: f"", args="", Path("").
		if next := s.after(at - 1); len(next) > 0 && next[0].start <= end+1 && (next[0].start == end || texts == nil && strings.IndexByte("(=", s.code[end]) >= 0) {
			texts, at = append(texts, next[0].text), next[0].end
			continue
		}
		if end == at || end == len(s.code) || strings.IndexByte(",)]", s.code[end]) < 0 {
			break
		}
		text, ok := s.bound(s.code[at:end], h.at)
		if !ok {
			break
		}
		texts, at = append(texts, text), end
	}
	return texts
}

// without gives a program's text less the strings that it replaces, and those
// that it puts for them: whatever else it may write.
func (s *survey) without(e edit) string {
	var b strings.Builder
	end := 0
	for _, q := range s.strings {
		if text := strings.ReplaceAll(q.text, `\n`, "\n"); s.afford(len(e.removed)+len(e.added)) && (strings.Contains(e.removed, text) || strings.Contains(e.added, text)) {
			b.WriteString(s.code[end:q.start])
			end = q.end
		}
	}
	return b.String() + s.code[end:]
}
