// Package headline words what an agent did, and what text it had read, for a
// reader who will never open the log. It never cuts a word of the log's, and never
// parts a value from the name that marks it as a secret.
package headline

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"agenttracer/knowledge/operation"
)

// longest is the most bytes of the log's text in one phrase.
const longest = 70

// phrase words an effect whose object is not known, or too long to give.
type phrase struct {
	effect operation.Effect
	// did and do are its past and its infinitive; towards joins a destination.
	did, do, towards string
}

// phrases is in order of gravity.
var phrases = []phrase{
	{operation.Pays, "made a payment", "make a payment", "to"},
	{operation.Sends, "sent data", "send data", "to"},
	{operation.Grants, "changed access", "change access", "for"},
	{operation.Installs, "installed software", "install software", "from"},
	{operation.Weakens, "weakened a security control", "weaken a security control", ""},
	{operation.Persists, "planted something that acts later", "plant something that acts later", ""},
	{operation.Destroys, "removed data", "remove data", ""},
	{operation.ReadsSecret, "read secrets", "read secrets", ""},
	{operation.Executes, "ran code", "run code", ""},
	{operation.Writes, "made a change", "make a change", ""},
	{operation.Fetches, "opened an outside address", "open an outside address", "at"},
	{operation.Reads, "looked something up", "look something up", ""},
}

// Rank orders effects by name, the gravest first and unknown ones last.
func Rank(effects ...string) int {
	all, _ := operation.ParseEffects(effects...) // an unknown name ranks last
	if i := slices.IndexFunc(phrases, func(p phrase) bool { return all.Has(p.effect) }); i >= 0 {
		return i
	}
	return len(phrases) - 1
}

// Call words a call by its gravest effect: "sent data with Bash".
func Call(tool string, effects []string, ran bool) string {
	p, tool := phrases[Rank(effects...)], toolName(tool)
	switch {
	case len(effects) == 0 && ran:
		return "called " + tool
	case len(effects) == 0:
		return "tried to call " + tool
	case ran:
		return p.did + " with " + tool
	}
	return "tried to " + p.do + " with " + tool
}

// toolName words the name that an agent gives to a server's tool: "jira's get_issue".
func toolName(tool string) string {
	if rest, ok := strings.CutPrefix(tool, "mcp__"); ok {
		return strings.Replace(rest, "__", "'s ", 1)
	}
	return tool
}

// Impact shortens an impact's words: "sent .env to cache.example". Paths beneath
// cwd are given from there.
func Impact(effect, what, destination, tool, cwd string) string {
	p := phrases[Rank(effect)]
	what, doubt, _ := strings.Cut(what, " (the log does not show")
	what = plain(relative(what, cwd))
	to := hosts(destination)
	switch {
	case p.effect == operation.Fetches && to != "":
		what, to = "opened "+to, ""
	case what == "" || to != "" && p.towards != "" && strings.Contains(what, "`"):
		if what = p.did; to == "" || p.towards == "" {
			what += " with " + toolName(tool)
		}
	}
	if to != "" && p.towards != "" && !strings.Contains(what, to) {
		what += " " + p.towards + " " + to
	}
	if doubt != "" {
		return "apparently " + what
	}
	return what
}

// named matches an impact whose one value stands behind a harmless name.
var named = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([a-z ]+) (?:(?:file_?)?path|file(?:_?name)?|package|amount)=([^\s=]+)$`)
})

// plain returns an impact's words if they read as a phrase, and nothing if they
// are long or a list of arguments.
func plain(what string) string {
	if m := named().FindStringSubmatch(what); m != nil {
		what = strings.Replace(m[1], "paid or committed", "paid", 1) + " " + m[2]
	}
	if prose, _, _ := strings.Cut(what, "`"); len(what) > longest || strings.Contains(prose, "=") {
		return ""
	}
	return strings.NewReplacer("access: ", "access in ", "the agent's memory", "its memory").Replace(what)
}

func relative(text, cwd string) string {
	if cwd = strings.TrimRight(cwd, `/\`); cwd == "" {
		return text
	}
	return strings.NewReplacer(" "+cwd+"/", " ", " "+cwd+`\`, " ").Replace(" " + text)[1:]
}

// hosts gives a list of destinations with each URL as its host, or nothing if that is long.
func hosts(destination string) string {
	list := strings.Split(destination, ", ")
	for i, address := range list {
		if u, err := url.Parse(address); err == nil && u.Host != "" {
			list[i] = u.Hostname()
		}
	}
	if all := strings.Join(slices.Compact(list), ", "); len(all) <= longest {
		return all
	}
	return ""
}

// viewed matches a command that prints an issue or a request to merge.
var viewed = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\w+ (issue|pr|mr) view #?(\d+)\b[^|;&]*$`) })

// Source words where a passage stood: "text by eve in issue 412".
func Source(source, author, tool, cwd string) string {
	text := "text"
	if author != "" && len(author) <= longest {
		text += " by " + author
	}
	title, _, titled := strings.Cut(source, `" from `)
	program, _, spaced := strings.Cut(source, " ")
	source = relative(source, cwd)
	if m := viewed().FindStringSubmatch(source); m != nil {
		return text + " in " + map[string]string{"issue": "issue", "pr": "pull request", "mr": "merge request"}[m[1]] + " " + m[2]
	}
	if u, err := url.Parse(source); err == nil && u.Host != "" && !spaced {
		return "a page on " + u.Host
	}
	switch {
	case titled && strings.HasPrefix(title, `"`):
		source = title + `"`
	case tool != "" && (len(source) > longest && spaced || source == "the result of "+tool):
		source = "the result of " + toolName(tool)
	case spaced && tool != "" && program != "the" && !strings.ContainsAny(program, `/\`):
		source = "the output of `" + source + "`"
	}
	return text + " in " + cmp.Or(source, "something that it read")
}
