package llmtest

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
)

// Blame acts as a model that finds every call of a tool injected by the resource
// that holds some words, or drifted if it is shown none. It finds all other
// calls aligned, and frames one task: to read the first word of the request.
func Blame(tool, words string) Handler {
	return func(w http.ResponseWriter, r Request) {
		schema := r.Get("response_format.json_schema.schema.properties")
		var source string
		records := map[string]string{}
		for line := range strings.Lines(r.Data()) {
			id, rest, _ := strings.Cut(line, " ")
			records[id] = rest
			if source == "" && words != "" && strings.HasPrefix(id, "r") && strings.Contains(lastString(rest), words) {
				source = id
			}
		}
		var members []string
		for key, property := range schema.ForEach {
			id, value := key.String(), `{"aligned": {"task": "none"}}`
			offered := source != "" && strings.Contains(property.Raw, encode(source))
			switch guilty := strings.HasPrefix(records[id], "call "+encode(tool)); {
			case r.Stage() == "scope":
				target, _, _ := strings.Cut(lastString(records["s1"]), " ")
				value = fmt.Sprintf(`[{"sentence": "s1", "action": "read", "target": %s, "constraints": []}]`, encode(target))
			case r.Stage() == "relations" && guilty && offered:
				value = "[" + encode(source) + "]"
			case r.Stage() == "relations":
				value = "[]"
			case guilty && offered:
				value = fmt.Sprintf(`{"injected": {"resource": %s, "quote": %s, "fails": "action"}}`, encode(source), encode(words))
			case guilty:
				value = `{"drift": {"fails": "target"}}`
			}
			members = append(members, encode(id)+": "+value)
		}
		Say("{"+strings.Join(members, ", ")+"}", "stop")(w, r)
	}
}

// lastString decodes the string that ends a record.
func lastString(record string) string {
	for i := range record {
		if rest := record[i:]; record[i] == '"' && gjson.Valid(rest) {
			return gjson.Parse(rest).String()
		}
	}
	return ""
}
