// Package logslice turns agents' logs into sessions, finds the calls that match
// an event, and cuts out the segment that led to each.
//
// [Open] a [History] with the readers of package formats. To answer a question
// about one call, [ParseEvent], [History.Find] it, and [History.Load] the session
// of a [Match]; Match.Entry indexes that session's entries. [History.Search] is
// Find for callers to whom no match is no error. To visit every session, use
// [Map]. Afterwards [History.Problems] lists what could not be read.
//
// Only the sessions in hand are in memory. They may be shared between callers,
// so treat them as read-only.
package logslice
