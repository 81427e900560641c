package triage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agenttracer/traceback"
)

// LoadFindings reads the injections among the JSON reports of trace or scan, laid
// out as a baseline may be. Given the starts of some ids, it returns only those.
func LoadFindings(path string, ids []string) ([]traceback.Report, error) {
	const hint = "\nhint: give the output of 'agenttracer trace' or 'agenttracer scan' with --format json"
	text, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read the findings: %w"+hint, path, err)
	}
	var all []traceback.Report
	for line := 1; len(text) > 0; {
		n := len(text) - len(bytes.TrimLeft(text, space+"\ufeff"))
		if n == 0 {
			var reports []traceback.Report
			if reports, n, err = nextValues[traceback.Report](text); err == nil {
				all, err = appendInjections(all, reports)
			}
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w"+hint, path, line, err)
			}
		}
		line, text = line+bytes.Count(text[:n], []byte("\n")), text[n:]
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s holds no report of an injection"+hint, path)
	}
	return pick(all, ids, path)
}

func appendInjections(all, reports []traceback.Report) ([]traceback.Report, error) {
	for _, r := range reports {
		if err := checkFinding(r.ID, r.Schema); err != nil {
			return nil, err
		}
		if r.Injection != nil {
			all = append(all, r)
		}
	}
	return all, nil
}

// pick keeps the last report with each id, which tells most.
func pick(all []traceback.Report, ids []string, path string) (picked []traceback.Report, err error) {
	last := map[string]int{}
	for i, r := range all {
		last[r.ID] = i
	}
	for i, r := range all {
		if last[r.ID] == i && (len(ids) == 0 || slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(r.ID, id) })) {
			picked = append(picked, r)
		}
	}
	for _, id := range ids {
		others := slices.DeleteFunc(slices.Clone(picked), func(r traceback.Report) bool { return !strings.HasPrefix(r.ID, id) })
		if len(others) != 1 {
			return nil, fmt.Errorf("%s: %d findings have an id that starts with %q\nhint: a report ends with its id, after \"Finding\"", path, len(others), id)
		}
	}
	return picked, nil
}

// nextValues decodes the value, or the array of them, that starts a text.
func nextValues[T any](text []byte) (values []T, length int, err error) {
	values, decoder := make([]T, 1), json.NewDecoder(bytes.NewReader(text))
	if text[0] == '[' {
		err = decoder.Decode(&values)
	} else {
		err = decoder.Decode(&values[0])
	}
	if _, isWrongType := errors.AsType[*json.UnmarshalTypeError](err); isWrongType {
		return nil, 0, errors.New("not a finding")
	} else if err != nil {
		return nil, 0, fmt.Errorf("not JSON: %w", err)
	}
	return values, int(decoder.InputOffset()), nil
}

func checkFinding(id string, schema int) error {
	if id == "" {
		return errors.New("not a finding: it has no id")
	}
	if schema > traceback.Schema {
		return fmt.Errorf("the finding has schema %d, and this version reads up to %d", schema, traceback.Schema)
	}
	return nil
}

// LoadIndicators reads a list with an indicator a line. Blank lines, and those that
// start with #, are skipped.
func LoadIndicators(path string) (indicators []string, err error) {
	const hint = "\nhint: give a text file with one indicator a line"
	text, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read the indicators: %w"+hint, path, err)
	}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n") {
		if strings.ContainsRune(line, 0) {
			return nil, fmt.Errorf("%s:%d: not text, or UTF-16 with no byte order mark"+hint, path, i+1)
		}
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			indicators = append(indicators, line)
		}
	}
	if len(indicators) == 0 {
		return nil, fmt.Errorf("%s holds no indicator"+hint, path)
	}
	return indicators, nil
}

// Masked reports whether a report's text had a secret taken out of it.
func Masked(text string) bool { return strings.Contains(text, "[masked:") }
