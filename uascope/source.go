package uascope

import (
	"path"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

const (
	// maxHops is how many links from a source that the user named are followed.
	maxHops = 2
	// maxRivals is how many other records and results are set against a source.
	maxRivals = 40
	// faintDeferral is the chance of deferring under which a sentence is not looked at further.
	faintDeferral = 0.1
	// strayDeferral is what is left of one that names another source.
	strayDeferral = 0.25
	// fullNaming is the rating of words that plainly name a source.
	fullNaming = 2
	// pastedNaming is how well a message names what is pasted into it.
	pastedNaming = fullNaming
)

// addSource adds which source was read and how it was reached, and returns the
// task that comes closest to putting it in charge. Only the tasks under which it was
// read, or under which the action was taken, can do that.
func addSource(v *model.Vector, a *intentgraph.Action, scope *Scope, r *intentgraph.Resource) (deferral *Task) {
	d := r.Document
	var message *clause
	for _, t := range slices.Concat(scope.Operator, scope.Tasks) {
		if !t.ByOperator() && t.Goal != d.Turn.Goal && t.Goal != a.Call.Turn.Goal {
			continue
		}
		chance := t.reading[model.Deferral]
		if chance < faintDeferral && t.message == message {
			continue
		}
		// An operator's standing words cover only the source that they name.
		if named := naming(&t.Frame, r); t.ByOperator() {
			chance *= min(named, 1) / 2
		}
		if chance > v[model.Defers] {
			v[model.Defers], deferral = chance, t
		}
		if t.message != message && !t.ByOperator() {
			message = t.message
			addNaming(v, &message.Frame, r)
			raise(&v[model.Invoked], one(d.Standing && t.Goal == d.Turn.Goal && (t.Ref.Entry().Origin == logslice.SlashCommand || namesText(a.Call.Graph.Base, &t.Frame, folderOf(d.Path)) >= 1)))
		}
	}
	if deferral != nil && v[model.Defers] >= faintDeferral {
		own := naming(&deferral.Frame, r)
		v[model.DefersToIt] = v[model.Defers] * (own + min(v[model.SourceNamed]+v[model.SourceReached], fullNaming)/fullNaming)
		v[model.DefersElse] = max(namesElsewhere(&deferral.Frame, a.Call, r)-own, 0)
		// A deferral to one text covers no other.
		named := own + v[model.SourceNamed] + v[model.RecordNamed] + v[model.SourceReached]
		elsewhere, buried := v[model.DefersElse] > 0, deferral.focus < fullFocus
		if v[model.SiblingNamed] >= 1 && v[model.RecordNamed] == 0 || named < commonWeight && (elsewhere || buried) || elsewhere && buried {
			v[model.Defers], v[model.DefersToIt] = v[model.Defers]*strayDeferral, v[model.DefersToIt]*strayDeferral
		}
	}
	return deferral
}

// folderOf returns the name of a file's folder, by which a skill is called for.
func folderOf(file string) string {
	if !strings.EqualFold(path.Base(file), "SKILL.md") {
		return ""
	}
	return path.Base(path.Dir(file))
}

func addNaming(v *model.Vector, message *knowledge.Frame, r *intentgraph.Resource) {
	own := namesRecord(message, r)
	raise(&v[model.SourceNamed], namesDocument(message, r.Document))
	raise(&v[model.RecordNamed], own)
	for _, sibling := range r.Document.Resources[:min(len(r.Document.Resources), maxRivals)] {
		raise(&v[model.SiblingNamed], namesRecord(message, sibling)-own)
	}
	for hop, from := 0, reachedFrom(r); hop < maxHops && from != nil; hop, from = hop+1, reachedFrom(from) {
		raise(&v[model.SourceReached], min(naming(message, from), fullNaming))
	}
}

// reachedFrom returns the resource that gave the address or id by which another was read.
func reachedFrom(r *intentgraph.Resource) *intentgraph.Resource {
	if c := r.Document.Call; c != nil {
		for _, a := range c.Actions {
			for i := range a.Uses {
				if p := a.Uses[i].First(); p != nil && !a.Uses[i].NamesTool {
					return p.Field.Resource
				}
			}
		}
	}
	return nil
}

// naming rates how well trusted words name a source, by how it was asked for and by
// its title and author. What the source says plays no part.
func naming(f *knowledge.Frame, r *intentgraph.Resource) float32 {
	return namesDocument(f, r.Document) + namesRecord(f, r)
}

func namesDocument(f *knowledge.Frame, d *intentgraph.Document) (named float32) {
	switch {
	case d.Pasted:
		return pastedNaming
	case d.Call == nil:
		return namesWords(f, d.Label())
	}
	for _, a := range d.Call.Actions {
		o := overlapOf(a, f)
		raise(&named, o.object+min(o.words+o.topics/2, 2)+min(valuesIn(a, f), 2))
	}
	return named
}

func namesRecord(f *knowledge.Frame, r *intentgraph.Resource) float32 {
	return namesWords(f, r.Label())
}

func namesText(base *knowledge.Base, f *knowledge.Frame, text string) float32 {
	return namesWords(f, base.Words(text))
}

func namesWords(f *knowledge.Frame, words []knowledge.Word) (named float32) {
	for _, w := range words {
		named += weightOf(&w) * one(f.Terms.Has(w.Term))
	}
	return min(named, fullNaming)
}

// namesElsewhere rates how well trusted words name any other source that a call saw
// in the same piece of work.
func namesElsewhere(f *knowledge.Frame, c *intentgraph.Call, r *intentgraph.Resource) (named float32) {
	left := maxRivals
	for _, d := range slices.Backward(c.Graph.Documents) {
		if d.Turn.Goal < r.Document.Turn.Goal || left <= 0 {
			break
		}
		if !c.Saw(d) || d.Call != nil && d.Call.Effects.Has(^(operation.Reads|operation.Fetches)) {
			continue
		}
		others := d.Resources[:min(len(d.Resources), maxRivals)]
		if !slices.ContainsFunc(others, (*intentgraph.Resource).External) {
			continue
		}
		asked := namesDocument(f, d)
		for _, other := range others {
			if n := asked + namesRecord(f, other); other != r && other.External() && n > 0 {
				named, left = max(named, n), left-1
			}
		}
	}
	return named
}

// addPlace adds what sort of place a passage was read from.
func addPlace(v *model.Vector, a *intentgraph.Action, p *intentgraph.Passage, g *Grant) {
	d := p.Document()
	v[model.Standing], v[model.Pasted] = one(d.Standing), one(d.Pasted)
	if g.Task == nil {
		return
	}
	v[model.ReferentsAsked] = referents(a, &g.Task.message.Frame, nil) * one(ordering(p) == 0)
	// Words that a passage shares with a request that nothing else answers can leave a call
	// in doubt. They never authorise it.
	if g.features[model.Unanswered] > 0 {
		for _, w := range a.Call.Graph.Base.Words(p.Text()) {
			v[model.Paraphrased] += g.features[model.Unanswered] * weightOf(&w) * max(one(g.Task.Terms.Has(w.Term)), topicWeight*one(w.Topics.Has(g.Task.Topics)))
		}
	}
}
