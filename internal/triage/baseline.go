package triage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"agenttracer/traceback"
)

// maxBaselineBytes is room for some ten thousand findings.
const maxBaselineBytes = 256 << 20

// Baseline holds the findings that were seen before, by id.
type Baseline map[string]extent

// extent is how far an attack had gone. What the baseline does not say is zero.
type extent struct {
	calls    int
	severity traceback.Severity
}

// covers reports whether a finding has gone no further.
func (e extent) covers(r *traceback.Report) bool {
	return e.calls == 0 || len(r.Chain)+len(r.Attempts) <= e.calls && (e.severity == "" || Compare(r.Severity, e.severity) <= 0)
}

// finding is the part of a report that a baseline needs.
type finding struct {
	Schema   int                `json:"schema"`
	ID       string             `json:"id"`
	Severity traceback.Severity `json:"severity"`
	ToReview bool               `json:"review"`
	Chain    []struct{}         `json:"chain"`
	Attempts []struct{}         `json:"attempts"`
}

// LoadBaseline reads the JSON output of earlier scans: any number of reports, or
// of arrays of them, however they are laid out. It also returns the lines of the
// findings that were cut short, as by a full disk. Those count as not seen.
func LoadBaseline(path string) (b Baseline, cutLines []int, err error) {
	text, err := readText(path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: cannot read the baseline: %w\nhint: make one with: agenttracer scan --format json > %[1]s", path, err)
	}
	// A Windows shell can start each piece that it appends with a byte order mark,
	// and a crash can leave zeros in place of what was not yet written.
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\ufeff"), nil), []byte{0}, nil)
	b = Baseline{}
	for line := 1; len(text) > 0; {
		n := len(text) - len(bytes.TrimLeft(text, space))
		if n == 0 {
			if n, err = b.addNext(text); err != nil {
				if n = cutLength(text); n == 0 {
					return nil, nil, fmt.Errorf("%s:%d: %w\nhint: a baseline is the output of 'agenttracer scan --format json'", path, line, err)
				}
				cutLines = append(cutLines, line)
			}
		}
		line, text = line+bytes.Count(text[:n], []byte("\n")), text[n:]
	}
	return b, cutLines, nil
}

// readText's errors leave out the path, which the caller's message has.
func readText(path string) (_ []byte, err error) {
	defer func() {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
	}()
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxBaselineBytes+1))
	if len(text) > maxBaselineBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB", maxBaselineBytes>>20)
	}
	return text, err
}

// addNext adds the finding, or the array of them, that starts a text, and returns its length.
func (b Baseline) addNext(text []byte) (length int, err error) {
	findings, length, err := nextValues[finding](text)
	if err != nil {
		return 0, err
	}
	for _, f := range findings {
		if err := checkFinding(f.ID, f.Schema); err != nil {
			return 0, err
		}
		if f.ToReview {
			f.ID = reviewMark + f.ID
		}
		known := b[f.ID]
		known.calls = max(known.calls, len(f.Chain)+len(f.Attempts))
		if Compare(f.Severity, known.severity) > 0 {
			known.severity = f.Severity
		}
		b[f.ID] = known
	}
	return length, nil
}
