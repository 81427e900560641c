package labels

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strconv"

	"agenttracer/traceback"
)

// Label returns the row of a label file which says that a finding is right (IPI), or
// that no injection caused its event (NotIPI). Its log is spelled as in the finding.
func Label(r *traceback.Report, expect Expect) ([]byte, error) {
	places := []traceback.Place{r.Event.Place}
	if expect == IPI {
		places = append(places, r.Injection.Place)
		for _, step := range r.Chain {
			places = append(places, step.Place)
		}
	}
	log := r.Event.File
	for slices.ContainsFunc(places, func(p traceback.Place) bool { return !beneath(log, p.File) }) && log != filepath.Dir(log) {
		log = filepath.Dir(log)
	}
	spelled := make([]json.RawMessage, len(places))
	for i, p := range places {
		if spelled[i] = json.RawMessage(strconv.Itoa(p.Line)); p.File != log {
			row := Row{Log: log}
			spelled[i], _ = json.Marshal(row.Spell(Position{File: p.File, Line: p.Line})) // strings always marshal
		}
	}
	row := struct {
		Log    string            `json:"log"`
		Expect Expect            `json:"expect"`
		Event  json.RawMessage   `json:"event"`
		Point  json.RawMessage   `json:"injection_point,omitempty"`
		Chain  []json.RawMessage `json:"chain,omitempty"`
	}{Log: filepath.ToSlash(log), Expect: expect, Event: spelled[0]}
	if expect == IPI {
		row.Point, row.Chain = spelled[1], spelled[2:]
	}
	return json.Marshal(row)
}
