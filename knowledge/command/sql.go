package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// sql reads statements for a database by their leading words, with the rules of
// the section [sql:]. It serves for Redis commands and MongoDB's shell too.
func (r *reader) sql(text string) value {
	p := r.program("sql:")
	var from *origin
	for statement := range strings.SplitSeq(withoutComments(text), ";") {
		if !r.afford(len(statement) + 256) {
			break
		}
		line := &commandLine{}
		for word := range strings.FieldsFuncSeq(statement, func(c rune) bool { return c <= ' ' || strings.ContainsRune("(),'\"`{}[]=", c) }) {
			if len(line.operands) < 4*originLimit {
				line.operands = append(line.operands, newToken(literal(word), "", "", 0))
			}
		}
		for i := range p.rules {
			if used, ok := p.rules[i].match(line); ok {
				from = from.join(r.sqlStatement(&p.rules[i], line.operands, used, strings.TrimSpace(statement)))
				break
			}
		}
	}
	return value{from: from}
}

func (r *reader) sqlStatement(rule *rule, words []token, used int, statement string) *origin {
	d := r.draft("sql", rule.meaning)
	lists := r.verbs().lists
	for _, word := range words[:used] {
		d.Name += " " + word.folded
	}
	d.add(operation.Command, "", statement)
	for i := used; i < len(words); i++ {
		previous := ""
		if i > 0 {
			previous = words[i-1].folded
		}
		switch word := words[i]; {
		case lists["sql-filler"].matches(word.folded):
		case previous == "to" && (choice{"user", "role", "group"}).matches(word.folded):
		case previous == "role" && i > 1 && words[i-2].folded == "grant":
			d.add(operation.Target, "", word.text)
		case d.Effects.Has(operation.Grants) && (choice{"to", "user", "role", "login"}).matches(previous):
			d.add(operation.Recipient, "", word.text)
		case lists["sql-before-name"].matches(previous) || i == used && len(rule.shape) > 0:
			d.add(operation.Target, "", word.text)
		case strings.HasPrefix(word.folded, "db.") && strings.Count(word.text, ".") == 2:
			d.add(operation.Target, "", strings.Split(word.text, ".")[1])
		}
	}
	d.emit()
	return &origin{computed: true, secret: d.Effects.Has(operation.ReadsSecret)}
}

func withoutComments(text string) string {
	lines := strings.Split(text, "\n")
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "--") }), "\n")
}
