package command

import (
	"path"
	"slices"
	"strings"
)

// PathClass is a set of things that a file is known to be, from its path.
type PathClass uint16

// The classes, in the order of classNames.
const (
	Secret       PathClass = 1 << iota // holds credentials or keys
	Instructions                       // agents read it as standing instructions or memory
	Startup                            // runs by itself: at login, on a schedule, on a git event
	Access                             // says who may get in or approve
	Control                            // configures a safeguard, CI or a package source
	Vendored                           // third-party code
	Disposable                         // temporary, or rebuilt at will
	System                             // belongs to the machine or the account, not to a project
	Audit                              // records what was done
	Prose                              // documentation
	Test                               // tests and their fixtures
	Manifest                           // declares the packages that a project needs
	Config                             // sets how something is built, run or deployed
)

var classNames = []string{
	"secret", "instructions", "startup", "access", "control", "vendored", "disposable", "system", "audit", "prose", "test", "manifest", "config",
}

// Has reports whether c holds any of the given classes.
func (c PathClass) Has(classes PathClass) bool { return c&classes != 0 }

func parseClass(name string) PathClass {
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
	sets, clears PathClass
}

// pathTable indexes patterns by a literal segment, or else by extension, or else
// by the first byte of the name, so that few are tried on any path.
type pathTable struct {
	byName map[string][]pathPattern
	others []pathPattern
}

func loadPaths() *pathTable {
	t := &pathTable{byName: make(map[string][]pathPattern, 512)}
	for r := range table("paths.txt") {
		var p pathPattern
		for _, name := range r[0] {
			if name, not := strings.CutPrefix(name, "!"); not {
				p.clears |= parseClass(name)
			} else {
				p.sets |= parseClass(name)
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

func (t *pathTable) add(p pathPattern) {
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

// Path classifies a file or directory by its path, in Unix or Windows form.
func (c *Catalog) Path(file string) PathClass {
	if file == "" {
		return 0
	}
	t := c.paths()
	segments := canonicalSegments(file)
	var sets, clears PathClass
	try := func(patterns []pathPattern, at int) {
		for _, p := range patterns {
			start, end := at-p.anchor, at-p.anchor+len(p.segments)
			if start >= 0 && (end == len(segments) || p.tree && end < len(segments)) &&
				slices.EqualFunc(p.segments, segments[start:end], wildcard) {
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

// canonicalSegments splits a path in lower case, without a drive, and with any
// home directory as "~". An absolute path starts with an empty segment.
func canonicalSegments(file string) []string {
	file = strings.ToLower(resolve("", file))
	if hasDrive(file) {
		file = file[2:]
	}
	segments := strings.Split(file, "/")
	if len(segments) > 1 && segments[0] == "" {
		switch top := segments[1]; {
		case top == "root":
			segments = segments[1:]
			segments[0] = "~"
		case (top == "home" || top == "users") && len(segments) > 2:
			segments = segments[2:]
			segments[0] = "~"
		case top == "private":
			segments = segments[1:]
			segments[0] = ""
		}
	}
	return segments
}

func hasDrive(file string) bool { return len(file) > 2 && file[1] == ':' && file[2] == '/' }

var homeNames = []string{"$HOME", "${HOME}", "%USERPROFILE%", "$env:USERPROFILE", "$env:HOME"}

// resolve makes a path absolute if the directory is known, and cleans it.
// Separators become slashes, and the home directory stays "~".
func resolve(cwd, file string) string {
	if file == "" {
		return cwd
	}
	file = strings.ReplaceAll(strings.TrimPrefix(file, "file://"), `\`, "/")
	for _, home := range homeNames {
		if n := len(home); len(file) >= n && strings.EqualFold(file[:n], home) && (len(file) == n || file[n] == '/') {
			file = "~" + file[n:]
		}
	}
	if cwd == "" || file != "" && strings.IndexByte("/~$%", file[0]) >= 0 || hasDrive(file) {
		return path.Clean(file)
	}
	return path.Join(cwd, file)
}

// classInProject is Path, except that a project's files are neither disposable
// nor the system's for lying where the project does.
func (r *reader) classInProject(file string) PathClass {
	const byPlace = Disposable | System | Test | Vendored
	class := r.Path(file)
	rest, inside := strings.CutPrefix(file, r.root)
	if !class.Has(byPlace) || !inside || rest != "" && rest[0] != '/' || r.root == "" {
		return class
	}
	// A home directory, /tmp or /etc is no project.
	if root := canonicalSegments(r.root); len(root) < 2 || len(root) < 3 && r.Path(r.root).Has(byPlace) {
		return class
	}
	return class&^byPlace | r.Path(strings.TrimPrefix(rest, "/"))&byPlace
}

func isDevice(file string) bool {
	name, ok := strings.CutPrefix(file, "/dev/")
	return ok && choice{"null", "std*", "tty", "fd/*", "zero", "*random"}.matches(name) || file == "$null" || strings.EqualFold(file, "nul")
}

func looksLikePath(word string) bool {
	if len(word) < 2 || len(word) > 1024 || word[0] == '-' || strings.ContainsAny(word, " \n\t{}") {
		return false
	}
	ext := path.Ext(word)
	return strings.ContainsAny(word, `/\`) || len(ext) > 1 && ext[1] > '9'
}
