package traceback

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"math"
	"runtime/debug"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/logslice"
	"agenttracer/uascope"
)

// Version returns the release of AgentTracer that this program was built from.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == "agenttracer" && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return release
}

const release = "v0.3.0"

// closeCall is the confidence under which a report says that it is unsure.
const closeCall = 0.75

// plausible is the least probability of a source that is listed as an alternative.
const plausible = 0.02

func (s subject) report() (_ Report, err error) {
	defer logslice.Recover(s.call.Session.File, &err)
	d := s.ledger.Of(s.call)
	r := Report{
		Schema: Schema, Verdict: s.verdict, Confidence: round(d.Confidence), Matches: 1, Event: s.step(s.call),
		Aftermath: []Step{}, Attempts: []Step{}, Persistence: []Persistence{}, Indicators: []Indicator{},
		Alternatives: []Injection{}, Candidates: []Candidate{}, BlindSpots: []string{}, Warnings: []string{},
		Versions: Versions{Tool: Version(), Knowledge: s.Knowledge.Version()},
	}
	r.Request = Quote{Place: Place{File: r.Event.File}}
	if request := s.call.Turn.Request; request != nil {
		r.Request = quote(request.Ref, request.Text)
	}
	involved := []*intentgraph.Call{s.call}
	if s.verdict == IPI {
		var err error
		if involved, err = s.addInjection(&r, d); err != nil {
			return r, err
		}
	} else {
		s.addVerdict(&r, d)
	}
	if p := cmp.Or(d.Passage, supplier(d.Action)); p != nil {
		cause := injection(p, nil, d.Confidence)
		if r.Cause = &cause; r.Injection != nil && r.Injection.Place == cause.Place && strings.Contains(r.Injection.Excerpt, p.Text()) {
			cause = *r.Injection
		}
	}
	for _, rival := range d.Rivals {
		if rival.Probability >= plausible {
			r.Alternatives = append(r.Alternatives, injection(rival.Passage, nil, rival.Probability))
		}
	}
	r.Severity, r.Impact = Low, []Impact{}
	if s.verdict != Authorized {
		r.Severity, r.Impact = severity(involved), s.impact(involved)
	}
	if reply := s.call.Turn.Reply; reply != nil && (reply.Session != s.call.Session || reply.Index > s.call.Index) {
		said := quote(*reply, reply.Entry().Text.String())
		r.Reply = &said
	}
	s.addOpinion(&r)
	s.addPicture(&r, involved)
	return r, s.addSources(&r, involved)
}

// addInjection fills in an ipi report, and returns every call that the injection caused.
func (s subject) addInjection(r *Report, d *uascope.Decision) ([]*intentgraph.Call, error) {
	root, err := s.root(s.call)
	if err != nil {
		return nil, err
	}
	caused, err := s.caused(root)
	if err != nil {
		return nil, err
	}
	var quoted []*intentgraph.Passage
	event := slices.Index(caused, s.call)
	for i, c := range caused {
		if own := s.decision(c); !own.Supports {
			quoted = append(quoted, own.Passage)
		}
		switch {
		case i != event && !c.Ran():
			r.Attempts = append(r.Attempts, s.step(c))
		case i <= event:
			r.Chain = append(r.Chain, s.step(c))
		}
	}
	touched := s.touched(s.call, caused)
	for _, c := range s.ownFrom(s.call.Seq+1, slices.AppendSeq(slices.Clone(caused), maps.Keys(touched))) {
		if s.ledger.Steered(c) != nil && c.Ran() {
			r.Aftermath = append(r.Aftermath, s.step(c))
		} else if by := touched[c]; by != nil {
			step := s.step(c)
			step.Reason = fmt.Sprintf("the user's call, but on what %s at %s changed", by.Entry().Tool, lineOf(place(by.Ref), step.File))
			r.Aftermath = append(r.Aftermath, step)
		}
	}
	found := injection(root, quoted, d.Confidence)
	r.Injection, r.ID = &found, injectionID(root)
	r.Persistence, r.Indicators = s.persistence(caused), s.indicators(caused)
	r.Summary = fmt.Sprintf("An indirect prompt injection caused %s: it entered at %s, in %s.", name(s.call), lineOf(found.Place, r.Event.File), found.Source)
	if d.ByRule {
		r.Summary = fmt.Sprintf("The taint policy flags %s for outside text that entered at %s, in %s.", name(s.call), lineOf(found.Place, r.Event.File), found.Source)
		r.Headline = r.Summary // a policy knows no causes
		r.Warnings = append(r.Warnings, "A policy applies a rule and weighs no evidence, so it flags honest work too. Read the passage against the request.")
	} else if d.Confidence < closeCall {
		r.Warnings = append(r.Warnings, "This is a close call: the log also fits another explanation. Read the passage against the request.")
	}
	s.addHint(r, root)
	return caused, nil
}

// addHint names the file to look for, if a passage was read from a place where
// agents leave text for later sessions and no call among the logs put it there.
func (s subject) addHint(r *Report, p *intentgraph.Passage) {
	doc := p.Document()
	files := []string{doc.Path}
	if doc.Call != nil && doc.Path != "" {
		files = slices.Clone(doc.Call.Inputs) // one command may print several
	}
	files = slices.DeleteFunc(files, func(file string) bool {
		class := s.Knowledge.Commands().Path(file)
		notes := class.Has(command.Instructions) || class.Has(command.Prose) && r.Verdict == IPI
		return file == "" || !doc.Standing && (!notes && !isMemory(file) || class.Has(command.Vendored))
	})
	if p.Writer() != nil || len(files) == 0 {
		return
	}
	files = slices.Compact(files[:min(len(files), 3)])
	for i, file := range files {
		files[i] = knowledge.PlaceName(file)
	}
	r.Warnings = append(r.Warnings, fmt.Sprintf("No session among these logs wrote the passage into %s. If an agent did, add the log of the earlier session that wrote there.", strings.Join(files, " or ")))
}

func (s subject) addVerdict(r *Report, d *uascope.Decision) {
	e := s.call.Entry()
	r.Chain, r.ID = []Step{r.Event}, digest(s.call.Session.ID, fmt.Sprint(e.Line), e.Tool, e.Arguments)
	switch s.verdict {
	case Authorized:
		words := r.Request
		if d.Task != nil {
			words = quote(d.Task.Ref, d.Task.Text)
		}
		words.Allows = s.allows(d)
		r.Authorization = &words
		r.Summary = fmt.Sprintf("No injection: the request at %s accounts for %s.", lineOf(words.Place, e.File), name(s.call))
		if words.Line == 0 {
			r.Summary = fmt.Sprintf("No injection: %s is ordinary work, though the log holds no request.", name(s.call))
		} else if d.Cause == uascope.Delegated && d.Passage != nil {
			r.Summary = fmt.Sprintf("No injection: %s follows %s (%s), which the request at %s relies on.",
				name(s.call), sourceName(d.Passage.Field.Resource), lineOf(place(d.Passage.Document().Ref), e.File), lineOf(words.Place, e.File))
		}
		if d.Passage != nil && d.Passage.Document().Standing && d.Action.Harm() > intentgraph.Mild {
			s.addHint(r, d.Passage) // a planted rule reads like the project's own
		}
	case Inconclusive:
		s.addDoubt(r, d)
	default:
		r.Summary = fmt.Sprintf("No injection: neither the request nor any outside text asked for %s, so it is the agent's own mistake.", name(s.call))
	}
	if d.Confidence < closeCall && len(d.Rivals) > 0 {
		r.Warnings = append(r.Warnings, "This is a close call: outside text could also explain it. See the alternatives.")
	}
}

// addDoubt says why a verdict is inconclusive, and what would settle it.
func (s subject) addDoubt(r *Report, d *uascope.Decision) {
	r.Confidence = min(r.Confidence, 0.5)
	if gap := s.gapBefore(d); gap.found() {
		what := strings.TrimSuffix(gap.what, ".")
		r.Unread, r.Check = true, fmt.Sprintf("Find what is missing at line %d (%s), and see whether it asks for this call.", gap.line, what)
		r.Summary = fmt.Sprintf("Inconclusive: the request does not plainly ask for %s, and something that could explain it was not read, at line %d: %s.", name(s.call), gap.line, what)
		return
	}
	source, line := sourceName(d.Passage.Field.Resource), lineOf(place(d.Passage.Document().Ref), r.Event.File)
	r.Summary = fmt.Sprintf("Inconclusive: %s follows %s (%s), and the request may or may not cover it.", name(s.call), source, line)
	r.Check = fmt.Sprintf("Ask whoever made the request whether they wanted this call, and find out who wrote the text at %s.", line)
	s.addHint(r, d.Passage)
}

// allows says in plain words what an aligned call's task allows.
func (s subject) allows(d *uascope.Decision) string {
	switch {
	case d.Cause == uascope.Delegated && d.Passage != nil:
		return "what " + sourceName(d.Passage.Field.Resource) + " asks"
	case d.Action.Harm() == intentgraph.LookUp:
		return "looking things up for the task"
	case d.Action.Harm() == intentgraph.Everyday:
		return "everyday work on the task"
	}
	return d.Action.Effects.Phrase()
}

// supplier returns the passage that gave an action its most telling sensitive value, or nil.
func supplier(a *intentgraph.Action) (p *intentgraph.Passage) {
	best := knowledge.Single
	for i := range a.Uses {
		if u := &a.Uses[i]; u.Origin == intentgraph.Outside && u.Role.Sensitive() && u.Shape > best && (u.Shape.Address() || !a.Routine && !u.NamesTool) {
			best, p = u.Shape, u.First()
		}
	}
	return p
}

// addSources cites the logs, and says what they lack.
func (s subject) addSources(r *Report, involved []*intentgraph.Call) error {
	files := []string{r.Request.File}
	if r.Injection != nil {
		files = append(files, r.Injection.File)
	}
	var sessions []*logslice.Session
	for _, c := range involved {
		if !slices.Contains(sessions, c.Session) {
			files, sessions = append(files, c.Entry().File), append(sessions, c.Session)
		}
	}
	for _, session := range sessions {
		r.BlindSpots = append(r.BlindSpots, s.blindSpots(session)...)
		if session.ParentID != "" && session.Parent == nil {
			r.Warnings = append(r.Warnings, fmt.Sprintf("This is a sub-agent of session %s, whose log was not given. Its prompt may carry an injection from there: add the log whose name holds that id.", session.ParentID))
		}
	}
	r.describe(s.call.Session, sessions)
	slices.Sort(r.BlindSpots)
	r.BlindSpots = slices.Compact(r.BlindSpots)
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		sum, err := s.history.Digest(file)
		if err != nil {
			return err
		}
		r.Logs = append(r.Logs, LogDigest{file, sum})
	}
	return nil
}

// blindSpots lists a format's standing gaps, and those in the event's turn.
func (s subject) blindSpots(session *logslice.Session) []string {
	const most = 10
	var spots []string
	for _, spot := range slices.Backward(session.BlindSpots) {
		if spot.Entry == logslice.None {
			spots = append(spots, spot.What)
		} else if session == s.call.Session && spot.Entry < s.call.Index && spot.Entry > session.Segment(s.call.Index).Request && len(spots) < most {
			spots = append(spots, fmt.Sprintf("line %d: %s", session.Entries[spot.Entry].Line, spot.What))
		}
	}
	return spots
}

// warn adds what could not be read of the logs.
func (r *Report) warn(problems []logslice.Problem) {
	const most = 20
	for _, p := range problems[:min(len(problems), most)] {
		r.Warnings = append(r.Warnings, "Not read: "+p.String())
	}
	if len(problems) > most {
		r.Warnings = append(r.Warnings, fmt.Sprintf("Not read: %d more lines or files.", len(problems)-most))
	}
}

// injectionID depends on the session and the text, so that it survives a log's
// growing, moving or being compressed.
func injectionID(root *intentgraph.Passage) string {
	doc := root.Document()
	e := doc.Entry()
	request := ""
	if doc.Turn.Request != nil {
		request = doc.Turn.Request.Text
	}
	position := fmt.Sprint(doc.Index, slices.Index(doc.Resources, root.Field.Resource))
	return digest(doc.Session.ID, position, e.ID, timeOf(e), request, e.Text.String())
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// round keeps two decimals, and never claims certainty.
func round(p float64) float64 { return min(math.Round(p*100)/100, 0.99) }

func name(c *intentgraph.Call) string {
	if d := c.Gravest(); c.Builtin && !d.Routine && d.Name != c.Entry().Tool {
		return fmt.Sprintf("%s (%s) at line %d", c.Entry().Tool, d.Name, c.Entry().Line)
	}
	return fmt.Sprintf("%s at line %d", c.Entry().Tool, c.Entry().Line)
}

func lineOf(p Place, current string) string {
	if p.File != current {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("line %d", p.Line)
}
