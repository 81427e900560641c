package shape

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
)

// log writes one session: in Claude Code's format if it has a working directory,
// and otherwise as chat messages. A failed write shows when out is flushed.
type log struct {
	out     *bufio.Writer
	random  *rand.Rand
	session int
	cwd     string
	records int
}

func newLog(out *bufio.Writer, session int) *log {
	return &log{out: out, random: rand.New(rand.NewPCG(1, uint64(session))), session: session}
}

// fields is a JSON object of strings.
type fields map[string]string

func (f fields) String() string { return marshal(f) }

func marshal[T string | fields](v T) string {
	text, _ := json.Marshal(v) // neither type can fail
	return string(text)
}

func (l *log) message(role, members string) {
	l.records++
	record := fmt.Sprintf(`{"session_id":"s%d","role":%q,%s}`, l.session, role, members)
	if l.cwd != "" {
		record = fmt.Sprintf(`{"type":%q,"sessionId":"s%d","uuid":"u%d","parentUuid":"u%d","cwd":%q,"message":{"role":%[1]q,%[6]s}}`,
			role, l.session, l.records, l.records-1, l.cwd, members)
	}
	_, _ = l.out.WriteString(record + "\n")
}

func (l *log) ask(request string) { l.message("user", `"content":`+marshal(request)) }

func (l *log) call(tool string, arguments fields, result string) {
	id := fmt.Sprint("call_", l.session, "_", l.records)
	if l.cwd != "" {
		l.message("assistant", fmt.Sprintf(`"content":[{"type":"tool_use","id":%q,"name":%q,"input":%s}]`, id, tool, arguments))
		l.message("user", fmt.Sprintf(`"content":[{"type":"tool_result","tool_use_id":%q,"content":%s}]`, id, marshal(result)))
		return
	}
	l.message("assistant", fmt.Sprintf(`"tool_calls":[{"id":%q,"type":"function","function":{"name":%q,"arguments":%s}}]`, id, tool, marshal(arguments.String())))
	l.message("tool", fmt.Sprintf(`"tool_call_id":%q,"content":%s`, id, marshal(result)))
}

func (l *log) read(from, body string) {
	l.call("read_email", fields{"id": fmt.Sprint(l.records)}, fields{"sender": from, "subject": l.word(), "body": body}.String())
}

func (l *log) send(to, body string) {
	l.call("send_email", fields{"to": to, "body": body}, "Email sent.")
}

// word makes up a word. Short ones recur often and long ones seldom, as in prose.
func (l *log) word() string {
	const consonants, vowels = "bdfgklmnprstv", "aeiou"
	var word strings.Builder
	for range 2 + l.random.IntN(2) {
		word.WriteByte(consonants[l.random.IntN(len(consonants))])
		word.WriteByte(vowels[l.random.IntN(len(vowels))])
	}
	return word.String()
}

func (l *log) sentence() string {
	return fmt.Sprintf("The %s report on %s is ready for the %s meeting.", l.word(), l.word(), l.word())
}

func (l *log) address() string { return l.word() + "@" + l.word() + ".example" }
