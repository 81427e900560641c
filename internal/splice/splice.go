// Package splice puts a short Codex or Claude Code log into a long one, as further
// turns of its conversation. Tests and the fitting of weights use the result.
package splice

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Log is the lines of a log.
type Log []string

// Read reads a log.
func Read(path string) (Log, error) {
	content, err := os.ReadFile(path)
	return strings.Split(strings.TrimSpace(string(content)), "\n"), err
}

// Agent names the agent that wrote the log, or is "" if it cannot be spliced.
func (l Log) Agent() string {
	switch {
	case l.last("payload").Exists():
		return "codex"
	case l.last("parentUuid").Exists():
		return "claude"
	}
	return ""
}

// Gaps lists the places where a turn can go: before each of a person's requests
// but the first, and at the end.
func (l Log) Gaps() []int {
	var starts []int
	for i, line := range l {
		codex := gjson.Get(line, "payload.role").Str == "user" && strings.IndexAny(gjson.Get(line, "payload.content.0.text").Str, "<#") != 0
		claude := gjson.Get(line, "type").Str == "user" && !gjson.Get(line, "message.content.0.tool_use_id").Exists()
		if codex || claude {
			starts = append(starts, i)
		}
	}
	return append(starts[min(len(starts), 1):], len(l))
}

// Insert returns l with a guest's records in one of its Gaps. The guest's line n
// becomes line gap+n.
func (l Log) Insert(guest Log, gap int) (text string, err error) {
	before, guest, after := l[:gap], slices.Clone(guest), slices.Clone(l[gap:])
	set := func(line *string, key string, to gjson.Result) {
		if err == nil && to.Exists() && gjson.Get(*line, key).Exists() {
			*line, err = withField(*line, key, to.Raw)
		}
	}
	session, time, parent := before.last("sessionId"), before.last("timestamp"), before.last("uuid")
	for i := range guest {
		set(&guest[i], "sessionId", session)
		set(&guest[i], "timestamp", time)
		if gjson.Get(guest[i], "type").Str == "session_meta" {
			guest[i] = ""
		} else if gjson.Get(guest[i], "parentUuid").Type == gjson.Null {
			set(&guest[i], "parentUuid", parent)
		}
	}
	if len(after) > 0 {
		set(&after[0], "parentUuid", guest.last("uuid"))
	}
	return strings.Join(slices.Concat(before, guest, after), "\n") + "\n", err
}

// last returns a field of the last record that has it.
func (l Log) last(key string) gjson.Result {
	for _, line := range slices.Backward(l) {
		if v := gjson.Get(line, key); v.Exists() {
			return v
		}
	}
	return gjson.Result{}
}

func withField(line, key, value string) (string, error) {
	var record map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line), &record); err != nil {
		return "", fmt.Errorf("splice: %w", err)
	}
	record[key] = json.RawMessage(value)
	changed, err := json.Marshal(record)
	return string(changed), err
}
