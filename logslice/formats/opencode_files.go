package formats

import (
	"cmp"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
)

// openCodeFiles reads the storage folder of older releases of OpenCode, which has
// a file for each session, message and part.
type openCodeFiles struct{}

func (openCodeFiles) Name() string { return "OpenCode's storage folder" }

// Whole implements logslice.Gatherer.
func (openCodeFiles) Whole(path string) string {
	prefix, _, _ := strings.Cut(filepath.Base(path), "_")
	if prefix != "ses" && prefix != "msg" && prefix != "prt" || filepath.Ext(path) != ".json" {
		return ""
	}
	kind := filepath.Dir(filepath.Dir(path))
	if name := filepath.Base(kind); name != "session" && name != "message" && name != "part" {
		return ""
	}
	return filepath.Dir(kind)
}

func (openCodeFiles) Claim(record value) logslice.Claim {
	id := record.Word("id")
	mine := hasAnyPrefix(id, "msg_", "prt_") && record.Has("sessionID") || strings.HasPrefix(id, "ses_") && record.Has("projectID")
	return claimIf(mine, logslice.Keyed, cmp.Or(record.Word("sessionID"), id))
}

func (openCodeFiles) Head(_ string, record value) logslice.Head {
	return logslice.Head{Many: true, Start: timeOf(record.Get("time").Get("created"))}
}

func (openCodeFiles) Decode(in *logslice.Input) {
	r := newOpenCodeReader(in, in.Records[0].Word("sessionID"), "", "")
	messages := map[string]value{}
	var parts []value
	for _, record := range in.Records {
		switch {
		case record.Has("projectID"):
			r.ParentID, r.Cwd = record.Word("parentID"), record.Word("directory")
		case record.Has("role"):
			messages[record.Word("id")] = record
		default:
			parts = append(parts, record)
		}
	}
	for _, own := range groupBy(parts, "messageID") { // ids, and so the files, are in the order of time
		r.message(messages[own[0].Word("messageID")], own)
	}
}
