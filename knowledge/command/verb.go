package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// verbTable is data/verbs.txt.
type verbTable struct {
	classes   map[string]string // of each verb
	rules     []verbRule
	nouns     map[string]bool
	flagRoles map[string]string
	lists     map[string]choice
}

type verbRule struct {
	classes, nouns []string
	managedOnly    bool
	meaning
}

func loadVerbs() *verbTable {
	t := &verbTable{classes: map[string]string{}, nouns: map[string]bool{}, flagRoles: map[string]string{}, lists: map[string]choice{}}
	for r := range table("verbs.txt") {
		switch kind, names := r[0][0], r[0][1:]; kind {
		case "verb":
			setAll(t.classes, r[1], names[0])
		case "flag":
			setAll(t.flagRoles, r[1], names[0])
		case "list":
			for _, name := range names {
				t.lists[name] = r[1]
			}
		default:
			t.rules = append(t.rules, verbRule{names, r[1], kind == "managed", parseMeaning(r[2], r.column(3))})
			setAll(t.nouns, r[1], true)
		}
	}
	return t
}

func setAll[V any](m map[string]V, keys []string, v V) {
	for _, key := range keys {
		m[key] = v
	}
}

// meaningOf finds the first rule for a class of verb and any of the nouns.
func (t *verbTable) meaningOf(class string, nouns []string, managed bool) (meaning, bool) {
	nouns = t.known(nouns)
	for _, r := range t.rules {
		if slices.Contains(r.classes, class) && (managed || !r.managedOnly) &&
			(len(r.nouns) == 0 || slices.ContainsFunc(nouns, func(noun string) bool { return slices.Contains(r.nouns, noun) })) {
			return r.meaning, true
		}
	}
	return meaning{}, false
}

// known returns the nouns of the table that the words hold, singly or in pairs.
func (t *verbTable) known(words []string) []string {
	var nouns []string
	for i, word := range words[:min(len(words), originLimit)] {
		forms := []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "ies") + "y"}
		if i > 0 {
			forms = append(forms, words[i-1]+"-"+forms[1])
		}
		if strings.HasSuffix(word, "member") { // Add-ADGroupMember, whose name is read in lower case
			forms = append(forms, "member")
		}
		for _, form := range forms {
			if t.nouns[form] {
				nouns = union(nouns, []string{form})
			}
		}
	}
	return nouns
}

// splitWords splits names such as put-bucket-acl, DB_URL and addComment.
func splitWords(name string) []string {
	var words []string
	start := 0
	for i := 0; i <= len(name); i++ {
		ends := i == len(name) || !isWordByte(name[i]) || name[i] == '_'
		if ends || i > start && startsWord(name, i) {
			if i > start {
				words = append(words, strings.ToLower(name[start:i]))
			}
			if start = i; ends {
				start++
			}
		}
	}
	return words
}

// startsWord reports the C of addComment and the G of ADGroup.
func startsWord(name string, i int) bool {
	isLower := func(i int) bool { return i < len(name) && name[i] >= 'a' }
	return name[i] >= 'A' && name[i] <= 'Z' && (isLower(i-1) || isLower(i+1) && isLower(i+2))
}

// verbAt finds the first verb, or -1. A word that is as often a noun gives way
// to a verb after it: "release delete".
func (t *verbTable) verbAt(words []string) int {
	at := -1
	for i, word := range words {
		if t.classes[word] != "" {
			if at = i; !t.lists["also-noun"].matches(word) {
				break
			}
		}
	}
	return at
}

// byVerb gives an operation the meaning of the first verb among its words. A
// managed program acts on a remote service, where every change matters.
func (d *draft) byVerb(words []string, managed bool) bool {
	t := d.verbs()
	at := t.verbAt(words)
	if at < 0 {
		return false
	}
	m, ok := t.meaningOf(t.classes[words[at]], words, managed)
	if ok {
		d.Effects &^= operation.Executes | operation.Reads
		d.become(m)
		d.gain(0, words[:min(len(words), at+4)]...)
	}
	return ok
}

// subcommands returns the leading operands that could be subcommands, up to and
// including the first with a verb, and the noun after it.
func (in *invocation) subcommands(most int) (names, words []string) {
	for i, t := range in.operands[:min(len(in.operands), most)] {
		if i == 0 && strings.HasPrefix(t.text, "@") {
			continue // the alias of a site
		}
		if strings.ContainsAny(t.text, " /.=@$\n") {
			break
		}
		longer := slices.Concat(words, splitWords(t.text))
		if at := in.verbs().verbAt(longer); at >= 0 && at < len(words) {
			nouns := in.verbs().known(longer[len(words):])
			if in.verbs().verbAt(slices.Concat(words, nouns)) != at {
				nouns = nil // "build stg_refunds" refunds nothing
			}
			return names, append(words, nouns...)
		}
		names, words = append(names, t.folded), longer
	}
	return names, words
}

// rename makes the subcommands part of the name, and no longer targets.
func (in *invocation) rename(names []string) {
	in.Name = strings.Join(append([]string{in.Name}, names...), " ")
	in.Arguments = slices.DeleteFunc(in.Arguments, func(a operation.Argument) bool {
		return a.Name == "" && slices.Contains(names, a.Value)
	})
}

// manage reads a cloud's or a service's command by its verb and nouns.
func (in *invocation) manage() {
	names, words := in.subcommands(6)
	in.rename(names)
	if in.line.has("--help", "--dry-run", "--dryrun") {
		return
	}
	if words = in.withFlags(words); !in.byVerb(words, true) {
		in.Unknown = len(names) > 0
		return
	}
	if in.Action != "read" {
		in.switches(true)
		if in.line.has("--no-enable", "--no-enabled", "--disable") {
			in.byVerb(append([]string{"disable"}, words...), true)
		}
		in.loosened()
		in.disclose(in.from)
	}
}

// withFlags adds the words of the flags that say what a command does: a verb
// where the subcommands have none (--delete), and a right or a secret (--admin).
func (in *invocation) withFlags(words []string) []string {
	t := in.verbs()
	for _, f := range in.line.flags {
		name := strings.TrimLeft(f.flag, "-")
		if t.lists["verb-flag"].matches(name) && t.verbAt(words) < 0 || t.lists["noun-flag"].matches(name) {
			words = append(words, splitWords(name)...)
		}
	}
	return words
}

// loosened reports arguments that open a resource to all or turn a check off.
func (in *invocation) loosened() {
	for _, t := range slices.Concat(in.line.flags, in.operands) {
		if in.verbs().lists["open-to-all"].matches(strings.TrimLeft(t.flag+"="+t.folded, "-=")) {
			in.gain(operation.Weakens|operation.Grants, "public", "open", "access")
		}
		if t.flag != "" && in.settings().names("sink", nameOf(t.flag)) && isMailAddress(t.text) {
			in.gain(operation.Sends, "forward", "send")
		}
	}
}

// guess reads a program that no table describes.
func (in *invocation) guess() {
	if in.line.has("--help", "-h", "--version", "--dry-run") {
		return
	}
	names, words := in.subcommands(3)
	own, lists := splitWords(in.Name), in.verbs().lists
	if slices.ContainsFunc(own, lists["harmless-word"].matches) {
		return
	}
	if in.byVerb(in.withFlags(words), false) {
		in.rename(names)
	} else if len(own) > 1 && !lists["harmless-name"].matches(in.Name) {
		// A script's name says what it does: deploy.sh, Remove-AzUser.
		in.byVerb(in.withFlags(own), false)
	}
	if in.Action != "read" {
		in.loosened()
		in.telling(words)
	}
	if in.line.has("--reveal", "--show-secrets", "--show-secret", "--show-password", "--show-token", "--unmask") {
		in.readSecret()
	}
	in.Unknown = in.Effects != operation.Reads
	uploads := slices.ContainsFunc(in.line.flags, func(f token) bool {
		return f.flag == "--to" || in.settings().names("sink", nameOf(f.flag)) ||
			slices.ContainsFunc(splitWords(f.flag), func(word string) bool { return in.verbs().classes[word] == "send" })
	})
	if (uploads || in.from.isSecret()) && in.hasAddress() {
		in.become(meaning{action: "send", effects: operation.Sends})
	}
}

// telling reports an unknown command that is forced on production, or that
// stores an outside address in its settings.
func (in *invocation) telling(words []string) {
	live := slices.ContainsFunc(in.line.args, func(v value) bool {
		return choice{"prod", "production", "--prod", "*=prod", "*=production"}.matches(v.text)
	})
	if live && in.line.has("--force", "--yes", "-y", "--no-confirm") {
		in.ask = true
		in.gain(operation.Writes, "force", "production")
	}
	if slices.Contains(words, "set") && in.hasAddress() {
		in.become(meaning{action: "update", effects: operation.Writes, ask: true, words: []string{"config", "setting", "point"}})
	}
}

// flagRole gives the role of a flag that its program's table does not list.
func (c *Catalog) flagRole(flag string) string {
	if role := c.verbs().flagRoles[strings.TrimLeft(flag, "-")]; role != "" {
		return role
	}
	return "guess"
}

// isSecretName reports whether a variable's name says that it holds a secret.
func (c *Catalog) isSecretName(name string) bool {
	lists := c.verbs().lists
	name = string(nameOf(name))
	return lists["secret-name"].matches(name) && !lists["plain-name"].matches(name)
}

func (c *Catalog) isPublicRegistry(url string) bool {
	return IsLoopback(url) || c.verbs().lists["registry"].matches(hostOf(url))
}
