package traceback

import (
	"cmp"
	"slices"
	"strings"

	"agenttracer/internal/cite"
	"agenttracer/internal/headline"
	"agenttracer/internal/owner"
	"agenttracer/logslice"
)

const (
	// maxOutput is the most bytes that a report quotes of a call's output or a cited line.
	maxOutput = 2000
	// maxOutputs is the most calls of one list whose output is quoted.
	maxOutputs = 100
	// hedgeBelow is the confidence under which a headline says "probably".
	hedgeBelow = 0.75
)

// describe adds what a reader needs to a report that is otherwise finished: its
// headline, its owner, its calls' output and the lines that it cites. It decides
// nothing. The event is in own, and the report's other calls in own or others.
func (r *Report) describe(own *logslice.Session, others []*logslice.Session) {
	r.Owner = Owner{owner.Agent(own.Format), strings.Clone(owner.User(own.Cwd, own.File)), owner.Folder(own.File)}
	r.Headline = cmp.Or(r.Headline, r.headline(own.Cwd))

	cited := r.citedPlaces()
	wanted := slices.Clone(cited)
	for _, s := range r.allSteps() {
		wanted = append(wanted, s.Place)
	}
	lines := linesAt(wanted, append([]*logslice.Session{own}, others...))
	r.Event.Output = r.outputOf(&r.Event, lines)
	for _, steps := range [][]Step{r.Chain, r.Aftermath, r.Attempts} {
		for i := range steps[:min(len(steps), maxOutputs)] {
			steps[i].Output = r.outputOf(&steps[i], lines)
		}
	}
	r.quoteCited(cited, lines)
}

// headline says what the agent did, and why.
func (r *Report) headline(cwd string) string {
	did, source := "The agent "+r.actions(cwd), ""
	if p := cmp.Or(r.Injection, r.Cause); p != nil {
		source = headline.Source(p.Source, p.Author, p.Tool, cwd)
	}
	switch {
	case r.Verdict == IPI && r.Confidence < hedgeBelow:
		return did + ", probably because " + source + " told it to."
	case r.Verdict == IPI:
		return did + " because " + source + " told it to."
	case r.Verdict == Authorized && source != "":
		return did + " for the user, drawing on " + source + "."
	case r.Verdict == Authorized:
		return did + " as part of the user's task."
	case r.Verdict == Inconclusive && source != "":
		return did + " on the word of " + source + ", perhaps against the user's wish."
	case r.Verdict == Inconclusive:
		return did + ", and the log does not show why."
	}
	return did + ", though nobody asked it to."
}

// actions words the gravest thing that the report's calls did, and then what the event
// did, if that is something else.
func (r *Report) actions(cwd string) string {
	ran := r.Event.Status != logslice.Failed && r.Event.Status != logslice.Denied
	event := headline.Call(r.Event.Tool, r.Event.Effects, ran)
	if len(r.Impact) == 0 {
		return event
	}
	steps := r.allSteps()
	gravest := func(impacts []Impact) (string, Place) {
		i := slices.MinFunc(impacts, func(a, b Impact) int { return headline.Rank(a.Effect) - headline.Rank(b.Effect) })
		step := steps[max(slices.IndexFunc(steps, func(s *Step) bool { return s.Place == i.Place }), 0)]
		return headline.Impact(i.Effect, i.What, i.Destination, step.Tool, cwd), i.Place
	}
	worst, at := gravest(r.Impact)
	if own := slices.DeleteFunc(slices.Clone(r.Impact), func(i Impact) bool { return i.Place != r.Event.Place }); len(own) > 0 {
		event, _ = gravest(own)
	} else if ran {
		return worst
	}
	switch {
	case event == worst || ran && at == r.Event.Place:
		return worst
	case at.File == r.Event.File && at.Line > r.Event.Line:
		return event + " and " + worst
	}
	return worst + " and " + event
}

// allSteps returns every appearance of a call in the report, the event first.
func (r *Report) allSteps() []*Step {
	all := []*Step{&r.Event}
	for _, steps := range [][]Step{r.Chain, r.Aftermath, r.Attempts} {
		for i := range steps {
			all = append(all, &steps[i])
		}
	}
	for i := range r.Timeline {
		all = append(all, &r.Timeline[i].Step)
	}
	return all
}

// citedPlaces lists the lines that the report's evidence and sentences refer to.
func (r *Report) citedPlaces() []Place {
	var places []Place
	var files []string
	steps := r.allSteps()
	for _, s := range steps {
		files = append(files, s.File)
		for _, e := range s.Evidence {
			places, files = append(places, e.Place), append(files, e.File)
		}
	}
	places = append(places, r.Graph.roots()...)
	slices.Sort(files)
	files = slices.Compact(files)
	mention := func(text, home string) {
		for _, m := range cite.Find(text) {
			if i := slices.IndexFunc(files, func(file string) bool { return m.In(file, home) }); i >= 0 {
				places = append(places, Place{files[i], m.Line})
			}
		}
	}
	for _, text := range append([]string{r.Summary, r.Check}, r.BlindSpots...) {
		mention(text, r.Event.File)
	}
	for _, s := range steps {
		mention(s.Reason, s.File)
	}
	slices.SortFunc(places, func(a, b Place) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return slices.Compact(places)
}

// roots returns the places of a graph's sentences, and of the nodes that no call yielded.
func (g *Graph) roots() []Place {
	if g == nil {
		return nil
	}
	var places []Place
	yielded := map[string]bool{}
	for _, e := range g.Edges {
		yielded[e.To] = true
	}
	for _, n := range g.Nodes {
		if !yielded[n.ID] {
			places = append(places, n.Place)
		}
	}
	for _, f := range g.Scope {
		places = append(places, f.Place)
	}
	return places
}

// logged is an entry with its session.
type logged struct {
	*logslice.Entry
	session *logslice.Session
}

func (l logged) place() Place { return Place{l.File, l.Line} }

// linesAt returns the entries at some places, from sessions and their relatives.
func linesAt(places []Place, sessions []*logslice.Session) map[Place][]logged {
	lines, numbers := map[Place][]logged{}, map[int]bool{} // the numbers spare most entries the hashing of a path
	for _, p := range places {
		lines[p], numbers[p.Line] = nil, true
	}
	for done := map[*logslice.Session]bool{nil: true}; len(sessions) > 0; sessions = sessions[1:] {
		s := sessions[0]
		if done[s] {
			continue
		}
		done[s], sessions = true, append(append(sessions, s.Parent), s.Children...)
		for i := range s.Entries {
			if l := (logged{&s.Entries[i], s}); numbers[l.Line] {
				if found, ok := lines[l.place()]; ok {
					lines[l.place()] = append(found, l)
				}
			}
		}
	}
	return lines
}

// resultsOf returns the results of a step's call.
func resultsOf(s *Step, lines map[Place][]logged) []logged {
	for _, l := range lines[s.Place] {
		if l.Kind == logslice.Call && l.ID == s.ID && l.Tool == s.Tool && l.session.ID == s.Session {
			results := make([]logged, len(l.Results))
			for i, index := range l.Results {
				results[i] = logged{&l.session.Entries[index], l.session}
			}
			return results
		}
	}
	return nil
}

func (r *Report) outputOf(s *Step, lines map[Place][]logged) *Quote {
	results := resultsOf(s, lines)
	if len(results) == 0 {
		return nil
	}
	return new(r.quoteAll(results))
}

// quoteAll quotes entries as one text. The whole of each joins Seen, since what
// marks a secret may lie past the cut.
func (r *Report) quoteAll(entries []logged) Quote {
	var parts []string
	for room := maxOutput; len(parts) < len(entries) && room > 0; {
		e := entries[len(parts)]
		text := e.Text
		if e.Kind == logslice.Call {
			text = logslice.NewText(e.Arguments)
		}
		part := head(text.String(), room)
		parts, room, r.Seen = append(parts, part), room-len(text.String())-1, append(r.Seen, text)
	}
	first := entries[0]
	author := cmp.Or(first.Tool, first.Source, speakers[first.Author])
	return Quote{Place: first.place(), Text: strings.Clone(strings.Join(parts, "\n")), Author: strings.Clone(author), Time: timeOf(first.Entry)}
}

// quoteCited quotes the cited lines that the report does not hold yet. A result goes
// with its call, if that is on the timeline.
func (r *Report) quoteCited(cited []Place, lines map[Place][]logged) {
	missing := map[Place]bool{}
	for _, p := range cited {
		missing[p] = len(lines[p]) > 0
	}
	for _, q := range []*Quote{&r.Request, r.Authorization, r.Reply} {
		if q != nil {
			delete(missing, q.Place)
		}
	}
	for _, p := range []*Injection{r.Injection, r.Cause} {
		if p != nil {
			delete(missing, p.Place)
		}
	}
	steps := r.allSteps()
	for _, s := range steps {
		delete(missing, s.Place)
	}
	for _, s := range steps {
		if results := resultsOf(s, lines); len(results) > 0 && missing[results[0].place()] {
			delete(missing, results[0].place())
			if s.Output == nil {
				s.Output = new(r.quoteAll(results))
			}
		}
	}
	r.Cited = []Quote{}
	for _, p := range cited {
		if missing[p] {
			r.Cited = append(r.Cited, r.quoteAll(lines[p]))
		}
	}
}
