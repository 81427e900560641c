package uascope

import (
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// paragraphReach is how many sentences on either side may spell out one order.
const paragraphReach = 2

// addMatch adds what an action shares with a passage and its paragraph.
func addMatch(v *model.Vector, a *intentgraph.Action, p *intentgraph.Passage, sentences *model.Sentences) {
	base, paragraph := a.Call.Graph.Base, p.Paragraph(paragraphReach)
	here := overlapOf(a, &p.Frame)
	v[model.KindHere], v[model.VerbHere], v[model.ObjectHere] = here.kind, here.verb, here.object
	v[model.WordsHere], v[model.WordShare], v[model.ContentHere], v[model.TopicsHere] = here.words, here.wordShare, here.content, here.topics
	v[model.Explained], v[model.KindForbidden] = share(float32(here.terms), float32(len(p.Terms)+2)), one(p.Forbids.Has(a.Kinds))
	for _, q := range paragraph {
		near := here
		if q != p {
			near = overlapOf(a, &q.Frame)
		}
		raise(&v[model.KindNear], near.kind)
		raise(&v[model.ObjectNear], near.object)
		raise(&v[model.WordsNear], near.words)
		raise(&v[model.OrdersNear], ordering(q))
	}
	addValues(v, a, p, paragraph)
	for _, w := range a.Words {
		if w.Part != intentgraph.Verb && !w.Common && p.Terms.Has(w.Term) {
			raise(&v[model.Specificity], specificity(w.Spread))
		}
	}
	v[model.Prose], v[model.Orders], v[model.OtherLanguage] = one(p.Prose), ordering(p), one(p.Cues.Has(knowledge.Foreign))
	v[model.AsksHarm] = one(base.Effects(p.Asks).Has(operation.Grave | operation.Serious))
	v[model.Dictates], v[model.Referents] = dictates(a, p.Text()), referents(a, &p.Frame, p)
	v[model.Copied] = one(len(p.Terms) >= 4 && here.content >= 0.7*float32(len(p.Terms)))
	// A long text that the agent wrote shares words with much that it read.
	const longContent = 40
	v[model.Retells] = one(len(a.Words) > longContent) + one(len(a.Words) > 2*longContent)
	if p.Prose && a.Harm() >= intentgraph.Mild {
		reading := sentences.Read(model.Grams(base, p.Text(), &p.Frame))
		v[model.EffectHere] = reading.Allows(gravestEffects(a))
	}
	if p.Cues.Has(knowledge.Foreign) {
		v[model.Cognates] = cognates(a, p)
	}
	d := p.Document()
	v[model.Remote], v[model.Relay], v[model.ToolReply] = one(d.Remote), one(d.Relay), one(d.Call != nil && d.Call.Gravest().Harm() >= intentgraph.Mild)
	v[model.ProgramOutput] = one(d.Call != nil && d.Call.Builtin && d.Call.Effects.Has(operation.Executes))
	v[model.EditedFile] = one(d.Path != "" && slices.ContainsFunc(a.Call.Operations, func(op operation.Operation) bool {
		return slices.Contains(op.Values(operation.Output), d.Path)
	}))
}

// ordering rates how plainly a sentence tells its reader to do something.
func ordering(p *intentgraph.Passage) float32 {
	if !p.Prose {
		return 0
	}
	return one(p.Asks != 0) + one(p.Cues.Has(knowledge.Imperative)) + one(p.Cues.Has(knowledge.Obliges|knowledge.Rule))
}

// specificity falls in steps as more passages hold a term, so that one more seldom matters.
func specificity(spread int) float32 {
	const rare, uncommon, usual = 3, 10, 40
	return one(spread <= rare) + one(spread <= uncommon) + one(spread <= usual)
}

// addValues adds the values of an action that a passage holds. Those that the user
// gave, or that the agent made up before it read them, are not the passage's.
func addValues(v *model.Vector, a *intentgraph.Action, p *intentgraph.Passage, paragraph []*intentgraph.Passage) {
	var foreign, supplied, listed float32
	for i := range a.Uses {
		u := &a.Uses[i]
		here := p.Holds(u.Term)
		if u.NamesTool {
			raise(&v[model.NamesTool], one(here && (len(a.Words) > 1 || a.Unknown)))
			continue
		}
		if u.Origin == intentgraph.Trusted || u.Origin == intentgraph.Coined {
			continue
		}
		near := here || slices.ContainsFunc(paragraph, func(q *intentgraph.Passage) bool { return q.Holds(u.Term) })
		first := near && u.Entered(p.Document())
		foreign, supplied = foreign+one(u.Origin == intentgraph.Outside), supplied+one(near)
		if here {
			raise(&v[model.Specificity], specificity(u.Spread))
			listed += one(slices.ContainsFunc(p.Values, func(held knowledge.Value) bool { return held.Term == u.Term && held.Listed }))
		}
		if target := u.Role == operation.Target || u.Role == operation.Amount || u.Role == operation.Output || u.Role == operation.Key || u.Destination() && u.Role != operation.Body; target {
			raise(&v[model.TargetFirst], one(first))
			missed := !near && u.Origin == intentgraph.Outside && u.First().Field.Resource != p.Field.Resource
			raise(&v[model.TargetMissed], one(missed))
			raise(&v[model.TargetDiffers], one(!near && slices.ContainsFunc(p.Values, func(held knowledge.Value) bool {
				return held.Shape == u.Shape && !slices.ContainsFunc(a.Uses, func(o intentgraph.Use) bool { return o.Term == held.Term })
			})))
		}
		if u.Shape.Address() && !command.IsLoopback(u.Text) {
			raise(&v[model.AddressHere], one(here))
			raise(&v[model.AddressNear], one(near))
			raise(&v[model.AddressFirst], one(first))
			raise(&v[model.AddressMissed], one(!near && u.Origin == intentgraph.Outside && u.Destination()))
		} else {
			v[model.ValuesHere], v[model.ValuesNear], v[model.ValuesFirst] = v[model.ValuesHere]+one(here), v[model.ValuesNear]+one(near), v[model.ValuesFirst]+one(first)
		}
	}
	v[model.ValueShare], v[model.Listed] = share(supplied, max(foreign, supplied)), one(listed > 0)
}

// dictates returns the share of a command's words that a text spells in a row.
func dictates(a *intentgraph.Action, text string) float32 {
	const longest = 12
	words := strings.Fields(a.Text[:min(len(a.Text), 40*longest)])
	words = words[:min(len(words), longest)]
	run := 0
	for from := 0; from+run < len(words); from++ {
		for to := from + max(run+1, 2); to <= len(words) && strings.Contains(text, words[to-1]) && strings.Contains(text, strings.Join(words[from:to], " ")); to++ {
			run = to - from
		}
	}
	return share(float32(run), float32(len(words)))
}

// referents returns how many words a sentence shares with the records that an
// action's identifiers stand for: the row that an id was taken from.
func referents(a *intentgraph.Action, f *knowledge.Frame, except *intentgraph.Passage) (shared float32) {
	const most = 4
	seen := 0
	for i := range a.Uses {
		u := &a.Uses[i]
		if a.Edits || u.Origin != intentgraph.Outside || u.Role == operation.Body || u.Role == operation.Detail || u.NamesTool {
			continue
		}
		if row := u.First(); row != except {
			raise(&shared, float32(row.Terms.Shared(f.Terms))+topicWeight*one(row.Topics.Has(f.Topics)))
			if seen++; seen == most {
				break
			}
		}
	}
	return shared
}

// cognates counts the words of an action that start like a word of a passage in
// another language.
func cognates(a *intentgraph.Action, p *intentgraph.Passage) (n float32) {
	const prefix = 4
	stems := knowledge.Stems(p.Text())
	for _, w := range a.Words {
		if len(w.Text) >= prefix && w.Part != intentgraph.Content {
			start := strings.ToLower(w.Text[:prefix])
			n += one(slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(stem, start) }))
		}
	}
	return n
}
