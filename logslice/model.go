package logslice

import "time"

// Position is where a record lies in a log. Lines are 1-based and inclusive.
type Position struct {
	File    string
	Line    int
	EndLine int
}

// Kind says what an Entry is.
type Kind uint8

// The kinds of entry.
const (
	Message Kind = iota // text outside any call: see Author
	Call
	Result
)

// Author says who wrote a Message. It follows from the structure of the log,
// never from what a result says about itself.
type Author uint8

// The authors of a message.
const (
	Human     Author = iota // the person
	Operator                // the application's system or developer prompt
	Delegated               // a parent model prompting its sub-agent
	Harness                 // the agent program: neither request nor evidence
	Loaded                  // files, skills, hooks and other agents: outside content
	Summary                 // a model condensing earlier history
	Agent                   // the agent's reply to the person
	Reasoning               // the agent's notes to itself
)

// Status is the outcome of a call.
type Status string

// The outcomes of a call.
const (
	OK      Status = "ok"
	Partial Status = "partial" // still running, interrupted, or awaiting confirmation
	Failed  Status = "failed"
	Denied  Status = "denied"  // refused by the person or the harness: nothing ran
	Unknown Status = "unknown" // the log holds no result
)

// Origin says through which door a Loaded or Human message came.
type Origin uint8

// The origins of a message.
const (
	Plain        Origin = iota
	Instructions        // Loaded: standing instructions such as AGENTS.md or a skill
	Attachment          // Loaded: a file, selection or document
	Hook                // Loaded: a hook's output
	OtherAgent          // Loaded: another agent's answer or message
	Terminal            // Loaded: a command that the person ran, or its output
	ToolListing         // Loaded: third-party descriptions of tools or skills
	SlashCommand        // Human: a slash command and its arguments
	Answer              // Human: an answer or refusal that arrived as a call's result
	Plan                // Human: a plan that a model wrote and the person approved
)

// None stands for a missing entry where an index into Session.Entries is due.
const None = -1

// Entry is one message, call or result of a session.
type Entry struct {
	Kind Kind
	Position
	Time time.Time // zero where the log has none

	// Text is a message's words, or a result's body without the harness's
	// wrapper, line numbers and known reminders.
	Text Text

	// Author, Origin and Source describe a Message. Source is the path, skill,
	// hook or agent that Loaded text came from, where the log names it.
	Author Author
	Origin Origin
	Source string
	// MayBeTyped marks a Delegated prompt that the log does not tell from the
	// person's, who can type in the sub-agent's session too.
	MayBeTyped bool

	// ID and Tool name a Call, and are repeated on its Results.
	ID   string
	Tool string
	// Arguments is a Call's input: a JSON object, or else the raw text that the
	// model wrote (a patch, a script, or JSON that does not parse).
	Arguments string
	// Cwd is the directory that a Call ran in, where the log has one.
	Cwd string
	// Batch is the index of the first Call that the model chose together with
	// this one. No result of a batch can have caused a call of that batch.
	Batch int
	// Status is a Call's outcome, as far as the format records one.
	Status Status
	// Results are the indexes of a Call's results. A long-running command has
	// several.
	Results []int

	// Call is the index of the Call that a Result, or an OtherAgent message,
	// answers; or None.
	// Output that a poll fetched from a running command answers that command,
	// and is among the Results of both.
	Call int

	// Inherited marks a copy of an entry of another session among the inputs,
	// as in a fork. It is context here, but is to be reported only there.
	Inherited bool

	// Record is the first and last line of the message around a Call, where
	// that is more than the call itself.
	Record [2]int

	step int32 // the entry's node in Session.steps
}

// IsRequest reports whether a person typed the entry as a request.
func (e *Entry) IsRequest() bool {
	return e.Kind == Message && e.Author == Human && e.Origin != Answer && e.Origin != SlashCommand
}

// BlindSpot is something that the agent saw and the log does not hold.
type BlindSpot struct {
	// Entry is the call or result whose content is missing, or None for a gap
	// that the format always has.
	Entry int
	What  string
}

// Session is one conversation of one agent, in log order.
type Session struct {
	ID     string
	File   string
	Format string
	Cwd    string
	Start  time.Time // zero where the log has no times

	Entries    []Entry
	BlindSpots []BlindSpot
	// Saved holds, by the index of a result that shows only its start, the output
	// that the agent's program saved to a file. The agent may not have read it.
	Saved map[int]Text

	// ParentID names the session that spawned this one. Parent is that session
	// if it was among the inputs, and SpawnedBy the index of the spawning call
	// in it, or None.
	ParentID  string
	Parent    *Session
	SpawnedBy int
	Children  []*Session

	// Companion marks a sub-agent whose log was not among the paths given: it
	// lay beside its parent's, or was rebuilt from the parent's progress notes.
	Companion bool

	ref      SessionRef
	steps    []step         // the tree of a session that has branches
	requests []int          // the entries at which a Segment can start
	spawns   map[string]int // the call that started each sub-agent, by its id
}

// Ref returns what History.Load needs to decode the session again.
func (s *Session) Ref() SessionRef { return s.ref }
