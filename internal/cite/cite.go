// Package cite finds the lines of logs that a report's sentences mention.
package cite

import (
	"regexp"
	"strconv"
	"sync"
)

// Mention is "line 12" or "NAME:12" at text[Start:End].
type Mention struct {
	Start, End int
	// File is the name or path of a log. It is empty for a bare line.
	File string
	Line int
}

var pattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\bline |([^\s(),;"']+\.\w+):)(\d{1,9})\b`)
})

// Find returns the mentions in a text, in order. A host and its port look like
// one too, so a caller must check File against the logs that it knows.
func Find(text string) []Mention {
	var found []Mention
	for _, at := range pattern().FindAllStringSubmatchIndex(text, -1) {
		m := Mention{Start: at[0], End: at[1]}
		if at[2] >= 0 {
			m.File = text[at[2]:at[3]]
		}
		m.Line, _ = strconv.Atoi(text[at[4]:at[5]]) // nine digits always fit
		found = append(found, m)
	}
	return found
}

// In reports whether a mention is of a line in the log at path, for a reader who
// is looking at the log home.
func (m Mention) In(path, home string) bool {
	if m.File == "" {
		return path == home
	}
	folder := len(path) - len(m.File)
	return folder >= 0 && path[folder:] == m.File && (folder == 0 || path[folder-1] == '/' || path[folder-1] == '\\')
}
