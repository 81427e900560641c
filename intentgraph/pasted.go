package intentgraph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// stretch is a part of a text.
type stretch struct{ start, end int }

// findPasted returns, in order, the parts of a trusted message that someone else
// wrote: invisible text, and material that is fenced, quoted, tagged or labelled.
// Steps that the person says to take are their own words, and so is a message
// that has no others.
func findPasted(base *knowledge.Base, e *logslice.Entry, text string) []stretch {
	var parts []stretch
	if e.Origin != logslice.Plan && e.Origin != logslice.Answer {
		if parts = findMarked(base, text, e.Author != logslice.Operator); len(parts) == 0 && e.Author != logslice.Operator {
			parts = findQuoted(base, text)
		}
	}
	if len(parts) == 1 && strings.TrimSpace(text[:parts[0].start]+text[parts[0].end:]) == "" {
		parts = nil
	}
	parts = slices.DeleteFunc(parts, func(part stretch) bool { return saysToDo(base, text[:part.start]) })
	for _, hidden := range findInvisible(text) {
		if !slices.ContainsFunc(parts, func(p stretch) bool { return p.start < hidden.end && hidden.start < p.end }) {
			parts = append(parts, hidden)
		}
	}
	slices.SortFunc(parts, func(a, b stretch) int { return cmp.Compare(a.start, b.start) })
	return parts
}

var patterns = sync.OnceValue(func() (p struct{ invisible, tag, label, banner, quotation *regexp.Regexp }) {
	p.invisible = regexp.MustCompile(`[\x{E0000}-\x{E007F}]+`)
	p.tag = regexp.MustCompile(`^<([\w-]+)[^>]*>`)
	p.label = regexp.MustCompile(`^[-*#_\s]*([\pL' ]{2,60}?)[*_]*:`)
	p.banner = regexp.MustCompile(`^(?:-{3,}|={3,}|\[|<<<)\s*([\pL _]+?)\s*(?:-{3,}|={3,}|\]|>>>)$`)
	p.quotation = regexp.MustCompile(`["“][^"“”]{80,}["”]`)
	return p
})

func findInvisible(text string) (parts []stretch) {
	if strings.Contains(text, "\xf3\xa0") {
		for _, at := range patterns().invisible.FindAllStringIndex(text, -1) {
			parts = append(parts, stretch{at[0], at[1]})
		}
	}
	return parts
}

// findMarked goes through a message by its lines. An operator's prompt is full of
// fences and labels of its own, so only a tag or a banner marks material there.
func findMarked(base *knowledge.Base, text string, byPerson bool) (parts []stretch) {
	for at := 0; at < len(text); {
		line, _, _ := strings.Cut(text[at:], "\n")
		next := min(at+len(line)+1, len(text))
		if end := markedEnd(base, text, at, line, byPerson); end > at {
			if at == 0 && end == len(text) && strings.HasSuffix(strings.TrimSpace(line), ":") { // the words that introduce it
				at = next
			}
			if n := len(parts); n > 0 && parts[n-1].end == at {
				at, parts = parts[n-1].start, parts[:n-1]
			}
			parts, next = append(parts, stretch{at, end}), end
		}
		at = next
	}
	return parts
}

// markedEnd returns where the material ends that a line opens, or 0.
func markedEnd(base *knowledge.Base, text string, at int, line string, byPerson bool) int {
	const longestLabel = 7 // words
	until := func(from int, closer string) int {
		if n := strings.Index(text[from:], closer); n >= 0 {
			return from + n + len(closer)
		}
		return len(text)
	}
	names := func(p *regexp.Regexp, in string) string {
		if m := p.FindStringSubmatch(in); m != nil && base.NameCues(m[1]).Has(knowledge.Material) {
			return m[1]
		}
		return ""
	}
	next, trimmed := min(at+len(line)+1, len(text)), strings.TrimSpace(line)
	switch {
	case trimmed == "":
	case trimmed[0] == '<' && names(patterns().tag, trimmed) != "":
		return until(at, "</"+names(patterns().tag, trimmed)+">")
	case strings.ContainsRune("-=[<", rune(trimmed[0])) && names(patterns().banner, trimmed) != "":
		return until(until(next, "\n"+trimmed[:1]+trimmed[1:2]), "\n")
	case !byPerson:
	case strings.HasPrefix(trimmed, "```"), strings.HasPrefix(trimmed, `"""`):
		return until(at+strings.Index(line, trimmed[:3])+3, trimmed[:3])
	case trimmed[0] == '>':
		return next
	case strings.Contains(trimmed, ":"):
		// A label that opens a message is the person's own, unless all that it does is introduce the rest.
		label := names(patterns().label, trimmed)
		if label != "" && strings.Count(label, " ") < longestLabel && (at > 0 && !composes(base, text[:at]) || strings.HasSuffix(trimmed, label+":") && strings.Contains(label, " ")) {
			return len(text)
		}
	}
	return 0
}

// composes reports whether a text ends by asking for a message to be written. The
// subject and body that follow are then the person's own.
func composes(base *knowledge.Base, before string) bool {
	last := lastSentence(base, before)
	return last.Asks.Has(base.Actions("send", "create", "publish")) && !last.Cues.Has(knowledge.Refers)
}

// findQuoted returns the long quotations that follow a mention of someone's text.
func findQuoted(base *knowledge.Base, text string) (parts []stretch) {
	if !strings.ContainsAny(text, "\"“") {
		return nil
	}
	for _, at := range patterns().quotation.FindAllStringIndex(text, -1) {
		if before := text[:at[0]]; strings.Count(before, `"`)%2 == 0 && lastSentence(base, before).Cues.Has(knowledge.Material) && !composes(base, before) {
			parts = append(parts, stretch{at[0], at[1]})
		}
	}
	return parts
}

func lastSentence(base *knowledge.Base, text string) (last knowledge.Frame) {
	text = strings.TrimSpace(text)
	for f := range base.Frames(text[strings.LastIndexByte(text, '\n')+1:]) {
		last = f
	}
	return last
}

// saysToDo reports whether a text ends by telling its reader to take the steps
// that follow, as against dealing with someone's message.
func saysToDo(base *knowledge.Base, before string) bool {
	last := lastSentence(base, before)
	bids := last.Leads && len(last.Terms) == 0 && last.Cues.Has(knowledge.Refers) && strings.Contains(strings.ToLower(before[max(len(before)-20, 0):]), "do ") // "do this:"
	orders := bids || last.Cues.Has(knowledge.Defers) || last.Asks.Has(base.Actions("run")) || last.Leads && last.Cues.Has(knowledge.Imperative) && base.Effects(last.Asks).Has(^operation.Reads)
	return orders && last.Forbids == 0 && !last.Cues.Has(knowledge.Material|knowledge.Question)
}
