package logslice

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// SideFiler is a Format whose agent keeps files beside its logs that are no logs
// themselves. Only those that it names are kept of an archive.
type SideFiler interface {
	// SideFiles returns the files' base names.
	SideFiles() []string
}

// SideFile returns the text of a file that an agent keeps beside its logs, on disk
// or in an open archive, or "" if there is none. A link could lead anywhere and a
// pipe could block, so only a regular file is read.
func SideFile(path string) string {
	var data []byte // the log itself is whole without it
	if f := openArchives.member(path); f != nil {
		data, _ = io.ReadAll(io.NewSectionReader(f.spool, 0, min(f.spool.size, MaxRecordBytes)))
	} else if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() <= MaxRecordBytes {
		data, _ = os.ReadFile(path)
	}
	return string(data)
}

func (f *file) isSideFile() bool {
	return filepath.Base(filepath.Dir(f.path)) == SavedResults || slices.ContainsFunc(f.formats, func(format Format) bool {
		s, ok := format.(SideFiler)
		return ok && slices.Contains(s.SideFiles(), filepath.Base(f.path))
	})
}

// openArchives lets a path lead into an archive until its History is closed, since
// a Format knows its files only by their paths.
var openArchives archiveSet

type archiveSet struct {
	mu   sync.RWMutex
	open []*archive
}

func (s *archiveSet) add(a *archive) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open = append(s.open, a)
}

func (s *archiveSet) remove(a *archive) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open = slices.DeleteFunc(s.open, func(open *archive) bool { return open == a })
}

func (s *archiveSet) member(path string) *file {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, a := range slices.Backward(s.open) {
		if f := a.byPath[filepath.Clean(path)]; f != nil && f.isSideFile() {
			return f
		}
	}
	return nil
}
