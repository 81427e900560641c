package catalog

import (
	"strings"

	"agenttracer/knowledge/internal/table"
)

// toolTable is data/tools.txt.
type toolTable struct {
	Tools  map[string][]*Tool
	Fields map[string]string // the part that each field plays in a shell or file tool
}

type Tool struct {
	Needs []string          // fields of which one must be present; "text" for no object
	Roles map[string]string // of its fields
	table.Meaning
}

func loadTools(text string) *toolTable {
	t := &toolTable{Tools: make(map[string][]*Tool, 256), Fields: map[string]string{}}
	for r := range table.Rows(text) {
		if r[0][0] == "field" {
			table.SetAll(t.Fields, r[1], r[0][1])
			continue
		}
		next := &Tool{Needs: r[1], Meaning: table.ParseMeaning(r[2], r.Column(4)), Roles: map[string]string{}}
		for _, field := range r.Column(3) {
			names, role, _ := strings.Cut(field, "=")
			table.SetAll(next.Roles, strings.Split(names, "|"), role)
		}
		for _, name := range r[0] {
			t.Tools[name] = append(t.Tools[name], next)
		}
	}
	return t
}
