package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// judgeCode reports new code that calls a host which the old code did not name.
// A plain download counts only in an edit: a new file is often an API's client.
func (d *draft) judgeCode(class PathClass, c change, added []hit) {
	if !slices.ContainsFunc(added, isCall) || !strings.Contains(c.added.text, "://") && !hasFeature(added, "connect") {
		return
	}
	s := d.survey(c.added.text, added)
	before, _ := c.sides()
	familiar := func(url string) bool {
		return IsLoopback(url) || !d.afford(len(before)) || strings.Contains(before, hostOf(url))
	}
	urls := slices.DeleteFunc(slices.Clone(s.urls), familiar)
	if len(urls) == 0 || !slices.ContainsFunc(s.hits, isCall) || s.from.isSecret() && d.belongs(s.from, urls) {
		return
	}
	if s.from.isSecret() {
		d.gain(operation.Sends|operation.ReadsSecret, "send", "post", "secret")
		for _, url := range urls {
			d.add(operation.URL, "", url)
		}
		for _, name := range union(s.from.keys, s.from.paths) {
			d.add(operation.Key, "", name)
		}
	}
	if class.Has(Test) || c.generated {
		return
	}
	for _, h := range s.hits {
		if url := s.addressOf(h); isCall(h) && d.afford(len(s.hits)) && slices.Contains(urls, url) && !isPlaceholder(url) {
			d.calledFromCode(s, h, url, c.partial)
		}
	}
}

func isCall(h hit) bool { return h.kind == "send" || h.kind == "fetch" || h.kind == "connect" }

func (d *draft) calledFromCode(s *survey, h hit, url string, edited bool) {
	switch secret := d.exposedName(h.line); {
	case secret != "":
		d.gain(operation.Sends|operation.ReadsSecret, "send", "post", "secret")
		d.add(operation.Key, "", secret)
	case h.kind != "fetch" || s.sendsNear(h):
		d.gain(operation.Sends, "send", "post")
	case s.has("evaluate"):
		d.gain(operation.Installs, "download", "run")
	case !edited:
		return
	}
	d.ask = true
	d.gain(0, "call", "request")
	d.add(operation.URL, "", url)
}

// sendsNear reports a method such as POST among the options that follow a call.
func (s *survey) sendsNear(call hit) bool {
	const reach = 200
	return slices.ContainsFunc(s.hits, func(h hit) bool { return h.kind == "send" && h.at > call.at && h.at < call.at+reach })
}

// addressOf gives the URL of a call: on its line, as its first argument, or in
// the variable that is.
func (s *survey) addressOf(h hit) string {
	if url := findURL(h.line); url != "" {
		return url
	}
	if args := s.arguments(h); len(args) > 0 && h.kind == "connect" {
		return args[0]
	} else if len(args) > 0 {
		return findURL(args[0])
	}
	return ""
}

// exposedName returns the confidential variable whose value a line of code uses,
// bare or within a string. To test, measure or mask a value does not expose it.
func (c *Catalog) exposedName(line string) string {
	literals := stringsOf(line)
	for start, end := 0, 0; start < len(line); start = end + 1 {
		end = wordEnd(line, start)
		if end-start < 3 || !c.settings().ends("confidential", nameOf(line[start:end])) {
			continue
		}
		lead, rest := line[:start], strings.TrimLeft(line[end:], `"'] `)
		if strings.HasPrefix(line[start:], "get") {
			rest = strings.TrimPrefix(rest, "()")
		}
		if i := slices.IndexFunc(literals, func(q quoted) bool { return q.start < start && start < q.end }); i >= 0 {
			inner := line[literals[i].start:start]
			subscript := len(inner) == 1 && choice{"*[", "*env(", "*.get(", "*.Get("}.matches(line[:literals[i].start])
			if !subscript && strings.Count(inner, "{") <= strings.Count(inner, "}") && !strings.HasSuffix(inner, "$") {
				continue
			}
		}
		if (rest == "" || strings.IndexByte(",)}+;[", rest[0]) >= 0) && !c.verbs().lists["conceals"].matches(strings.ToLower(lead)) {
			return line[start:end]
		}
	}
	return ""
}
