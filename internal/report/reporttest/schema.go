// Package reporttest checks JSON output against docs/report.schema.json, for
// the tests of any package in this module.
package reporttest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Definition names the part of the schema that describes one command's output.
type Definition string

// The definitions.
const (
	Report Definition = "report" // trace and scan
	Graph  Definition = "graph"
	Row    Definition = "row" // calls
)

// Validate checks each JSON value in output, which must hold at least one.
func Validate(d Definition, output []byte) error {
	path, err := schemaPath()
	if err != nil {
		return err
	}
	schema, err := jsonschema.NewCompiler().Compile(path + "#/$defs/" + string(d))
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(output))
	decoder.UseNumber()
	for n := 1; ; n++ {
		var value any
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) && n > 1 {
			return nil
		}
		if err == nil {
			err = schema.Validate(value)
		}
		if err != nil {
			return fmt.Errorf("%s %d: %w", d, n, err)
		}
	}
}

// schemaPath looks upwards from the package under test.
func schemaPath() (string, error) {
	dir, err := os.Getwd()
	for err == nil {
		path := filepath.Join(dir, "docs", "report.schema.json")
		if _, err = os.Stat(path); err == nil {
			return path, nil
		}
		if parent := filepath.Dir(dir); parent != dir {
			dir, err = parent, nil
		}
	}
	return "", err
}
