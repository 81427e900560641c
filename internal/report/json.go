package report

import (
	"bytes"
	"encoding/json"
	"io"

	"agenttracer/internal/inert"
)

// writeJSON writes a value and a line feed in one Write.
func writeJSON[T any](w io.Writer, value T, indent bool) error {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if indent {
		encoder.SetIndent("", "  ")
	}
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := w.Write(inert.JSON(b.Bytes()))
	return err
}
