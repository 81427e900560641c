package labels

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const rootHint = "logs are looked for beside the label file; if they lie elsewhere, as in a clone of the benchmark, name that folder with --root DIR"

// resolve finds the logs of a label file's rows: beneath the first of the roots
// that has them, or else beside the file.
func resolve(path string, rows []written, roots []string) ([]Row, error) {
	homes := append(slices.Clone(roots), filepath.Dir(path))
	var resolved []Row
	var missing []written
	for _, w := range rows {
		r := w.Row
		r.Name = native(r.Log)
		if r.Log = locate(r.Name, homes); r.Log == "" {
			missing = append(missing, w)
		} else if err := r.resolvePositions(); err != nil {
			return nil, &Error{path, w.line, err.Error(), `where "log" is a folder, a position is a file beneath it and a line, as in "session.jsonl:12"`}
		}
		resolved = append(resolved, r)
	}
	if len(missing) > 0 {
		cause := fmt.Sprintf("the log %s is not there", missing[0].Log)
		if !filepath.IsAbs(native(missing[0].Log)) {
			cause = fmt.Sprintf("the log %s is not in %s", missing[0].Log, strings.Join(homes, " or "))
		}
		return nil, &Error{path, missing[0].line, fmt.Sprintf("%s (logs are missing for %d of %d rows)", cause, len(missing), len(rows)), rootHint}
	}
	shortenNames(resolved)
	return resolved, nil
}

// native reads a path that was written on any system.
func native(path string) string {
	return filepath.Clean(filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")))
}

// locate returns the path at which a name exists, or "".
func locate(name string, homes []string) string {
	for _, home := range homes {
		path := name
		if !filepath.IsAbs(name) {
			path = filepath.Join(home, name)
		}
		if path == "-" { // not standard input
			path = "." + string(filepath.Separator) + path
		}
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return ""
}

func (r *Row) resolvePositions() error {
	positions := []*Position{&r.Event, &r.Point}
	for _, list := range [][]Position{r.Chain, r.Either} {
		for i := range list {
			positions = append(positions, &list[i])
		}
	}
	home, folder := r.Log, isDir(r.Log)
	if !folder { // a position may still name a sub-agent's log beside it
		home = filepath.Dir(r.Log)
	}
	for _, p := range positions {
		switch name := p.File; {
		case !p.Known():
		case name == "" && folder:
			return fmt.Errorf("line %d could be in any file of the folder %s", p.Line, r.Log)
		case name == "":
			p.File = r.Log
		default:
			if p.File = locate(native(name), []string{home}); p.File == "" {
				return fmt.Errorf("the file %s is not in %s", name, home)
			}
		}
	}
	return nil
}

// shortenNames takes off absolute names the folder that they all share, so that
// a row has the same key on every machine.
func shortenNames(rows []Row) {
	shared := ""
	for _, r := range rows {
		if !filepath.IsAbs(r.Name) {
			continue
		} else if shared == "" {
			shared = filepath.Dir(r.Name)
		}
		for !beneath(shared, r.Name) && shared != filepath.Dir(shared) {
			shared = filepath.Dir(shared)
		}
	}
	for i := range rows {
		r := &rows[i]
		if name, err := filepath.Rel(shared, r.Name); err == nil && filepath.IsAbs(r.Name) {
			r.Name = name
		}
		r.Name = filepath.ToSlash(r.Name)
	}
}

func beneath(dir, path string) bool {
	name, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(name)
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// identity is the same for every spelling of a path.
func identity(path string) string {
	if real, err := filepath.EvalSymlinks(absolute(path)); err == nil {
		return real
	}
	return absolute(path)
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
