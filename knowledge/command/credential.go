package command

import "agenttracer/knowledge/internal/credential"

// CredentialWords returns the programs and flags, one of which is in any command
// that has [Credentials].
func CredentialWords() []string { return credential.Words() }

// Span is the bytes [Start, End) of a text.
type Span = credential.Span

// Credentials returns the passwords and tokens that a shell command gives to its
// programs, as arguments or on standard input. The command may be followed by
// other text, such as the rest of a sentence.
func Credentials(text string) []Span { return credential.Find(Default().tables, text) }
