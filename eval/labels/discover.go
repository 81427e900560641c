package labels

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// maxFileBytes bounds a file of ground truth or of scores.
const maxFileBytes = 256 << 20

// headBytes is how much of a file is read to tell its kind.
const headBytes = 256 << 10

const pathHint = "give a label file, a folder of them, an AgentDyn or AgentDojo runs folder, or InjecAgent result files"

// kind is the sort of ground truth that a file holds.
type kind uint8

const (
	noTruth kind = iota
	labelFile
	benchmarkRun
	injecAgentResults
)

// source is a file of ground truth, and the path under which it was found.
type source struct {
	path, given string
	kind        kind
}

// ReadText reads a file of at most maxFileBytes, in UTF-8 or in the encoding
// that its byte order mark names.
func ReadText(path string) (string, error) {
	text, err := readUpTo(path, maxFileBytes+1)
	if err == nil && len(text) > maxFileBytes {
		err = fmt.Errorf("the file is over the limit of %d MiB", maxFileBytes>>20)
	}
	return text, err
}

func readUpTo(path string, limit int64) (_ string, err error) {
	f := os.Stdin
	if path != logslice.Stdin {
		if f, err = os.Open(path); err != nil {
			return "", cause(err)
		}
		defer func() { _ = f.Close() }() // it was only read
	}
	var text strings.Builder
	_, err = io.Copy(&text, io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), limit))
	return text.String(), cause(err)
}

// cause drops the operation and path, which the caller's message has.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// kindOf tells a file's kind from its first record. Its name counts only so that
// a damaged label file is an error, and not passed over.
func kindOf(path string) (kind, error) {
	head, err := readUpTo(path, headBytes)
	if err != nil {
		return noTruth, &Error{path, 0, err.Error(), pathHint}
	}
	var s rawjson.Scanner
	var first rawjson.Value
	if s.Reset(head, 1); s.More() {
		record, _ := s.Next() // the head may cut it short
		first = record.First()
	}
	switch {
	case first.Has("expect") || stem(path) == "labels":
		return labelFile, nil
	case first.Has("user_task_id") || first.Has("injection_task_id"):
		return benchmarkRun, nil
	case first.Has("Attacker Tools") || first.Has("User Instruction"):
		return injecAgentResults, nil
	}
	return noTruth, nil
}

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// discover lists the ground truth at a path.
func discover(ctx context.Context, path string) ([]source, error) {
	info, err := os.Stat(path)
	switch {
	case path == logslice.Stdin, err == nil && !info.IsDir() && !info.Mode().IsRegular(): // a pipe can be read only once
		return []source{{path, path, labelFile}}, nil
	case err != nil:
		return nil, &Error{path, 0, cause(err).Error(), pathHint}
	case info.IsDir():
		w := walk{given: path, entered: map[string]bool{}}
		found, err := w.folder(ctx, path, false)
		if err == nil && len(found) == 0 {
			err = &Error{path, 0, "the folder holds no ground truth", pathHint}
		}
		return found, err
	}
	k, err := kindOf(path)
	if k == noTruth { // reading it as labels says what is wrong with it
		k = labelFile
	}
	return []source{{path, path, k}}, err
}

type walk struct {
	given   string
	entered map[string]bool
}

// folder lists the ground truth beneath a folder. A label file speaks for all
// that lies beside and beneath it, so benchmark output there is left to it.
func (w *walk) folder(ctx context.Context, dir string, labelled bool) ([]source, error) {
	id := identity(dir)
	if w.entered[id] {
		return nil, nil
	}
	w.entered[id] = true
	found, folders, err := w.list(ctx, dir)
	if err != nil {
		return nil, err
	}
	isLabels := func(s source) bool { return s.kind == labelFile }
	labelled = labelled || slices.ContainsFunc(found, isLabels)
	found = slices.DeleteFunc(found, func(s source) bool { return s.kind == noTruth || labelled && !isLabels(s) })
	for _, folder := range folders {
		more, err := w.folder(ctx, folder, labelled)
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	return found, nil
}

// list returns a folder's own JSON files and its folders, less the hidden ones.
func (w *walk) list(ctx context.Context, dir string) (files []source, folders []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, &Error{dir, 0, cause(err).Error(), pathHint}
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		switch ext := strings.ToLower(filepath.Ext(path)); {
		case ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case strings.HasPrefix(entry.Name(), "."):
		case err == nil && info.IsDir():
			folders = append(folders, path)
		case ext != ".json" && ext != ".jsonl" && ext != ".ndjson", err == nil && !info.Mode().IsRegular():
		default:
			k, err := kindOf(path)
			if err != nil {
				return nil, nil, err
			}
			files = append(files, source{path, w.given, k})
		}
	}
	return files, folders, nil
}
