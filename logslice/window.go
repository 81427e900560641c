package logslice

import "time"

// Window is a span of time that includes both its ends. A zero end is open.
type Window struct {
	Since, Until time.Time
}

// IsZero reports whether the window is open at both ends.
func (w Window) IsZero() bool { return w.Since.IsZero() && w.Until.IsZero() }

// Holds reports whether t may lie in the window. The zero time may: what a log
// does not date cannot be ruled out.
func (w Window) Holds(t time.Time) bool {
	return t.IsZero() || !t.Before(w.Since) && (w.Until.IsZero() || !t.After(w.Until))
}

// String gives the window as "since A", "until B" or "from A to B", in UTC.
func (w Window) String() string {
	since, until := w.Since.UTC().Format(time.RFC3339), w.Until.UTC().Format(time.RFC3339)
	switch {
	case w.IsZero():
		return ""
	case w.Until.IsZero():
		return "since " + since
	case w.Since.IsZero():
		return "until " + until
	}
	return "from " + since + " to " + until
}
