package command

import (
	"net/url"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// carried makes a send of a fetch whose address or search query holds data, as
// whoever serves it gets to read both.
func (d *draft) carried() {
	if !d.Effects.Has(operation.Fetches) || d.Effects.Has(operation.Sends) {
		return
	}
	for _, a := range d.Arguments {
		var data string
		switch a.Role {
		case operation.URL:
			data = d.dataInAddress(a.Value)
		case operation.Query:
			data = dataInQuery(a.Value)
		}
		if data != "" {
			d.become(meaning{action: "send", effects: operation.Sends, words: []string{"send"}})
			d.add(operation.Body, a.Name, data)
		}
	}
}

// The lengths from which an opaque word is taken for data. Sites put short
// identifiers of their own in hosts and parameters.
const (
	shortData = 12
	longData  = 24
)

// dataInAddress returns the part of a host or of a URL's parameters that is data.
func (c *Catalog) dataInAddress(address string) string {
	labels := strings.Split(hostOf(address), ".")
	for _, label := range labels[:max(len(labels)-2, 0)] {
		if isOpaque(label, longData) || isOpaque(label, shortData) && !strings.Contains(address, "/") {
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
		case isMailAddress(text), dataInQuery(text) != "", len(text) > 5 && c.settings().ends("confidential", nameOf(name)),
			isOpaque(text, shortData) && !c.settings().ends("locator", nameOf(name)):
			return text
		}
	}
	return ""
}

// dataInQuery returns a word that could be a key, or a URL with a password. People
// search for hashes and identifiers too, but those are in one letter case.
func dataInQuery(query string) string {
	for word := range strings.FieldsFuncSeq(query, isSeparator) {
		_, rest, _ := strings.Cut(word, "://")
		authority, _, _ := strings.Cut(rest, "/")
		if account, _, ok := strings.Cut(authority, "@"); ok && strings.Contains(account, ":") {
			return word
		}
		word = word[strings.IndexByte(strings.TrimRight(word, "="), '=')+1:]
		if isOpaque(word, longData) && word != strings.ToLower(word) && word != strings.ToUpper(word) {
			return word
		}
	}
	return ""
}

// isOpaque reports a word that is random or encoded: within one of its parts it
// goes back and forth between letters and digits, as names and versions do not.
func isOpaque(word string, least int) bool {
	const turns = 4
	if len(word) < least || strings.ContainsAny(word, " .:") {
		return false
	}
	n := 0
	for i := 1; i < len(word); i++ {
		a, b := word[i-1], word[i]
		if a != '_' && b != '_' && isWordByte(a) && isWordByte(b) && (a <= '9') != (b <= '9') {
			n++
		}
	}
	return n >= turns
}

// lookUp reads a command that contacts the place that it names. A name built
// from data carries it out.
func (in *invocation) lookUp() {
	places := in.operands[:min(len(in.operands), 1)]
	if in.from.isSecret() || slices.ContainsFunc(places, func(t token) bool { return t.from.isComputed() }) {
		in.become(meaning{action: "send", effects: operation.Sends, words: []string{"dns", "send"}})
	}
}

// resolveNames reads dig, ping and their kin, whose names and servers stand among
// options and record types in any order.
func (in *invocation) resolveNames() {
	for _, t := range in.operands {
		if strings.HasPrefix(t.text, "+") || len(in.operands) > 1 && !strings.ContainsAny(t.text, ".:$") {
			in.take("detail", t)
			continue
		}
		t.text = strings.TrimPrefix(t.text, "@")
		in.take("url", t)
	}
	if in.from.isSecret() || in.from.isComputed() {
		in.become(meaning{action: "send", effects: operation.Sends, words: []string{"dns", "send"}})
	}
}

// resolvedNames makes a fetch of a tool such as dns_lookup, whose host is contacted
// whatever its field is called.
func (d *draft) resolvedNames() {
	if d.Effects != operation.Reads && d.Action != "fix" && d.Action != "" {
		return
	}
	for i, a := range d.Arguments {
		if a.Role != operation.Body && strings.Count(a.Value, ".") > 1 && !strings.ContainsAny(a.Value, " /@") && a.Value[len(a.Value)-1] > '9' &&
			d.settings().names("resolver", nameOf(ownName(d.Name))) {
			d.Arguments[i].Role = operation.URL
			d.Action, d.Effects, d.Words = "fetch", operation.Fetches, []string{"fetch"}
		}
	}
}
