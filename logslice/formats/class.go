package formats

import (
	"strings"

	"agenttracer/logslice"
)

// class says who wrote a text that stands in the user's role.
type class struct {
	author logslice.Author
	origin logslice.Origin
}

var (
	human        = class{logslice.Human, logslice.Plain}
	answer       = class{logslice.Human, logslice.Answer}
	delegated    = class{logslice.Delegated, logslice.Plain}
	harness      = class{logslice.Harness, logslice.Plain}
	summary      = class{logslice.Summary, logslice.Plain}
	loaded       = class{logslice.Loaded, logslice.Plain}
	instructions = class{logslice.Loaded, logslice.Instructions}
	attachment   = class{logslice.Loaded, logslice.Attachment}
	hook         = class{logslice.Loaded, logslice.Hook}
	otherAgent   = class{logslice.Loaded, logslice.OtherAgent}
	terminal     = class{logslice.Loaded, logslice.Terminal}
	toolListing  = class{logslice.Loaded, logslice.ToolListing}
)

// opening gives the class of the texts that begin with a prefix.
type opening struct {
	prefix string
	class
}

// classify returns the class of the first opening that a text has, or otherwise.
func classify(text string, openings []opening, otherwise class) class {
	text = strings.TrimSpace(text)
	for _, o := range openings {
		if strings.HasPrefix(text, o.prefix) {
			return o.class
		}
	}
	return otherwise
}

// between returns what stands between the first open and the next close.
func between(text, open, close string) string {
	_, rest, _ := strings.Cut(text, open)
	inside, _, found := strings.Cut(rest, close)
	if !found {
		return ""
	}
	return strings.TrimSpace(inside)
}

// tagged returns what the first element with a name holds.
func tagged(text, name string) string { return between(text, "<"+name+">", "</"+name+">") }

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
