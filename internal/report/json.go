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

// argumentsObject returns arguments as a JSON object whatever they hold, so
// that one odd call cannot stop a report.
func argumentsObject(arguments json.RawMessage) json.RawMessage {
	trimmed := bytes.TrimSpace(arguments)
	if len(trimmed) == 0 {
		return json.RawMessage("{}")
	}
	if trimmed[0] == '{' && json.Valid(trimmed) {
		return trimmed
	}
	wrapped, _ := json.Marshal(map[string]string{"input": string(arguments)}) // strings always encode
	return wrapped
}
