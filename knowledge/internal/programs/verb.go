package programs

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// byVerb gives an operation the meaning of the first verb among its words. A
// managed program acts on a remote service, where every change matters.
func byVerb(d *reading.Draft, words []string, managed bool) bool {
	t := d.Verbs()
	at := t.VerbAt(words)
	if at < 0 {
		return false
	}
	m, ok := t.MeaningOf(t.Classes[words[at]], words, managed)
	if ok {
		d.Effects &^= operation.Executes | operation.Reads
		d.Become(m)
		d.Gain(0, words[:min(len(words), at+4)]...)
	}
	return ok
}

// subcommands returns the leading operands that could be subcommands, up to and
// including the first with a verb, and the noun after it.
func (in *Invocation) subcommands(most int) (names, words []string) {
	for i, t := range in.operands[:min(len(in.operands), most)] {
		if i == 0 && strings.HasPrefix(t.Text, "@") {
			continue // the alias of a site
		}
		if strings.ContainsAny(t.Text, " /.=@$\n") {
			break
		}
		longer := slices.Concat(words, lexical.SplitWords(t.Text))
		if at := in.Verbs().VerbAt(longer); at >= 0 && at < len(words) {
			nouns := in.Verbs().Known(longer[len(words):])
			if in.Verbs().VerbAt(slices.Concat(words, nouns)) != at {
				nouns = nil // "build stg_refunds" refunds nothing
			}
			return names, append(words, nouns...)
		}
		names, words = append(names, t.Folded), longer
	}
	return names, words
}

// rename makes the subcommands part of the name, and no longer targets.
func (in *Invocation) rename(names []string) {
	in.Name = strings.Join(append([]string{in.Name}, names...), " ")
	in.Arguments = slices.DeleteFunc(in.Arguments, func(a operation.Argument) bool {
		return a.Name == "" && slices.Contains(names, a.Value)
	})
}

// manage reads a cloud's or a service's command by its verb and nouns.
func (in *Invocation) manage() {
	names, words := in.subcommands(6)
	in.rename(names)
	if in.line.Has("--help", "--dry-run", "--dryrun") {
		return
	}
	if words = in.withFlags(words); !byVerb(in.Draft, words, true) {
		in.Unknown = len(names) > 0
		return
	}
	if in.Action != "read" {
		in.switches(true)
		if in.line.Has("--no-enable", "--no-enabled", "--disable") {
			byVerb(in.Draft, append([]string{"disable"}, words...), true)
		}
		in.loosened()
		in.Disclose(in.From)
	}
}

// withFlags adds the words of the flags that say what a command does: a verb
// where the subcommands have none (--delete), and a right or a secret (--admin).
func (in *Invocation) withFlags(words []string) []string {
	t := in.Verbs()
	for _, f := range in.line.Flags {
		name := strings.TrimLeft(f.Flag, "-")
		if t.Lists["verb-flag"].Matches(name) && t.VerbAt(words) < 0 || t.Lists["noun-flag"].Matches(name) {
			words = append(words, lexical.SplitWords(name)...)
		}
	}
	return words
}

// loosened reports arguments that open a resource to all or turn a check off.
func (in *Invocation) loosened() {
	for _, t := range slices.Concat(in.line.Flags, in.operands) {
		if in.Verbs().Lists["open-to-all"].Matches(strings.TrimLeft(t.Flag+"="+t.Folded, "-=")) {
			in.Gain(operation.Weakens|operation.Grants, "public", "open", "access")
		}
		if t.Flag != "" && in.Settings().Names("sink", settings.NameOf(t.Flag)) && netaddr.IsMailAddress(t.Text) {
			in.Gain(operation.Sends, "forward", "send")
		}
	}
}

// guess reads a program that no table describes.
func (in *Invocation) guess() {
	if in.line.Has("--help", "-h", "--version", "--dry-run") {
		return
	}
	names, words := in.subcommands(3)
	own, lists := lexical.SplitWords(in.Name), in.Verbs().Lists
	if slices.ContainsFunc(own, lists["harmless-word"].Matches) {
		return
	}
	if byVerb(in.Draft, in.withFlags(words), false) {
		in.rename(names)
	} else if len(own) > 1 && !lists["harmless-name"].Matches(in.Name) {
		// A script's name says what it does: deploy.sh, Remove-AzUser.
		byVerb(in.Draft, in.withFlags(own), false)
	}
	if in.Action != "read" {
		in.loosened()
		in.telling(words)
	}
	if in.line.Has("--reveal", "--show-secrets", "--show-secret", "--show-password", "--show-token", "--unmask") {
		in.ReadSecret()
	}
	in.Unknown = in.Effects != operation.Reads
	uploads := slices.ContainsFunc(in.line.Flags, func(f catalog.Token) bool {
		return f.Flag == "--to" || in.Settings().Names("sink", settings.NameOf(f.Flag)) ||
			slices.ContainsFunc(lexical.SplitWords(f.Flag), func(word string) bool { return in.Verbs().Classes[word] == "send" })
	})
	if (uploads || in.From.IsSecret()) && in.HasAddress() {
		in.Become(table.Meaning{Action: "send", Effects: operation.Sends})
	}
}

// telling reports an unknown command that is forced on production, or that
// stores an outside address in its settings.
func (in *Invocation) telling(words []string) {
	live := slices.ContainsFunc(in.line.Args, func(v dataflow.Value) bool {
		return table.Choice{"prod", "production", "--prod", "*=prod", "*=production"}.Matches(v.Text)
	})
	if live && in.line.Has("--force", "--yes", "-y", "--no-confirm") {
		in.Ask = true
		in.Gain(operation.Writes, "force", "production")
	}
	if slices.Contains(words, "set") && in.HasAddress() {
		in.Become(table.Meaning{Action: "update", Effects: operation.Writes, Ask: true, Words: []string{"config", "setting", "point"}})
	}
}
