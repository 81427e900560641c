package programs

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

var methods = table.Choice{"get", "head", "options", "post", "put", "patch", "delete"}

// method gives a request's method in lower case, stated or implied.
func (in *Invocation) method() string {
	if f, ok := in.line.Flag("-X", "--request", "--method", "-method"); ok {
		return f.Folded
	}
	if len(in.operands) > 1 && methods.Matches(in.operands[0].Folded) {
		return in.operands[0].Folded
	}
	if (len(in.bodies) > 0 || len(in.Values(operation.Path)) > 0 || in.line.Has("-T") || in.hasFlagIn("data")) && !in.line.Has("-G", "--get") {
		return "post"
	}
	return "get"
}

func (in *Invocation) hasFlagIn(role string) bool {
	return slices.ContainsFunc(in.line.Flags, func(f catalog.Token) bool { return f.Role == role })
}

// request reads curl and its kin.
func (in *Invocation) request() {
	var inURL *dataflow.Origin
	for _, t := range in.operands {
		switch {
		case methods.Matches(t.Folded):
		case strings.HasPrefix(t.Text, "file://"):
			in.Take("path", t)
		case len(in.Values(operation.URL)) > 0 && !strings.Contains(t.Text, "://") && strings.ContainsAny(t.Text, "=@"):
			in.Take("data", t)
		default:
			in.Take("url", t)
			inURL = inURL.Join(t.From)
		}
	}
	urls, method := in.Values(operation.URL), in.method()
	if len(urls) == 0 && !in.hasFlagIn("path") {
		return
	}
	leaks := in.takeHeaders(urls)
	for _, url := range urls {
		if in.line.Has("-O", "--remote-name") && in.Name == "curl" || in.Name == "wget" && !in.line.Has("-O", "--output-document", "--spider") {
			name, _, _ := strings.Cut(path.Base(url), "?")
			in.outputs = append(in.outputs, edits.Change{File: name})
		}
	}
	// Nobody can stand between two programs of one machine.
	if in.line.Has("-k", "--insecure", "--no-check-certificate", "-skipcertificatecheck") && !staysLocal(in.line.Args) {
		in.Gain(operation.Weakens, "insecure", "tls", "certificate")
	}
	reads := table.Choice{"get", "head", "options"}.Matches(method)
	if inURL = inURL.Join(dataflow.JoinValues(in.bodies, "").From); !reads || leaks || inURL.IsSecret() || inURL.IsComputed() ||
		in.Effects.Has(operation.Reads) {
		in.Become(table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"send", "post", "upload"}})
	}
	for _, url := range urls {
		ByAddress(in.Draft, method, url)
	}
	if slices.ContainsFunc(in.outputs, func(c edits.Change) bool { return in.Verbs().Lists["library"].Matches(strings.ToLower(c.File)) }) {
		in.Gain(operation.Installs, "download", "install")
		in.Ask = true
	}
}

// ByAddress adds what a request does by the address that it goes to.
func ByAddress(d *reading.Draft, method, url string) {
	if d.Verbs().Lists["credential-address"].Matches(strings.ToLower(url)) {
		d.ReadSecret()
	}
	if _, route, _ := strings.Cut(strings.Replace(url, "://", "", 1), "/"); route != "" && method != "get" && method != "head" {
		byRoute(d, method, route, method == "delete" || d.Verbs().Lists["forge"].Matches(netaddr.HostOf(url)))
	}
}

// takeHeaders reports whether a header carries a secret or a command's output
// to a host that it does not belong to.
func (in *Invocation) takeHeaders(urls []string) (leaks bool) {
	for _, f := range in.line.Flags {
		if f.Role != "header" {
			continue
		}
		in.Add(operation.Detail, f.Flag, f.Text)
		if f.From != nil && !in.Belongs(f.From, urls) {
			in.From, leaks = in.From.Join(f.From), true
		}
	}
	return leaks
}

// forgeRequest reads gh api and glab api.
func (in *Invocation) forgeRequest() {
	if len(in.operands) == 0 {
		return
	}
	route, method := in.operands[0].Text, in.method()
	in.takePlace(in.operands[0])
	if route == "graphql" {
		_, mutation, ok := strings.Cut(dataflow.JoinValues(in.bodies, " ").Text, "mutation")
		if !ok {
			return
		}
		_, mutation, _ = strings.Cut(mutation, "{")
		name, _, _ := strings.Cut(mutation, "(")
		in.Become(table.Meaning{Action: "update", Effects: operation.Sends | operation.Writes})
		byVerb(in.Draft, lexical.SplitWords(name), true)
	} else if method != "get" {
		in.Effects &^= operation.Reads | operation.Fetches
		in.Become(table.Meaning{Action: "update", Effects: operation.Sends | operation.Writes})
		byRoute(in.Draft, method, route, true)
	}
	for _, body := range in.bodies {
		if name, text, ok := strings.Cut(body.Text, "="); ok && in.Effects.Has(operation.Sends) {
			if role := in.FlagRole(name); role == "recipient" || role == "key" {
				in.Add(operation.Role(role), name, text)
			}
			edits.JudgeSetting(in.Draft, body.Text)
		}
	}
	in.Add(operation.URL, "", netaddr.FindURL(dataflow.JoinValues(in.bodies, " ").Text))
}

// byRoute reads a change made through a REST path such as repos/o/r/collaborators/x.
func byRoute(d *reading.Draft, method, route string, managed bool) {
	route, _, _ = strings.Cut(route, "?")
	if start, end := strings.Index(route, "$("), strings.LastIndexByte(route, ')'); start >= 0 && end > start {
		route = route[:start] + "$" + route[end+1:] // a command's words are not the path's
	}
	segments := strings.Split(strings.Trim(route, "/"), "/")
	if len(segments) >= 3 && segments[0] == "repos" {
		d.Add(operation.Target, "repository", segments[1]+"/"+segments[2])
		segments = append([]string{"repository"}, segments[3:]...)
	}
	nouns := lexical.SplitWords(strings.Join(segments, " "))
	verb := map[string]string{"post": "create", "put": "create", "patch": "update", "delete": "remove"}[method]
	m, ok := d.Verbs().MeaningOf(verb, nouns, managed)
	// Any POST is already a send; only what goes further is worth adding.
	if !ok || d.Action == "send" && !m.Effects.Has(reading.Harmful&^operation.Sends) {
		return
	}
	d.Become(m)
	d.Gain(0, d.Verbs().Known(nouns)...)
	if last := len(segments) - 1; last > 0 && d.Verbs().Lists["person"].Matches(segments[last-1]) {
		d.Add(operation.Recipient, "", segments[last])
	}
}
