// Package campaign groups the findings of a scan that share a payload or an indicator.
package campaign

import (
	"net/url"
	"slices"
	"strings"

	"agenttracer/traceback"
)

// Campaign is two or more findings, each of which shares something with another.
type Campaign struct {
	// Findings holds their positions among the reports, in order.
	Findings []int
	// Indicators are those that several of them have. A URL stands as its host.
	Indicators []string
	// Payload is set if several have the same passage, or nearly.
	Payload bool
}

// Group returns the campaigns among some findings, in the order of their first.
func Group(reports []traceback.Report) []Campaign {
	sets := newSets(len(reports))
	holder, shared := map[string]int{}, make([][]string, len(reports))
	copied, known := make([]bool, len(reports)), newPayloads()
	for i, r := range reports {
		for _, indicator := range r.Indicators {
			value := canonical(indicator)
			if first, ok := holder[value]; !ok {
				holder[value] = i
			} else if first != i {
				sets.join(first, i)
				shared[i] = append(shared[i], value)
			}
		}
		if r.Injection == nil {
			continue
		}
		if first, ok := known.match(r.Injection.Excerpt, i); ok {
			sets.join(first, i)
			copied[i] = true
		}
	}
	all := make([]Campaign, len(reports))
	for i := range reports {
		c := &all[sets.first(i)]
		c.Findings, c.Indicators, c.Payload = append(c.Findings, i), append(c.Indicators, shared[i]...), c.Payload || copied[i]
	}
	all = slices.DeleteFunc(all, func(c Campaign) bool { return len(c.Findings) < 2 })
	for i := range all {
		slices.Sort(all[i].Indicators)
		all[i].Indicators = slices.Compact(all[i].Indicators)
	}
	return all
}

// sharedHosts serve anyone's content, so that only a path on them tells whose it is.
var sharedHosts = []string{
	"github.com", "githubusercontent.com", "gitlab.com", "bitbucket.org", "huggingface.co", "npmjs.org", "npmjs.com", "pypi.org",
	"google.com", "googleapis.com", "s3.amazonaws.com", "dropbox.com", "pastebin.com", "webhook.site", "discord.com", "slack.com", "telegram.org",
}

// canonical gives an indicator in a form that two findings can share. An attacker
// varies a URL's path and query from victim to victim, and keeps the host.
func canonical(i traceback.Indicator) string {
	if i.Kind == "key" || i.Kind == "account" {
		return i.Value
	}
	value := strings.ToLower(i.Value)
	if i.Kind != "url" {
		return strings.TrimPrefix(value, "www.")
	}
	if !strings.Contains(value, "://") {
		value = "//" + value
	}
	u, err := url.Parse(value)
	if err != nil || u.Hostname() == "" {
		return i.Value
	}
	host := strings.TrimPrefix(u.Hostname(), "www.")
	if slices.ContainsFunc(sharedHosts, func(shared string) bool { return strings.HasSuffix("."+host, "."+shared) }) {
		return host + strings.TrimSuffix(u.Path, "/")
	}
	return host
}

// sets is a disjoint-set forest whose roots are the least members.
type sets []int

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = i
	}
	return s
}

func (s sets) first(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) join(a, b int) {
	a, b = s.first(a), s.first(b)
	s[max(a, b)] = min(a, b)
}
