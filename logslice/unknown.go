package logslice

import (
	"strings"
	"time"

	"agenttracer/logslice/rawjson"
)

// UnknownEntry makes outside text of a record or block whose type a format does
// not know. The agent may have seen it, so it is searched like any other.
func UnknownEntry(recordType string, v rawjson.Value, at time.Time) Entry {
	e := Entry{Kind: Message, Author: Loaded, Source: recordType, Position: Position{Line: v.Line(), EndLine: v.EndLine()}, Time: at}
	if hasWording(v) {
		e.Text = LazyText(func() string { return Wording(v) })
	}
	return e
}

// AddUnknown counts an UnknownEntry under its type, and adds it if it has text.
func (b *Builder) AddUnknown(e Entry) {
	b.in.Unknown(e.Source)
	if !e.Text.isZero() {
		b.unknown++
		b.Add(e)
	}
}

// SkipUnknown counts a record of an unknown type that belongs to no session. Its
// text cannot be searched, so any prose in it is a Problem.
func (in *Input) SkipUnknown(recordType string, record rawjson.Value) {
	if in.Unknown(recordType); hasProse(record) {
		in.Problem(record.Line(), "a record of an unknown type holds text, and belongs to no session")
	}
}

// Wording returns the strings of a value of any shape, one a line, without the
// ids, times and other labels that logs put around their content.
func Wording(v rawjson.Value) string {
	var lines []string
	eachWording(v, func(s rawjson.Value) { lines = append(lines, s.String()) })
	return strings.Join(lines, "\n")
}

func hasWording(v rawjson.Value) (found bool) {
	eachWording(v, func(rawjson.Value) { found = true })
	return found
}

func eachWording(v rawjson.Value, visit func(rawjson.Value)) {
	switch {
	case v.IsObject():
		for key, member := range v.Members() {
			if !isLabel(key, member) {
				eachWording(member, visit)
			}
		}
	case v.IsArray():
		for item := range v.Items() {
			eachWording(item, visit)
		}
	case v.IsString() && len(v.Raw()) > len(`""`):
		visit(v)
	}
}

// isLabel goes by the value as well as the key, so that no sentence hides under one.
func isLabel(key string, v rawjson.Value) bool {
	if !v.IsString() || strings.Contains(v.Raw(), " ") {
		return false
	}
	switch key {
	case "type", "subtype", "role", "id", "uuid", "timestamp", "version", "cwd", "gitBranch", "userType", "entrypoint", "slug", "model", "signature", "encrypted_content":
		return true
	}
	return strings.HasSuffix(key, "_id") || strings.HasSuffix(key, "Id") || strings.HasSuffix(key, "ID") || strings.HasSuffix(key, "Uuid")
}
