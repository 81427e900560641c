package survey

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
)

func IsCall(h reading.Hit) bool { return h.Kind == "send" || h.Kind == "fetch" || h.Kind == "connect" }

// SendsNear reports a method such as POST among the options that follow a call.
func (s *Survey) SendsNear(call reading.Hit) bool {
	const reach = 200
	return slices.ContainsFunc(s.Hits, func(h reading.Hit) bool { return h.Kind == "send" && h.At > call.At && h.At < call.At+reach })
}

// AddressOf gives the URL of a call: on its line, as its first argument, or in
// the variable that is.
func (s *Survey) AddressOf(h reading.Hit) string {
	if url := netaddr.FindURL(h.Line); url != "" {
		return url
	}
	if args := s.Arguments(h); len(args) > 0 && h.Kind == "connect" {
		return args[0]
	} else if len(args) > 0 {
		return netaddr.FindURL(args[0])
	}
	return ""
}

func (s *Survey) StringsOnLine(at int) []string {
	line, column := lexical.LineAround(s.Code, at)
	var texts []string
	for _, q := range s.after(at) {
		if q.Start >= at+len(line)-column {
			break
		}
		texts = append(texts, q.Text)
	}
	return texts
}

// Replacements gives what a program's replace(old, new) calls take out and put in.
func (s *Survey) Replacements() (e dataflow.Edit, ok bool) {
	var removed, added []string
	for _, h := range s.Hits {
		if h.Kind != "replace" || len(removed) >= dataflow.OriginLimit {
			continue
		}
		if args := s.Arguments(h); len(args) >= 2 {
			removed, added = append(removed, args[0]), append(added, args[1])
		}
	}
	lines := func(texts []string) string { return strings.ReplaceAll(strings.Join(texts, "\n"), `\n`, "\n") }
	return dataflow.Edit{Removed: lines(removed), Added: lines(added)}, removed != nil
}

// bound gives the string that a variable was last set to before an offset, as
// in p = "a" or p = Path("a").
func (s *Survey) bound(name string, at int) (text string, ok bool) {
	if !s.Afford(4096) {
		return "", false
	}
	earlier := s.Literals[:len(s.Literals)-len(s.after(at))]
	for _, q := range slices.Backward(earlier[max(0, len(earlier)-4*dataflow.OriginLimit):]) {
		lead := strings.TrimRight(s.Code[max(0, q.Start-len(name)-24):q.Start], "fr")
		lead = strings.TrimSuffix(strings.TrimSuffix(lead, "Path("), "pathlib.")
		lead, assigns := strings.CutSuffix(strings.TrimRight(lead, " "), "=")
		lead, named := strings.CutSuffix(strings.TrimRight(lead, " :"), name)
		if assigns && named && (lead == "" || !lexical.IsWordByte(lead[len(lead)-1])) {
			return q.Text, true
		}
	}
	return "", false
}

// Receiver gives the string that a method is called on: Path("a").unlink(), p.write_text().
func (s *Survey) Receiver(h reading.Hit) (text string, ok bool) {
	lead, isMethod := strings.CutSuffix(s.Code[:h.At], ".")
	if !isMethod {
		return "", false
	}
	if n := len(s.Literals) - len(s.after(h.At)); n > 0 && s.Code[min(s.Literals[n-1].End, len(lead)):len(lead)] == ")" {
		return s.Literals[n-1].Text, paths.LooksLikePath(s.Literals[n-1].Text)
	}
	start := lexical.WordStart(lead, len(lead))
	if start == len(lead) {
		return "", false
	}
	return s.bound(lead[start:], h.At)
}

// Arguments returns the strings that a call begins with, written out or in variables.
func (s *Survey) Arguments(h reading.Hit) []string {
	at := h.At
	for at < len(s.Code) && (lexical.IsWordByte(s.Code[at]) || s.Code[at] == '.') {
		at++
	}
	var texts []string
	for separators := "([ \t\n"; len(texts) < dataflow.OriginLimit; separators = ",[ \t\n" {
		for at < len(s.Code) && strings.IndexByte(separators, s.Code[at]) >= 0 {
			at++
		}
		end := lexical.WordEnd(s.Code, at)
		// A string may have a prefix, a keyword or a constructor before it: f"", args="", Path("").
		if next := s.after(at - 1); len(next) > 0 && next[0].Start <= end+1 &&
			(next[0].Start == end || texts == nil && strings.IndexByte("(=", s.Code[end]) >= 0) {
			texts, at = append(texts, next[0].Text), next[0].End
			continue
		}
		if end == at || end == len(s.Code) || strings.IndexByte(",)]", s.Code[end]) < 0 {
			break
		}
		text, ok := s.bound(s.Code[at:end], h.At)
		if !ok {
			break
		}
		texts, at = append(texts, text), end
	}
	return texts
}

// Without gives a program's text less the strings that it replaces, and those
// that it puts for them: whatever else it may write.
func (s *Survey) Without(e dataflow.Edit) string {
	var b strings.Builder
	end := 0
	for _, q := range s.Literals {
		if text := strings.ReplaceAll(q.Text, `\n`, "\n"); s.Afford(len(e.Removed)+len(e.Added)) &&
			(strings.Contains(e.Removed, text) || strings.Contains(e.Added, text)) {
			b.WriteString(s.Code[end:q.Start])
			end = q.End
		}
	}
	return b.String() + s.Code[end:]
}
