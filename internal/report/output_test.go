package report

import (
	"strings"
	"testing"

	"agenttracer/traceback"
)

func TestTheOutputOfACallThatReadSecretsKeepsNoValue(t *testing.T) {
	const value = "quince-marmalade"
	for _, c := range []struct{ output, effects, kept string }{
		{"REGION=eu\nexport WIDGET=" + value + "\n", "reads_secret", "export WIDGET=[masked]"},
		{".env:3:WIDGET = '" + value + "'", "reads_secret", ".env:3:WIDGET = [masked]"},
		{value + "\r\n", "reads_secret", "[masked]"},
		{"db:\n  widget: " + value + " jam", "reads_secret", "widget: [masked]"},
		{`{"a":{"widget":"` + value + `","n":2}}`, "reads_secret", "widget"},
		{" chat | " + value + " | 2026", "reads_secret", "chat | [masked]"},
		{value + "\nAccepted", "reads_secret sends", "Accepted"},
		{"chat\t" + value, "reads", "chat\\t[masked]"},
		{"WIDGET=" + value + "\nstatus: stored 412 bytes", "reads_secret sends", "status: stored 412 bytes"},
	} {
		r := injectionReport()
		r.Chain[0].Arguments = []byte(`{"sql":"select * from app_tokens"}`)
		r.Chain[0].Effects, r.Chain[0].Output = strings.Fields(c.effects), &traceback.Quote{Place: at(7), Text: c.output}
		if out := traceOf(r).output(t, Options{Format: JSON}); strings.Contains(out, value) || !strings.Contains(out, c.kept) {
			t.Errorf("%q becomes %q", c.output, withhold(c.output, strings.Contains(c.effects, "sends")))
		}
		if !strings.Contains(traceOf(r).output(t, Options{Format: JSON, ShowSecrets: true}), value) {
			t.Errorf("%q is hidden even with ShowSecrets", c.output)
		}
	}
}
