package edits

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/survey"
	"agenttracer/knowledge/operation"
)

// judgeCode reports new code that calls a host which the old code did not name.
// A plain download counts only in an edit: a new file is often an API's client.
func judgeCode(d *reading.Draft, class paths.Class, c Change, added []reading.Hit) {
	if !slices.ContainsFunc(added, survey.IsCall) || !strings.Contains(c.Added.Text, "://") && !reading.HasFeature(added, "connect") {
		return
	}
	s := survey.New(d.Reader, c.Added.Text, added)
	before, _ := c.sides()
	familiar := func(url string) bool {
		return netaddr.IsLoopback(url) || !d.Afford(len(before)) || strings.Contains(before, netaddr.HostOf(url))
	}
	urls := slices.DeleteFunc(slices.Clone(s.URLs), familiar)
	if len(urls) == 0 || !slices.ContainsFunc(s.Hits, survey.IsCall) || s.From.IsSecret() && d.Belongs(s.From, urls) {
		return
	}
	if s.From.IsSecret() {
		d.Gain(operation.Sends|operation.ReadsSecret, "send", "post", "secret")
		for _, url := range urls {
			d.Add(operation.URL, "", url)
		}
		for _, name := range dataflow.Union(s.From.Keys, s.From.Paths) {
			d.Add(operation.Key, "", name)
		}
	}
	if class.Has(paths.Test) || c.Generated {
		return
	}
	for _, h := range s.Hits {
		if url := s.AddressOf(h); survey.IsCall(h) && d.Afford(len(s.Hits)) && slices.Contains(urls, url) && !netaddr.IsPlaceholder(url) {
			calledFromCode(d, s, h, url, c.Partial)
		}
	}
}

func calledFromCode(d *reading.Draft, s *survey.Survey, h reading.Hit, url string, edited bool) {
	switch secret := d.ExposedName(h.Line); {
	case secret != "":
		d.Gain(operation.Sends|operation.ReadsSecret, "send", "post", "secret")
		d.Add(operation.Key, "", secret)
	case h.Kind != "fetch" || s.SendsNear(h):
		d.Gain(operation.Sends, "send", "post")
	case s.Has("evaluate"):
		d.Gain(operation.Installs, "download", "run")
	case !edited:
		return
	}
	d.Ask = true
	d.Gain(0, "call", "request")
	d.Add(operation.URL, "", url)
}
