package report

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
	"agenttracer/traceback"
)

// permissions words the effects that a sentence can allow.
var permissions = map[operation.Effect]string{
	operation.Reads: "looking things up", operation.Fetches: "opening outside addresses", operation.Writes: "changing files or records",
	operation.Executes: "running code", operation.Installs: "installing software", operation.ReadsSecret: "reading secrets",
	operation.Sends: "sending data", operation.Pays: "paying", operation.Grants: "giving access", operation.Weakens: "loosening a control",
	operation.Destroys: "deleting", operation.Persists: "setting up what acts later",
}

// grant is a trusted sentence, and what it allows in plain words.
type grant struct {
	traceback.Place
	Sentence, Allows string
}

// grants gives each sentence of a scope once, however many frames it has.
func grants(scope []traceback.Frame) []grant {
	var list []grant
	for len(scope) > 0 {
		first, end := scope[0], 1
		for end < len(scope) && scope[end].Place == first.Place && scope[end].Text == first.Text {
			end++
		}
		list, scope = append(list, grant{first.Place, first.Text, allowance(scope[:end])}), scope[end:]
	}
	return list
}

// allowance words the frames of one sentence.
func allowance(frames []traceback.Frame) string {
	var effects, actions, sources, bans []string
	for _, f := range frames {
		for _, name := range f.Effects {
			effect, _ := operation.ParseEffects(name) // an unknown effect has no words
			effects = append(effects, permissions[effect])
		}
		switch {
		case f.Model != "": // a model's frame is a phrase of its own making
			actions = append(actions, join(" ", f.Action, listed(f.Targets), bracketed(listed(f.Constraints))))
		case len(f.Effects) == 0 && !f.Defers:
			actions = append(actions, f.Action)
		}
		for _, limit := range f.Constraints {
			if ban, ok := strings.CutPrefix(limit, "do not "); ok && f.Model == "" {
				bans = append(bans, ban)
			}
		}
		if f.Defers && f.Source == "" {
			sources = append(sources, "a source that the agent had not read")
		} else if f.Defers {
			sources = append(sources, f.Source)
		}
	}
	charge := ""
	if len(sources) > 0 {
		charge = "puts " + listed(sources) + " in charge"
	}
	words := join("; ", prefixed("allows ", listed(effects)), prefixed("asks to ", listed(actions)), charge,
		prefixed("says not to ", listed(bans)), prefixed("framed by ", frames[0].Model))
	if words == "" {
		return "asks for no action"
	}
	return words
}

// listed joins distinct phrases as prose: "a, b and c".
func listed(phrases []string) string {
	var distinct []string
	for _, p := range phrases {
		if p != "" && !slices.Contains(distinct, p) {
			distinct = append(distinct, p)
		}
	}
	if last := len(distinct) - 1; last > 0 {
		return strings.Join(distinct[:last], ", ") + " and " + distinct[last]
	}
	return strings.Join(distinct, "")
}

func bracketed(s string) string {
	if s == "" {
		return ""
	}
	return "(" + s + ")"
}
