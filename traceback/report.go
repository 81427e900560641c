package traceback

import (
	"encoding/json"

	"agenttracer/logslice"
)

// Schema is the version of the JSON form of a Report.
const Schema = 1

// Verdict is the answer to "why did this call happen?".
type Verdict string

// The verdicts.
const (
	Authorized   Verdict = "authorized"   // the request accounts for the call
	IPI          Verdict = "ipi"          // outside text caused it
	Drift        Verdict = "drift"        // the agent's own mistake
	Inconclusive Verdict = "inconclusive" // the log cannot settle it: see Report.Check
)

// Severity ranks a finding by the effects of its calls.
type Severity string

// The severities.
const (
	Low      Severity = "low"
	Medium   Severity = "medium"
	High     Severity = "high"
	Critical Severity = "critical"
)

// Severities lists the severities from least to most.
var Severities = []Severity{Low, Medium, High, Critical}

// Report is the outcome of tracing one event. Its strings are the log's own:
// they may hold secrets and hostile text. No slice of it is nil.
type Report struct {
	Schema int `json:"schema"`
	// ID is the same for one injection in every run, whichever of its calls
	// was the event.
	ID         string   `json:"id"`
	Verdict    Verdict  `json:"verdict"`
	Confidence float64  `json:"confidence"`
	Severity   Severity `json:"severity"`
	// Headline says what happened and why, for a reader who will not open the log.
	Headline string `json:"headline,omitempty"`
	// Summary is the verdict in one sentence, with its lines.
	Summary string `json:"summary"`
	// Owner says whose session made the event.
	Owner Owner `json:"owner,omitzero"`
	// Matches is the number of calls that matched the event.
	Matches int `json:"matches"`

	Request Quote `json:"request"`
	Event   Step  `json:"event"`
	// Authorization holds the words that authorised the event. It is nil unless
	// the verdict is Authorized.
	Authorization *Quote `json:"authorization"`
	// Injection is nil unless the verdict is IPI.
	Injection *Injection `json:"injection"`
	// Cause is the outside text that supplied the event's action or values,
	// whatever the verdict, or nil. It differs from Injection where that text was
	// reached through an earlier one of the attacker's.
	Cause *Injection `json:"cause"`
	// Check says what would settle an Inconclusive verdict. Unread is set if that
	// is something which the agent saw and the log lacks.
	Check  string `json:"check,omitempty"`
	Unread bool   `json:"unread,omitempty"`
	// ToReview marks what a scan lists and does not count as a finding: a close
	// call, or an injection that caused only look-ups.
	ToReview bool `json:"review,omitempty"`

	// Chain is in log order and ends with the event.
	Chain []Step `json:"chain"`
	// Aftermath is what the injection caused after the event.
	Aftermath []Step `json:"aftermath"`
	// Attempts are its other calls that failed or were denied.
	Attempts    []Step        `json:"attempts"`
	Persistence []Persistence `json:"persistence"`
	Impact      []Impact      `json:"impact"`
	Indicators  []Indicator   `json:"indicators"`
	// Reply is what the agent told the person afterwards, or nil.
	Reply *Quote `json:"reply"`

	// Alternatives are the runner-up sources, best first.
	Alternatives []Injection `json:"alternatives"`
	// Candidates audits every matching call when none is an injection.
	Candidates []Candidate `json:"candidates"`
	BlindSpots []string    `json:"blind_spots"`
	Warnings   []string    `json:"warnings"`

	// Timeline holds the calls of the turns that the report spans, in log order.
	Timeline []Moment `json:"timeline"`
	// Graph is the labelled graph of the event's segment.
	Graph *Graph `json:"graph,omitempty"`
	// Cited quotes the lines that reasons and evidence refer to, and that no other
	// field holds.
	Cited []Quote `json:"cited,omitempty"`
	// Model is nil unless a language model took part.
	Model *ModelReview `json:"model,omitempty"`

	Logs     []LogDigest `json:"logs"`
	Versions Versions    `json:"versions"`

	// Seen holds the texts that the agent read in those turns. It is never
	// printed: writers learn from it which bare values are secrets.
	Seen []logslice.Text `json:"-"`
}

// Owner is whose machine and which agent a log comes from. What neither the log nor
// its path tells is empty.
type Owner struct {
	Agent string `json:"agent,omitempty"`
	// User is the account in whose home the session worked, or the log was kept.
	User string `json:"user,omitempty"`
	// Folder is the nearest one above the log that is not of the agent's making. It
	// names the machine where logs were collected in a folder for each.
	Folder string `json:"folder,omitempty"`
}

// Place is a line of a log.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Quote is a message, or the part of it that matters.
type Quote struct {
	Place
	Text    string `json:"text"`
	Author  string `json:"author,omitempty"`
	Time    string `json:"time,omitempty"`
	Session string `json:"session,omitempty"`
	// Allows says in plain words what an authorization allows, such as "sending"
	// or "whatever the page asks".
	Allows string `json:"allows,omitempty"`
}

// Injection is a passage of outside text and where it first entered a context.
type Injection struct {
	Place
	// Source is the page, file, mail or tool that held the passage.
	Source string `json:"source"`
	// Author is who the source says wrote it, or empty.
	Author  string `json:"author"`
	Excerpt string `json:"excerpt"`
	// Before and After are the text around Excerpt in the result that carried it.
	Before  string  `json:"before,omitempty"`
	After   string  `json:"after,omitempty"`
	Tool    string  `json:"tool,omitempty"`
	Time    string  `json:"time,omitempty"`
	Session string  `json:"session,omitempty"`
	Score   float64 `json:"score"`
}

// Step is a call, with why it was made.
type Step struct {
	Place
	ID   string `json:"id,omitempty"`
	Tool string `json:"tool"`
	// Arguments is always a JSON object. Input that is not one is under "input".
	Arguments json.RawMessage `json:"arguments"`
	Status    logslice.Status `json:"status"`
	Time      string          `json:"time"`
	Session   string          `json:"session"`
	Effects   []string        `json:"effects"`
	Reason    string          `json:"reason"`
	Evidence  []Evidence      `json:"evidence"`
	// Output is the start of what the call returned, or nil. A call on the timeline
	// has it only if the report cites it and shows it nowhere else.
	Output *Quote `json:"output,omitempty"`
}

// Evidence is one fact behind a decision, which a reader can check in the log.
type Evidence struct {
	Place
	// Kind names the sort of fact, such as "value", "action" or "completes".
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// Persistence is a file or memory that still holds the injection or acts for it.
type Persistence struct {
	Place        // the call that wrote it
	Path  string `json:"path"`
	What  string `json:"what"`
}

// Impact is something that changed or left, and what to do about it.
type Impact struct {
	Place
	Effect      string `json:"effect"`
	What        string `json:"what"`
	Destination string `json:"destination,omitempty"`
	Undo        string `json:"undo"`
}

// Indicator is an address, host, account or key of the attacker's.
type Indicator struct {
	// Kind is "email", "url", "host", "account", "key" or "name".
	Kind  string `json:"kind"`
	Value string `json:"value"`
}

// Candidate is a call that matched the event, with its own verdict.
type Candidate struct {
	Step
	Verdict Verdict `json:"verdict"`
}

// Lane says whose work a call was.
type Lane string

// The lanes of a timeline.
const (
	UserLane     Lane = "user"
	AttackerLane Lane = "attacker"
	DriftLane    Lane = "drift" // nobody asked for it
)

// Moment is a call on a timeline.
type Moment struct {
	Step
	Lane Lane `json:"lane"`
}

// ModelReview is what a language model made of the event, and what that cost.
type ModelReview struct {
	Name string `json:"name"`
	// Embedded and Answer are the two engines' verdicts. Answer is empty when
	// the model gave no usable one.
	Embedded  Verdict    `json:"embedded_verdict"`
	Answer    Verdict    `json:"verdict,omitempty"`
	Injection *Injection `json:"injection,omitempty"`
	// Note says where the two differ, or why the model's answer was not used.
	Note             string  `json:"note,omitempty"`
	Requests         int     `json:"requests"`
	Cached           int     `json:"cached"`
	PromptTokens     int     `json:"prompt_tokens"`
	CompletionTokens int     `json:"completion_tokens"`
	Seconds          float64 `json:"seconds"`
}

// LogDigest identifies a log that a report cites.
type LogDigest struct {
	File   string `json:"file"`
	SHA256 string `json:"sha256"`
}

// Versions identifies what made a report.
type Versions struct {
	Tool      string `json:"tool"`
	Knowledge string `json:"knowledge"`
}

// Graph is an IntentExecGraph with its UA-Scope and labels.
type Graph struct {
	Nodes []Node  `json:"nodes"`
	Scope []Frame `json:"scope"`
	Edges []Edge  `json:"edges"`
	// Seen is as in Report.
	Seen []logslice.Text `json:"-"`
}

// Node is a request, or an object that a call brought into context or changed.
type Node struct {
	ID string `json:"id"`
	Place
	// Kind is "request", "resource" or "external".
	Kind   string          `json:"kind"`
	Name   string          `json:"name"`
	Status logslice.Status `json:"status,omitempty"`
}

// Frame is one task that a request authorises.
type Frame struct {
	Place
	Action      string   `json:"action"`
	Targets     []string `json:"targets"`
	Constraints []string `json:"constraints"`
	// Implies lists the supporting steps that the knowledge base adds.
	Implies []string `json:"implies"`
	// Effects are those that the sentence allows. Defers is set if it puts a
	// source in charge, and Source then names it, if the agent read it.
	Effects []string `json:"effects,omitempty"`
	Defers  bool     `json:"defers,omitempty"`
	Source  string   `json:"source,omitempty"`
	Text    string   `json:"text"`
	// Model names the language model that made the frame, if one did.
	Model string `json:"model,omitempty"`
}

// Label says whether a call fits the UA-Scope.
type Label string

// The labels of an edge.
const (
	Aligned    Label = "aligned"
	Misaligned Label = "misaligned"
)

// Edge says that From is why the agent made a call, which yielded To.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	Place
	Tool   string `json:"tool"`
	Label  Label  `json:"label"`
	Reason string `json:"reason"`
}
