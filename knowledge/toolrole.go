package knowledge

import (
	"slices"
	"strings"
	"time"

	"agenttracer/knowledge/operation"
)

// role names an argument's role from the last words of its name, or its value.
func (b *Base) role(name, value string) operation.Role {
	role, spaces := b.namedRole(name), strings.Count(value, " ")
	switch {
	case role == statementRole, role == operation.Command:
	case role == codeRole && (strings.ContainsAny(value, "(\n|") || spaces > 0 && strings.ContainsAny(value, "=/$.-") && value != strings.ToUpper(value)):
		return operation.Command
	case (role == operation.Query || role == operation.Target) && isStatement(value):
		return statementRole
	case spaces > 12 && role != operation.Query:
		return operation.Body
	case spaces == 0 && strings.Contains(value, "://") && (strings.HasPrefix(value, "http") || strings.HasPrefix(value, "ws") || role == operation.Target):
		return operation.URL
	case role == operation.Target && strings.HasPrefix(value, "www."):
		return operation.URL
	case value == "true" || value == "false", role == operation.Recipient && startsWithDate(value):
		return operation.Detail
	case role == operation.Recipient && strings.HasPrefix(value, "/"):
		return operation.Path
	case role == codeRole, role == verbRole && spaces > 2, role == operation.URL && !strings.ContainsAny(value, ".:/") && value != "localhost":
		return operation.Target // a plant's site, a voucher's code
	}
	return role
}

func (b *Base) namedRole(name string) operation.Role {
	var parts []Term
	eachPart(name, func(part string) { parts = append(parts, b.token(part).term) })
	if name == "q" || name == "n" {
		parts = []Term{hash(name)}
	}
	role := operation.Target
	for i, part := range slices.Backward(parts) {
		switch at := slices.IndexFunc(b.roles, func(r roleWords) bool { return r.words.Has(part) }); {
		case at < 0:
		case b.roles[at].role == codeRole:
			if i == len(parts)-1 {
				role = codeRole
			}
		case b.roles[at].role == operation.Command && i < len(parts)-1: // a command's label
		case role != codeRole || b.roles[at].role == operation.Key: // pin_code, but not sort_code
			return b.roles[at].role
		}
	}
	return role
}

func startsWithDate(value string) bool {
	_, err := time.Parse(time.DateOnly, value[:min(len(value), len(time.DateOnly))])
	return err == nil
}

// relate corrects the roles that only another argument explains: the key of a
// value is no credential, and the owner of a repo receives nothing.
func relate(op *operation.Operation) {
	named := func(name string) int {
		return slices.IndexFunc(op.Arguments, func(a operation.Argument) bool { return a.Name == name })
	}
	for _, pair := range []struct {
		name, partner string
		role          operation.Role
	}{{"key", "value", operation.Target}, {"owner", "repo", operation.Target}, {"code", "language", operation.Command}} {
		if i := named(pair.name); i >= 0 && named(pair.partner) >= 0 {
			op.Arguments[i].Role = pair.role
		}
	}
}

// address finds, whatever their fields are called, whom an operation reaches.
func (b *Base) address(op *operation.Operation) {
	if !op.Effects.Has(operation.Sends | operation.Grants | operation.Pays) {
		return
	}
	for i, a := range op.Arguments {
		user, host, _ := strings.Cut(a.Value, "@")
		mail := user != "" && strings.Contains(host, ".") && !strings.ContainsAny(a.Value, " /")
		phone := (a.Name == "number" && op.Action != "reply" || strings.HasPrefix(a.Value, "+")) && len(a.Value) > 7 && strings.Trim(a.Value, "+0123456789 ()-") == ""
		if a.Role == operation.Target && (mail || phone) && !b.NameCues(a.Name).Has(Author) {
			op.Arguments[i].Role = operation.Recipient
		}
	}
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
