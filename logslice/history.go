package logslice

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"
)

// History is a set of logs. It is safe for concurrent use.
type History struct {
	files    []*file
	byPath   map[string]*file
	places   map[*file]int // in files
	owned    bool          // Close releases the files
	families map[*file][]*file
	only     map[*unit]bool // the units that Map visits, or nil for all
	recent   recentSessions
}

// SessionRef names a session without holding it. It is comparable.
type SessionRef struct {
	File  string
	ID    string
	Start time.Time

	unit *unit
	nth  int
}

// Open finds the logs among files, folders and Stdin, reading only the top of
// each. A path that is unreadable, or a file given by name that is no log, is an
// *InputError. Other files in a folder are passed over, except that one which looks
// like a conversation or an archive is a Problem.
func Open(ctx context.Context, paths []string, formats []Format) (*History, error) {
	return open(ctx, paths, discovery{formats: formats})
}

// OpenReadable is Open, except that a file given by name that is no log is only a
// Problem, as long as some other file is one.
func OpenReadable(ctx context.Context, paths []string, formats []Format) (*History, error) {
	return open(ctx, paths, discovery{formats: formats, lenient: true})
}

func open(ctx context.Context, paths []string, d discovery) (*History, error) {
	d.known, d.walked = map[string]*file{}, map[string]bool{}
	err := d.run(ctx, paths)
	h := &History{files: d.files, owned: true}
	if err != nil {
		_ = h.Close() // the first error is the one to tell
		return nil, err
	}
	h.arrange()
	return h, nil
}

// arrange prepares the look-ups among the files, once all are known.
func (h *History) arrange() {
	h.families, h.byPath, h.places = families(h.logs()), map[string]*file{}, map[*file]int{}
	for i, f := range slices.Backward(h.files) {
		h.byPath[f.path], h.places[f] = f, i
	}
}

func (d *discovery) run(ctx context.Context, paths []string) error {
	for _, path := range paths {
		if err := d.addNamed(ctx, path); err != nil {
			return err
		}
	}
	d.files = gather(d.files)
	err := surveyAll(ctx, d.files)
	if d.files = withMembers(d.files); err != nil {
		return err
	}
	fatal := !d.lenient || !slices.ContainsFunc(d.files, func(f *file) bool { return f.isLog })
	for _, f := range d.files {
		if !f.named || f.holdsLog() {
			continue
		}
		refusal := f.notALog()
		if fatal {
			return refusal
		}
		f.report(refusal.Line, errors.New(refusal.Cause))
	}
	return surveyAll(ctx, d.addCompanions(ctx))
}

func surveyAll(ctx context.Context, files []*file) error {
	return inOrder(ctx, slices.Values(files), 256, func(f *file) (_ *file, err error) {
		defer Recover(f.path, &err)
		f.examine(ctx)
		return f, ctx.Err()
	}, func(*file) error { return nil })
}

// Join returns the history of all the logs of several. It shares their indexes,
// so it is cheap, and is usable until one of them is closed.
func Join(histories ...*History) *History {
	joined, seen := &History{}, map[string]bool{}
	for _, h := range histories {
		for _, f := range h.files {
			if !seen[f.real] {
				seen[f.real], joined.files = true, append(joined.files, f)
			}
		}
	}
	joined.arrange()
	return joined
}

// Close removes the temporary copies of pipes and compressed logs. On a joined
// history it does nothing.
func (h *History) Close() error {
	var err error
	for _, f := range h.files {
		if h.owned {
			if f.archive != nil {
				openArchives.remove(f.archive)
			}
			err = errors.Join(err, f.spool.close(), f.seekable.close())
		}
	}
	return err
}

func (h *History) logs() []*file {
	return slices.DeleteFunc(slices.Clone(h.files), func(f *file) bool { return !f.isLog })
}

// Files returns the paths of the logs that were given, or found in the folders
// given, in that order.
func (h *History) Files() []string {
	var paths []string
	for _, f := range h.logs() {
		if !f.companion {
			paths = append(paths, f.path)
		}
	}
	return paths
}

// IsInput reports whether a path leads to one of the logs, by whatever name or
// link, so that it must not be written to.
func (h *History) IsInput(path string) bool {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	isTarget := func(info os.FileInfo, err error) bool { return err == nil && os.SameFile(info, target) }
	return slices.ContainsFunc(h.files, func(f *file) bool {
		switch {
		case f.within != nil, !f.holdsLog() && len(f.problems) == 0:
			return false
		case f.path == Stdin:
			return isTarget(os.Stdin.Stat())
		}
		return isTarget(os.Stat(f.path)) || f.rows != nil && isTarget(os.Stat(f.real+walSuffix)) ||
			slices.ContainsFunc(f.parts, func(part *file) bool { return isTarget(os.Stat(part.path)) })
	})
}

// Digest returns the SHA-256, in hex, of a log's bytes as they are stored. Of a
// file that is still growing, it covers what was there when it was opened.
func (h *History) Digest(path string) (string, error) {
	f := h.byPath[path]
	if f == nil {
		return "", fmt.Errorf("%s is not among the logs", path)
	}
	return f.digest()
}

func (src *source) sha256() (string, error) {
	s, err := src.raw()
	if err != nil {
		return "", err
	}
	defer s.close()
	sum := sha256.New()
	if _, err := io.Copy(sum, s.Reader); err != nil {
		return "", err
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}
