package logslice

import (
	"strings"

	"agenttracer/logslice/rawjson"
)

// WithScreen lets Map pass over the sessions none of whose records passes. A record
// is given as it is stored, at times with its neighbours, and then the output that
// it saved to a file. Passes must be safe for concurrent use, and keep no text.
func WithScreen(passes func(raw string) bool) MapOption {
	return func(o *mapOptions) { o.screen = passes }
}

// Saver is a Format whose agent saves long output in a folder named SavedResults.
type Saver interface {
	// SavedOutput returns the text of the files that a record of a log points to.
	SavedOutput(path string, record rawjson.Value) string
}

// Withholder is a Format whose logs may be written without what was said. A screen
// never passes over the top of such a log, so that this is found out and reported.
type Withholder interface {
	MayWithhold()
}

// screen is a test of raw records.
type screen func(raw string) bool

func (passes screen) passesRun(f *file, r *run, raw string) bool {
	if r.offset < chunkBytes && (!f.divided || r.line == 1) && f.mayWithhold(raw) {
		return true
	}
	// The folder's name is looked for by its rarest byte.
	saves := fragment{SavedResults, strings.IndexByte(SavedResults, '-')}.within(raw)
	if r.spread {
		return passes(raw) || saves && passes(f.savedOutput(raw))
	}
	for line := range strings.Lines(raw) {
		if passes(line) || saves && strings.Contains(line, SavedResults) && passes(f.savedOutput(line)) {
			return true
		}
	}
	return false
}

func (f *file) mayWithhold(raw string) (may bool) {
	f.eachClaimed(raw, func(format Format, _ rawjson.Value) bool {
		_, may = format.(Withholder)
		return false
	})
	return may
}

func (f *file) savedOutput(raw string) string {
	var text strings.Builder
	f.eachClaimed(raw, func(format Format, record rawjson.Value) bool {
		if saver, ok := format.(Saver); ok {
			text.WriteString(saver.SavedOutput(f.path, record))
		}
		return true
	})
	return text.String()
}

// eachClaimed visits the records of a run that some format claims, until visit returns false.
func (f *file) eachClaimed(raw string, visit func(Format, rawjson.Value) bool) {
	var scanner rawjson.Scanner
	claimed := f.unwrapping(func(record rawjson.Value) bool {
		format, _ := f.claim(record)
		return format == None || visit(f.formats[format], record)
	})
	for scanner.Reset(raw, 1); scanner.More(); {
		if record, _ := scanner.Next(); record.Exists() && !claimed(record) { // the index has reported any damage
			return
		}
	}
}

// Only returns a history in which Map visits just some sessions, with their
// relatives and those that are decoded with them. It is usable until h is closed.
func (h *History) Only(sessions []SessionRef) *History {
	some := Join(h)
	some.only = map[*unit]bool{}
	for _, ref := range sessions {
		some.only[ref.unit] = true
	}
	return some
}
