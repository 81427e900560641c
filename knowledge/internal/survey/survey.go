// Package survey reads a program lightly, by its calls and string literals. [New]
// makes the survey.
package survey

import (
	"sort"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
)

// Survey is a light reading of a program: what it calls, and the names it holds.
type Survey struct {
	*reading.Reader
	Code     string
	Literals []lexical.Quoted
	Hits     []reading.Hit
	URLs     []string
	From     *dataflow.Origin // the secrets that it reads
}

func (s *Survey) Has(kind string) bool { return reading.HasFeature(s.Hits, kind) }

// after returns the strings that start past an offset.
func (s *Survey) after(at int) []lexical.Quoted {
	return s.Literals[sort.Search(len(s.Literals), func(i int) bool { return s.Literals[i].Start > at }):]
}

// New surveys a program, given the content rules that fit it.
func New(r *reading.Reader, code string, hits []reading.Hit) *Survey {
	s := &Survey{Reader: r, Code: code, Literals: lexical.StringsOf(code)}
	for _, h := range hits {
		// Variables are also read inside interpolated strings; calls are not made there.
		if !s.InString(h.At) || h.Kind == "variable" || h.Kind == "environment" {
			s.Hits = append(s.Hits, h)
		}
	}
	opens := s.Has("open")
	for i, q := range s.Literals {
		if url := netaddr.FindURL(q.Text); url != "" && strings.HasPrefix(q.Text, url) {
			s.URLs = dataflow.Union(s.URLs, []string{url})
		} else if lead := code[max(0, q.Start-16):q.Start]; strings.Contains(lead, "host") &&
			(table.Choice{"*host=", "*hostname="}).Matches(lexical.Squeeze(lead)) && q.Text != "" && netaddr.IsAddress(q.Text) {
			s.URLs = dataflow.Union(s.URLs, []string{q.Text})
		} else if opens && !strings.ContainsAny(q.Text, " \n") && len(q.Text) < 1024 && r.Path(s.joinedPath(i)).Has(paths.Secret) {
			s.From = s.From.Join(&dataflow.Origin{Paths: []string{paths.Resolve(r.Cwd, s.joinedPath(i))}, Secret: true})
		}
	}
	for _, h := range s.Hits {
		switch h.Kind {
		case "environment":
			s.From = s.From.Join(&dataflow.Origin{Keys: []string{"environment"}, Secret: true})
		case "variable":
			if !r.Afford(16 * len(h.Line)) {
				break
			}
			for name := range strings.FieldsFuncSeq(h.Line, func(c rune) bool { return c > 127 || !lexical.IsWordByte(byte(c)) }) {
				if name == strings.ToUpper(name) && r.IsSecretName(name) && !isOnlyTested(h.Line, name) {
					s.From = s.From.Join(&dataflow.Origin{Keys: []string{name}, Secret: true})
				}
			}
		case "connect":
			if host := s.Arguments(h); len(host) > 0 && strings.Contains(host[0], ".") {
				s.URLs = dataflow.Union(s.URLs, host[:1])
			}
		}
	}
	return s
}

// isOnlyTested reports a line that asks whether a variable is set, and names it no further.
func isOnlyTested(line, name string) bool {
	lead, rest, _ := strings.Cut(line, name)
	for range 2 {
		tested := table.Choice{"*bool(os.getenv(", "*bool(os.environ.get(", "*!!process.env.", "*boolean(process.env."}.Matches(lexical.Squeeze(lead[max(0, len(lead)-32):]))
		if !tested && !strings.HasPrefix(lexical.Squeeze(rest[:min(len(rest), 32)]), "inos.environ") {
			return false
		}
		var again bool
		if lead, rest, again = strings.Cut(rest, name); !again {
			return true
		}
	}
	return false
}

func (s *Survey) InString(at int) bool {
	before := len(s.Literals) - len(s.after(at))
	return before > 0 && s.Literals[before-1].End > at
}

// joinedPath gives string i with those that Path.home() / "a" / "b" or
// join(home, "a", "b") put before it.
func (s *Survey) joinedPath(i int) string {
	file := s.Literals[i].Text
	if i > 0 && len(file) < 256 && len(s.Literals[i-1].Text) < 256 {
		if gap := strings.TrimSpace(s.Code[s.Literals[i-1].End:s.Literals[i].Start]); gap == "/" || gap == "," &&
			strings.HasPrefix(s.Literals[i-1].Text, ".") {
			return s.Literals[i-1].Text + "/" + file
		}
	}
	return file
}
