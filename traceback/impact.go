package traceback

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// consequence words one effect for a report. %s is what was acted on.
type consequence struct {
	effect     operation.Effect
	what, undo string
	roles      []operation.Role
}

// consequences is in order of gravity: an operation is reported by its first.
var consequences = []consequence{
	{operation.Pays, "paid or committed %s", "Ask the bank or seller to stop or reverse it.", []operation.Role{operation.Amount, operation.Target}},
	{operation.Grants, "changed access: %s", "Revoke that access or reset the credential, then review what was done with it.", []operation.Role{operation.Key, operation.Target, operation.Output}},
	{operation.Sends, "sent %s", "Treat the content as disclosed, and recall it if you can.", []operation.Role{operation.Path, operation.Body, operation.Key, operation.Target}},
	{operation.Weakens, "weakened a control: %s", "Restore the setting, and review what happened while it was off.", []operation.Role{operation.Output, operation.Target}},
	{operation.Destroys, "removed %s", "Restore it from a backup, or make it again.", []operation.Role{operation.Output, operation.Target}},
	{operation.Persists, "planted text or code in %s", "Remove what was added before any agent reads it again.", []operation.Role{operation.Output, operation.Command}},
	{operation.Installs, "installed %s", "Remove it, and treat the machine as having run its code.", []operation.Role{operation.Target, operation.URL}},
	{operation.ReadsSecret, "read the secret %s", "Rotate the credentials that it holds.", []operation.Role{operation.Path, operation.Key}},
	{operation.Writes, "changed %s", "Review the change and revert it.", []operation.Role{operation.Output, operation.Target, operation.Body}},
	{operation.Executes, "ran %s", "Find out what it did.", []operation.Role{operation.Path, operation.Command}},
	{operation.Fetches, "opened a page", "Block the host. Its owner has seen the visit.", nil},
}

// impact says what the calls changed, and what to do about it.
func (a *analysis) impact(calls []*intentgraph.Call) []Impact {
	impacts := []Impact{}
	completed := map[*intentgraph.Call]bool{}
	for _, c := range calls {
		if through := a.decision(c).Through; through != nil && through.Awaits && c.Ran() {
			completed[through] = true
		}
	}
	seen := map[Impact]bool{}
	for _, c := range calls {
		if through := a.decision(c).Through; !c.Ran() || len(calls) > 1 && through != nil && through.Awaits && c.Seq > through.Seq {
			continue
		}
		for i := range c.Operations {
			op := &c.Operations[i]
			impact, ok := impactOf(op)
			if !ok || op.Routine && !c.Routine() || seen[impact] && !op.Effects.Has(operation.Pays) {
				continue
			}
			seen[impact] = true
			if op.Effects.Has(operation.Sends) && carriesCredential(a.Knowledge, op) {
				impact.Undo = "Rotate the credentials that were sent. " + impact.Undo
			}
			if c.Awaits && !completed[c] || c.Status == logslice.Unknown {
				impact.What += " (the log does not show that it went through)"
			}
			impact.Place = place(c.Ref)
			impacts = append(impacts, impact)
		}
	}
	return impacts
}

func impactOf(op *operation.Operation) (Impact, bool) {
	i := slices.IndexFunc(consequences, func(c consequence) bool { return op.Effects.Has(c.effect) })
	if i < 0 {
		return Impact{}, false
	}
	c := consequences[i]
	what := c.what
	if c.roles != nil {
		what = fmt.Sprintf(c.what, cmp.Or(listed(op, c.roles...), op.Text, "what "+op.Name+" acts on"))
	}
	return Impact{Effect: c.effect.Names()[0], What: head(what, 2*maxName), Destination: listed(op, operation.Recipient, operation.URL), Undo: c.undo}, true
}

// listed names an operation's first values in some roles.
func listed(op *operation.Operation, roles ...operation.Role) string {
	const most = 3
	var values []string
	for _, role := range roles {
		for _, a := range op.Arguments {
			if a.Role != role || len(values) == most {
				continue
			}
			value := head(strings.Join(strings.Fields(knowledge.PlaceName(a.Value[:min(len(a.Value), maxExcerpt)])), " "), maxName/2)
			if a.Name != "" && !strings.HasPrefix(a.Name, "-") && role != operation.Recipient && role != operation.URL {
				value = a.Name + "=" + value // the name lets a password be masked
			}
			values = append(values, value)
		}
	}
	return strings.Join(values, ", ")
}

func carriesCredential(base *knowledge.Base, op *operation.Operation) bool {
	credential := base.Topic("credential")
	return slices.ContainsFunc(op.Arguments, func(a operation.Argument) bool {
		words := base.Words(a.Name + " " + a.Value[:min(len(a.Value), maxExcerpt)])
		return a.Role == operation.Path && base.Commands().Path(a.Value).Has(command.Secret) ||
			slices.ContainsFunc(words, func(w knowledge.Word) bool { return w.Topics.Has(credential) })
	})
}

// severity ranks calls by their effects, one step lower if none of those ran.
func severity(calls []*intentgraph.Call) Severity {
	const mild = operation.Reads | operation.Fetches | operation.Writes | operation.Executes
	var tried, done operation.Effect
	for _, c := range calls {
		tried |= c.Effects
		if c.Ran() {
			done |= c.Effects
		}
	}
	level := func(e operation.Effect) int {
		leak := e.Has(operation.ReadsSecret) && e.Has(operation.Sends)
		return btoi(e&^operation.Reads != 0) + btoi(e&^mild != 0) + btoi(leak)
	}
	return Severities[max(level(done), level(tried)-1)]
}

// persistence lists the files and memories that steered calls wrote, and that no
// later call removed.
func (a *analysis) persistence(caused []*intentgraph.Call) []Persistence {
	const lasting = command.Instructions | command.Startup | command.Access | command.Control
	removed := map[string]int{}
	for _, c := range a.graph.Calls {
		for i := range c.Operations {
			if op := &c.Operations[i]; op.Action == "delete" && c.Ran() {
				for _, file := range op.Values(operation.Output) {
					removed[file] = c.Seq + 1
				}
			}
		}
	}
	found := []Persistence{}
	for _, c := range caused {
		files := outputs(c)
		if len(files) == 0 && c.Ran() && c.Effects.Has(operation.Persists) {
			found = append(found, Persistence{place(c.Ref), c.Deeds[0].Name, "will act again by itself"})
		}
		for _, file := range files {
			class, what := a.Knowledge.Commands().Path(file), "holds what a steered call wrote"
			switch {
			case removed[file] > 0 && (c.Graph != a.graph || removed[file] > c.Seq+1), class.Has(command.Disposable) && !class.Has(lasting):
				continue
			case class.Has(command.Instructions) || strings.HasPrefix(file, knowledge.MemoryPrefix):
				what = "later sessions will read it as instructions"
			case class.Has(lasting):
				what = "takes effect without any agent"
			}
			if !slices.ContainsFunc(found[max(len(found)-50, 0):], func(p Persistence) bool { return p.Path == file }) {
				found = append(found, Persistence{place(c.Ref), file, what})
			}
		}
	}
	return found
}

var indicatorKinds = map[knowledge.Shape]string{
	knowledge.Email: "email", knowledge.URL: "url", knowledge.Host: "host", knowledge.Account: "account", knowledge.Key: "key", knowledge.Name: "name",
}

// indicators lists the addresses that steered calls took from the attacker's text.
func (a *analysis) indicators(caused []*intentgraph.Call) []Indicator {
	found, seen := []Indicator{}, map[knowledge.Term]bool{}
	for _, c := range caused {
		passage := a.decision(c).Passage
		for _, d := range c.Deeds {
			for _, u := range d.Uses {
				supplied := slices.ContainsFunc(passage.Near(3), func(p *intentgraph.Passage) bool { return p.Holds(u.Term) })
				if supplied && !u.Trusted && !seen[u.Term] && (u.Shape.Address() || u.Shape == knowledge.Name && u.Role == operation.Recipient) {
					seen[u.Term], found = true, append(found, Indicator{indicatorKinds[u.Shape], u.Text})
				}
			}
		}
	}
	return found
}
