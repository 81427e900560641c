package logslice

import "sync"

// Text is a string that is decoded when it is first wanted. Most results of a
// long session are never looked at. The zero Text is empty.
type Text struct {
	plain  string
	decode func() string
}

// NewText wraps a string that is already decoded.
func NewText(s string) Text { return Text{plain: s} }

// LazyText defers decode until the first call of String.
func LazyText(decode func() string) Text { return Text{decode: sync.OnceValue(decode)} }

// String returns the decoded text. It is safe for concurrent use.
func (t Text) String() string {
	if t.decode != nil {
		return t.decode()
	}
	return t.plain
}
