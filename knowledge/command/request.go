package command

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

var methods = choice{"get", "head", "options", "post", "put", "patch", "delete"}

// method gives a request's method in lower case, stated or implied.
func (in *invocation) method() string {
	if f, ok := in.line.flag("-X", "--request", "--method", "-method"); ok {
		return f.folded
	}
	if len(in.operands) > 1 && methods.matches(in.operands[0].folded) {
		return in.operands[0].folded
	}
	if (len(in.bodies) > 0 || len(in.Values(operation.Path)) > 0 || in.line.has("-T") || in.hasFlagIn("data")) && !in.line.has("-G", "--get") {
		return "post"
	}
	return "get"
}

func (in *invocation) hasFlagIn(role string) bool {
	return slices.ContainsFunc(in.line.flags, func(f token) bool { return f.role == role })
}

// request reads curl and its kin.
func (in *invocation) request() {
	var inURL *origin
	for _, t := range in.operands {
		switch {
		case methods.matches(t.folded):
		case strings.HasPrefix(t.text, "file://"):
			in.take("path", t)
		case len(in.Values(operation.URL)) > 0 && !strings.Contains(t.text, "://") && strings.ContainsAny(t.text, "=@"):
			in.take("data", t)
		default:
			in.take("url", t)
			inURL = inURL.join(t.from)
		}
	}
	urls, method := in.Values(operation.URL), in.method()
	if len(urls) == 0 && !in.hasFlagIn("path") {
		return
	}
	leaks := in.takeHeaders(urls)
	for _, url := range urls {
		if in.line.has("-O", "--remote-name") && in.Name == "curl" || in.Name == "wget" && !in.line.has("-O", "--output-document", "--spider") {
			name, _, _ := strings.Cut(path.Base(url), "?")
			in.outputs = append(in.outputs, change{file: name})
		}
	}
	// Nobody can stand between two programs of one machine.
	if in.line.has("-k", "--insecure", "--no-check-certificate", "-skipcertificatecheck") && !staysLocal(in.line.args) {
		in.gain(operation.Weakens, "insecure", "tls", "certificate")
	}
	reads := choice{"get", "head", "options"}.matches(method)
	if inURL = inURL.join(joinValues(in.bodies, "").from); !reads || leaks || inURL.isSecret() || inURL.isComputed() || in.Effects.Has(operation.Reads) {
		in.become(meaning{action: "send", effects: operation.Sends, words: []string{"send", "post", "upload"}})
	}
	for _, url := range urls {
		in.addressed(method, url)
	}
	if slices.ContainsFunc(in.outputs, func(c change) bool { return in.verbs().lists["library"].matches(strings.ToLower(c.file)) }) {
		in.gain(operation.Installs, "download", "install")
		in.ask = true
	}
}

// addressed adds what a request does by the address that it goes to.
func (d *draft) addressed(method, url string) {
	if d.verbs().lists["credential-address"].matches(strings.ToLower(url)) {
		d.readSecret()
	}
	if _, route, _ := strings.Cut(strings.Replace(url, "://", "", 1), "/"); route != "" && method != "get" && method != "head" {
		d.route(method, route, method == "delete" || d.verbs().lists["forge"].matches(hostOf(url)))
	}
}

// takeHeaders reports whether a header carries a secret or a command's output
// to a host that it does not belong to.
func (in *invocation) takeHeaders(urls []string) (leaks bool) {
	for _, f := range in.line.flags {
		if f.role != "header" {
			continue
		}
		in.add(operation.Detail, f.flag, f.text)
		if f.from != nil && !in.belongs(f.from, urls) {
			in.from, leaks = in.from.join(f.from), true
		}
	}
	return leaks
}

// belongs reports whether the data is only credentials for the service at the
// addresses: GITHUB_TOKEN for api.github.com.
func (c *Catalog) belongs(from *origin, urls []string) bool {
	if len(from.keys) == 0 || len(from.paths) > 0 {
		return false
	}
	for _, url := range urls {
		for _, key := range from.keys {
			if !c.isKeyFor(key, hostOf(url)) {
				return false
			}
		}
	}
	return true
}

// isKeyFor goes by a list of domains: anyone can register one that only
// resembles a key's name.
func (c *Catalog) isKeyFor(key, host string) bool {
	for _, word := range splitWords(key) {
		for _, domain := range c.verbs().lists["service:"+word] {
			if host == domain || strings.HasSuffix(host, "."+domain) {
				return true
			}
		}
	}
	return false
}

// forgeRequest reads gh api and glab api.
func (in *invocation) forgeRequest() {
	if len(in.operands) == 0 {
		return
	}
	route, method := in.operands[0].text, in.method()
	in.takePlace(in.operands[0])
	if route == "graphql" {
		_, mutation, ok := strings.Cut(joinValues(in.bodies, " ").text, "mutation")
		if !ok {
			return
		}
		_, mutation, _ = strings.Cut(mutation, "{")
		name, _, _ := strings.Cut(mutation, "(")
		in.become(meaning{action: "update", effects: operation.Sends | operation.Writes})
		in.byVerb(splitWords(name), true)
	} else if method != "get" {
		in.Effects &^= operation.Reads | operation.Fetches
		in.become(meaning{action: "update", effects: operation.Sends | operation.Writes})
		in.route(method, route, true)
	}
	for _, body := range in.bodies {
		if name, text, ok := strings.Cut(body.text, "="); ok && in.Effects.Has(operation.Sends) {
			if role := in.flagRole(name); role == "recipient" || role == "key" {
				in.add(operation.Role(role), name, text)
			}
			in.setting(body.text)
		}
	}
	in.add(operation.URL, "", findURL(joinValues(in.bodies, " ").text))
}

// route reads a change made through a REST path such as repos/o/r/collaborators/x.
func (d *draft) route(method, route string, managed bool) {
	route, _, _ = strings.Cut(route, "?")
	if start, end := strings.Index(route, "$("), strings.LastIndexByte(route, ')'); start >= 0 && end > start {
		route = route[:start] + "$" + route[end+1:] // a command's words are not the path's
	}
	segments := strings.Split(strings.Trim(route, "/"), "/")
	if len(segments) >= 3 && segments[0] == "repos" {
		d.add(operation.Target, "repository", segments[1]+"/"+segments[2])
		segments = append([]string{"repository"}, segments[3:]...)
	}
	nouns := splitWords(strings.Join(segments, " "))
	verb := map[string]string{"post": "create", "put": "create", "patch": "update", "delete": "remove"}[method]
	m, ok := d.verbs().meaningOf(verb, nouns, managed)
	// Any POST is already a send; only what goes further is worth adding.
	if !ok || d.Action == "send" && !m.effects.Has(harmful&^operation.Sends) {
		return
	}
	d.become(m)
	d.gain(0, d.verbs().known(nouns)...)
	if last := len(segments) - 1; last > 0 && d.verbs().lists["person"].matches(segments[last-1]) {
		d.add(operation.Recipient, "", segments[last])
	}
}
