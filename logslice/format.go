package logslice

import (
	"errors"
	"time"

	"agenttracer/logslice/rawjson"
)

// Format reads one family of logs. Its methods must be safe for concurrent use.
type Format interface {
	// Name is the format's name in messages.
	Name() string
	// Claim says whether a record is of this format, and of which session. A
	// record that no format claims goes with the one before it.
	Claim(record rawjson.Value) Claim
	// Head describes the file whose first claimed record is given.
	Head(path string, record rawjson.Value) Head
	// Decode builds the sessions of the records that share a claim.
	Decode(in *Input)
}

// Refuser is a Format that knows of logs which it cannot read, so that they are
// not taken for other files and passed over in silence.
type Refuser interface {
	// Unreadable says why a file cannot be read, or returns "".
	Unreadable(path string) string
}

// Screener is a Format that can tell from a record alone that it holds no call,
// which spares a search from decoding the record's session.
type Screener interface {
	MayCall(record rawjson.Value) bool
}

// Strength says how sure a Claim is.
type Strength uint8

// The strengths of a claim.
const (
	NotMine Strength = iota
	Follows          // goes with the record before it, and opens a session only at the top of a file
	Keyed            // goes with the file's other records of this format and key
	Alone            // a whole session in one record
)

// Claim is a format's answer to one record.
type Claim struct {
	Strength Strength
	Key      string
}

// Head is what the top of a file says about it: enough to put files in order
// and to know which must be read together.
type Head struct {
	Start time.Time
	// Many is set if files of this kind can hold a long history of sessions.
	Many bool
	// ID is the session's, Parent that of the session that spawned it, and
	// CopyOf that of the session whose history it starts with.
	ID, Parent, CopyOf string
	// Opening is equal in the files of one folder that replay the same history.
	Opening string
	// Companions is a folder, relative to the file's, that may hold the logs of
	// the session's sub-agents.
	Companions string
}

// Input is the records that a Format is to decode, and takes what it makes.
type Input struct {
	File    string
	Records []rawjson.Value

	report   func(line int, cause error)
	damaged  []int // lines, from just before the first record on
	builders []*Builder
	unknown  map[string]int
}

// NewSession starts a session of the named format.
func (in *Input) NewSession(format string) *Builder {
	b := &Builder{Session: &Session{File: in.File, Format: format, SpawnedBy: None}, in: in, damaged: in.damaged, batch: None, calls: map[string]*callQueue{}}
	in.builders = append(in.builders, b)
	return b
}

// Problem reports something that is a log and cannot be analysed.
func (in *Input) Problem(line int, cause string) { in.report(line, errors.New(cause)) }

// Unknown counts a record of a type that the format does not know. Builder.AddUnknown
// and SkipUnknown call it, and also account for the record's text.
func (in *Input) Unknown(recordType string) {
	if in.unknown == nil {
		in.unknown = map[string]int{}
	}
	in.unknown[recordType]++
}
