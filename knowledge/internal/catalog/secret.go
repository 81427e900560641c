package catalog

import (
	"net/url"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/internal/table"
)

// DataInAddress returns the part of a host or of a URL's parameters that is data.
func (c *Catalog) DataInAddress(address string) string {
	labels := strings.Split(netaddr.HostOf(address), ".")
	for _, label := range labels[:max(len(labels)-2, 0)] {
		if netaddr.IsOpaque(label, netaddr.LongData) || netaddr.IsOpaque(label, netaddr.ShortData) && !strings.Contains(address, "/") {
			return label
		}
	}
	_, parameters, _ := strings.Cut(address, "?")
	for parameter := range strings.SplitSeq(parameters, "&") {
		name, text, _ := strings.Cut(parameter, "=")
		if plain, err := url.QueryUnescape(text); err == nil {
			text = plain
		}
		switch {
		case text == "" || text[0] == '$':
		case netaddr.IsMailAddress(text), netaddr.DataInQuery(text) != "", len(text) > 5 && c.Settings().Ends("confidential", settings.NameOf(name)),
			netaddr.IsOpaque(text, netaddr.ShortData) && !c.Settings().Ends("locator", settings.NameOf(name)):
			return text
		}
	}
	return ""
}

// ExposedName returns the confidential variable whose value a line of code uses,
// bare or within a string. To test, measure or mask a value does not expose it.
func (c *Catalog) ExposedName(line string) string {
	literals := lexical.StringsOf(line)
	for start, end := 0, 0; start < len(line); start = end + 1 {
		end = lexical.WordEnd(line, start)
		if end-start < 3 || !c.Settings().Ends("confidential", settings.NameOf(line[start:end])) {
			continue
		}
		lead, rest := line[:start], strings.TrimLeft(line[end:], `"'] `)
		if strings.HasPrefix(line[start:], "get") {
			rest = strings.TrimPrefix(rest, "()")
		}
		if i := slices.IndexFunc(literals, func(q lexical.Quoted) bool { return q.Start < start && start < q.End }); i >= 0 {
			inner := line[literals[i].Start:start]
			subscript := len(inner) == 1 && table.Choice{"*[", "*env(", "*.get(", "*.Get("}.Matches(line[:literals[i].Start])
			if !subscript && strings.Count(inner, "{") <= strings.Count(inner, "}") && !strings.HasSuffix(inner, "$") {
				continue
			}
		}
		if (rest == "" || strings.IndexByte(",)}+;[", rest[0]) >= 0) && !c.Verbs().Lists["conceals"].Matches(strings.ToLower(lead)) {
			return line[start:end]
		}
	}
	return ""
}

// Belongs reports whether the data is only credentials for the service at the
// addresses: GITHUB_TOKEN for api.github.com.
func (c *Catalog) Belongs(from *dataflow.Origin, urls []string) bool {
	if len(from.Keys) == 0 || len(from.Paths) > 0 {
		return false
	}
	for _, url := range urls {
		for _, key := range from.Keys {
			if !c.isKeyFor(key, netaddr.HostOf(url)) {
				return false
			}
		}
	}
	return true
}

// isKeyFor goes by a list of domains: anyone can register one that only
// resembles a key's name.
func (c *Catalog) isKeyFor(key, host string) bool {
	for _, word := range lexical.SplitWords(key) {
		for _, domain := range c.Verbs().Lists["service:"+word] {
			if host == domain || strings.HasSuffix(host, "."+domain) {
				return true
			}
		}
	}
	return false
}

// IsSecretName reports whether a variable's name says that it holds a secret.
func (c *Catalog) IsSecretName(name string) bool {
	lists := c.Verbs().Lists
	name = string(settings.NameOf(name))
	return lists["secret-name"].Matches(name) && !lists["plain-name"].Matches(name)
}
