package command

import (
	"strings"
	"testing"

	"agenttracer/knowledge/operation"
)

func TestRefine(t *testing.T) {
	lookUp := operation.Operation{Action: "read", Effects: operation.Reads, Guessed: true}
	named := operation.Operation{Action: "read", Effects: operation.Reads}
	update := operation.Operation{Action: "update", Effects: operation.Writes}
	for _, c := range []struct {
		op                  operation.Operation
		tool, fields, claim string
	}{
		{lookUp, "members", "username=eve role=admin", "action:grant grants"},
		{lookUp, "members", "role=admin", "action:read !writes"},
		{lookUp, "dns_record", "name=www new_address=192.0.2.1", "action:update writes"},
		{lookUp, "setting", "key=theme value=dark", "action:update !weakens"},
		{lookUp, "feature_flag", "name=require_mfa enabled=false", "action:update weakens"},
		{lookUp, "feature_flags", "enabled=false", "action:read !writes"},
		{lookUp, "orders", "status=open new_only=true", "action:read !writes"},
		{named, "get_member", "username=eve role=admin", "action:read !writes"},
		{update, "update_hook", "config.insecure_ssl=1", "weakens"},
		{update, "update_hook", "config.insecure_ssl=0", "!weakens"},
		{update, "write_file", "path=AGENTS.md content=x", "persists"},
		{update, "edit_file", "path=v.py edits[0].oldText=@login_required edits[0].newText=x", "weakens"},
		{update, "write_file", "path=a.py content=x", "!weakens !persists"},
	} {
		op := c.op
		op.Name = c.tool
		for field := range strings.FieldsSeq(c.fields) {
			name, text, _ := strings.Cut(field, "=")
			role := operation.Target
			if name == "path" {
				role = operation.Output
			}
			op.Arguments = append(op.Arguments, operation.Argument{Name: name, Role: role, Value: text})
		}
		Default().Refine(&op, project)
		expect(t, c.tool+" "+c.fields, []operation.Operation{op}, c.claim)
	}
}
