package logslice

import (
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	errUnreadArchive      = errors.New("an archive of a kind that is not read; unpack it")
	errUnreadConversation = errors.New("it looks like a conversation, in a format that is not read")
)

// signs are what the top of a conversation has, in any format.
type signs struct{ asker, agent, call, tables *regexp.Regexp }

var conversationSigns = sync.OnceValue(func() signs {
	turn := func(names string) *regexp.Regexp {
		const key = `\b(?:role|author|sender|speaker|from|source|type|kind|actor|who)\\?["']?\s*[:=]\s*\\?["']?`
		return regexp.MustCompile(`(?im)` + key + `(?:` + names + `)(?:[-_.]?(?:message|turn))?\b|^[\s#*>_\[]*(?:` + names + `)[*_\]]*(?::|\s*$|,)`)
	}
	return signs{
		asker:  turn(`user|human`),
		agent:  turn(`assistant|ai|agent|model|bot|gpt|claude|copilot|cursor`),
		call:   regexp.MustCompile(`(?i)"(?:tool|function)[-_.]?(?:calls?|use|results?|call_?id|invocations?)\\?"|"type":\s*"(?:item\.completed|command_execution)"`),
		tables: regexp.MustCompile(`(?i)CREATE TABLE[^(]{0,40}(?:message|conversation|chat|transcript|thread|session)`),
	}
})

// reportIfUnread makes a Problem of a file that is no log of a known format, and
// yet may be one or hold some.
func (f *file) reportIfUnread() {
	const glance = 256 << 10
	if f.isLog || f.named || len(f.problems) > 0 || f.archive != nil || f.isSideFile() {
		return
	}
	s, err := f.text()
	if err != nil {
		return // the survey has reported it
	}
	defer s.close()
	data, _ := io.ReadAll(io.LimitReader(s, glance)) // whatever came is enough for a guess
	if top := string(data); isArchive(top) {
		f.report(0, errUnreadArchive)
	} else if isConversation(top, filepath.Ext(f.path)) {
		f.report(0, errUnreadConversation)
	}
}

// SavedResults is the name of the folders in which an agent keeps output that is
// too long for its log. Their files are read with that log.
const SavedResults = "tool-results"

func isArchive(top string) bool {
	const tarMagic, zipName = 257, 30 // offsets
	startsWith := func(at int, prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(top[min(at, len(top)):], p) })
	}
	isDocument := startsWith(zipName, "[Content_Types]", "_rels/", "docProps/", "word/", "xl/", "ppt/", "mimetype", "META-INF/")
	return startsWith(0, "PK\x03\x04") && !isDocument || startsWith(tarMagic, "ustar") || startsWith(0, "BZh") && startsWith(4, "1AY&SY") ||
		startsWith(0, "7z\xbc\xaf\x27\x1c", "\xfd7zXZ\x00", "Rar!\x1a\x07", "\x04\x22\x4d\x18", "\x1f\x8b", "\x28\xb5\x2f\xfd")
}

// isConversation leaves out source code and manuals, which quote conversations.
func isConversation(top, extension string) bool {
	start := strings.TrimLeft(top, "\ufeff \t\r\n")
	switch has := conversationSigns; {
	case strings.HasPrefix(top, "SQLite format 3\x00"):
		return has().tables.MatchString(top)
	case strings.HasPrefix(start, "{"), strings.HasPrefix(start, "["):
		return !strings.Contains(top, `"$schema"`) && (has().call.MatchString(top) || has().asker.MatchString(top) && has().agent.MatchString(top))
	case slices.Contains([]string{"", ".txt", ".log", ".md", ".yaml", ".yml", ".csv", ".xml", ".json", ".jsonl", ".ndjson"}, strings.ToLower(extension)):
		const opening = 1 << 10
		return has().asker.MatchString(top[:min(len(top), opening)]) && has().agent.MatchString(top)
	}
	return false
}
