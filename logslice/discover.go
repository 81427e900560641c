package logslice

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// InputError says why a path that was given by name cannot be used.
type InputError struct {
	Problem
	Hint string
	Err  error // the cause, if it came from the system
}

func (e *InputError) Error() string { return e.String() + "\nhint: " + e.Hint }

func (e *InputError) Unwrap() error { return e.Err }

func unreadable(path string, err error) error {
	hint := "give a log file, a folder of logs, or - for standard input"
	if errors.Is(err, fs.ErrPermission) {
		hint = "run as a user who may read it, or work on a copy"
	}
	return &InputError{Problem{path, 0, describe(err)}, hint, err}
}

// discovery lists the files beneath the paths given, each once.
type discovery struct {
	formats []Format
	lenient bool // see OpenReadable
	files   []*file
	known   map[string]*file // by real path
	walked  map[string]bool
}

func (d *discovery) add(path, real string, size int64) *file {
	if d.known[real] == nil {
		f := newFile(path, real, size, d.formats)
		d.known[real], d.files = f, append(d.files, f)
	}
	return d.known[real]
}

func (d *discovery) addNamed(ctx context.Context, path string) error {
	if path == Stdin {
		return d.addPipe(ctx, path)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return unreadable(path, err)
	case info.IsDir():
		if err := d.walk(ctx, path, realPath(path), true); err != nil && ctx.Err() == nil {
			return unreadable(path, err)
		}
	case info.Mode().IsRegular():
		d.add(path, realPath(path), info.Size()).named = true
	case info.Mode()&fs.ModeDevice != 0:
		return unreadable(path, errors.New("it is a device, not a log"))
	default:
		return d.addPipe(ctx, path)
	}
	return ctx.Err()
}

func (d *discovery) addPipe(ctx context.Context, path string) error {
	if d.known[path] != nil {
		return nil
	}
	s, err := spoolPipe(ctx, path)
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return unreadable(path, err)
	}
	f := d.add(path, path, s.size)
	f.spool, f.named = s, true
	return nil
}

func realPath(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}

// walk adds what is beneath a folder. Each folder is entered once, so a loop of
// links ends. What cannot be listed or examined becomes a problem.
func (d *discovery) walk(ctx context.Context, dir, realDir string, followLinks bool) error {
	if d.walked[realDir] {
		return nil
	}
	d.walked[realDir] = true
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		path, real := filepath.Join(dir, entry.Name()), filepath.Join(realDir, entry.Name())
		isLink := entry.Type()&fs.ModeSymlink != 0
		if isLink && followLinks {
			real = realPath(path)
		} else if isLink {
			continue
		}
		info, err := os.Stat(path)
		switch {
		case err != nil && isLink && !errors.Is(err, fs.ErrPermission), err == nil && !info.IsDir() && !info.Mode().IsRegular():
			d.add(path, real, 0) // a link to nothing, a pipe or a device: passed over like an empty file
			continue
		case err == nil && info.IsDir():
			err = d.walk(ctx, path, real, followLinks)
		case err == nil:
			d.add(path, real, info.Size())
		}
		if err != nil {
			d.add(path, real, 0).report(0, err)
		}
	}
	return err
}

// addCompanions adds the logs of the sub-agents of the files given by name, and
// returns them. It follows no link: the folder is part of the evidence.
func (d *discovery) addCompanions(ctx context.Context) []*file {
	given := len(d.files)
	for _, f := range d.files[:given] {
		if !f.named || f.spool != nil || f.head.Companions == "" {
			continue
		}
		home := filepath.Dir(f.path)
		dir, real := filepath.Join(home, f.head.Companions), filepath.Join(realPath(home), f.head.Companions)
		if info, err := os.Stat(dir); err == nil && info.IsDir() && realPath(dir) == real {
			if err := d.walk(ctx, dir, real, false); err != nil {
				d.add(dir, real, 0).report(0, err)
			}
		}
	}
	for _, f := range d.files[given:] {
		f.companion = true
	}
	return d.files[given:]
}

// notALog explains why a file that was given by name is of no use.
func (f *file) notALog() *InputError {
	if f.archive != nil && len(f.problems) == 0 {
		for _, member := range withMembers(f.archive.members) {
			if len(member.problems) > 0 {
				return member.notALog()
			}
		}
	}
	if found := sortedProblems(f.problems); len(found) > 0 {
		return &InputError{Problem: found[0], Hint: "check that the file is a whole log and that you may read it"}
	}
	if f.archive != nil {
		return &InputError{Problem: Problem{f.path, 0, "the archive holds no log"}, Hint: "give an archive with logs somewhere in it"}
	}
	if f.size == 0 {
		return &InputError{Problem: Problem{f.path, 0, "the file is empty"}, Hint: "give a log that an agent has written to"}
	}
	names := make([]string, len(f.formats))
	for i, format := range f.formats {
		names[i] = format.Name()
	}
	return &InputError{Problem: Problem{f.path, 0, "unknown format: not an agent's log"}, Hint: "the formats read are " + strings.Join(names, ", ")}
}

// holdsLog reports whether a file is a log, or an archive with one in it.
func (f *file) holdsLog() bool {
	return f.isLog || f.archive != nil && slices.ContainsFunc(f.archive.members, (*file).holdsLog)
}
