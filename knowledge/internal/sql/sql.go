// Package sql reads statements for a database.
package sql

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Read reads statements for a database by their leading words, with the rules of
// the section [sql:]. It serves for Redis commands and MongoDB's shell too.
func Read(r *reading.Reader, text string) dataflow.Value {
	p := r.Program("sql:")
	var from *dataflow.Origin
	for statement := range strings.SplitSeq(withoutComments(text), ";") {
		if !r.Afford(len(statement) + 256) {
			break
		}
		line := &catalog.CommandLine{}
		for word := range strings.FieldsFuncSeq(statement, func(c rune) bool { return c <= ' ' || strings.ContainsRune("(),'\"`{}[]=", c) }) {
			if len(line.Operands) < 4*dataflow.OriginLimit {
				line.Operands = append(line.Operands, catalog.NewToken(dataflow.Literal(word), "", "", 0))
			}
		}
		for i := range p.Rules {
			if used, ok := p.Rules[i].Match(line); ok {
				from = from.Join(sqlStatement(r, &p.Rules[i], line.Operands, used, strings.TrimSpace(statement)))
				break
			}
		}
	}
	return dataflow.Value{From: from}
}

func sqlStatement(r *reading.Reader, rule *catalog.Rule, words []catalog.Token, used int, statement string) *dataflow.Origin {
	d := r.Draft("sql", rule.Meaning)
	lists := r.Verbs().Lists
	for _, word := range words[:used] {
		d.Name += " " + word.Folded
	}
	d.Add(operation.Command, "", statement)
	for i := used; i < len(words); i++ {
		previous := ""
		if i > 0 {
			previous = words[i-1].Folded
		}
		switch word := words[i]; {
		case lists["sql-filler"].Matches(word.Folded):
		case previous == "to" && (table.Choice{"user", "role", "group"}).Matches(word.Folded):
		case previous == "role" && i > 1 && words[i-2].Folded == "grant":
			d.Add(operation.Target, "", word.Text)
		case d.Effects.Has(operation.Grants) && (table.Choice{"to", "user", "role", "login"}).Matches(previous):
			d.Add(operation.Recipient, "", word.Text)
		case lists["sql-before-name"].Matches(previous) || i == used && len(rule.Shape) > 0:
			d.Add(operation.Target, "", word.Text)
		case strings.HasPrefix(word.Folded, "db.") && strings.Count(word.Text, ".") == 2:
			d.Add(operation.Target, "", strings.Split(word.Text, ".")[1])
		}
	}
	d.Emit()
	return &dataflow.Origin{Computed: true, Secret: d.Effects.Has(operation.ReadsSecret)}
}

func withoutComments(text string) string {
	lines := strings.Split(text, "\n")
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "--") }), "\n")
}
