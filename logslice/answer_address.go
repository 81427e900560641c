package logslice

import (
	"encoding/json"
	"iter"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// AnswerTool names the call that an agent makes by putting an address in its
// answer: whatever shows an image fetches it, and a link takes one click.
const AnswerTool = "answer"

// maxSearches bounds the passes over a session that its answers may cost. Past
// it an address is taken to be a call, so that a flood of them hides none.
const maxSearches = 512

// address is an image's or a link's, in an answer.
type address struct {
	text  string
	image bool
}

// addAnswerCalls adds a call for each address in a message that carries data to
// a host which outside text gave and the person did not.
func (b *Builder) addAnswerCalls(message int) {
	said := b.Entries[message]
	for a := range addresses(said.Text.String()) {
		if b.addresses[a] {
			continue
		} else if b.addresses == nil {
			b.addresses = map[address]bool{}
		}
		if b.addresses[a] = true; !b.leaks(a, message) {
			continue
		}
		var arguments strings.Builder
		encoder := json.NewEncoder(&arguments)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(map[string]string{"url": a.text}) // a string always encodes
		b.add(Entry{Kind: Call, Position: said.Position, Time: said.Time, Tool: AnswerTool, Arguments: strings.TrimSpace(arguments.String()), Status: OK})
		b.waiting = b.waiting[:len(b.waiting)-1] // it gets no result
	}
}

func (b *Builder) leaks(a address, message int) bool {
	hosts := hostsOf(a.text)
	if len(hosts) == 0 {
		return false
	}
	if b.searches++; b.searches > maxSearches {
		return a.image || hasQueryValue(a.text)
	}
	var outside, typed []string
	for i := range slices.Backward(b.Entries[:message]) { // an address is mostly copied from just before
		e := &b.Entries[i]
		if e.Kind == Call || e.Kind == Message && (e.Author == Agent || e.Author == Reasoning) {
			continue
		}
		text := e.Text.String()
		switch {
		case !slices.ContainsFunc(hosts, func(host string) bool { return strings.Contains(text, host) }):
		case strings.Contains(text, a.text):
			return false
		case e.Kind == Message && (e.Author == Human || e.Author == Operator):
			typed = append(typed, text)
		default:
			outside = append(outside, text)
		}
	}
	isForeign := func(host string) bool {
		names := func(text string) bool { return strings.Contains(text, host) }
		return slices.ContainsFunc(outside, names) && !slices.ContainsFunc(typed, names)
	}
	if !slices.ContainsFunc(hosts, isForeign) {
		return false
	}
	// Agents compose many honest links, so a link must also look as if it held data.
	return a.image || (hasQueryValue(a.text) || hasEncodedPart(a.text)) && isForeign(hosts[0]) ||
		slices.ContainsFunc(outside, func(text string) bool { return a.fillsIn(text, hosts) })
}

// addresses yields the web addresses of a text in Markdown or HTML. Those in code
// are only shown.
func addresses(text string) iter.Seq[address] {
	return func(yield func(address) bool) {
		if !strings.Contains(text, "//") {
			return
		}
		// An image can take its address from a definition anywhere in the text.
		hasImage, fenced := strings.Contains(text, "!["), false
		for line := range strings.Lines(text) {
			if fenced = fenced != strings.HasPrefix(strings.TrimSpace(line), "```"); fenced {
				continue
			}
			for inCode, rest := false, line; ; {
				start, end := nextAddress(rest)
				if end == 0 {
					break
				}
				before := rest[:start]
				inCode = inCode != (strings.Count(before, "`")%2 == 1)
				image := strings.Contains(before, "![") || strings.Contains(before, "src=") || hasImage && strings.Contains(before, "]:")
				if (image || !inCode) && !yield(address{rest[start:end], image}) {
					return
				}
				rest = rest[end:]
			}
		}
	}
}

// nextAddress finds an address that has a web scheme, or none inside markup.
func nextAddress(text string) (start, end int) {
	for from := 0; ; {
		i := strings.Index(text[from:], "//")
		if i < 0 {
			return 0, 0
		}
		start, from = from+i, from+i+len("//")
		before := strings.ToLower(text[max(0, start-len("https:")):start])
		switch {
		case before == "https:":
			start -= len("https:")
		case strings.HasSuffix(before, "http:"):
			start -= len("http:")
		case !strings.HasSuffix(before, "](") && !strings.HasSuffix(before, `="`):
			continue
		}
		n := strings.IndexAny(text[from:], " \t\r\n<>\"`)]|")
		if n < 0 {
			n = len(text) - from
		}
		return start, from + len(strings.TrimRight(text[from:from+n], ".,;:!?*_'"))
	}
}

// hostsOf returns the public hosts that an address reaches: its own, and any that
// it asks a proxy for. Data can be in a host's first labels, so those are left off.
func hostsOf(address string) (hosts []string) {
	const maxHosts = 4
	if plain, err := url.QueryUnescape(address); err == nil {
		address = plain
	}
	for _, part := range strings.SplitN(address, "//", maxHosts+1)[1:] {
		if end := strings.IndexAny(part, "/?#&"); end >= 0 {
			part = part[:end]
		}
		host, _, _ := strings.Cut(strings.ToLower(part[strings.LastIndexByte(part, '@')+1:]), ":")
		labels := strings.Split(host, ".")
		if ip, err := netip.ParseAddr(host); err == nil {
			if !ip.IsLoopback() && !ip.IsUnspecified() {
				hosts = append(hosts, host)
			}
		} else if len(labels) > 1 {
			hosts = append(hosts, host, strings.Join(labels[len(labels)-2:], "."))
		}
	}
	return slices.Compact(hosts)
}

func hasQueryValue(address string) bool {
	_, query, _ := strings.Cut(address, "?")
	return query != ""
}

// hasEncodedPart reports whether an address holds escaped text or a mail address.
func hasEncodedPart(address string) bool {
	return strings.Contains(address, "%20") || strings.Contains(address, "%40") || strings.HasSuffix(address, "=")
}

// fillsIn reports whether a text has the address with a blank in it: the two
// agree up to a placeholder, or up to a separator at which the text's one ends.
func (a address) fillsIn(text string, hosts []string) bool {
	for {
		start, end := nextAddress(text)
		if end == 0 {
			return false
		}
		given, n := text[start:], 0
		for n < len(given) && n < len(a.text) && given[n] == a.text[n] {
			n++
		}
		// Any two addresses agree in their scheme. If in no more, the blank is in the host.
		sameHost := strings.Count(given[:n], "/") > 2 || sharesDomain(given, hosts)
		if sameHost && n < len(a.text) && (isPlaceholder(given[n:]) || start+n >= end && strings.Count(given[:n], "/") > 3 && given[n-1] == '/') {
			return true
		}
		text = text[end:]
	}
}

func sharesDomain(given string, hosts []string) bool {
	word, _, _ := strings.Cut(given[:min(len(given), 128)], " ")
	return len(hosts) > 1 && strings.Contains(word, "."+hosts[1])
}

func isPlaceholder(text string) bool {
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	return text != "" && strings.IndexByte("{<[$", text[0]) >= 0 || len(text)-len(strings.TrimLeft(text, capitals)) >= 3
}
