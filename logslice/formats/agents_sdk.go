package formats

import "agenttracer/logslice"

// agentsStore reads the SQLite sessions of the OpenAI Agents SDK, whose rows are
// items of the Responses API.
type agentsStore struct{}

func (agentsStore) Name() string { return "the OpenAI Agents SDK's database" }

func (agentsStore) Queries() []logslice.Query {
	return []logslice.Query{{
		Tables: []string{"agent_messages.message_data"},
		SQL:    `SELECT session_id AS agents_session, created_at, message_data FROM agent_messages ORDER BY session_id, id`,
	}}
}

func (agentsStore) Claim(row value) logslice.Claim {
	if !row.Has("agents_session") {
		return logslice.Claim{}
	}
	return logslice.Claim{Strength: logslice.Keyed, Key: row.Word("agents_session")}
}

func (agentsStore) Head(_ string, row value) logslice.Head {
	return logslice.Head{Many: true, Start: timeOf(row.Get("created_at"))}
}

func (agentsStore) Decode(in *logslice.Input) {
	b := in.NewSession("openai-agents")
	b.ID = in.Records[0].Word("agents_session")
	for _, row := range in.Records {
		m, p := row.Get("message_data"), placeOf(row, timeOf(row.Get("created_at")))
		if m.Has("__enc__") {
			in.Problem(p.Line, "the session is encrypted; save the result of its get_items instead")
			return
		}
		items, known := appendMessage(nil, m, p)
		if !known {
			items = append(items, p.unknown(typeName(m), row))
		}
		addAll(b, items)
	}
}
