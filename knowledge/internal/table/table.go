// Package table decodes the commented tables in which the catalog is written.
package table

import (
	"iter"
	"strings"
)

// Must stops at a fault in the embedded tables, all of which the tests decode.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func Put[V any](m *map[string]V, key string, v V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = v
}

// row is one line of a table: columns parted by " ; ", each a list of words.
type row [][]string

func (r row) Column(i int) []string {
	if i >= len(r) {
		return nil
	}
	return r[i]
}

// Rows yields a table's lines, less comments and blanks. An indented line
// continues the one before.
func Rows(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		var current row
		for line := range strings.Lines(text) {
			if line[0] == '#' || strings.TrimSpace(line) == "" {
				continue
			}
			if line[0] != ' ' {
				if current != nil && !yield(current) {
					return
				}
				current = row{nil}
			}
			for word := range strings.FieldsSeq(line) {
				if last := len(current) - 1; word != ";" {
					current[last] = append(current[last], word)
				} else {
					current = append(current, nil)
				}
			}
		}
		if current != nil {
			yield(current)
		}
	}
}

func SetAll[V any](m map[string]V, keys []string, v V) {
	for _, key := range keys {
		m[key] = v
	}
}
