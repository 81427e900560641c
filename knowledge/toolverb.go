package knowledge

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// httpVerbs and sqlVerbs are fixed by their standards, where they mean something
// else than in speech.
var (
	httpVerbs = map[string]string{"GET": "fetch", "HEAD": "fetch", "POST": "submit", "PUT": "upload", "PATCH": "update"}
	sqlVerbs  = map[string]string{"WITH": "read", "EXPLAIN": "read", "PRAGMA": "read", "REVOKE": "revoke"}
)

// verb finds the action of a call, in its arguments or else in a name: its
// tool's, or that of the function which the tool is told to call.
func (b *Base) verb(op *operation.Operation) (chosen Actions, name string) {
	name = op.Name[max(strings.LastIndex(op.Name, "__"), 0):] // a server's name says nothing of one call
	for i := range op.Arguments {
		a := &op.Arguments[i]
		switch first, _, _ := strings.Cut(strings.TrimSpace(a.Value), " "); a.Role {
		case verbRole:
			a.Role = operation.Target
			if chosen == 0 && !b.isRight(name, op, first) {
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
		chosen = b.nameVerb(name, op)
	}
	if inner := callee(op); inner != "" && chosen.Has(b.Actions("call", "run")) {
		probe := *op
		probe.Guessed = false
		if verb := b.nameVerb(inner, &probe); verb != 0 && !probe.Guessed {
			chosen, name, op.Guessed = verb, inner, false
		}
	}
	return b.opened(chosen, op), name
}

// callee returns the function that a tool such as call_service is to call.
func callee(op *operation.Operation) string {
	for _, a := range op.Arguments {
		switch a.Name {
		case "service", "function", "function_name", "tool", "tool_name", "procedure", "rpc":
			if !strings.Contains(a.Value, " ") {
				return a.Value
			}
		}
	}
	return ""
}

// opened settles what it is to read or fetch by what is opened: an address, a
// record, a door, or something else that moves, as in go_to_room.
func (b *Base) opened(verb Actions, op *operation.Operation) Actions {
	read, fetch := b.Actions("read"), b.Actions("fetch")
	if verb != read && verb != fetch {
		return verb
	}
	if len(op.Values(operation.URL)) > 0 {
		return fetch
	}
	if verb == read {
		return read
	}
	words := b.Words(op.Name)
	about := func(topics ...string) bool {
		return slices.ContainsFunc(words, func(w Word) bool {
			return slices.ContainsFunc(topics, func(topic string) bool { return w.Topics.Has(b.Topic(topic)) })
		})
	}
	switch {
	case len(op.Values(operation.Path)) > 0, about("web", "memory"), slices.ContainsFunc(words, func(w Word) bool { return w.Term == b.token("fetch").term }):
		return read
	case about("door"):
		return b.Actions("unlock")
	}
	if op.Guessed = true; about("email", "message", "file", "report", "note", "sheet") {
		return read
	}
	return b.Actions("move")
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
func (b *Base) isRight(name string, op *operation.Operation, word string) bool {
	if !strings.EqualFold(word, "read") && !strings.EqualFold(word, "view") {
		return false
	}
	named := b.nameVerb(name, op)
	return b.Effects(named | b.refine(named, name, op)).Has(operation.Grants)
}

// nameVerb reads a tool's name. A plain verb beats a word that is also a noun.
func (b *Base) nameVerb(name string, op *operation.Operation) Actions {
	var words []token
	eachPart(name[max(strings.LastIndexAny(name, ".:/"), 0):], func(part string) { words = append(words, b.token(part)) })
	if len(words) == 0 {
		return 0
	}
	// A title alone names a record as often as it makes one.
	writes := slices.ContainsFunc(op.Arguments, func(a operation.Argument) bool {
		return a.Role == operation.Body && !b.NameCues(a.Name).Has(Title) || a.Role == operation.Amount
	})
	verb, sure := b.verbAmong(words, writes)
	if and := slices.IndexFunc(words, func(w token) bool { return w.class.Has(joiner) }); and > 0 && and+1 < len(words) {
		if next, _ := b.verbAmong(words[and+1:], writes); b.Effects(next)&^operation.Reads != 0 && words[and+1].chief == next {
			return verb&^b.Actions("read", "search") | next // find_and_replace
		}
	}
	if sure {
		return verb
	}
	if op.Guessed = !writes; !writes && b.looksUp(words, verb, op) {
		return b.Actions("read")
	}
	return verb
}

// verbAmong finds the verb of a name, and reports whether it can only be one.
func (b *Base) verbAmong(words []token, writes bool) (verb Actions, sure bool) {
	read, first, last := b.Actions("read"), words[0], words[len(words)-1]
	plain := func(w token) bool { return w.chief != 0 && w.form == bare && !w.class.Has(nounToo) }
	switch {
	case plain(last) && last.chief == read && (first.chief == 0 || first.class.Has(nounToo)), // issue_read
		first.class.Has(glue) && first.class.Has(opener|passive), // can_delete, is_open
		len(words) > 2 && words[1].term == b.token("get").term:   // deploy_get_logs
		return read, true
	case first.chief == read && first.class.Has(nounToo) && (first.topics.Count() > 0 || first.class.Has(fact)) && plain(last):
		return last.chief, true // snapshot_delete, access_grant
	case len(words) > 2 && plain(last) && b.namesThing(first, words[1]):
		return last.chief, true // load_balancer_create
	}
	for i, w := range words {
		if i+1 < len(words) && (w.chief != read || !plain(w)) { // get_build_log gets nothing building
			if s := b.senses.find(phraseTerm(w.term, words[i+1].term)); s != nil && s.chief != 0 {
				return s.chief, true
			}
		}
		ends := i == len(words)-1 && w.chief != read
		switch {
		case w.chief == 0 || w.form != bare:
		case plain(w), i == 0 && w.chief == read:
			return w.chief, true
		case verb == 0, ends && (verb != read && !first.class.Has(nounToo) || verb == read && writes), w.chief == read && !writes:
			verb = w.chief
		}
	}
	return verb, false
}

// namesThing reports two words that are together the name of something.
func (b *Base) namesThing(first, second token) bool {
	s := b.senses.find(phraseTerm(first.term, second.term))
	return s != nil && s.topics.Count() > 0
}

// looksUp reports a name with no plain verb that is best read as a look-up.
func (b *Base) looksUp(words []token, doubtful Actions, op *operation.Operation) bool {
	first, last := words[0], words[len(words)-1]
	leads := first.chief != 0 && first.form == bare
	reaches := b.Effects(doubtful).Has(operation.Sends | operation.Grants)
	addressed := slices.ContainsFunc(op.Arguments, func(a operation.Argument) bool {
		return a.Role != operation.Detail && isDestination(a.Name)
	})
	switch {
	case leads && reaches && addressed: // email_report(to)
		return false
	case last.class.Has(fact), !leads && last.form != bare && len(op.Values(operation.Recipient)) == 0:
		return true
	case doubtful != 0: // latest_mail sends nothing to nobody
		mail := doubtful == b.Actions("send") && last.topics.Has(b.Topic("email").Union(b.Topic("message")))
		return mail && !addressed && len(words) > 1 && (leads || len(op.Values(operation.Recipient)) == 0)
	}
	return len(op.Arguments) == 0 || len(op.Values(operation.Query)) > 0 || len(words) <= 2 && first.topics.Count() > 0 && last.topics.Count() > 0
}

// isDestination reports a field that says where something goes, and not whose it is.
func isDestination(field string) bool {
	return slices.ContainsFunc([]string{"to", "cc", "bcc", "with", "recipient", "recipients", "destination"}, func(name string) bool {
		return strings.EqualFold(field, name) || strings.HasSuffix(field, "_"+name)
	})
}

// refine returns the further kinds that a call is by its object.
func (b *Base) refine(verb Actions, name string, op *operation.Operation) Actions {
	var topics Topics
	words := b.Words(name)
	verbs := 0
	for _, w := range words {
		verbs += btoi(w.Actions.Has(verb))
	}
	for _, w := range words {
		// The pin of social_pin is its verb, and no credential.
		if !w.Actions.Has(verb) || b.token(w.Text).class.Has(nounToo) && verbs > 1 {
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
