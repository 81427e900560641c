package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// openClawStore reads OpenClaw's database, whose rows are the lines of pi's sessions,
// and the cold archives into which it moves old rows.
type openClawStore struct{}

func (openClawStore) Name() string { return "OpenClaw's database" }

func (openClawStore) Queries() []logslice.Query {
	const (
		packed = `coalesce(event_json, event_zstd)`
		// An archive that has been published is a file among the sessions.
		archived = ` UNION ALL SELECT 'reset ' || rowid, NULL, NULL, archive_blob FROM session_transcript_archives WHERE published_at IS NULL
			UNION ALL SELECT session_id, NULL, NULL, archive_blob FROM session_transcript_cold_archives WHERE archive_blob NOT NULL`
	)
	plain := func(event string) string {
		return `SELECT session_id AS openclaw_session, ` + event + ` AS event FROM transcript_events ORDER BY session_id, seq`
	}
	linked := func(event string) string {
		return `SELECT * FROM (SELECT e.session_id AS openclaw_session, session_key, spawned_by, ` + event + ` AS event
			FROM transcript_events e LEFT JOIN session_windows USING (session_id) ORDER BY e.session_id, seq LIMIT -1)`
	}
	return []logslice.Query{
		{
			Tables: []string{"transcript_events.event_zstd", "session_windows.spawned_by", "session_transcript_archives", "session_transcript_cold_archives"},
			SQL:    linked(packed) + archived,
		},
		{Tables: []string{"transcript_events.event_zstd", "session_windows.spawned_by"}, SQL: linked(packed)},
		{Tables: []string{"transcript_events.event_json", "session_windows.spawned_by"}, SQL: linked("event_json")},
		{Tables: []string{"transcript_events.event_zstd"}, SQL: plain(packed)},
		{Tables: []string{"transcript_events.event_json"}, SQL: plain("event_json")},
	}
}

// Claim keeps a sub-agent with the session that spawned it, so that they can be linked.
func (openClawStore) Claim(row value) logslice.Claim {
	if row.Has("openclaw_session") {
		return logslice.Claim{Strength: logslice.Keyed, Key: cmp.Or(row.Word("spawned_by"), row.Word("session_key"), row.Word("openclaw_session"))}
	}
	return claimIf(row.Word("kind") == "header" && row.Has("sessionId") && row.Has("generation"), logslice.Keyed, "")
}

func (openClawStore) Head(_ string, row value) logslice.Head {
	return logslice.Head{Many: true, Start: timeOf(row.Get("event").Get("timestamp"))}
}

func (openClawStore) Decode(in *logslice.Input) {
	keys := keyIndex{map[string]string{}, map[string]string{}}
	sessions := groupBy(in.Records, "openclaw_session")
	for _, rows := range sessions {
		if key := rows[0].Word("session_key"); key != "" {
			keys.ids[key] = rows[0].Word("openclaw_session")
		}
	}
	for _, rows := range sessions {
		parent := rows[0].Word("spawned_by")
		keys.parents[rows[0].Word("openclaw_session")] = cmp.Or(keys.ids[parent], parent)
		var events []value
		for _, row := range rows {
			if row.Has("openclaw_session") {
				row = row.Get("event")
			}
			events = appendEvents(in, events, row)
		}
		decodePi(in, events, keys)
	}
}

// appendEvents adds the events in a value: one, a row of a cold archive, or a text
// with either on each line. All are at the value's own line.
func appendEvents(in *logslice.Input, events []value, v value) []value {
	switch {
	case v.Has("kind") && !v.Has("type"):
		return appendEvents(in, events, v.Get("row").Get("event_json"))
	case v.IsObject():
		return append(events, v)
	}
	var scanner rawjson.Scanner
	for line := range strings.Lines(v.String()) {
		if scanner.Reset(line, v.Line()); scanner.More() {
			event, fault := scanner.Next()
			if fault.Err != nil {
				in.Problem(v.Line(), fault.Err.Error())
			}
			if event.IsObject() {
				events = appendEvents(in, events, event)
			}
		}
	}
	return events
}
