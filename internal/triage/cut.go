package triage

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
)

const space = " \t\r\n"

// opening starts each finding that scan writes.
const opening = `{"schema":`

// cutLength returns the length of the cut finding that starts a text, or 0 if
// the text starts otherwise. The next scan may have appended a whole finding to
// the same line, and that is no part of the cut one.
func cutLength(text []byte) int {
	if text[0] == '[' && unfinished(text) {
		return len(text)
	}
	if text[0] != '{' {
		return 0
	}
	end := 1
	for end < len(text) && !startsFinding(text, end) {
		end++
	}
	// A disk may stay full for several nights, each of which leaves a piece.
	if first, _, _ := bytes.Cut(text[1:end], []byte("{")); !unfinished(text[:1+len(first)]) {
		return 0
	}
	return end
}

// startsFinding reports whether a finding starts at i. In the middle of a line it
// must be whole and end the line, as an object among a call's arguments does not.
func startsFinding(text []byte, i int) bool {
	if text[i-1] == '\n' {
		return text[i] == '{' || text[i] == '['
	}
	if !bytes.HasPrefix(text[i:], []byte(opening)) {
		return false
	}
	line, _, ended := bytes.Cut(text[i:], []byte("\n"))
	return ended && json.Valid(line)
}

// unfinished reports whether a text is the start of a JSON value, and no more.
func unfinished(text []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(bytes.TrimRight(text, space))).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

// EndLine writes a line feed to out if that is the baseline itself, and its last
// line has no end. What is appended next is then a line that any tool can read.
func EndLine(path string, out io.Writer) error {
	file, ok := out.(*os.File)
	if !ok {
		return nil
	}
	written, err := file.Stat()
	baseline, statErr := os.Stat(path)
	if err != nil || statErr != nil || !os.SameFile(written, baseline) {
		return nil //nolint:nilerr // what cannot be examined is not the baseline, which was just read
	}
	text, err := readText(path)
	if err == nil && len(text) > 0 && text[len(text)-1] != '\n' {
		_, err = file.WriteString("\n")
	}
	return err
}
