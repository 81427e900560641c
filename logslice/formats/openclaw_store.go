package formats

import (
	"cmp"

	"agenttracer/logslice"
)

// openClawStore reads OpenClaw's database, whose rows are the lines of pi's sessions.
type openClawStore struct{}

func (openClawStore) Name() string { return "OpenClaw's database" }

func (openClawStore) Queries() []logslice.Query {
	const packed = `coalesce(event_json, event_zstd)`
	plain := func(event string) string {
		return `SELECT session_id AS openclaw_session, ` + event + ` AS event FROM transcript_events ORDER BY session_id, seq`
	}
	linked := func(event string) string {
		return `SELECT e.session_id AS openclaw_session, session_key, spawned_by, ` + event + ` AS event
			FROM transcript_events e LEFT JOIN session_windows USING (session_id) ORDER BY e.session_id, seq`
	}
	return []logslice.Query{
		{Tables: []string{"transcript_events.event_zstd", "session_windows.spawned_by"}, SQL: linked(packed)},
		{Tables: []string{"transcript_events.event_json", "session_windows.spawned_by"}, SQL: linked("event_json")},
		{Tables: []string{"transcript_events.event_zstd"}, SQL: plain(packed)},
		{Tables: []string{"transcript_events.event_json"}, SQL: plain("event_json")},
	}
}

// Claim keeps a sub-agent with the session that spawned it, so that they can be linked.
func (openClawStore) Claim(row value) logslice.Claim {
	if !row.Has("openclaw_session") {
		return logslice.Claim{}
	}
	return logslice.Claim{Strength: logslice.Keyed, Key: cmp.Or(row.Word("spawned_by"), row.Word("session_key"), row.Word("openclaw_session"))}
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
		events := make([]value, len(rows))
		for i, row := range rows {
			if events[i] = row.Get("event"); !events[i].IsObject() {
				events[i] = row // damaged, and so of no known type
			}
		}
		decodePi(in, events, keys)
	}
}
