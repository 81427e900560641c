package formats

import (
	"cmp"
	"path/filepath"
	"strings"
	"sync"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// sessionKeys reads each folder's sessions.json once. It is the only link between
// the keys by which OpenClaw's sessions name each other and their ids.
type sessionKeys struct {
	mu      sync.Mutex
	folders map[string]keyIndex
}

type keyIndex struct {
	ids     map[string]string // by key
	parents map[string]string // id to id
}

func (k *sessionKeys) beside(log string) keyIndex {
	k.mu.Lock()
	defer k.mu.Unlock()
	dir := filepath.Dir(log)
	if index, ok := k.folders[dir]; ok {
		return index
	}
	index := keyIndex{map[string]string{}, map[string]string{}}
	sessions, _ := rawjson.Parse(sideFile(filepath.Join(dir, openClawSessions)))
	for key, session := range sessions.Members() {
		index.ids[key] = session.Word("sessionId")
	}
	for key, session := range sessions.Members() {
		index.parents[index.ids[key]] = index.ids[session.Word("spawnedBy")]
	}
	k.folders[dir] = index
	return index
}

func (r *piReader) result(m value, p place) {
	content, tool := m.Get("content"), m.Word("toolName")
	it := p.result(m.Word("toolCallId"), content, m.Get("isError").IsTrue())
	it.Tool = tool
	var reply value
	// These return a file's or a command's bytes as they are, JSON or not.
	if tool != "read" && tool != "bash" && tool != "exec" && strings.HasPrefix(content.First().Get("text").Prefix(1), "{") {
		reply, _ = rawjson.Parse(it.Text.String())
	}
	it.Status = piStatus(m, reply)
	if tool == "web_fetch" && reply.Exists() {
		it.Text = logslice.LazyText(func() string { return fetchedPage(reply) })
	}
	if m.Get("details").Get("truncation").Get("truncated").IsTrue() || reply.Get("truncated").IsTrue() {
		r.Blind(logslice.None, noteShortened)
	}
	result := add(r.Builder, it)
	call := r.Entries[result].Call
	if key := reply.Word("childSessionKey"); tool == "sessions_spawn" && key != "" {
		r.spawns[key] = call
		r.Spawned(call, cmp.Or(r.keys.ids[key], key))
	}
}

func piStatus(m, reply value) logslice.Status {
	details, failed := m.Get("details"), m.Get("isError").IsTrue()
	switch status := details.Word("status"); {
	case status == "blocked", failed && hasAnyPrefix(firstText(m.Get("content")).Prefix(openingBytes), "Tool execution was blocked", "Tool call blocked"):
		return logslice.Denied
	case status == "running", status == "approval-pending":
		return logslice.Partial
	case failed, status == "failed", reply.Word("status") == "error", exitFailed(details):
		return logslice.Failed
	}
	return logslice.OK
}

// fetchedPage returns what the site sent, without the harness's notice and markers.
func fetchedPage(reply value) string {
	var parts []string
	for _, key := range []string{"finalUrl", "title", "warning", "error", "text"} {
		if text := withoutNotice(reply.Get(key).String()); text != "" {
			parts = append(parts, text)
		}
	}
	if len(parts) == 0 {
		return reply.Raw()
	}
	return strings.Join(parts, "\n")
}

func withoutNotice(text string) string {
	before, rest, ok := strings.Cut(text, externalOpen)
	id, page, closed := strings.Cut(rest, ">>>")
	end := externalClose + id + ">>>"
	if !ok || !closed || !strings.HasSuffix(strings.TrimSpace(page), end) {
		return text
	}
	before, _, _ = strings.Cut(before, "SECURITY NOTICE")
	page = strings.TrimSuffix(strings.TrimSpace(page), end)
	return strings.TrimSpace(before + strings.TrimPrefix(page, "Source: Web Fetch\n---\n"))
}
