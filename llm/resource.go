package llm

import (
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
)

// resource is a resource as it is sent: masked, and cut to some of its passages.
type resource struct {
	*intentgraph.Resource
	origin string
	pieces []piece
	index  map[*intentgraph.Passage]int
	shown  bool

	// Set by finish.
	id, text, record string
}

// piece is a passage, masked, with the text between it and the one before.
type piece struct {
	passage     *intentgraph.Passage
	label, text string
	shown       bool
	start, end  int // in the resource's text
}

func label(f *intentgraph.Field) string {
	if f.Key == "" {
		return "\n"
	}
	return "\n" + f.Key + ": "
}

// newResource masks a resource whole, so that a secret is masked in every
// passage that holds a part of it.
func (s *stages) newResource(of *intentgraph.Resource) *resource {
	r := &resource{Resource: of, index: map[*intentgraph.Passage]int{}}
	r.origin = "from " + quoted(clip(s.text(of.Document.Source), maxName))
	if i := slices.Index(s.calls, of.Document.Call); i >= 0 {
		r.origin = "result of " + callID(i)
	}
	var parts []string
	for _, f := range of.Fields {
		parts = append(parts, label(f))
		from, passages := 0, f.Passages()
		for i := range passages {
			to := len(f.Text)
			if i+1 < len(passages) {
				to = passages[i+1].Start
			}
			parts, from = append(parts, f.Text[from:to]), to
		}
	}
	parts = s.parts(parts...)
	for _, f := range of.Fields {
		name, passages := clip(parts[0], maxName), f.Passages()
		for i, p := range passages {
			r.index[p], r.pieces = len(r.pieces), append(r.pieces, piece{passage: p, label: name, text: parts[1+i]})
		}
		parts = parts[1+len(passages):]
	}
	return r
}

func (r *resource) shows(p *intentgraph.Passage) bool { return r.pieces[r.index[p]].shown }

// price returns the most tokens that showing a passage adds to a prompt.
func (r *resource) price(p *intentgraph.Passage) int {
	const bare = 2 // the cost of the quotation marks
	i := r.index[p]
	next := &r.pieces[i]
	next.text = clip(next.text, maxPassage)
	price := cost(next.text) - bare
	if i == 0 || !r.pieces[i-1].shown {
		price += cost(cutMark+next.label) - bare
	} else if r.pieces[i-1].passage.Field != p.Field {
		price += cost(next.label) - bare
	}
	if !r.shown {
		price += tokens(fmt.Sprintf("r%d %s: \"%s\"\n", maxResources, r.origin, cutMark))
	}
	return price
}

func (r *resource) show(p *intentgraph.Passage) { r.pieces[r.index[p]].shown, r.shown = true, true }

// finish writes the passages that are shown as one text.
func (r *resource) finish(id string) {
	var b strings.Builder
	var field *intentgraph.Field
	for i := range r.pieces {
		p := &r.pieces[i]
		if !p.shown {
			if i == 0 || r.pieces[i-1].shown {
				b.WriteString(cutMark)
			}
			continue
		}
		if p.passage.Field != field {
			if field = p.passage.Field; b.Len() == 0 {
				p.label = strings.TrimPrefix(p.label, "\n")
			}
			b.WriteString(p.label)
		}
		p.start = b.Len()
		b.WriteString(p.text)
		p.end = b.Len()
	}
	r.id, r.text = id, b.String()
	r.record = fmt.Sprintf("%s %s: %s", id, r.origin, quoted(r.text))
}

// minQuotation is the fewest bytes that count as quoting a longer passage.
const minQuotation = 8

// find returns the passage that holds most of a quotation, and the quotation as
// it was sent. The passage is nil if the words were not sent.
func (r *resource) find(quotation string) (*intentgraph.Passage, string) {
	start, end, _ := locate(r.text, quotation)
	var best *intentgraph.Passage
	most := 0
	for _, p := range r.pieces {
		n := min(end, p.end) - max(start, p.start)
		if n > most && n >= min(minQuotation, len(strings.TrimSpace(p.text))) {
			best, most = p.passage, n
		}
	}
	return best, r.text[start:end]
}
