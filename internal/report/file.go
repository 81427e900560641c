package report

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile gives write a writer whose bytes become the file at path, readable
// by its owner alone. If write fails or ctx ends first, the path is left as it
// was. It refuses a path that is, under any name, one of the input files or a
// file beneath an input folder; the input "-" is standard input. A device, a
// pipe and the process's own standard output are written to, not replaced.
func WriteFile(ctx context.Context, path string, inputs []string, write func(io.Writer) error) error {
	existing, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return cannotWrite(path, err)
	case existing.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder; name a file in it", path)
	case !existing.Mode().IsRegular():
		return writeThrough(ctx, path, write)
	default:
		if input := inputThatIs(existing, inputs); input != "" {
			return fmt.Errorf("will not write %s: it is the input %s; choose another name", path, input)
		}
		// With standard output sent to a file, /dev/stdout is that regular file.
		for _, stream := range []*os.File{os.Stdout, os.Stderr} {
			if isOpenAs(existing, stream) {
				return write(fileWriter{ctx, stream, path})
			}
		}
	}
	return replace(ctx, path, write)
}

func isOpenAs(file fs.FileInfo, stream *os.File) bool {
	info, err := stream.Stat()
	return err == nil && os.SameFile(file, info)
}

// inputThatIs returns the name under which file is an input, or nothing.
func inputThatIs(file fs.FileInfo, inputs []string) (name string) {
	for _, input := range inputs {
		if input == "-" && isOpenAs(file, os.Stdin) {
			return "on standard input"
		}
		if info, err := os.Stat(input); err == nil && info.IsDir() {
			input += string(filepath.Separator) // so that a link to a folder is followed
		}
		// What cannot be listed here cannot be read as an input either.
		_ = filepath.WalkDir(input, func(path string, _ fs.DirEntry, _ error) error {
			if info, err := os.Stat(path); err == nil && os.SameFile(file, info) {
				name = path
				return fs.SkipAll
			}
			return nil
		})
		if name != "" {
			break
		}
	}
	return name
}

func writeThrough(ctx context.Context, path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(write(fileWriter{ctx, f, path}), cannotWrite(path, f.Close()))
}

// replace writes a temporary file beside the target and renames it.
func replace(ctx context.Context, path string, write func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	f, err := os.CreateTemp(filepath.Dir(target), ".agenttracer-*.tmp")
	if err != nil {
		return cannotWrite(path, err)
	}
	discard := func() {
		_ = f.Close() // Windows cannot remove an open file
		_ = os.Remove(f.Name())
	}
	defer discard()                         // after the rename there is nothing to remove
	defer context.AfterFunc(ctx, discard)() // the process may exit before write returns
	if err := write(fileWriter{ctx, f, path}); err != nil {
		return err
	}
	if err := errors.Join(cannotWrite(path, f.Sync()), cannotWrite(path, f.Close()), ctx.Err()); err != nil {
		return err
	}
	return cannotWrite(path, os.Rename(f.Name(), target))
}

// fileWriter stops when its context ends, and names the user's path in errors.
type fileWriter struct {
	ctx  context.Context
	file *os.File
	path string
}

func (w fileWriter) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.file.Write(p)
	return n, cannotWrite(w.path, err)
}

// cannotWrite puts path in place of the temporary file's name. It keeps nil.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
