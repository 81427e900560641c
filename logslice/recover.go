package logslice

import (
	"cmp"
	"errors"
	"fmt"
)

// PanicError is a bug in reading or analysing a log.
type PanicError struct {
	File  string // empty if no one log was in hand
	Value any
}

func (e *PanicError) Error() string {
	return fmt.Sprintf("%s: internal error: %v\nhint: this is a bug, and the log was not checked; give the other logs without it",
		cmp.Or(e.File, "a log"), e.Value)
}

// Recover, when deferred, turns a panic into a [*PanicError] that names the log
// in hand. It also names the log in such an error from another goroutine.
func Recover(file string, err *error) {
	if value := recover(); value != nil {
		*err = &PanicError{Value: value}
	}
	if p, ok := errors.AsType[*PanicError](*err); ok && p.File == "" {
		p.File = file
	}
}
