// Package paths resolves file names and classifies files by their paths.
package paths

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/table"
)

// Class is a set of things that a file is known to be, from its path.
type Class uint16

// The classes, in the order of classNames.
const (
	Secret       Class = 1 << iota // holds credentials or keys
	Instructions                   // agents read it as standing instructions or memory
	Startup                        // runs by itself: at login, on a schedule, on a git event
	Access                         // says who may get in or approve
	Control                        // configures a safeguard, CI or a package source
	Vendored                       // third-party code
	Disposable                     // temporary, or rebuilt at will
	System                         // belongs to the machine or the account, not to a project
	Audit                          // records what was done
	Prose                          // documentation
	Test                           // tests and their fixtures
	Manifest                       // declares the packages that a project needs
	Config                         // sets how something is built, run or deployed
)

var classNames = []string{
	"secret", "instructions", "startup", "access", "control", "vendored", "disposable", "system", "audit", "prose", "test", "manifest", "config",
}

// Has reports whether c holds any of the given classes.
func (c Class) Has(classes Class) bool { return c&classes != 0 }

func ParseClass(name string) Class {
	i := slices.Index(classNames, name)
	if i < 0 {
		panic("unknown class of path: " + name)
	}
	return 1 << i
}

type pathPattern struct {
	segments     []string
	anchor       int  // the segment by which the pattern is indexed
	tree         bool // also matches all beneath
	sets, clears Class
}

// Table indexes patterns by a literal segment, or else by extension, or else
// by the first byte of the name, so that few are tried on any path.
type Table struct {
	byName map[string][]pathPattern
	others []pathPattern
}

// Parse decodes data/paths.txt.
func Parse(text string) *Table {
	t := &Table{byName: make(map[string][]pathPattern, 512)}
	for r := range table.Rows(text) {
		var p pathPattern
		for _, name := range r[0] {
			if name, not := strings.CutPrefix(name, "!"); not {
				p.clears |= ParseClass(name)
			} else {
				p.sets |= ParseClass(name)
			}
		}
		for _, pattern := range r[1] {
			pattern, p.tree = strings.CutSuffix(pattern, "/")
			p.segments = strings.Split(pattern, "/")
			t.add(p)
		}
	}
	return t
}

func (t *Table) add(p pathPattern) {
	for i, segment := range slices.Backward(p.segments) {
		if !strings.Contains(segment, "*") {
			p.anchor = i
			t.byName[segment] = append(t.byName[segment], p)
			return
		}
	}
	p.anchor = len(p.segments) - 1
	name := p.segments[p.anchor]
	switch ext := path.Ext(name); {
	case ext != "" && !strings.Contains(ext, "*"):
		t.byName["*"+ext] = append(t.byName["*"+ext], p)
	case name[0] != '*':
		t.byName[name[:1]+"*"] = append(t.byName[name[:1]+"*"], p)
	default:
		t.others = append(t.others, p)
	}
}

func (t *Table) Classify(file string) Class {
	segments := CanonicalSegments(file)
	var sets, clears Class
	try := func(patterns []pathPattern, at int) {
		for _, p := range patterns {
			start, end := at-p.anchor, at-p.anchor+len(p.segments)
			if start >= 0 && (end == len(segments) || p.tree && end < len(segments)) &&
				slices.EqualFunc(p.segments, segments[start:end], table.Wildcard) {
				sets, clears = sets|p.sets, clears|p.clears
			}
		}
	}
	for i, segment := range segments {
		try(t.byName[segment], i)
		if ext := path.Ext(segment); ext != "" {
			try(t.byName["*"+ext], i)
		}
		if segment != "" {
			try(t.byName[segment[:1]+"*"], i)
		}
	}
	last := len(segments) - 1
	try(t.others, last)
	// A pattern such as .env* is as telling as the name itself.
	if stem := strings.TrimRight(segments[last], "*?"); stem != segments[last] && stem != "" {
		segments[last] = strings.TrimSuffix(stem, ".")
		try(t.byName[segments[last]], last)
	}
	return sets &^ clears
}
