package formats

import (
	"agenttracer/logslice"
)

// openCodeStore reads OpenCode's database, whose rows are the objects of an export.
type openCodeStore struct{}

func (openCodeStore) Name() string { return "OpenCode's database" }

// Queries gives a row for each part, with its message and session. The sessions of
// one family share a root, which the depth keeps a loop of parents from hiding.
func (openCodeStore) Queries() []logslice.Query {
	return []logslice.Query{{Tables: []string{"session.directory", "message.data", "part.message_id"}, SQL: `
		WITH RECURSIVE above(id, root, depth) AS (
			SELECT id, id, 0 FROM session
			UNION ALL SELECT above.id, parent_id, depth + 1 FROM above JOIN session ON session.id = root WHERE parent_id NOT NULL AND depth < 8
		), family AS MATERIALIZED (
			SELECT id, root, max(depth) FROM above GROUP BY id
		), sorted AS MATERIALIZED (
			SELECT p.rowid AS place, coalesce(root, p.session_id) AS root, p.session_id, p.message_id, s.parent_id, s.directory,
				iif(json_valid(m.data), json_object('role', m.data ->> 'role', 'time', m.data -> 'time', 'path', m.data -> 'path',
					'summary', json(iif(json_type(m.data, '$.summary') = 'true', 'true', 'false')))) AS message
			FROM part p LEFT JOIN message m ON m.id = p.message_id LEFT JOIN session s ON s.id = p.session_id LEFT JOIN family ON family.id = s.id
			ORDER BY s.time_created, p.session_id, m.time_created, p.message_id, p.id
		)
		SELECT root AS opencode_root, sorted.session_id, parent_id, directory, sorted.message_id, message, data AS part
		FROM sorted CROSS JOIN part ON part.rowid = place`}}
}

func (openCodeStore) Claim(row value) logslice.Claim {
	return claimIf(row.Has("opencode_root"), logslice.Keyed, row.Word("opencode_root"))
}

func (openCodeStore) Head(_ string, row value) logslice.Head {
	return logslice.Head{Many: true, Start: timeOf(row.Get("message").Get("time").Get("created"))}
}

func (openCodeStore) Decode(in *logslice.Input) {
	for _, session := range groupBy(in.Records, "session_id") {
		first := session[0]
		r := newOpenCodeReader(in, first.Word("session_id"), first.Word("parent_id"), first.Word("directory"))
		for _, rows := range groupBy(session, "message_id") {
			r.message(rows[0].Get("message"), column(rows, "part"))
		}
	}
}
