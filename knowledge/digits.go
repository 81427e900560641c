package knowledge

import "strings"

// digitGroups joins an account or telephone number that is written in groups.
type digitGroups struct {
	joined []byte
	groups int
}

// add takes the next atom, and appends the number that it ends, if any.
func (d *digitGroups) add(values []Value, a atom) []Value {
	if d.groups == 0 && (a.plain || len(a.text) > 5) {
		return values
	}
	group := strings.TrimPrefix(a.text, "+")
	isGroup := !a.plain && len(group) > 0 && len(group) <= 4 && isDigit(group[len(group)-1]) && count(group).digits+count(group).letters == len(group)
	if !isGroup || a.gap.spaces != 1 || a.gap.pause || a.gap.newlines > 0 || a.gap.symbols > 0 {
		if d.groups >= 3 && (len(d.joined) >= 10 || d.joined[0] == '+') {
			values = appendLiteral(values, string(d.joined))
		}
		d.joined, d.groups = d.joined[:0], 0
	}
	if isGroup {
		d.joined, d.groups = append(d.joined, a.text...), d.groups+1
	}
	return values
}
