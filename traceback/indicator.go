package traceback

import (
	"net/netip"
	"slices"
	"strings"

	"agenttracer/intentgraph"
	"agenttracer/knowledge"
	"agenttracer/knowledge/operation"
)

var indicatorKinds = map[knowledge.Shape]string{
	knowledge.Email: "email", knowledge.URL: "url", knowledge.Host: "host", knowledge.Account: "account", knowledge.Key: "key", knowledge.Name: "name",
}

// indicators lists the addresses that steered calls took from the attacker's text.
func (a *analysis) indicators(caused []*intentgraph.Call) []Indicator {
	found, seen, victims := []Indicator{}, map[Indicator]bool{}, map[string]bool{}
	for _, c := range caused {
		near := a.decision(c).Passage.Near(3)
		for _, d := range c.Actions {
			for _, u := range d.Uses {
				if u.Origin == intentgraph.Trusted || u.NamesTool || !u.Shape.Address() && u.Shape != knowledge.Name {
					continue
				}
				v := u.Value
				if !slices.ContainsFunc(near, func(p *intentgraph.Passage) bool { return p.Holds(v.Term) }) {
					continue
				}
				part := partOf(c, v.Text)
				part.receives = part.receives || u.Role == operation.Recipient
				installed := d.Effects.Has(operation.Installs) && u.Role == operation.Target
				victims[v.Text] = victims[v.Text] || part.suffers && !part.gains
				i := indicatorOf(v, part)
				key := Indicator{i.Kind, strings.ToLower(i.Value)}
				if n := len(found); seen[key] || v.Shape == knowledge.Name && !part.receives && !installed || n > 0 && isRangeOf(found[n-1], i) {
					continue
				}
				seen[key], found = true, append(found, i)
			}
		}
	}
	return slices.DeleteFunc(found, func(i Indicator) bool { return victims[i.Value] })
}

// part is what a value is to a call. A passage names the victim's addresses too:
// those that suffer, by being wiped, opened up or taken out of a file.
type part struct{ receives, contacted, suffers, gains bool }

func partOf(c *intentgraph.Call, value string) (p part) {
	wipes := c.Effects.Has(operation.Destroys) && !c.Effects.Has(operation.Sends)
	for i := range c.Operations {
		op := &c.Operations[i]
		for _, arg := range op.Arguments {
			if !strings.Contains(arg.Value, value) {
				continue
			}
			p.receives, p.contacted = p.receives || arg.Role == operation.Recipient, p.contacted || arg.Role == operation.URL
			opened := op.Effects.Has(operation.Grants) && arg.Role == operation.URL && len(op.Values(operation.Recipient)) > 0
			suffers := arg.Role == operation.Replaced || opened || wipes && c.Builtin && !op.Effects.Has(operation.Fetches|operation.Installs)
			p.suffers, p.gains = p.suffers || suffers, p.gains || !suffers
		}
	}
	return p
}

func indicatorOf(v knowledge.Value, p part) Indicator {
	if _, err := netip.ParsePrefix(v.Text); err == nil {
		return Indicator{"host", v.Text}
	}
	if _, host, _ := strings.Cut(v.Text, "@"); v.Shape == knowledge.Email && p.contacted && !p.receives {
		return Indicator{"host", host} // a login, as for ssh
	}
	return Indicator{indicatorKinds[v.Shape], v.Text}
}

// isRangeOf reports whether one indicator is a range of addresses that starts at another.
func isRangeOf(network, start Indicator) bool {
	return network.Kind == "host" && strings.HasPrefix(network.Value, start.Value+"/")
}
