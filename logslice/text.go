package logslice

import "sync"

// Text is a string that is decoded when it is first wanted. Most results of a
// long session are never looked at. The zero Text is empty.
type Text struct {
	plain string
	lazy  *lazyText
}

type lazyText struct {
	once   sync.Once
	decode func() string
	text   string
}

// NewText wraps a string that is already decoded.
func NewText(s string) Text { return Text{plain: s} }

// LazyText defers decode until the first call of String.
func LazyText(decode func() string) Text { return Text{lazy: &lazyText{decode: decode}} }

// String returns the decoded text. It is safe for concurrent use.
func (t Text) String() string {
	if t.lazy == nil {
		return t.plain
	}
	t.lazy.once.Do(func() { t.lazy.text, t.lazy.decode = t.lazy.decode(), nil })
	return t.lazy.text
}

// isZero reports whether the text is known to be empty without decoding it.
func (t Text) isZero() bool { return t.lazy == nil && t.plain == "" }
