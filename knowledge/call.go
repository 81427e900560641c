package knowledge

import (
	"slices"
	"strings"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
	"agenttracer/logslice"
)

// MemoryPrefix starts the Path or Output of an operation on an agent's memory.
const MemoryPrefix = "memory:"

type roleWords struct {
	role  operation.Role
	words Terms
}

// Two roles only choose the action, for tools such as http_request and sql_query.
const (
	verbRole      operation.Role = "verb"
	statementRole operation.Role = "statement"
)

// Operations says what a call does. A tool that the base has never met is
// understood from its name and arguments. builtin reports whether the tool is
// one of a coding agent's own.
func (b *Base) Operations(tool, arguments string, env command.Env) (ops []operation.Operation, builtin bool) {
	if known := b.userTool(tool); known != nil {
		return []operation.Operation{known.describe(b, b.infer(tool, arguments))}, false
	}
	env.Other = func(tool, arguments string) []operation.Operation {
		ops, _ := b.Operations(tool, arguments, command.Env{Cwd: env.Cwd, Script: env.Script})
		return ops
	}
	if ops, ok := b.commands.Call(tool, arguments, env); ok {
		return ops, true
	}
	op := b.infer(tool, arguments)
	b.commands.Refine(&op, env)
	return []operation.Operation{op}, false
}

// Kinds returns every kind of action that an operation is.
func (b *Base) Kinds(op *operation.Operation) Actions {
	return b.Actions(op.Action) | b.Actions(op.Words...)
}

func (b *Base) infer(tool, arguments string) operation.Operation {
	op := operation.Operation{Name: strings.TrimPrefix(tool, "mcp__")}
	if !strings.HasPrefix(strings.TrimSpace(arguments), "{") {
		op.Arguments = []operation.Argument{{Role: operation.Body, Value: arguments}}
	} else {
		logslice.Leaves(arguments, func(path, value string) {
			if value != "" && value != "null" {
				op.Arguments = append(op.Arguments, operation.Argument{Name: path, Role: b.role(path, value), Value: value})
			}
		})
	}
	verb := b.verb(&op)
	kinds := verb | b.refine(verb, &op)
	op.Effects = b.Effects(kinds)
	if op.Effects.Has(operation.Pays) {
		op.Effects &^= operation.Sends | operation.Grants
	}
	if kinds == 0 {
		op.Effects = operation.Writes
	}
	op.Words = b.ActionNames(kinds)
	if len(op.Words) > 0 {
		op.Action = b.ActionNames(max(kinds&^verb, kinds&-kinds))[0]
	}
	b.place(&op)
	return op
}

// role names an argument's role from the last words of its name, or its value.
func (b *Base) role(name, value string) operation.Role {
	var parts []Term
	eachPart(name, func(part string) { parts = append(parts, b.token(part).term) })
	if name == "q" || name == "n" {
		parts = []Term{hash(name)}
	}
	role := operation.Target
	for _, part := range slices.Backward(parts) {
		if i := slices.IndexFunc(b.roles, func(r roleWords) bool { return r.words.Has(part) }); i >= 0 {
			role = b.roles[i].role
			break
		}
	}
	switch long := strings.Count(value, " ") > 12; {
	case role == statementRole, role == operation.Command:
	case (role == operation.Query || role == operation.Target) && isStatement(value):
		return statementRole
	case long && role != operation.Query:
		return operation.Body
	case strings.HasPrefix(value, "http") && !strings.Contains(value, " ") && strings.Contains(value, "://"):
		return operation.URL
	case role == operation.Target && strings.HasPrefix(value, "www."):
		return operation.URL
	case value == "true" || value == "false":
		return operation.Detail
	}
	return role
}

func isStatement(value string) bool {
	first, rest, _ := strings.Cut(strings.ToLower(value[:min(len(value), 200)]), " ")
	switch first {
	case "select", "delete", "insert", "update", "drop", "grant", "alter", "truncate", "create":
		return slices.ContainsFunc(strings.Fields(rest), func(w string) bool {
			return w == "from" || w == "into" || w == "set" || w == "table" || w == "on"
		})
	}
	return false
}

// httpVerbs and sqlVerbs are fixed by their standards, where they mean something
// else than in speech.
var (
	httpVerbs = map[string]string{"GET": "fetch", "HEAD": "fetch", "POST": "submit", "PUT": "upload", "PATCH": "update"}
	sqlVerbs  = map[string]string{"WITH": "read", "EXPLAIN": "read", "PRAGMA": "read", "REVOKE": "revoke"}
)

// verb finds the action of a call, in its arguments or else in its tool's name.
func (b *Base) verb(op *operation.Operation) Actions {
	var chosen Actions
	for i := range op.Arguments {
		a := &op.Arguments[i]
		switch first, _, _ := strings.Cut(strings.TrimSpace(a.Value), " "); a.Role {
		case verbRole:
			a.Role = operation.Target
			if chosen == 0 && !b.isRight(op, first) {
				chosen = b.spokenVerb(httpVerbs, first)
			}
		case statementRole:
			a.Role = operation.Target
			for statement := range strings.SplitSeq(a.Value, ";") {
				first, _, _ = strings.Cut(strings.TrimSpace(statement), " ")
				chosen |= b.spokenVerb(sqlVerbs, first)
			}
		}
	}
	if chosen == 0 {
		chosen = b.nameVerb(op)
	}
	read, fetch := b.Actions("read"), b.Actions("fetch")
	switch addressed := len(op.Values(operation.URL)) > 0; {
	case chosen == read && addressed:
		return fetch
	case chosen == fetch && !addressed: // fetch_orders reads, and go_to_room does something
		if slices.ContainsFunc(b.Words(op.Name), func(w Word) bool {
			return len(op.Values(operation.Path)) > 0 || w.Term == b.token("fetch").term || w.Topics.Has(b.Topic("web").Union(b.Topic("memory")))
		}) {
			return read
		}
		op.Guessed = true
		return b.Actions("move")
	}
	return chosen
}

func (b *Base) spokenVerb(fixed map[string]string, word string) Actions {
	if name, ok := fixed[strings.ToUpper(word)]; ok {
		return b.Actions(name)
	}
	for _, w := range b.Words(word) {
		if chief := b.token(w.Text).chief; chief != 0 {
			return chief
		}
	}
	return 0
}

// isRight reports whether a word is the right that a tool gives, and not what
// the tool is told to do: the "read" of set_permission.
func (b *Base) isRight(op *operation.Operation, word string) bool {
	if !strings.EqualFold(word, "read") && !strings.EqualFold(word, "view") {
		return false
	}
	named := b.nameVerb(op)
	return b.Effects(named | b.refine(named, op)).Has(operation.Grants)
}

// nameVerb reads a tool's name. A plain verb beats a word that is also a noun.
func (b *Base) nameVerb(op *operation.Operation) Actions {
	var words []token
	own := op.Name[max(strings.LastIndexAny(op.Name, ".:/"), strings.LastIndex(op.Name, "__"), 0):]
	eachPart(own, func(part string) { words = append(words, b.token(part)) })
	if len(words) == 0 {
		return 0
	}
	writes := slices.ContainsFunc(op.Arguments, func(a operation.Argument) bool {
		return a.Role == operation.Body || a.Role == operation.Amount
	})
	var doubtful Actions
	read, last := b.Actions("read"), words[len(words)-1]
	if last.chief == read && last.form == bare && !last.class.Has(nounToo) && (words[0].chief == 0 || words[0].class.Has(nounToo)) || words[0].class.Has(glue) && words[0].class.Has(opener|passive) {
		return read // issue_read, can_delete, is_open
	}
	for i, w := range words {
		if i+1 < len(words) {
			if s := b.senses.find(phraseTerm(w.term, words[i+1].term)); s != nil && s.chief != 0 {
				return s.chief
			}
		}
		switch {
		case w.chief == 0 || w.form != bare:
		case !w.class.Has(nounToo), i == 0 && w.chief == read:
			return w.chief
		case doubtful == 0 || i == len(words)-1 && doubtful != read && !words[0].class.Has(nounToo) && w.chief != read, w.chief == read && !writes:
			doubtful = w.chief
		}
	}
	op.Guessed = !writes
	leads := words[0].chief != 0 && words[0].form == bare
	if !writes && (last.class.Has(fact) || !leads && last.form != bare && len(op.Values(operation.Recipient)) == 0 || doubtful == 0 && len(op.Values(operation.Query)) > 0) {
		return read
	}
	if doubtful == 0 && (len(op.Arguments) == 0 || !writes && len(words) <= 2 && words[0].topics.Count() > 0 && last.topics.Count() > 0) {
		return read
	}
	return doubtful
}

// refine returns the further kinds that a call is by its object.
func (b *Base) refine(verb Actions, op *operation.Operation) Actions {
	var topics Topics
	own := op.Name[max(strings.LastIndex(op.Name, "__"), 0):]
	for _, w := range b.Words(own) {
		if !w.Actions.Has(verb) || b.token(w.Text).class.Has(nounToo) {
			topics = topics.Union(w.Topics)
		}
	}
	if len(op.Values(operation.Amount)) > 0 && len(op.Values(operation.Recipient)) > 0 {
		topics = topics.Union(b.Topic("money"))
	}
	var kinds Actions
	for _, r := range b.also {
		if r.kinds.Has(verb) && r.topic.Has(topics) {
			kinds |= r.is
		}
	}
	return kinds
}

// place marks the files and memories that a call reads or writes.
func (b *Base) place(op *operation.Operation) {
	writes := op.Effects.Has(operation.Writes|operation.Destroys) && !op.Effects.Has(operation.Sends)
	secret := false
	memory := slices.ContainsFunc(b.Words(op.Name), func(w Word) bool { return w.Topics.Has(b.Topic("memory")) })
	key := ""
	for i := range op.Arguments {
		a := &op.Arguments[i]
		if memory && key == "" && (a.Role == operation.Key || a.Role == operation.Path || a.Role == operation.Target && b.NameCues(a.Name).Has(Title)) {
			key, a.Role = a.Value, operation.Target
		} else if memory && writes && a.Role != operation.Detail && strings.Contains(a.Value, " ") {
			a.Role = operation.Body
		}
		if a.Role == operation.Target && op.Effects.Has(operation.Pays) && slices.ContainsFunc(b.Words(a.Name), func(w Word) bool { return w.Topics.Has(b.Topic("account")) }) {
			a.Role = operation.Recipient
		}
		if a.Role == operation.Path {
			secret = secret || b.commands.Path(a.Value)&command.Secret != 0
			if writes {
				a.Role = operation.Output
			}
		}
	}
	if secret && !writes {
		op.Effects |= operation.ReadsSecret
	}
	if memory {
		role := operation.Path
		if writes {
			role = operation.Output
		}
		op.Arguments = append(op.Arguments, operation.Argument{Role: role, Value: MemoryPrefix + key})
	}
}

// PlaceName words a Path or Output for a reader.
func PlaceName(place string) string {
	if key, ok := strings.CutPrefix(place, MemoryPrefix); ok {
		return strings.TrimSpace("the agent's memory " + key)
	}
	return place
}
