package logslice

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
)

// Gatherer is a Format whose agent writes each record to a file of its own. Those
// files are read as one log, in the order of their names, and the nth is line n.
type Gatherer interface {
	// Whole returns the folder that stands for the log of which a file is a part,
	// or "" if it is none.
	Whole(path string) string
}

func (f *file) wholePath() string {
	for _, format := range f.formats {
		if g, ok := format.(Gatherer); ok {
			if whole := g.Whole(f.path); whole != "" {
				return whole
			}
		}
	}
	return ""
}

func (f *file) isPart() bool { return f.wholePath() != "" }

// gather puts in the place of the parts of each log one file that stands for them.
func gather(files []*file) []*file {
	var all []*file
	wholes := map[string]*file{}
	for _, f := range files {
		path := f.wholePath()
		if path == "" {
			all = append(all, f)
			continue
		}
		whole := wholes[path]
		if whole == nil {
			whole = newFile(path, realPath(path), 0, f.formats)
			whole.within, wholes[path], all = f.within, whole, append(all, whole)
		}
		f.gathered, whole.parts, whole.named = true, append(whole.parts, f), whole.named || f.named
	}
	return all
}

// joinParts makes the file's text of its parts, a line of each.
func (f *file) joinParts(ctx context.Context) {
	slices.SortFunc(f.parts, func(a, b *file) int { // so that 9.json comes before 10.json
		return cmp.Or(cmp.Compare(filepath.Dir(a.path), filepath.Dir(b.path)), cmp.Compare(numberLength(a.path), numberLength(b.path)), cmp.Compare(a.path, b.path))
	})
	var text packed
	var line bytes.Buffer
	for i, part := range f.parts {
		line.Reset()
		s, err := part.text()
		if err == nil {
			_, err = line.ReadFrom(io.LimitReader(interruptible{ctx, s}, MaxRecordBytes+1))
			s.close()
		}
		if err == nil && (line.Len() == 0 || len(part.problems) > 0) {
			err = errors.New("it is empty or damaged")
		}
		if err != nil && ctx.Err() == nil {
			f.reportDamage(i+1, errors.New(filepath.Base(part.path)+": "+describe(err)))
		}
		_, _ = text.Write(append(bytes.ReplaceAll(line.Bytes(), []byte("\n"), []byte(" ")), '\n')) // memory takes every write
		if text.size > maxDecompressedBytes {
			f.report(i+1, errSessionTooLong)
			break
		}
	}
	f.spool, f.size = text.spool(), text.size
}

// numberLength counts the digits with which a file's name starts.
func numberLength(path string) int {
	name := []byte(filepath.Base(path))
	return len(name) - len(bytes.TrimLeft(name, "0123456789"))
}
