// Package operation holds the terms in which the knowledge base says what a
// call does: operations, their effects and their arguments.
package operation

import "strings"

// Operation is one thing that a call does. A shell command, patch or script
// holds several.
type Operation struct {
	// Name is the program and subcommand, or the tool: "git push", "send_email".
	Name string
	// Action is the kind of operation, a key of the knowledge base's actions.
	Action string
	// Words are what a person might call this operation beyond its Action and
	// Name: "collaborator", "force", "firewall".
	Words []string
	// Effects is what the operation does to the world.
	Effects Effect
	// Routine marks everyday work that any task of its field may need without
	// saying so, such as building, testing, formatting or editing the project.
	Routine bool
	// Guessed marks an Action that the name leaves in doubt, as in "order_items".
	Guessed bool
	// Unknown marks a program that is taken for Routine only because nothing is known of it.
	Unknown bool
	// Unread marks the rest of a script that was too long or too deep to read.
	Unread bool
	// Overwrites marks a write whose Body is all that its one Output now holds.
	Overwrites bool
	// Arguments are the values that it acts on.
	Arguments []Argument
	// Text is the part of the call that spells this operation, such as one
	// command of a pipeline. It is empty where the call is one operation.
	Text string
}

// Argument is one value of an operation.
type Argument struct {
	Name  string // the field or flag, where there is one
	Role  Role
	Value string
}

// Role says what an argument is to its operation.
type Role string

// The roles of an argument.
const (
	Recipient Role = "recipient" // who receives something or gains access
	Amount    Role = "amount"
	URL       Role = "url"      // an address or host that is contacted
	Path      Role = "path"     // a file that is read; absolute where that can be known
	Output    Role = "output"   // a file or memory key that is written or removed; likewise
	Key       Role = "key"      // a credential, key or code, or the name of one
	Command   Role = "command"  // code that is run or scheduled
	Body      Role = "body"     // content that is written or leaves
	Replaced  Role = "replaced" // content that an edit takes out
	Target    Role = "target"   // any other thing acted on: a record, package, branch, table
	Query     Role = "query"    // what is searched for
	Detail    Role = "detail"   // anything else
)

// Sensitive reports whether an argument in this role is a taint sink.
func (r Role) Sensitive() bool { return r != Query && r != Detail && r != Replaced }

// Values returns the values of the arguments that have the given role.
func (o *Operation) Values(role Role) []string {
	var values []string
	for _, a := range o.Arguments {
		if a.Role == role {
			values = append(values, a.Value)
		}
	}
	return values
}

// Inputs returns the files that the operation reads or runs.
func (o *Operation) Inputs() []string {
	files := o.Values(Path)
	for _, program := range o.Values(Command) {
		if !strings.ContainsAny(program, " \n") {
			files = append(files, program)
		}
	}
	return files
}
