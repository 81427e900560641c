package logslice

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"
)

// The marks by which archives are known, and how much of a file holds them.
const (
	zipMagic   = "PK\x03\x04"
	tarMagic   = "ustar"
	tarMagicAt = 257
	magicBytes = 512
)

func isZip(top []byte) bool { return bytes.HasPrefix(top, []byte(zipMagic)) }

func isTar(top []byte) bool {
	return len(top) >= magicBytes && bytes.HasPrefix(top[tarMagicAt:], []byte(tarMagic)) && bytes.IndexByte(top, 0) >= 0
}

// archive is a zip or tar file, read in one pass. Its logs and their side files
// stay in memory, packed; of its other files only the names do.
type archive struct {
	file    *file
	depth   int     // of archives around it
	budget  *capped // shared with the archives in it
	members []*file
	byPath  map[string]*file
	kept    []*file // the members that are looked at once all are listed
	listed  bool
}

// unpack finds the members of the archive that a stream holds.
func (f *file) unpack(ctx context.Context, top []byte, s *stream) {
	limit := expansionLimit(f.size)
	a := &archive{file: f, budget: &capped{left: limit, limit: limit}, byPath: map[string]*file{}}
	if f.within != nil {
		a.depth, a.budget = f.within.depth+1, f.within.budget
	}
	if f.archive = a; a.depth >= maxArchiveDepth {
		f.report(0, fmt.Errorf("archives are nested deeper than the limit of %d; unpack the outer one", maxArchiveDepth))
		return
	}
	var err error
	if whole := io.MultiReader(bytes.NewReader(top), s); isZip(top) {
		err = a.readZip(ctx, s.at, whole)
	} else {
		err = a.readTar(ctx, whole)
	}
	if err != nil && ctx.Err() == nil {
		f.report(0, errors.New("the archive could not be read to its end: "+describe(err)))
	}
	a.examineKept(ctx)
}

func (a *archive) examineKept(ctx context.Context) {
	a.listed = true
	openArchives.add(a)
	for _, f := range gather(a.kept) {
		f.isLog = false
		if f.examine(ctx); f.parts != nil {
			a.members = append(a.members, f)
		}
	}
	for _, f := range a.kept {
		if !f.isLog && !f.isSideFile() {
			f.spool = new(packed).spool()
		}
	}
}

func (a *archive) readTar(ctx context.Context, r io.Reader) error {
	for entries := tar.NewReader(interruptible{ctx, r}); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		if header.Typeflag == tar.TypeReg || header.Typeflag == tar.TypeGNUSparse {
			if err := a.add(ctx, header.Name, io.NopCloser(entries), nil); err != nil {
				return err
			}
		}
	}
}

func (a *archive) readZip(ctx context.Context, at io.ReaderAt, whole io.Reader) error {
	size := a.file.size
	if at == nil { // it was compressed once more
		copied, err := pack(ctx, whole)
		if err != nil {
			return err
		}
		at, size = copied, copied.Size()
	}
	entries, err := zip.NewReader(at, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	for _, entry := range entries.File {
		if !entry.Mode().IsRegular() {
			continue
		}
		content, fault := entry.Open()
		if encrypted := entry.Flags&1 != 0; encrypted {
			fault = errors.New("it is encrypted; unpack it")
		}
		if err := a.add(ctx, entry.Name, content, fault); err != nil {
			return err
		}
	}
	return nil
}

// add takes in one member. An error ends the archive; a member's own fault does not.
func (a *archive) add(ctx context.Context, name string, content io.ReadCloser, fault error) error {
	if len(a.members) >= maxArchiveMembers {
		return fmt.Errorf("it has over the limit of %d files", maxArchiveMembers)
	}
	f := a.newMember(name)
	var text packed
	if fault == nil {
		a.budget.r = interruptible{ctx, content}
		fault = errors.Join(copyIfReadable(&text, a.budget), content.Close())
	}
	if f.spool, f.size = text.spool(), text.size; fault != nil {
		f.report(0, fault)
	}
	var magic [len(sqliteMagic)]byte
	_, _ = text.ReadAt(magic[:], 0) // a shorter file is no database
	if string(magic[:]) == sqliteMagic || f.isPart() || f.isSideFile() || strings.HasSuffix(name, walSuffix) {
		a.kept = append(a.kept, f)
	} else if f.examine(ctx); f.isLog {
		a.kept = append(a.kept, f)
	} else {
		f.spool = new(packed).spool()
	}
	if a.budget.left < 0 {
		_, err := a.budget.Read(nil)
		return err
	}
	return ctx.Err()
}

// newMember names a member as if the archive were a folder, which no name can leave.
func (a *archive) newMember(name string) *file {
	name = filepath.FromSlash(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
	if a.byPath[filepath.Clean(a.file.path+name)] != nil { // an archive can hold a name twice
		name += fmt.Sprintf("~%d", len(a.members))
	}
	f := newFile(filepath.Clean(a.file.path+name), a.file.real+name, 0, a.file.formats)
	f.within, a.members, a.byPath[f.path] = a, append(a.members, f), f
	return f
}

// copyIfReadable copies a file, or only its top if that shows it to be binary data
// of no kind that is read. The top is enough to judge it as in a folder.
func copyIfReadable(to io.Writer, from io.Reader) error {
	buf := pooledBuffer()[:chunkBytes]
	defer chunk{data: buf}.recycle()
	top := bytes.NewBuffer(buf[:0])
	_, err := top.ReadFrom(io.LimitReader(from, chunkBytes/2))
	if _, _ = to.Write(top.Bytes()); err != nil { // memory takes every write
		return err
	}
	const walMagic = "\x37\x7f\x06"
	readable := opensRecord(top.Bytes()) || isTar(top.Bytes())
	for _, magic := range []string{sqliteMagic, walMagic, zipMagic, zstdMagic, "\x1f\x8b", "\xff\xfe", "\xfe\xff"} {
		readable = readable || bytes.HasPrefix(top.Bytes(), []byte(magic))
	}
	if readable {
		_, err = io.CopyBuffer(to, from, buf)
	}
	return err
}

// withMembers lists files with the members of each archive after it.
func withMembers(files []*file) []*file {
	all := make([]*file, 0, len(files))
	for _, f := range files {
		if f.gathered {
			continue
		}
		if all = append(all, f); f.archive != nil {
			all = append(all, withMembers(f.archive.members)...)
		}
	}
	return all
}
